"""The numbers on buttons, each with the way to find it in the state after the move."""

from collections.abc import Callable

from engines.core.claims import Claim, gained, spent
from engines.core.messages import Message, Text
from engines.games.playmobattle.state import State


def earned(state: State, seat: int, dollars: int) -> Claim:
    return gained(dollars, lambda state: state.money[seat], state)


def paid(state: State, seat: int, dollars: int) -> Claim:
    return spent(dollars, lambda state: state.money[seat], state)


def hit_points_won(state: State, seat: int, at: int) -> Claim:
    return gained(state[at].hit_points, lambda state: _held_by(state, seat, at), state)


def hit_points_lost(state: State, at: int, number: int) -> Claim:
    owner = state[at].owner
    return spent(number, lambda state: _held_by(state, owner, at), state)


def _held_by(state: State, seat: int | None, at: int) -> int:
    unit = state.units[at]
    return unit.hit_points if unit and unit.owner == seat else 0


def points_given(state: State, at: int, number: int) -> Claim:
    """Those that are still to be given count too."""
    return gained(number, lambda state: state[at].points + points_left(state), state)


def points_taken(state: State, at: int, number: int) -> Claim:
    """Those that are still to be taken count too, as far as the box has them."""
    return spent(number, lambda state: max(0, state[at].points - points_left(state)), state)


def points_left(state: State) -> int:
    return state.sharing.points if state.sharing else 0


def shift(state: State, measure: Callable[[State], int], to: int) -> Text:
    """A figure as it is now and as it will be, such as “7 → 9”."""
    now = measure(state)
    return Message("{now} → {then}", now=Claim(now, lambda _: now), then=Claim(to, measure))
