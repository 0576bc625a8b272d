"""The key to a picture's signs. A learner has its first rows under the picture, and Explain shows all of it."""

from collections.abc import Callable, Sequence

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.frame import SIZE
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.painting import Piece
from bot.render.phone import TALLEST
from bot.render.theme import Theme
from engines.core.messages import Message, Text
from engines.core.writer import Writer

# A sign and its meaning. The sign is a piece, an icon with its colour, or a function that draws it around a point.
KeyEntry = tuple[Piece | tuple[str, str] | Callable[[Canvas, int, int], object], Text]

_ROW, _PADDING, _GAP = 66, 10, 10
_SIGN, _INDENT = 48, 70
_MOST_ROWS = 2  # under a picture
TALLEST_WITH_KEY = TALLEST - _ROW - _PADDING  # which leaves one row


def under(canvas: Canvas, theme: Theme, entries: Sequence[KeyEntry]) -> Canvas:
    """The picture with as many of the first entries as a phone has room for beneath it."""
    top = canvas.bounds.height
    rows = _rows(entries, canvas.say)[: max(0, min(_MOST_ROWS, (TALLEST - top - _PADDING) // _ROW))]
    if not rows:
        return canvas
    canvas = canvas.with_height(top + _PADDING + _ROW * len(rows))
    canvas.fill(Box(0, top, WIDTH, canvas.bounds.height - top), theme.shadow)
    for number, row in enumerate(rows):
        widths = [_width(entry, canvas.say) for entry in row]
        x = (WIDTH - sum(widths) - _GAP * (len(row) - 1)) // 2
        for entry, width in zip(row, widths, strict=True):
            _plate(canvas, theme, Box(x, top + _PADDING + number * _ROW, width, _ROW - _GAP), entry)
            x += width + _GAP
    return canvas


def alone(theme: Theme, entries: Sequence[KeyEntry], say: Writer) -> Canvas:
    """The key as a list, in two columns where its meanings are short."""
    short = all(_width(entry, say) <= (WIDTH - 2 * MARGIN - _GAP) // 2 for entry in entries)
    boxes = grid(frame.TOP, 2 if short else 1, _ROW, len(entries), _GAP)
    boxes = [box for box in boxes if box.bottom + MARGIN <= TALLEST]
    canvas = frame.sheet(theme, Message("Key"), height=boxes[-1].bottom + MARGIN, say=say)
    for entry, box in zip(entries, boxes, strict=False):
        _plate(canvas, theme, box, entry)
    return canvas


def _plate(canvas: Canvas, theme: Theme, box: Box, entry: KeyEntry) -> None:
    (sign, meaning), x = entry, box.x + _INDENT // 2
    canvas.rounded(box, mix(theme.shadow, theme.paper, 0.16), 14)
    if isinstance(sign, Piece):
        canvas.fit(sign, Box.around(x, box.middle, _SIGN + 8, _SIGN))
    elif callable(sign):
        sign(canvas, x, box.middle)
    else:
        canvas.token(sign[0], x, box.middle, _SIGN, sign[1])
    canvas.text(meaning, box.x + _INDENT, box.middle, SIZE, theme.paper, room=box.width - _INDENT - 8)


def _width(entry: KeyEntry, say: Writer) -> int:
    return min(WIDTH - 2 * _GAP, _INDENT + fonts.width(say(entry[1]), SIZE) + 16)


def _rows(entries: Sequence[KeyEntry], say: Writer) -> list[list[KeyEntry]]:
    rows: list[list[KeyEntry]] = []
    free = 0
    for entry in entries:
        if (width := _width(entry, say) + _GAP) > free:
            rows.append([])
            free = WIDTH - _GAP
        rows[-1].append(entry)
        free -= width
    return rows
