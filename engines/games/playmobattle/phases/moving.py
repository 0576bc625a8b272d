"""Where a unit can be moved, by its owner or by an Evade, and the Lock (PMB-12, PMB-14 to PMB-16, PMB-22)."""

from collections.abc import Sequence
from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu, Option
from engines.core.events import Referee
from engines.core.unlisted import shortened
from engines.games.playmobattle.phases import paths
from engines.games.playmobattle.phases.question_subjects import Moving
from engines.games.playmobattle.phases.wording import moving as wording
from engines.games.playmobattle.state import Change, Mark, State
from engines.games.playmobattle.units import Turn, Unit


def destinations(state: State, turn: Turn, move: Moving) -> Sequence[Option]:
    """An option for each space that the box may go to."""
    ways = paths.from_space(state.shelf.near_bits, move.at, move.points)
    ends = [*state.fitting(move.at, ways.ends)]
    return Each(partial(_destination, state, turn, move, ways), ends)


def _destination(state: State, turn: Turn, move: Moving, ways: paths.Paths, end: int) -> Choice:
    """An Evade moves its target exactly as far as its points, unless the path comes to a dead end first."""
    token, locks, ask = (
        state.shelf.tokens[end],
        ways.can_lock(end),
        partial(_lock_menu, state, turn, move, end),
    )
    if locks:
        return LazyChoice(token, wording.dead_end, state, move, end, then=ask)
    if move.pushed_by is not None and locks is False and ways.has_length(end) is False:
        return LazyChoice(token, wording.out_of_step, state, move, end, blocked=True)
    play = partial(_go, state, turn, move, end, False)
    plain = LazyChoice(token, wording.destination, state, move, end, play=play)
    # PMB-31. Releases that searched without a limit may have found a Lock here.
    return shortened(plain, ask) if locks is None else plain


def _lock_menu(state: State, turn: Turn, move: Moving, end: int) -> Menu:
    options = Each(partial(_locking, state, turn, move, end), (True, False))
    return LazyMenu(options, wording.ask_lock, state, move.at, end)


def _locking(state: State, turn: Turn, move: Moving, end: int, lock: bool) -> Choice:
    token, describe = ("lock", wording.lock) if lock else ("no lock", wording.no_lock)
    return LazyChoice(token, describe, state, move.at, end, play=partial(_go, state, turn, move, end, lock))


def _go(state: State, turn: Turn, move: Moving, end: int, lock: bool, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_move(state, move, end, referee, lock=lock)
    _spend(state, turn, move)
    state.swap(move.at, end)
    if lock and state[end].locked:
        state.units[end] = Unit(state[end].box)
        state.marks.append(Mark(end, end, Change.DESTROYED))
    elif lock:
        state.units[end] = state[end].with_lock(locked=True)


def staying(state: State, turn: Turn, push: Moving) -> Choice:
    """PMB-31: the end of an Evade whose target turns out to have no space to go to."""
    return LazyChoice("stay", wording.staying, play=partial(_stay, state, turn, push))


def _stay(state: State, turn: Turn, push: Moving, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_staying(state, turn.at, push.at, referee)
    _spend(state, turn, push)


def _spend(state: State, turn: Turn, move: Moving) -> None:
    state.spend(turn, attack=move.pushed_by is not None)
    if move.pushed_by is not None:
        state.marks.append(Mark(move.pushed_by, move.at))
