"""Posts the result of each game between people where the server's moderators want it."""

import discord

from bot.commands.visibility import may_show_in
from bot.delivery import channels, sending
from bot.features.history import panel
from engines.store.records import Table
from engines.tables.service import Tables


async def _is_public(client: discord.Client, guild_id: int, channel_id: int) -> bool:
    channel = await channels.find(client, guild_id, channel_id)
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and await _is_public(client, guild_id, channel.parent_id)
    return channel is not None and channel.permissions_for(channel.guild.default_role).view_channel


async def channel_for(client: discord.Client, tables: Tables, guild_id: int, played_in: int) -> int | None:
    """The channel for a game's result, if any. What not everyone could watch is not told where everyone can read."""
    channel_id = (await tables.directory.server(guild_id)).results_channel
    if channel_id and await _is_public(client, guild_id, channel_id):
        return channel_id if await _is_public(client, guild_id, played_in) else None
    return channel_id


async def announce(client: discord.Client, tables: Tables, table: Table) -> None:
    """Posts the game's result. For a game that has been voided since, it posts the result as it now stands."""
    channel_id = (await tables.directory.server(table.guild_id)).results_channel
    if channel_id is None:
        return
    outcome = await tables.outcome(table.id)
    if outcome.contest and not outcome.private and await may_show_in(client, table, channel_id):
        post = panel.result(tables.game(table.game), table, outcome)
        key = f"{'voided result' if outcome.voided else 'result'} {channel_id} {table.id}"
        await sending.send(client, channel_id, post, key.encode(), silent=True)
