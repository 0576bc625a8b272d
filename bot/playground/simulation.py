"""Runs the bot on the simulated server, in real time."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import simcord
from discord.webhook.async_ import async_context

from bot.client import Tablekeeper, create_bot
from bot.features.help import chooser
from bot.features.help.controls import ChooseGame
from bot.playground.saving import Folder
from bot.playground.server import SimulatedServer
from bot.settings import Settings
from engines.store.server_posts import PostKind
from engines.workers.fair_queue import Owner

HOUR = 3600
_FEWEST_STEPS = 10  # of a skip
_LOOK_AGAIN, _LONGEST_WAIT = 0.02, 20.0  # seconds


async def until(done: Callable[[], bool]) -> bool:
    """Gives the bot time to do something. Returns False if that takes too long."""
    for _ in range(round(_LONGEST_WAIT / _LOOK_AGAIN)):
        await asyncio.sleep(_LOOK_AGAIN)
        if done():
            return True
    return False


class LiveEnv(simcord.Env):
    """A simcord environment that leaves the bot to itself.

    For tests, simcord tracks the bot's tasks, freezes their timers, and lets nobody act until they have finished.
    Here timers run, and people act while the computer thinks, as on Discord.
    """

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        token = async_context.set(self._webhook_adapter)  # sends the answers to interactions to simcord
        try:
            yield
        finally:
            async_context.reset(token)

    async def _settle_internal(self, **options: Any) -> None:
        """Waits for nothing."""


class Simulation:
    bot: Tablekeeper
    env: LiveEnv
    server: SimulatedServer

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.lock = asyncio.Lock()  # held while time is skipped or everything starts afresh
        self.pop_ups: dict[int, simcord.InteractionResult] = {}  # those that are open, by interaction

    async def start(self) -> None:
        self.server = server = SimulatedServer(self._folder)
        settings = Settings.model_construct(database=self._folder.database, backups=0)
        self.bot = create_bot(settings, wall=server.clock.time)
        self.env = LiveEnv(self.bot, shard_count=1)
        self.env.backend = server
        is_new = not server.messages[server.home.id]
        await self.env.start()
        await self.bot.wait_until_ready()
        await until(lambda: bool(self.bot.courier.writers.emoji))
        if is_new:
            await self._post_first_screen()

    async def _post_first_screen(self) -> None:
        """The chooser of games, under the welcome that any new server gets."""
        say, guild_id = self.bot.courier.writers.public(), self.server.guild.id
        await self.bot.courier.server_posts.update_now(PostKind.WELCOME, guild_id)
        post = await chooser.shelf(self.bot.tables, say, Owner(guild_id), guild_id, ChooseGame())
        await self.bot.get_partial_messageable(self.server.home.id).send(**post.to_send())

    async def stop(self) -> None:
        await self.bot.close()
        await self.env.shutdown()

    async def start_afresh(self) -> None:
        before = self.server
        await self.stop()
        self._folder.clear()
        self.pop_ups.clear()
        await self.start()
        before.changed()

    async def skip(self, seconds: int) -> None:
        """Lets the time pass in steps, so that each reminder and time-out comes in its turn."""
        await self.bot.dispatcher.drain()
        step = min(HOUR, seconds // _FEWEST_STEPS)
        for _ in range(seconds // step):
            self.server.skip(step)
            self.bot.tables.clock.skip(step)
            await self.bot.catch_up()
            await until(lambda: not (self.bot.timekeeper.busy or self.bot.courier.backlog))
