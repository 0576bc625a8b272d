"""The one face of a box: a carton in its own colour, with its toy, its name and its four figures.

A small box leaves out first its name, then its figures, and at last its toy.
"""

from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix, sheer
from bot.render.games.playmobattle import figures, toys
from bot.render.games.playmobattle.style import LIVERIES, PRINT, SIZE, THEME
from bot.render.layout import Box, Point
from bot.render.painting import Piece
from engines.games.playmobattle.pack import Colour
from engines.games.playmobattle.units import Unit

_RAYS, _SMALLEST_NAME, _SMALLEST_TOY = 10, 15, 24
_WITH_FIGURES = 84  # the least height of a front that has them
# The least height and width of a front, and the height of the band for its name.
_BANDS = ((180, 200, 46), (136, 180, 34), (120, 0, 26), (104, 0, 22), (88, 0, 18), (0, 0, 0))
_PLAYSET = 310  # the width from which a cover has a figure at each side of its toy
_NARROWEST = 76  # of a front with print


class Front(NamedTuple):
    """The parts of a carton's front, from the top down. A part that has no room has no height."""

    cover: Box
    name: Box
    figures: Box


def outline(body: Box) -> list[Point]:
    """Around the carton, with its lid and its side."""
    (x, y), right, bottom, deep = body[:2], body.right, body.bottom, depth(body.width, body.height)
    return [
        (x, y + deep),
        (x + deep, y),
        (right, y),
        (right, bottom - deep),
        (right - deep, bottom),
        (x, bottom),
    ]


def depth(width: int, height: int) -> int:
    return min(20, min(width, height) // 12)


@lru_cache(maxsize=512)
def front(width: int, height: int) -> Front:
    deep = depth(width, height)
    width, height = width - deep, height - deep
    strip = band = 0
    if width >= _NARROWEST and height >= _WITH_FIGURES:
        strip = figures.height(width, roomy=height >= 160)
        band = next(band for least, narrowest, band in _BANDS if height >= least and width >= narrowest)
    cover = Box(0, deep, width, height - strip - band)
    return Front(cover, Box(0, cover.bottom, width, band), Box(0, cover.bottom + band, width, strip))


def draw(canvas: Canvas, unit: Unit, body: Box) -> None:
    parts, box = front(body.width, body.height), unit.box
    toy = toys.toy(box) if min(parts.cover.width, parts.cover.height) >= _SMALLEST_TOY else None
    name = fonts.drawable(canvas.say(box.title)) if parts.name.height else ""
    canvas.fit(_face(box.colour, toy, name, body.width, body.height), body)
    if (foot := parts.figures.moved(body.x, body.y)).height:
        canvas.fit(figures.strip(box.stats, unit.changes, foot.width, foot.height), foot)


@lru_cache(maxsize=1024)
def _face(colour: Colour, toy: Piece | None, name: str, width: int, height: int) -> Piece:
    face, (cover, band, _) = Canvas(width, height), front(width, height)
    face.fit(_carton(colour, width, height), face.bounds)
    if toy:
        size = min(cover.width - 8, cover.bottom) // 4 * 4
        # A narrow cover keeps its left corner free for the space's name.
        x = max(cover.centre, min(cover.width - size / 2, 46 + size / 2))
        face.place(toy, x, cover.bottom - size / 2 - max(0, cover.height - size) / 3, size / toy.height)
        if name and cover.width >= max(_PLAYSET, 3 * size):
            for side, figure in zip((-1, 1), toys.companions(name), strict=True):
                face.place(
                    figure, x + side * size * 0.86, cover.bottom - size * 0.4, 0.8 * size / figure.height
                )
    if name:
        _print_name(face, name, band, LIVERIES[colour].power)
    return face.cut()


def _print_name(face: Canvas, name: str, band: Box, power: str) -> None:
    """Prints the name as large as fits, after the sign of the box's power where that costs it little."""
    name = name if band.height > SIZE else name.replace(" ", "  ")  # or small words run together
    most, length = min(SIZE, band.height - 3), max(1, fonts.width(name, 100, PRINT))
    sign = band.height if 100 * (band.width - 10 - band.height) // length >= most * 0.8 else 0
    room = band.width - 8 - sign
    size = max(_SMALLEST_NAME, min(most, 100 * room // length))
    used = face.text(
        name, band.centre + sign / 2, band.middle, size, WHITE, PRINT, "centre", room, may_cut=True
    )
    if sign:
        face.icon(power, band.centre - used / 2 - 2, band.middle, sign * 3 // 4, WHITE)


@lru_cache(maxsize=512)
def _carton(colour: Colour, width: int, height: int) -> Piece:
    carton, livery, deep = Canvas(width, height), LIVERIES[colour], depth(width, height)
    cover, band, _ = front(width, height)
    carton.shape(
        [(0, deep + 1), (deep, 0), (width, 0), (cover.right, deep + 1)], mix(livery.paint, WHITE, 0.5)
    )
    side = [(cover.right - 1, deep), (width, 0), (width, height - deep), (cover.right - 1, height)]
    carton.shape(side, mix(livery.paint, THEME.ink, 0.45))
    carton.fill(cover._replace(height=height - deep), livery.deep)
    carton.fit(sunburst(colour, cover.width, cover.height), cover)
    carton.fill(band._replace(height=min(2, band.height)), sheer(WHITE, 0.8))
    return carton.cut()


@lru_cache(maxsize=512)
def sunburst(colour: Colour, width: int, height: int) -> Piece:
    """The ground of a cover: rays in the box's colour, around a pale glow."""
    livery = LIVERIES[colour]
    cover = Canvas.blank(height, livery.paint, width)
    if min(width, height) >= _SMALLEST_TOY:
        cover.place(_rays(livery.pale), width / 2, height * 0.6, _ray_zoom(width))
    return cover.cut()


def _ray_zoom(width: int) -> float:
    """One of few sizes, since each is painted anew."""
    return next((zoom for zoom in (0.5, 0.8, 1.2) if 300 * zoom >= width), 1.8)


@lru_cache(maxsize=8)
def _rays(pale: str) -> Piece:
    glow, points = Canvas(300, 300), []
    for ray in range(2 * _RAYS):
        turn = tau * ray / (2 * _RAYS)
        tip = (150 + 150 * cos(turn), 150 + 150 * sin(turn))
        points += [tip, (150.0, 150.0)] if ray % 2 else [tip]
    glow.shape(points, Gradient((sheer(pale, 0.9), sheer(pale, 0.45), sheer(pale, 0)), "outward"))
    glow.fill(Box(50, 50, 200, 200), Gradient((pale, sheer(pale, 0.45), sheer(pale, 0)), "outward"))
    return glow.cut()
