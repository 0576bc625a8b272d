"""Keeps the clock beating, tells it which servers are out of reach, and lets it act at the tables that are due."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from bot.delivery.reconciler import Reconciler
from bot.delivery.roster import Roster
from engines.store.models.table import DIRECT
from engines.tables.service import Tables

_TICKED_AT_ONCE = 4


class Timekeeper:
    def __init__(self, client: discord.Client, tables: Tables, roster: Roster) -> None:
        self._client, self._tables, self._roster = client, tables, roster
        self.lost_shards: set[int] = set()  # of this process, cut off from Discord
        self.before_ticks: list[Callable[[], Awaitable[None]]] = []  # to store what reminders depend on
        self._ticking = Reconciler("The clock of table {}", self._tick)
        self._ticks = asyncio.Semaphore(_TICKED_AT_ONCE)

    async def beat(self) -> None:
        """Moves the clock on, and lets it act wherever something has fallen due. It waits for no table."""
        clock = self._tables.clock
        await (clock.beat() if self._roster.leads else clock.follow())
        servers = await clock.watched_servers() | {guild.id for guild in self._client.guilds}
        await clock.note_reach({n: self._in_reach(n) for n in servers if self._roster.serves(n)})
        for prepare in self.before_ticks:
            await prepare()
        if self._roster.leads:
            for table_id in set(await self._tables.directory.due(clock.now())) - self._ticking.running.keys():
                self._ticking.wake(table_id)

    def _in_reach(self, guild_id: int) -> bool:
        """Whether the server's clicks come through. This process also serves those of a process that is away."""
        shard = (guild_id >> 22) % (self._client.shard_count or 1)
        if not self._roster.owns(guild_id) or shard in self.lost_shards:
            return False
        guild = self._client.get_guild(guild_id)
        return guild_id == DIRECT or (guild is not None and not guild.unavailable)

    async def _tick(self, table_id: int) -> None:
        async with self._ticks:
            await self._tables.scheduler.tick(table_id)

    @property
    def busy(self) -> bool:
        return bool(self._ticking.running)

    async def stop(self) -> None:
        await self._ticking.stop()
