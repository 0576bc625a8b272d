"""Follows what the gateway says of channels and threads, which a table would otherwise learn at its next post."""

import asyncio

import discord

from bot.delivery import patience, places
from bot.delivery.courier import Courier
from engines.store.deliveries import DeliveryStore

_LOOKED_UP_AT_ONCE, _LOOK_UP_SECONDS = 8, 30


class PlaceWatch:
    def __init__(self, client: discord.Client, store: DeliveryStore, courier: Courier) -> None:
        self._client, self._store, self._courier = client, store, courier
        self._looking = asyncio.Semaphore(_LOOKED_UP_AT_ONCE)

    async def lost(self, guild_id: int, channel_id: int, code: int) -> None:
        """Records that a channel or thread has been deleted or locked. `code` is what a post there would get."""
        for table_id in (await self._store.places(guild_id)).get(channel_id, ()):
            await self._store.record(table_id, places.Lost(channel_id, code).stored())
            await self._store.settle(table_id, 0)
            self._courier.try_again(table_id)

    async def opened(self, guild_id: int, channel_id: int | None = None) -> None:
        """Tries refused tables again, since the bot may have been let into a place, or anywhere in a server."""
        if refused := self._courier.refused_in(guild_id):
            for place, table_ids in (await self._store.places(guild_id)).items():
                for table_id in refused.intersection(table_ids) if channel_id in (None, place) else ():
                    self._courier.try_again(table_id)

    async def connected(self, guild: discord.Guild) -> None:
        """Finds the places that were lost while the bot was away."""
        for channel_id, table_ids in (await self._store.places(guild.id)).items():
            async with self._looking:
                found = await patience.within(_LOOK_UP_SECONDS, places.look_up(self._client, channel_id))
            if isinstance(found, discord.Thread) and found.owner_id != guild.me.id:
                for table_id in table_ids:
                    await places.note_parent(await self._courier.read(table_id), found)
            elif isinstance(found, int):
                await self.lost(guild.id, channel_id, found)
