"""Puts the bot together."""

import asyncio

import discord
from discord import app_commands
from discord.ext import tasks

from bot.commands import clicks, general, sync
from bot.commands.game import game_commands
from bot.commands.reply import Desk
from bot.delivery.courier import SWEEP_SECONDS, Courier
from bot.settings import Settings
from engines.store.database import Database
from engines.store.deliveries import DeliveryStore
from engines.store.notes import NoteStore
from engines.tables.service import Tables


class Tablekeeper(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.database = Database(settings.database.expanduser())
        self.tables = Tables(self.database)
        self.courier = Courier(self, self.tables, DeliveryStore(self.database))
        self._desk = Desk(self.tables, self.courier)
        self.tree = app_commands.CommandTree(
            self, allowed_installs=app_commands.AppInstallationType(guild=True)
        )
        for game in self.tables.games.values():
            self.tree.add_command(game_commands(game, self._desk))
        for command in general.commands(self._desk):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.database.open()
        self._sweep.start()
        await sync.if_changed(self.tree, NoteStore(self.database))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await clicks.handle(self._desk, interaction)

    async def close(self) -> None:
        if self._sweep.is_running() and (sweeping := self._sweep.get_task()):
            self._sweep.cancel()
            await asyncio.gather(sweeping, return_exceptions=True)
        await self._let_go()
        await super().close()

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _sweep(self) -> None:
        await self.wait_until_ready()
        await self.courier.sweep()

    @_sweep.after_loop
    async def _after_sweeping(self) -> None:
        # A host that embeds the bot may cancel its tasks without closing it.
        await self._let_go()

    async def _let_go(self) -> None:
        await self.courier.stop()
        await self.database.close()


def create_bot(settings: Settings | None = None) -> Tablekeeper:
    """The configured bot, not yet connected. Without settings, they are read from the environment."""
    return Tablekeeper(settings or Settings())
