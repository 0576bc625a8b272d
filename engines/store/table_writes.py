"""The statements that save a table: its row, whom it names, its log, its snapshots and its events."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import ConfigDict, TypeAdapter

from engines.store.database import Query, Statement
from engines.store.inboxes import touching
from engines.store.models.log import Entry, EntryKind, LogBatch
from engines.store.models.settings import AuditEntry
from engines.store.models.table import Status, Table
from engines.store.packs import dropping_if_unused, hash_of, keeping_pack
from engines.store.servers import auditing
from engines.store.table_events import noting
from engines.store.tickets import Ticket, using_up

ENTRY = TypeAdapter(Entry)
TABLES = TypeAdapter(list[Table], config=ConfigDict(ser_json_bytes="hex", val_json_bytes="hex"))
OPEN = (Status.LOBBY, Status.RUNNING)


@dataclass(frozen=True, slots=True)
class PackRewrite:
    """A table's new pack, and its log as it is to read from now on."""

    table_id: int
    old_hash: str
    pack_text: str
    log: Sequence[Entry]


# What a table's transaction can also store: an audit entry, that a ticket is used up, or a rewritten pack.
ExtraWrite = AuditEntry | Ticket | PackRewrite


def claiming(table: Table) -> Query:
    """Updates the table's row. It gives no row if the table has been saved since this copy was read."""
    body = TABLES.dump_json([replace(table, writes=table.writes + 1)]).decode()[1:-1]
    moments = (table.closes_at, table.appointment, *(seat.deadline for seat in table.seats))
    timed = any(moment is not None for moment in moments)
    return (
        "UPDATE tables SET status = ?, revision = ?, wake_at = ?, timed = ?, body = ?, writes = writes + 1"
        " WHERE id = ? AND writes = ? RETURNING id",
        (table.status, table.revision, table.wake_at, timed, body, table.id, table.writes),
    )


def writing_parts(table: Table, played: LogBatch, also: Sequence[ExtraWrite]) -> list[Statement]:
    """All that is stored together with the table's row."""
    under_way = table.status is Status.RUNNING and all(e.kind is not EntryKind.START for e in played.entries)
    news = [] if under_way else [noting(table)]
    extras = (statement for extra in also for statement in _statements(extra))
    return [*_naming(table), *extras, *_logging(table, played), *news]


def _naming(table: Table) -> Sequence[Statement]:
    lenders = (seat.lender[0] for seat in table.seats if seat.lender)
    guests = (each.user_id for each in table.invitations)
    named = dict.fromkeys([*table.barred, *table.absent, *lenders, *guests], False)
    if table.uploader is not None:
        named[table.uploader] = False
    named |= {
        s.user_id: table.status in OPEN and not s.resigned for s in table.seats if s.user_id is not None
    }
    names = {seat.user_id: seat.name for seat in table.seats}
    return (
        ("DELETE FROM named WHERE table_id = ?", [(table.id,)]),
        (
            "INSERT INTO named VALUES (?, ?, ?, ?)",
            [(table.id, n, playing, names.get(n)) for n, playing in named.items()],
        ),
        touching(() if table.direct or table.status in (Status.LOBBY, Status.CANCELLED) else named),
    )


def _logging(table: Table, played: LogBatch) -> Sequence[Statement]:
    entries = [
        (table.id, entry.revision, None if at else played.request_id, ENTRY.dump_json(entry).decode())
        for at, entry in enumerate(played.entries)
    ]
    states = [(table.id, at, zlib.compress(text.encode())) for at, text in played.snapshots.items()]
    return [
        ("INSERT INTO log VALUES (?, ?, ?, ?)", entries),
        ("INSERT INTO snapshots VALUES (?, ?, ?)", states),
    ]


def _statements(extra: ExtraWrite) -> Sequence[Statement]:
    match extra:
        case AuditEntry():
            return [auditing(extra)]
        case Ticket():
            return [using_up(extra)]
        case PackRewrite():
            entries = [(ENTRY.dump_json(each).decode(), extra.table_id, each.revision) for each in extra.log]
            return [
                keeping_pack(extra.pack_text),
                (
                    "UPDATE tables SET pack_hash = ? WHERE id = ?",
                    [(hash_of(extra.pack_text), extra.table_id)],
                ),
                ("UPDATE log SET entry = ? WHERE table_id = ? AND revision = ?", entries),
                dropping_if_unused(extra.old_hash),
            ]
