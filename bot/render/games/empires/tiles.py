"""A terrain's tile: its ground, what stands on it, and what is printed on it."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.empires import pieces, style
from bot.render.games.empires.art import props
from bot.render.games.empires.style import Scenery
from bot.render.layout import Point
from bot.render.painting import Piece

CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))  # in half widths and quarter heights
_PIP = 21


@lru_cache(maxsize=256)
def _zoom(width: int, height: int) -> float:
    return round(5 * min(width / 132, height / 146)) / 5


class Spot(NamedTuple):
    """A hex's middle and size. A large one counts its units by kind, and names its terrain."""

    x: int
    y: int
    width: int
    height: int
    large: bool = False

    @property
    def zoom(self) -> float:
        """Of its illustrations, in few steps, since each size is painted afresh."""
        return _zoom(self.width, self.height)


@lru_cache(maxsize=256)
def _ground(colour: str, outline: tuple[Point, ...], mud: tuple[int, ...]) -> Piece:
    reach_x, reach_y = (round(max(map(abs, axis))) + 2 for axis in zip(*outline, strict=True))
    face = Canvas(2 * reach_x, 2 * reach_y)

    def inset(by: float) -> list[Point]:
        shares = (1 - 1.15 * by / hypot(x, y) for x, y in outline)
        return [
            (reach_x + x * share, reach_y + y * share) for (x, y), share in zip(outline, shares, strict=True)
        ]

    face.shape(inset(-1), mix(colour, WHITE, 0.7))
    face.shape(inset(2), colour)
    if mud:
        corners = inset(11)
        face.stroke([corners[way % 6] for way in (*mud, mud[-1] + 1)], 17, style.MUD)
    return face.cut()


@lru_cache(maxsize=2048)
def tile(
    scenery: Scenery,
    size: Spot,
    outline: tuple[Point, ...],
    mud: tuple[int, ...],
    flag: int | None,
    manned: bool,
) -> Piece:
    """`size` lies at the origin, and `outline` is for a place of several hexes. The prop makes way for an army."""
    outline = outline or tuple((a * size.width / 2, b * size.height / 4) for a, b in CORNERS)
    ground, zoom = _ground(scenery.ground, outline, mud), size.zoom
    face = Canvas(ground.width, ground.height)
    x, y = face.bounds.centre, face.bounds.middle
    face.place(ground, x, y)
    prop = props.prop(scenery.icon)
    if size.large:
        across, down, share = (-0.29, -0.13, 0.4) if manned else (0, -0.05, 0.48)
    else:
        across, down, share = (-0.22, 0, 0.52) if manned else (0, 0.06 if flag is None else 0, 0.66)
    face.place(
        prop,
        x + across * size.width,
        y + down * size.height,
        share * zoom,
        opacity=0.62 if manned and not size.large else 1,
    )
    if flag is not None:
        across, down = (0.3, 0.02) if size.large else (0.12, 0.26)
        face.place(pieces.flag(flag), x + across * size.width, y + down * size.height, 0.44 * zoom)
    if flag is None and not (size.large or manned):
        pitch = min(_PIP, 3 * _PIP // max(1, scenery.popularity))
        for number in range(scenery.popularity):
            left = (2 * number + 1 - scenery.popularity) * pitch / 2
            face.place(pieces.popularity(None), x + left * zoom, y + 0.32 * size.height, 0.46 * zoom)
    return face.cut()


def sample(scenery: Scenery, mud: tuple[int, ...] = ()) -> Piece:
    """A tile by itself."""
    return tile(scenery, Spot(0, 0, 132, 148), (), mud, None, False)


@lru_cache(maxsize=16)
def gap(width: int, height: int) -> Piece:
    """The chalk outline of a place that has no tile yet."""
    face = Canvas(width, height)
    corners = [(width / 2 + a * (width / 2 - 6), height / 2 + b * (height / 4 - 3)) for a, b in CORNERS]
    face.shape(corners, "#ffffff38")
    face.stroke([*corners, corners[0]], 4, WHITE)
    return face.cut()
