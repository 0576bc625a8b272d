"""Where a unit can be moved, by its owner or by an Evade, and the Lock (PMB-12, PMB-14 to PMB-16, PMB-22)."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import spell, who
from engines.games.playmobattle import describing, paths, picking
from engines.games.playmobattle.state import Change, Mark, State, Unit
from engines.games.playmobattle.subjects import Locking, Moving

# Pays for the action, and tells of it with these words.
Spend = Callable[[Referee, Callable[[], str]], None]


def destinations(
    state: State, move: Moving, spend: Spend, gain: Callable[[int], str] | None = None
) -> list[Option]:
    """An Evade moves its target exactly that far, unless the path comes to a dead end first.

    `gain` says what a space would bring, for its button, if the buttons are few enough to have room.
    """
    at, points, pushed_by = move
    ways, locked, seat = state.shelf.near, state[at].locked, state.order[0]
    ends = [
        end for end in sorted(paths.distances(ways, at, points)) if end != at and can_swap(state, at, end)
    ]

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
        there = partial(describing.whose, state, end)
        brings = partial(gain, end) if gain and len(ends) <= picking.MOST_CARDS else ""
        if paths.can_lock(ways, at, end, points):
            ask = partial(_lock_menu, state, Locking(at, end), partial(go, end))
            return picking.by_space(state, end, there, then=ask, outcome=lambda: spell(brings) or "may Lock")
        if pushed_by is not None and not paths.has_length(ways, at, end, points):
            return picking.by_space(state, end, blocked=f"no path of exactly {points} ends there")
        return picking.by_space(state, end, there, play=partial(go, end, False), outcome=brings)

    return [partial(option, end) for end in ends]


def _lock_menu(state: State, about: Locking, go: Callable[[bool, Referee], None]) -> Menu:
    unit, seat = state[about.at], state.order[0]

    def warning() -> str:
        if unit.locked and unit.owner == seat:
            return f"That destroys your own {state.label(about.at)}, and you lose its {unit.hit_points} HP."
        if not unit.locked and unit.owner not in (None, seat):
            return f"A Lock gives {describing.whose(state, about.at)} a free Tactical action every round."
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


def can_be_evaded(state: State, at: int, steps: int) -> bool:
    """Whether `destinations` has an open one. The cheap ways to tell come first."""
    ways = state.shelf.near
    found = paths.distances(ways, at, steps)
    ends = [end for end in reversed(found) if end != at and can_swap(state, at, end)]
    return any(
        found[end] == steps or paths.has_length(ways, at, end, steps) or paths.can_lock(ways, at, end, steps)
        for end in ends
    )


def can_swap(state: State, at: int, end: int) -> bool:
    other = state.units[end]
    return not (other and other.locked) and state.fit(at, end)
