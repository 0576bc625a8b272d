"""The key to a picture's signs. A learner has its first rows under the picture, and Explain shows all of it."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.frame import KEY_ROW
from bot.render.frame import KeyEntry as KeyEntry
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.phone import TALLEST
from bot.render.theme import Theme
from engines.core.messages import Message
from engines.core.writer import Writer

_PADDING = 6
_LOW = 980  # a taller picture gets one row and not two, which leaves the screen room for the news
_LISTED_ROW, _GAP = 68, 8
TALLEST_WITH_KEY = TALLEST - KEY_ROW - 2 * _PADDING  # which leaves one row


def under(canvas: Canvas, theme: Theme, entries: Sequence[KeyEntry]) -> Canvas:
    """The picture with as many of the first entries as a phone has room for beneath it."""
    top = canvas.bounds.height
    room = min(frame.key_height(entries, canvas.say), TALLEST - top - 2 * _PADDING)
    if (rows := min(2 if top <= _LOW else 1, room // KEY_ROW)) <= 0:
        return canvas
    band = Box(0, top, WIDTH, rows * KEY_ROW + 2 * _PADDING)
    canvas = canvas.with_height(band.bottom)
    canvas.fill(band, theme.shadow)
    frame.key(canvas, theme, top + _PADDING, entries, rows)
    return canvas


def alone(theme: Theme, entries: Sequence[KeyEntry], say: Writer) -> Canvas:
    """The key as a list: first the long meanings, and then the short ones in two columns."""
    half = WIDTH // 2 - MARGIN - _GAP - (_LISTED_ROW - KEY_ROW)
    long = [entry for entry in entries if frame.key_width(entry, say) >= half]
    short = [entry for entry in entries if frame.key_width(entry, say) < half]
    boxes = grid(frame.TOP, 1, _LISTED_ROW, len(long), _GAP)
    boxes += grid(frame.TOP + len(long) * (_LISTED_ROW + _GAP), 2, _LISTED_ROW, len(short), _GAP)
    boxes = [box for box in boxes if box.bottom + MARGIN <= TALLEST]
    canvas = frame.sheet(theme, Message("Key"), height=boxes[-1].bottom + MARGIN, say=say)
    for entry, box in zip(long + short, boxes, strict=False):
        frame.key_plate(canvas, theme, box, entry)
    return canvas
