"""The Discord client: it puts the bot together, runs its periodic work, and passes on what the gateway says."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import discord
from discord.ext import tasks

from bot import features
from bot.app import App, in_english
from bot.delivery import emoji, membership, server_list
from bot.delivery.codes import THREAD_LOCKED, UNKNOWN_CHANNEL
from bot.delivery.courier import SWEEP_SECONDS, Courier
from bot.delivery.pacing import Places, pacer, tidy_seldom
from bot.delivery.reconciler import Reconciler
from bot.delivery.roster import ROLL_CALL_SECONDS, Roster
from bot.delivery.watch import PlaceWatch
from bot.interactions import sync
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.reply import Services
from bot.settings import Settings
from bot.timekeeper import Timekeeper
from engines.club import restoring
from engines.club.service import Club
from engines.core import incidents
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.games import GAMES
from engines.store.backups import Rotation
from engines.store.database import Database, StoreTrouble, UnusableDatabase
from engines.store.deliveries import DeliveryStore
from engines.store.notes import NoteStore
from engines.store.peers import ShardsTaken
from engines.store.restores import RestoreStore
from engines.tables.service import Tables
from engines.workers.pool import Workers

log = logging.getLogger(__name__)


class Tablekeeper(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        wall: Callable[[], float] | None = None,
        games: Mapping[str, AnyGame] = GAMES,
    ) -> None:
        self._settings, self._requests = settings, Places(settings.global_limit)
        sharding: dict[str, Any] = {
            "shard_count": settings.shard_count,
            "shard_ids": list(settings.shards) or None,
        }
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            # Each shard sends these whenever it opens a session, so they outlast a reconnect.
            status=discord.Status.online,
            activity=discord.CustomActivity(in_english(Message("/help for board games"))),
            max_messages=None,
            http_trace=pacer(self._requests),
            **sharding,
        )
        tidy_seldom(self.http)
        server_list.keep_true(self)
        self.database = Database(settings.database)
        self.tables = Tables(self.database, games, wall, workers=Workers(settings.workers))
        self.tables.admission.has_left = partial(membership.has_left, self)
        self.roster = Roster(self.database.peers, settings.shard_count, settings.shards)
        self.replaced = ""  # why this process has closed by itself, if it has
        self.courier = Courier(self, self.tables, self.database, self.roster)
        self.club = Club(self.tables, self.database)
        self.timekeeper = Timekeeper(self, self.tables, self.roster)
        self.dispatcher = Dispatcher(Services(self.tables, self.club, self.courier))
        self._places = PlaceWatch(self, DeliveryStore(self.database), self.courier)
        self._taking_over = Reconciler[None]("Taking over deliveries", lambda _: self.courier.sweep())
        self._backups = (folder := settings.backups_at) and Rotation(self.database, folder, settings.backups)
        self._restores = RestoreStore(self.database)
        self.app = App(self, self.dispatcher, self.timekeeper)
        for feature in iter_modules(features.__path__, f"{features.__name__}."):
            import_module(f"{feature.name}.setup").setup(self.app)
        self.app.jobs.add("The daily backup", self._back_up)
        self.tree = self.app.tree

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.tables.loader.check_games()
        await self.roster.join()
        self._requests.resize(self.roster.share_of(self._settings.global_limit))
        await restoring.recover(self.database, self.tables.games, self.tables.clock.wall)
        for start in self.app.on_start:
            await start()
        await self._restores.update_witness()
        await self.tables.clock.load()
        self._keep_time.start()
        self._sweep.start()
        if self.database.peers.shared:
            self._roll_call.start()
        async with self.database.peers.lock("commands"):
            await sync.if_changed(self.tree, NoteStore(self.database))
        self._add_emoji.start()

    @tasks.loop(count=1)
    async def _add_emoji(self) -> None:
        async with self.database.peers.lock("emoji"):
            self.courier.writers.emoji = await emoji.upload(self, self.tables.games)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        for listener in self.app.on_visit:
            listener(interaction.user.id)
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.app.router.handle(interaction)

    async def on_ready(self) -> None:
        self.courier.server_posts.wake_all()
        await self.club.departures.take_stock({guild.id for guild in self.guilds}, self.roster.owns)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.club.departures.left(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.club.departures.came_back(guild.id)
        await self._access_changed(guild)
        await self._places.connected(guild)

    on_guild_join = on_guild_available

    async def on_guild_channel_create(self, channel: discord.abc.GuildChannel) -> None:
        self.courier.server_posts.try_again(channel.guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.courier.server_posts.try_again(channel.guild.id)
        await self._places.lost(channel.guild.id, channel.id, UNKNOWN_CHANNEL)
        await self.club.leagues.channel_deleted(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._places.lost(event.guild_id, event.thread_id, UNKNOWN_CHANNEL)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._places.lost(event.guild_id, event.thread_id, THREAD_LOCKED)
        else:
            await self._places.opened(event.guild_id, event.thread_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._places.opened(thread.guild.id, thread.id)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self._access_changed(after.guild)
        elif before.overwrites != after.overwrites:  # who may see which table
            self.courier.server_posts.try_again(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after.guild.me and after in after.guild.me.roles:
            await self._access_changed(after.guild)
        elif before.permissions != after.permissions:
            self.courier.server_posts.try_again(after.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        # A channel may have denied something to that role, and it is too late to see whether the bot had it.
        await self._access_changed(role.guild)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        changed = (before.roles, before.timed_out_until) != (after.roles, after.timed_out_until)
        if changed and after == after.guild.me:
            await self._access_changed(after.guild)

    async def _access_changed(self, guild: discord.Guild) -> None:
        """Ends the server's back-offs, since the bot may now be allowed what it was refused."""
        self.courier.server_posts.try_again(guild.id)
        await self._places.opened(guild.id)
        await self.club.leagues.post_again(guild.id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.timekeeper.lost_shards.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.timekeeper.lost_shards.discard(shard_id)

    on_shard_resumed = on_shard_connect

    async def close(self) -> None:
        """Closes the bot, once the moves that are under way have been answered."""
        await self.dispatcher.drain()
        if self._sweep.is_running() and (sweeping := self._sweep.get_task()):
            self._sweep.cancel()
            await asyncio.gather(sweeping, return_exceptions=True)
        await self._let_go()
        await super().close()

    async def catch_up(self) -> None:
        """Runs the periodic jobs now, without waiting for their next turn."""
        await self._keep_time()
        await self._sweep()

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _keep_time(self) -> None:
        await self.wait_until_ready()
        try:
            await self.timekeeper.beat()
        except Exception as error:
            incidents.report(log, "The clock missed a beat", error)

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _sweep(self) -> None:
        await self.wait_until_ready()
        try:
            self.tables.workers.release_idle()
            if self.roster.leads:
                self.app.jobs.wake_all()
            await self.courier.sweep()
            for sweep in self.app.on_sweep:
                await sweep()
        except Exception as error:
            incidents.report(log, "A sweep failed, and the next will try again", error)

    @tasks.loop(seconds=ROLL_CALL_SECONDS)
    async def _roll_call(self) -> None:
        try:
            if (
                await self.roster.roll_call(connected=self.is_ready() and not self.timekeeper.lost_shards)
                and self.is_ready()
            ):
                self._taking_over.wake(None)
            self._requests.resize(self.roster.share_of(self._settings.global_limit))
        except ShardsTaken as taken:
            self.replaced = str(taken)
            self._roll_call.stop()
            self.dispatch("replaced")
        except StoreTrouble as error:
            log.warning("The database is out of reach: %s", error)
        except Exception as error:
            incidents.report(log, "A roll call failed", error)

    async def on_replaced(self) -> None:
        await self.close()

    async def _back_up(self) -> None:
        await self._restores.drop_old_marks(self.tables.clock.wall())
        await self._restores.update_witness()
        if self._backups:
            await self._backups.back_up_if_due(self.tables.clock.wall())

    @_sweep.after_loop
    async def _after_sweeping(self) -> None:
        # A host that embeds the bot may cancel its tasks without closing it.
        await self._let_go()

    async def _let_go(self) -> None:
        self._add_emoji.cancel()
        self._keep_time.cancel()
        await self.timekeeper.stop()
        await self._taking_over.stop()
        await self.app.jobs.stop()
        await self.courier.stop()
        for stop in self.app.on_stop:
            await stop()
        self.tables.workers.stop()
        self._roll_call.cancel()
        with suppress(StoreTrouble, UnusableDatabase):  # it may never have been opened
            await self._restores.update_witness()
        await self.database.close()


def create_bot(
    settings: Settings | None = None,
    wall: Callable[[], float] | None = None,
    games: Mapping[str, AnyGame] = GAMES,
) -> Tablekeeper:
    """The configured bot, not yet connected. Without settings, they are read from the environment.

    `wall` stands in for the system's clock, and `games` for the installed ones.
    """
    return Tablekeeper(settings or Settings(), wall, games)
