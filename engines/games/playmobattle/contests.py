"""Who is in reach, and how a Test between two boxes goes (PMB-9, PMB-26, PMB-29)."""

from collections.abc import Sequence

from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import State, Unit

# Looking a member up in its class is slow, and these are asked for in every Test.
_COMBAT, _PURPLE, _BLUE = Stat.COMBAT, Colour.PURPLE, Colour.BLUE


def in_reach(state: State, at: int, far: bool) -> Sequence[int]:
    around, others = state.shelf.around, state.shelf.adjacent[at]
    return sorted({*others, *(two for one in around[at] for two in around[one])} - {at}) if far else others


def foes(state: State, at: int, far: bool = False) -> list[int]:
    units, friendly = state.units, (None, state[at].owner)
    return [o for o in in_reach(state, at, far) if (unit := units[o]) and unit.owner not in friendly]


def force(state: State, unit: Unit, stat: Stat) -> int:
    fierce = stat is _COMBAT and unit.box.colour is _PURPLE
    return state.pack.numbers.ferocity if fierce else unit.stat(stat)


def defence(state: State, unit: Unit) -> int:
    """The Combat that it resists with. A Guard's takes the place of its own, and of Ferocity."""
    if unit.guarded and not state.edition.guard_only_raises:
        return unit.guard
    return max(force(state, unit, _COMBAT), unit.guard)


def resistance(state: State, at: int, stat: Stat) -> int:
    unit = state[at]
    value = defence(state, unit) if stat is _COMBAT else unit.stat(stat)
    if unit.box.colour is _BLUE:
        friends = () if unit.owner is None else state.adjacent(at)
        value += 1 + sum(state[other].owner == unit.owner for other in friends)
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
    return plain, "guarded" if unit.guarded and plain == unit.guard else "Ferocity" * (
        plain != unit.stat(stat)
    )


def contest(state: State, at: int, target: int, stat: Stat, *, brief: bool = False) -> str:
    """The Test with its arithmetic, such as “Combat 9 (Ferocity) beats 5 (3 + 2 Solidarity)”."""
    unit, (plain, why) = state[at], basis(state, target, stat)
    own, needed = force(state, unit, stat), resistance(state, target, stat)
    if needed != plain:
        why = f"{plain}{f' {why}' * bool(why)} + {needed - plain} Solidarity"
    attacker = str(own) if brief else f"{stat.word} {own}{' (Ferocity)' * (own != unit.stat(stat))}"
    return f"{attacker} {'beats' if own > needed else 'is not above'} {needed}{f' ({why})' * bool(why)}"
