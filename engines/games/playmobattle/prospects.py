"""What a box could do to its enemies in this go, for choosing a box or a space."""

from typing import NamedTuple

from engines.games.playmobattle import contests
from engines.games.playmobattle.pack import Colour, Kind, Stat
from engines.games.playmobattle.state import State


class Blow(NamedTuple):
    """A Strike that would work."""

    destroys: bool
    damage: int  # the hit points that it takes
    target: int
    after: str  # the Tactical action that it needs first, if any


def strikes(state: State, at: int, far: bool = False) -> list[int]:
    """The enemies that a Strike would take hit points from."""
    enemies = contests.foes(state, at, far) if state[at].stat(Stat.COMBAT) else []
    rack = len(state.shelf.rack)
    return [foe for foe in enemies if foe >= rack and contests.margin(state, at, foe, Stat.COMBAT) > 0]


def best_blow(state: State, at: int) -> Blow | None:
    """For a box that has its whole go: at once, after putting a Focus on Combat, or after a Reach."""
    unit, focused = state[at], state.clone()
    goes = 1 + (unit.box.kind is Kind.LARGE)
    focused.units[at] = unit.changed(Stat.COMBAT, goes * unit.stat(Stat.WILLPOWER))
    ways = [(state, ""), (focused, "Focus"), *[(state, "Reach")] * (unit.box.colour is Colour.YELLOW)]
    blows = []
    for position, after in ways:
        damage = position[at].stat(Stat.COMBAT)
        for foe in strikes(position, at, far=after == "Reach"):
            left = state[foe].hit_points
            blows.append(Blow(damage >= left, min(damage, left), foe, after))
    return max(blows, key=lambda blow: (blow.destroys, blow.damage), default=None)


def on_arrival(state: State, at: int, end: int) -> list[int]:
    """Whom the box could Strike in this go after moving there."""
    if state.turn and not state.turn.attack:
        return []
    after = state.clone()
    after.swap(at, end)
    return strikes(after, end)
