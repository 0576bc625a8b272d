"""A database with one server that is full, and one person in it who has as much of everything as is allowed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from random import Random

from bench.commands.inputs import Size, own_words, pack_text, played
from bot.features.league import news
from bot.messages.writer import MarkdownWriter
from engines.club.leagues import standings
from engines.club.leagues.service import MOST_ENTRANTS, MOST_OPEN
from engines.club.reports import LONGEST
from engines.club.spectators import MOST_FOLLOWED
from engines.core.game import AnyGame
from engines.games import GAMES
from engines.store.database import Database
from engines.store.exclusions import Exclusion, ExclusionKind, ExclusionStore
from engines.store.leagues import LeagueStore
from engines.store.models.league import Entrant, Format, League, Match, PostedLeague, Round, Stage, Terms
from engines.store.models.log import LogBatch
from engines.store.models.results import Outcome
from engines.store.models.settings import AuditEntry, NamedPack, Server
from engines.store.models.table import Seat, Status, Table
from engines.store.packs import hash_of
from engines.store.people import replacing_ratings
from engines.store.reports import Report, ReportStore
from engines.store.results import keeping_outcomes
from engines.store.servers import ServerStore
from engines.store.spectators import Spectator, SpectatorStore
from engines.store.table_finder import TableFinder
from engines.store.tables import TableStore
from engines.tables import marks, options
from engines.tables.pack_moderation import MOST_UPLOADS
from engines.tables.play.sitting import Sitting
from engines.tables.results import placings, rating
from engines.tables.timing.deadlines import DAY, HOUR

PEOPLE = MOST_ENTRANTS
# Each of these is one short of its limit, so that one more can be added.
_BANS, _BLOCKS, _LEAGUES = 999, 99, MOST_OPEN - 1
_FOLLOWED, _PACKS = MOST_FOLLOWED - 1, MOST_UPLOADS - 1
_OPEN_TABLES, _OWN_TABLES = 5000, 100
# These have no limit. All the past games fall within the weeks that `/gm stats` charts.
_OWN_PAST_GAMES, _OTHER_PAST_GAMES, _SEASONS, _REPORTS = 1000, 2000, 50, 5000
_PAST, _ROUNDS = 1000 * HOUR, 8
_STRANGER = 10**6  # ids from here on are nobody's
ROOMY = Server(most_tables=2 * _OPEN_TABLES, most_each=2 * _OWN_TABLES)  # so that no new table is refused


@dataclass(frozen=True)
class Crowd:
    guild_id: int
    channel_id: int
    people: Sequence[tuple[int, str]]  # the first is the one who has everything
    now: float

    def store_in(self, path: Path) -> None:
        asyncio.run(self._store(path))

    async def _store(self, path: Path) -> None:
        async with Database(path) as database:
            await database.write("PRAGMA synchronous = OFF")
            own, *others = self.people
            await self._add_history(database, first_game(), [own], _OWN_PAST_GAMES)
            await self._add_history(
                database, [*GAMES.values()][1], others[1:] + others[:1], _OTHER_PAST_GAMES
            )
            await self._add_open_tables(TableStore(database))
            await self._add_exclusions(ExclusionStore(database))
            await self._add_spectator_and_reports(database)
            await self._add_seasons(LeagueStore(database))
            await self._add_leagues(LeagueStore(database))
            await self._add_packs(ServerStore(database))
            # As if all of it had been posted.
            await database.write("UPDATE tables SET settled = revision")
            await database.write("UPDATE inboxes SET settled = changes")
            await database.write("DELETE FROM happenings")

    async def _add_table(
        self,
        store: TableStore,
        like: Sitting,
        *people: tuple[int, str],
        ended_at: float | None = None,
        logged: bool = False,
    ) -> Table:
        """A copy of the sitting's table, with only its last state. One that is to play on must be `logged`."""
        seats = [
            replace(seat, user_id=n, name=name)
            for seat, (n, name) in zip(like.table.seats, people, strict=True)
        ]
        table = replace(like.table, guild_id=self.guild_id, channel_id=self.channel_id, seats=seats)
        table.options, table.ended_at = {options.PACE.key: options.NO_CLOCK}, ended_at
        state = {table.revision: like.played.snapshots[max(like.played.snapshots)]}
        await store.create(
            table, like.game.house_pack_text, like.played if logged else LogBatch(snapshots=state)
        )
        return table

    async def _add_history(
        self, database: Database, game: AnyGame, regulars: Sequence[tuple[int, str]], games: int
    ) -> None:
        """Rated games, each of a regular and another, so that a void of the first changes every rating."""
        store, others = TableStore(database), self.people[1:]
        over, outcomes = played(game, Size.SMALL).over, list[Outcome]()
        for number, regular, other in zip(range(games), cycle(regulars), cycle(others)):
            pair = (regular, other) if number % 2 else (other, regular)
            ended_at = self.now - _PAST * (games - number) / games
            table = await self._add_table(store, over, *pair, ended_at=ended_at)
            outcomes.append(placings.outcome_of(table, game, over.result(), over.played.entries))
        rated, ratings = rating.recalculate(outcomes)
        await database.commit(
            keeping_outcomes(rated), *replacing_ratings(self.guild_id, game.key, ratings.values())
        )

    async def _add_open_tables(self, store: TableStore) -> None:
        """The person's own are running. Of the others, half are lobbies."""
        own, *others = self.people
        for number, game, other in zip(range(_OPEN_TABLES), cycle(GAMES.values()), cycle(others)):
            early, stranger = played(game, Size.SMALL).early, (_STRANGER + number, f"Stranger {number}")
            if number < _OWN_TABLES:
                await self._add_table(store, early, own, other, logged=True)
            elif number % 2:
                await self._add_table(store, early, stranger, (stranger[0] + _OPEN_TABLES, "Stranger"))
            else:
                text, seats = game.house_pack_text, [Seat(stranger[1], stranger[0])]
                lobby = Table(0, game.key, self.guild_id, self.channel_id, 4, hash_of(text), bytes(32))
                await store.create(replace(lobby, seats=seats), text)

    async def _add_exclusions(self, store: ExclusionStore) -> None:
        own_id, own_name = self.people[0]
        for number, user_id in enumerate(range(2 * _STRANGER, 2 * _STRANGER + _BANS)):
            about = user_id, f"Banned {number}", marks.new_mark(user_id)
            entry = AuditEntry(self.guild_id, int(self.now), own_id, None, "Banned a member.", own_name)
            await store.add(Exclusion(ExclusionKind.SERVER, self.guild_id, *about), entry)
            if number < _BLOCKS:
                await store.add(Exclusion(ExclusionKind.PERSON, own_id, *about))

    async def _add_spectator_and_reports(self, database: Database) -> None:
        tables = await TableFinder(database).tables_in(self.guild_id)
        running, words = (
            [each for each in tables if each.status is Status.RUNNING],
            own_words(Size.LARGEST, LONGEST),
        )
        for table in running[:_FOLLOWED]:
            await SpectatorStore(database).add(Spectator(table.id, self.people[0][0]))
        for number, table in zip(range(_REPORTS), cycle(running)):
            report = Report(0, self.guild_id, table.id, table.revision, _STRANGER + number, self.now, words)
            await ReportStore(database).add(report, self.now, lambda times, since: None)

    async def _add_seasons(self, store: LeagueStore) -> None:
        """Finished Swiss leagues of everyone, for the hall of fame."""
        key, random = first_game().key, Random(1)
        for season in range(_SEASONS):
            start = self.now - (_SEASONS - season) * 30 * DAY
            terms = Terms("Monthly", Format.SWISS, (key,), 2, "daily", start, start + 29 * DAY, repeats=True)
            league = League(0, self.guild_id, self.channel_id, terms, Stage.FINISHED, season + 1)
            league.entrants = [Entrant(*person) for person in self.people]
            league.ended_at, league.byes_break_ties = terms.ends_at, True
            for _ in range(_ROUNDS):
                order = random.sample(range(PEOPLE), PEOPLE)
                pairs = zip(order[::2], order[1::2], strict=True)
                matches = [Match([a, b], key, places={a: 1, b: 2}, totals={a: 30, b: 20}) for a, b in pairs]
                league.rounds.append(Round(matches, start, terms.ends_at))
            league.winner = standings.winner(league)
            await store.save(league)
            announced = news.latest(MarkdownWriter(), league)
            assert announced
            await store.record_post(league.id, PostedLeague(told=announced.key), settled=league.revision)

    async def _add_leagues(self, store: LeagueStore) -> None:
        start, games = self.now + 30 * DAY, (first_game().key,)
        for number in range(_LEAGUES):
            terms = Terms(f"League {number}", Format.SWISS, games, 2, "daily", start, start + 90 * DAY)
            entrants = [Entrant(*person) for person in self.people]
            await store.save(
                League(0, self.guild_id, self.channel_id, terms, entrants=entrants, wake_at=start)
            )

    async def _add_packs(self, store: ServerStore) -> None:
        named: dict[str, tuple[NamedPack, ...]] = {}
        for key, game in GAMES.items():
            texts = {f"Pack {n}": f"{pack_text(game, Size.LARGEST)}# Pack {n}\n" for n in range(_PACKS)}
            for text in texts.values():
                await store.keep_pack(text)
            named[key] = tuple(NamedPack(name, hash_of(text)) for name, text in texts.items())
        server = replace(ROOMY, packs={key: packs[0].hash for key, packs in named.items()}, named_packs=named)
        await store.set(server, AuditEntry(self.guild_id, int(self.now), None, None, "Set the server up."))


def first_game() -> AnyGame:
    """The game of the person's history, and of the leagues."""
    return next(iter(GAMES.values()))
