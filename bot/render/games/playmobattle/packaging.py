"""The one face of a box: white card with a band of its colour that bears its name, its toy and its four figures.

A small box leaves out first its name, then its figures, and at last its toy.
Boxes come in many sizes, so a carton is made of flat fills and small pieces, which take little memory.
"""

from functools import lru_cache
from typing import NamedTuple

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import figures, toys
from bot.render.games.playmobattle.style import CARD, LIVERIES, PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.playmobattle.pack import Colour
from engines.games.playmobattle.units import Unit

_NARROWEST, _LOWEST = 76, 84  # of a box with figures
_STRIPE = 10  # a band that is too low for a name
_BANDS = ((170, 48), (124, 38), (108, 32), (0, _STRIPE))  # the least height of a carton, and that of its band
_ROOMY = (230, 220)  # the width and height from which the figures are a large row under the toy
_NAME_SIZES = (SIZE, 34, 30, 27)  # smaller print cannot be read on a phone
_SHORTEST_CUT = 4  # characters of a name that is cut short, with its ellipsis
_TOY_SIZES = (260, 150, 112, 92, 72, 56, 40)
_PLAYSET = 3  # a cover this many times as wide as its toy has a figure at each side of it


class Carton(NamedTuple):
    band: Box  # for the name
    stage: Box  # for the toy


def draw(canvas: Canvas, unit: Unit, body: Box, *, printed: bool = True) -> None:
    band, stage = carton(canvas, unit, body, printed=printed)
    show_name(canvas, unit, band)
    show_toy(canvas, unit, stage.inset(4))


def has_figures(body: Box) -> bool:
    return body.width >= _NARROWEST and body.height >= _LOWEST


def carton(canvas: Canvas, unit: Unit, body: Box, *, printed: bool = True) -> Carton:
    """Draws all but the name and the toy. Only a `printed` carton has its figures, and room for its name."""
    depth = next(depth for least, depth in _BANDS if body.height >= least) if printed else _STRIPE
    band, cover = body._replace(height=depth), Box(body.x, body.y + depth, body.width, body.height - depth)
    canvas.fill(band, LIVERIES[unit.box.colour].paint)
    canvas.fill(cover, CARD)
    if not printed:
        return Carton(band, cover)
    if body.width >= _ROOMY[0] and body.height >= _ROOMY[1]:
        return Carton(band, _above_a_row(canvas, unit, cover, figures.LARGE))
    return Carton(band, figures.in_a_grid(canvas, unit, cover))


def low_carton(canvas: Canvas, unit: Unit, body: Box, *, printed: bool) -> Box:
    """Draws a carton with no room for a grid. Its figures stand in a row on its band. Returns the cover."""
    depth = _STRIPE // 2 + figures.SMALL if printed else _STRIPE
    canvas.fill(body, CARD)
    canvas.fill(Box(body.x, body.bottom - depth, body.width, depth), LIVERIES[unit.box.colour].paint)
    if printed:
        return _above_a_row(canvas, unit, body, figures.SMALL)
    return body._replace(height=body.height - depth)


def _above_a_row(canvas: Canvas, unit: Unit, cover: Box, height: int) -> Box:
    figures.in_a_row(canvas, unit, Box(cover.x, cover.bottom - height, cover.width, height))
    return cover._replace(height=cover.height - height)


def has_room_for_words(band: Box) -> bool:
    return band.height > _STRIPE


def show_name(canvas: Canvas, unit: Unit, band: Box) -> None:
    """Writes the name, or as much of it as can be read in that room."""
    title = fonts.drawable(canvas.say(unit.box.title))
    if name := _name(title, unit.box.colour, band.width - 6, band.height):
        canvas.place(name, band.centre, band.middle)


def show_toy(canvas: Canvas, unit: Unit, stage: Box) -> None:
    """Draws the toy as large as fits, if it does. A toy does not fill its corners, so it may jut out a little."""
    if not (size := next((size for size in _TOY_SIZES if size <= min(stage.width, stage.height) + 4), 0)):
        return
    toy = toys.toy(unit.box)
    canvas.place(toy, stage.centre, stage.middle, size / toy.height)
    if stage.width >= _PLAYSET * size and size > _TOY_SIZES[-2]:
        for side, figure in zip((-1, 1), toys.companions(unit.box.number), strict=True):
            x, y = stage.centre + side * size * 0.9, stage.middle + size * 0.1
            canvas.place(figure, x, y, 0.8 * size / figure.height)


def fitting_size(words: str, room: int, height: int) -> int:
    """The largest print in which the words fit a band, or 0."""
    return next(
        (size for size in _NAME_SIZES if size < height and fonts.width(words, size, PRINT) <= room), 0
    )


@lru_cache(maxsize=1024)
def _name(title: str, colour: Colour, room: int, height: int) -> Piece | None:
    """The name as large as fits, after the sign of the box's power where there is room for that too."""
    name, _ = fonts.fitted(title, _NAME_SIZES[-1], PRINT, room, _NAME_SIZES[-1])
    if (name != title and len(name) < _SHORTEST_CUT) or not (size := fitting_size(name, room, height)):
        return None
    length = fonts.width(name, size, PRINT)
    sign = size + 4 if length + size + 4 <= room else 0
    line = Canvas(sign + length + 2, size + 8)
    if sign:
        line.icon(LIVERIES[colour].power, size / 2, line.bounds.middle, size - 2, LIVERIES[colour].deep)
    line.text(name, sign + 1, line.bounds.middle, size, THEME.ink, PRINT)
    return line.cut()
