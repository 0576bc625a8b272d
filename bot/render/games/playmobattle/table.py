"""One box's four statistics as columns, each with what it can do and how it stands against the enemies nearby."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import signs, style
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import TALLEST
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.phases import contests, targets
from engines.games.playmobattle.phases.targets import Obstacle
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.state import State

_SIDE, _COLUMN, _LINE, _BAND, _FOE = 124, 231, 42, 50, 100
EXTRA, _END = 72, 24
SOLIDARITY = (signs.power(Colour.BLUE).draw, Message("harder to attack"))
_MOST_FOES, _LOWEST_FOE = 4, 1090  # what follows them needs the rest of the picture
_OBSTACLES: dict[Obstacle | None, Text] = {
    Obstacle.OWN_LOCK: Message("Locked"),
    Obstacle.LARGE: Message("Locked"),
    Obstacle.LOCK: Message("Locked"),
    Obstacle.HAD_ITS_GO: Message("go used"),
    Obstacle.NO_POINTS: Message("all at 0"),
    Obstacle.NO_ROOM: Message("no room"),
}


class Cell(NamedTuple):
    name: Text
    lines: Sequence[Text]
    open: bool = True


class Table:
    """The table of a box's statistics, drawn row by row, from the top down."""

    def __init__(self, canvas: Canvas, top: int) -> None:
        self.canvas, self.y = canvas, top
        self.key: list[frame.KeyEntry] = []

    def statistics(self, state: State, at: int) -> None:
        row, unit = self._row(106, THEME.paper, first=True), state[at]
        for stat in Stat:
            x, change = _middle(stat), unit.changes[stat]
            self.canvas.text(stat.word, x, row.y + 28, SIZE, THEME.faint, align="centre", room=_COLUMN - 4)
            value = unit.stat(stat)
            before = Message("{n}→", n=value - change) if change else ""
            left = x - (54 + self.canvas.width(before, SIZE) + self.canvas.width(value, 66, THEME.face)) // 2
            self.canvas.icon(style.STAT_ICONS[stat], left + 24, row.y + 76, 48, style.STAT_PAINT)
            left += 54 + self.canvas.text(before, left + 52, row.y + 76, SIZE, THEME.faint)
            self.canvas.text(value, left, row.y + 76, 66, THEME.ink, THEME.face)

    def band(self, line: Text) -> None:
        row = self._row(_BAND, style.STAT_PAINT, ruled=False)
        self.canvas.text(line, row.x + 14, row.middle, SIZE, WHITE, BOLD, room=INNER - 28)

    def cells(self, cells: Sequence[Cell], side: Text = "", remark: Text = "") -> None:
        """Draws a row of cells. `side` stands at the left of the names, and `remark` of the second lines."""
        row = self._row(76 + _LINE * max(len(cell.lines) for cell in cells), THEME.paper)
        self.canvas.text(side, row.x + _SIDE // 2, row.y + 38, 46, THEME.faint, THEME.face, "centre", _SIDE)
        self.canvas.text(
            remark, row.x + _SIDE // 2, row.y + 90 + _LINE, SIZE, THEME.faint, align="centre", room=_SIDE
        )
        for stat, cell in zip(Stat, cells, strict=True):
            x, ink = _middle(stat), THEME.ink if cell.open else THEME.faint
            if cell.open:
                frame.option(self.canvas, cell.name, x, row.y + 38, _COLUMN - 2)
            else:
                self.canvas.text(cell.name, x, row.y + 38, SIZE, ink, align="centre", room=_COLUMN - 4)
            for number, line in enumerate(cell.lines):
                y = row.y + 90 + _LINE * number
                self.canvas.text(line, x, y, SIZE, ink, align="centre", room=_COLUMN - 4)

    def extra(self, cell: Cell) -> None:
        """Draws a row for an action that belongs to no statistic."""
        row = self._row(EXTRA, THEME.paper, ruled=False)
        self.canvas.fill(Box(row.x, row.y, row.width, 2), style.RULE)
        frame.option(self.canvas, cell.name, _middle(Stat.INFLUENCE), row.middle + 1, _COLUMN - 2)
        x = row.x + _SIDE + _COLUMN
        self.canvas.text(cell.lines[0], x, row.middle, SIZE, THEME.ink, room=row.right - x - 8)

    def note(self, line: Text) -> None:
        row = self._row(_BAND, THEME.paper, ruled=False)
        self.canvas.fill(Box(row.x, row.y, row.width, 2), style.RULE)
        self.canvas.text(line, row.centre, row.middle, SIZE, THEME.ink, align="centre", room=INNER - 16)

    def foes(self, state: State, at: int, foes: Sequence[int], below: int = 0) -> None:
        """Draws each enemy's hit points, and the two sides of each Test. `below` is the room to leave."""
        lowest = min(_LOWEST_FOE, TALLEST - _BAND - _END - below)
        most = max(1, min(_MOST_FOES, (lowest - self.y) // _FOE))
        for foe in foes[:most]:
            row, unit = self._row(_FOE, style.BAND), state[foe]
            assert unit.owner is not None
            self.canvas.fill(Box(row.x, row.y, row.width, 2), style.RULE)
            seats.mark(self.canvas, unit.owner, row.x + 22, row.y + 30, 36)
            self.canvas.text(state.shelf.names[foe], row.x + 43, row.y + 30, SIZE, THEME.ink, THEME.face)
            points = words.hit_points(unit.hit_points) if unit.hit_points < 100 else unit.hit_points
            self.canvas.text(
                points, row.x + _SIDE // 2, row.y + 76, SIZE, THEME.ink, align="centre", room=_SIDE + 8
            )
            for stat in Stat:
                self._test(state, at, foe, stat, row.y)
        if len(foes) > most:
            row = self._row(_BAND, style.BAND, ruled=False)
            rest = Plural("{n} more enemy", "{n} more enemies", len(foes) - most)
            self.canvas.text(rest, row.centre, row.middle, SIZE, THEME.faint, align="centre")

    def _test(self, state: State, at: int, foe: int, stat: Stat, top: int) -> None:
        """Draws a Test's verdict, and under it what a Strike leaves, or why the enemy resists with that number."""
        x, obstacle = _middle(stat), targets.refusal(state, at, foe, stat)
        if not obstacle:
            self.canvas.rounded(Box(x - 113, top + 7, 226, 46), THEME.shadow, 23)
        verdict = _OBSTACLES[obstacle] if obstacle in _OBSTACLES else _figures(state, at, foe, stat)
        ink = THEME.faint if obstacle else WHITE
        self.canvas.text(verdict, x, top + 31, SIZE, ink, align="centre", room=_COLUMN)
        if obstacle in _OBSTACLES:
            return
        plain, why = contests.basis(state, foe, stat), wording.basis(state, foe, stat)
        if stat is Stat.COMBAT and not obstacle:
            left = state[foe].hit_points - state[at].stat(stat)
            why = Message("{n} HP left", n=left) if left > 0 else Message("destroys it")
        elif bonus := contests.resistance(state, foe, stat) - plain:
            sign, why = signs.power(Colour.BLUE), Joined([plain, bonus], " + ")
            sign.draw(self.canvas, x + self.canvas.width(why, SIZE) // 2 + 4, top + 76, 40)
            self.key, x = [SOLIDARITY], x - 22
        self.canvas.text(why, x, top + 76, SIZE, THEME.ink, align="centre", room=_COLUMN)

    def end(self) -> int:
        """Draws the table's foot, and returns the `y` under it."""
        self.canvas.rounded(Box(EDGE, self.y, INNER, 16), style.RULE, top=False)
        return self.y + _END

    def _row(self, height: int, paint: str, *, first: bool = False, ruled: bool = True) -> Box:
        row = Box(EDGE, self.y, INNER, height)
        if first:
            self.canvas.rounded(row, paint, bottom=False)
        else:
            self.canvas.fill(row, paint)
        for stat in Stat if ruled else ():
            self.canvas.fill(Box(_middle(stat) - _COLUMN // 2 - 1, row.y, 2, height), style.RULE)
        self.y += height
        return row


def _middle(stat: Stat) -> int:
    return EDGE + _SIDE + _COLUMN * stat + _COLUMN // 2


def _figures(state: State, at: int, foe: int, stat: Stat) -> Text:
    """Both sides of a Test."""
    own, needed = contests.force(state, state[at], stat), contests.resistance(state, foe, stat)
    if own > needed:
        return Wordings(Message("{own} beats {needed}", own=own, needed=needed), Joined([own, needed], " > "))
    if own == needed:
        return Wordings(Message("{own} ties {needed}", own=own, needed=needed), Joined([own, needed], " = "))
    return Wordings(Message("{own} under {needed}", own=own, needed=needed), Joined([own, needed], " < "))
