"""`/league`. All but `list` are for moderators."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.features.league import clicks, matches, panel
from bot.features.league.controls import CancelLeague, ListLeagues, OpenLeagueForm
from bot.features.league.setting_up import LeagueForm, home
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, TableNumber
from bot.messages import text
from bot.messages.confirmation import confirmation
from bot.messages.post import Post
from engines.club.leagues.service import require_open
from engines.core.errors import Refusal
from engines.core.messages import Message, Plural
from engines.core.words import shorten
from engines.store.models.league import OPEN
from engines.store.models.table import Status, Table
from engines.tables.lobby import LONGEST_NAME, tidy_name

_LEAGUE = "Pick a suggestion"


async def suggest(reply: Reply, typed: str) -> list[Choice[int]]:
    found = []
    with suppress(Refusal):
        found = await reply.club.leagues.of_server((await moderator(reply)).guild_id)
    choices = [
        Choice(name=shorten(f"{each.id}: {reply.say.plain(each.title)}", 100), value=each.id)
        for each in found
        if each.stage in OPEN
    ]
    return [choice for choice in choices if str(typed).lower() in choice.name.lower()][:25]


def is_league_result(table: Table, user_id: int) -> bool:
    return table.league is not None and table.status is Status.FINISHED


async def list_(reply: Reply) -> None:
    await clicks.list_leagues(reply, ListLeagues())


@app_commands.describe(
    name="What it is called",
    repeat="Play season after season. A round robin then has promotion and relegation",
    division="In a round robin: the most players in one division. Otherwise 12",
)
async def new(
    reply: Reply,
    form: LeagueForm,
    name: Range[str, 1, LONGEST_NAME] = "",
    repeat: bool = False,
    division: Range[int, 4, 16] = 12,
) -> None:
    await form.open(reply, OpenLeagueForm(repeat, division), name)


@app_commands.describe(league=_LEAGUE)
async def start(reply: Reply, league: TableNumber) -> None:
    started = await reply.club.leagues.start_now(await moderator(reply), league)
    words = Plural(
        "**{league}** starts now, with {n} player.",
        "**{league}** starts now, with {n} players.",
        len(started.entrants),
        league=started.title,
    )
    await reply.send(panel.with_way_in(reply.say, started, words))


@app_commands.describe(
    table="The table's number, as the league's Games button lists it",
    player="Whose place is wrong",
    place="Their right place. The others keep their order",
    shared="Whether they tie with whoever has that place",
)
async def correct(
    reply: Reply,
    table: TableNumber,
    player: discord.User,
    place: Range[int, 1, 6],
    shared: bool = False,
) -> None:
    league = await reply.club.leagues.correct(await moderator(reply), table, player.id, place, shared=shared)
    [(number, match)] = [pair for pair in matches.in_order(league, player.id) if pair[1].table_id == table]
    found = await reply.tables.directory.get(table)
    say, link = reply.say, text.link(found, await reply.courier.place_of(found))
    entry = matches.entry(say, reply.tables.games, league, number, match, link)
    note = say.small(Message("Ratings stay as they are. `/gm void` takes a game out of them."))
    await reply.send(Post([say.lines([entry, note])]))


@app_commands.describe(league=_LEAGUE, player="Their running games are resigned")
async def remove(reply: Reply, league: TableNumber, player: discord.User) -> None:
    acting = await moderator(reply)
    entry = acting.audit_entry(Message("took a member out of league {n}", n=league))
    found = await reply.club.leagues.withdraw(acting.guild_id, league, player.id, entry)
    name = text.person(tidy_name(player.display_name))
    await reply.confirm(Message("{name} is out of **{league}**.", name=name, league=found.title))


@app_commands.describe(league=_LEAGUE)
async def here(reply: Reply, league: TableNumber) -> None:
    moved = await reply.club.leagues.move(await moderator(reply), league, home(reply))
    await reply.confirm(Message("**{league}** is on its way here.", league=moved.title))


@app_commands.describe(league=_LEAGUE)
async def cancel(reply: Reply, league: TableNumber) -> None:
    found = await reply.club.leagues.get((await moderator(reply)).guild_id, league)
    require_open(found)
    question = Message(
        "Cancel **{league}**? Nobody wins it. Its running games go on as ordinary ones.", league=found.title
    )
    await reply.send(
        confirmation(
            reply.say, question, Message("Cancel the league"), CancelLeague(found.id), Message("Keep it")
        )
    )
