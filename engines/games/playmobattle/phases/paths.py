"""Where the paths of a move can end (PMB-14, PMB-15), as far as a budget of steps can tell (PMB-31).

An answer of None says that the search gave up. It depends on the shelf's spaces, the start and the points
alone, never on the machine or on what was asked before.
"""

import sys
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from engines.games.playmobattle.phases.path_search import OutOfSteps, Search, Spaces, members

STEPS_A_NEIGHBOUR = 40  # for the first look at a destination
SHARED_STEPS = 50_000  # for a second look, shared by the destinations that the first left open
_CLOSE = 3


class _Answers:
    """One question about each of the destinations."""

    def __init__(
        self, search: Search, question: Callable[[Search, int], bool], ends: Callable[[], Iterable[int]]
    ) -> None:
        self._search, self._question, self._ends = search, question, ends
        self._first: dict[int, bool | None] = {}
        self._second: dict[int, bool | None] = {}

    def __call__(self, end: int) -> bool | None:
        if (answer := self.at_first_look(end)) is not None:
            return answer
        if end not in self._second:
            self._second[end] = self._at_second_look(end)
        return self._second[end]

    def at_first_look(self, end: int) -> bool | None:
        if end not in self._first:
            self._first[end] = self._ask(end, self._allowance(end))
        return self._first[end]

    def _at_second_look(self, end: int) -> bool | None:
        """The answer for that destination with its share of the steps, or None if those are too few.

        Computing the share needs a first search of every destination, so its lower bound is tried first.
        """
        allowance, least = self._allowance(end), SHARED_STEPS // len(self._search.distance)
        if least > allowance and (answer := self._ask(end, least)) is not None:
            return answer
        return self._ask(end, self._share) if self._share > allowance else None

    def _allowance(self, end: int) -> int:
        return STEPS_A_NEIGHBOUR * self._search.near[end].bit_count()

    @cached_property
    def _share(self) -> int:
        return SHARED_STEPS // max(1, sum(self.at_first_look(end) is None for end in self._ends()))

    def _ask(self, end: int, steps: int) -> bool | None:
        try:
            return self._question(self._search.with_steps(steps), end)
        except OutOfSteps:
            return None


class Paths:
    """The paths from one space with so many points. A destination is searched only once it is asked about."""

    def __init__(self, near: tuple[Spaces, ...], start: int, points: int) -> None:
        search = Search(near, start, points, sys.maxsize)
        ends = self.ends = sorted(search.distance)
        ends.remove(start)
        locks = self.can_lock = _Answers(search, Search.can_lock, lambda: ends)
        self.has_length = _Answers(
            search, Search.has_length, lambda: (end for end in ends if locks.at_first_look(end) is not True)
        )


# A move is listed, drawn and played from the same menu, built anew each time.
from_space = lru_cache(maxsize=32)(Paths)
_begun = lru_cache(maxsize=32)(Search)


def ring(near: tuple[Spaces, ...], start: int, distance: int) -> tuple[int, ...]:
    """The spaces that are exactly so far away, if that is close. Most Evades can end on one, and need no search."""
    if distance > _CLOSE:
        return ()
    edge = seen = 1 << start
    for _ in range(distance):
        around = 0
        for at in members(edge):
            around |= near[at]
        edge = around & ~seen
        seen |= edge
    return members(edge)


def may_end_somewhere(
    near: tuple[Spaces, ...],
    start: int,
    points: int,
    allowed: Callable[[Iterable[int]], Iterable[int]],
    among: int = 1,
) -> bool:
    """Whether an Evade may end on a space that `allowed` lets through: False only if none can.

    It is asked of `among` boxes, which share the steps.
    """
    if [*allowed(ring(near, start, points))]:
        return True
    try:
        begun = _begun(near, start, points, SHARED_STEPS // among)
        search = begun.with_steps(begun.steps)
        for end in allowed(reversed(search.distance)):
            distance = search.distance[end]
            if distance and (distance == points or search.can_lock(end) or search.has_length(end)):
                return True
    except OutOfSteps:
        return True
    return False
