"""The one face of a box: a carton in a soft shade of its colour, with its toy, its name and its four figures.

A small box leaves out first its name, then its figures, and at last its toy.
Boxes come in many sizes, so a carton is made of flat fills and small pieces, which take little memory.
"""

from functools import lru_cache

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.playmobattle import figures, toys
from bot.render.games.playmobattle.style import LIVERIES, PRINT, SIZE, Livery
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.playmobattle.pack import Colour
from engines.games.playmobattle.units import Unit

_NARROWEST, _LOWEST = 76, 84  # of a carton with figures
_ROOMY = (230, 176)  # the width and height from which they are large
# The least height above the figures, and the height of the band that the name then has.
_BANDS = ((170, 46), (132, 36), (112, 28), (76, 24), (62, 18), (0, 0))
_NAME_SIZES = (SIZE, 32, 25, 21, 18, 15)
_TOY_SIZES = (260, 150, 112, 92, 72, 56, 40)
_PLAYSET = 3  # a cover this many times as wide as its toy has a figure at each side of it
_LID, _WITH_A_LID = 8, 130  # its depth, and the least height of a carton that shows it


def draw(canvas: Canvas, unit: Unit, body: Box, *, printed: bool = True) -> None:
    show_toy(canvas, unit, carton(canvas, unit, body, printed=printed).inset(4))


def has_figures(body: Box) -> bool:
    return body.width >= _NARROWEST and body.height >= _LOWEST


def carton(canvas: Canvas, unit: Unit, body: Box, *, printed: bool = True) -> Box:
    """Draws all but the toy, and returns the cover. Only a `printed` carton has its name and figures."""
    livery = LIVERIES[unit.box.colour]
    if body.height >= _WITH_A_LID:
        canvas.place(_lid(livery, body.width), body.centre, body.y + _LID / 2 + 1)
        body = Box(body.x, body.y + _LID, body.width, body.height - _LID)
    canvas.fill(body, livery.pale)
    if not (printed and has_figures(body)):
        return body
    row = figures.LARGE if body.width >= _ROOMY[0] and body.height >= _ROOMY[1] else figures.SMALL
    band = next(band for least, band in _BANDS if body.height - row >= least)
    foot = Box(body.x, body.bottom - row - band, body.width, row + band)
    canvas.fill(foot, livery.paint)
    if band:
        name = _name(fonts.drawable(canvas.say(unit.box.title)), unit.box.colour, body.width - 6, band)
        canvas.place(name, foot.centre, foot.y + band / 2 + 2)
    figures.draw(canvas, unit, Box(foot.x, foot.bottom - row, foot.width, row))
    return body._replace(height=body.height - foot.height)


def toy_size(stage: Box) -> int:
    """The size of the largest toy that fits, or 0. A toy does not fill its corners, so it may jut out a little."""
    return next((size for size in _TOY_SIZES if size <= min(stage.width, stage.height) + 4), 0)


def show_toy(canvas: Canvas, unit: Unit, stage: Box) -> None:
    """Draws the toy as large as fits, if it does."""
    if not (size := toy_size(stage)):
        return
    toy = toys.toy(unit.box)
    canvas.place(toy, stage.centre, stage.middle, size / toy.height)
    if stage.width >= _PLAYSET * size and size > _TOY_SIZES[-2]:
        for side, figure in zip((-1, 1), toys.companions(unit.box.number), strict=True):
            x, y = stage.centre + side * size * 0.9, stage.middle + size * 0.1
            canvas.place(figure, x, y, 0.8 * size / figure.height)


@lru_cache(maxsize=512)
def _lid(livery: Livery, width: int) -> Piece:
    lid = Canvas(width, _LID)
    lid.shape([(0, _LID), (_LID, 0), (width - _LID, 0), (width, _LID)], mix(livery.paint, WHITE, 0.1))
    return lid.cut()


@lru_cache(maxsize=1024)
def _name(name: str, colour: Colour, room: int, height: int) -> Piece:
    """The name as large as fits, after the sign of the box's power where there is room for that too."""
    livery = LIVERIES[colour]
    fitting = (size for size in _NAME_SIZES if size < height and fonts.width(name, size, PRINT) <= room)
    size = next(fitting, _NAME_SIZES[-1])
    length = min(room, fonts.width(name, size, PRINT))
    sign = size + 4 if length + size + 4 <= room else 0
    line = Canvas(sign + length + 2, size + 8)
    if sign:
        line.icon(livery.power, size / 2, line.bounds.middle, size - 2, livery.deep)
    line.text(name, sign + 1, line.bounds.middle, size, livery.deep, PRINT, room=length, may_cut=True)
    return line.cut()
