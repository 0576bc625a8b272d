"""Each server's set-up, and what its moderators have done."""

from dataclasses import astuple

from pydantic import TypeAdapter

from engines.store.backend import replacing
from engines.store.database import Database, Statement
from engines.store.downtime import waking_leagues
from engines.store.models import AuditEntry, Server

_SERVER = TypeAdapter(Server)
_DEED = "guild_id, at, user_id, table_id, deed, name"


def auditing(deed: AuditEntry) -> Statement:
    return f"INSERT INTO audit ({_DEED}) VALUES (?, ?, ?, ?, ?, ?)", [astuple(deed)]


def keeping_pack_as(pack_hash: str, text: str) -> Statement:
    return "INSERT INTO packs VALUES (?, ?) ON CONFLICT DO NOTHING", [(pack_hash, text)]


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int) -> Server:
        rows = await self._database.rows("SELECT body FROM servers WHERE guild_id = ?", guild_id)
        return _SERVER.validate_json(rows[0][0]) if rows else Server()

    async def keep_pack(self, pack_hash: str, text: str) -> None:
        await self._database.commit(keeping_pack_as(pack_hash, text))

    async def set(self, server: Server, deed: AuditEntry, *also: Statement) -> None:
        row = (deed.guild_id, _SERVER.dump_json(server).decode())
        waking = waking_leagues([deed.guild_id])  # one may be waiting for a game to be switched on
        await self._database.commit(
            (replacing("servers", "guild_id", "body"), [row]), auditing(deed), waking, *also
        )

    async def audit(self, guild_id: int, most: int) -> list[AuditEntry]:
        """The server's audit entries, the latest first."""
        query = f"SELECT {_DEED} FROM audit WHERE guild_id = ? ORDER BY id DESC LIMIT ?"
        return [AuditEntry(*row) for row in await self._database.rows(query, guild_id, most)]
