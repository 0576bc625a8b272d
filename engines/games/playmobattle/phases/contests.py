"""Who is in reach, and how a Test between two boxes goes (PMB-9, PMB-26, PMB-29)."""

from collections.abc import Sequence

from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Unit

# Looking up an enum's member is slow, and these are asked for in every Test.
_COMBAT, _PURPLE, _BLUE = Stat.COMBAT, Colour.PURPLE, Colour.BLUE


def in_reach(state: State, at: int, far: bool) -> Sequence[int]:
    shelf = state.shelf
    if not far:
        return shelf.adjacent[at]
    return sorted(set(shelf.adjacent[at]).union(*map(shelf.around.__getitem__, shelf.around[at])) - {at})


def foes(state: State, at: int, far: bool = False) -> list[int]:
    units, friendly = state.units, (None, state[at].owner)
    return [
        o for o in in_reach(state, at, far) if (unit := units[o]) is not None and unit.owner not in friendly
    ]


def force(state: State, unit: Unit, stat: Stat) -> int:
    fierce = stat is _COMBAT and unit.box.colour is _PURPLE
    return state.pack.numbers.ferocity if fierce else unit.stat(stat)


def defence(state: State, unit: Unit) -> int:
    """The Combat that it resists with. A Guard's takes the place of its own, and of Ferocity."""
    if not unit.guarded:
        return force(state, unit, _COMBAT)
    return max(force(state, unit, _COMBAT), unit.guard) if state.edition.guard_only_raises else unit.guard


def _friends(state: State, at: int) -> int:
    units, owner = state.units, state[at].owner
    return [unit.owner for other in state.shelf.adjacent[at] if (unit := units[other])].count(owner)


def resistance(state: State, at: int, stat: Stat) -> int:
    unit = state[at]
    value = defence(state, unit) if stat is _COMBAT else unit.stat(stat)
    if unit.box.colour is _BLUE:
        value += 1 if unit.owner is None else 1 + _friends(state, at)
    return value


def margin(state: State, at: int, target: int, stat: Stat) -> int:
    """The Test is won if this is above 0."""
    return force(state, state[at], stat) - resistance(state, target, stat)


def basis(state: State, at: int, stat: Stat) -> int:
    """What the box resists with before Solidarity."""
    return defence(state, state[at]) if stat is _COMBAT else state[at].stat(stat)
