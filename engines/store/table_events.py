"""A queue of tables' events (the SQL table `happenings`), and how far each follower has read it."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from engines.store.backend import placeholders, replacing
from engines.store.database import Statement, Store
from engines.store.models.table import Status, Table


class TableEventKind(StrEnum):
    """What can happen to a table.

    A move is none of these: its entry in the log, and the revision that it raises, tell of it.
    """

    OPENED = Status.LOBBY
    STARTED = Status.RUNNING
    FINISHED = Status.FINISHED
    CLOSED = Status.CANCELLED
    VOIDED = "voided"  # of a finished game


@dataclass(frozen=True, slots=True)
class TableEvent:
    id: int
    table_id: int
    kind: TableEventKind


def noting(table: Table) -> Statement:
    """Stores the events that the table's status implies, unless they are stored already."""
    found = [TableEventKind(table.status)]
    if table.voided and table.status is Status.FINISHED:
        found.append(TableEventKind.VOIDED)
    return (
        "INSERT INTO happenings (table_id, kind) SELECT CAST(?1 AS BIGINT), CAST(?2 AS TEXT)"
        " WHERE NOT EXISTS (SELECT 1 FROM happenings WHERE table_id = ?1 AND kind = ?2)",
        [(table.id, kind) for kind in found],
    )


class TableEventStore(Store):
    async def new_to(self, follower: str, kinds: Collection[TableEventKind], most: int) -> list[TableEvent]:
        rows = await self._database.rows(
            "SELECT id, table_id, kind FROM happenings"
            " WHERE id > (SELECT coalesce(max(position), 0) FROM followers WHERE name = ?)"
            f" AND kind IN ({placeholders(kinds)}) ORDER BY id LIMIT ?",
            follower,
            *kinds,
            most,
        )
        return [TableEvent(number, table_id, TableEventKind(kind)) for number, table_id, kind in rows]

    async def dealt_with(self, follower: str, event: TableEvent) -> None:
        await self._database.write(replacing("followers", "name", "position"), follower, event.id)
