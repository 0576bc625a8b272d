"""Each server's set-up, and what its moderators have done."""

import asyncio

from pydantic import TypeAdapter

from engines.core.messages import Text
from engines.core.writer import Writer
from engines.store.backend import Row, placeholders, replacing
from engines.store.database import Statement, Store
from engines.store.downtime import waking_leagues
from engines.store.models.settings import AuditEntry, Server
from engines.store.packs import keeping_pack

_SERVER = TypeAdapter(Server)
_ACTION = TypeAdapter[Text](Text)
# `message` is the action as JSON, and `deed` is the same in English. Older rows have only that.
_AUDIT_COLUMNS = "guild_id, at, user_id, table_id, deed, message, name, subject_id, subject_name"


def auditing(entry: AuditEntry) -> Statement:
    action = Writer()(entry.action), _ACTION.dump_json(entry.action).decode()
    subject = entry.subject or (None, None)
    row = (entry.guild_id, entry.at, entry.user_id, entry.table_id, *action, entry.name, *subject)
    return f"INSERT INTO audit ({_AUDIT_COLUMNS}) VALUES ({placeholders(row)})", [row]


def _audit_entry(row: Row) -> AuditEntry:
    guild_id, at, user_id, table_id, deed, message, name, subject_id, subject_name = row
    action = _ACTION.validate_json(message) if message else deed
    subject = None if subject_id is None else (subject_id, subject_name)
    return AuditEntry(guild_id, at, user_id, table_id, action, name, subject)


class ServerStore(Store):
    async def get(self, guild_id: int) -> Server:
        rows = await self._database.rows("SELECT body FROM servers WHERE guild_id = ?", guild_id)
        return _SERVER.validate_json(rows[0][0]) if rows else Server()

    def lock(self, guild_id: int) -> asyncio.Lock:
        """The lock for what several tables of a server share. Take it after a table's lock, never before."""
        return self._database.peers.lock(f"server {guild_id}")

    async def keep_pack(self, text: str) -> None:
        await self._database.commit(keeping_pack(text))

    async def set(self, server: Server, entry: AuditEntry, *also: Statement) -> None:
        row = (entry.guild_id, _SERVER.dump_json(server).decode())
        waking = waking_leagues([entry.guild_id])  # one may be waiting for a game to be switched on
        await self._database.commit(
            (replacing("servers", "guild_id", "body"), [row]), auditing(entry), waking, *also
        )

    async def audit(self, guild_id: int, most: int) -> list[AuditEntry]:
        """The server's audit entries, the latest first."""
        query = f"SELECT {_AUDIT_COLUMNS} FROM audit WHERE guild_id = ? ORDER BY id DESC LIMIT ?"
        return [_audit_entry(row) for row in await self._database.rows(query, guild_id, most)]
