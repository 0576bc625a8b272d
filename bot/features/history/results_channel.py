"""Posts the result of each game between people where the server's moderators want it."""

import discord

from bot.delivery import readers, sending
from bot.features.history import panel
from bot.interactions.visibility import may_show_in
from bot.messages.writer import Writers
from engines.store.models.table import Table
from engines.tables.service import Tables


async def channel_for(client: discord.Client, tables: Tables, guild_id: int, played_in: int) -> int | None:
    """The server's results channel, if everyone who can read it can read where the game was played."""
    if (channel_id := (await tables.directory.server(guild_id)).results_channel) is None:
        return None
    finder = readers.Finder()
    there, watchers = [await finder.find(client, each) for each in (channel_id, played_in)]
    return (
        channel_id
        if there and watchers and await readers.are_among(client, guild_id, there, watchers)
        else None
    )


async def announce(client: discord.Client, tables: Tables, writers: Writers, table: Table) -> None:
    """Posts the game's result. For a game that has been voided since, it posts the result as it now stands."""
    channel_id = (await tables.directory.server(table.guild_id)).results_channel
    if channel_id is None:
        return
    outcome = await tables.finished.outcome(table.id)
    if outcome.contest and not outcome.private and await may_show_in(client, table, channel_id):
        post = panel.result(writers.public(), tables.loader.game(table.game), table, outcome)
        key = f"{'voided result' if outcome.voided else 'result'} {channel_id} {table.id}"
        await sending.send(client, channel_id, post, key.encode(), silent=True)
