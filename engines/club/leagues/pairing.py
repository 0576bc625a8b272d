"""Who meets whom in one round. Players are numbers here."""

import random
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations, groupby, pairwise

Pair = frozenset[int]
Groups = list[list[int]]
# Weights: a block outweighs any repeated meetings, and a repeat outweighs any gaps in points.
BLOCKED, _CLASH, _POINTS = 10**4, 10**13, 10**4
_NEAR = 12  # places in the ranking within which an opponent is looked for first
_PASSES, _TABLES_IN_A_PASS = 200, 10


def even_sizes(people: int, most: int) -> list[int]:
    """The sizes of as few groups as will do, as equal as can be.

    >>> even_sizes(13, 4)
    [4, 3, 3, 3]
    """
    groups = -(-people // most)
    size, larger = divmod(people, groups) if groups else (0, 0)
    return [size + 1 if number < larger else size for number in range(groups)]


def table_sizes(people: int, size: int, fewest: int = 2) -> list[int]:
    """The sizes of even tables. If those would be too small for the game, they are full, and the rest have a bye.

    >>> table_sizes(7, 3), table_sizes(7, 2)
    ([3, 2, 2], [2, 2, 2])
    """
    sizes = even_sizes(people, size)
    return sizes if people <= size or sizes[-1] >= fewest else [size] * (people // size)


def cut(players: Sequence[int], sizes: Sequence[int]) -> Groups:
    return [list(players[start:end]) for start, end in pairwise(accumulate(sizes, initial=0))]


def circle(players: Sequence[int], round_: int) -> Groups:
    """A round of the schedule in which everyone meets everyone once. With an odd number, each has one bye."""
    *ring, pivot = [*players, None] if len(players) % 2 else players
    ring = ring[round_:] + ring[:round_]
    pairs = [(ring[0], pivot), *((ring[step], ring[-step]) for step in range(1, len(ring) // 2 + 1))]
    return [[player for player in pair if player is not None] for pair in pairs]


def bracket(people: int) -> Groups:
    """A knock-out's first round. Neighbours' winners meet next, so the best seeds meet last, and have the byes.

    >>> bracket(6)
    [[0], [3, 4], [1], [2, 5]]
    """
    seeds = [0, 1]
    while len(seeds) < people:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return [[seed for seed in pair if seed < people] for pair in cut(seeds, [2] * (len(seeds) // 2))]


def snake(seeds: Sequence[int], sizes: Sequence[int]) -> Groups:
    """Tables of about equal strength.

    >>> snake(range(6), [3, 3])
    [[0, 3, 4], [1, 2, 5]]
    """
    tables: Groups = [[] for _ in sizes]
    waiting = iter(seeds)
    for seat in range(max(sizes)):
        for number in sorted(range(len(sizes)), reverse=bool(seat % 2)):
            if seat < sizes[number]:
                tables[number].append(next(waiting))
    return tables


def by_points(
    ranking: Sequence[int], sizes: Sequence[int], points: Mapping[int, float], clashes: Mapping[Pair, int]
) -> Groups:
    """Tables with as few clashes as could be found, and then with points as near as can be.

    `clashes` has the cost of each pair that should not meet.
    """
    order = [
        player
        for _, equals in groupby(ranking, points.__getitem__)
        for player in _spread(list(equals), max(sizes))
    ]
    tables = cut(order, sizes)
    if not any(_clashes_at(table, clashes) for table in tables):
        return tables
    costs = _Costs(order, points, clashes)
    return _pairs(order, costs) if max(sizes) == 2 else _reseated(tables, costs)


def _spread(equals: list[int], size: int) -> list[int]:
    """Orders the players so that the better half meets the lesser half, and likewise for larger tables."""
    tables = -(-len(equals) // size)
    return [player for start in range(tables) for player in equals[start::tables]]


def _clashes_at(table: Sequence[int], clashes: Mapping[Pair, int]) -> int:
    return sum(clashes.get(frozenset(pair), 0) for pair in combinations(table, 2))


class _Costs:
    def __init__(
        self, order: Sequence[int], points: Mapping[int, float], clashes: Mapping[Pair, int]
    ) -> None:
        self.clashes, self._points = clashes, points
        self.rank = {player: rank for rank, player in enumerate(order)}

    def of(self, one: int, other: int) -> int:
        gap = round(10 * (self._points[one] - self._points[other]))
        return _CLASH * self.clashes.get(frozenset((one, other)), 0) + _POINTS * gap * gap


def _cheapest(costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    import networkx  # here, so that only the worker process that pairs a round has to hold it

    graph = networkx.Graph()
    graph.add_weighted_edges_from((one, other, cost) for (one, other), cost in costs.items())
    return list(networkx.min_weight_matching(graph))


def _pairs(order: Sequence[int], costs: _Costs) -> Groups:
    """Pairs the players, among near neighbours first, since matching a large field as a whole is slow."""
    for reach in (_NEAR, len(order)):
        edges = {
            (one, other): costs.of(one, other) + gap
            for one, other in combinations(order, 2)
            if (gap := costs.rank[other] - costs.rank[one]) <= reach
        }
        pairs = [sorted(pair, key=costs.rank.__getitem__) for pair in _cheapest(edges)]
        if not any(_clashes_at(pair, costs.clashes) for pair in pairs):
            break
    return sorted(pairs, key=lambda pair: costs.rank[pair[0]])


def _reseated(tables: Groups, costs: _Costs) -> Groups:
    """The tables, reseated to avoid clashes.

    Again and again, one player gets up at each table near a clash, and a matching seats them anew.
    """
    chance = random.Random(len(costs.clashes))
    for _ in range(_PASSES):
        troubled = [number for number, table in enumerate(tables) if _clashes_at(table, costs.clashes)]
        if not troubled:
            break
        centre = chance.choice(troubled)
        near = sorted(range(len(tables)), key=lambda number: abs(number - centre))[:_TABLES_IN_A_PASS]
        standing = [tables[number].pop(chance.randrange(len(tables[number]))) for number in near]
        edges = {
            (~number, player): sum(costs.of(player, other) for other in tables[number])
            + chance.randrange(100)
            for number in near
            for player in standing
        }
        for table, player in map(sorted, _cheapest(edges)):
            tables[~table].append(player)
    return tables
