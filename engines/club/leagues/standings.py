"""A league's standings, who goes through a knock-out, and who has won."""

from collections import Counter
from fractions import Fraction
from statistics import mean

from engines.club.leagues import tie_breaks
from engines.club.leagues.points import Standing, duel, points_in
from engines.store.models.league import Format, League, Match, Stage

MOST_NO_SHOWS = 2  # the last of which puts an entrant out


def out(league: League) -> set[int]:
    """The entrants who have withdrawn, or have failed to come too often."""
    no_shows = Counter(player for match in league.matches for player in match.no_shows)
    return {n for n, each in enumerate(league.entrants) if each.withdrawn or no_shows[n] >= MOST_NO_SHOWS}


def finishing_order(match: Match) -> list[int]:
    """The match's players by place, with no ties: the higher score comes first, and then the better seed."""
    return sorted(
        match.players, key=lambda n: (n in match.forfeits, match.places[n], -match.totals.get(n, 0), n)
    )


def places_through(players: int, size: int) -> int:
    """How many go on from a knock-out's table: the better half of a full one."""
    return max(1, min(size // 2, players - 1))


def through(league: League, match: Match) -> list[int]:
    return finishing_order(match)[: places_through(len(match.players), league.terms.players)]


def table(league: League, division: int | None = None) -> list[Standing]:
    """The standings, the best first, division by division."""
    gone = out(league)
    rows = [Standing(number, number in gone) for number in range(len(league.entrants))]
    decided = [match for match in league.matches if match.places]
    for match in decided:
        for player in match.players:
            row, others = rows[player], [other for other in match.players if other != player]
            row.points, row.games = row.points + points_in(match, player), row.games + 1
            if others and match.places[player] == 1 and player not in match.forfeits:
                row.wins += 1
            row.opponents.append(others)
    if league.terms.format is Format.SWISS:
        for row in rows:
            row.opponents_points = sum(
                (_strength(league, rows, row, met) for met in row.opponents), Fraction()
            )
    knock_out = league.terms.format is Format.KNOCK_OUT
    ranked = _by_round_reached(league, rows) if knock_out else _by_points(league, rows, decided)
    return [row for row in ranked if division in (None, league.entrants[row.number].division)]


def _strength(league: League, rows: list[Standing], own: Standing, met: list[int]) -> Fraction:
    """What one match adds to the opponents' points. A small table counts as a full one, and a bye as meeting equals."""
    points = [rows[other].points for other in met]
    if not league.byes_break_ties:
        return sum(points, Fraction())
    return mean(points or [own.points]) * (league.terms.players - 1)


def _by_points(league: League, rows: list[Standing], decided: list[Match]) -> list[Standing]:
    level = [(row.out, row.points, row.opponents_points) for row in rows]
    for match in decided:
        for one in match.players:
            rivals = (other for other in match.players if other != one and level[other] == level[one])
            rows[one].among_equals += sum((duel(match, one, other) for other in rivals), Fraction())
    return sorted(
        rows,
        key=lambda row: (league.entrants[row.number].division, row.out, tie_breaks.sort_key(row)),
    )


def _by_round_reached(league: League, rows: list[Standing]) -> list[Standing]:
    reached = {
        player: (-number, finishing_order(match).index(player) if match.places else 0)
        for number, each in enumerate(league.rounds)
        for match in each.matches
        for player in match.players
    }
    return sorted(rows, key=lambda row: (reached.get(row.number, (0, 0)), row.number))


def winner(league: League) -> int | None:
    """The entrant who has won a finished league. Nobody wins without a point, or by forfeiting a final."""
    if league.stage is not Stage.FINISHED or not league.rounds:
        return None
    first = table(league)[0]
    if league.terms.format is Format.KNOCK_OUT:
        return None if first.number in league.matches[-1].forfeits else first.number
    return first.number if first.points and not first.out else None
