"""What the clock stores: its last beat, and each server's outages."""

from collections.abc import Collection
from typing import NamedTuple

from engines.store.database import Database, Statement
from engines.store.models.table import Status
from engines.store.notes import NoteStore

_WAKING_TABLES = (
    "UPDATE tables SET wake_at = 0"
    " WHERE status IN (?1, ?2) AND (timed = 1 OR (status = ?2 AND wake_at IS NULL))"
)
_OPEN = (Status.LOBBY, Status.RUNNING)
_WAKING_LEAGUES = "UPDATE leagues SET wake_at = 0 WHERE wake_at IS NOT NULL"


class Beat(NamedTuple):
    wall: float
    own: float  # on the bot's clock


class Outages(NamedTuple):
    """The time for which a server was out of reach while the bot ran."""

    lost: float = 0  # in the outages that have ended
    since: float | None = None  # the start of the present one, on the bot's clock


def waking_leagues(guild_ids: Collection[int]) -> Statement:
    return f"{_WAKING_LEAGUES} AND guild_id = ?", [(guild_id,) for guild_id in guild_ids]


class DowntimeStore:
    def __init__(self, database: Database) -> None:
        self._database, self._notes = database, NoteStore(database)

    async def last_beat(self) -> Beat | None:
        return await self._beat("beat")

    async def first_beat(self) -> Beat | None:
        """The beat from which downtime is counted, in a database that is older than that count."""
        return await self._beat("first beat")

    async def _beat(self, note: str) -> Beat | None:
        stored = await self._notes.get(note)
        return Beat(*map(float, stored.split())) if stored else None

    async def store_beat(self, beat: Beat) -> None:
        await self._notes.set("beat", f"{beat.wall} {beat.own}")

    async def outages(self) -> dict[int, Outages]:
        rows = await self._database.rows("SELECT guild_id, lost, since FROM downtime")
        return {guild_id: Outages(lost, since) for guild_id, lost, since in rows}

    async def servers_with_deadlines(self) -> set[int]:
        return set(
            await self._database.column(
                "SELECT guild_id FROM tables WHERE wake_at >= 0"
                " UNION ALL SELECT guild_id FROM leagues WHERE wake_at >= 0"
                " UNION ALL SELECT guild_id FROM dailies WHERE posted = 0 AND day >= 0"
                " UNION SELECT guild_id FROM tickets"
            )
        )

    async def begin_outage(self, guild_ids: Collection[int], at: float) -> None:
        await self._database.commit(
            (
                "INSERT INTO downtime VALUES (?, 0, ?)"
                " ON CONFLICT (guild_id) DO UPDATE SET since = coalesce(downtime.since, excluded.since)",
                [(guild_id, at) for guild_id in sorted(guild_ids)],
            )
        )

    async def end_outage(self, guild_ids: Collection[int], at: float, *, waking: Collection[int]) -> None:
        """Ends these servers' outages. In those that are `waking`, whatever shows a deadline is made due."""
        await self._database.commit(
            (
                "UPDATE downtime SET lost = lost + ? - since, since = NULL WHERE guild_id = ? AND since IS NOT NULL",
                [(at, guild_id) for guild_id in sorted(guild_ids)],
            ),
            (f"{_WAKING_TABLES} AND guild_id = ?3", [(*_OPEN, guild_id) for guild_id in waking]),
            waking_leagues(waking),
        )

    async def wake_all(self) -> None:
        """Makes due whatever shows a deadline or a start, and what an earlier release left with no time to wake."""
        await self._database.write(_WAKING_TABLES, *_OPEN)
        await self._database.write(_WAKING_LEAGUES)
