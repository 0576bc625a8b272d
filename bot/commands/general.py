"""The commands that belong to no game."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import looking, personal, ratings, zone_option
from bot.commands.absence import WORKS_WITHOUT_BOT
from bot.commands.reply import Desk, answering
from bot.panels import guides
from bot.panels.controls import Action, Control
from engines.store.models import Calls
from engines.tables.rests import LONGEST_HOLIDAY


def game_choices(desk: Desk) -> list[Choice[str]]:
    return [Choice(name=game.title, value=game.key) for game in desk.tables.games.values()]


def commands(desk: Desk) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="tables", description="Your tables, those that wait for you first")
    async def my_tables(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await looking.my_tables(reply, Control(Action.TABLES))

    @app_commands.command(name="help", description="What I can play, and how", extras=WORKS_WITHOUT_BOT)
    async def help_(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction, acknowledge=False) as reply:
            own = await desk.tables.directory.person(reply.user_id)
            await reply.send(guides.help_page(desk.tables.games, direct_messages=own.direct_messages))

    @app_commands.command(description="Show or change how I reach you")
    @app_commands.describe(
        direct_messages="Whether your hand and your inbox come by direct message",
        pings="Whether you are pinged on your turn",
        time_zone="A city, a country or an offset such as UTC+2, for your quiet hours and digest",
        quiet_from="The hour at which your quiet hours begin",
        quiet_until="The hour at which they end. The same as quiet_from means none",
        calls="Where I tell you that it is your turn",
        digest_hour="The hour of your daily digest, in your time zone",
    )
    @app_commands.choices(calls=[Choice(name=words, value=str(way)) for way, words in personal.CALLS.items()])
    @app_commands.autocomplete(time_zone=zone_option.suggest)
    async def settings(
        interaction: discord.Interaction,
        direct_messages: bool | None = None,
        pings: bool | None = None,
        time_zone: Range[str, 1, 100] | None = None,
        quiet_from: Range[int, 0, 23] | None = None,
        quiet_until: Range[int, 0, 23] | None = None,
        calls: str | None = None,
        digest_hour: Range[int, 0, 23] | None = None,
    ) -> None:
        async with answering(desk, interaction) as reply:
            quiet, way = (quiet_from, quiet_until), Calls(calls) if calls else None
            await personal.settings(reply, direct_messages, pings, time_zone, quiet, way, digest_hour)

    @app_commands.command(description="Stop your clock for a few days, at tables whose pace is a day or more")
    @app_commands.describe(days=f"From now, at most {LONGEST_HOLIDAY}. 0 ends a holiday")
    async def holiday(interaction: discord.Interaction, days: Range[int, 0, LONGEST_HOLIDAY]) -> None:
        async with answering(desk, interaction) as reply:
            await personal.holiday(reply, days)

    @app_commands.command(
        name="forget-me",
        description="Remove all that I store about you. You are asked first",
        extras=WORKS_WITHOUT_BOT,
    )
    async def forget_me(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await personal.ask_to_forget(reply)

    @app_commands.command(description="Someone's ratings in this server, and how reliably they finish games")
    @app_commands.describe(player="Whose, if not your own")
    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with answering(desk, interaction) as reply:
            whose = player or interaction.user
            await ratings.stats(reply, whose.id, whose.display_name)

    @app_commands.command(description="The best players of a game in this server")
    @app_commands.describe(game="Which game", public="Post it for everyone in this channel")
    @app_commands.choices(game=game_choices(desk))
    async def leaderboard(interaction: discord.Interaction, game: str, public: bool = False) -> None:
        async with answering(desk, interaction, acknowledge=False) as reply:
            await reply.acknowledge(public=public)
            await ratings.leaderboard(reply, desk.tables.game(game))

    return [my_tables, help_, settings, holiday, forget_me, stats, leaderboard]
