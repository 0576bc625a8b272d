"""Tells each spectator how their game has ended, once, by direct message."""

import logging

import discord

from bot.delivery import retries, sending
from bot.delivery.courier import Courier
from bot.features.watch import panel
from bot.interactions import visibility
from engines.club.service import Club
from engines.club.spectators import Spectator, plays_at

log = logging.getLogger(__name__)


class Endings:
    def __init__(self, client: discord.Client, courier: Courier, club: Club) -> None:
        self._client, self._courier = client, courier
        self._tables, self._spectators = club.tables, club.spectators
        self._backoffs: dict[Spectator, retries.Backoff] = {}

    async def tell_all(self) -> None:
        """Closed direct messages are given up. After any other failure, that spectator is tried again later."""
        untold, clock = await self._spectators.untold(), self._tables.clock
        self._backoffs = {each: self._backoffs[each] for each in untold if each in self._backoffs}
        for spectator in untold:
            if (wait := self._backoffs.get(spectator)) and clock.wall() < wait.due:
                continue
            try:
                await self._tell(spectator)
            except Exception as error:
                if not isinstance(error, discord.Forbidden | discord.NotFound):
                    retries.report(log, f"A spectator of table {spectator.table_id}", error)
                    self._backoffs[spectator] = retries.after(error, wait, clock.wall())
                    continue
            await self._spectators.dismiss(spectator)

    async def _tell(self, spectator: Spectator) -> None:
        """Sends the result, unless the person wants no direct messages or may no longer see the table."""
        tables, courier, user_id = self._tables, self._courier, spectator.user_id
        table, person = await tables.directory.get(spectator.table_id), await tables.directory.person(user_id)
        if not person.direct_messages or plays_at(table, user_id) or table.game not in tables.games:
            return
        place = await courier.place_of(table)
        if not await visibility.may_tell(self._client, table, place, user_id):
            return
        post = panel.ending(courier.writers.private(person, table), tables.games[table.game], table, place)
        channel_id = await courier.messenger.direct_channel(user_id)
        key = f"end of table {table.id} for {channel_id}".encode()
        silent = not person.pings or sending.is_resting(person, tables.clock.wall())
        await courier.messenger.post(channel_id, post, key, silent=silent)
