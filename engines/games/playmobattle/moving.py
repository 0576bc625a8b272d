"""Where a unit can be moved, by its owner or by an Evade, and the Lock (PMB-12, PMB-14 to PMB-16, PMB-22)."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.games.playmobattle import paths
from engines.games.playmobattle.state import State, Unit

# Pays for the action, and tells of it with these words.
Spend = Callable[[Referee, Callable[[], str]], None]


def destinations(state: State, at: int, points: int, spend: Spend, *, exactly: bool) -> list[Option]:
    """An Evade moves its target `exactly` that far, unless the path comes to a dead end first."""
    ways, locked = state.shelf.near, state[at].locked
    ends = [
        end for end in sorted(paths.distances(ways, at, points)) if end != at and can_swap(state, at, end)
    ]

    def go(end: int, lock: bool, referee: Referee) -> None:
        whom, names = f"{state.label(at)} " if exactly else "", state.shelf.names
        swapped = f" in exchange for {other.box.name}" if (other := state.units[end]) else ""
        fate = "" if not lock else ", where a second Lock destroys it" if locked else ", and Locks it"
        spend(referee, lambda: f"moves {whom}to {names[end]}{swapped}{fate}")
        state.swap(at, end)
        state.marks = (*state.marks, (at, end))
        if lock:
            state.units[end] = Unit(state[end].box) if locked else state[end]._replace(given_lock=True)

    def ask_lock(end: int) -> Menu:
        meaning = (
            "it turns neutral" if locked else "it can no longer move or Evade, but acts once more each round"
        )
        options = [
            partial(
                Choice, "lock", "Destroy it" if locked else "Lock it", meaning, play=partial(go, end, True)
            ),
            partial(Choice, "no lock", "No Lock", play=partial(go, end, False), tone=Tone.QUIET),
        ]
        return Menu("One way there runs into a dead end, so you may Lock it in. Will you?", options)

    def option(end: int) -> Choice:
        token, label = state.shelf.tokens[end], state.label(end)
        if paths.can_lock(ways, at, end, points):
            return Choice(token, label, "can Lock", partial(ask_lock, end))
        if exactly and not paths.has_length(ways, at, end, points):
            return Choice(token, label, blocked=f"no path of exactly {points} ends there")
        return Choice(token, label, play=partial(go, end, False))

    return [partial(option, end) for end in ends]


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
