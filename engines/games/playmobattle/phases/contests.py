"""Who is in reach, and how a Test between two boxes goes (PMB-9, PMB-26, PMB-29)."""

from collections.abc import Sequence

from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import State, Unit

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
    if unit.guarded and not state.edition.guard_only_raises:
        return unit.guard
    return max(force(state, unit, _COMBAT), unit.guard)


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


def basis(state: State, at: int, stat: Stat) -> tuple[int, str]:
    """What the box resists with before Solidarity, and why, if that is not its own statistic."""
    unit = state[at]
    if stat is not _COMBAT:
        return unit.stat(stat), ""
    plain = defence(state, unit)
    if unit.guarded and plain == unit.guard:
        return plain, "guarded"
    return plain, "Ferocity" if plain != unit.stat(stat) else ""


def contest(state: State, at: int, target: int, stat: Stat, *, brief: bool = False) -> str:
    """The Test with its arithmetic, such as “Combat 9 (Ferocity) beats 5 (3 + 2 Solidarity)”."""
    unit, (plain, why) = state[at], basis(state, target, stat)
    own, needed = force(state, unit, stat), resistance(state, target, stat)
    if needed != plain:
        why = f"{plain}{f' {why}' if why else ''} + {needed - plain} Solidarity"
    attacker = str(own) if brief else f"{stat.word} {own}{' (Ferocity)' if own != unit.stat(stat) else ''}"
    return f"{attacker} {'beats' if own > needed else 'is not above'} {needed}{f' ({why})' if why else ''}"
