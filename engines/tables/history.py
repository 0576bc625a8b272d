"""Reading a table's log: which moves still stand, and what going back to one of them would take."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from engines.core import disclosure, snapshots
from engines.core.choices import Path
from engines.core.disclosure import Shown
from engines.core.errors import Refusal
from engines.core.events import Event, UndoneEvent
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.walking import Step
from engines.core.words import shorten, who
from engines.store.models import MOVES, Entry, Kind

_LONGEST_MOVE = 200


class PrivateMove(NamedTuple):
    """A move that left no trace for the others, such as a change of standing orders."""

    seat: int
    path: Path
    words: str


@dataclass(frozen=True, slots=True)
class WayBack:
    target: int
    snapshot: str
    shown: tuple[Shown, ...]
    movers: frozenset[int | None]
    by_chance: bool
    move: str = ""  # the first of those that are taken back, in public words
    later: tuple[str, ...] = ()  # and the others that the table has seen
    only_private: bool = False  # that move left no trace, and no other that did has followed it
    later_private: tuple[PrivateMove, ...] = ()  # which are made again, where they still can be
    drew: frozenset[int] = frozenset()  # the seats that were told in private what chance gave them

    def is_free_for(self, seat: int) -> bool:
        """Whether the seat has learnt nothing since. What it has shown of its own is its own loss."""
        return self.movers == {seat} and not self.by_chance and all(owner == seat for owner, _ in self.shown)

    def seen_by(self, game: AnyGame, seat: int) -> tuple[str, ...]:
        """What the seat has learnt since, in words that tell nobody more than they saw themselves."""
        seen = [
            f"part of {who(owner)}’s {game.secrets[number].name}"
            for owner, number in self.shown
            if owner != seat
        ]
        if self.by_chance:
            secretly = ", some of it in secret" if seat in self.drew else ""
            seen.append(f"what was rolled or drawn{secretly}")
        return tuple(seen)


def standing(log: Sequence[Entry]) -> list[Entry]:
    """The entries that lead to the present state, without notes and without what was taken back."""
    line: list[Entry] = []
    for entry in log:
        while entry.kind is Kind.UNDO and line[-1].revision > entry.target:
            line.pop()
        if entry.kind is not Kind.NOTE:
            line.append(entry)
    return line


def undone(log: Sequence[Entry]) -> set[int]:
    """The revisions of the moves that an undo among these entries has taken back."""
    gone, kept = set[int](), inf
    for entry in reversed(log):
        if entry.kind is Kind.UNDO:
            kept = min(kept, entry.target)
        elif entry.kind in MOVES and entry.revision > kept:
            gone.add(entry.revision)
    return gone


def before_last_move(log: Sequence[Entry], seat: int) -> int:
    """The revision at which the seat last had something to decide."""
    for before, entry in reversed(list(pairwise(standing(log)))):
        if entry.seat == seat and entry.kind in (Kind.MOVE, Kind.TIMEOUT) and not entry.continues:
            return before.revision
    raise Refusal("You have made no move that could be taken back.")


def last_moved(log: Sequence[Entry], seat: int | None) -> int:
    """The revision of the seat's last move by hand that anyone could see; of an order, its first."""
    own = (
        e
        for e in reversed(log)
        if e.kind is Kind.MOVE
        and e.seat == seat
        and not (e.continues or e.planned)
        and any(x.reaches(None) for x in e.events)
    )
    return next((entry.revision for entry in own), 0)


def news(log: Sequence[Entry], seat: int, audience: int | None, aim: str) -> list[Event]:
    """The seat's last move and all that still stands since, as far as the audience may know.

    Before a seat's first move, it begins with the game's aim.
    """
    since = last_moved(log, seat)
    events = told([entry for entry in log if entry.revision >= since], audience)
    first_look = not since and any(entry.kind is Kind.START for entry in log)
    return [Event(aim, lesson=True)] * first_look + [e for e in events if not isinstance(e, UndoneEvent)]


def tokens_of(shown: Sequence[Shown]) -> tuple[str, ...]:
    return tuple(f"{owner} {number}" for owner, number in shown)


def shown_in(tokens: Sequence[str]) -> list[Shown]:
    return [(int(owner), int(number)) for owner, number in map(str.split, tokens)]


def way_back(
    game: AnyGame,
    pack: Pack,
    players: int,
    log: Sequence[Entry],
    states: Mapping[int, str],
    target: int,
    *,
    rewind: bool = False,
) -> WayBack:
    """What going back to the target would take back.

    What a move showed stays known, so those that an earlier undo has taken back count too.
    An undo is aimed at the first move after the target, even a private one. A rewind is aimed at no private move.
    """
    since = [entry for entry in log if entry.revision >= target and entry.kind is not Kind.NOTE]
    moves = [(before.revision, entry) for before, entry in pairwise(since) if entry.kind in MOVES]
    gone, shown, movers = undone(since), set[Shown](), set[int | None]()
    words, private, noticed = list[str](), list[PrivateMove](), False
    for before, entry in moves:
        assert entry.seat is not None
        state, outcomes = snapshots.load(game, pack, states[before]), [drawn for _, drawn in entry.outcomes]
        shown |= disclosure.shown_by(game, state, entry.seat, entry.path, outcomes, players, shown)
        if entry.revision in gone:
            continue
        public, own = _in_words(game, state, entry.seat, entry, outcomes)
        if own and (words or rewind):
            private.append(PrivateMove(entry.seat, entry.path, own))
        else:
            words.append(public)
            movers.add(entry.seat)
            noticed |= not own
    drawing = [entry for _, entry in moves if entry.outcomes]
    return WayBack(
        target,
        states[target],
        tuple(sorted(shown)),
        movers=frozenset(movers),
        by_chance=bool(drawing),
        move=words[0] if words else "",
        later=tuple(words[1:]),
        only_private=not noticed,
        later_private=tuple(private),
        drew=frozenset(e.only_for for entry in drawing for e in entry.events if e.only_for is not None),
    )


def _in_words(game: AnyGame, state: Any, seat: int, entry: Entry, outcomes: Sequence[int]) -> tuple[str, str]:
    """A move as anyone may hear of it and, if it was a secret that left no trace, as its seat knows it."""
    menu, seen = game.menu(state, seat), game.view(state, None)
    assert menu is not None
    move = Step(menu).follow(entry.path)
    labels = shorten(" › ".join(choice.label for choice in move.taken), _LONGEST_MOVE)
    if public := [event.text for event in disclosure.told_by(move, outcomes) if event.reaches(None)]:
        return shorten(public[0], _LONGEST_MOVE), ""
    if menu.secret and game.view(state, None) == seen:
        return "a private choice", labels
    return "a move that told the table nothing" if menu.secret else labels, ""


def told(entries: Sequence[Entry], seat: int | None) -> list[Event]:
    """What these entries tell the seat, or a spectator. What one of them has taken back is marked."""
    gone = undone(entries)
    return [
        UndoneEvent(*astuple(event)) if entry.revision in gone else event
        for entry in entries
        for event in entry.events
        if event.reaches(seat)
    ]
