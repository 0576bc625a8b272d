"""What has happened to tables, in order, and how far each follower has come."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from engines.store.backend import marks, replacing
from engines.store.database import Database, Statement
from engines.store.models import Status, Table


class What(StrEnum):
    """What can happen to a table.

    A move is none of these: its entry in the log, and the revision that it raises, tell of it.
    """

    OPENED = Status.LOBBY
    STARTED = Status.RUNNING
    FINISHED = Status.FINISHED
    CLOSED = Status.CANCELLED
    VOIDED = "voided"  # of a finished game


@dataclass(frozen=True, slots=True)
class Happening:
    id: int
    table_id: int
    what: What


def noting(table: Table) -> Statement:
    """Whatever of the table's present standing is new."""
    found = [What(table.status), *[What.VOIDED] * (table.voided and table.status is Status.FINISHED)]
    return (
        "INSERT INTO happenings (table_id, kind) SELECT CAST(?1 AS BIGINT), CAST(?2 AS TEXT)"
        " WHERE NOT EXISTS (SELECT 1 FROM happenings WHERE table_id = ?1 AND kind = ?2)",
        [(table.id, what) for what in found],
    )


class HappeningStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def new_to(self, follower: str, kinds: Collection[What], most: int) -> list[Happening]:
        rows = await self._database.rows(
            "SELECT id, table_id, kind FROM happenings"
            " WHERE id > (SELECT coalesce(max(position), 0) FROM followers WHERE name = ?)"
            f" AND kind IN ({marks(kinds)}) ORDER BY id LIMIT ?",
            follower,
            *kinds,
            most,
        )
        return [Happening(number, table_id, What(kind)) for number, table_id, kind in rows]

    async def dealt_with(self, follower: str, happening: Happening) -> None:
        await self._database.write(replacing("followers", "name", "position"), follower, happening.id)
