"""What runs along one edge of a hex. Each is a small piece, with where its middle lies from the hex's middle."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.games.empires.style import MUD
from bot.render.games.empires.tiles import CORNERS
from bot.render.layout import Point, between
from bot.render.painting import Piece

_MUD = 0.15  # its depth, as a share of an edge


class Strip(NamedTuple):
    piece: Piece
    x: float
    y: float

    def lay(self, canvas: Canvas, middle: Point) -> None:
        canvas.place(self.piece, middle[0] + self.x, middle[1] + self.y)


def _corner(number: int, width: int, height: int) -> Point:
    across, down = CORNERS[number % 6]
    return across * width / 2, down * height / 4


def _strip(points: Sequence[Point], colour: str, thickness: int = 0) -> Strip:
    """A line through the points or, without a thickness, the shape between them."""
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - thickness / 2, min(ys) - thickness / 2
    face = Canvas(round(max(xs) - min(xs)) + thickness + 1, round(max(ys) - min(ys)) + thickness + 1)
    moved = [(x - left, y - top) for x, y in points]
    if thickness:
        face.stroke(moved, thickness, colour)
    else:
        face.shape(moved, colour)
    return Strip(face.cut(), left + face.bounds.width / 2, top + face.bounds.height / 2)


@lru_cache(maxsize=256)
def mud(way: int, width: int, height: int) -> Strip:
    before, start, end, after = (_corner(way + step, width, height) for step in range(-1, 3))
    band = [start, end, between(end, after, _MUD), between(start, before, _MUD)]
    return _strip(band, MUD)


@lru_cache(maxsize=1024)
def line(colour: str, thickness: int, way: int, width: int, height: int) -> Strip:
    return _strip([_corner(way, width, height), _corner(way + 1, width, height)], colour, thickness)
