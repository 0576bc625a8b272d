"""The Tactical actions (PMB-10 to PMB-13, PMB-23, PMB-24, PMB-27)."""

from collections.abc import Callable
from functools import cache, partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu
from engines.core.events import Referee
from engines.games.playmobattle.pack import STATS, Box, Colour, Kind
from engines.games.playmobattle.phases import moving, point_sharing
from engines.games.playmobattle.phases.question_subjects import Moving
from engines.games.playmobattle.phases.wording import guarding as guard_wording
from engines.games.playmobattle.phases.wording import moving as moving_wording
from engines.games.playmobattle.phases.wording import tactics as wording
from engines.games.playmobattle.state import Change, Mark, State
from engines.games.playmobattle.units import Turn

_INFLUENCE, _COMBAT, _AGILITY, _WILLPOWER = STATS  # looking up an enum's member is slow
Action = Callable[[State, Turn], Choice]


def actions(box: Box, turn: Turn) -> tuple[Action, ...]:
    return _actions(box.kind, box.colour, turn.attack and not turn.far)


@cache
def _actions(kind: Kind, colour: Colour, may_reach: bool) -> tuple[Action, ...]:
    found: list[Action] = [_collecting, _guarding, _focusing]
    if kind is not Kind.SPECIAL:
        found.append(_moving)
    if colour is Colour.ORANGE:
        found.append(_fortifying)
    if colour is Colour.YELLOW and may_reach:
        found.append(_reaching)
    return tuple(found)


def _collecting(state: State, turn: Turn) -> Choice:
    if not (dollars := state.takings(turn.at)):
        return LazyChoice("collect", wording.nothing_to_collect, blocked=True)
    play = partial(_collect, state, turn, dollars)
    return LazyChoice("collect", wording.collect, state, turn.at, dollars, play=play)


def _collect(state: State, turn: Turn, dollars: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_collect(state, turn.at, dollars, referee)
    state.spend(turn, attack=False)
    state.money[state.order[0]] += dollars
    state.marks.append(Mark(turn.at, turn.at, Change.COLLECTED, dollars))


def _guarding(state: State, turn: Turn) -> Choice:
    wards = state.adjacent(turn.at)
    if state.edition.guard_only_raises:
        combat = state[turn.at].stat(_COMBAT)
        wards = [o for o in wards if (u := state[o]).owner is not None and u.guard < combat > u.stat(_COMBAT)]
    if not wards:
        return LazyChoice("guard", guard_wording.nobody_to_guard, blocked=True)
    which = partial(_ward_menu, state, turn, wards)
    return LazyChoice("guard", guard_wording.guard, state, turn.at, wards, then=which)


def _ward_menu(state: State, turn: Turn, wards: list[int]) -> Menu:
    return LazyMenu(
        Each(partial(_ward, state, turn), wards), guard_wording.ask_ward, turn.at, always_ask=True
    )


def _ward(state: State, turn: Turn, ward: int) -> Choice:
    play = partial(_guard, state, turn, ward)
    return LazyChoice(state.shelf.tokens[ward], guard_wording.ward, state, turn.at, ward, play=play)


def _guard(state: State, turn: Turn, ward: int, referee: Referee) -> None:
    if not referee.silent:
        guard_wording.tell_of_guard(state, turn.at, ward, referee)
    state.spend(turn, attack=False)
    state.units[ward] = state[ward].under_guard(state[turn.at].stat(_COMBAT))
    state.marks.append(Mark(turn.at, ward))


def _moving(state: State, turn: Turn) -> Choice:
    unit = state[turn.at]
    if not unit.locked:
        move = Moving(turn.at, unit.stat(_AGILITY), None)
        if ends := moving.destinations(state, turn, move):
            where = partial(LazyMenu, ends, moving_wording.ask_destination, state, move, always_ask=True)
            return LazyChoice("move", moving_wording.move, move, then=where)
    return LazyChoice("move", moving_wording.no_move, unit, blocked=True)


def _focusing(state: State, turn: Turn) -> Choice:
    if not (points := state[turn.at].stat(_WILLPOWER)):
        return LazyChoice("focus", wording.no_focus, blocked=True)
    which = partial(point_sharing.focus, state, turn, points)
    return LazyChoice("focus", wording.focus, state, turn.at, points, then=which)


def _fortifying(state: State, turn: Turn) -> Choice:
    owner = state[turn.at].owner
    friends = [
        o for o in state.adjacent(turn.at) if state[o].owner == owner and not state[o].box.always_locked
    ]
    if not friends:
        return LazyChoice("fortify", wording.nobody_to_fortify, blocked=True)
    which = partial(_friend_menu, state, turn, friends)
    return LazyChoice("fortify", wording.fortify, state, friends, then=which)


def _friend_menu(state: State, turn: Turn, friends: list[int]) -> Menu:
    return LazyMenu(
        Each(partial(_friend, state, turn), friends), wording.ask_friend, turn.at, always_ask=True
    )


def _friend(state: State, turn: Turn, friend: int) -> Choice:
    play = partial(_fortify, state, turn, friend)
    return LazyChoice(state.shelf.tokens[friend], wording.friend, state, friend, play=play)


def _fortify(state: State, turn: Turn, friend: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_fortify(state, turn.at, friend, referee)
    state.spend(turn, attack=False)
    state.units[friend] = state[friend].with_lock(locked=not state[friend].given_lock)
    state.marks.append(Mark(turn.at, friend))


def _reaching(state: State, turn: Turn) -> Choice:
    return LazyChoice("reach", wording.reach, state, turn.at, play=partial(_reach, state, turn))


def _reach(state: State, turn: Turn, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_reach(state, turn.at, referee)
    state.spend(Turn(turn.at, turn.tactics, turn.attack, far=True), attack=False)
    state.marks.append(Mark(turn.at, turn.at))
