"""The slash commands."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import wraps
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.interactions import absence, mismatch, table_option
from bot.interactions.dispatcher import UNREACHABLE, Dispatcher
from bot.interactions.reply import Reply
from bot.interactions.visibility import acts_on_hidden_tables
from engines.core.errors import Refusal
from engines.core.game import Game
from engines.core.messages import Message

CommandHandler = Callable[..., Awaitable[None]]
Suggester = Callable[..., Awaitable[list[Choice[Any]]]]  # given a reply, and what has been typed so far


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, dispatcher: Dispatcher) -> None:
        super().__init__(
            client,
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self._dispatcher = dispatcher

    def add(
        self,
        name: str,
        description: str,
        handler: CommandHandler,
        given: Sequence[object] = (),
        *,
        group: app_commands.Group | None = None,
        acknowledge: bool = True,
        extras: Mapping[str, bool] | None = None,
        choices: Mapping[str, list[Choice[str]]] | None = None,
        suggest: Mapping[str, Suggester] | None = None,
        describe: Mapping[str, str] | None = None,
        without: Collection[str] = (),
        tables: table_option.Wanted = table_option.running,
    ) -> app_commands.Command[Any, ..., None]:
        """Adds a command that calls `handler(reply, *given, **options)`.

        Its options are the handler's remaining parameters, except those named in `without`. A handler can describe
        them with `app_commands.describe`. An option named `table` suggests those for which `tables` holds.
        """

        @wraps(handler)
        async def callback(interaction: discord.Interaction, **options: object) -> None:
            await self._dispatcher.run(
                interaction, lambda reply: handler(reply, *given, **options), acknowledge=acknowledge
            )

        first, *others = inspect.signature(handler).parameters.values()
        parameters = [each for each in others[len(given) :] if each.name not in without]
        # discord.py pops from the dictionaries that its decorators leave on a function, and games share handlers.
        vars(callback).update(deepcopy(vars(handler)), __signature__=inspect.Signature([first, *parameters]))
        app_commands.choices(**choices or {})(app_commands.describe(**describe or {})(callback))
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=description, callback=callback, extras=dict(extras or {})
        )
        for option, suggester in (suggest or {}).items():
            command.autocomplete(option)(self._suggesting(suggester, given))
        if command.get_parameter(table_option.NAME):
            game = next((each for each in given if isinstance(each, Game)), None)
            of_tables = table_option.TableSuggester(tables, game, acts_on_hidden_tables(command.extras))
            command.autocomplete(table_option.NAME)(self._suggesting(of_tables.suggest, ()))
        (group or self).add_command(command)
        return command

    def _suggesting(self, suggester: Suggester, given: Sequence[object]) -> Any:
        async def callback(interaction: discord.Interaction, typed: str) -> list[Choice[Any]]:
            return await suggester(Reply(self._dispatcher.services, interaction), *given, typed)

        return callback

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        if not await self._dispatcher.admit(interaction, needs_bot=absence.needs_bot(interaction)):
            return False
        suggesting = interaction.type is discord.InteractionType.autocomplete
        return (
            not suggesting or table_option.is_being_typed(interaction) or await self._may_suggest(interaction)
        )

    async def _may_suggest(self, interaction: discord.Interaction) -> bool:
        """Whether the person may see the table that the command names. If not, it answers with no suggestions."""
        try:
            await self._dispatcher.services.viewer(interaction).require_named_table()
        except Refusal:
            with suppress(*UNREACHABLE):
                await interaction.response.autocomplete([])
            return False
        return True

    async def on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Answers what fails outside a handler, except suggestions, which cannot be answered with a message."""
        if interaction.type is not discord.InteractionType.autocomplete:
            await self._dispatcher.turn_away(interaction, mismatch.cause(error))

    async def _call(self, interaction: discord.Interaction) -> None:
        """Runs an interaction, and deals with whatever fails.

        discord.py has no public hook for suggestions that fail, nor for errors that are not its own.
        """
        try:
            table_option.accept_label(interaction)
            await super()._call(interaction)
        except Exception as error:
            await self.on_error(interaction, error)
        if interaction.type is discord.InteractionType.autocomplete and not interaction.response.is_done():
            self._dispatcher.outcomes["failed"] += 1
            say = self._dispatcher.services.courier.writers.public().plain
            why = Message("I could not make suggestions: a fault on my side, or an outdated command.")
            with suppress(*UNREACHABLE):
                await interaction.response.autocomplete(mismatch.no_suggestions(interaction, say, why))
