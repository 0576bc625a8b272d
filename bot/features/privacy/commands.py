"""The Privacy button of `/help`, and `/my-data`."""

import gzip
from typing import Any

import discord
from discord import app_commands
from pydantic_core import to_json

from bot.commands.absence import WORKS_WITHOUT_BOT
from bot.commands.reply import Desk, Handler, Reply, answering
from bot.panels.controls import Action, Control
from bot.panels.post import Download, Post
from engines.club.service import Club
from engines.core.installation import ASSETS

_LARGE = 5_000_000  # bytes, well under the 10 MB that Discord takes


async def _privacy(reply: Reply, control: Control) -> None:
    await reply.send(Post([(ASSETS / "privacy.md").read_text(encoding="utf-8")]))


def handlers(club: Club) -> dict[Action, Handler]:
    return {Action.PRIVACY: _privacy}


def commands(desk: Desk, club: Club) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(
        name="my-data", description="Get a file with all that I store about you", extras=WORKS_WITHOUT_BOT
    )
    async def my_data(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            data = to_json(await club.stored_about(reply.user_id), indent=1)
            large = len(data) > _LARGE
            file = Download("my-data.json" + ".gz" * large, gzip.compress(data) if large else data)
            words = (
                "This is what I store about you, in every server. Only you see it.\n"
                "-# A finished game's moves are in its Record, under `/history`. `/forget-me` deletes your data."
            )
            await reply.send(Post([words, file]))

    return [my_data]
