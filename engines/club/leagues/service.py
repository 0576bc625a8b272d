"""What members and moderators do to a league. Each change makes it due, and `running` does the rest."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from math import inf

from engines.club.leagues import champions, results, standings, terms
from engines.club.leagues.running import LeagueRunner
from engines.core import incidents
from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Message, Ordinal, Plural
from engines.store.database import StoreTrouble
from engines.store.leagues import LeagueStore
from engines.store.models.league import OPEN, Entrant, League, PostedLeague, Stage, Terms
from engines.store.models.settings import AuditEntry
from engines.tables import opening
from engines.tables.lobby import NAMELESS, tidy_name
from engines.tables.moderation import Moderator
from engines.tables.service import Tables
from engines.tables.services.retrying import retried

_log = logging.getLogger(__name__)

MOST_ENTRANTS, MOST_OPEN = 200, 10
_TRY_AGAIN_SECONDS = 120


def require_open(league: League) -> None:
    if league.stage not in OPEN:
        raise OutOfDate(Message("That league is over already."))


def _take_out(league: League, number: int) -> None:
    if league.stage is Stage.SIGN_UP:
        del league.entrants[number]
    elif league.stage is Stage.RUNNING:
        league.entrants[number].withdrawn = True


class Leagues:
    def __init__(self, tables: Tables, store: LeagueStore) -> None:
        self._tables, self._store = tables, store
        self.on_change: list[Callable[[], None]] = []

    async def get(self, guild_id: int, league_id: int) -> League:
        league = await self._store.get(league_id)
        if league is None or league.guild_id != guild_id:
            raise Refusal(
                Message("This server has no league {n}. /league list shows those that it has.", n=league_id)
            )
        return league

    async def of_server(self, guild_id: int) -> list[League]:
        """The server's leagues: the open ones first, and then the newest."""
        return sorted(await self._store.of_server(guild_id), key=lambda league: league.stage not in OPEN)

    async def champions(self, guild_id: int) -> list[champions.Champion]:
        """The winners of the server's leagues, the latest first."""
        return await asyncio.to_thread(champions.among, await self._store.of_server(guild_id))

    @asynccontextmanager
    async def _locked(self, league_id: int) -> AsyncIterator[League]:
        async with self._tables.peers.lock(f"league {league_id}"):
            league = await self._store.get(league_id)
            assert league is not None
            yield league

    async def _save(self, league: League, *audit: AuditEntry) -> None:
        league.winner = standings.winner(league)
        await self._store.save(league, *audit)
        for listener in self.on_change:
            listener()

    @retried
    async def _change(
        self, guild_id: int, league_id: int, change: Callable[[League], None], *audit: AuditEntry
    ) -> League:
        await self.get(guild_id, league_id)
        async with self._locked(league_id) as league:
            change(league)
            league.wake_at = 0
            await self._save(league, *audit)
            return league

    async def check_room(self, guild_id: int, channel_id: int) -> None:
        """Refuses if no league at all could be set up in that channel."""
        opening.check_channel(await self._tables.directory.server(guild_id), [channel_id])
        if sum(league.stage in OPEN for league in await self.of_server(guild_id)) >= MOST_OPEN:
            raise Refusal(
                Plural(
                    "A server has at most {n} league at a time.",
                    "A server has at most {n} leagues at a time.",
                    MOST_OPEN,
                )
            )

    async def create(self, moderator: Moderator, channel_id: int, wanted: Terms) -> League:
        tables, guild_id = self._tables, moderator.guild_id
        games, server = (
            [tables.loader.game(key) for key in wanted.games],
            await tables.directory.server(guild_id),
        )
        await self.check_room(guild_id, channel_id)
        terms.check(wanted, tables.games, server, tables.clock.wall())
        league = League(0, guild_id, channel_id, wanted, wake_at=wanted.starts_at)
        league.fewest = max(2, *(game.players[0] for game in games))
        league.lost_time = tables.clock.of(guild_id).lost_time()
        await self._save(league, moderator.audit_entry(Message("Set up a league.")))
        return league

    async def sign_up(self, guild_id: int, league_id: int, user_id: int, name: str) -> League:
        def add(league: League) -> None:
            if league.stage is not Stage.SIGN_UP:
                raise OutOfDate(Message("Sign-up has closed."))
            if league.number_of(user_id) is not None:
                raise Refusal(Message("You are signed up already."))
            if len(league.entrants) >= MOST_ENTRANTS:
                raise Refusal(
                    Plural(
                        "The league is full: it has {n} entrant.",
                        "The league is full: it has {n} entrants.",
                        MOST_ENTRANTS,
                    )
                )
            league.entrants.append(Entrant(user_id, tidy_name(name)))

        await self._tables.admission.check_member(guild_id, user_id)
        return await self._change(guild_id, league_id, add)

    async def withdraw(self, guild_id: int, league_id: int, user_id: int, *audit: AuditEntry) -> League:
        """Takes the person out of the league. Their running games are resigned, and their later ones forfeited."""

        def take_out(league: League) -> None:
            number = league.number_of(user_id)
            require_open(league)
            if number is None or number in standings.out(league):
                raise Refusal(
                    Message("That member is not in this league.")
                    if audit
                    else Message("You are not in this league.")
                )
            _take_out(league, number)

        return await self._change(guild_id, league_id, take_out, *audit)

    async def start_now(self, moderator: Moderator, league_id: int) -> League:
        def start(league: League) -> None:
            if league.stage is not Stage.SIGN_UP:
                raise OutOfDate(Message("That league is no longer in its sign-up."))
            if len(league.entrants) < league.fewest:
                raise Refusal(
                    Plural("It needs at least {n} entrant.", "It needs at least {n} entrants.", league.fewest)
                )
            time = self._tables.clock.of(league.guild_id)
            # Discards the lost time, which would otherwise extend the sign-up.
            time.give_back(league.lost_time, held=league.hold is not None)
            league.terms = replace(league.terms, starts_at=time.wall)

        return await self._change(
            moderator.guild_id,
            league_id,
            start,
            moderator.audit_entry(Message("Started league {n}.", n=league_id)),
        )

    async def cancel(self, moderator: Moderator, league_id: int) -> League:
        """Cancels the league. Its running games go on as ordinary ones."""

        def cancel(league: League) -> None:
            require_open(league)
            league.stage, league.ending = Stage.CANCELLED, Message("A moderator cancelled it.")

        entry = moderator.audit_entry(Message("Cancelled league {n}.", n=league_id))
        return await self._change(moderator.guild_id, league_id, cancel, entry)

    async def move(self, moderator: Moderator, league_id: int, channel_id: int) -> League:
        """Moves the league's post and its later tables to that channel, and running ones that cannot be shown."""

        def move(league: League) -> None:
            league.channel_id = channel_id

        opening.check_channel(await self._tables.directory.server(moderator.guild_id), [channel_id])
        league = await self._change(
            moderator.guild_id,
            league_id,
            move,
            moderator.audit_entry(Message("Moved league {n}.", n=league_id)),
        )
        await self._store.record_post(league_id, replace(await self._store.posted(league_id), retry_at=0))
        for table in await self._tables.directory.tables_in(league.guild_id):
            if table.league == league.id and table.unshown:
                with suppress(OutOfDate):
                    await moderator.move(table.id, channel_id)
        return league

    async def note_shown(self, league: League, *, shown: bool) -> None:
        """Puts a league on hold while Discord refuses its post, and lets it go on once it has been posted."""

        def note(league: League) -> None:
            league.unshown = not shown

        if league.stage in OPEN and league.unshown == shown:
            await self._change(league.guild_id, league.id, note)

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        for league in await self._store.of_server(guild_id):
            if league.channel_id == channel_id:
                await self.note_shown(league, shown=False)

    async def correct(
        self, moderator: Moderator, table_id: int, user_id: int, place: int, *, shared: bool = False
    ) -> League:
        """Corrects a player's place at a table, for the league.

        The game's own result, and ratings, stay as they are.
        """

        def correct(league: League) -> None:
            if (number := league.number_of(user_id)) is None:
                raise Refusal(Message("That member is not in this league."))
            results.correct(league, table_id, number, place, shared=shared)

        if (league_id := (await moderator.table(table_id)).league) is None:
            raise Refusal(Message("Table {table} belongs to no league.", table=table_id))
        await self.advance(league_id)
        entry = moderator.audit_entry(
            Message(
                "Corrected its result in league {n}: a player is now {place}.",
                n=league_id,
                place=Ordinal(place),
            ),
            table_id,
        )
        return await self._change(moderator.guild_id, league_id, correct, entry)

    async def expel(self, user_id: int, guild_id: int) -> None:
        """Withdraws the person from the server's open leagues, also where a correction could bring them back in."""

        def take_out(league: League) -> None:
            if (number := league.number_of(user_id)) is not None:
                _take_out(league, number)

        for league in await self._store.naming(user_id):
            if league.stage in OPEN and league.guild_id == guild_id:
                await self._change(guild_id, league.id, take_out)
                await self.advance(league.id)

    async def forget(self, user_id: int) -> None:
        """Withdraws the person and takes their name out in one step, so that no news of it can name them."""

        def blank(league: League) -> None:
            if (number := league.number_of(user_id)) is not None:
                league.entrants[number].user_id, league.entrants[number].name = None, NAMELESS
                _take_out(league, number)

        while leagues := await self._store.naming(user_id):  # a new season may have copied them meanwhile
            for league in leagues:
                await self._change(league.guild_id, league.id, blank)

    async def advance_due(self) -> None:
        clock = self._tables.clock
        for league_id, guild_id in await self._store.due(clock.wall()):
            if not clock.of(guild_id).stopped:
                await self.advance(league_id)

    async def advance(self, league_id: int) -> None:
        """Does all that is due in the league. One that fails is tried again later, and holds up no other."""
        try:
            await self._catch_up(league_id)
        except StoreTrouble:
            raise
        except Exception as error:
            incidents.report(_log, f"League {league_id} could not go on, and will be tried again", error)
            async with self._locked(league_id) as league:
                league.wake_at = self._tables.clock.wall() + _TRY_AGAIN_SECONDS
                await self._store.save(league)

    @retried
    async def _catch_up(self, league_id: int) -> None:
        async with self._locked(league_id) as league:
            await LeagueRunner(self._tables, self._store, league, self._save).catch_up()

    async def unposted(self) -> list[League]:
        """The leagues whose post is out of date."""
        return await self._store.behind(self._tables.clock.wall())

    async def post_again(self, guild_id: int) -> None:
        """Ends the wait of the server's leagues whose post has failed."""
        for league in await self._store.of_server(guild_id):
            async with self._tables.peers.lock(f"retry of league {league.id}"):
                if (posted := await self.posted(league)).retry_at > self._tables.clock.wall():
                    await self.record_post(league, replace(posted, retry_at=0))

    async def post_anew(self) -> None:
        """After a restore, has every open league shown and announced again, whatever its channel was last shown.

        Rounds that were decided before the backup are taken to have been reported since.
        """
        for league_id, guild_id in await self._store.due(inf):
            league = await self.get(guild_id, league_id)
            posted = replace(
                await self.posted(league), digest="", told="", reports=len(league.decided_rounds)
            )
            await self.record_post(league, posted)

    async def posted(self, league: League) -> PostedLeague:
        return await self._store.posted(league.id)

    async def record_post(self, league: League, posted: PostedLeague, *, done: bool = False) -> None:
        await self._store.record_post(league.id, posted, league.revision if done else 0)
