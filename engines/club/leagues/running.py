"""Does whatever a league is due to do. Each step is idempotent, so it can be repeated after a crash."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean

from engines.club.leagues import divisions, results, rounds, standings, timing
from engines.core.errors import Conflict, NotYourTurn, OutOfDate
from engines.core.messages import Duration, Message, Text
from engines.store.leagues import LeagueStore
from engines.store.models.league import OPEN, Bulletin, Entrant, Hold, League, Match, Round, Stage
from engines.store.models.table import Status, Table
from engines.tables import opening, options
from engines.tables.play.ending import call_off_game, stop_game
from engines.tables.play.sitting import Sitting
from engines.tables.results import rating
from engines.tables.service import Tables
from engines.tables.timing.deadlines import DAY
from engines.tables.timing.timekeeping import DRIFT, ServerTime, is_held
from engines.workers.fair_queue import Owner

BETWEEN_SEASONS = 7 * DAY
_PAIRING_SECONDS = 60


@dataclass(frozen=True, slots=True)
class LeagueRunner:
    """Runs one league, whose lock is held."""

    tables: Tables
    store: LeagueStore
    league: League
    save: Callable[[League], Awaitable[None]]

    @property
    def _time(self) -> ServerTime:
        return self.tables.clock.of(self.league.guild_id)

    async def catch_up(self) -> None:
        """Does all that is due. Until the last save the league stays due, so that a restart goes on with it."""
        league = self.league
        decided = self._decided()
        while await self._step():
            league.decided_rounds += sorted(self._decided() - decided)
            league.wake_at, decided = 0, self._decided()
            await self.save(league)
        if league.wake_at != (wake_at := await self._next_moment()):
            league.wake_at = wake_at
            await self.save(league)

    def _decided(self) -> set[int]:
        return {number for number, each in enumerate(self.league.rounds) if each.decided}

    async def _step(self) -> bool:
        """Does the next thing that is due. False if nothing is due."""
        league = self.league
        if league.stage in OPEN and await self._keep_time():
            return True
        if self._start_is_due() and not league.hold:
            await self._begin()
        elif untold := standings.out(league) - {
            each.entrant for each in league.bulletins if not each.table_id
        }:
            league.bulletins += map(Bulletin, sorted(untold))
        elif league.called_off:
            await self._end(
                league.called_off.pop(),
                call_off_game,
                Message("A moderator has corrected who plays this match."),
            )
        elif league.stage is Stage.RUNNING:
            return (
                await self._settle_packs()
                or await self._collect()
                or await self._mark_absent()
                or await self._open()
                or await self._go_on()
            )
        elif league.stage is Stage.FINISHED and league.terms.repeats and league.next_season is None:
            league.next_season = await self._open_next_season()
        else:
            return False
        return True

    async def _keep_time(self) -> bool:
        """Gives back lost time, and begins or ends a hold. Returns whether anything has changed."""
        league, time = self.league, self._time
        if timing.give_back_downtime(league, time):
            return True
        if (hold := await self._reason_to_hold()) is not league.hold:
            timing.set_hold(league, hold, time)
        elif (gives_up_at := timing.gives_up_at(league, time)) and gives_up_at <= time.wall:
            league.stage = Stage.CANCELLED
            league.ending = Message(
                "It could not go on for {time}.", time=Duration(timing.LONGEST_HOLD_DAYS * DAY)
            )
        else:
            return False
        return True

    async def _reason_to_hold(self) -> Hold | None:
        if self.league.unshown:
            return Hold.UNSHOWN
        needs_tables = self._start_is_due() or self._without_table() or self._round_is_due()
        return Hold.GAMES_OFF if needs_tables and not await self._games_on() else None

    async def _games_on(self) -> list[str]:
        """The league's games that the server has not switched off."""
        closed = (await self.tables.directory.server(self.league.guild_id)).closed_games
        return [key for key in self.league.terms.games if key in self.tables.games and key not in closed]

    def _start_is_due(self) -> bool:
        return self.league.stage is Stage.SIGN_UP and self.league.terms.starts_at <= self._time.wall

    def _round_is_due(self) -> bool:
        due = rounds.next_opens_at(self.league) if self.league.stage is Stage.RUNNING else None
        return due is not None and due <= self._time.wall

    def _deadline(self, round_: Round, table: Table) -> float:
        """When the score decides the game: its round's end, or later if this table has lost more time."""
        time = self._time
        deadline = max(round_.closes_at, time.moved(table.closes_at or 0, table.lost_time))
        return max(deadline, time.wall + DRIFT) if is_held(table) or time.stopped else deadline

    async def _next_moment(self) -> float | None:
        league, time = self.league, self._time
        if league.stage not in OPEN:
            return None
        if league.hold:
            moments = [timing.gives_up_at(league, time)]
        else:
            moments = [
                league.terms.starts_at if league.stage is Stage.SIGN_UP else rounds.next_opens_at(league)
            ]
        for round_, match in self._undecided():
            if round_.closes_at > time.wall:
                moments.append(round_.closes_at)
            elif match.table_id:
                moments.append(self._deadline(round_, await self.tables.directory.get(match.table_id)))
        return min(moment for moment in moments if moment is not None)

    async def _begin(self) -> None:
        league = self.league
        gone = await self.tables.admission.gone(league.guild_id, self._taking_part())
        league.entrants = [each for each in league.entrants if each.user_id not in gone]
        if len(league.entrants) < league.fewest:
            league.stage = Stage.CANCELLED
            league.ending = Message("Fewer than {n} signed up.", n=league.fewest)
            return
        known = {
            (r.game, r.user_id): rating.shown(r) for r in await self.tables.directory.ratings(league.guild_id)
        }
        ratings = {
            user_id: fmean(known.get((game, user_id), rating.NEWCOMER) for game in league.terms.games)
            for entrant in league.entrants
            if (user_id := entrant.user_id) is not None
        }
        divisions.seed(league, ratings, await self.store.get(league.follows or 0))
        league.stage = Stage.RUNNING

    async def _settle_packs(self) -> bool:
        """Notes the server's usual packs, which the league then plays to its end."""
        league = self.league
        if league.packs:
            return False
        async with self.tables.servers.lock(league.guild_id):  # so that none is deleted before it is noted
            usual = (await self.tables.directory.server(league.guild_id)).packs
            league.packs = {key: usual.get(key, "") for key in league.terms.games}
            league.wake_at = 0
            await self.save(league)
        return True

    def _taking_part(self) -> list[int]:
        gone = standings.out(self.league)
        return [
            each.user_id
            for n, each in enumerate(self.league.entrants)
            if n not in gone and each.user_id is not None
        ]

    def _withdraw(self, user_ids: Collection[int]) -> None:
        for entrant in self.league.entrants:
            if entrant.user_id in user_ids:
                entrant.withdrawn = True

    def _without_table(self) -> list[tuple[Round, Match]]:
        return [(round_, match) for round_, match in self._undecided() if match.table_id is None]

    def _undecided(self) -> list[tuple[Round, Match]]:
        return [(each, match) for each in self.league.rounds for match in each.matches if not match.places]

    def _origin(self, round_: Round, match: Match) -> str:
        number = next(n for n, each in enumerate(self.league.rounds) if each is round_)
        return f"league {self.league.id} {number} {round_.matches.index(match)} {match.attempt}"

    async def _collect(self) -> bool:
        """Takes in the results, after ending what a deadline or a withdrawal has decided."""
        gone, changed = standings.out(self.league), False
        for round_, match in self._undecided():
            if match.table_id is None:
                # A crash may have come between opening the table and noting it here.
                if table := await self.tables.directory.table_for(self._origin(round_, match)):
                    match.table_id, match.game, changed = table.id, table.game, True
                continue
            for user_id in (self.league.entrants[n].user_id for n in match.seated if n in gone):
                with suppress(NotYourTurn, OutOfDate):
                    await self.tables.moves.resign(match.table_id, user_id or 0)
            if round_.closes_at <= self._time.wall and (
                self._deadline(round_, await self.tables.directory.get(match.table_id)) <= self._time.wall
            ):
                await self._end(
                    match.table_id,
                    stop_game,
                    Message("The league’s deadline has come, so the score decides."),
                )
            if (await self.tables.directory.get(match.table_id)).status is Status.FINISHED:
                results.take(match, await self.tables.finished.outcome(match.table_id))
                changed = True
        return changed

    async def _end(self, table_id: int, how: Callable[[Sitting, Text], None], why: Text) -> None:
        if (await self.tables.directory.get(table_id)).status is Status.RUNNING:
            async with self.tables.transaction(table_id) as sitting:
                await self.tables.run_rules(sitting.table, how, sitting, why)

    async def _blocks(self) -> set[tuple[int, int]]:
        numbers = {each.user_id: n for n, each in enumerate(self.league.entrants) if each.user_id is not None}
        return {(numbers[one], numbers[other]) for one, other in await self.tables.admission.blocks(numbers)}

    async def _mark_absent(self) -> bool:
        """Notes who is absent from each match that has no table yet, and returns whether anything changed.

        This is saved before a table opens, since it says who has which seat.
        """
        if not (waiting := self._without_table()):
            return False
        banned = await self.tables.admission.banned(self.league.guild_id, self._taking_part())
        self._withdraw(banned)
        blocks, changed = await self._blocks(), bool(banned)
        for _, match in waiting:
            absent = results.absentees(self.league, match, blocks)
            changed, match.absent = changed or absent != match.absent, absent
            if len(match.seated) < self.league.fewest:
                results.walk_over(match)
                changed = True
        return changed

    async def _open(self) -> bool:
        league, waiting = self.league, self._without_table()
        if league.hold or not waiting:
            return False
        # After a correction or a long failure, little or nothing may be left of the round.
        least, games = self._time.wall + rounds.shortest(league.terms), await self._games_on()
        for round_, match in waiting:
            round_.closes_at = max(round_.closes_at, least)
            if match.game not in games:
                match.game = games[league.rounds.index(round_) % len(games)]
            entrants = [league.entrants[number] for number in match.seated]
            arranged = opening.ArrangedGame(
                self._origin(round_, match),
                league.guild_id,
                league.channel_id,
                [(entrant.user_id or 0, entrant.name) for entrant in entrants],
                {options.PACE.key: league.terms.pace, options.TIMEOUT.key: options.STRICT},
                Message("{league}, round {n}", league=league.title, n=league.rounds.index(round_) + 1),
                league.id,
                round_.closes_at,
                pack_hash=league.packs[match.game],
            )
            match.table_id = (
                await opening.start_arranged(self.tables, self.tables.loader.game(match.game), arranged)
            ).id
        return True

    async def _go_on(self) -> bool:
        league = self.league
        if self._round_is_due() and not league.hold:
            self._withdraw(await self.tables.admission.gone(league.guild_id, self._taking_part()))
            if rounds.has_more(league):
                league.rounds.append(await self._pair())
        elif self._undecided() or rounds.has_more(league):
            return False
        else:
            league.stage, league.ended_at = Stage.FINISHED, self._time.wall
        return True

    async def _pair(self) -> Round:
        league, blocks = self.league, {frozenset(pair) for pair in await self._blocks()}
        league.byes_break_ties = True
        return await self.tables.workers.run(
            _PAIRING_SECONDS, rounds.next_round, league, blocks, self._time.wall, owner=Owner(league.guild_id)
        )

    async def _open_next_season(self) -> int:
        """Opens the next season, and returns its id. Whoever saw this season out is signed up for it."""
        league, gone = self.league, standings.out(self.league)
        start = self._time.wall + BETWEEN_SEASONS
        terms = replace(
            league.terms, starts_at=start, ends_at=start + league.terms.ends_at - league.terms.starts_at
        )
        new = League(
            0, league.guild_id, league.channel_id, terms, season=league.season + 1, follows=league.id
        )
        new.entrants = [
            Entrant(each.user_id, each.name)
            for n, each in enumerate(league.entrants)
            if n not in gone and each.user_id is not None
        ]
        new.fewest, new.wake_at, new.lost_time = league.fewest, start, self._time.lost_time()
        with suppress(Conflict):
            await self.save(new)
        stored = await self.store.season_after(league.id)
        assert stored is not None
        return stored.id
