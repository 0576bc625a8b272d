"""Turns a finished table into an `Outcome`: each person's place, and whether they played enough for it to count."""

from collections import Counter
from collections.abc import Sequence

from engines.core.game import AnyGame
from engines.core.length import length_at
from engines.core.results import Result
from engines.store.models.log import Entry, EntryKind
from engines.store.models.results import Outcome, Placing
from engines.store.models.table import Seat, Table
from engines.tables import game_log, options
from engines.tables.lobby import NAMELESS
from engines.tables.results import table_result

# A win over someone whose game was cut short is worth something if they had played this share of a usual game's
# moves, or this many whole rounds. The first rounds have fewer moves than the later ones, so moves alone would not do.
_SHARE, _FEWEST_MOVES, _ENOUGH_ROUNDS = 1 / 4, 4, 2


def moves_that_count(game: AnyGame, players: int) -> int:
    usual = length_at(players, *game.lengths).decisions / players if game.lengths else 0
    return max(_FEWEST_MOVES, round(usual * _SHARE))


def outcome_of(table: Table, game: AnyGame, result: Result, log: Sequence[Entry]) -> Outcome:
    """A finished table's outcome, without changes to ratings."""
    seats, result = table.seats, table_result.with_forfeits(table, result)
    moves = Counter(entry.seat for entry in game_log.effective_entries(log) if entry.kind is EntryKind.MOVE)
    cut_short = table.stopped or sum(not seat.resigned for seat in seats) < 2

    def played(number: int) -> bool:
        return (
            not (cut_short or result.forfeit_of(number))
            or moves[number] >= moves_that_count(game, len(seats))
            or seats[number].reached_round > _ENOUGH_ROUNDS
        )

    placings = tuple(
        Placing(
            seat.starter_id,
            _starter_name(seat),
            result.places[number],
            result.totals[number],
            result.forfeit_of(number),
            played(number),
            substitute=None if seat.user_id == seat.starter_id else seat.user_id,
        )
        for number, seat in enumerate(seats)
    )
    contest = table_result.is_contest(table, result) and not table.called_off
    return Outcome(
        table.id,
        table.guild_id,
        table.channel_id,
        table.game,
        table.ended_at,
        placings,
        contest,
        private=options.is_unwatched(table),
        rated=contest and options.is_rated(table),
        voided=table.voided,
        called_off=table.called_off,
    )


def _starter_name(seat: Seat) -> str:
    if seat.user_id == seat.starter_id:
        return seat.name
    return seat.starter[1] if seat.starter else NAMELESS
