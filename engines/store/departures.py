"""The servers that have removed the bot, and deleting all that is stored about one."""

import json
from collections.abc import Collection
from typing import Any

from engines.store.backend import Connection
from engines.store.database import Store
from engines.store.exclusions import ExclusionKind
from engines.store.inboxes import touching
from engines.store.models.table import DIRECT
from engines.store.tables import PARTS_OF_A_TABLE

_BY_SERVER = (
    "tables",
    "servers",
    "audit",
    "ratings",
    "tickets",
    "alerts",
    "leagues",
    "dailies",
    "scorebooks",
    "aliases",
    "reports",
    "server_posts",
)
_ITS_TABLES = "table_id IN (SELECT id FROM tables WHERE guild_id = ?)"


class DepartureStore(Store):
    async def known_servers(self) -> set[int]:
        """The servers about which anything is stored."""
        everywhere = " UNION ".join(f"SELECT guild_id FROM {part}" for part in _BY_SERVER)
        return {guild_id for (guild_id,) in await self._database.rows(everywhere)} - {DIRECT}

    async def all(self) -> dict[int, float]:
        return dict(await self._database.rows("SELECT * FROM departures"))

    async def add(self, guild_ids: Collection[int], at: float) -> None:
        """Notes the departure from these servers. An earlier departure stands."""
        adding = "INSERT INTO departures VALUES (?, ?) ON CONFLICT DO NOTHING"
        await self._database.commit((adding, [(guild_id, at) for guild_id in guild_ids]))

    async def withdraw(self, guild_ids: Collection[int]) -> None:
        await self._database.commit(("DELETE FROM departures WHERE guild_id = ?", [(n,) for n in guild_ids]))

    async def purge(self, guild_id: int) -> None:
        """Deletes everything about the server, unless its departure has been withdrawn meanwhile."""
        async with self._database.transaction() as connection:
            ask = connection.execute_fetchall
            if not await ask("DELETE FROM departures WHERE guild_id = ? RETURNING at", [guild_id]):
                return
            packs = await _packs(connection, "guild_id = ?", guild_id)
            people = await ask(
                f"SELECT user_id FROM inboxes WHERE user_id IN (SELECT user_id FROM named WHERE {_ITS_TABLES})",
                [guild_id],
            )
            await connection.executemany(*touching(user_id for (user_id,) in people))
            for part in PARTS_OF_A_TABLE:
                await ask(f"DELETE FROM {part} WHERE {_ITS_TABLES}", [guild_id])
            for part in _BY_SERVER:
                await ask(f"DELETE FROM {part} WHERE guild_id = ?", [guild_id])
            await ask("DELETE FROM downtime WHERE guild_id = ?", [guild_id])
            await ask(
                "DELETE FROM exclusions WHERE kind = ? AND owner_id = ?", [ExclusionKind.SERVER, guild_id]
            )
            unused = packs - await _packs(connection, "guild_id <> ?", guild_id)
            await connection.executemany("DELETE FROM packs WHERE hash = ?", [(each,) for each in unused])
        await self._database.backend.scrub()


async def _packs(connection: Connection, whose: str, guild_id: int) -> set[str]:
    """The hashes of the packs that these servers have set up, or have played with."""

    async def column(name: str, part: str) -> list[str]:
        rows = await connection.execute_fetchall(
            f"SELECT DISTINCT {name} FROM {part} WHERE {whose}", [guild_id]
        )
        return [value for (value,) in rows]

    async def bodies(part: str) -> list[dict[str, Any]]:
        return [json.loads(body) for body in await column("body", part)]

    servers, leagues = await bodies("servers"), await bodies("leagues")
    named = [pack for server in servers for packs in server.get("named_packs", {}).values() for pack in packs]
    return {
        *await column("pack_hash", "tables"),
        *(challenge["pack_hash"] for challenge in await bodies("dailies")),
        *(each for body in (*servers, *leagues) for each in body.get("packs", {}).values()),
        *(pack[which] for pack in named for which in ("hash", "earlier")),
    }
