"""A finished game's moves and the state after each, replayed from its record in a worker process."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from engines.core import snapshots
from engines.core.choices import Path
from engines.core.game import AnyGame
from engines.core.messages import Text
from engines.core.walking import Step
from engines.store.models.log import Entry, EntryKind
from engines.tables import game_log
from engines.tables.records.record import GameRecord, replay


class MoveHistory(NamedTuple):
    """The moves that were not undone. `states` has the start, and then the state after each."""

    game: AnyGame
    entries: Sequence[Entry]
    states: Sequence[Any]

    def in_words(self, number: int, path: Path | None = None) -> Text:
        """That move in words, counted from 0, or another in its place."""
        entry = self.entries[number + 1]
        assert entry.seat is not None
        move = Step(self.game.menu(self.states[number], entry.seat)).follow(path or entry.path)
        return move.trail


def effective_moves(record: GameRecord) -> list[Entry]:
    """The start, and the moves that were not taken back."""
    return [entry for entry in game_log.effective_entries(record.entries) if entry.kind is not EntryKind.UNDO]


def history_of(record: GameRecord) -> MoveHistory:
    entries, states = effective_moves(record), []
    wanted = {entry.revision for entry in entries}
    for moment in replay(record):
        if moment.entry.revision in wanted:
            states.append(moment.state.clone())
        elif moment.entry.kind is EntryKind.UNDO and moment.entry.outcomes and moment.entry.target in wanted:
            states[-1] = moment.state.clone()  # in format version 1, an undo drew secrets afresh
    return MoveHistory(moment.game, entries, states)


def states_until(record: GameRecord, revision: int) -> dict[int, str]:
    """The states up to that revision, as a table stores them."""
    moments = takewhile(lambda moment: moment.entry.revision <= revision, replay(record))
    return {moment.entry.revision: snapshots.save(moment.game, moment.state) for moment in moments}
