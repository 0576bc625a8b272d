"""Each seat's colour and shape, the same in pictures and in messages. Colour is never the only signal."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.layout import Point
from bot.render.painting import Piece
from bot.render.sprites import Edge
from bot.render.theme import Theme


@dataclass(frozen=True, slots=True)
class Look:
    emoji: str
    colour: str
    ink: str  # for its edge, and for anything written on its colour
    outline: tuple[Point, ...]


def _star(points: int, inner: float) -> tuple[Point, ...]:
    angles = [(math.pi * step / points, inner if step % 2 else 0.52) for step in range(2 * points)]
    return tuple((0.5 + reach * math.sin(angle), 0.54 - reach * math.cos(angle)) for angle, reach in angles)


def _heart() -> tuple[Point, ...]:
    turns = [math.tau * step / 60 for step in range(60)]
    return tuple(
        (
            0.5 + 0.5 * math.sin(t) ** 3,
            0.44 - (13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)) / 31,
        )
        for t in turns
    )


_CIRCLE = tuple(
    (0.5 + 0.46 * math.sin(n * math.tau / 48), 0.5 + 0.46 * math.cos(n * math.tau / 48)) for n in range(48)
)
_ARM = ((0.27, 0.03), (0.73, 0.03), (0.73, 0.27))
_CROSS = (
    *_ARM,
    *((1 - y, x) for x, y in _ARM),
    *((1 - x, 1 - y) for x, y in _ARM),
    *((y, 1 - x) for x, y in _ARM),
)
_DARK = "#231c14"

LOOKS = (
    Look("🔴", "#d6362f", WHITE, _CIRCLE),
    Look("🟦", "#2a74d4", WHITE, ((0.09, 0.09), (0.91, 0.09), (0.91, 0.91), (0.09, 0.91))),
    Look("⭐", "#f6c531", _DARK, _star(5, 0.31)),
    Look("💚", "#1f9550", WHITE, _heart()),
    Look("🔶", "#f58a2c", _DARK, ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))),
    Look("➕", "#4b4558", WHITE, _CROSS),
    Look("🔻", "#5b3a8e", WHITE, ((0.0, 0.1), (1.0, 0.1), (0.5, 1.0))),
)
NEUTRAL = len(LOOKS) - 1  # for a side that no seat plays


def outline(seat: int, x: float, y: float, size: float) -> list[Point]:
    """The seat's shape around the point, for `Canvas.shape`."""
    return [(x + (across - 0.5) * size, y + (down - 0.5) * size) for across, down in LOOKS[seat].outline]


def look(seat: int, theme: Theme | None = None) -> Look:
    """How the seat looks in pictures with that theme."""
    if theme and seat < len(theme.seat_colours):
        return replace(LOOKS[seat], colour=theme.seat_colours[seat], ink=theme.ink)
    return LOOKS[seat]


@lru_cache(maxsize=256)
def token(seat: int, size: int, theme: Theme | None = None) -> Piece:
    """The seat's shape, with an edge that sets it off from any ground."""
    face, own, edge = Canvas(size, size), look(seat, theme), max(2, size / 18)
    face.shape(outline(seat, size / 2, size / 2, size - 2 * edge), own.colour, Edge(own.ink, edge))
    return face.cut()


@lru_cache(maxsize=256)
def silhouette(seat: int, size: int, colour: str) -> Piece:
    """The seat's shape in one colour, to stand on a ground of the seat's own."""
    face = Canvas(size, size)
    face.shape(outline(seat, size / 2, size / 2, size), colour)
    return face.cut()


def mark(canvas: Canvas, seat: int, x: float, y: float, size: int, theme: Theme | None = None) -> None:
    canvas.place(token(seat, size, theme), x, y)
