"""Posts the result of each game between people where the server's moderators want it."""

import discord

from bot.delivery import sending
from bot.features.history import panel
from engines.store.records import Table
from engines.tables.service import Tables


def _is_public(client: discord.Client, channel_id: int) -> bool:
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return False
    everyone = channel.permissions_for(channel.guild.default_role).view_channel
    return everyone and channel.type is not discord.ChannelType.private_thread


async def channel_for(client: discord.Client, tables: Tables, guild_id: int, played_in: int) -> int | None:
    """What not everyone could watch is not told where everyone can read."""
    channel_id = (await tables.directory.server(guild_id)).results_channel
    return (
        None
        if channel_id and _is_public(client, channel_id) and not _is_public(client, played_in)
        else channel_id
    )


async def announce(client: discord.Client, tables: Tables, table: Table) -> None:
    if (channel_id := await channel_for(client, tables, table.guild_id, table.channel_id)) is None:
        return
    outcome = await tables.outcome(table.id)
    if outcome.contest and not outcome.private:
        post = panel.result(tables.game(table.game), table, outcome)
        await sending.send(client, channel_id, post, f"result {channel_id} {table.id}".encode(), silent=True)
