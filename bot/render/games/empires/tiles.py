"""A hex's ground, which is painted in its owner's colour."""

from enum import Enum, auto
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix, sheer
from bot.render.games.empires import style
from bot.render.games.empires.art import props, school
from bot.render.games.empires.art.pen import INK
from bot.render.layout import Point
from bot.render.painting import Piece

CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))  # in half widths and quarter heights
LARGE = 232  # the least size of a hex on a phone that counts its units by kind
_STRIPES = 4  # across a patrolled hex
_RIM, _OPTION_RIM = 3, 7  # on each side of an edge
_SAMPLE = 132, 148


class Spot(NamedTuple):
    """A hex's middle and size. A large one counts its units by kind, and names its terrain."""

    x: int
    y: int
    width: int
    height: int
    large: bool = False

    @property
    def zoom(self) -> float:
        """Of what stands on it. There are few, since each is painted afresh."""
        size = min(self.width, self.height)
        if self.large:
            return 1.2 if size >= 300 else 1 if size >= LARGE else 0.7 if size >= 180 else 0.62
        return 0.86 if self.width < 144 or self.height < 170 else 1 if size < 190 else 1.15


class Light(Enum):
    """Where a question has hexes for answers, those stand out and the others fade."""

    DAY = auto()
    FADED = auto()
    OPTION = auto()


_WHITENESS = {Light.DAY: 0.58, Light.FADED: 0.72, Light.OPTION: 0.45}  # of an owner's paint
_RIMS = {
    Light.DAY: school.TARMAC,
    Light.FADED: mix(school.TARMAC, WHITE, 0.3),
    Light.OPTION: frame.OPTION_EDGE,
}


@lru_cache(maxsize=128)
def corners(width: int, height: int) -> tuple[Point, ...]:
    """Of a hex whose middle is at the origin."""
    return tuple((across * width / 2, down * height / 4) for across, down in CORNERS)


def _paint(look: int | None, light: Light) -> str:
    if look is None:
        return school.PAVING
    colours = seats.LOOKS[look]
    # A light colour, which is one with dark ink, takes less white: it must not pass for the paving.
    return mix(colours.colour, WHITE, _WHITENESS[light] * (1 if colours.ink == WHITE else 0.84))


def _blank(outline: tuple[Point, ...]) -> Canvas:
    """A clear canvas with room for the outline and its rim."""
    reach_x, reach_y = (round(max(map(abs, axis))) + _OPTION_RIM + 1 for axis in zip(*outline, strict=True))
    return Canvas(2 * reach_x, 2 * reach_y)


def _grown(face: Canvas, outline: tuple[Point, ...], by: float) -> list[Point]:
    """The outline around the canvas's middle, moved outward by about that much."""
    shares = (1 + 1.15 * by / hypot(x, y) for x, y in outline)
    return [
        (face.bounds.centre + x * share, face.bounds.middle + y * share)
        for (x, y), share in zip(outline, shares, strict=True)
    ]


@lru_cache(maxsize=1024)
def ground(outline: tuple[Point, ...], look: int | None, light: Light = Light.DAY) -> Piece:
    """An option's ground is like its button: it has a blue edge, and its name on white."""
    face, rim = _blank(outline), _OPTION_RIM if light is Light.OPTION else _RIM
    face.shape(_grown(face, outline, rim), _RIMS[light])
    face.shape(_grown(face, outline, -rim), _paint(look, light))
    if light is Light.OPTION:
        face.fit(_cap(outline), face.bounds)
    return face.cut()


def _cap(outline: tuple[Point, ...]) -> Piece:
    face, depth = _blank(outline), 0.35 if len(outline) == len(CORNERS) else 0.42
    face.fill(face.bounds._replace(height=round(depth * face.bounds.height)), WHITE)
    return face.cut(outline=_grown(face, outline, -_OPTION_RIM))


@lru_cache(maxsize=128)
def stripes(outline: tuple[Point, ...]) -> Piece:
    """What lies over the ground where there are no battles."""
    face = _blank(outline)
    _, _, width, height = face.bounds
    pitch = width // _STRIPES
    for x in range(0, width + height, pitch):
        face.line((x + pitch, -pitch), (x - height - pitch, height + pitch), pitch / 3.2, sheer(INK, 0.2))
    return face.cut(outline=_grown(face, outline, -_RIM))


@lru_cache(maxsize=64)
def sample(icon: str, mud: tuple[int, ...] = ()) -> Piece:
    """A tile by itself, with the terrain that has this icon. `mud` numbers its muddy edges."""
    width, height = _SAMPLE
    face, (x, y) = Canvas(width + 8, height + 8), (width / 2 + 4, height / 2 + 4)
    face.place(ground(corners(width, height), None), x, y)
    face.place(props.prop(icon), x, y, 0.72)
    if mud:
        inner = [(x + across, y + down) for across, down in corners(width - 20, height - 22)]
        face.stroke([inner[way % 6] for way in (*mud, mud[-1] + 1)], 17, style.MUD)
    return face.cut()


@lru_cache(maxsize=32)
def gap(width: int, height: int) -> Piece:
    """A place that has no tile yet: bare tarmac inside a chalk line."""
    face = Canvas(width + 4, height + 4)
    outline = [(width / 2 + 2 + x, height / 2 + 2 + y) for x, y in corners(width, height)]
    face.shape(outline, mix(school.TARMAC, WHITE, 0.45))
    face.stroke([*outline, outline[0]], 4, WHITE)
    return face.cut()
