"""`/league`. All but `list` are for moderators."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands.gm.guard import moderator
from bot.commands.reply import SERVERS_ONLY, Desk, Reply, TableNumber, answering
from bot.commands.visibility import ACTS_ON_HIDDEN_TABLES
from bot.features.league import clicks, panel
from bot.features.league.setting_up import Form, home
from bot.panels import moderation, text
from bot.panels.controls import Action, Control
from bot.panels.post import Post
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.words import shorten
from engines.store.league_models import OPEN
from engines.tables.lobby import LONGEST_NAME, tidy_name

_LEAGUE = "Pick a suggestion"


def commands(desk: Desk, club: Club, form: Form) -> app_commands.Group:
    group = app_commands.Group(
        name="league", description="Leagues and tournaments", allowed_contexts=SERVERS_ONLY
    )

    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
        found = []
        with suppress(Refusal):
            found = await club.leagues.of_server((await moderator(Reply(desk, interaction))).guild_id)
        choices = [
            Choice(name=shorten(f"{each.id}: {each.title}", 100), value=each.id)
            for each in found
            if each.stage in OPEN
        ]
        return [choice for choice in choices if str(typed).lower() in choice.name.lower()][:25]

    @group.command(name="list", description="This server's leagues: sign up, or see how they stand")
    async def list_(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await clicks.list_leagues(club, reply, Control(Action.LEAGUES))

    @group.command(description="Moderators: set up a league or tournament in this channel, in one form")
    @app_commands.describe(
        name="What it is called",
        repeat="Play season after season. A round robin then has promotion and relegation",
        division="In a round robin: the most players in one division. Otherwise 12",
    )
    async def new(
        interaction: discord.Interaction,
        name: Range[str, 1, LONGEST_NAME] = "",
        repeat: bool = False,
        division: Range[int, 4, 16] = 12,
    ) -> None:
        async with answering(desk, interaction, acknowledge=False) as reply:
            await form.open(
                reply, Control(Action.LEAGUE_FORM, seat=int(repeat)).carrying(division=division), name
            )

    @group.command(description="Moderators: close a league's sign-up, and start it now")
    @app_commands.describe(league=_LEAGUE)
    @app_commands.autocomplete(league=suggest)
    async def start(interaction: discord.Interaction, league: TableNumber) -> None:
        async with answering(desk, interaction) as reply:
            started = await club.leagues.start_now(await moderator(reply), league)
            await reply.send(
                Post([f"{panel.name(started)} starts now, with {len(started.entrants)} players."])
            )

    @group.command(
        description="Moderators: correct a player's place in a league's game", extras=ACTS_ON_HIDDEN_TABLES
    )
    @app_commands.describe(
        table="The table's number, as the league's Games button lists it",
        player="Whose place is wrong",
        place="Their right place. The others keep their order",
        shared="Whether they tie with whoever has that place",
    )
    async def correct(
        interaction: discord.Interaction,
        table: TableNumber,
        player: discord.User,
        place: Range[int, 1, 6],
        shared: bool = False,
    ) -> None:
        async with answering(desk, interaction) as reply:
            league = await club.leagues.correct(
                await moderator(reply), table, player.id, place, shared=shared
            )
            [(number, match)] = [
                pair for pair in panel.games_of(league, player.id) if pair[1].table_id == table
            ]
            found = await desk.tables.get(table)
            line = panel.match_line(
                desk.tables.games, league, number, match, text.link(found, await desk.courier.place_of(found))
            )
            await reply.send(
                Post([f"{line}\n-# Ratings stay as they are. `/gm void` takes a game out of them."])
            )

    @group.command(description="Moderators: take a member out of a league, for good once it has started")
    @app_commands.describe(league=_LEAGUE, player="Their running games are resigned")
    @app_commands.autocomplete(league=suggest)
    async def remove(interaction: discord.Interaction, league: TableNumber, player: discord.User) -> None:
        async with answering(desk, interaction) as reply:
            acting = await moderator(reply)
            deed = acting.audit_entry(f"took a member out of league {league}")
            found = await club.leagues.withdraw(acting.guild_id, league, player.id, deed)
            await reply.send(
                Post([f"{text.person(tidy_name(player.display_name))} is out of {panel.name(found)}."])
            )

    @group.command(description="Moderators: bring a league's post, and its later tables, to this channel")
    @app_commands.describe(league=_LEAGUE)
    @app_commands.autocomplete(league=suggest)
    async def here(interaction: discord.Interaction, league: TableNumber) -> None:
        async with answering(desk, interaction) as reply:
            moved = await club.leagues.move(await moderator(reply), league, home(reply))
            await reply.send(Post([f"{panel.name(moved)} is on its way here."]))

    @group.command(description="Moderators: cancel a league, and its later seasons. You are asked first")
    @app_commands.describe(league=_LEAGUE)
    @app_commands.autocomplete(league=suggest)
    async def cancel(interaction: discord.Interaction, league: TableNumber) -> None:
        async with answering(desk, interaction) as reply:
            found = await club.leagues.get((await moderator(reply)).guild_id, league)
            question = (
                f"Cancel {panel.name(found)}? Nobody wins it. Its running games go on as ordinary ones."
            )
            await reply.send(
                moderation.confirmation(
                    question, "Cancel the league", panel.control(Action.LEAGUE_CANCEL, found)
                )
            )

    return group
