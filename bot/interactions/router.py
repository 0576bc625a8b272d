"""Finds the handler of a button, list or pop-up by its custom id."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord

from bot.interactions.dispatcher import Dispatcher
from bot.interactions.reply import Reply
from bot.messages.controls import PREFIX, Control, CustomId
from engines.core.errors import Refusal
from engines.core.messages import Message


@dataclass(frozen=True, slots=True)
class Route:
    control: type[Control]
    handler: Callable[[Reply, Any], Awaitable[None]]
    acknowledge: bool = True  # False for a handler that may answer in public or with a pop-up
    needs_bot: bool = True  # False if it also works in a server that has only the commands
    on_hidden_tables: bool = False  # for moderators. The handler must show nothing of the table
    in_plan: bool = False  # it takes the clicks on a question in a plan's copy of the game


class Router:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self.routes: dict[tuple[str, str, bool], Route] = {}

    def add(self, route: Route) -> None:
        key = (route.control.action, route.control.variant, route.in_plan)
        if self.routes.setdefault(key, route) is not route:
            raise ValueError(f"Two handlers are registered for {key}.")

    def find(self, stored: CustomId) -> Route | None:
        keys = ((stored.action, variant, bool(stored.plan)) for variant in (stored.key.partition("-")[0], ""))
        return next((self.routes[key] for key in keys if key in self.routes), None)

    async def handle(self, interaction: discord.Interaction) -> None:
        """Runs a click's handler. A component that is not ours is left to whoever embeds the bot."""
        custom_id, dispatcher = str(dict(interaction.data or {}).get("custom_id", "")), self._dispatcher
        if (stored := CustomId.parse(custom_id)) and (route := self.find(stored)):
            if await dispatcher.admit(interaction, needs_bot=route.needs_bot):
                await dispatcher.run(
                    interaction, partial(_follow, route, stored), acknowledge=route.acknowledge
                )
        elif custom_id.startswith(PREFIX) and await dispatcher.admit(interaction):
            words = Message(
                "That control is from another version of me. Use the table's newest board, or /tables."
            )
            await dispatcher.turn_away(interaction, Refusal(words))


async def _follow(route: Route, stored: CustomId, reply: Reply) -> None:
    if stored.table and not route.on_hidden_tables:
        await reply.meet(await reply.viewer.table(stored.table))
    await route.handler(reply, route.control.read(stored))
    reply.courier.heard_from(stored.table, reply.interaction)
