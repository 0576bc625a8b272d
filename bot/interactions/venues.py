"""Where a table is opened, and where it goes when a player takes it somewhere: Play on, Rematch and Bring here.

Each place is one in which the bot can post, and none shows the game to anyone who may not see it now.
"""

from dataclasses import replace
from typing import NamedTuple

import discord

from bot.delivery import places, readers
from bot.delivery.readers import Readers
from bot.interactions import permissions
from bot.interactions.reply import Reply
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.table import DIRECT, Table
from engines.tables import options
from engines.tables.opening import Requester


class Venue(NamedTuple):
    requester: Requester  # with the new table's channel
    private: bool


def requester(reply: Reply, *, alone: bool = False) -> Requester:
    """The person, if this is a place where a game can be played. Direct messages are, for a game `alone`."""
    interaction = reply.interaction
    if alone and interaction.guild_id is None and interaction.channel_id is not None:
        return Requester(DIRECT, interaction.channel_id, reply.user_id, reply.name)
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal(
            Message(
                "Tables are played in a server's channel, where others can join. Here you can Learn a game."
            )
        )
    permissions.require(
        interaction.app_permissions, in_thread=isinstance(interaction.channel, discord.Thread)
    )
    parent_id = getattr(interaction.channel, "parent_id", None)
    private = isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()
    return Requester(
        interaction.guild_id, interaction.channel_id, reply.user_id, reply.name, parent_id, private
    )


async def for_playing_on(reply: Reply, who: Requester, old: Table) -> Venue:
    """Where the person is. If anyone there may not see the old game, the new one is private.

    From the thread that the bot opened for a table, it is the channel around that, so that it gets its own thread.
    """
    interaction = reply.interaction
    client, channel = interaction.client, interaction.channel
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return Venue(who, private=False)
    if (around := _around_own_thread(channel)) is None:
        await permissions.require_access(interaction)
    else:
        channel, who = around, replace(who, channel_id=around.id, parent_id=None)
    watchers = await reply.viewer.readers_of(old) if old.guild_id == who.guild_id else None
    private = not (watchers and await readers.are_among(client, who.guild_id, readers.of(channel), watchers))
    permissions.require_in(channel, private=private)
    return Venue(who, private)


def _around_own_thread(channel: discord.abc.GuildChannel | discord.Thread) -> discord.TextChannel | None:
    if isinstance(channel, discord.Thread) and channel.owner_id == channel.guild.me.id:
        return channel.parent if isinstance(channel.parent, discord.TextChannel) else None
    return None


async def for_rematch(reply: Reply, old: Table) -> Requester:
    """The old table's channel, wherever the button was pressed."""
    client = reply.interaction.client
    if old.guild_id != reply.interaction.guild_id:
        raise Refusal(Message("Ask for a rematch in the server where the game was played."))
    channel = await places.look_up(client, old.channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise Refusal(
            Message("A rematch opens where that game did, and I can no longer post there. Press New table.")
        )
    permissions.require_in(channel, private=options.is_private(old))
    return Requester(old.guild_id, channel.id, reply.user_id, reply.name, getattr(channel, "parent_id", None))


async def check_bringing_here(reply: Reply, table: Table) -> None:
    """Refuses to move the table to where the person is, if it would gain readers there, or lose a player."""
    interaction = reply.interaction
    client, channel = interaction.client, interaction.channel
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    if table.guild_id != interaction.guild_id:
        raise Refusal(Message("A table stays in the server where it was opened."))
    if options.is_private(table):
        raise Refusal(
            Message("This table is private, so it stays in its thread. Only a moderator can move it.")
        )
    # Once its place has been deleted, a table has no readers to keep to, and this is its players' only way on.
    watchers, here = await reply.viewer.readers_of(table), readers.of(channel)
    if watchers and not await readers.are_among(client, table.guild_id, here, watchers):
        raise Refusal(
            Message(
                "That would show the game to people who cannot see it now. Only a moderator can move it here."
            )
        )
    if not (watchers and await readers.are_among(client, table.guild_id, watchers, Readers(here.channel_id))):
        await _require_players_can_see(channel, table)
    await permissions.require_access(interaction)


async def _require_players_can_see(channel: discord.abc.GuildChannel | discord.Thread, table: Table) -> None:
    for seat in (table.seats[number] for number in table.people):
        try:
            member = await channel.guild.fetch_member(seat.user_id or 0)
        except discord.NotFound:
            continue
        if not channel.permissions_for(member).view_channel:
            raise Refusal(
                Message("{person} cannot see this channel, and so could not play on.", person=seat.name)
            )
