"""Curved outlines, written as the `d` of an SVG path, such as "M0 0 Q50 80 100 0 Z"."""

from functools import lru_cache
from math import dist

from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from bot.render.layout import Point

Outline = tuple[Point, ...]


class _StraightPen(BasePen):  # type: ignore[misc]
    """Follows a path in short straight steps. fontTools calls these methods."""

    def __init__(self) -> None:
        super().__init__()
        self.outlines: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:
        self.outlines.append([point])

    def _lineTo(self, point: Point) -> None:
        self.outlines[-1].append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        start = self.outlines[-1][-1]
        steps = min(40, 8 + int(dist(start, first) + dist(first, second) + dist(second, end)) // 12)
        self.outlines[-1] += [
            cubicPointAtT(start, first, second, end, n / steps) for n in range(1, steps + 1)
        ]

    def _closePath(self) -> None:
        self.outlines[-1].append(self.outlines[-1][0])


@lru_cache(maxsize=2048)
def outlines(path: str) -> tuple[Outline, ...]:
    """The points along each part of the path."""
    parse_path(path, pen := _StraightPen())
    return tuple(map(tuple, pen.outlines))
