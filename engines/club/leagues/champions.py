"""Who has won a server's leagues. It follows from the stored leagues, so a correction changes it too."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.club.leagues import standings
from engines.store.models.league import Entrant, Format, League

_RUNNERS_UP = 2


class Champion(NamedTuple):
    league: League
    entrant: Entrant


def among(leagues: Iterable[League]) -> list[Champion]:
    """The winners, the latest first. Leagues without a date ended before all that have one."""
    found = [
        Champion(league, league.entrants[winner])
        for league in leagues
        if (winner := _winner(league)) is not None
    ]
    return sorted(found, key=lambda each: (each.league.ended_at or 0, each.league.id), reverse=True)


def _winner(league: League) -> int | None:
    return standings.winner(league) if league.winner is None else league.winner


def runners_up(league: League) -> list[int]:
    """Those next after the winner. In a knock-out, only those of the final have a place."""
    if league.terms.format is Format.KNOCK_OUT:
        ranked = standings.finishing_order(league.matches[-1])
    else:
        ranked = [row.number for row in standings.table(league, division=0) if not row.out]
    return ranked[1 : 1 + _RUNNERS_UP]


def of_lower_divisions(league: League) -> dict[int, int]:
    """The winner of each division but the first. As there, nobody wins without a point."""
    firsts = {league.entrants[row.number].division: row for row in reversed(standings.table(league))}
    return {n: row.number for n, row in sorted(firsts.items()) if n and row.points and not row.out}
