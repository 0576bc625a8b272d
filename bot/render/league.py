"""A league's standings, and a knock-out's bracket."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.artist import Picture, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.club import THEME
from bot.render.colours import mix
from bot.render.fonts import BOLD, TEXT
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST
from engines.core.messages import Joined, Listing, Message, Ordinal, Text
from engines.core.writer import Writer

MOST_ROWS, MOST_COLUMNS = 16, 3
_ROW, _SLOT, _GAP, _BETWEEN = 66, 56, 14, 36
_HEADINGS = 300, 150, 210  # the room for each
_UP, _DOWN = "#1f7a45", "#b3362f"
_RULE = mix(THEME.paper, THEME.ink, 0.14)
_KEY: list[frame.KeyEntry] = [
    (lambda canvas, x, y: _arrow(canvas, x, y, 1, THEME.paper), Message("Goes up")),
    (lambda canvas, x, y: _arrow(canvas, x, y, -1, THEME.paper), Message("Goes down")),
]


class StandingsRow(NamedTuple):
    place: int
    name: str
    games: int
    points: float
    tie_break: float
    moves: int = 0  # 1 for up and -1 for down
    out: bool = False
    crowned: bool = False


class Slot(NamedTuple):
    name: str = ""  # none, until it is known who plays
    through: bool | None = None  # once the match is decided


class BracketColumn(NamedTuple):
    title: Text
    matches: Sequence[Sequence[Slot]]


def _name(name: str) -> Text:
    return fonts.drawable(name) or Message("Player")


def standings(
    say: Writer, title: Text, status: Text, rows: Sequence[StandingsRow], tie_break: Text
) -> Picture:
    top = Message("{name} is {place}.", name=rows[0].name, place=Ordinal(rows[0].place))
    summary = Section(Joined([title, status], " · "), [top])
    places = Message("Places {first} to {last}", first=rows[0].place, last=rows[-1].place)
    told = Section(places, [_row_in_words(row, tie_break) for row in rows])
    canvas = draw_standings(say, title, status, rows, tie_break)
    return Sheet("standings", canvas, [summary, told]).picture(())


def _row_in_words(row: StandingsRow, tie_break: Text) -> Text:
    figures = Message(
        "{place} {name}. Points: {points}. Rounds: {rounds}. {tie_break}: {figure}.",
        place=Ordinal(row.place),
        name=row.name,
        points=row.points,
        rounds=row.games,
        tie_break=tie_break,
        figure=row.tie_break,
    )
    moves = {1: Message("Goes up."), -1: Message("Goes down.")}
    return Joined([figures, Message("Out.") if row.out else "", moves.get(row.moves, "")])


def draw_standings(
    say: Writer, title: Text, status: Text, rows: Sequence[StandingsRow], tie_break: Text
) -> Canvas:
    """Draws a league's standings. `tie_break` heads the last column."""
    card = Box(MARGIN, frame.TOP, WIDTH - 2 * MARGIN, _ROW * (len(rows) + 1) + 8)
    moving = any(row.moves for row in rows)
    canvas = frame.sheet(
        THEME, title, status, card.bottom + MARGIN + (frame.key_height(_KEY, say) if moving else 0), say=say
    )
    canvas.card(card, THEME.paper, THEME.shadow)
    edges = card.right - 404, card.right - 244, card.right - 24
    for heading, x, room in zip(
        (Message("Rounds"), Message("Points"), tie_break), edges, _HEADINGS, strict=True
    ):
        canvas.text(heading, x, card.y + _ROW // 2, frame.SIZE, THEME.faint, align="right", room=room)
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
                Message("out") if row.out else row.place,
                band.x + 52,
                band.middle,
                frame.SIZE,
                THEME.faint,
                BOLD,
                "centre",
                room=96,
            )
        if row.moves:
            _arrow(canvas, band.x + 122, band.middle, row.moves)
        left = band.x + (152 if moving else 108)
        canvas.text(
            _name(row.name), left, band.middle, 44, ink, BOLD, room=edges[0] - 64 - left, may_cut=True
        )
        figures = (
            (row.games, THEME.faint, TEXT),
            (row.points, ink, BOLD),
            (row.tie_break, THEME.faint, TEXT),
        )
        for (figure, colour, face), x in zip(figures, edges, strict=True):
            canvas.text(figure, x, band.middle, 44, colour, face, "right")
    if moving:
        frame.key(canvas, THEME, card.bottom + _GAP, _KEY)
    return canvas


def _arrow(canvas: Canvas, x: int, y: int, way: int, colour: str = "") -> None:
    points = [(x - 17, y + 14 * way), (x + 17, y + 14 * way), (x, y - 16 * way)]
    canvas.shape(points, colour or (_UP if way > 0 else _DOWN))


def bracket(
    say: Writer, title: Text, status: Text, columns: Sequence[BracketColumn], *, linked: bool
) -> Picture:
    """The picture of a bracket. With `linked`, the winners of two neighbours meet in the next column."""
    told = [
        Section(
            column.title,
            [_match_in_words(match) for match in column.matches if any(slot.name for slot in match)],
        )
        for column in columns
    ]
    rounds = Message("It shows these rounds: {rounds}.", rounds=Listing(column.title for column in columns))
    summary = Section(Joined([title, status], " · "), [rounds])
    canvas = draw_bracket(say, title, status, columns, linked=linked)
    return Sheet("bracket", canvas, [summary, *(section for section in told if section.lines)]).picture(())


def _match_in_words(match: Sequence[Slot]) -> Text:
    players = Listing(slot.name or Message("someone") for slot in match)
    if len(match) == 1:
        return Message("{name} has a bye.", name=players)
    through = Listing(slot.name for slot in match if slot.through)
    meeting = Message("{players} meet.", players=players)
    return Joined([meeting, Message("Through: {players}.", players=through)]) if through else meeting


def draw_bracket(
    say: Writer, title: Text, status: Text, columns: Sequence[BracketColumn], *, linked: bool
) -> Canvas:
    top = frame.TOP + 60
    height = min(
        TALLEST - top - _GAP,
        max(len(c.matches) * (_GAP + _SLOT * max(2, *map(len, c.matches))) for c in columns if c.matches),
    )
    canvas = frame.sheet(THEME, title, status, top + height + _GAP, say=say)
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
        room = band.width - 24 - (40 if slot.through else 0)
        if bye and known:
            room = (
                band.width
                - 36
                - canvas.text(
                    Message("bye"), band.right - 12, band.middle, frame.SIZE, THEME.faint, align="right"
                )
            )
        if slot.name:
            colour, face = (THEME.faint, TEXT) if slot.through is False else (THEME.ink, BOLD)
            canvas.text(
                _name(slot.name), band.x + 12, band.middle, frame.SIZE, colour, face, room=room, may_cut=True
            )
