"""The secret plans (PGE-8). The deck is whatever is in no hand and not discarded, so it is never stored."""

from dataclasses import replace
from itertools import filterfalse

from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.empires.pack import Card
from engines.games.empires.state import State


def undrawn(state: State) -> list[Card]:
    gone = set(state.discards).union(*[empire.plans for empire in state.empires])
    return list(filterfalse(gone.__contains__, state.pack.plans))


def room(state: State, seat: int) -> int:
    """How many plans the seat could draw now. The neutral Empire draws none."""
    left = len(state.pack.plans) - len(state.used)
    for empire in state.empires:
        left -= len(empire.plans) + empire.unseen
    return min(left, state.pack.numbers.hand - state.empires[seat].hand_size) * (seat < state.players)


def draw(state: State, seat: int, wanted: int, cause: str, referee: Referee) -> None:
    """Draws as many of the wanted plans as there is room for.

    `cause` follows the number drawn, in the sentence that tells of it.
    """
    number = wanted and min(wanted, room(state, seat))
    if number and not referee.silent:
        referee.explain("plans")
        held = state.empires[seat].hand_size + number
        holds = f", and holds {held}" if held > number else ""
        referee.tell(f"{who(seat)} draws {count(number, 'secret plan')} {cause}{holds}.", routine=True)
    for _ in range(number):
        if not (left := undrawn(state)):
            state.discards = state.used
        plan = referee.chance.pick(left or undrawn(state))
        state.empires[seat].plans += (plan,)
        if not referee.silent:
            referee.whisper(seat, f"You drew {plan.name}. {plan.text}")


def spend(state: State, seat: int, card: Card) -> None:
    """Uses up a card.

    PGE-28: a plan is discarded, not to return in this phase or turn. A faction card takes the others with it.
    """
    empire = state.empires[seat]
    if card in empire.plans:
        empire.plans = tuple(plan for plan in empire.plans if plan is not card)
        state.discards += (card,)
        state.used += () if state.edition.used_plans_return_at_once else (card,)
    else:
        empire.played_card = True
    if armed := empire.orders.armed:
        empire.orders = replace(empire.orders, armed=tuple(pair for pair in armed if pair[0] in empire.cards))
