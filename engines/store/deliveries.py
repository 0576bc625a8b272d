"""What each audience of a table has been shown."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from engines.store.database import Database, Statement
from engines.store.models.table import Status

DUE = "due"  # the audience of a note that asks for an update at the time in its `since`, on the wall clock
_SHOWN = "channel_id, message_id, since, revision, digest"
# A delivery that was under way while someone was forgotten must not write their id back, or a deleted table.
_RECORDING = (
    f"INSERT INTO deliveries (table_id, audience, {_SHOWN})"
    " SELECT id, CAST(?2 AS TEXT), CAST(?3 AS BIGINT), CAST(?4 AS BIGINT), CAST(?5 AS BIGINT), CAST(?6 AS BIGINT),"
    " CAST(?7 AS TEXT) FROM tables WHERE id = ?1"
    " AND (?2 NOT LIKE 'hand %' OR ?2 IN (SELECT 'hand ' || user_id FROM named WHERE table_id = ?1))"
    " ON CONFLICT (table_id, audience) DO UPDATE SET channel_id = excluded.channel_id,"
    " message_id = excluded.message_id, since = excluded.since, revision = excluded.revision, digest = excluded.digest"
)


@dataclass(frozen=True)
class Delivery:
    """The stored form of one of delivery's notes. `bot.delivery.notes` gives these columns their names and types."""

    audience: str  # the note's key
    channel_id: int | None = None
    message_id: int | None = None
    since: int = 0
    revision: int = 0
    digest: str = ""


def hand_of(user_id: int) -> str:
    """The audience of a person's direct messages."""
    return f"hand {user_id}"


def forgetting_hands(user_id: int) -> Statement:
    return "DELETE FROM deliveries WHERE audience = ?", [(hand_of(user_id),)]


class DeliveryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_table(self, table_id: int) -> dict[str, Delivery]:
        rows = await self._database.rows(
            f"SELECT audience, {_SHOWN} FROM deliveries WHERE table_id = ?", table_id
        )
        return {row["audience"]: Delivery(*row) for row in rows}

    async def channel_of(self, table_id: int, audience: str) -> int | None:
        query = "SELECT channel_id FROM deliveries WHERE table_id = ? AND audience = ?"
        return next((row[0] for row in await self._database.rows(query, table_id, audience)), None)

    async def record(self, table_id: int, *deliveries: Delivery, drop: str = "") -> None:
        """Stores the notes, and deletes the one whose key is `drop`."""
        await self._database.commit(
            (_RECORDING, [(table_id, *vars(delivery).values()) for delivery in deliveries]),
            (
                "DELETE FROM deliveries WHERE table_id = ? AND audience = ?",
                [(table_id, drop)] if drop else [],
            ),
        )

    async def settle(self, table_id: int, revision: int) -> None:
        """Notes that nothing more is owed for this revision."""
        await self._database.write("UPDATE tables SET settled = ? WHERE id = ?", revision, table_id)

    async def behind(self) -> list[int]:
        return [row[0] for row in await self._database.rows("SELECT id FROM tables WHERE settled < revision")]

    async def behind_by_server(self, wall: float = 0) -> list[tuple[int, int, int]]:
        """Each table that is behind or has a `DUE` note for that time, its server and its revision.

        The servers take turns.
        """
        rows = await self._database.rows(
            "SELECT id, guild_id, revision FROM tables WHERE settled < revision UNION ALL"
            " SELECT id, guild_id, tables.revision FROM deliveries CROSS JOIN tables"
            f" WHERE audience = '{DUE}' AND since <= ? AND id = table_id AND settled >= tables.revision",
            int(wall),
        )
        turns = defaultdict[int, Iterator[int]](count)  # in SQL, this would read every table by its server
        return sorted(sorted(map(tuple, rows)), key=lambda row: next(turns[row[1]]))

    async def places(self, guild_id: int) -> dict[int, list[int]]:
        """A server's open tables, by the channel or thread that shows their board or their open lobby."""
        rows = await self._database.rows(
            "SELECT channel_id, id FROM tables JOIN deliveries ON table_id = id WHERE guild_id = ?"
            " AND status IN (?2, ?3) AND audience = CASE WHEN status = ?2 THEN 'lobby' ELSE 'board' END",
            guild_id,
            Status.LOBBY,
            Status.RUNNING,
        )
        found: dict[int, list[int]] = {}
        for channel_id, table_id in rows:
            found.setdefault(channel_id, []).append(table_id)
        return found
