"""What ranks entrants who are level on points.

To add a tie-break, give it a `TieBreak` and its place in `_MEASURES`. If it needs a new figure, add that to `Standing`
and count it in `standings.table`. Its words go in `bot.features.league.rules`. If it comes before `GAMES_BETWEEN`,
add it to `level` in `standings._by_points` too. Knock-outs use none of these.

Standings are worked out anew each time, so a stored league must keep its old order: give `League` a flag for the new
rule, as `byes_break_ties` is one.
"""

from collections.abc import Callable
from enum import Enum, auto
from fractions import Fraction

from engines.club.leagues.points import Standing
from engines.store.models.league import Entrant, Format, League


class TieBreak(Enum):
    OPPONENTS_POINTS = auto()
    GAMES_BETWEEN = auto()
    WINS = auto()
    # The seeding comes last. It goes by the three after SEED, which stands for them where they were not recorded.
    SEED = auto()
    LAST_SEASON = auto()
    RATING = auto()
    SIGN_UP = auto()


# In the order in which they apply. More is better.
_MEASURES: dict[TieBreak, Callable[[Standing], Fraction | int]] = {
    TieBreak.OPPONENTS_POINTS: lambda row: row.opponents_points,
    TieBreak.GAMES_BETWEEN: lambda row: row.among_equals,
    TieBreak.WINS: lambda row: row.wins,
}


def sort_key(row: Standing) -> list[Fraction | int]:
    """Sorts the best first: by points, then by each tie-break, then by seed."""
    return [-row.points, *(-measure(row) for measure in _MEASURES.values()), row.number]


def in_order(league: League) -> list[TieBreak]:
    """The tie-breaks that this league uses, for its rules."""
    measured = list(_MEASURES)
    if league.terms.format is not Format.SWISS:
        measured.remove(TieBreak.OPPONENTS_POINTS)
    return [*measured, *of_seeding(league)]


def of_seeding(league: League) -> list[TieBreak]:
    """What `divisions.seed` orders this league's entrants by."""
    always = [TieBreak.RATING, TieBreak.SIGN_UP]
    return [TieBreak.LAST_SEASON, *always] if league.follows else always


def deciding_tie_break(league: League, ahead: Standing, behind: Standing) -> TieBreak | None:
    """The tie-break that separates two entrants, if they are level on points."""
    if behind.out or ahead.points != behind.points:
        return None
    for tie_break, measure in _MEASURES.items():
        if measure(ahead) != measure(behind):
            return tie_break
    return _seeded_by(league.entrants[ahead.number], league.entrants[behind.number])


def _seeded_by(ahead: Entrant, behind: Entrant) -> TieBreak:
    if ahead.rating is None or behind.rating is None:
        return TieBreak.SEED
    if ahead.earlier_rank != behind.earlier_rank:
        return TieBreak.LAST_SEASON
    return TieBreak.SIGN_UP if ahead.rating == behind.rating else TieBreak.RATING
