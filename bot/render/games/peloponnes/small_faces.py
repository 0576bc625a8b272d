"""A tile as a phone shows it: its painting and its prestige, without the print that would be too small to read.

The parts are placed one by one, so that all tiles of a kind and size share their frame and landscape.
"""

from functools import lru_cache

from bot.render.canvas import Canvas
from bot.render.games.peloponnes import faces
from bot.render.games.peloponnes.art import paintings, tokens
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.peloponnes.pack import Tile
from engines.games.peloponnes.state import State

WIDTHS = (76, 88, 104, 120, 140, 168)  # They are few, since each painting is kept once for each
SMALL, MEDIUM, MODEST = 88, 104, 120
_FOOT, _SPINE = 34, 66  # the band for the prestige: under an upright tile, and beside one on its side
_FRAME = 4
_SUBJECT = 252  # the width of the painting that a step is about


def height_of(width: int) -> int:
    """The smallest tile is its painting alone."""
    return _painting_height(width) + (_FOOT if width > WIDTHS[0] else _FRAME)


def _painting_height(width: int) -> int:
    return width * paintings.HEIGHT // paintings.WIDTH


def widest(tiles: int, width: int, height: int) -> int:
    """The width at which so many fit side by side. At the least, they overlap if they must."""
    fitting = (each for each in WIDTHS if height_of(each) <= height and tiles * (each + 2) <= width)
    return max(fitting, default=WIDTHS[0])


@lru_cache(maxsize=128)
def _blank(landscape: Piece, colour: str, width: int, height: int, window: Box) -> Piece:
    face, view = Canvas.blank(height, colour, width), Canvas(window.width, window.height)
    zoom = max(window.width / landscape.width, window.height / landscape.height)
    view.place(landscape, window.width / 2, window.height / 2, zoom)
    face.fit(view.cut(radius=7), window)
    return face.cut(radius=10)


def _paint(
    canvas: Canvas, tile: Tile, box: Box, window: Box, width: int, *, unfinished: bool = False
) -> None:
    """Draws the frame and the painting. `window` is measured from the box, and `width` is that of the subject."""
    blank = _blank(paintings.landscape(tile), faces.frame_colour(tile), box.width, box.height, window)
    canvas.fit(blank, box)
    x, y, zoom = box.x + window.centre, box.y + window.middle, width / paintings.WIDTH
    canvas.place(paintings.subject(tile), x, y, zoom)
    if unfinished:
        canvas.place(faces.scaffold(), x, y, zoom)


def upright(canvas: Canvas, state: State, tile: Tile, box: Box, *, unfinished: bool = False) -> None:
    """The box is one of `WIDTHS` wide. The prestige and the shields stand on its foot, as far as there is room."""
    window = Box(0, 0, box.width, _painting_height(box.width) + _FRAME).inset(_FRAME)
    _paint(canvas, tile, box, window, box.width - 2 * _FRAME, unfinished=unfinished)
    signs = [*map(tokens.shield, faces.shields(state, tile))]
    if box.width == WIDTHS[0]:
        for sign in signs[:1]:
            tokens.put(canvas, sign, box.right - 16, box.bottom - 16, 34)
        return
    size = 50 if box.width >= MODEST else 42
    signs = [tokens.prestige(tile.prestige), *signs][: box.width // size]
    for place, sign in enumerate(signs):
        x = box.centre + (place - (len(signs) - 1) / 2) * size
        tokens.put(canvas, sign, x, box.bottom - size / 2 + 1, size - 6 if place else size)


def on_its_side(canvas: Canvas, tile: Tile, box: Box) -> None:
    window = Box(_SPINE - _FRAME, 0, box.width - _SPINE + _FRAME, box.height).inset(_FRAME)
    _paint(canvas, tile, box, window, box.width - _SPINE)
    tokens.put(canvas, tokens.prestige(tile.prestige), box.x + _SPINE / 2, box.middle, 60)


def width_on_its_side(height: int) -> int:
    return _SPINE + max(each for each in (*WIDTHS, _SUBJECT) if _painting_height(each) <= height)
