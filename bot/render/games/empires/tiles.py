"""A hex's ground, which is painted in its owner's colour."""

from enum import Enum, auto
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix, sheer
from bot.render.games.empires import style
from bot.render.games.empires.art import props, school
from bot.render.games.empires.art.pen import INK
from bot.render.layout import Point
from bot.render.painting import Piece

CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))  # in half widths and quarter heights
LARGE = 232  # the least size of a hex on a phone that counts its units by kind
_STRIPE_PITCH = 28
_CAP = 88  # the greatest height of an option's cap
_RIM = 3  # on each side of an edge
_OPTION_LINE = 5  # just inside the rim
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
        if self.height < 168:
            return 0.8
        return 0.88 if self.width < 144 or self.height < 192 else 1 if size < 210 else 1.15


class Light(Enum):
    """Where a question has hexes for answers, those stand out and the others fade."""

    DAY = auto()
    FADED = auto()
    OPTION = auto()


# How much white is in each side's paint. The amounts differ so that the sides' lands also differ in grey.
_WHITENESS = (0.5, 0.33, 0.5, 0.67, 0.36, 0.52, 0.66)
_FADING = {Light.DAY: 0, Light.FADED: 0.11, Light.OPTION: -0.06}  # the white that is added
_RIMS = {Light.DAY: school.TARMAC, Light.FADED: mix(school.TARMAC, WHITE, 0.3), Light.OPTION: WHITE}


@lru_cache(maxsize=128)
def corners(width: int, height: int) -> tuple[Point, ...]:
    """Of a hex whose middle is at the origin."""
    return tuple((across * width / 2, down * height / 4) for across, down in CORNERS)


def _paint(look: int | None, light: Light) -> str:
    if look is None:
        return school.PAVING
    return mix(seats.LOOKS[look].colour, WHITE, _WHITENESS[look] + _FADING[light])


def _blank(outline: tuple[Point, ...]) -> Canvas:
    """A clear canvas with room for the outline and its rim."""
    reach_x, reach_y = (round(max(map(abs, axis))) + _RIM + 5 for axis in zip(*outline, strict=True))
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
    """An option has a dark line and a dark cap for its name. Its white rim parts it from the next one."""
    face = _blank(outline)
    face.shape(_grown(face, outline, _RIM), _RIMS[light])
    if light is Light.OPTION:
        face.shape(_grown(face, outline, -_RIM), INK)
        face.shape(_grown(face, outline, -_RIM - _OPTION_LINE), _paint(look, light))
        if len(outline) == len(CORNERS):
            face.fit(_cap(outline), face.bounds)
    else:
        face.shape(_grown(face, outline, -_RIM), _paint(look, light))
    return face.cut()


def _cap(outline: tuple[Point, ...]) -> Piece:
    face = _blank(outline)
    face.fill(face.bounds._replace(height=min(_CAP, face.bounds.height // 3)), INK)
    return face.cut(outline=_grown(face, outline, -_RIM - 1))


@lru_cache(maxsize=128)
def stripes(outline: tuple[Point, ...]) -> Piece:
    """What lies over the ground where there are no battles."""
    face = _blank(outline)
    _, _, width, height = face.bounds
    pitch = min(_STRIPE_PITCH, width // 4)
    for x in range(0, width + height, pitch):
        # The pale line shows on dark ground.
        for at, colour in ((x, sheer(INK, 0.3)), (x + 6, sheer(WHITE, 0.5))):
            face.line((at + pitch, -pitch), (at - height - pitch, height + pitch), 4, colour)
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
