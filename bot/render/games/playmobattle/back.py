"""The back of a box: a column for each figure, with what it can do and how it stands against the enemies nearby."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import frame
from bot.render.colours import WHITE, mix
from bot.render.games.playmobattle import boxes, cards, packaging, signs, style, tags, toys
from bot.render.games.playmobattle.choosing import Drawing
from bot.render.games.playmobattle.style import LIVERIES, PRINT, SIZE, THEME
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import Box
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.phases import contests, targets
from engines.games.playmobattle.phases.targets import Obstacle
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.state import State

_LEFT, _WIDTH, _DEPTH = 10, 1048, 14  # of the carton
_SIDE, _COLUMN, _BANNER, _LINE, _BAND, _FOE = 124, 231, 124, 42, 50, 104
EXTRA, _END = 72, 24
_MOST_FOES, _LOWEST_FOE = 4, 1160  # what follows them needs the rest of the picture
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


class Back:
    """It is drawn row by row, from the top down."""

    def __init__(self, drawing: Drawing, state: State, at: int) -> None:
        self.canvas, self.y, self._top = drawing.canvas, drawing.y + _DEPTH, drawing.y
        self._livery, self._flags = LIVERIES[state[at].box.colour], signs.flags(state[at])
        self._banner(state, at)
        self._figures(state, at)

    def _banner(self, state: State, at: int) -> None:
        canvas, unit, row = self.canvas, state[at], self._row(_BANNER, self._livery.deep)
        cover = row._replace(width=190)
        canvas.fit(packaging.sunburst(unit.box.colour, cover.width, cover.height), cover)
        canvas.fit(toys.toy(unit.box), Box(cover.x + 60, cover.y + 2, 120, 120))
        boxes.label(canvas, state, at, cover.inset(4))
        x, y, right = cover.right + 16, row.y + 36, row.right - 12
        if unit.owner is not None:
            right -= cards.hit_points(canvas, unit, right, y) + 6
        for flag in self._flags:
            canvas.place(flag.piece, right - signs.FLAG / 2, y)
            right -= signs.FLAG + 2
        canvas.text(
            cards.name(canvas, unit), x, y, style.LARGE, WHITE, PRINT, room=right - x - 6, may_cut=True
        )
        cards.power(canvas, state, unit, Box(x, row.y + 92, row.right - 12 - x, 0), WHITE)

    def _figures(self, state: State, at: int) -> None:
        row, unit = self._columns(100), state[at]
        for stat in Stat:
            x, change, ink = _middle(stat), unit.changes[stat], style.STAT_INKS[stat]
            self.canvas.text(stat.word, x, row.y + 24, SIZE, ink, PRINT, "centre", _COLUMN - 4)
            value = unit.stat(stat)
            before = Message("{n}→", n=value - change) if change else ""
            left = x - (54 + self.canvas.width(before, SIZE) + self.canvas.width(value, 62, PRINT)) // 2
            self.canvas.icon(style.STAT_ICONS[stat], left + 24, row.y + 71, 48, ink)
            left += 54 + self.canvas.text(before, left + 52, row.y + 71, SIZE, THEME.faint)
            self.canvas.text(value, left, row.y + 70, 62, THEME.ink, PRINT)

    def band(self, line: Text) -> None:
        row = self._row(_BAND, self._livery.deep)
        self.canvas.text(line, row.x + 14, row.middle, SIZE, WHITE, PRINT, room=_WIDTH - 28)

    def cells(self, cells: Sequence[Cell], side: Text = "", remark: Text = "") -> None:
        """Draws a row of cells. `side` stands at the left of the names, and `remark` of the second lines."""
        row = self._columns(76 + _LINE * max(len(cell.lines) for cell in cells))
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
        row = self._row(EXTRA, THEME.paper)
        self.canvas.fill(Box(row.x, row.y, row.width, 2), style.RULE)
        frame.option(self.canvas, cell.name, _middle(Stat.INFLUENCE), row.middle + 1, _COLUMN - 2)
        x = row.x + _SIDE + _COLUMN
        self.canvas.text(cell.lines[0], x, row.middle, SIZE, THEME.ink, room=row.right - x - 8)

    def note(self, line: Text) -> None:
        row = self._row(_BAND, THEME.paper)
        self.canvas.fill(Box(row.x, row.y, row.width, 2), style.RULE)
        self.canvas.text(line, row.centre, row.middle, SIZE, THEME.ink, align="centre", room=_WIDTH - 16)

    def foes(self, state: State, at: int, foes: Sequence[int], below: int = 0) -> None:
        """Draws each enemy's hit points, and the two sides of each Test. `below` is the room to leave."""
        lowest = min(_LOWEST_FOE, TALLEST_WITH_KEY - _BAND - _END - below)
        most = max(1, min(_MOST_FOES, (lowest - self.y) // _FOE))
        for foe in foes[:most]:
            row = self._columns(_FOE)
            self.canvas.fill(Box(row.x, row.y, row.width, 3), self._livery.deep)
            body = Box(row.x + 4, row.y + 6, _SIDE - 8, _FOE - tags.HEIGHT - 8)
            self._flags += boxes.draw(self.canvas, state, foe, body)
            tags.draw(self.canvas, state[foe], Box(body.x, body.bottom, body.width, tags.HEIGHT))
            for stat in Stat:
                self._test(state, at, foe, stat, row.y)
        if len(foes) > most:
            row = self._row(_BAND, THEME.paper)
            rest = Plural("{n} more enemy", "{n} more enemies", len(foes) - most)
            self.canvas.text(rest, row.centre, row.middle, SIZE, THEME.faint, align="centre")

    def _test(self, state: State, at: int, foe: int, stat: Stat, top: int) -> None:
        """Draws a Test's verdict, and under it what a Strike leaves, or why the enemy resists with that number."""
        x, obstacle = _middle(stat), targets.refusal(state, at, foe, stat)
        if not obstacle:
            self.canvas.rounded(Box(x - 113, top + 7, 226, 46), style.STAT_INKS[stat], 23)
        verdict = _OBSTACLES[obstacle] if obstacle in _OBSTACLES else _sides(state, at, foe, stat)
        ink = THEME.faint if obstacle else WHITE
        self.canvas.text(verdict, x, top + 31, SIZE, ink, align="centre", room=_COLUMN)
        if obstacle in _OBSTACLES:
            return
        plain, why = contests.basis(state, foe, stat), wording.basis(state, foe, stat)
        if stat is Stat.COMBAT and not obstacle:
            left = state[foe].hit_points - state[at].stat(stat)
            why = Message("{n} HP left", n=left) if left > 0 else Message("destroys it")
        elif bonus := contests.resistance(state, foe, stat) - plain:
            sign, why = signs.power(state.pack.numbers, Colour.BLUE), Joined([plain, bonus], " + ")
            self.canvas.place(sign.piece, x + self.canvas.width(why, SIZE) // 2 + 4, top + 78)
            self._flags.insert(0, sign)
            x -= 22
        self.canvas.text(why, x, top + 78, SIZE, THEME.ink, align="centre", room=_COLUMN)

    def end(self) -> Drawing:
        """Draws the carton's foot, lid and side."""
        foot, top, livery = self._row(10, self._livery.deep), self._top, self._livery
        front, back = foot.right, foot.right + _DEPTH
        lid = [(_LEFT, top + _DEPTH), (_LEFT + _DEPTH, top), (back, top), (front, top + _DEPTH)]
        self.canvas.shape(lid, mix(livery.paint, WHITE, 0.4))
        side = [(front, top + _DEPTH), (back, top), (back, foot.bottom - _DEPTH), (front, foot.bottom)]
        self.canvas.shape(side, livery.paint)
        return Drawing(self.canvas, foot.y + _END, signs.key(self._flags))

    def _row(self, height: int, paint: str) -> Box:
        self.canvas.fill(row := Box(_LEFT, self.y, _WIDTH, height), paint)
        self.y += height
        return row

    def _columns(self, height: int) -> Box:
        row = self._row(height, THEME.paper)
        for stat in Stat:
            self.canvas.fill(
                Box(_middle(stat) - _COLUMN // 2, row.y, _COLUMN, height), style.STAT_TINTS[stat]
            )
        return row


def _middle(stat: Stat) -> int:
    return _LEFT + _SIDE + _COLUMN * stat + _COLUMN // 2


def _sides(state: State, at: int, foe: int, stat: Stat) -> Text:
    """Both sides of a Test."""
    own, needed = contests.force(state, state[at], stat), contests.resistance(state, foe, stat)
    if own > needed:
        return Wordings(Message("{own} beats {needed}", own=own, needed=needed), Joined([own, needed], " > "))
    if own == needed:
        return Wordings(Message("{own} ties {needed}", own=own, needed=needed), Joined([own, needed], " = "))
    return Wordings(Message("{own} under {needed}", own=own, needed=needed), Joined([own, needed], " < "))
