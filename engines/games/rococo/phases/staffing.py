"""Hiring and deputing employees (ROC-18, ROC-19)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, Menu, Tone
from engines.core.events import Referee
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases.pending_action import PendingAction, cost_words, price_words
from engines.games.rococo.phases.question_subjects import Deputing, Hiring
from engines.games.rococo.state import Spot, State

_DISPLAY = Spot(for_hire=True)


def hire_price(state: State) -> int:
    return state.pack.numbers.hire_prices[(len(state.for_hire) or 1) - 1]


def menu(pending: PendingAction) -> Menu:
    """The menu of whom to hire. An answer ends the move, so it is asked even if there is only one."""
    return Menu(
        lambda: f"Whom do you hire {cost_words(pending.price(hire_price(pending.state)))}?",
        Each(partial(_hire, pending), pending.state.for_hire[:]),
        always_ask=True,
        about=Hiring(pending.discount),
    )


def why_not(pending: PendingAction) -> str:
    state = pending.state
    return (
        pending.too_dear(pending.price(hire_price(state))) if state.for_hire else "nobody is left this round"
    )


def _hire(pending: PendingAction, card: Employee) -> Choice:
    usual = hire_price(pending.state)
    price = pending.price(usual)
    if reason := pending.too_dear(price):
        return Choice(card.id, card.name, blocked=reason)

    def play(referee: Referee) -> None:
        referee.explain("hire")
        pending.carry_out(referee, lambda: f"hires the {card.name} {pending.cost(usual)}", price, _DISPLAY)
        pending.state.for_hire.remove(card)
        pending.shop.handed.append(card)

    return Choice(card.id, card.name, card.summary, play=play, outcome=partial(price_words, price))


def depute(pending: PendingAction) -> Choice:
    numbers, shop, card = pending.state.pack.numbers, pending.shop, pending.card
    if len(shop.staff) <= numbers.smallest_staff:
        return Choice("depute", "Depute", blocked=f"your staff may not fall below {numbers.smallest_staff}")
    livre = numbers.depute[card.rank]

    def play(referee: Referee) -> None:
        pending.carry_out(referee, f"is deputed: they leave for good, for {livre} Livre", -livre)
        shop.discards.remove(card)
        pending.state.departed.append(card)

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
