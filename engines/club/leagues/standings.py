"""Points, tie-breaks, who goes through, and who has won."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from statistics import mean

from engines.store.league_models import Entrant, Format, League, Match, Stage

MOST_NO_SHOWS = 2  # the last of which puts an entrant out


class TieBreak(Enum):
    OPPONENTS_POINTS = auto()
    GAMES_BETWEEN = auto()
    WINS = auto()
    SEED = auto()  # which is by the next three, where those were recorded
    LAST_SEASON = auto()
    RATING = auto()
    SIGN_UP = auto()


@dataclass(slots=True)
class Standing:
    number: int  # of the entrant
    out: bool
    points: Fraction = Fraction()
    games: int = 0  # byes too
    wins: int = 0
    opponents: list[list[int]] = field(default_factory=list)  # in each match
    opponents_points: Fraction = Fraction()  # only in a Swiss: a round robin gives all the same opponents
    among_equals: Fraction = Fraction()  # won against those who are level on both


def out(league: League) -> set[int]:
    """The entrants who have withdrawn, or have failed to come too often."""
    no_shows = Counter(player for match in league.matches for player in match.no_shows)
    return {n for n, each in enumerate(league.entrants) if each.withdrawn or no_shows[n] >= MOST_NO_SHOWS}


def _duel(match: Match, one: int, other: int) -> Fraction:
    if one in match.forfeits:
        return Fraction()
    own, theirs = match.places[one], match.places[other]
    return Fraction(1) if other in match.forfeits or own < theirs else Fraction(own == theirs, 2)


def points_in(match: Match, player: int) -> Fraction:
    """The share of their opponents that the player has beaten, with a tie as half. A bye is a win."""
    duels = [_duel(match, player, other) for other in match.players if other != player]
    return sum(duels, Fraction()) / len(duels) if duels else Fraction(player not in match.forfeits)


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
            row.wins += bool(others) and match.places[player] == 1 and player not in match.forfeits
            row.opponents.append(others)
    for row in rows if league.terms.format is Format.SWISS else ():
        row.opponents_points = sum((_strength(league, rows, row, met) for met in row.opponents), Fraction())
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
            rows[one].among_equals += sum((_duel(match, one, other) for other in rivals), Fraction())
    return sorted(
        rows,
        key=lambda row: (league.entrants[row.number].division, row.out, [-each for each in _merits(row)]),
    )


def _merits(row: Standing) -> tuple[Fraction | int, ...]:
    return row.points, row.opponents_points, row.among_equals, row.wins, -row.number


def deciding(league: League, ahead: Standing, behind: Standing) -> TieBreak | None:
    """The tie-break that parts two entrants, if it took one."""
    if behind.out or ahead.points != behind.points:
        return None
    for tie_break, own, theirs in (
        (TieBreak.OPPONENTS_POINTS, ahead.opponents_points, behind.opponents_points),
        (TieBreak.GAMES_BETWEEN, ahead.among_equals, behind.among_equals),
        (TieBreak.WINS, ahead.wins, behind.wins),
    ):
        if own != theirs:
            return tie_break
    return _seeded_by(league.entrants[ahead.number], league.entrants[behind.number])


def _seeded_by(ahead: Entrant, behind: Entrant) -> TieBreak:
    if ahead.rating is None or behind.rating is None:
        return TieBreak.SEED
    if ahead.earlier_rank != behind.earlier_rank:
        return TieBreak.LAST_SEASON
    return TieBreak.SIGN_UP if ahead.rating == behind.rating else TieBreak.RATING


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
