"""Whom an Attack may aim at, and what stands in its way (PMB-9 to PMB-13, PMB-16, PMB-18, PMB-22)."""

from enum import Enum, auto
from functools import partial

from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.phases import paths
from engines.games.playmobattle.phases.contests import foes, force, in_reach, margin, resistance
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Turn, Unit

_INFLUENCE, _COMBAT, _AGILITY, _WILLPOWER = STATS  # looking up an enum's member is slow


class Obstacle(Enum):
    OWN_LOCK = auto()
    LARGE = auto()
    LOCK = auto()
    LOST_TEST = auto()
    HAD_ITS_GO = auto()
    NO_POINTS = auto()
    NO_ROOM = auto()


_LOST_TEST = Obstacle.LOST_TEST


def specials(state: State, turn: Turn) -> list[int]:
    """The enemies on the rack, which any box can Topple."""
    units, friendly = state.units, (None, state[turn.at].owner)
    return [at for at in state.shelf.rack if (unit := units[at]) and unit.owner not in friendly]


def aims(state: State, turn: Turn, stat: Stat) -> list[int]:
    """The enemies in reach on the shelves. Evade may also aim at the other boxes there, which come after them."""
    units, rack, owner = state.units, len(state.shelf.rack), state[turn.at].owner
    enemies, others = [], []
    for at in in_reach(state, turn.at, turn.far):
        if at >= rack and (unit := units[at]) is not None:
            if unit.owner is None or unit.owner == owner:
                others.append(at)
            else:
                enemies.append(at)
    return enemies + others if stat is _AGILITY and not state.edition.evades_enemies_only else enemies


def _lock_in_the_way(unit: Unit, victim: Unit) -> Obstacle | None:
    """What rules out an Evade before any Test."""
    if unit.locked:
        return Obstacle.OWN_LOCK
    if not victim.locked:
        return None
    if victim.box.kind is Kind.LARGE:
        return Obstacle.LARGE
    return None if unit.box.colour is Colour.RED else Obstacle.LOCK


def obstacle(unit: Unit, victim: Unit, stat: Stat, lead: int) -> Obstacle | None:
    """What the two boxes themselves put in the way of an Attack whose Test has that margin."""
    if stat is _AGILITY and (lock := _lock_in_the_way(unit, victim)):
        return lock
    if lead <= 0:
        return _LOST_TEST
    if stat is _INFLUENCE and victim.marked:
        return Obstacle.HAD_ITS_GO
    if stat is _WILLPOWER and not victim.points:
        return Obstacle.NO_POINTS
    return None


def refusal(state: State, at: int, target: int, stat: Stat, among: int = 1) -> Obstacle | None:
    """Why the Attack would not work, if so. It has `among` boxes to choose from."""
    unit = state[at]
    return _refusal(
        state, unit, target, stat, force(state, unit, stat) - resistance(state, target, stat), among
    )


def _refusal(state: State, unit: Unit, target: int, stat: Stat, lead: int, among: int) -> Obstacle | None:
    if (found := obstacle(unit, state[target], stat, lead)) or stat is not _AGILITY:
        return found
    has_room = paths.may_end_somewhere(
        state.shelf.near_bits, target, lead, partial(state.fitting, target), among
    )
    return None if has_room else Obstacle.NO_ROOM


def works(state: State, at: int, stat: Stat, boxes: list[int]) -> bool:
    """Whether the Attack would work on any of the boxes."""
    own = force(state, unit := state[at], stat)
    for target in boxes:
        lead = own - resistance(state, target, stat)
        if lead > 0 and not _refusal(state, unit, target, stat, lead, len(boxes)):
            return True
    return False


def can_attack(state: State, turn: Turn) -> bool:
    if specials(state, turn):
        return True
    enemies = aims(state, turn, _COMBAT)
    for stat in (_INFLUENCE, _COMBAT, _WILLPOWER) if enemies else ():
        if works(state, turn.at, stat, enemies):
            return True
    return works(state, turn.at, _AGILITY, aims(state, turn, _AGILITY))


def beaten(state: State, at: int, stat: Stat, *, far: bool = False) -> list[int]:
    """The enemies on the shelves that put no obstacle in this Attack's way."""
    enemies = (foe for foe in foes(state, at, far) if foe >= len(state.shelf.rack))
    return [foe for foe in enemies if not obstacle(state[at], state[foe], stat, margin(state, at, foe, stat))]
