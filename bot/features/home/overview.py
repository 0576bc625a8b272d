"""What is going on in a server, as far as everyone who can read its home channel may know."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import discord

from bot.delivery import readers
from bot.interactions.visibility import may_show_in
from engines.club import lobbies
from engines.club.leagues import champions
from engines.club.leagues.champions import Champion
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.store.models.league import OPEN, League
from engines.store.models.results import Outcome
from engines.store.models.table import Status, Table
from engines.tables import options
from engines.tables.timing.deadlines import DAY

MOST_WINS = 3
_CHAMPION_SHOWN_FOR = 14 * DAY
_RESULTS_READ = 30  # of each game


class Win(NamedTuple):
    outcome: Outcome
    names: Sequence[str]


class DailyOffer(NamedTuple):
    game: AnyGame
    par: int | None  # once someone has begun it


class Overview(NamedTuple):
    games: Sequence[AnyGame]
    lobbies: Sequence[Table]  # open to anyone: the next with a set time first, and then the newest
    running: Sequence[Table]
    leagues: Sequence[League]
    daily: DailyOffer | None
    wins: Sequence[Win]
    champion: Champion | None = None


@dataclass
class Audience:
    """Everyone who can read a channel. It remembers its answers, so it serves one overview."""

    client: discord.Client
    finder: readers.Finder
    channel: discord.abc.GuildChannel
    _answers: dict[tuple[int, bool], bool] = field(default_factory=dict)

    async def may_see(self, table: Table) -> bool:
        place = (table.channel_id, options.is_private(table))
        if place not in self._answers:
            self._answers[place] = await may_show_in(self.client, table, self.channel.id, self.finder)
        return self._answers[place]

    async def can_read(self, channel_id: int) -> bool:
        there, here = await self.finder.find(self.client, channel_id), readers.of(self.channel)
        return there is not None and await readers.are_among(self.client, self.channel.guild.id, here, there)


async def gather(club: Club, audience: Audience) -> Overview:
    guild_id, games = audience.channel.guild.id, club.tables.games
    closed = (await club.tables.directory.server(guild_id)).closed_games
    offered = [game for game in games.values() if game.key not in closed]
    open_tables = await club.tables.directory.tables_in(guild_id)
    tables = [table for table in open_tables if table.game in games and await audience.may_see(table)]
    leagues = [league for league in await club.leagues.of_server(guild_id) if _is_news(club, league)]
    leagues = [league for league in leagues if await audience.can_read(league.channel_id)]
    return Overview(
        offered,
        sorted(filter(lobbies.is_open, tables), key=_set_time),
        [table for table in tables if table.status is Status.RUNNING],
        [league for league in leagues if league.stage in OPEN],
        await _daily(club, guild_id, offered),
        await _latest_wins(club, audience),
        next((each for each in champions.among(leagues) if each.entrant.user_id is not None), None),
    )


def _is_news(club: Club, league: League) -> bool:
    return league.stage in OPEN or (league.ended_at or 0) > club.tables.clock.wall() - _CHAMPION_SHOWN_FOR


def _set_time(lobby: Table) -> float:
    return lobby.appointment.at if lobby.appointment else inf


async def _daily(club: Club, guild_id: int, offered: Sequence[AnyGame]) -> DailyOffer | None:
    with suppress(Refusal):
        if (game := await club.daily.game_today(guild_id)) in offered:
            challenge = await club.daily.challenge(guild_id)
            return DailyOffer(game, challenge.par if challenge else None)
    return None


async def _latest_wins(club: Club, audience: Audience) -> list[Win]:
    """The latest games between people that a person won. Someone who was forgotten has no id, and is left out."""
    directory, wins = club.tables.directory, list[Win]()
    for outcome in await directory.latest_results(
        audience.channel.guild.id, club.tables.games, _RESULTS_READ
    ):
        names = [each.name for each in outcome.placings if each.place == 1 and each.user_id is not None]
        counts = names and outcome.contest and not (outcome.voided or outcome.private)
        if counts and await audience.may_see(await directory.get(outcome.table_id)):
            wins.append(Win(outcome, names))
        if len(wins) == MOST_WINS:
            break
    return wins
