"""What a box could do to its enemies in this go, for choosing a box or a space."""

from typing import NamedTuple

from engines.games.playmobattle.pack import Colour, Kind, Stat
from engines.games.playmobattle.phases import contests
from engines.games.playmobattle.state import State, Turn

REACH = "Reach"


class Blow(NamedTuple):
    """A Strike that would work."""

    destroys: bool
    damage: int  # the hit points that it takes
    target: int
    after: str  # the Tactical actions that it needs first, if any

    @property
    def when(self) -> str:
        return self.after and f" after {self.after}"

    @property
    def needs_focus(self) -> bool:
        return self.after not in ("", REACH)


def strikes(state: State, at: int, far: bool = False) -> list[int]:
    """The enemies that a Strike would take hit points from."""
    enemies = contests.foes(state, at, far) if state[at].stat(Stat.COMBAT) else []
    rack = len(state.shelf.rack)
    return [foe for foe in enemies if foe >= rack and contests.margin(state, at, foe, Stat.COMBAT) > 0]


def best_blow(state: State, at: int, turn: Turn | None = None) -> Blow | None:
    """The box's best Strike: at once, after putting each Focus on Combat, or after a Reach.

    Without a `turn`, it has a whole go.
    """
    unit = state[at]
    turn = turn or Turn(at, 1 + (unit.box.kind is Kind.LARGE), True)
    if not turn.attack:
        return None
    ways = [(state, "")]
    for times in range(1, turn.tactics + 1):
        focused = state.clone()
        focused.units[at] = unit.changed(Stat.COMBAT, times * unit.stat(Stat.WILLPOWER))
        ways.append((focused, "Focus" if times == 1 else f"{times} Focuses"))
    if turn.tactics and unit.box.colour is Colour.YELLOW:
        ways.append((state, REACH))
    blows = []
    for position, after in ways:
        damage = position[at].stat(Stat.COMBAT)
        for foe in strikes(position, at, far=turn.far or after == REACH):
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
