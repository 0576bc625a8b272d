"""Where a unit can be moved, by its owner or by an Evade, and the Lock (PMB-12, PMB-14 to PMB-16, PMB-22)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from engines.core.choices import Choice, Each, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.unlisted import shortened
from engines.core.words import spell, who
from engines.games.playmobattle.phases import box_choices, descriptions, paths
from engines.games.playmobattle.phases.question_subjects import Locking, Moving
from engines.games.playmobattle.state import Change, Mark, State, Unit

# Pays for the action, and tells of it with these words.
Spend = Callable[[Referee, Callable[[], str]], None]


def destinations(
    state: State, move: Moving, spend: Spend, gain: Callable[[int], str] | None = None
) -> Sequence[Option]:
    """An option for each space that the box may go to.

    An Evade moves its target exactly that far, unless the path comes to a dead end first.
    `gain` says what a space would bring, for its button, if the buttons are few enough to have room.
    """
    at, points, pushed_by = move
    ways, locked, seat = paths.from_space(state.shelf.near_bits, at, points), state[at].locked, state.order[0]
    ends = [end for end in ways.ends if can_swap(state, at, end)]

    def words(end: int, lock: bool) -> str:
        names, other = state.shelf.names, state.units[end]
        goes = f"{'moves' if pushed_by is None else 'is pushed'} to {names[end]}"
        if other:
            owner = "" if other.owner is None or other.owner == seat else f"{who(other.owner)}’s "
            goes += f", and {owner}{other.box.name} goes to {names[at]}"
        fate = "A second Lock, in that dead end, destroys" if locked else "That dead end Locks"
        return f"{goes}. {fate} {state[at].box.name}" if lock else goes

    def go(end: int, lock: bool, referee: Referee) -> None:
        if lock:
            referee.explain("dead end")
        spend(referee, partial(words, end, lock))
        state.swap(at, end)
        if lock and locked:
            state.units[end] = Unit(state[end].box)
            state.marks.append(Mark(end, end, Change.DESTROYED))
        elif lock:
            state.units[end] = state[end]._replace(given_lock=True)

    def option(end: int) -> Choice:
        there = partial(descriptions.whose, state, end)
        brings = partial(gain, end) if gain and len(ends) <= box_choices.MOST_CARDS else ""
        locks, ask = ways.can_lock(end), partial(_lock_menu, state, Locking(at, end), partial(go, end))
        if locks:
            return box_choices.by_space(
                state, end, there, then=ask, outcome=lambda: spell(brings) or "may Lock"
            )
        if pushed_by is not None and locks is False and ways.has_length(end) is False:
            return box_choices.by_space(state, end, blocked=f"no path of exactly {points} ends there")
        plain = box_choices.by_space(state, end, there, play=partial(go, end, False), outcome=brings)
        # PMB-31. Releases that searched without a limit may have found a Lock here.
        return shortened(plain, ask) if locks is None else plain

    return Each(option, ends)


def _lock_menu(state: State, about: Locking, go: Callable[[bool, Referee], None]) -> Menu:
    unit, seat = state[about.at], state.order[0]

    def warning() -> str:
        if unit.locked and unit.owner == seat:
            return f"That destroys your own {state.label(about.at)}, and you lose its {unit.hit_points} HP."
        if not unit.locked and unit.owner not in (None, seat):
            return f"A Lock gives {descriptions.whose(state, about.at)} a free Tactical action every round."
        return ""

    def lock() -> Choice:
        if unit.locked:
            label, detail, outcome = "Destroy it", "a second Lock destroys it", "turns neutral"
        else:
            label, outcome = "Lock it", "a free action a round"
            detail = "it can no longer Move or Evade, but takes a free Tactical action each round"
        return Choice("lock", label, detail, play=partial(go, True), outcome=outcome, warning=warning)

    return Menu(
        lambda: f"{state.shelf.names[about.end]} is a dead end. Do you Lock the box in there?",
        [lock, partial(Choice, "no lock", "No Lock", play=partial(go, False), tone=Tone.QUIET)],
        about=about,
    )


def can_be_evaded(state: State, at: int, steps: int, among: int = 1) -> bool:
    """Whether `destinations` may have an open one. The Evade has `among` boxes to choose from."""
    return paths.may_end_somewhere(state.shelf.near_bits, at, steps, partial(can_swap, state, at), among)


def staying(spend: Spend) -> Choice:
    """PMB-31: the end of an Evade whose target turns out to have no space to go to."""

    def play(referee: Referee) -> None:
        spend(referee, lambda: "is pushed, but fits nowhere and stays")

    warning = "It fits nowhere that far away, so that uses the Attack for nothing."
    return Choice("stay", "It stays", play=play, outcome="no effect", warning=warning)


def can_swap(state: State, at: int, end: int) -> bool:
    other = state.units[end]
    return not (other and other.locked) and state.fit(at, end)
