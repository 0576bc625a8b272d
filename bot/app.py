"""What a feature's `setup` is given: the services, and the ways to declare what the feature does."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.delivery.announcements import Announcements
from bot.delivery.jobs import Jobs
from bot.interactions import locate, table_option
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.reply import Reply, TableNumber
from bot.interactions.router import Route, Router
from bot.interactions.tree import CommandHandler, Tree
from bot.messages.confirmation import Cancel
from bot.messages.controls import AtTable, Control, CustomId
from bot.messages.post import Post
from bot.timekeeper import Timekeeper
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message
from engines.core.writer import Writer

C = TypeVar("C", bound=Control)
in_english = Writer()  # for the descriptions of commands, which are registered in one language
_SERVERS_ONLY = app_commands.AppCommandContext(guild=True, dm_channel=False)


class App:
    def __init__(self, client: discord.Client, dispatcher: Dispatcher, timekeeper: Timekeeper) -> None:
        services = dispatcher.services
        self.client, self.timekeeper = client, timekeeper
        self.tables, self.club, self.courier = services.tables, services.club, services.courier
        self.tree, self.router = Tree(client, dispatcher), Router(dispatcher)
        self.jobs = Jobs(self.tables.peers)
        self.announcements = Announcements(self.club)
        self.on_visit: list[Callable[[int], None]] = []  # called with the person's id, at every interaction
        self.on_start: list[Callable[[], Awaitable[None]]] = []  # once the database is open
        self.on_sweep: list[Callable[[], Awaitable[None]]] = []  # in every process, unlike a job
        self.on_stop: list[Callable[[], Awaitable[None]]] = []

        games = self.tables.games.values()
        self.game_choices = [app_commands.Choice(name=game.title, value=game.key) for game in games]
        self.game_groups = {
            game: self._group(game.key, in_english(Joined([game.title, game.tagline], ": ")))
            for game in games
        }
        # /gm is visible to everyone, because each server picks its own moderator role. The bot checks every use.
        self.gm = self.server_group("gm", "For this server's moderators")

        self.command = self.tree.add
        self.jobs.add("Announcing", self.announcements.post_new)
        self.click(Cancel, _cancel, needs_bot=False)

    def click(self, control: type[C], handler: Callable[[Reply, C], Awaitable[None]], **flags: bool) -> None:
        """Has the handler answer that kind of control. The flags are those of `Route`."""
        self.router.add(Route(control, handler, **flags))

    def game_command(self, name: str, description: str, handler: CommandHandler, **more: Any) -> None:
        """Adds `/game name` for every game. The handler takes the reply, the game, and then its options."""
        for game, group in self.game_groups.items():
            self.command(name, description.format(title=game.title), handler, [game], group=group, **more)

    def table_command(
        self,
        name: str,
        description: str,
        control: type[AtTable],
        tables: table_option.Wanted = table_option.own_running,
    ) -> None:
        """Adds `/game name` for every game, to do what a button does at the table that is meant.

        `tables` picks those that its `table` option suggests.
        """

        @app_commands.describe(table=locate.TABLE_OPTION)
        async def press(reply: Reply, game: AnyGame, table: TableNumber | None = None) -> None:
            stored = CustomId(control.action, (await locate.find(reply, game, table)).id)
            route = self.router.find(stored)
            assert route is not None
            await route.handler(reply, control.read(stored))

        self.game_command(name, description, press, tables=tables)

    def server_group(self, name: str, description: str) -> app_commands.Group:
        """Adds a group of commands that is not offered in direct messages."""
        return self._group(name, description, allowed_contexts=_SERVERS_ONLY)

    def _group(self, name: str, description: str, **more: Any) -> app_commands.Group:
        self.tree.add_command(group := app_commands.Group(name=name, description=description, **more))
        return group


async def _cancel(reply: Reply, control: Cancel) -> None:
    await reply.show(Post([reply.say(Message("Nothing was changed."))]))
