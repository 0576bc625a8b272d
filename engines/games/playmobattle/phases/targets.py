"""Whom an Attack may aim at, and what stands in its way (PMB-9 to PMB-13, PMB-16, PMB-18, PMB-22)."""

from enum import Enum, auto
from functools import partial

from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.phases import paths
from engines.games.playmobattle.phases.contests import foes, force, in_reach, margin, resistance
from engines.games.playmobattle.state import State, Turn
from engines.games.playmobattle.units import Unit

_INFLUENCE, _COMBAT, _AGILITY, _WILLPOWER = STATS  # looking up an enum's member is slow


class Obstacle(Enum):
    OWN_LOCK = auto()
    LARGE = auto()
    LOCK = auto()
    LOST_TEST = auto()
    HAD_ITS_GO = auto()
    NO_POINTS = auto()
    NO_ROOM = auto()


def specials(state: State, turn: Turn) -> list[int]:
    """The enemies on the rack, which any box can Topple."""
    units, friendly = state.units, (None, state[turn.at].owner)
    return [at for at in state.shelf.rack if (unit := units[at]) and unit.owner not in friendly]


def aims(state: State, turn: Turn, stat: Stat) -> list[int]:
    """The enemies in reach on the shelves. Evade may also aim at the other boxes there, which come after them."""
    at, _, _, far = turn
    rack = len(state.shelf.rack)
    enemies = [foe for foe in foes(state, at, far) if foe >= rack]
    if stat is not _AGILITY or state.edition.evades_enemies_only:
        return enemies
    units, friendly = state.units, (None, state[at].owner)
    return enemies + [
        other
        for other in in_reach(state, at, far)
        if other >= rack and (unit := units[other]) and unit.owner in friendly
    ]


def lock_in_the_way(unit: Unit, victim: Unit) -> Obstacle | None:
    """What rules out an Evade before any Test."""
    if unit.locked:
        return Obstacle.OWN_LOCK
    if not victim.locked:
        return None
    if victim.box.kind is Kind.LARGE:
        return Obstacle.LARGE
    return None if unit.box.colour is Colour.RED else Obstacle.LOCK


def obstacle(state: State, at: int, target: int, stat: Stat) -> Obstacle | None:
    """What the two boxes themselves put in the Attack's way."""
    unit, victim = state[at], state[target]
    if stat is _AGILITY and (lock := lock_in_the_way(unit, victim)):
        return lock
    if force(state, unit, stat) <= resistance(state, target, stat):
        return Obstacle.LOST_TEST
    if stat is _INFLUENCE and victim.marked:
        return Obstacle.HAD_ITS_GO
    if stat is _WILLPOWER and not victim.points:
        return Obstacle.NO_POINTS
    return None


def refusal(state: State, at: int, target: int, stat: Stat, among: int = 1) -> Obstacle | None:
    """The obstacle, or else that an Evade has nowhere to push its target. It has `among` boxes to choose from."""
    if (found := obstacle(state, at, target, stat)) or stat is not _AGILITY:
        return found
    steps, fits = margin(state, at, target, stat), partial(state.can_swap, target)
    has_room = paths.may_end_somewhere(state.shelf.near_bits, target, steps, fits, among)
    return None if has_room else Obstacle.NO_ROOM


def works(state: State, at: int, stat: Stat, boxes: list[int]) -> bool:
    """Whether the Attack would work on any of the boxes."""
    own = force(state, state[at], stat)
    for target in boxes:
        if resistance(state, target, stat) < own and not refusal(state, at, target, stat, len(boxes)):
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
    rack = len(state.shelf.rack)
    return [foe for foe in foes(state, at, far) if foe >= rack and not obstacle(state, at, foe, stat)]
