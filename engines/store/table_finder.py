"""Queries that find tables. None changes anything."""

from engines.store.database import Store
from engines.store.models.table import Status, Table
from engines.store.table_writes import OPEN, TABLES


class TableFinder(Store):
    async def table(self, table_id: int) -> Table | None:
        return next(iter(await self._select("id = ?", table_id)), None)

    async def table_for(self, origin: str) -> Table | None:
        return next(iter(await self._select("origin = ?", origin)), None)

    async def tables_by_origin(self, start: str, user_id: int | None = None) -> list[Table]:
        """The tables whose origin begins with `start`; with `user_id`, only those that name that person."""
        within = "origin >= ?1 AND origin < ?1 || '~'"
        if user_id is None:
            return await self._select(within, start)
        return await self._select(
            f"id IN (SELECT table_id FROM named WHERE user_id = ?2) AND {within}", start, user_id
        )

    async def tables_of(self, user_id: int) -> list[Table]:
        """Every open table at which the person sits, newest first."""
        return await self._select(
            "id IN (SELECT table_id FROM named WHERE user_id = ? AND playing = 1)", user_id
        )

    async def tables_naming(self, user_id: int) -> list[Table]:
        return await self._select("id IN (SELECT table_id FROM named WHERE user_id = ?)", user_id)

    async def latest_naming(self, user_id: int, most: int) -> list[Table]:
        return await self._select(
            "id IN (SELECT table_id FROM named WHERE user_id = ? ORDER BY table_id DESC LIMIT ?)",
            user_id,
            most,
        )

    async def tables_expecting(self, user_id: int) -> list[Table]:
        """The open tables at which the person sits, is invited, was absent, is barred or has lent their seat."""
        return await self._select(
            "id IN (SELECT table_id FROM named WHERE user_id = ?) AND status IN (?, ?)", user_id, *OPEN
        )

    async def tables_in(self, guild_id: int) -> list[Table]:
        """A server's lobbies and running games, newest first."""
        return await self._select("guild_id = ? AND status IN (?, ?)", guild_id, *OPEN)

    async def latest_finished(self, guild_id: int, most: int) -> list[Table]:
        """The newest of a server's tables whose game is over."""
        return await self._select(
            "id IN (SELECT id FROM tables WHERE guild_id = ? AND status = ? ORDER BY id DESC LIMIT ?)",
            guild_id,
            Status.FINISHED,
            most,
        )

    async def ids_playing_in(self, channel_id: int) -> set[int]:
        """The tables whose board is in this channel or thread."""
        query = "SELECT table_id FROM deliveries WHERE channel_id = ? AND audience = 'board'"
        return set(await self._database.column(query, channel_id))

    async def tables_at(self, channel_id: int, game: str) -> list[Table]:
        """The running tables that play in this channel or thread, or else the last one that did."""
        here = (
            "game = ? AND id IN (SELECT table_id FROM deliveries WHERE channel_id = ? AND audience = 'board')"
        )
        running = await self._select(f"{here} AND status = ?", game, channel_id, Status.RUNNING)
        return running or await self._select(
            f"id = (SELECT max(id) FROM tables WHERE {here})", game, channel_id
        )

    async def count_open(self, guild_id: int | None = None) -> int:
        where, values = ("", ()) if guild_id is None else (" AND guild_id = ?", (guild_id,))
        [(number,)] = await self._database.rows(
            f"SELECT count(*) FROM tables WHERE status IN (?, ?){where}", *OPEN, *values
        )
        return int(number)

    async def count_limited(self, guild_id: int) -> int:
        """The server's open tables that count towards its limit: all but those of leagues."""
        [(number,)] = await self._database.rows(
            "SELECT count(*) FROM tables WHERE status IN (?, ?) AND guild_id = ?"
            " AND (origin IS NULL OR origin NOT LIKE 'league %')",
            *OPEN,
            guild_id,
        )
        return int(number)

    async def open_ids(self) -> list[int]:
        return await self._database.column("SELECT id FROM tables WHERE status IN (?, ?)", *OPEN)

    async def due(self, now: float) -> list[int]:
        """The tables that are due by their server's clock, if the bot's clock reads so. A stopped server has none."""
        return await self._database.column(
            "SELECT id FROM tables LEFT JOIN downtime ON downtime.guild_id = tables.guild_id"
            " WHERE wake_at <= ?1 AND since IS NULL AND wake_at <= ?1 - coalesce(lost, 0)",
            now,
        )

    async def _select(self, condition: str, *values: object) -> list[Table]:
        rows = await self._database.rows(
            f"SELECT body, wake_at FROM tables WHERE {condition} ORDER BY id DESC", *values
        )
        tables = TABLES.validate_json(f"[{','.join(body for body, _ in rows)}]")
        for table, (_, wake_at) in zip(tables, rows, strict=True):
            table.wake_at = wake_at  # waking a table leaves its body alone
        return tables
