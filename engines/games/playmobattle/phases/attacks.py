"""The four Attacks, and Topple (PMB-9 to PMB-13, PMB-18)."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu, any_open
from engines.core.events import Referee
from engines.games.playmobattle.pack import STATS, Stat
from engines.games.playmobattle.phases import contests, moving, paths, point_sharing, targets
from engines.games.playmobattle.phases.question_subjects import Moving, Splitting
from engines.games.playmobattle.phases.wording import attacks as wording
from engines.games.playmobattle.phases.wording import moving as moving_wording
from engines.games.playmobattle.state import Change, Mark, State
from engines.games.playmobattle.units import Turn, Unit

_INFLUENCE, _COMBAT, _AGILITY, _WILLPOWER = STATS  # looking up an enum's member is slow
TOKENS = ("manipulate", "strike", "evade", "intimidate")  # by statistic


def actions(state: State, turn: Turn) -> tuple[Callable[[State, Turn], Choice], ...]:
    """The Attacks that have something to aim at."""
    units, rack, seat = state.units, len(state.shelf.rack), state.order[0]
    tested: tuple[Callable[[State, Turn], Choice], ...] = ()
    topples = False
    for at in contests.in_reach(state, turn.at, turn.far):
        if (unit := units[at]) is None:
            continue
        hostile = unit.owner is not None and unit.owner != seat
        if at < rack:
            topples = topples or hostile
        elif hostile:
            tested = _ALL_FOUR
            break
        elif not state.edition.evades_enemies_only:
            tested = _ONLY_EVADE
    return (*tested, _toppling) if topples else tested


def _attacking(stat: Stat, state: State, turn: Turn) -> Choice:
    boxes = targets.aims(state, turn, stat)
    if not targets.works(state, turn.at, stat, boxes):
        return LazyChoice(TOKENS[stat], wording.closed_attack, state, turn, stat, boxes, blocked=True)
    which = partial(_target_menu, state, turn, stat, boxes)
    return LazyChoice(TOKENS[stat], wording.attack, state, turn, stat, boxes, then=which)


def _target_menu(state: State, turn: Turn, stat: Stat, boxes: list[int]) -> Menu:
    options = Each(partial(_target, state, turn, stat, len(boxes)), boxes)
    return LazyMenu(options, wording.ask_target, turn.at, stat, always_ask=True)


def _target(state: State, turn: Turn, stat: Stat, among: int, target: int) -> Choice:
    token, at = state.shelf.tokens[target], turn.at
    if why := targets.refusal(state, at, target, stat, among):
        return LazyChoice(token, wording.closed_target, state, at, target, stat, why, blocked=True)
    if stat is _COMBAT:
        return LazyChoice(
            token, wording.strike, state, at, target, play=partial(_strike, state, turn, target)
        )
    if stat is _INFLUENCE:
        play = partial(_manipulate, state, turn, target)
        return LazyChoice(token, wording.manipulate, state, at, target, play=play)
    if stat is _AGILITY:
        return LazyChoice(token, wording.evade, state, at, target, then=partial(_evade, state, turn, target))
    split = partial(point_sharing.split, state, turn, Splitting(at, target, state[at].stat(stat), -1))
    return LazyChoice(token, wording.intimidate, state, at, target, then=split)


def _manipulate(state: State, turn: Turn, target: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_manipulate(state, turn.at, target, referee)
    state.spend(turn, attack=True)
    state.units[target] = state[target].with_mark(free=False)
    state.marks.append(Mark(turn.at, target))


def _strike(state: State, turn: Turn, target: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_strike(state, turn.at, target, referee)
    state.spend(turn, attack=True)
    victim, damage = state[target], state[turn.at].stat(_COMBAT)
    survives = damage < victim.hit_points
    state.units[target] = victim.damaged(damage) if survives else Unit(victim.box)
    state.marks.append(Mark(turn.at, target, Change.DAMAGED if survives else Change.DESTROYED, damage))


def _evade(state: State, turn: Turn, target: int) -> Menu:
    push = Moving(target, contests.margin(state, turn.at, target, _AGILITY), turn.at)
    ends = moving.destinations(state, turn, push)
    close_by = state.fitting(target, paths.ring(state.shelf.near_bits, target, push.points))
    if not ([*close_by] or any_open(ends)):
        ends = [*ends, partial(moving.staying, state, turn, push)]
    return LazyMenu(ends, moving_wording.ask_destination, state, push, always_ask=True)


def _toppling(state: State, turn: Turn) -> Choice:
    specials = targets.specials(state, turn)
    which = partial(_special_menu, state, turn, specials)
    return LazyChoice("topple", wording.toppling, state, specials, then=which)


def _special_menu(state: State, turn: Turn, specials: list[int]) -> Menu:
    return LazyMenu(Each(partial(_special, state, turn), specials), wording.ask_special, turn.at)


def _special(state: State, turn: Turn, target: int) -> Choice:
    play = partial(_topple, state, turn, target)
    return LazyChoice(state.shelf.tokens[target], wording.topple, state, target, play=play)


def _topple(state: State, turn: Turn, target: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_topple(state, turn.at, target, referee)
    state.spend(turn, attack=True)
    state.units[target] = Unit(state[target].box)
    state.marks.append(Mark(turn.at, target, Change.DESTROYED))


_ALL_FOUR = tuple(partial(_attacking, stat) for stat in (_COMBAT, _INFLUENCE, _AGILITY, _WILLPOWER))
_ONLY_EVADE = (partial(_attacking, _AGILITY),)
