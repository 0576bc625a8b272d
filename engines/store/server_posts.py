"""Where the bot's own posts in a server are, and what tells that one may be behind."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from pydantic import TypeAdapter

from engines.store.backend import placeholders, replacing
from engines.store.database import Store
from engines.store.downtime import DowntimeStore
from engines.store.models.table import Status
from engines.store.notes import NoteStore

_WELCOMING_SINCE = "welcoming since"  # a note, with a time on the wall clock
_INVITED_BEFORE_FIRST_START = 7 * 86400  # seconds


class PostKind(StrEnum):
    WELCOME = "welcome"
    HOME = "home"


@dataclass(frozen=True, slots=True)
class ServerPost:
    channel_id: int
    message_id: int | None = None  # without one, it has been sent and may or may not have arrived
    digest: str = ""  # of what it shows, if that is known


_POST = TypeAdapter(ServerPost)


class ServerPostStore(Store):
    async def get(self, kind: PostKind, guild_id: int) -> ServerPost | None:
        query = "SELECT body FROM server_posts WHERE guild_id = ? AND kind = ?"
        return next(map(_POST.validate_json, await self._database.column(query, guild_id, kind)), None)

    async def record(self, kind: PostKind, guild_id: int, post: ServerPost) -> None:
        body = _POST.dump_json(post).decode()
        await self._database.write(replacing("server_posts", "guild_id, kind", "body"), guild_id, kind, body)

    async def drop(self, kind: PostKind, guild_id: int) -> None:
        await self._database.write("DELETE FROM server_posts WHERE guild_id = ? AND kind = ?", guild_id, kind)

    async def doubt(self, kind: PostKind, guild_id: int) -> None:
        """Forgets what the post shows, so that its next update edits it."""
        if (post := await self.get(kind, guild_id)) and post.digest:
            await self.record(kind, guild_id, replace(post, digest=""))

    async def welcoming_since(self, now: float) -> float:
        """From when on a server that adds the bot is owed a welcome. Call it at each start, before any note is stored.

        After an upgrade, that is when the earlier release last ran. With a new database it is a little earlier than
        now, since a host invites the bot and then starts it.
        """
        async with self._database.peers.lock(_WELCOMING_SINCE):
            notes = NoteStore(self._database)
            if stored := await notes.get(_WELCOMING_SINCE):
                return float(stored)
            if beat := await DowntimeStore(self._database).last_beat():
                since = beat.wall
            elif await self._database.rows("SELECT 1 FROM notes LIMIT 1"):
                since = now  # the earlier release kept no clock
            else:
                since = now - _INVITED_BEFORE_FIRST_START
            await notes.set(_WELCOMING_SINCE, str(since))
            return since

    async def note_restore(self, now: float) -> None:
        """Any server that has the bot may have been welcomed since the backup, and any home post edited."""
        await NoteStore(self._database).set(_WELCOMING_SINCE, str(now))
        query = "SELECT guild_id FROM server_posts WHERE kind = ?"
        for guild_id in await self._database.column(query, PostKind.HOME):
            await self.doubt(PostKind.HOME, guild_id)

    async def last_audit_id(self) -> int:
        [last] = await self._database.column("SELECT max(id) FROM audit")
        return int(last or 0)

    async def moderated_after(self, audit_id: int) -> dict[int, int]:
        """The servers whose moderators have acted since that audit entry, each with the id of its last."""
        query = "SELECT guild_id, id FROM audit WHERE id > ? ORDER BY id"
        return dict(await self._database.rows(query, audit_id))

    async def activity(self, guild_ids: Collection[int]) -> dict[int, tuple[object, ...]]:
        """For each of these servers, a few sums that change with its lobbies, players, leagues and results.

        A move changes none of them, and no table's body is read.
        """
        own = "guild_id = servers.guild_id"
        rows = await self._database.rows(
            "SELECT guild_id,"
            f" (SELECT sum(id + revision) FROM tables WHERE {own} AND status = ?),"
            f" (SELECT sum(id) FROM tables JOIN named ON table_id = id WHERE {own} AND status = ?),"
            f" (SELECT sum(revision) FROM leagues WHERE {own}),"
            f" (SELECT writes FROM scorebooks WHERE {own})"
            f" FROM servers WHERE guild_id IN ({placeholders(guild_ids)})",
            Status.LOBBY,
            Status.RUNNING,
            *guild_ids,
        )
        return {guild_id: tuple(sums) for guild_id, *sums in rows}
