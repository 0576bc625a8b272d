"""Stores what a finished table comes to: each person's place, and the change to their rating."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engines.core.game import AnyGame
from engines.core.length import length_at
from engines.core.results import Result
from engines.store.records import Entry, Forfeit, Kind, Rating, Seat, Table
from engines.store.results import Outcome, Placing, ResultStore
from engines.store.tables import TableStore
from engines.tables import forfeits, history, options, rating
from engines.tables.clock import DAY
from engines.tables.seats import NAMELESS

_SHARE, _FEWEST_MOVES = 1 / 4, 4  # of a usual game, and at least


def moves_that_count(game: AnyGame, players: int) -> int:
    """How many someone must have made for a win over them to be worth anything, if the game is cut short."""
    usual = length_at(players, *game.lengths).decisions / players if game.lengths else 0
    return max(_FEWEST_MOVES, round(usual * _SHARE))


def of_table(table: Table, game: AnyGame, result: Result, log: Sequence[Entry]) -> Outcome:
    """A finished table's outcome, without changes to ratings."""
    seats, moves = table.seats, Counter(e.seat for e in history.standing(log) if e.kind is Kind.MOVE)
    people = all(seat.tenure or seat.user_id is not None for seat in seats)
    contest = people and len(seats) > 1 and not result.together and (table.stopped or not table.ending)
    gone = [
        forfeits.of(s) or (Forfeit.ABSENT if s.missed and not moves[n] else None) for n, s in enumerate(seats)
    ]
    places = result.places
    if contest and any(gone):
        merits = [(0 if out else -place,) for out, place in zip(gone, places, strict=True)]
        places = forfeits.places_with(gone, merits)
    cut_short = table.stopped or sum(not seat.resigned for seat in seats) < 2
    enough = moves_that_count(game, len(seats))
    placings = tuple(
        Placing(
            seat.starter_id,
            _starter_name(seat),
            places[n],
            result.totals[n],
            gone[n],
            played=moves[n] >= enough or not (gone[n] or cut_short),
            substitute=None if seat.user_id == seat.starter_id else seat.user_id,
        )
        for n, seat in enumerate(seats)
    )
    rated, private = contest and options.is_rated(table), options.is_private(table)
    return Outcome(
        table.id,
        table.guild_id,
        table.channel_id,
        table.game,
        table.ended_at,
        placings,
        contest,
        private,
        rated,
    )


def _starter_name(seat: Seat) -> str:
    if seat.user_id == seat.starter_id:
        return seat.name
    return seat.starter[1] if seat.starter else NAMELESS


class Scorekeeper:
    """Records finished games' outcomes and ratings.

    Call it with the table's lock held. Whatever it does twice has the effect of once.
    """

    def __init__(self, results: ResultStore, tables: TableStore) -> None:
        self._results, self._tables = results, tables

    async def record(self, table: Table, game: AnyGame, result: Result) -> Outcome:
        """Stores the game's outcome, and what it does to ratings.

        A game that an earlier release finished has had its effect on ratings.
        """
        draft = of_table(table, game, result, await self._tables.log(table.id, 0, table.revision))
        recent = await self._recent(draft)

        def reckon(stored: Outcome | None, present: Mapping[int, Rating]) -> tuple[Outcome, list[Rating]]:
            if stored:
                return rating.taken_back(stored, present) if table.voided else (stored, [])
            if not draft.rated or draft.ended_at is None:
                return draft, []
            rated = rating.rate(draft, present, recent)
            return rated, [placing.after for placing in rated.placings if placing.after]

        return await self._results.settle(draft, reckon)

    async def _recent(self, outcome: Outcome) -> list[Outcome]:
        found: dict[int, Outcome] = {}
        for placing in outcome.placings:
            if outcome.rated and outcome.ended_at and placing.user_id is not None:
                since = outcome.ended_at - rating.LEAD_DAYS * DAY
                games = await self._results.of_user(outcome.guild_id, placing.user_id, since)
                found |= {each.table_id: each for each in games if each.game == outcome.game}
        return list(found.values())

    async def forget(self, table_id: int, user_id: int) -> None:
        def nameless(placing: Placing) -> Placing:
            if placing.user_id == user_id:
                return replace(placing, user_id=None, name=NAMELESS, before=None, after=None)
            return replace(placing, substitute=None) if placing.substitute == user_id else placing

        if stored := await self._results.get(table_id):
            changed = replace(stored, placings=tuple(map(nameless, stored.placings)))
            await self._results.settle(stored, lambda *_: (changed, []))
