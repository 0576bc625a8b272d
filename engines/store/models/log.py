"""A table's log."""

from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.choices import Path
from engines.core.events import Event


class EntryKind(StrEnum):
    START = "start"
    MOVE = "move"
    FORCED = "forced"  # the seat's only move, played for it
    TIMEOUT = "timeout"  # played by the computer for a person who is late or away
    UNDO = "undo"  # in format version 1, its path names the secrets that were drawn or chosen afresh
    NOTE = "note"  # something happened at the table, but not in the game


MOVES = (EntryKind.MOVE, EntryKind.FORCED, EntryKind.TIMEOUT)


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of a table's log."""

    revision: int
    kind: EntryKind
    seat: int | None = None
    path: Path = ()
    events: tuple[Event, ...] = ()
    outcomes: tuple[tuple[int, int], ...] = ()  # each draw's limit and result
    totals: tuple[int, ...] = ()  # the score after it
    target: int = 0  # the revision that an undo went back to
    fingerprint: str = ""
    continues: bool = False  # it is a later part of the same order as the move before
    planned: bool = False  # a plan played it


@dataclass(slots=True)
class LogBatch:
    """New log entries, the state after each that changed it, and the request that brought the first."""

    entries: list[Entry] = field(default_factory=list)
    snapshots: dict[int, str] = field(default_factory=dict)
    request_id: int | None = None
