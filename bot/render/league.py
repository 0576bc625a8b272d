"""A league's standings, and a knock-out's bracket."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.artist import Picture, Section, Sheet
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, mix
from bot.render.club import THEME
from bot.render.fonts import BOLD, TEXT
from bot.render.phone import TALLEST

MOST_ROWS, MOST_COLUMNS = 16, 3
_ROW, _SLOT, _GAP, _BETWEEN = 66, 56, 14, 36
_UP, _DOWN = "#1f7a45", "#b3362f"
_RULE = mix(THEME.paper, THEME.ink, 0.14)


class StandingsRow(NamedTuple):
    place: int
    name: str
    games: int
    points: str
    tie_break: str
    moves: int = 0  # 1 for up and -1 for down
    out: bool = False
    crowned: bool = False


class Slot(NamedTuple):
    name: str = ""  # none, until it is known who plays
    through: bool | None = None  # once the match is decided


class BracketColumn(NamedTuple):
    title: str
    matches: Sequence[Sequence[Slot]]


def _name(name: str) -> str:
    return fonts.drawable(name) or "Player"


def standings(title: str, status: str, rows: Sequence[StandingsRow], tie_break: str) -> Picture:
    lines = [
        f"{row.place}. {row.name}, {row.points} points from {row.games}{', out' if row.out else ''}."
        for row in rows
    ]
    return Sheet(
        "standings", draw_standings(title, status, rows, tie_break), [Section(status, lines)]
    ).picture(())


def draw_standings(title: str, status: str, rows: Sequence[StandingsRow], tie_break: str) -> Canvas:
    """Draws a league's standings. `tie_break` heads the last column."""
    card = Box(MARGIN, frame.TOP, WIDTH - 2 * MARGIN, _ROW * (len(rows) + 1) + 8)
    moving = any(row.moves for row in rows)
    canvas = frame.sheet(THEME, title, status, card.bottom + MARGIN + frame.KEY_ROW * moving)
    canvas.card(card, THEME.paper, THEME.shadow)
    edges = card.right - 404, card.right - 244, card.right - 24
    for heading, x in zip(("Rounds", "Points", tie_break), edges, strict=True):
        canvas.text(heading, x, card.y + _ROW // 2, frame.SIZE, THEME.faint, align="right")
    for number, row in enumerate(rows, 1):
        band, ink = (
            Box(card.x, card.y + number * _ROW, card.width, _ROW),
            THEME.faint if row.out else THEME.ink,
        )
        canvas.fill(band if row.crowned else band._replace(height=2), THEME.accent if row.crowned else _RULE)
        if row.crowned:
            canvas.icon("laurel-crown", band.x + 52, band.middle, 56, THEME.ink)
        else:
            canvas.text(
                "out" if row.out else str(row.place),
                band.x + 52,
                band.middle,
                frame.SIZE,
                THEME.faint,
                BOLD,
                "centre",
            )
        if row.moves:
            _arrow(canvas, band.x + 122, band.middle, row.moves)
        left = band.x + (152 if moving else 108)
        canvas.text(
            _name(row.name), left, band.middle, 44, ink, BOLD, room=edges[0] - 64 - left, may_cut=True
        )
        figures = (
            (str(row.games), THEME.faint, TEXT),
            (row.points, ink, BOLD),
            (row.tie_break, THEME.faint, TEXT),
        )
        for (figure, colour, face), x in zip(figures, edges, strict=True):
            canvas.text(figure, x, band.middle, 44, colour, face, "right")
    if moving:
        key: list[frame.KeyEntry] = [
            (lambda c, x, y: _arrow(c, x, y, 1, THEME.paper), "Goes up"),
            (lambda c, x, y: _arrow(c, x, y, -1, THEME.paper), "Goes down"),
        ]
        frame.key(canvas, THEME, card.bottom + _GAP, key)
    return canvas


def _arrow(canvas: Canvas, x: int, y: int, way: int, colour: str = "") -> None:
    points = [(x - 17, y + 14 * way), (x + 17, y + 14 * way), (x, y - 16 * way)]
    canvas.shape(points, colour or (_UP if way > 0 else _DOWN))


def bracket(title: str, status: str, columns: Sequence[BracketColumn], *, linked: bool) -> Picture:
    """The picture of a bracket. With `linked`, the winners of two neighbours meet in the next column."""
    told = [
        Section(
            column.title, [_in_words(match) for match in column.matches if any(slot.name for slot in match)]
        )
        for column in columns
    ]
    canvas = draw_bracket(title, status, columns, linked=linked)
    return Sheet("bracket", canvas, [section for section in told if section.lines]).picture(())


def _in_words(match: Sequence[Slot]) -> str:
    names = [(slot.name or "someone") + (" (through)" if slot.through else "") for slot in match]
    return " v ".join(names) + (", bye" if len(match) == 1 else "") + "."


def draw_bracket(title: str, status: str, columns: Sequence[BracketColumn], *, linked: bool) -> Canvas:
    top = frame.TOP + 60
    height = min(
        TALLEST - top - _GAP,
        max(len(c.matches) * (_GAP + _SLOT * max(2, *map(len, c.matches))) for c in columns if c.matches),
    )
    canvas = frame.sheet(THEME, title, status, top + height + _GAP)
    width = (WIDTH - 2 * MARGIN - _BETWEEN * (len(columns) - 1)) // len(columns)
    before: list[Box] = []
    for number, column in enumerate(columns):
        x, boxes = MARGIN + number * (width + _BETWEEN), []
        canvas.text(column.title, x + width // 2, top - 36, frame.SIZE, THEME.accent, BOLD, "centre", width)
        for at, match in enumerate(column.matches):
            middle, tall = top + height * (2 * at + 1) // (2 * len(column.matches)), _SLOT * len(match)
            boxes.append(Box(x, middle - tall // 2, width, tall))
        for at, box in enumerate(before if linked else ()):
            _link(canvas, box, boxes[at // 2])
        for box, match in zip(boxes, column.matches, strict=True):
            _match(canvas, box, match)
        before = boxes
    return canvas


def _link(canvas: Canvas, start: Box, end: Box) -> None:
    bend, colour = start.right + _BETWEEN // 2, mix(THEME.ground, THEME.paper, 0.55)
    canvas.fill(Box(start.right, start.middle - 2, bend - start.right, 4), colour)
    canvas.fill(
        Box(bend - 2, min(start.middle, end.middle) - 2, 4, abs(start.middle - end.middle) + 4), colour
    )
    canvas.fill(Box(bend, end.middle - 2, end.x - bend, 4), colour)


def _match(canvas: Canvas, box: Box, slots: Sequence[Slot]) -> None:
    known = any(slot.name for slot in slots)
    canvas.rounded(box, THEME.paper if known else mix(THEME.ground, THEME.paper, 0.2), 12)
    for number, slot in enumerate(slots):
        band, bye = Box(box.x, box.y + number * _SLOT, box.width, _SLOT), len(slots) == 1
        if slot.through and not bye:
            canvas.rounded(band.inset(3), THEME.accent, 10)
            canvas.icon("check-mark", band.right - 28, band.middle, 32, THEME.ink)
        elif number and known and not slots[number - 1].through:
            canvas.fill(band._replace(height=2), _RULE)
        room = band.width - 24 - 40 * bool(slot.through)
        if bye and known:
            room = (
                band.width
                - 36
                - canvas.text("bye", band.right - 12, band.middle, frame.SIZE, THEME.faint, align="right")
            )
        if slot.name:
            colour, face = (THEME.faint, TEXT) if slot.through is False else (THEME.ink, BOLD)
            canvas.text(
                _name(slot.name), band.x + 12, band.middle, frame.SIZE, colour, face, room=room, may_cut=True
            )
