"""What a player can use on their turn, packed into the rows of their mat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth.furniture import GAP, INNER
from bot.render.games.wroth.style import SMALL, THEME
from bot.render.layout import WIDTH
from bot.render.painting import Piece
from engines.core.messages import Text
from engines.core.writer import Writer

ROOM, _APART = INNER - 24, 16
_ROOMY, _TIGHT = 96, 66  # the heights of a row
_MOST_ROWS = 4
_BEFORE_WORDS = 14


class Chip(NamedTuple):
    """Dice or a card, with the buttons that use it and what it does."""

    signs: Sequence[Piece]
    options: Sequence[Text]
    words: Text = ""
    vital: bool = False  # whether its words are the last to give way

    def width(self, say: Writer, row: int) -> int:
        words = fonts.width(say(self.words), SMALL) + _BEFORE_WORDS if self.words else 0
        return _pitch(row) * len(self.signs) + sum(_option_width(say, each) for each in self.options) + words


class Rows(NamedTuple):
    pitch: int
    chips: Sequence[Sequence[Chip]]

    @property
    def height(self) -> int:
        return self.pitch * len(self.chips)

    def draw(self, canvas: Canvas, top: int) -> None:
        for number, row in enumerate(self.chips):
            left = GAP + 14
            for chip in row:
                _draw(canvas, chip, left, top + self.pitch * number + self.pitch // 2, self.pitch)
                left += chip.width(canvas.say, self.pitch) + _APART


def fitted(say: Writer, chips: Sequence[Chip], room: int, *, keep_vital: bool) -> Rows | None:
    """The fullest way to show the chips in so much height."""
    ways = (_packed(say, shown, height) for height, shown in _shorter(chips, keep_vital))
    return next((rows for rows in ways if rows.height <= room), None)


def names_only(say: Writer, chips: Sequence[Chip]) -> Rows:
    names = [Chip((), [name]) for chip in chips for name in chip.options]
    return Rows(_TIGHT, _packed(say, names, _TIGHT).chips[:_MOST_ROWS])


def _shorter(chips: Sequence[Chip], keep_vital: bool) -> Iterator[tuple[int, list[Chip]]]:
    """Ever smaller ways to show the chips, each with the height of its rows."""
    shown = list(chips)
    yield _ROOMY, shown
    yield _TIGHT, shown
    for at in sorted(range(len(shown)), key=lambda at: (shown[at].vital, not shown[at].signs, -at)):
        if shown[at].words and not (keep_vital and shown[at].vital):
            shown[at] = shown[at]._replace(words="")
            yield _TIGHT, shown


def _packed(say: Writer, chips: Sequence[Chip], height: int) -> Rows:
    rows: list[list[Chip]] = []
    free: list[int] = []
    for chip in chips:
        width = chip.width(say, height) + _APART
        if (at := next((at for at, room in enumerate(free) if width <= room), len(rows))) == len(rows):
            rows.append([])
            free.append(ROOM + _APART)
        rows[at].append(chip)
        free[at] -= width
    return Rows(height, rows)


def _pitch(row: int) -> int:
    return row * 9 // 10


def _option_width(say: Writer, name: Text) -> int:
    return min(ROOM // 2, fonts.width(say(name), frame.SIZE, BOLD) + 32) + 4


def _draw(canvas: Canvas, chip: Chip, x: int, y: int, height: int) -> None:
    for sign in chip.signs:
        canvas.place(sign, x + _pitch(height) / 2 - 2, y, height / 125)
        x += _pitch(height)
    for name in chip.options:
        width = _option_width(canvas.say, name)
        frame.option(canvas, name, x + width // 2, y, width - 4)
        x += width
    canvas.text(chip.words, x + _BEFORE_WORDS, y, SMALL, THEME.ink, room=WIDTH - GAP - x - _BEFORE_WORDS - 6)
