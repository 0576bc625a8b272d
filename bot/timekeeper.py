"""Keeps the clock beating, tells it which servers are out of reach, and lets it act at the tables that are due."""

import asyncio
import logging

import discord

from bot.delivery.backoff import EXPECTED
from bot.delivery.roster import Roster
from engines.core import incidents
from engines.store.models import DIRECT
from engines.tables.service import Tables

log = logging.getLogger(__name__)

_TICKED_AT_ONCE = 4


class Timekeeper:
    def __init__(self, client: discord.Client, tables: Tables, roster: Roster) -> None:
        self._client, self._tables, self._roster = client, tables, roster
        self.lost_shards: set[int] = set()  # of this process, cut off from Discord
        self._ticking: dict[int, asyncio.Task[None]] = {}
        self._ticks = asyncio.Semaphore(_TICKED_AT_ONCE)

    async def beat(self) -> None:
        clock = self._tables.clock
        await (clock.beat() if self._roster.leads else clock.follow())
        servers = await clock.watched_servers() | {guild.id for guild in self._client.guilds}
        await clock.note_reach({n: self._in_reach(n) for n in servers if self._roster.serves(n)})

    def _in_reach(self, guild_id: int) -> bool:
        """Whether the server's clicks come through. This process also serves those of a process that is away."""
        shard = (guild_id >> 22) % (self._client.shard_count or 1)
        if not self._roster.owns(guild_id) or shard in self.lost_shards:
            return False
        guild = self._client.get_guild(guild_id)
        return guild_id == DIRECT or (guild is not None and not guild.unavailable)

    async def tick_due_tables(self) -> None:
        """Lets the clock act wherever something has fallen due. It waits for no table."""
        for table_id in (
            set(await self._tables.directory.due(self._tables.clock.now())) - self._ticking.keys()
        ):
            self._ticking[table_id] = asyncio.create_task(self._tick(table_id))

    async def _tick(self, table_id: int) -> None:
        try:
            async with self._ticks:
                await self._tables.tick(table_id)
        except EXPECTED as error:
            log.warning("The clock of table %s is behind, and will be tried again: %s", table_id, error)
        except Exception as error:
            incidents.report(log, f"The clock of table {table_id} failed", error)
        finally:
            del self._ticking[table_id]

    @property
    def busy(self) -> bool:
        return bool(self._ticking)

    async def stop(self) -> None:
        ticks = list(self._ticking.values())
        for task in ticks:
            task.cancel()
        await asyncio.gather(*ticks, return_exceptions=True)
