"""The searches against brute force."""

import random
from functools import partial

import pytest

from engines.games.playmobattle.phases import paths
from engines.games.playmobattle.shelf import Shelf, Space


def small_shelf(seed):
    whim, spaces = random.Random(seed), []
    for row in range(1, whim.randint(1, 4) + 1):
        left = 0
        for _ in range(whim.randint(2, 4)):
            left += whim.random() < 0.1
            spaces.append(Space(row, left, whim.randint(1, 4)))
            left = spaces[-1].right
    return Shelf(tuple(spaces))


def every_path(ways, path):
    yield path
    for other in ways[path[-1]]:
        if other not in path:
            yield from every_path(ways, (*path, other))


@pytest.mark.rule("PMB-14", "PMB-15")
@pytest.mark.parametrize("seed", range(30))
def test_locks_and_exact_distances(seed):
    shelf = small_shelf(seed)
    ways = shelf.near
    for start in range(0, len(ways), 2):
        found = [path for path in every_path(ways, (start,)) if len(path) > 1]
        lengths = {(path[-1], len(path) - 1) for path in found}
        dead_ends = {(path[-1], len(path) - 1) for path in found if set(ways[path[-1]]) <= set(path)}
        for points in (*range(1, 17), 99):
            searched = paths.Paths(shelf.near_bits, start, points)
            for end in range(len(ways)):
                goes, locks = (end, points) in lengths, any((end, n) in dead_ends for n in range(points))
                assert searched.has_length(end) is goes
                assert searched.can_lock(end) is locks
                assert paths.may_end_somewhere(
                    shelf.near_bits, start, points, partial(filter, end.__eq__)
                ) is (goes or locks)


@pytest.mark.rule("PMB-2")
@pytest.mark.parametrize("seed", range(30))
def test_spaces_touch_when_they_share_a_length_of_side(seed):
    shelf = small_shelf(seed)
    for a, near in zip(shelf.spaces, shelf.near, strict=True):
        shared = [min(a.right, b.right) - max(a.left, b.left) for b in shelf.spaces]
        gaps = [abs(a.row - b.row) for b in shelf.spaces]
        assert sorted(near) == [
            n for n, gap in enumerate(gaps) if (gap, shared[n]) == (0, 0) or (gap == 1 and shared[n] > 0)
        ]
