"""Does whatever a league is due to do. Each step can be made again after a crash, with the effect of once."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean

from engines.club.leagues import divisions, results, rounds, standings
from engines.core.errors import Conflict, NotYourTurn, OutOfDate
from engines.store.league_records import Bulletin, Entrant, League, Match, Round, Stage
from engines.store.leagues import LeagueStore
from engines.store.records import Status
from engines.tables import opening, options, rating
from engines.tables.clock import DAY
from engines.tables.service import Tables
from engines.tables.sitting import Sitting
from engines.workers.fair_queue import Owner

BETWEEN_SEASONS = 7 * DAY
_PAIRING_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Organiser:
    """Runs one league, whose lock is held."""

    tables: Tables
    store: LeagueStore
    league: League
    save: Callable[[League], Awaitable[None]]

    async def catch_up(self) -> None:
        """Does all that is due. Until the last save the league stays due, so that a restart goes on with it."""
        league = self.league
        while await self._step():
            league.wake_at = 0
            await self.save(league)
        if league.wake_at != (wake_at := self._next_moment()):
            league.wake_at = wake_at
            await self.save(league)

    async def _step(self) -> bool:
        """Does the next thing that is due. False if nothing is due."""
        league, now = self.league, self.tables.clock.wall()
        if league.stage is Stage.SIGN_UP and league.terms.starts_at <= now:
            await self._begin()
        elif untold := standings.out(league) - {
            each.entrant for each in league.bulletins if not each.table_id
        }:
            league.bulletins += map(Bulletin, sorted(untold))
        elif league.called_off:
            await self._end(
                league.called_off.pop(), Sitting.end, "A moderator has corrected who plays this match."
            )
        elif league.stage is Stage.RUNNING:
            return (
                await self._collect()
                or await self._mark_absent()
                or await self._open()
                or await self._go_on()
            )
        elif league.stage is Stage.FINISHED and league.terms.repeats and league.next_season is None:
            league.next_season = await self._open_next_season()
        else:
            return False
        return True

    def _next_moment(self) -> float | None:
        league = self.league
        if league.stage is not Stage.RUNNING:
            return league.terms.starts_at if league.stage is Stage.SIGN_UP else None
        moments = [
            *(each.closes_at for each in league.rounds if not each.decided),
            rounds.next_opens_at(league),
        ]
        return min(moment for moment in moments if moment is not None)

    async def _begin(self) -> None:
        league = self.league
        if len(league.entrants) < league.fewest:
            league.stage, league.ending = Stage.CANCELLED, f"Fewer than {league.fewest} signed up."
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
                    match.table_id, changed = table.id, True
                continue
            for user_id in (self.league.entrants[n].user_id for n in match.seated if n in gone):
                with suppress(NotYourTurn, OutOfDate):
                    await self.tables.resign(match.table_id, user_id or 0)
            if round_.closes_at <= self.tables.clock.wall():
                await self._end(
                    match.table_id, Sitting.stop, "The league’s deadline has come, so the score decides."
                )
            if (await self.tables.get(match.table_id)).status is Status.FINISHED:
                results.take(match, await self.tables.outcome(match.table_id))
                changed = True
        return changed

    async def _end(self, table_id: int, how: Callable[[Sitting, str], None], why: str) -> None:
        if (await self.tables.get(table_id)).status is Status.RUNNING:
            async with self.tables.transaction(table_id) as sitting:
                await self.tables.run_rules(sitting.table, how, sitting, why)

    async def _blocks(self) -> set[tuple[int, int]]:
        numbers = {each.user_id: n for n, each in enumerate(self.league.entrants) if each.user_id is not None}
        return {(numbers[one], numbers[other]) for one, other in await self.tables.admission.blocks(numbers)}

    async def _mark_absent(self) -> bool:
        """Notes who is absent from each match that has no table yet, and returns whether anything changed.

        This is saved before a table opens, since it says who has which seat.
        """
        waiting, changed = [match for _, match in self._undecided() if match.table_id is None], False
        blocks = await self._blocks() if waiting else set()
        for match in waiting:
            absent = results.absentees(self.league, match, blocks)
            changed, match.absent = changed or absent != match.absent, absent
            if len(match.seated) < self.league.fewest:
                results.walk_over(match)
                changed = True
        return changed

    async def _open(self) -> bool:
        league, waiting = self.league, [pair for pair in self._undecided() if pair[1].table_id is None]
        if waiting:
            # After a correction or a long failure, little or nothing may be left of the round.
            least = self.tables.clock.wall() + rounds.shortest(league.terms)
            for round_, _ in waiting:
                round_.closes_at = max(round_.closes_at, least)
        for round_, match in waiting:
            entrants = [league.entrants[number] for number in match.seated]
            fixture = opening.Fixture(
                self._origin(round_, match),
                league.guild_id,
                league.channel_id,
                [(entrant.user_id or 0, entrant.name) for entrant in entrants],
                {options.PACE.key: league.terms.pace, options.TIMEOUT.key: options.STRICT},
                f"{league.title}, round {league.rounds.index(round_) + 1}",
                league.id,
                round_.closes_at,
            )
            match.table_id = (
                await opening.start_fixture(self.tables, self.tables.game(match.game), fixture)
            ).id
        return bool(waiting)

    async def _go_on(self) -> bool:
        league, now = self.league, self.tables.clock.wall()
        if (due := rounds.next_opens_at(league)) is not None and due <= now:
            blocks = {frozenset(pair) for pair in await self._blocks()}
            league.rounds.append(
                await self.tables.workers.run(
                    _PAIRING_SECONDS, rounds.next_round, league, blocks, now, owner=Owner(league.guild_id)
                )
            )
        elif not self._undecided():
            league.stage = Stage.FINISHED
        else:
            return False
        return True

    async def _open_next_season(self) -> int:
        """Opens the next season, and returns its id. Whoever saw this season out is signed up for it."""
        league, gone = self.league, standings.out(self.league)
        start = self.tables.clock.wall() + BETWEEN_SEASONS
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
        new.fewest, new.wake_at = league.fewest, start
        with suppress(Conflict):
            await self.save(new)
        stored = await self.store.season_after(league.id)
        assert stored is not None
        return stored.id
