"""Stores finished games' outcomes, and keeps the stored ratings equal to `rating.recalculate`."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from engines.core.game import AnyGame
from engines.core.results import Result
from engines.store import aliases
from engines.store.aliases import Alias
from engines.store.database import Statement
from engines.store.models.results import Outcome, Placing
from engines.store.models.table import Status, Table
from engines.store.people import keeping_ratings, replacing_ratings
from engines.store.results import ResultStore, keeping_outcomes, marking_current
from engines.tables import marks, options
from engines.tables.lobby import NAMELESS
from engines.tables.results import placings, rating
from engines.tables.services.directory import Directory
from engines.tables.services.retrying import retried


class Scorekeeper:
    """Call `record` and `forget` with the table's lock held. Both are idempotent."""

    def __init__(self, results: ResultStore, directory: Directory) -> None:
        self._results, self._directory = results, directory

    @retried
    async def record(self, table: Table, game: AnyGame, result: Result) -> Outcome:
        """Stores the game's outcome and what it does to ratings, or takes that back if it has been voided."""
        log = await self._directory.log(table)
        async with self._results.lock(table.guild_id):
            await self._bring_up_to_date(table.guild_id)
            book, stored = await self._results.scorebook(table.guild_id), await self._results.get(table.id)
            if stored is None:
                changes = await self._adding(placings.outcome_of(table, game, result, log))
            elif stored.rated and table.voided:
                voided = replace(stored, rated=False, voided=True)
                changes = await self._reworking_from(voided)
            else:
                return stored
            await self._results.commit(book, *changes)
            stored = await self._results.get(table.id)
        assert stored is not None
        return stored

    @retried
    async def catch_up(self, now: float) -> None:
        """Deletes expired marks, and recalculates the ratings that an earlier release stored."""
        await self._results.aliases.drop_marks(now - rating.LEAD_SECONDS)
        for guild_id in await self._results.outdated_servers():
            async with self._results.lock(guild_id):
                await self._bring_up_to_date(guild_id)

    async def _bring_up_to_date(self, guild_id: int) -> None:
        if (book := await self._results.scorebook(guild_id)).outdated:
            changes = [marking_current(guild_id)]
            for game in await self._results.games(guild_id):
                ladder = rating.Ladder(await self._results.starting_ratings(guild_id, game))
                stored = await self._results.in_order(guild_id, game)
                changes.append(await asyncio.to_thread(keeping_outcomes, _changed(ladder, stored)))
                changes += replacing_ratings(guild_id, game, ladder.ratings.values())
            await self._results.commit(book, *changes)

    async def _adding(self, outcome: Outcome) -> list[Statement]:
        """What to store for a new outcome."""
        done = aliases.dropping_seats(outcome.table_id)
        if outcome.ended_at is None or not outcome.rated:
            return [done, keeping_outcomes([outcome])]
        since = outcome.ended_at - rating.LEAD_SECONDS
        await self._results.aliases.drop_marks(since)
        outcome, used = await self._with_aliases(outcome, outcome.ended_at)
        recent = await self._recent(outcome, since)
        if recent and rating.order(recent[-1]) > rating.order(outcome):
            changes = await self._reworking_from(outcome)
        else:
            players = {n for p in outcome.placings for n in (p.user_id, p.alias) if n is not None}
            ladder = rating.Ladder(await self._results.ratings(outcome.guild_id, outcome.game, players))
            for earlier in recent:
                ladder.remember(earlier)
            changes = [keeping_outcomes([ladder.add(outcome)]), keeping_ratings(ladder.ratings.values())]
        return [done, aliases.keeping_aliases(used), *changes]

    async def _with_aliases(self, outcome: Outcome, ended_at: float) -> tuple[Outcome, list[Alias]]:
        """The outcome with an alias for each who was forgotten during the game or has come back, and those aliases."""
        by_seat = await self._results.aliases.of_seats(outcome.table_id)
        people = {n: p.user_id for n, p in enumerate(outcome.placings) if p.user_id is not None}
        candidates = await self._results.aliases.candidates(outcome.guild_id, list(people.values()))
        for seat, user_id in people.items():
            if alias := _alias_of(user_id, candidates):
                by_seat[seat] = replace(alias, user_id=user_id, mark=None)
        aliased = tuple(
            replace(placing, alias=by_seat[seat].number) if seat in by_seat else placing
            for seat, placing in enumerate(outcome.placings)
        )
        used = [replace(alias, last_game_at=max(alias.last_game_at, ended_at)) for alias in by_seat.values()]
        return replace(outcome, placings=aliased), used

    async def _recent(self, outcome: Outcome, since: float) -> list[Outcome]:
        """The rated games of this one's players that have ended since then, in their order."""
        found = []
        if any(placing.alias for placing in outcome.placings):
            found += await self._results.with_aliases(outcome.guild_id, outcome.game, since)
        for placing in outcome.placings:
            if placing.user_id is not None:
                found += await self._results.of_user(outcome.guild_id, placing.user_id, since)
        by_table = {each.table_id: each for each in found if each.rated and each.game == outcome.game}
        return sorted(by_table.values(), key=rating.order)

    async def _reworking_from(self, outcome: Outcome) -> list[Statement]:
        """What to store when an outcome is added or changed and later games may follow from it.

        They can be many, so they are worked out in a thread and outside any transaction.
        """
        guild_id, game, (ended_at, _) = outcome.guild_id, outcome.game, rating.order(outcome)
        present = await self._results.ratings(guild_id, game)
        to_undo = await self._results.in_order(guild_id, game, ended_at)
        to_redo = await self._results.in_order(guild_id, game, ended_at - rating.LEAD_SECONDS)

        def rework() -> list[Statement]:
            undone = (each for each in to_undo if rating.order(each) >= rating.order(outcome))
            ladder = rating.Ladder(rating.ratings_before(undone, present))
            outcomes = keeping_outcomes(_redone(ladder, outcome, to_redo))
            return [outcomes, *replacing_ratings(guild_id, game, ladder.ratings.values())]

        return await asyncio.to_thread(rework)

    @retried
    async def forget(self, table_id: int, user_id: int) -> None:
        """Takes the person out of the table's result, whether it is stored or still to come.

        All their other results in the server change with it, so that they never count as two players.
        """
        if (table := await self._directory.table(table_id)) is None:
            return
        guild_id = table.guild_id
        async with self._results.lock(guild_id):
            book, stored = await self._results.scorebook(guild_id), await self._results.get(table_id)
            seats = [] if stored else _seats_to_be_rated(table, user_id)
            if not (seats or (stored and stored.names(user_id))):
                return
            games = await self._results.of_user(guild_id, user_id)
            ends = [each.ended_at or 0 for each in games if rating.counts(each) and each.placing_of(user_id)]
            known = _alias_of(user_id, await self._results.aliases.candidates(guild_id, [user_id]))
            alias = known or Alias.new(guild_id)
            changes = [await asyncio.to_thread(keeping_outcomes, _without(user_id, alias, games))]
            if not known and (ends or seats):
                changes.append(aliases.handing_over_ratings(user_id, alias))
            if known or ends or seats:
                last = max([alias.last_game_at, *ends])
                marked = replace(alias, user_id=None, mark=marks.new_mark(user_id), last_game_at=last)
                changes += [
                    aliases.dropping_ratings(guild_id, user_id),
                    aliases.keeping_aliases([marked]),
                    aliases.keeping_seats(table_id, seats, alias),
                ]
            await self._results.commit(book, *changes)


def _alias_of(user_id: int, candidates: Iterable[Alias]) -> Alias | None:
    for alias in candidates:
        if alias.user_id == user_id or (alias.mark and marks.is_mark_of(alias.mark, user_id)):
            return alias
    return None


def _seats_to_be_rated(table: Table, user_id: int) -> list[int]:
    if not (options.is_rated(table) and (table.status is Status.RUNNING or table.ended_at is not None)):
        return []
    return [number for number, seat in enumerate(table.seats) if seat.starter_id == user_id]


def _without(user_id: int, alias: Alias, games: Iterable[Outcome]) -> Iterator[Outcome]:
    """The games with the person nameless. The alias links only those that ratings need."""

    def nameless(placing: Placing, number: int | None) -> Placing:
        if placing.user_id == user_id:
            before = placing.alias_before or (
                placing.before and replace(placing.before, user_id=alias.number)
            )
            return replace(
                placing,
                user_id=None,
                name=NAMELESS,
                alias=number,
                before=None,
                after=None,
                alias_before=before,
            )
        return replace(placing, substitute=None) if placing.substitute == user_id else placing

    for game in games:
        number = alias.number if rating.counts(game) else None
        yield replace(game, placings=tuple(nameless(placing, number) for placing in game.placings))


def _redone(ladder: rating.Ladder, outcome: Outcome, stored: Iterator[Outcome]) -> Iterator[Outcome]:
    """Rates the outcome and the stored ones after it, and yields what is to be stored."""
    later: Iterable[Outcome] = ()
    for each in stored:
        if rating.order(each) > rating.order(outcome):
            later = chain([each], stored)
            break
        if each.table_id != outcome.table_id:
            ladder.remember(each)
    yield ladder.add(outcome)
    yield from _changed(ladder, later)


def _changed(ladder: rating.Ladder, stored: Iterable[Outcome]) -> Iterator[Outcome]:
    """Rates the outcomes, and yields those that come out differently."""
    for outcome in stored:
        if (rated := ladder.add(outcome)) != outcome:
            yield rated
