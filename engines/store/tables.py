"""Saving tables, and reading their logs, snapshots and packs."""

import json
import zlib
from functools import lru_cache

from pydantic import TypeAdapter

from engines.core.errors import Conflict, OutOfDate
from engines.core.messages import Message
from engines.core.results import Result
from engines.store.database import Database
from engines.store.deliveries import forgetting_hands
from engines.store.models.log import Entry, LogBatch
from engines.store.models.table import Status, Table
from engines.store.packs import dropping_if_unused, keeping_pack
from engines.store.table_writes import ENTRY, OPEN, ExtraWrite, claiming, writing_parts

# The SQL tables that have a `table_id`.
PARTS_OF_A_TABLE = (
    "named",
    "log",
    "snapshots",
    "deliveries",
    "happenings",
    "results",
    "spectators",
    "private_notes",
    "reports",
)
_PACKS_KEPT = 32
_RESULT = TypeAdapter(Result)


@lru_cache(maxsize=2048)
def _entry(stored: str) -> Entry:
    """The end of a log is read again for the board, for each hand and for each player's news."""
    return ENTRY.validate_json(stored)


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._pack_texts: dict[str, str] = {}

    async def create(
        self, table: Table, pack_text: str, played: LogBatch | None = None, *also: ExtraWrite
    ) -> None:
        """Stores a new table, and gives it its id. Raises `Conflict` if its origin has a table already."""
        async with self._database.transaction() as connection:
            await connection.executemany(*keeping_pack(pack_text))
            inserted = await connection.execute_fetchall(
                "INSERT INTO tables (game, guild_id, pack_hash, writes, origin) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT DO NOTHING RETURNING id",
                (table.game, table.guild_id, table.pack_hash, table.writes, table.origin),
            )
            if not inserted:
                raise Conflict
            [(table.id,)] = inserted
            await connection.execute_fetchall(*claiming(table))
            for sql, values in writing_parts(table, played or LogBatch(), also):
                if values:
                    await connection.executemany(sql, values)
        table.writes += 1

    async def save(self, table: Table, played: LogBatch | None = None, *also: ExtraWrite) -> None:
        """Stores the table and what goes with it, all in one transaction.

        Raises `Conflict` if the table has been saved since this copy was read.
        """
        await self._database.commit(*writing_parts(table, played or LogBatch(), also), claim=claiming(table))
        table.writes += 1

    async def delete(self, table: Table) -> None:
        """Removes the table with all that is stored about it, and an upload that only it has used."""
        plays_an_upload = table.uploaded is not False or table.pack_name
        await self._database.commit(
            *((f"DELETE FROM {part} WHERE table_id = ?", [(table.id,)]) for part in PARTS_OF_A_TABLE),
            ("DELETE FROM tables WHERE id = ?", [(table.id,)]),
            *([dropping_if_unused(table.pack_hash)] if plays_an_upload else []),
        )

    async def forget_hands(self, user_id: int) -> None:
        await self._database.commit(forgetting_hands(user_id))

    async def keep_result(self, table_id: int, result: Result) -> None:
        """Stores the result of a game that ended before results were stored.

        It touches nothing else, so it needs no lock.
        """
        for body, writes in await self._database.rows(
            "SELECT body, writes FROM tables WHERE id = ?", table_id
        ):
            kept = json.dumps(json.loads(body) | {"result": _RESULT.dump_python(result, mode="json")})
            await self._database.write(
                "UPDATE tables SET body = ? WHERE id = ? AND writes = ?", kept, table_id, writes
            )

    async def naming(self, user_id: int) -> list[int]:
        return await self._database.column("SELECT table_id FROM named WHERE user_id = ?", user_id)

    async def open_games(self) -> set[str]:
        return set(
            await self._database.column("SELECT DISTINCT game FROM tables WHERE status IN (?, ?)", *OPEN)
        )

    async def wake_of_user(self, user_id: int) -> None:
        await self._database.write(
            "UPDATE tables SET wake_at = 0"
            " WHERE status = ? AND id IN (SELECT table_id FROM named WHERE user_id = ? AND playing = 1)",
            Status.RUNNING,
            user_id,
        )

    async def pack_text(self, pack_hash: str) -> str:
        """The text of the pack with that hash.

        Every click needs it, and what a hash names never changes, so the latest few are kept.
        """
        if (text := self._pack_texts.pop(pack_hash, None)) is None:
            [(text,)] = await self._database.rows("SELECT body FROM packs WHERE hash = ?", pack_hash)
        self._pack_texts[pack_hash] = text
        if len(self._pack_texts) > _PACKS_KEPT:
            del self._pack_texts[next(iter(self._pack_texts))]
        return text

    async def snapshot(self, table: Table) -> str:
        """The state as of this copy of the table, whatever has been played since it was read."""
        rows = await self._database.rows(
            "SELECT state FROM snapshots WHERE table_id = ? AND revision <= ? ORDER BY revision DESC LIMIT 1",
            table.id,
            table.revision,
        )
        if not rows:
            raise OutOfDate(Message("This game has just ended."))
        return zlib.decompress(rows[0][0]).decode()

    async def snapshots(self, table_id: int, since: int) -> dict[int, str]:
        query = "SELECT revision, state FROM snapshots WHERE table_id = ? AND revision >= ? ORDER BY revision"
        return {
            at: zlib.decompress(state).decode()
            for at, state in await self._database.rows(query, table_id, since)
        }

    async def prune(self, table_id: int) -> None:
        """Deletes all of a table's states but the last, which is all that a finished game needs."""
        await self._database.write(
            "DELETE FROM snapshots WHERE table_id = ?1"
            " AND revision < (SELECT max(revision) FROM snapshots WHERE table_id = ?1)",
            table_id,
        )

    async def log(self, table_id: int, after: int, until: int) -> list[Entry]:
        query = (
            "SELECT entry FROM log WHERE table_id = ? AND revision > ? AND revision <= ? ORDER BY revision"
        )
        return [_entry(entry) for (entry,) in await self._database.rows(query, table_id, after, until)]

    async def has_played(self, request_id: int) -> bool:
        return bool(await self._database.rows("SELECT 1 FROM log WHERE request_id = ?", request_id))
