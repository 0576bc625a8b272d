"""Hiring and deputing employees (ROC-18, ROC-19)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, Menu, Tone
from engines.core.events import Referee
from engines.games.rococo.errand import Errand, cost_words, price_words
from engines.games.rococo.pack import Employee
from engines.games.rococo.state import Spot, State
from engines.games.rococo.subjects import Deputing, Hiring

_DISPLAY = Spot(for_hire=True)


def hire_price(state: State) -> int:
    return state.pack.numbers.hire_prices[(len(state.for_hire) or 1) - 1]


def menu(errand: Errand) -> Menu:
    """The menu of whom to hire. An answer ends the move, so it is asked even if there is only one."""
    return Menu(
        lambda: f"Whom do you hire {cost_words(errand.price(hire_price(errand.state)))}?",
        Each(partial(_hire, errand), errand.state.for_hire[:]),
        always_ask=True,
        about=Hiring(errand.discount),
    )


def why_not(errand: Errand) -> str:
    state = errand.state
    return errand.too_dear(errand.price(hire_price(state))) if state.for_hire else "nobody is left this round"


def _hire(errand: Errand, card: Employee) -> Choice:
    usual = hire_price(errand.state)
    price = errand.price(usual)
    if reason := errand.too_dear(price):
        return Choice(card.id, card.name, blocked=reason)

    def play(referee: Referee) -> None:
        referee.explain("hire")
        errand.carry_out(referee, lambda: f"hires the {card.name} {errand.cost(usual)}", price, _DISPLAY)
        errand.state.for_hire.remove(card)
        errand.shop.handed.append(card)

    return Choice(card.id, card.name, card.summary, play=play, outcome=partial(price_words, price))


def depute(errand: Errand) -> Choice:
    numbers, shop, card = errand.state.pack.numbers, errand.shop, errand.card
    if len(shop.staff) <= numbers.smallest_staff:
        return Choice("depute", "Depute", blocked=f"your staff may not fall below {numbers.smallest_staff}")
    livre = numbers.depute[card.rank]

    def play(referee: Referee) -> None:
        errand.carry_out(referee, f"is deputed: they leave for good, for {livre} Livre", -livre)
        shop.discards.remove(card)
        errand.state.departed.append(card)

    def confirm() -> Menu:
        prompt = f"Do you give up your {card.name} for the rest of the game, for {livre} Livre?"
        label = f"Let them go for good: +{livre} Livre"
        choice = Choice("confirm", label, play=play, tone=Tone.RISKY)
        return Menu(prompt, [lambda: choice], always_ask=True, about=Deputing(card))

    return Choice(
        "depute",
        "Depute",
        lambda: f"gain {livre} Livre, but lose this employee for good",
        then=confirm,
        tone=Tone.RISKY,
        outcome=lambda: f"lose them, +{livre} Livre",
    )
