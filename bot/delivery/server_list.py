"""Keeps discord.py's list of servers true, so that `client.get_guild` says whether the bot is in one."""

from typing import Any

import discord


def keep_true(client: discord.Client) -> None:
    """Mends two cases that discord.py gets wrong. It has no public hook for either.

    A new session's READY lists all the shard's servers, even unavailable ones, but the sharded client keeps those
    that are no longer listed. They are now removed, with the usual `on_guild_remove`. And a server that is unavailable
    when the bot joins it is ignored. It is now kept, as unavailable.
    """
    state = client._connection
    parse_ready, parse_guild_create = state.parsers["READY"], state.parsers["GUILD_CREATE"]

    def ready(data: Any) -> None:
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                state.parsers["GUILD_DELETE"]({"id": guild.id})
        parse_ready(data)

    def guild_create(data: Any) -> None:
        if data.get("unavailable") and client.get_guild(int(data["id"])) is None:
            state._add_guild_from_data(data)
        parse_guild_create(data)

    state.parsers.update(READY=ready, GUILD_CREATE=guild_create)
