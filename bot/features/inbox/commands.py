"""`/next`."""

from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.commands.reply import Desk, answering
from bot.features.inbox import panel
from engines.store.models import Status
from engines.tables.waits import waits_for


def next_command(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name="next", description="The tables that wait for you, the most urgent first")
    async def next_(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            running = [
                t for t in await desk.tables.directory.tables_of(reply.user_id) if t.status is Status.RUNNING
            ]
            waits = waits_for(reply.user_id, running)
            await reply.send(
                replace(panel.inbox(desk.tables.games, waits, len(running) - len(waits)), plain=False)
            )

    return next_
