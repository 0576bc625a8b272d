"""A tile as a phone shows it: its painting and its prestige, without the print that would be too small to read.

The parts are placed one by one, so that all tiles of a kind and size share their frame and landscape.
"""

from functools import lru_cache

from bot.render.canvas import Canvas
from bot.render.games.peloponnes import faces
from bot.render.games.peloponnes.art import paintings, tokens
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.peloponnes.pack import Civilisation, Tile
from engines.games.peloponnes.state import State

WIDTHS = (68, 88, 104, 120, 140, 168)  # They are few, since each painting is kept once for each
MEDIUM, LARGE = 104, 140
_FOOT, _SPINE = 34, 66  # the band for the prestige: under an upright tile, and beside one on its side
_FRAME = 4
_SUBJECT = 252  # the width of the painting that a step is about


def height_of(width: int) -> int:
    return _painting_height(width) + _FOOT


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
    canvas: Canvas, asset: Tile | Civilisation, box: Box, window: Box, width: int, *, unfinished: bool = False
) -> None:
    """Draws the frame and the painting. `window` is measured from the box, and `width` is that of the subject."""
    blank = _blank(paintings.landscape(asset), faces.frame_colour(asset), box.width, box.height, window)
    canvas.fit(blank, box)
    x, y, zoom = box.x + window.centre, box.y + window.middle, width / paintings.WIDTH
    canvas.place(paintings.subject(asset), x, y, zoom)
    if unfinished:
        canvas.place(faces.scaffold(), x, y, zoom)


def upright(
    canvas: Canvas, state: State, asset: Tile | Civilisation, box: Box, *, unfinished: bool = False
) -> None:
    """The box is one of `WIDTHS` wide. A shield stands beside the prestige, where there is room."""
    window = Box(0, 0, box.width, box.height - _FOOT + 2 * _FRAME).inset(_FRAME)
    _paint(canvas, asset, box, window, box.width, unfinished=unfinished)
    size = 56 if box.width >= LARGE else 50
    signs = [tokens.prestige(asset.prestige)] if isinstance(asset, Tile) else []
    signs += map(tokens.shield, faces.shields(state, asset))
    signs = signs[: box.width // (size - 6)]
    for place, sign in reversed(list(enumerate(signs))):
        x = box.centre + (place - (len(signs) - 1) / 2) * (size - 6)
        tokens.put(canvas, sign, x, box.bottom - size / 2 + 1, size - 10 if place else size)


def on_its_side(canvas: Canvas, tile: Tile, box: Box) -> None:
    window = Box(_SPINE - _FRAME, 0, box.width - _SPINE + _FRAME, box.height).inset(_FRAME)
    _paint(canvas, tile, box, window, box.width - _SPINE)
    tokens.put(canvas, tokens.prestige(tile.prestige), box.x + _SPINE / 2, box.middle, 60)


def width_on_its_side(height: int) -> int:
    return _SPINE + max(each for each in (*WIDTHS, _SUBJECT) if _painting_height(each) <= height + 12)
