"""Keeps each server's home post current. It may be pinned, so it is posted anew only if it has been deleted."""

import hashlib
from dataclasses import replace

import discord

from bot.delivery import codes, readers
from bot.delivery.courier import Courier
from bot.delivery.server_posts import may_post_in
from bot.features.home import overview, panel
from bot.messages.markdown import Markup
from bot.messages.post import Post
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.server_posts import PostKind, ServerPost

# A post is worked out this often in any case, for what `activity` misses: a new day, or a new name.
_REFRESH_SECONDS = 300


def _digest(post: Post) -> str:
    shown = [part.to_component_dict() for part in post.layout().children]
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


class HomePosts:
    def __init__(self, client: discord.Client, club: Club, courier: Courier) -> None:
        self._client, self._club, self._courier = client, club, courier
        self._posts, self._store = courier.server_posts, courier.server_posts.store
        self._finder = readers.Finder()
        self._seen: dict[int, object] = {}  # for each server with a home post, how the last sweep found it
        self._audit_id = 0

    async def start(self) -> None:
        self._audit_id = await self._store.last_audit_id()

    async def sweep(self) -> None:
        """Wakes the posts that may be behind. It takes two queries, and all changes since the last share one edit."""
        moderated = await self._store.moderated_after(self._audit_id)
        self._audit_id = max(moderated.values(), default=self._audit_id)
        for guild_id in moderated:
            self._posts.try_again(guild_id)
        if not self._seen:
            return
        for guild_id, activity in (await self._store.activity(list(self._seen))).items():
            # Its id gives each server its own moment, so that they do not all fall due in one sweep.
            period = (self._club.tables.clock.wall() + (guild_id >> 22)) // _REFRESH_SECONDS
            if guild_id in self._seen and self._seen[guild_id] != (activity, period):
                self._seen[guild_id] = (activity, period)
                self._posts.wake(PostKind.HOME, guild_id)

    async def update(self, guild: discord.Guild) -> None:
        channel_id = (await self._club.tables.directory.server(guild.id)).home_channel
        old = await self._store.get(PostKind.HOME, guild.id)
        if old and old.channel_id != channel_id:
            await self._remove(guild.id, old)
            old = None
        if channel_id is None:
            self._seen.pop(guild.id, None)
            return
        self._seen.setdefault(guild.id, None)
        if (channel := guild.get_channel(channel_id)) is None:
            raise Refusal(Message("The home post’s channel has been deleted. Pick another."))
        seen = await overview.gather(self._club, overview.Audience(self._client, self._finder, channel))
        post = panel.home(self._courier.writers.public(), self._club.tables.games, seen)
        if old is None or old.digest != _digest(post):
            await self._store.record(PostKind.HOME, guild.id, await self._show(channel, old, post))

    async def _remove(self, guild_id: int, old: ServerPost) -> None:
        if message_id := old.message_id or await self._posts.find(old.channel_id, panel.KNOWN_BY):
            await self._courier.messenger.delete(old.channel_id, message_id)
        await self._store.drop(PostKind.HOME, guild_id)

    async def _show(
        self, channel: discord.abc.GuildChannel, old: ServerPost | None, post: Post
    ) -> ServerPost:
        """Edits the recorded post, or one whose record was lost, or else posts."""
        guild_id, shown = channel.guild.id, ServerPost(channel.id, None, _digest(post))
        if old and old.message_id:
            await self._store.doubt(PostKind.HOME, guild_id)  # an edit that fails may still have been made
            if await self._edit(channel.id, old.message_id, post):
                return replace(shown, message_id=old.message_id)
        if not may_post_in(channel):
            raise Refusal(
                Message(
                    "I cannot post in {channel}. I need View Channel and Send Messages there.",
                    channel=Markup(channel.mention),
                )
            )
        found = await self._posts.find(channel.id, panel.KNOWN_BY)
        if found and await self._edit(channel.id, found, post):
            return replace(shown, message_id=found)
        await self._store.record(PostKind.HOME, guild_id, ServerPost(channel.id))
        key = f"home {channel.id}".encode()
        message_id = await self._courier.messenger.post(channel.id, post, key, silent=True)
        # Discord answers a retry with the first attempt's message, which may show something older.
        retried = old is not None and old.message_id is None
        return ServerPost(channel.id, message_id, "" if retried else shown.digest)

    async def _edit(self, channel_id: int, message_id: int, post: Post) -> bool:
        """Returns False if the message has been deleted. Other refusals, as of too many edits, are waited out."""
        try:
            await self._courier.messenger.edit_or_raise(channel_id, message_id, post)
        except discord.HTTPException as error:
            if error.code != codes.UNKNOWN_MESSAGE:
                raise
            return False
        return True
