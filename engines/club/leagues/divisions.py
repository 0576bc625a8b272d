"""A large or repeating round robin plays in divisions, between which entrants go up and down."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from engines.club.leagues import pairing, standings
from engines.store.models.league import Entrant, Format, League

_LARGE = 6  # entrants, from which two go up or down in place of one


def count(league: League) -> int:
    return 1 + max((entrant.division for entrant in league.entrants), default=0)


def members(league: League, division: int) -> list[int]:
    return [number for number, entrant in enumerate(league.entrants) if entrant.division == division]


def moves(league: League) -> dict[int, int]:
    """Who would change division next season, as it stands: 1 for up, and -1 for down."""
    ranked, found = standings.table(league), dict[int, int]()
    tables = [
        [r.number for r in ranked if league.entrants[r.number].division == d] for d in range(count(league))
    ]
    for upper, lower in pairwise(tables if league.terms.repeats else ()):
        changing = 2 if min(len(upper), len(lower)) >= _LARGE else 1
        found |= dict.fromkeys(upper[-changing:], -1) | dict.fromkeys(lower[:changing], 1)
    return found


def seed(league: League, ratings: Mapping[int, float], previous: League | None) -> None:
    """Puts the entrants in order, and in their divisions. Newcomers to a later season start at the bottom."""
    earlier = _order_after(previous) if previous else {}
    for entrant in league.entrants:
        entrant.earlier_rank = earlier.get(entrant.user_id, len(earlier))
        entrant.rating = ratings[entrant.user_id or 0]
    league.entrants.sort(key=lambda entrant: (entrant.earlier_rank, -ratings[entrant.user_id or 0]))
    if league.terms.format is Format.ROUND_ROBIN:
        upper = [len(members(previous, d)) for d in range(count(previous) - 1)] if previous else []
        _divide(league.entrants, upper, league)


def _order_after(league: League) -> dict[int | None, int]:
    """Each person's rank for the next season.

    Those who go down come above those who stay down, and those who go up below those who stay up.
    """
    changes, entrants = moves(league), league.entrants
    ranked = sorted(
        standings.table(league), key=lambda r: entrants[r.number].division - changes.get(r.number, 0)
    )
    staying = [entrants[row.number].user_id for row in ranked if entrants[row.number].user_id is not None]
    return {user_id: rank for rank, user_id in enumerate(staying)}


def _divide(entrants: Sequence[Entrant], upper: list[int], league: League) -> None:
    """Gives each entrant a division. The upper ones keep their sizes, so a gap is filled from below."""
    while upper and len(entrants) - sum(upper) < league.fewest:
        upper.pop()
    sizes = [*upper, *pairing.even_sizes(len(entrants) - sum(upper), league.terms.division)]
    for division, numbers in enumerate(pairing.cut(range(len(entrants)), sizes)):
        for number in numbers:
            entrants[number].division = division
