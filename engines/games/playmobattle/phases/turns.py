"""Choosing a unit and spending its actions: the Locked units' free ones, then the activations (PMB-6, PMB-7)."""

from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu
from engines.core.events import Referee
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import attacks, buying, point_sharing, tactics, targets
from engines.games.playmobattle.phases.wording import turns as wording
from engines.games.playmobattle.state import Change, Mark, Phase, State
from engines.games.playmobattle.units import Turn

# Looking up an enum's member is slow.
_LOCKED, _ACTIONS, _WILLPOWER = Phase.LOCKED, Phase.ACTIONS, Stat.WILLPOWER


def goes_on(state: State, turn: Turn) -> bool:
    """Whether the unit that is acting has anything left to do."""
    if (unit := state.units[turn.at]) is None or unit.owner != state.order[0]:
        return False
    if state.sharing:
        return True
    if turn.tactics:
        if unit.stat(_WILLPOWER) or state.takings(turn.at):
            return True
        if not all(action(state, turn).blocked for action in tactics.actions(unit.box, turn)):
            return True
    return turn.attack and targets.can_attack(state, turn)


def end(state: State, turn: Turn, referee: Referee) -> None:
    """Closes the go of a unit that has nothing left to do."""
    if not referee.silent:
        wording.log_unused_attack(state, turn, referee)
    state.turn = state.sharing = None
    state.has_moved(state.order[0])
    if state.phase is _ACTIONS:
        state.next_go()


def menu(state: State, seat: int) -> Menu:
    if turn := state.turn:
        return point_sharing.goes_on(state, turn, state.sharing) if state.sharing else _unit_menu(state, turn)
    return LazyMenu(Each(partial(_unit, state, seat), [*state.ready(seat), None]), wording.ask_box, state)


def _unit(state: State, seat: int, at: int | None) -> Choice:
    """The choice of a unit, or with None, of giving no more of them a go."""
    if at is not None:
        what = partial(_unit_menu, state, state.whole_turn(at))
        return LazyChoice(state.shelf.tokens[at], wording.box, state, at, then=what)
    if state.phase is _LOCKED:
        play = partial(_collect_with_all, state, seat)
        return LazyChoice("collect", wording.collecting_with_all, state, seat, play=play, passes=True)
    return LazyChoice("pass", wording.passing, state, seat, play=partial(buying.pass_on, state), passes=True)


def _collect_with_all(state: State, seat: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_collecting_with_all(state, seat, referee)
    for at in state.ready(seat):
        dollars = state.takings(at)
        state.units[at] = state[at].with_mark(free=True)
        state.marks.append(Mark(at, at, Change.COLLECTED, dollars))
        state.money[seat] += dollars
    state.waiting = []
    state.has_moved(seat)


def _unit_menu(state: State, turn: Turn) -> Menu:
    actions = tactics.actions(state[turn.at].box, turn) if turn.tactics else ()
    if turn.attack:
        actions += attacks.actions(state, turn)
    options = Each(partial(_action, state, turn), (*actions, _finishing))
    return LazyMenu(options, wording.ask_action, state, turn, always_ask=not state.turn)


def _action(state: State, turn: Turn, action: tactics.Action) -> Choice:
    return action(state, turn)


def _finishing(state: State, turn: Turn) -> Choice:
    return LazyChoice("done", wording.finishing, state, turn, play=partial(_finish, state, turn), passes=True)


def _finish(state: State, turn: Turn, referee: Referee) -> None:
    if state.turn is None:
        if not referee.silent:
            wording.tell_of_doing_nothing(state, turn.at, referee)
        state.spend(turn, attack=False)
    state.turn = Turn(turn.at, 0, False, turn.far)
