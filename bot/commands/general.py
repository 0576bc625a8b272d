"""The commands that belong to no game."""

from typing import Any

import discord
from discord import app_commands

from bot.commands import looking
from bot.commands.reply import Desk, answering
from bot.panels import guides
from bot.panels.controls import Action, Control


def commands(desk: Desk) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="tables", description="Your tables, those that wait for you first")
    async def my_tables(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await looking.my_tables(reply, Control(Action.TABLES))

    @app_commands.command(name="help", description="What I can play, and how")
    async def help_(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction, acknowledge=False) as reply:
            await reply.send(guides.help_page(desk.tables.games))

    return [my_tables, help_]
