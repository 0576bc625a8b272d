"""The secret plans (PGE-8). The deck is whatever is in no hand and not discarded, so it is never stored."""

from dataclasses import replace
from enum import Enum, auto
from itertools import filterfalse

from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text
from engines.core.words import who
from engines.games.empires import words
from engines.games.empires.pack import Card
from engines.games.empires.state import State


class Cause(Enum):
    """Why plans are drawn."""

    PURCHASE = auto()
    CARD = auto()
    CENTRE = auto()
    LOWEST_SCORE = auto()


def undrawn(state: State) -> list[Card]:
    gone = {*state.discards}
    for empire in state.empires:
        gone.update(empire.plans)
    return [*filterfalse(gone.__contains__, state.pack.plans)]


def room(state: State, seat: int) -> int:
    """How many plans the seat could draw now. The neutral Empire draws none."""
    pack, players, empire = state.pack, len(state.ground.homes), state.empires[seat]
    if seat == players:
        return 0
    most, left = pack.numbers.hand, len(pack.plans) - len(state.used)
    free = most - empire.hand_size
    if left >= most * players:  # enough to fill every hand
        return free
    return min(free, left - sum([each.hand_size for each in state.empires]))


def draw(state: State, seat: int, wanted: int, cause: Cause, referee: Referee) -> None:
    """Draws as many of the wanted plans as there is room for."""
    number = min(wanted, room(state, seat))
    if number and not referee.silent:
        referee.explain("plans")
        referee.log(_drawn(seat, number, cause))
    for _ in range(number):
        if not (left := undrawn(state)):
            state.discards = state.used
        plan = referee.chance.pick(left or undrawn(state))
        state.empires[seat].plans += (plan,)
        if not referee.silent:
            referee.whisper(seat, Joined([_received(plan, cause), plan.gist]))


def _received(plan: Card, cause: Cause) -> Text:
    if cause is Cause.LOWEST_SCORE:
        return Message("Last place earns you a plan to play later: {card}.", card=plan)
    if cause is Cause.CENTRE:
        return Message("The centre earns you a plan to play later: {card}.", card=plan)
    return Message("You draw {card}.", card=plan)


def _drawn(seat: int, number: int, cause: Cause) -> Text:
    player, plans = who(seat), words.secret_plans(number)
    match cause:
        case Cause.PURCHASE:
            return Message("{player} buys {plans}.", player=player, plans=plans)
        case Cause.CARD:
            return Message("{player} draws {plans}.", player=player, plans=plans)
        case Cause.CENTRE:
            return Message("{player} draws {plans} for taking the centre.", player=player, plans=plans)
        case Cause.LOWEST_SCORE:
            return Message("{player} draws {plans} for the lowest score.", player=player, plans=plans)


def spend(state: State, seat: int, card: Card) -> None:
    """Uses up a card.

    PGE-28: a plan is discarded, not to return in this phase or turn. A faction card takes the others with it.
    """
    empire = state.empires[seat]
    kept = [plan for plan in empire.plans if plan is not card]
    if len(kept) < len(empire.plans):
        empire.plans = tuple(kept)
        state.discards += (card,)
        state.used += () if state.edition.used_plans_return_at_once else (card,)
    else:
        empire.played_card = True
    if armed := empire.orders.armed:
        empire.orders = replace(empire.orders, armed=tuple(pair for pair in armed if pair[0] in empire.cards))
