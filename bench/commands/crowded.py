"""A database with one server that is full, and one person in it who has as much of everything as is allowed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

from bench.commands.inputs import Size, pack_text, played
from engines.club.leagues.service import MOST_ENTRANTS, MOST_OPEN
from engines.core.game import AnyGame
from engines.games import GAMES
from engines.store.database import Database
from engines.store.exclusions import Exclusion, ExclusionKind, ExclusionStore
from engines.store.leagues import LeagueStore
from engines.store.models.league import Entrant, Format, League, Terms
from engines.store.models.log import LogBatch
from engines.store.models.results import Outcome
from engines.store.models.settings import AuditEntry, Server
from engines.store.models.table import Seat, Table
from engines.store.packs import hash_of
from engines.store.people import replacing_ratings
from engines.store.results import keeping_outcomes
from engines.store.servers import ServerStore
from engines.store.tables import TableStore
from engines.tables import marks, options
from engines.tables.play.sitting import Sitting
from engines.tables.results import placings, rating
from engines.tables.timing.deadlines import DAY, HOUR

PEOPLE = MOST_ENTRANTS
# Each of these is one short of its limit, so that one more can be added.
_BANS, _BLOCKS, _LEAGUES = 999, 99, MOST_OPEN - 1
_OPEN_TABLES, _OWN_TABLES = 5000, 100
_OWN_PAST_GAMES = 1000  # a history has no limit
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
            await self._add_history(database)
            await self._add_open_tables(TableStore(database))
            await self._add_exclusions(ExclusionStore(database))
            await self._add_leagues(LeagueStore(database))
            await self._add_packs(ServerStore(database))
            # As if all of it had been posted.
            await database.write("UPDATE tables SET settled = revision")
            await database.write("UPDATE inboxes SET settled = changes")
            await database.write("DELETE FROM happenings")

    async def _add_table(
        self, store: TableStore, like: Sitting, *people: tuple[int, str], ended_at: float | None = None
    ) -> Table:
        """A copy of the sitting's table, with its last state and no log."""
        seats = [
            replace(seat, user_id=n, name=name)
            for seat, (n, name) in zip(like.table.seats, people, strict=True)
        ]
        table = replace(like.table, guild_id=self.guild_id, channel_id=self.channel_id, seats=seats)
        table.options, table.ended_at = {options.PACE.key: options.NO_CLOCK}, ended_at
        state = {table.revision: like.played.snapshots[max(like.played.snapshots)]}
        await store.create(table, like.game.house_pack_text, LogBatch(snapshots=state))
        return table

    async def _add_history(self, database: Database) -> None:
        """Rated games, all of one game, so that a void of the first changes every rating."""
        game, store, (own, *others) = first_game(), TableStore(database), self.people
        over, outcomes = played(game, Size.SMALL).over, list[Outcome]()
        for number, other in zip(range(_OWN_PAST_GAMES), cycle(others)):
            pair = (own, other) if number % 2 else (other, own)
            ended_at = self.now - (_OWN_PAST_GAMES - number) * HOUR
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
                await self._add_table(store, early, own, other)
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

    async def _add_leagues(self, store: LeagueStore) -> None:
        start, games = self.now + 30 * DAY, (first_game().key,)
        for number in range(_LEAGUES):
            terms = Terms(f"League {number}", Format.SWISS, games, 2, "daily", start, start + 90 * DAY)
            entrants = [Entrant(*person) for person in self.people]
            await store.save(
                League(0, self.guild_id, self.channel_id, terms, entrants=entrants, wake_at=start)
            )

    async def _add_packs(self, store: ServerStore) -> None:
        texts = {key: pack_text(game, Size.LARGEST) for key, game in GAMES.items()}
        for text in texts.values():
            await store.keep_pack(text)
        server = replace(ROOMY, packs={key: hash_of(text) for key, text in texts.items()})
        await store.set(server, AuditEntry(self.guild_id, int(self.now), None, None, "Set the server up."))


def first_game() -> AnyGame:
    """The game of the person's history, and of the leagues."""
    return next(iter(GAMES.values()))
