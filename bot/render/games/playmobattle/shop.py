"""The shop around the boxes: its sign and awning, and the planks."""

from functools import lru_cache

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import LARGE, PRINT, SIZE, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Text
from engines.core.writer import Writer

_SIGN, _AWNING = 64, 28  # their heights
TOP = _SIGN + _AWNING
_STRIPES = ("#d9776f", "#f3e6cc")


def sheet(say: Writer, title: Text, status: Text = "") -> PhoneCanvas:
    """A picture with the shop's sign and awning. Finish it with `trimmed`."""
    canvas = PhoneCanvas.blank(TALLEST, THEME.ground, say=say)
    canvas.fill(Box(0, 0, WIDTH, _SIGN), THEME.shadow)
    canvas.fit(awning(WIDTH, _AWNING), Box(0, _SIGN, WIDTH, _AWNING))
    used = canvas.text(status, WIDTH - MARGIN, _SIGN / 2, SIZE, THEME.paper, PRINT, "right", room=600)
    canvas.text(title, MARGIN, _SIGN / 2, LARGE, THEME.accent, PRINT, room=WIDTH - 3 * MARGIN - used)
    return canvas


@lru_cache(maxsize=4)
def awning(width: int, height: int, stripe: int = 60) -> Piece:
    cloth, hem = Canvas(width, height), min(stripe // 2, height - 10)
    for number, x in enumerate(range(0, width, stripe)):
        paint = _STRIPES[number % 2]
        cloth.rounded(Box(x, 0, stripe, height), "#00000050", hem, top=False)
        folds = Gradient((mix(paint, THEME.ink, 0.3), paint, paint))
        cloth.rounded(Box(x, 0, stripe, height - 4), folds, hem, top=False)
    return cloth.cut()


def plank(canvas: Canvas, edge: Box) -> None:
    canvas.fill(edge, style.WOOD)
    canvas.fill(edge._replace(height=min(4, edge.height // 3)), style.WOOD_LIT)
    canvas.fill(Box(edge.x, edge.bottom - 3, edge.width, 3), style.WOOD_DARK)


def upright(canvas: Canvas, post: Box) -> None:
    canvas.fill(post, style.WOOD_DARK)
    canvas.fill(Box(post.x + 3, post.y, post.width - 6, post.height), style.WOOD)
