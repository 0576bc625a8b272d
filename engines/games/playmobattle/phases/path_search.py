"""The searches for a Lock and for an exact distance (PMB-12, PMB-15), paid for in steps.

Both problems are as hard as finding a Hamiltonian path. Where a search runs out of steps decides what is
legal (PMB-31), so any change to its order or its prices needs an edition.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

Spaces = int  # a set, with one bit for each space

_STEPS_A_PATH = 6  # extending a path takes about as long as looking at so many spaces
_PLAIN_DETOURS = (1, 3)  # tried first, since nearly every Lock hugs its last space
_SHORT = 6  # with no more points than this, walking on is cheaper than looking ahead


class OutOfSteps(Exception):
    """The search has spent its budget."""


@lru_cache(maxsize=4096)
def members(spaces: Spaces) -> tuple[int, ...]:
    found = []
    while spaces:
        found.append(at := spaces.bit_length() - 1)
        spaces ^= 1 << at
    return tuple(found)


class Search:
    """Paths from one space. Each is looked for backwards, from its end, and every answer given is exact."""

    def __init__(self, near: Sequence[Spaces], start: int, points: int, steps: int) -> None:
        self.near, self.start, self.steps = near, start, steps
        self.points = min(points, len(near) + 1)  # no path is longer
        self.distance = {start: 0}
        self._within = [edge := 1 << start]
        while len(self._within) <= self.points and (edge := self._around(edge) & ~self._within[-1]):
            self._spend(edge.bit_count())
            self.distance |= dict.fromkeys(members(edge), len(self._within))
            self._within.append(self._within[-1] | edge)
        self._within += self._within[-1:] * (self.points + 1 - len(self._within))
        self._walked: list[Spaces] = []

    def with_steps(self, steps: int) -> Self:
        """The same paths with a budget of their own, so that threads can share the distances."""
        other = object.__new__(type(self))
        other.near, other.start, other.steps, other.points = self.near, self.start, steps, self.points
        other.distance, other._within, other._walked = self.distance, self._within, self._walked
        return other

    def can_lock(self, end: int) -> bool:
        """Whether a path ends there with a point to spare and every neighbour of its last space behind it."""
        near, needed = self.near, self.near[end] & ~(1 << self.start)
        if not self.distance.get(end) or self.distance[end] + near[end].bit_count() > self.points:
            return False
        groups = self._groups(needed)
        if any(near[space] == 1 << end for space in groups):
            return False
        for longest in (*_PLAIN_DETOURS, None):
            if (found := self._surround(end, needed, groups, longest)) is not None:
                break
        return bool(found)

    def has_length(self, end: int) -> bool:
        """Whether a path ends there on the last point."""
        if not self.distance.get(end) or self.points >= len(self.distance):
            return False
        if self.distance[end] == self.points:
            return True
        walks, home = self._walks(), 1 << self.start
        paths = [(end, self.points, home | 1 << end)] if walks[self.points] >> end & 1 else []
        patience = 2 * self.points  # most paths are found before looking ahead could pay
        while paths:
            at, left, seen = paths.pop()
            patience -= 1
            if left == 1:
                return True
            onward = self.near[at] & walks[left - 1] & ~seen
            if patience < 0 and left > _SHORT and onward & (onward - 1):
                room = self._between(at, self._within[left] & ~seen)
                onward &= room if room.bit_count() >= left - 1 else 0
            self._spend(_STEPS_A_PATH + onward.bit_count())
            for other in sorted(members(onward), key=self.distance.__getitem__):
                paths.append((other, left - 1, seen | 1 << other))
        return False

    def _surround(
        self, end: int, needed: Spaces, groups: dict[int, Spaces], longest: int | None
    ) -> bool | None:
        """Whether a path to `end` can take in the needed spaces, with no detour between two above `longest`.

        None if only a longer one could work.
        """
        near, within, distance, home = self.near, self._within, self.distance, 1 << self.start
        complete = True
        # A detour that touches itself could be cut short, so the spaces beside it are `shunned`.
        paths = [(end, self.points - 1, 1 << end, needed, len(set(groups.values())), 0, 0, distance[end])]
        while paths:
            at, left, seen, needed, apart, detour, shunned, closest = paths.pop()
            self._spend(_STEPS_A_PATH)
            if not needed:
                if self._leads_home(at, left, seen, closest):
                    return True
                continue
            # Each needed space takes a point, and so does each gap between two groups of them.
            spare = left - needed.bit_count() - apart + bool(near[at] & needed)
            if spare < 1 or not needed & within[spare]:
                continue
            onward = near[at] & within[left - 1] & ~(seen | shunned | home)
            if detour == longest:
                complete = complete and not onward & ~needed
                onward &= needed
            elif longest is None and onward & (onward - 1):
                room = self._between(at, within[left] & ~seen)
                onward &= 0 if needed & ~room else room
            if aside := onward & ~needed:
                self._spend(aside.bit_count())
                beside = shunned | near[at]
                for other in members(aside):
                    if near[other] & needed or detour + 1 != longest:
                        nearest = min(closest, distance[other])
                        paths.append(
                            (other, left - 1, seen | 1 << other, needed, apart, detour + 1, beside, nearest)
                        )
                    else:
                        complete = False
            ahead: Sequence[int] = members(onward & needed)
            if len(ahead) > 1:
                # The way round the last space should begin and end on the side of the start.
                self._spend(len(ahead))
                ahead = sorted(ahead, key=distance.__getitem__, reverse=at == end)
            for other in ahead:
                rest, nearest = needed ^ 1 << other, min(closest, distance[other])
                still_apart = apart - (not groups[other] & rest)
                paths.append((other, left - 1, seen | 1 << other, rest, still_apart, 0, 0, nearest))
        return False if complete else None

    def _leads_home(self, at: int, left: int, seen: Spaces, closest: int) -> bool:
        """Whether the points left can lead back to the start.

        From a space as near the start as the `closest` of those seen, nothing is in the way.
        """
        edge = 1 << at
        while edge and not edge & self._within[closest]:
            left -= 1
            edge = self._around(edge) & self._within[left] & ~seen
            seen |= edge
        return bool(edge)

    def _between(self, at: int, free: Spaces) -> Spaces:
        """The free spaces that some path from there to the start could use.

        With a made-up way from the start to `at`, they are its biconnected component (Hopcroft and Tarjan).
        """
        near = self.near
        unseen = free & ~(1 << self.start | 1 << at)
        # For each space on the trail: those above it, the neighbours of all below it, and those kept below it.
        trail, above, touched, kept = [at], [1 << self.start], [near[at]], [0]
        while True:
            if onward := near[trail[-1]] & unseen:
                self._spend(3)
                above.append(above[-1] | 1 << trail[-1])
                trail.append(other := onward.bit_length() - 1)
                unseen ^= 1 << other
                touched.append(near[other])
                kept.append(1 << other)
            elif len(trail) == 1:
                return kept[0]
            else:
                del trail[-1], above[-1]
                reached, below = touched.pop(), kept.pop()
                if reached & above[-1]:
                    touched[-1] |= reached
                    kept[-1] |= below

    def _walks(self) -> list[Spaces]:
        """Where so many points could lead if a path might cross itself, other than at the start.

        It is free, since it is found once, for about twice the work of finding the distances.
        """
        if self._walked:
            return self._walked
        home = 1 << self.start
        walks, edge, before = [home], home, 0
        for _ in range(self.points):
            edge = self._around(edge, paid=False) & ~(before | home)
            walks.append(before | edge)
            before = walks[-2] & ~home
        self._walked[:] = walks
        return walks

    def _groups(self, spaces: Spaces) -> dict[int, Spaces]:
        """For each of the spaces, those of them that hang together with it."""
        groups: dict[int, Spaces] = {}
        while spaces:
            group = edge = spaces & -spaces
            while edge := self._around(edge) & spaces & ~group:
                group |= edge
            groups |= dict.fromkeys(members(group), group)
            spaces ^= group
        return groups

    def _around(self, spaces: Spaces, *, paid: bool = True) -> Spaces:
        if paid:
            self._spend(1 + spaces.bit_count())
        near, found = self.near, 0
        for at in members(spaces):
            found |= near[at]
        return found

    def _spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps
