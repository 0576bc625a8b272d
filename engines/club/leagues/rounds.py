"""How many rounds a league has, when each opens and closes, and who plays in it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations, count

from engines.club.leagues import divisions, pairing, standings
from engines.club.leagues.pairing import Groups, Pair
from engines.store.models.league import Format, League, Match, Round, Stage, Terms
from engines.tables.results import forfeits
from engines.tables.timing.deadlines import PACES


def _round_robin_rounds(people: int, size: int) -> int:
    """How many rounds it takes for each to have as many opponents as there are others."""
    if size == 2:
        return people - 1 + people % 2
    return -(-(people - 1) // max(1, pairing.even_sizes(people, size)[0] - 1))


def knock_out_tables(people: int, size: int, fewest: int = 2) -> list[list[int]]:
    """The size of each match in each round. A bye has size 1."""
    if size == 2:
        first = [len(match) for match in pairing.bracket(people)]
        return [first, *([2] * (len(first) >> step) for step in range(1, len(first).bit_length()))]
    sizes = pairing.table_sizes(people, size, fewest)
    sizes = [1] * (people - sum(sizes)) + sizes
    left = sum(standings.places_through(each, size) for each in sizes)
    return [sizes, *(knock_out_tables(left, size, fewest) if len(sizes) > 1 else [])]


def planned(league: League) -> int:
    """How many rounds the season has. Before the start, it counts those who have signed up so far."""
    terms, people = league.terms, max(2, len(league.entrants))
    if terms.format is Format.KNOCK_OUT:
        return len(knock_out_tables(people, terms.players, league.fewest))
    if terms.format is Format.SWISS:
        to_sift = next(rounds for rounds in count(1) if terms.players**rounds >= people)
        if terms.players > 2:
            to_sift += 1
        return min(to_sift, _round_robin_rounds(people, terms.players))
    divided = Counter(entrant.division for entrant in league.entrants).values()
    sizes = pairing.even_sizes(people, terms.division) if league.stage is Stage.SIGN_UP else divided
    return max(_round_robin_rounds(size, terms.players) for size in sizes)


def overlap(terms: Terms) -> bool:
    """Whether rounds run side by side. A round robin's do at a slow pace, since its pairings wait for no result."""
    return terms.format is Format.ROUND_ROBIN and not PACES[terms.pace].quick


def shortest(terms: Terms) -> int:
    """The least time that a round gets, whatever the dates say: as long as it takes to run out of strikes."""
    return forfeits.MOST_MISSED * (PACES[terms.pace].limit or 0)


def time_for_a_game(league: League) -> float:
    """The least that any game is sure to get, if the league starts on its date."""
    terms, rounds = league.terms, planned(league)
    return max(
        shortest(terms), (terms.ends_at - terms.starts_at) / (min(2, rounds) if overlap(terms) else rounds)
    )


def has_more(league: League) -> bool:
    left = len(league.entrants) - len(standings.out(league))
    if not league.rounds:
        return True
    return len(league.rounds) < planned(league) and (
        league.terms.format is Format.KNOCK_OUT or left >= league.fewest
    )


def next_opens_at(league: League) -> float | None:
    """When the next round opens, if that is known: at once if every game is decided.

    Rounds that overlap have all opened by the middle of the season.
    """
    if not has_more(league):
        return None
    if all(each.decided for each in league.rounds):
        return 0
    if not overlap(league.terms):
        return None
    start = league.rounds[0].opened_at
    return start + (league.terms.ends_at - start) / 2 * len(league.rounds) / (planned(league) - 1)


def next_round(league: League, blocks: Collection[Pair], now: float) -> Round:
    """The next round, with its matches and its deadline. `blocks` are the entrants who must not meet."""
    terms, number = league.terms, len(league.rounds)
    groups = {Format.ROUND_ROBIN: _round_robin, Format.SWISS: _swiss, Format.KNOCK_OUT: _knock_out}[
        terms.format
    ](league, _clashes(league, blocks))
    share = (terms.ends_at - now) / (1 if overlap(terms) else planned(league) - number)
    lateness, game = _lateness(league), terms.games[number % len(terms.games)]
    matches = [
        Match(sorted(group, key=lambda n: (-lateness[n], n if number % 2 else -n)), game) for group in groups
    ]
    return Round(matches, now, now + max(share, shortest(terms)))


def _lateness(league: League) -> defaultdict[int, float]:
    """How far back each has sat so far. Whoever has sat furthest back gets the first seat."""
    found = defaultdict[int, float](float)
    for match in league.matches:
        for seat, player in enumerate(match.seated):
            found[player] += seat - (len(match.seated) - 1) / 2
    return found


def _clashes(league: League, blocks: Collection[Pair]) -> dict[Pair, int]:
    """The cost of each pair's meeting. A third meeting is worse than two second ones."""
    met = Counter(frozenset(pair) for match in league.matches for pair in combinations(match.players, 2))
    return {pair: times * times for pair, times in met.items()} | dict.fromkeys(blocks, pairing.BLOCKED)


def _seat(
    league: League, ranking: Sequence[int], points: dict[int, float], clashes: dict[Pair, int]
) -> Groups:
    """The round's tables and byes. A bye goes to the lowest of those who have had fewest."""
    if not ranking:
        return []
    sizes = pairing.table_sizes(len(ranking), league.terms.players, league.fewest)
    byes = Counter(match.players[0] for match in league.matches if len(match.players) == 1)
    resting = sorted(ranking, key=lambda player: (byes[player], -ranking.index(player)))[
        : len(ranking) - sum(sizes)
    ]
    playing = [player for player in ranking if player not in resting]
    return [*pairing.by_points(playing, sizes, points, clashes), *([player] for player in resting)]


def _swiss(league: League, clashes: dict[Pair, int]) -> Groups:
    points = {row.number: float(row.points) for row in standings.table(league) if not row.out}
    return _seat(league, list(points), points, clashes)


def _round_robin(league: League, clashes: dict[Pair, int]) -> Groups:
    groups, gone, number, size = [], standings.out(league), len(league.rounds), league.terms.players
    for division in range(divisions.count(league)):
        members = divisions.members(league, division)
        if number >= _round_robin_rounds(len(members), size):
            continue
        if size == 2:
            groups += pairing.circle(members, number)
        else:
            groups += _seat(league, [n for n in members if n not in gone], dict.fromkeys(members, 0), clashes)
    return groups


def _knock_out(league: League, clashes: dict[Pair, int]) -> Groups:
    size, last = league.terms.players, league.rounds[-1].matches if league.rounds else []
    left = [n for match in last for n in standings.through(league, match)] or list(
        range(len(league.entrants))
    )
    if size == 2:
        return pairing.cut(left, [2] * (len(left) // 2)) if last else pairing.bracket(len(left))
    rank = {player: place for match in last for place, player in enumerate(standings.through(league, match))}
    left.sort(key=lambda player: (rank.get(player, 0), player))
    sizes = pairing.table_sizes(len(left), size, league.fewest)
    byes = len(left) - sum(sizes)
    return [*([player] for player in left[:byes]), *pairing.snake(left[byes:], sizes)]
