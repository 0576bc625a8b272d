"""Paths along adjacent spaces that never cross themselves (PMB-14, PMB-15).

Each search looks only as far as the movement points reach, so the size of the shelf does not matter.
"""

from collections.abc import Container, Sequence

Ways = Sequence[Sequence[int]]


def distances(ways: Ways, start: int, most: int, closed: Container[int] = ()) -> dict[int, int]:
    found, edge = {start: 0}, [start]
    for steps in range(1, most + 1):
        reached, edge = edge, []
        for at in reached:
            for other in ways[at]:
                if other not in found and other not in closed:
                    found[other] = steps
                    edge.append(other)
        if not edge:
            break
    return found


def has_length(ways: Ways, start: int, end: int, steps: int) -> bool:
    """Whether a path of exactly that many steps leads from one space to the other."""

    def onward(at: int, left: int, seen: frozenset[int]) -> bool:
        if left == 1:
            return end in ways[at]
        room = distances(ways, end, left - 1, seen)
        if len(room) < left:
            return False
        ahead = sorted(
            (other for other in ways[at] if other in room and other != end), key=lambda o: -room[o]
        )
        return any(onward(other, left - 1, seen | {other}) for other in ahead)

    return start != end and steps > 0 and onward(start, steps, frozenset([start]))


def can_lock(ways: Ways, start: int, end: int, points: int) -> bool:
    """Whether a path ends there with a point to spare and every neighbour of its last space behind it."""

    def back(
        at: int, left: int, seen: frozenset[int], needed: frozenset[int], stretch: frozenset[int]
    ) -> bool:
        """Walks from the end toward the start. `stretch` is the way since the last needed space."""
        if not needed:
            return start in distances(ways, at, left, seen)
        if len(needed) >= left:
            return False
        if home.get(at, points) > left:
            return False
        if any(sum(other == at or other not in seen for other in ways[space]) < 2 for space in needed):
            return False
        # With points to wander, it pays to see first whether the way is open at all.
        if left - len(needed) > 3 and not needed | {start} <= distances(ways, at, left, seen).keys():
            return False
        for other in sorted(ways[at], key=lambda other: other not in needed):
            # A detour that touches itself could be cut short, so only those that do not are tried.
            if other in seen or other == start or not stretch.isdisjoint(ways[other]):
                continue
            since = frozenset() if other in needed else stretch | {at}
            if back(other, left - 1, seen | {other}, needed - {other}, since):
                return True
        return False

    if start == end or len(ways[end]) >= points:
        return False
    home = distances(ways, start, points - 1)
    return back(end, points - 1, frozenset([end]), frozenset(ways[end]) - {start}, frozenset())
