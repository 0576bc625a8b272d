"""Reading a table's log: which moves still stand, and what going back to one of them would take."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engines.core import disclosure, snapshots
from engines.core.disclosure import Shown
from engines.core.errors import Refusal
from engines.core.events import Event
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.store.records import MOVES, Entry, Kind


@dataclass(frozen=True, slots=True)
class WayBack:
    target: int
    snapshot: str
    shown: tuple[Shown, ...]
    movers: frozenset[int | None]
    by_chance: bool

    def is_free_for(self, seat: int) -> bool:
        return self.movers == {seat} and not self.shown and not self.by_chance


def standing(log: Sequence[Entry]) -> list[Entry]:
    """The entries that lead to the present state, without notes and without what was taken back."""
    line: list[Entry] = []
    for entry in log:
        while entry.kind is Kind.UNDO and line[-1].revision > entry.target:
            line.pop()
        if entry.kind is not Kind.NOTE:
            line.append(entry)
    return line


def before_last_move(log: Sequence[Entry], seat: int) -> int:
    """The revision at which the seat last had something to decide."""
    for before, entry in reversed(list(pairwise(standing(log)))):
        if entry.seat == seat and entry.kind in (Kind.MOVE, Kind.TIMEOUT):
            return before.revision
    raise Refusal("You have made no move that could be taken back.")


def last_moved(log: Sequence[Entry], seat: int | None) -> int:
    """The revision of the seat's last own move that anyone could see."""
    own = (
        e
        for e in reversed(log)
        if e.kind is Kind.MOVE and e.seat == seat and any(x.reaches(None) for x in e.events)
    )
    return next((entry.revision for entry in own), 0)


def tokens_of(shown: Sequence[Shown]) -> tuple[str, ...]:
    return tuple(f"{owner} {number}" for owner, number in shown)


def shown_in(tokens: Sequence[str]) -> list[Shown]:
    return [(int(owner), int(number)) for owner, number in map(str.split, tokens)]


def way_back(
    game: AnyGame, pack: Pack, players: int, log: Sequence[Entry], states: Mapping[int, str], target: int
) -> WayBack:
    """What an earlier undo renewed counts as shown again: the state before it still holds the old secret."""
    line = [entry for entry in standing(log) if entry.revision >= target]
    shown = {
        secret for e in log if e.kind is Kind.UNDO and e.revision > target for secret in shown_in(e.path)
    }
    moves = [(before, entry) for before, entry in pairwise(line) if entry.kind in MOVES]
    for before, entry in moves if game.secrets else ():
        assert entry.seat is not None
        state, outcomes = (
            snapshots.load(game, pack, states[before.revision]),
            [drawn for _, drawn in entry.outcomes],
        )
        shown |= disclosure.shown_by(game, state, entry.seat, entry.path, outcomes, players, shown)
    movers = frozenset(entry.seat for _, entry in moves)
    return WayBack(
        target, states[target], tuple(sorted(shown)), movers, any(entry.outcomes for _, entry in moves)
    )


def told(entries: Sequence[Entry], seat: int | None) -> list[Event]:
    """What these entries tell the seat, or a spectator."""
    return [event for entry in entries for event in entry.events if event.reaches(seat)]
