"""The island's shape, worked out from where the pack puts its regions."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import copysign, cos, dist, sin, tau

from PIL import Image, ImageDraw

from bot.render.layout import WIDTH, Point, between
from engines.games.wroth.pack import Region

HEIGHT = 880
SHORE, _BEACH, _RIVER, _RIM = 8, 22, 13, 10
_HALF = (WIDTH / 2, HEIGHT / 2)
_OVERSIZE = 2


@dataclass(frozen=True, slots=True)
class Patch:
    mask: Image.Image
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Field:
    edge: Patch  # a little larger than the ground
    ground: Patch
    rim: Patch  # a band just inside the border
    middle: Point  # the pack's point, from which the borders follow
    heart: tuple[int, int]  # where its name and troops stand


@lru_cache(maxsize=4)
def fields(regions: tuple[Region, ...]) -> tuple[Field, ...]:
    middles = [
        (_HALF[0] + 10.6 * (min(100, across) - 50), _HALF[1] + 7.7 * (min(100, down) - 50))
        for across, down in (region.at for region in regions)
    ]

    def outline(number: int, inset: int) -> list[Point]:
        points = coast(SHORE + _BEACH + inset)
        for other, middle in enumerate(middles, 1):
            if other != number:
                joined = other in regions[number - 1].borders or number in regions[other - 1].borders
                points = _cut(points, middles[number - 1], middle, inset + (0 if joined else _RIVER))
        return bent(points)

    return tuple(
        Field(
            patch(outline(number, -1)),
            patch(outline(number, 2)),
            patch(outline(number, 2), hole=outline(number, 2 + _RIM)),
            middle,
            _heart(outline(number, 0) or [middle]),
        )
        for number, middle in enumerate(middles, 1)
    )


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
    return round(min(max(x, 200), WIDTH - 200)), round(min(max(y, 100), HEIGHT - 100))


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
        for steps in [1 + int(dist(start, end) / 6)]
        for step in range(steps)
    ]
    return [
        (x + 6 * sin(y / 37 + x / 130) + 2 * sin(y / 11), y + 5 * sin(x / 47 + y / 110) + 2 * sin(x / 13))
        for x, y in points
    ]


def patch(outline: list[Point], hole: list[Point] | None = None) -> Patch:
    large = Image.new("L", (WIDTH * _OVERSIZE, HEIGHT * _OVERSIZE))
    for points, level in ((outline, 255), (hole or [], 0)):
        if len(points) > 2:
            ImageDraw.Draw(large).polygon([(x * _OVERSIZE, y * _OVERSIZE) for x, y in points], fill=level)
    mask = large.reduce(_OVERSIZE)
    bounds = mask.getbbox() or (0, 0, 1, 1)
    return Patch(mask.crop(bounds), *bounds[:2])
