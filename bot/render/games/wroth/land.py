"""The island's shape, worked out from where the pack puts its regions."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import copysign, cos, dist, sin, tau

from bot.render.layout import WIDTH, Box, Point, between
from engines.games.wroth.pack import Region

HEIGHT = 900
SHORE, _BEACH, _RIVER, RIM = 10, 20, 12, 9
PLATE, ROW = 62, 120  # the heights of a region's name plate, and of a row of armies
_WIDEST, _NARROWEST, _TALL_REGION = 352, 220, 320
_FEET = 30  # how far above a row's floor it needs ground
_HALF = (WIDTH / 2, HEIGHT / 2)


@dataclass(frozen=True, eq=False)
class Field:
    """A region on the picture."""

    outline: tuple[Point, ...]
    rim: tuple[Point, ...]  # the middle of a band just inside its border
    middle: Point  # the pack's point, from which the borders follow
    room: Box  # for its plate and its armies. No other region's room meets it, unless a pack crowds them

    @cached_property
    def bounds(self) -> Box:
        return bounds_of(self.outline)

    def crossings(self, y: float) -> list[float]:
        """Each `x` at which its border crosses that height."""
        steps = pairwise((*self.outline, self.outline[0]))
        return [between(a, b, (y - a[1]) / (b[1] - a[1]))[0] for a, b in steps if (a[1] > y) != (b[1] > y)]

    def holds(self, x: float, y: float) -> bool:
        return sum(x < crossing for crossing in self.crossings(y)) % 2 == 1

    def ground(self, top: int, least: int) -> Box:
        """The part of its room in which a row of armies has its feet on the region, but at least so wide."""
        left, right = _span(self, top + ROW - _FEET)
        left, right = max(self.room.x, left), min(self.room.right, right)
        width = min(self.room.width, max(least, right - left))
        return Box(
            min(max(self.room.x, (left + right - width) // 2), self.room.right - width), top, width, ROW
        )


def bounds_of(points: tuple[Point, ...]) -> Box:
    across, down = zip(*points, strict=True)
    left, top = int(min(across)), int(min(down))
    return Box(left, top, int(max(across)) + 1 - left, int(max(down)) + 1 - top)


@lru_cache(maxsize=128)
def _span(field: Field, y: int) -> tuple[int, int]:
    crossings = field.crossings(y) or [field.room.x, field.room.right]
    return round(min(crossings)), round(max(crossings))


@lru_cache(maxsize=4)
def fields(regions: tuple[Region, ...]) -> tuple[Field, ...]:
    middles = [
        (_HALF[0] + 10.6 * (min(100, across) - 50), _HALF[1] + 8 * (min(100, down) - 50))
        for across, down in (region.at for region in regions)
    ]

    def outline(number: int, inset: int = 0) -> list[Point]:
        points = coast(SHORE + _BEACH + inset)
        for other, middle in enumerate(middles, 1):
            if other != number:
                joined = other in regions[number - 1].borders or number in regions[other - 1].borders
                points = _cut(points, middles[number - 1], middle, inset + (0 if joined else _RIVER))
        return bent(points) or [middles[number - 1]] * 3

    rooms = [_room(outline(number)) for number in range(1, len(regions) + 1)]
    return tuple(
        Field(
            tuple(outline(number)),
            tuple(outline(number, 2 + RIM // 2)),
            middles[number - 1],
            _narrowed(room, rooms),
        )
        for number, room in enumerate(rooms, 1)
    )


def _room(outline: list[Point]) -> Box:
    (x, y), down = _heart(outline), [point[1] for point in outline]
    rows = 2 if max(down) - min(down) > _TALL_REGION else 1
    return Box.around(x, y, _WIDEST, PLATE + ROW * rows)


def _narrowed(room: Box, rooms: list[Box]) -> Box:
    """The room, without what lies nearer to one beside it."""
    beside = [
        other for other in rooms if other is not room and other.y < room.bottom and room.y < other.bottom
    ]
    width = min([_WIDEST, *(abs(other.centre - room.centre) - 4 for other in beside)])
    return Box.around(room.centre, room.middle, max(_NARROWEST, width), room.height)


def coast(inset: int) -> list[Point]:
    """The island's outline, which is between an oval and a rectangle."""
    turns = [(cos(tau * step / 120), sin(tau * step / 120)) for step in range(120)]
    return [
        (
            _HALF[0] + (_HALF[0] - inset) * copysign(abs(across) ** 0.78, across),
            _HALF[1] + (_HALF[1] - inset) * copysign(abs(down) ** 0.78, down),
        )
        for across, down in turns
    ]


@lru_cache(maxsize=1)
def waterline() -> tuple[Point, ...]:
    return tuple(coast(SHORE + _BEACH))


def _heart(outline: list[Point]) -> tuple[int, int]:
    """The centre of gravity, kept far enough from the picture's edge for a row of troops."""
    steps = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in pairwise([*outline, outline[0]])]
    area = 3 * sum(cross for *_, cross in steps)
    x, y = (
        sum((a[n] + b[n]) * cross for a, b, cross in steps) / area if area else outline[0][n] for n in (0, 1)
    )
    x += 0.05 * (x - _HALF[0])  # outer regions leave the width to inner ones
    return round(min(max(x, 186), WIDTH - 186)), round(min(max(y, 100), HEIGHT - 100))


def _cut(outline: list[Point], own: Point, other: Point, gap: int) -> list[Point]:
    """The part of a convex outline that is nearer to one point than to the other, less the gap."""
    apart = dist(own, other) or 1

    def beyond(point: Point) -> float:
        return (dist(point, own) ** 2 - dist(point, other) ** 2) / (2 * apart) + gap

    kept: list[Point] = []
    for start, end in pairwise([*outline, *outline[:1]]):
        first, second = beyond(start), beyond(end)
        if first <= 0:
            kept.append(start)
        if first * second < 0:
            kept.append(between(start, end, first / (first - second)))
    return kept


def bent(outline: list[Point]) -> list[Point]:
    """The outline, bent by the same waves as every other, so that neighbours still fit together."""
    points = [
        between(start, end, step / steps)
        for start, end in pairwise([*outline, *outline[:1]])
        for steps in [1 + int(dist(start, end) / 10)]
        for step in range(steps)
    ]
    return [
        (x + 6 * sin(y / 37 + x / 130) + 2 * sin(y / 11), y + 5 * sin(x / 47 + y / 110) + 2 * sin(x / 13))
        for x, y in points
    ]
