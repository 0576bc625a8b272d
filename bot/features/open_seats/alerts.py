"""Pings those who have asked to be told of new lobbies."""

import discord

from bot.delivery import channels, readers, sending
from bot.features.open_seats import panel
from bot.messages.writer import Writers
from engines.club.service import Club
from engines.store.models.table import Table


async def announce(client: discord.Client, writers: Writers, club: Club, table: Table) -> None:
    """Alerts those who want to hear of a new lobby, in its channel, so that only those who can see it do.

    A private thread gets no alert, since a ping would let them into it.
    """
    if not (wanting := await club.lobbies.to_alert(table)):
        return
    channel = await channels.find(client, table.guild_id, table.channel_id)
    if channel and readers.of(channel).private_thread_id is None:
        say = writers.public()
        notice = panel.alert(say, club.tables.loader.game(table.game), table)
        await sending.tell(say, client, club.tables, table.channel_id, notice, wanting, f"alert {table.id}")
        await club.lobbies.alerted(table, wanting)
