"""Finds a server's channel, also where the gateway has not described that server to this process."""

import discord

from bot.delivery.patience import ask


async def find(
    client: discord.Client, guild_id: int, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """The channel or thread, or None if it is gone, or hidden from the bot."""
    if (guild := client.get_guild(guild_id)) and not guild.unavailable:
        return guild.get_channel_or_thread(channel_id)
    if not guild_id:
        return None
    try:
        guild = await ask(client.fetch_guild(guild_id, with_counts=False))
        return await ask(guild.fetch_channel(channel_id))
    except (discord.Forbidden, discord.NotFound):
        return None


async def own_permissions(client: discord.Client, channel: discord.abc.GuildChannel) -> discord.Permissions:
    assert client.user is not None
    return channel.permissions_for(channel.guild.me or await ask(channel.guild.fetch_member(client.user.id)))
