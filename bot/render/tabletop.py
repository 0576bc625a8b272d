"""The wide picture of a whole table, which is made to be opened and zoomed."""

from collections.abc import Sequence
from functools import cache
from random import Random

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, sheer
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.writer import Writer

TABLE = Box(0, 0, 2400, 1500)
_GAP = 36
_WOOD, _PLANK = "#6b4629", 250


class TableCanvas(Canvas):
    smallest = 18


def empty(say: Writer, top: Piece | str | None = None) -> TableCanvas:
    """A table with nothing on it. Its top is of wood, unless a game brings its own, or a colour."""
    if isinstance(top, str):
        return TableCanvas.blank(TABLE.height, top, TABLE.width, say=say)
    canvas = TableCanvas(TABLE.width, TABLE.height, say)
    canvas.fit(top or _wood(), TABLE)
    return canvas


@cache
def _wood() -> Piece:
    top, luck = Canvas.blank(TABLE.height, _WOOD, TABLE.width), Random(1)
    for y in range(0, TABLE.height, _PLANK):
        top.fill(
            Box(0, y, TABLE.width, _PLANK), sheer(luck.choice(("#000000", "#ffd9a0")), luck.uniform(0, 0.1))
        )
        for _ in range(14):
            grain = Box(
                luck.randrange(-600, TABLE.width), y + luck.randrange(_PLANK), luck.randrange(500, 1400), 3
            )
            top.fill(grain, Gradient(("#00000000", "#00000026", "#00000000"), "across"))
        top.fill(Box(0, y, TABLE.width, 4), "#00000050")
    top.fill(TABLE, Gradient(("#ffe9c018", "#00000000", "#00000048"), "outward"))
    return top.cut()


def spread(sheets: Sequence[Canvas], say: Writer) -> TableCanvas:
    """A table on which the sheets lie in columns, as large as they can be."""
    pieces = [sheet.cut(radius=24, shadow=12) for sheet in sheets]
    columns = max((_columns(pieces, number) for number in range(1, len(pieces) + 1)), key=_zoom)
    canvas, zoom = empty(say), _zoom(columns)
    pitch = max(piece.width for piece in pieces) * zoom + _GAP
    for number, column in enumerate(columns):
        x = TABLE.centre + (number - (len(columns) - 1) / 2) * pitch
        y = TABLE.middle - (sum(piece.height * zoom + _GAP for piece in column) - _GAP) / 2
        for piece in column:
            canvas.place(piece, x, y + piece.height * zoom / 2, zoom)
            y += piece.height * zoom + _GAP
    return canvas


def _columns(pieces: Sequence[Piece], number: int) -> list[list[Piece]]:
    """The pieces dealt into so many columns, each onto the shortest."""
    columns: list[list[Piece]] = [[] for _ in range(number)]
    for piece in pieces:
        min(columns, key=lambda column: sum(each.height for each in column)).append(piece)
    return columns


def _zoom(columns: Sequence[Sequence[Piece]]) -> float:
    width = max(piece.width for column in columns for piece in column)
    across = (TABLE.width - _GAP * (len(columns) + 1)) / (width * len(columns))
    down = ((TABLE.height - _GAP * (len(each) + 1)) / sum(piece.height for piece in each) for each in columns)
    return min(across, *down)
