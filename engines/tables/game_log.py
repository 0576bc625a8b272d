"""Reading a table's log: which entries are still in effect, and what they tell each seat."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import fields
from math import inf

from engines.core.events import Event, UndoneEvent
from engines.store.models.log import MOVES, Entry, EntryKind


def effective_entries(log: Sequence[Entry]) -> list[Entry]:
    """The entries that lead to the present state, without notes and without what was taken back."""
    line: list[Entry] = []
    for entry in log:
        while entry.kind is EntryKind.UNDO and line[-1].revision > entry.target:
            line.pop()
        if entry.kind is not EntryKind.NOTE:
            line.append(entry)
    return line


def undone(log: Sequence[Entry]) -> set[int]:
    """The revisions of the moves that an undo among these entries has taken back."""
    gone, kept = set[int](), inf
    for entry in reversed(log):
        if entry.kind is EntryKind.UNDO:
            kept = min(kept, entry.target)
        elif entry.kind in MOVES and entry.revision > kept:
            gone.add(entry.revision)
    return gone


def last_decided(log: Sequence[Entry], seat: int | None) -> int:
    """The revision of the seat's last move that no plan played. An order counts from its first part."""
    own = (e for e in reversed(log) if e.kind is EntryKind.MOVE and e.seat == seat)
    return next((entry.revision for entry in own if not (entry.continues or entry.planned)), 0)


def last_moved(log: Sequence[Entry], seat: int | None) -> int:
    """The same, of the moves that everyone was told of."""
    return last_decided([entry for entry in log if any(event.reaches(None) for event in entry.events)], seat)


def since_last_move(log: Sequence[Entry], seat: int) -> list[Event]:
    """The seat's last move and all that still stands since, as far as the seat may know."""
    since = last_moved(log, seat)
    events = events_for([entry for entry in log if entry.revision >= since], seat)
    return [event for event in events if not isinstance(event, UndoneEvent)]


def events_for(entries: Sequence[Entry], seat: int | None) -> list[Event]:
    """What these entries tell the seat, or a spectator. What one of them has taken back is marked."""
    gone = undone(entries)
    return [
        UndoneEvent(*(getattr(event, each.name) for each in fields(Event)))
        if entry.revision in gone
        else event
        for entry in entries
        for event in entry.events
        if event.reaches(seat)
    ]


def fingerprint(before: str, entry: Entry) -> str:
    """A hash chain over the log: 16 digits of the SHA-256 of this entry and the fingerprint before it."""
    facts = [before, entry.revision, entry.kind, entry.seat, entry.path, entry.outcomes, entry.target]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]
