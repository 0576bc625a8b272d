"""Hiring and deputing employees (ROC-18, ROC-19)."""

from functools import partial

from engines.core.choices import Choice, Option, Tone, confirmation
from engines.core.events import Referee
from engines.games.rococo.errand import Errand, cost_words
from engines.games.rococo.pack import Employee
from engines.games.rococo.state import State

PROMPT = "Whom will you hire? They join your hand, and act in this round."


def hire_price(state: State) -> int:
    return state.pack.numbers.hire_prices[max(0, len(state.for_hire) - 1)]


def options(errand: Errand) -> list[Option]:
    return [partial(_hire, errand, card) for card in errand.state.for_hire]


def _hire(errand: Errand, card: Employee) -> Choice:
    price = errand.price(hire_price(errand.state))
    if reason := errand.too_dear(price):
        return Choice(card.id, card.name, blocked=reason)

    def play(referee: Referee) -> None:
        errand.carry_out(referee, f"hires the {card.name} {cost_words(price)}", price)
        errand.state.for_hire.remove(card)
        errand.shop.handed.append(card)

    return Choice(card.id, card.name, f"{price} Livre. {card.summary}", play=play)


def depute(errand: Errand) -> Choice:
    numbers, shop, card = errand.state.pack.numbers, errand.shop, errand.card
    if len(shop.staff) <= numbers.smallest_staff:
        return Choice("depute", "Depute", blocked=f"your staff may not fall below {numbers.smallest_staff}")
    livre = numbers.depute[card.rank]

    def play(referee: Referee) -> None:
        errand.carry_out(referee, f"is deputed to the court for {livre} Livre, and leaves the staff", -livre)
        shop.discards.remove(card)
        errand.state.departed.append(card)

    warning = f"Your {card.name} leaves the game for good, after its bonus. You gain {livre} Livre."
    then = partial(confirmation, warning, "Let them go", play, Tone.RISKY)
    return Choice(
        "depute", "Depute", f"this card leaves for good, for {livre} Livre", then=then, tone=Tone.RISKY
    )
