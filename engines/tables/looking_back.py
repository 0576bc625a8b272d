"""What worker processes work out from a finished game's record: its moves, and any moment of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.core import snapshots
from engines.core.choices import Path
from engines.core.game import AnyGame
from engines.core.walking import Step
from engines.core.words import shorten
from engines.store.models import Entry, Kind
from engines.tables import history
from engines.tables.record import Record, replay

_LONGEST_MOVE = 150


class Line(NamedTuple):
    """The moves that stand. `states` has the start, and then the state after each."""

    game: AnyGame
    entries: Sequence[Entry]
    states: Sequence[Any]

    def in_words(self, number: int, path: Path | None = None) -> str:
        """That move in words, counted from 0, or another in its place."""
        entry = self.entries[number + 1]
        assert entry.seat is not None
        move = Step(self.game.menu(self.states[number], entry.seat)).follow(path or entry.path)
        return shorten(" › ".join(choice.label for choice in move.taken), _LONGEST_MOVE)


def standing(record: Record) -> list[Entry]:
    """The start, and the moves that were not taken back."""
    return [entry for entry in history.standing(record.entries) if entry.kind is not Kind.UNDO]


def line_of(record: Record) -> Line:
    entries, states = standing(record), []
    wanted = {entry.revision for entry in entries}
    for moment in replay(record):
        if moment.entry.revision in wanted:
            states.append(moment.state.clone())
        elif moment.entry.kind is Kind.UNDO and moment.entry.outcomes and moment.entry.target in wanted:
            states[-1] = moment.state.clone()  # in format version 1, an undo drew secrets afresh
    return Line(moment.game, entries, states)


def states_until(record: Record, revision: int) -> dict[int, str]:
    """The states up to that revision, as a table stores them."""
    return {
        moment.entry.revision: snapshots.save(moment.game, moment.state)
        for moment in replay(record)
        if moment.entry.revision <= revision
    }
