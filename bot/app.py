"""Puts the bot together."""

import asyncio
import logging
from collections.abc import Callable

import discord
from discord.ext import tasks

from bot.commands import clicks, general, gm, sync
from bot.commands.game import game_commands
from bot.commands.reply import Desk, Tree
from bot.delivery import emoji
from bot.delivery.courier import SWEEP_SECONDS, Courier
from bot.delivery.pacing import pacer, tidy_seldom
from bot.settings import Settings
from engines.core import incidents
from engines.store.database import Database
from engines.store.deliveries import DeliveryStore
from engines.store.notes import NoteStore
from engines.tables.service import Tables

log = logging.getLogger(__name__)


class Tablekeeper(discord.AutoShardedClient):
    def __init__(self, settings: Settings, wall: Callable[[], float] | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=pacer(),
        )
        tidy_seldom(self.http)
        self.database = Database(settings.database)
        self.tables = Tables(self.database, wall=wall)
        self.courier = Courier(self, self.tables, DeliveryStore(self.database))
        self.desk = Desk(self.tables, self.courier)
        self.lost_shards: set[int] = set()
        self.tree = Tree(self, self.desk)
        for game in self.tables.games.values():
            self.tree.add_command(game_commands(game, self.desk))
        for command in general.commands(self.desk):
            self.tree.add_command(command)
        self.tree.add_command(gm.commands(self.desk))

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.tables.clock.resume()
        self._sweep.start()
        await sync.if_changed(self.tree, NoteStore(self.database))
        self._add_emoji.start()

    @tasks.loop(count=1)
    async def _add_emoji(self) -> None:
        self.courier.emoji = await emoji.upload(self, self.tables.games)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await clicks.handle(self.desk, interaction)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.lost_shards.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        if self.lost_shards <= {shard_id}:
            await self.tables.clock.resume()
        self.lost_shards.discard(shard_id)

    on_shard_resumed = on_shard_connect

    async def close(self) -> None:
        """Moves that are under way are answered first."""
        await self.desk.drain()
        if self._sweep.is_running() and (sweeping := self._sweep.get_task()):
            self._sweep.cancel()
            await asyncio.gather(sweeping, return_exceptions=True)
        await self._let_go()
        await super().close()

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _sweep(self) -> None:
        await self.wait_until_ready()
        try:
            if not self.lost_shards:
                await self.courier.keep_time()
            await self.courier.sweep()
        except Exception as error:
            incidents.report(log, "A sweep failed, and the next will try again", error)

    @_sweep.after_loop
    async def _after_sweeping(self) -> None:
        # A host that embeds the bot may cancel its tasks without closing it.
        await self._let_go()

    async def _let_go(self) -> None:
        self._add_emoji.cancel()
        await self.courier.stop()
        self.tables.workers.stop()
        await self.database.close()


def create_bot(settings: Settings | None = None, wall: Callable[[], float] | None = None) -> Tablekeeper:
    """The configured bot, not yet connected. Without settings, they are read from the environment.

    `wall` stands in for the system's clock.
    """
    return Tablekeeper(settings or Settings(), wall)
