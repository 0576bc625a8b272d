"""The island's shape, worked out from where the pack puts its regions."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import copysign, cos, dist, sin, tau

from PIL import Image, ImageDraw

from bot.render.canvas import WIDTH
from bot.render.masks import Point, between
from engines.games.wroth.pack import Region

HEIGHT = 1240
_BEACH, _BORDER, _RIVER = 34, 2, 17
_HALF = (WIDTH / 2, HEIGHT / 2)
_OVERSIZE = 2


@dataclass(frozen=True, slots=True)
class Patch:
    mask: Image.Image
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Island:
    surf: Patch
    beach: Patch
    inland: Patch
    edges: tuple[Patch, ...]
    fields: tuple[Patch, ...]
    middles: tuple[tuple[int, int], ...]


@lru_cache(maxsize=4)
def island(regions: tuple[Region, ...]) -> Island:
    middles = [
        (round(70 + 9.4 * min(100, across)), round(50 + 11.4 * min(100, down)))
        for across, down in (region.at for region in regions)
    ]

    def field(number: int, inset: int) -> Patch:
        outline = _coast(16 + _BEACH + inset)
        for other, middle in enumerate(middles, 1):
            if other != number:
                joined = other in regions[number - 1].borders or number in regions[other - 1].borders
                outline = _cut(outline, middles[number - 1], middle, inset + (0 if joined else _RIVER))
        return _patch(outline)

    numbers = range(1, len(regions) + 1)
    return Island(
        _patch(_coast(6)),
        _patch(_coast(16)),
        _patch(_coast(17 + _BEACH)),
        tuple(field(number, -1) for number in numbers),
        tuple(field(number, _BORDER + 1) for number in numbers),
        tuple(middles),
    )


def landing(middle: Point) -> Point:
    """The point of the beach that is nearest."""
    return min(_coast(16 + _BEACH), key=lambda point: dist(point, middle))


def _coast(inset: int) -> list[Point]:
    """Between an oval and a rectangle."""
    turns = [(cos(tau * step / 160), sin(tau * step / 160)) for step in range(160)]
    return [
        (
            _HALF[0] + (_HALF[0] - inset) * copysign(abs(across) ** 0.6, across),
            _HALF[1] + (_HALF[1] - inset) * copysign(abs(down) ** 0.6, down),
        )
        for across, down in turns
    ]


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


def _patch(outline: list[Point]) -> Patch:
    """Every outline is bent by the same waves, so neighbours still fit together."""
    points = [
        between(start, end, step / steps)
        for start, end in pairwise([*outline, *outline[:1]])
        for steps in [1 + int(dist(start, end) / 6)]
        for step in range(steps)
    ]
    bent = [
        (x + 5 * sin(y / 43 + x / 130) + 2 * sin(y / 13), y + 6 * sin(x / 51 + y / 110) + 2 * sin(x / 15))
        for x, y in points
    ]
    large = Image.new("L", (WIDTH * _OVERSIZE, HEIGHT * _OVERSIZE))
    if len(bent) > 2:
        ImageDraw.Draw(large).polygon([(x * _OVERSIZE, y * _OVERSIZE) for x, y in bent], fill=255)
    mask = large.reduce(_OVERSIZE)
    bounds = mask.getbbox() or (0, 0, 1, 1)
    return Patch(mask.crop(bounds), *bounds[:2])
