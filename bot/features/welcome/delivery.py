"""Posts a server's welcome, once.

The record of it goes with the rest of the server's data. So a server that removes the bot and adds it again, which is
the usual way to change its permissions, is welcomed anew only after that has been deleted.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf

import discord

from bot.delivery.courier import Courier
from bot.delivery.server_posts import may_post_in
from bot.features.welcome import panel
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.server_posts import PostKind, ServerPost

_CHANNELS_TRIED = 3


def _best_channels(guild: discord.Guild) -> list[discord.TextChannel]:
    """Where the bot may post: the system channel, then where everyone talks, then what everyone reads."""

    def drawbacks(channel: discord.TextChannel) -> tuple[bool, ...]:
        everyone = channel.permissions_for(guild.default_role)
        return (
            channel != guild.system_channel,
            not everyone.view_channel,
            not everyone.send_messages,
            channel.nsfw or channel.is_news() or channel == guild.rules_channel,
        )

    return sorted(filter(may_post_in, guild.text_channels), key=drawbacks)


class Welcomes:
    def __init__(self, courier: Courier, wall: Callable[[], float]) -> None:
        self._courier, self._store, self._wall = courier, courier.server_posts.store, wall
        self._since = inf

    async def start(self) -> None:
        self._since = await self._store.welcoming_since(self._wall())

    async def greet(self, guild: discord.Guild) -> None:
        """Posts the welcome if the server is owed one."""
        joined = guild.me and guild.me.joined_at
        if not joined or joined.timestamp() < self._since:
            return
        sent = await self._store.get(PostKind.WELCOME, guild.id)
        if sent and sent.message_id:
            return
        if not (channels := _best_channels(guild)[:_CHANNELS_TRIED]):
            raise Refusal(Message("There is no channel in which I may post."))
        # An attempt that seemed to fail may have arrived, and a new database knows nothing of an earlier one.
        likeliest = sent.channel_id if sent else channels[0].id
        if found := await self._courier.server_posts.find(likeliest, panel.KNOWN_BY):
            await self._store.record(PostKind.WELCOME, guild.id, ServerPost(likeliest, found))
        else:
            await self._post_in_one_of(channels)

    async def _post_in_one_of(self, channels: Sequence[discord.TextChannel]) -> None:
        """A channel can refuse a post whatever its permissions say."""
        for channel in channels[:-1]:
            with suppress(discord.Forbidden, discord.NotFound):
                await self._post(channel)
                return
        await self._post(channels[-1])

    async def _post(self, channel: discord.TextChannel) -> None:
        post, key = panel.welcome(self._courier.writers.public()), f"welcome {channel.id}".encode()
        await self._store.record(PostKind.WELCOME, channel.guild.id, ServerPost(channel.id))
        message_id = await self._courier.messenger.post(channel.id, post, key, silent=True)
        await self._store.record(PostKind.WELCOME, channel.guild.id, ServerPost(channel.id, message_id))
