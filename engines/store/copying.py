"""Copying everything from one database into another, of either kind, and checking the copy."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from engines.store.backend import Row, placeholders
from engines.store.database import Database, UnusableDatabase
from engines.store.location import describe
from engines.store.restores import NUMBERED
from engines.store.tables import PARTS_OF_A_TABLE

# Every SQL table, each after those that it refers to.
PARTS = (
    *("packs", "tables", *PARTS_OF_A_TABLE, "followers", "notes", "people", "inboxes", "servers"),
    *("audit", "ratings", "exclusions", "tickets", "alerts", "leagues", "dailies", "departures"),
    *("downtime", "forgotten", "scorebooks", "aliases", "aliased_seats", "server_posts"),
)


class _Tally(NamedTuple):
    """The count and the checksum of some rows, in whatever order."""

    rows: int = 0
    checksum: int = 0

    def plus(self, rows: Sequence[Row]) -> "_Tally":
        digests = (hashlib.sha256(repr(tuple(row)).encode()).digest() for row in rows)
        return _Tally(self.rows + len(rows), self.checksum + sum(map(int.from_bytes, digests)))


async def copy(source: Database, target: Database, *, overwrite: bool = False) -> dict[str, int]:
    """Fills an empty database with one moment of another, and returns the number of rows in each part.

    Every row is read back and compared. It is one transaction, so after any failure the target is as it was.
    """
    counts = {}
    async with source.backend.snapshot() as reading, target.transaction("copying") as writing:
        # A database has followers and notes before anyone has used it.
        for part in reversed(PARTS) if overwrite else ("followers", "notes"):
            await writing.execute_fetchall(f"DELETE FROM {part}")
        for part in PARTS:
            if await writing.execute_fetchall(f"SELECT 1 FROM {part} LIMIT 1"):
                raise UnusableDatabase(f"{describe(target.path)} is in use already. Name an empty database.")
        last = await source.backend.last_ids(reading)
        for part in PARTS:
            sent = found = _Tally()
            async for rows in source.backend.batches(reading, f"SELECT * FROM {part} ORDER BY 1"):
                await writing.executemany(
                    f"INSERT INTO {part} VALUES ({placeholders(rows[0])})", list(map(tuple, rows))
                )
                sent = sent.plus(rows)
                if part in NUMBERED:
                    last[part] = max(last.get(part, 0), rows[-1]["id"])
            async for rows in target.backend.batches(writing, f"SELECT * FROM {part}"):
                found = found.plus(rows)
            if found != sent:
                raise UnusableDatabase(
                    f"The copy of “{part}” differs from the original, so nothing was kept."
                )
            counts[part] = sent.rows
        # Buttons that are still posted name tables by their id, so none may be given out twice.
        await target.backend.continue_ids(writing, {part: last.get(part, 0) for part in NUMBERED})
    return counts
