"""Keeps up the posts that belong to a whole server, its welcome and its home post, through their features' updaters.

Each is the work of the process that Discord tells of the server, since only that knows its channels.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

import discord

from bot.delivery import codes, retries
from bot.delivery.patience import ask
from bot.delivery.reconciler import Reconciler
from bot.messages.controls import Control
from engines.core.errors import Refusal
from engines.core.messages import Message, Text
from engines.store.server_posts import PostKind, ServerPostStore

log = logging.getLogger(__name__)

_UPDATED_AT_ONCE = 8
_WAITED_FOR = 7  # seconds
_LOOK_BACK = 100  # messages, which one request gives


class _Failure(NamedTuple):
    backoff: retries.Backoff
    why: Text


class ServerPosts:
    def __init__(self, client: discord.Client, store: ServerPostStore, wall: Callable[[], float]) -> None:
        self._client, self.store, self._wall = client, store, wall
        # An updater raises a `Refusal` if it can tell without asking Discord that it cannot post.
        self.updaters: dict[PostKind, Callable[[discord.Guild], Awaitable[None]]] = {}
        self._reconciler = Reconciler("Post {}", self._update)
        self._slots = asyncio.Semaphore(_UPDATED_AT_ONCE)
        self._failures: dict[tuple[PostKind, int], _Failure] = {}

    def wake(self, kind: PostKind, guild_id: int) -> None:
        """Updates the post in the background. One that has failed waits for its retry."""
        key = (kind, guild_id)
        if key not in self._failures or key in self._reconciler.running:
            self._reconciler.wake(key)

    def wake_all(self) -> None:
        for guild in self._client.guilds:
            for kind in self.updaters:
                self.wake(kind, guild.id)

    def try_again(self, guild_id: int) -> None:
        """Updates the server's posts, also those that have failed, since something there has changed."""
        for kind in self.updaters:
            self._reconciler.wake((kind, guild_id))

    async def update_now(self, kind: PostKind, guild_id: int) -> Text:
        """Updates the post, even if it seems current, for someone who is waiting. Returns its `obstacle`."""
        await self.store.doubt(kind, guild_id)
        self._failures.pop((kind, guild_id), None)
        self.wake(kind, guild_id)
        if updating := self._reconciler.running.get((kind, guild_id)):
            await asyncio.wait([updating], timeout=_WAITED_FOR)
        return self.obstacle(kind, guild_id)

    def obstacle(self, kind: PostKind, guild_id: int) -> Text:
        """Why the post is missing or behind, if its last update failed."""
        return failure.why if (failure := self._failures.get((kind, guild_id))) else ""

    def retry_due(self) -> None:
        for key, failure in self._failures.items():
            if failure.backoff.due <= self._wall() and key not in self._reconciler.running:
                self._reconciler.wake(key)

    async def stop(self) -> None:
        await self._reconciler.stop()

    async def find(self, channel_id: int, controls: Collection[Control]) -> int | None:
        """The id of the bot's post with all these buttons, if it is among the channel's latest and may be read.

        This finds a post whose id was lost in a crash or a restore.
        """
        assert self._client.user is not None
        try:
            latest = await ask(self._client.http.logs_from(channel_id, _LOOK_BACK))
        except (discord.Forbidden, discord.NotFound):
            return None
        for message in latest:
            own, shown = int(message["author"]["id"]) == self._client.user.id, str(message.get("components"))
            if own and all(repr(str(control)) in shown for control in controls):
                return int(message["id"])
        return None

    async def _update(self, key: tuple[PostKind, int]) -> None:
        kind, guild_id = key
        try:
            async with self._slots:
                if (guild := self._client.get_guild(guild_id)) and not guild.unavailable:
                    await self.updaters[kind](guild)
        except Exception as error:
            if not isinstance(error, Refusal):
                retries.report(log, f"The {kind} post of server {guild_id}", error)
            earlier = self._failures.get(key)
            backoff = retries.after(error, earlier.backoff if earlier else None, self._wall())
            self._failures[key] = _Failure(backoff, _why(error))
        else:
            self._failures.pop(key, None)


def may_post_in(channel: discord.abc.GuildChannel) -> bool:
    allowed = channel.permissions_for(channel.guild.me)
    return allowed.view_channel and allowed.send_messages


def _why(error: Exception) -> Text:
    if isinstance(error, Refusal):
        return error.text
    if isinstance(error, discord.HTTPException) and error.code == codes.TOO_MANY_EDITS:
        return Message("Discord limits my edits for now, so the post will catch up later.")
    if isinstance(error, discord.Forbidden):
        return Message("Discord refuses my post there. Check that I have View Channel and Send Messages.")
    return Message("The post could not be updated just now. I will try again.")
