"""Each player's hit points and money: on a shopping basket, or in a step, on a strip."""

from collections.abc import Sequence
from functools import lru_cache

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import signs, style
from bot.render.games.playmobattle.style import EDGE, INNER, PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.phases import flow
from engines.games.playmobattle.state import State

HANDLE, RIM = 14, 48  # of a basket
_LINE, _TWO_LINES = 54, 94  # the heights of the standings
_MONEY = 116  # the room in them for a seat's money
_NAME = 140  # the least room in which a name is shown there cut short
_THREE_LINES = 132  # the height of a basket with its money under its hit points
_TALLEST, _GAP = 170, 16  # of a basket on the board, and between two
_NARROWEST, _LOWEST = 200, 84  # the least width and height of a basket on the board


def leaders(state: State) -> tuple[int, ...]:
    """The seats that lead. Nobody leads while all are level."""
    winners = flow.result(state).winners
    return winners if len(winners) < len(state.money) else ()


def score(state: State, seat: int) -> Text:
    points = state.score(seat)
    return Message("out") if seat in dict(state.out) else Wordings(words.hit_points(points), str(points))


def money(canvas: Canvas, state: State, seat: int, right: int, y: int) -> int:
    """Draws the seat's money as a banknote that ends at `right`. Returns its width."""
    note = signs.pill(canvas.say(words.dollars(state.money[seat])), style.NOTE)
    canvas.place(note, right - note.width / 2, y)
    return note.width


def height(state: State) -> int:
    """Of one row with all the baskets. More than four are narrow, and take a third line."""
    return 100 if len(state.money) <= 4 else _THREE_LINES


def places(state: State, area: Box) -> list[Box]:
    """Where the baskets stand in the area: in one row, or more than three in two. None if it is too small."""
    seated = len(state.money)
    rows = 1 if seated <= 3 else 2
    across, tall = -(-seated // rows), min(area.height, rows * _TALLEST)
    gap = _GAP if tall >= rows * (_LOWEST + _GAP) else _GAP // 2
    cells = Box(area.x, area.middle - tall // 2, area.width, tall).cells(across, rows, gap=gap)[:seated]
    if cells[0].width < _NARROWEST or cells[0].height < _LOWEST:
        return []
    indent = (across * rows - seated) * (cells[0].width + gap) // 2
    return [*cells[:across], *(cell.moved(indent, 0) for cell in cells[across:])]


def baskets(canvas: Canvas, state: State, cells: Sequence[Box]) -> None:
    leading = leaders(state)
    for seat, box in enumerate(cells):
        look, rim = seats.LOOKS[seat], box._replace(height=RIM if box.height >= 100 else 42)
        bowl = Box(box.x + 5, rim.bottom, box.width - 10, box.height - rim.height)
        canvas.rounded(bowl, THEME.paper, 18, top=False)
        canvas.rounded(rim, look.colour, 10)
        canvas.place(signs.shape(seat), rim.x + 26, rim.middle)
        room = rim.width - 56 - (signs.FLAG if seat in leading else 0)
        canvas.text(
            canvas.say.names[seat], rim.x + 52, rim.middle - 2, SIZE, look.ink, PRINT, room=room, may_cut=True
        )
        if seat in leading:
            canvas.place(signs.LEADS.piece, rim.right - signs.FLAG / 2, rim.middle)
        if box.height >= _THREE_LINES:
            upper, lower = bowl.cells(1, 2, gap=0)
            size = 52 if upper.height >= 52 else 42
            canvas.text(
                score(state, seat),
                bowl.centre,
                upper.middle + 2,
                size,
                THEME.ink,
                PRINT,
                "centre",
                bowl.width,
            )
            canvas.text(
                words.dollars(state.money[seat]), bowl.centre, lower.middle, SIZE, THEME.ink, BOLD, "centre"
            )
        else:
            room = bowl.width - 18 - money(canvas, state, seat, bowl.right - 6, bowl.middle + 2)
            canvas.text(score(state, seat), bowl.x + 8, bowl.middle + 2, 48, THEME.ink, PRINT, room=room)


@lru_cache(maxsize=128)
def basket(seat: int, width: int, height: int) -> Piece:
    basket, colour, lean = Canvas(width, height), seats.LOOKS[seat].colour, min(24, height // 12)
    dark, top = mix(colour, THEME.ink, 0.25), HANDLE + RIM - 4
    left, right = width / 2 - min(140, width / 4), width / 2 + min(140, width / 4)
    basket.stroke([(left - 8, HANDLE + 4), (left, 4), (right, 4), (right + 8, HANDLE + 4)], 7, "#c3ccd6")
    basket.shape(
        [(5, top), (width - 5, top), (width - 5 - lean, height), (5 + lean, height)],
        Gradient((dark, colour, colour)),
    )
    for x in range(24 + lean + (width - 2 * lean - 58) % 26 // 2, width - lean - 28, 26):
        basket.rounded(Box(x, top + 12, 10, height - top - 22), "#00000018", 5)
    basket.rounded(Box(0, HANDLE, width, RIM), Gradient((mix(colour, WHITE, 0.2), colour, colour)), 12)
    return basket.cut()


def standings(canvas: Canvas, state: State, viewer: int, top: int) -> int:
    """Draws every seat's name and hit points, and the viewer's money. Returns the `y` under them.

    The names stand over the hit points unless all of them fit beside those.
    """
    names, x = canvas.say.names, EDGE // 2
    pitch = (INNER + EDGE + 8 - _MONEY) // len(names)
    points = max(canvas.width(score(state, seat), SIZE, PRINT) for seat in range(len(names)))
    beside = pitch - _LINE - points - 32
    one_line = all(min(_NAME, canvas.width(name, SIZE, PRINT)) <= beside for name in names)
    height = _LINE if one_line else _TWO_LINES
    for seat, name in enumerate(names):
        box = Box(x, top, pitch - 8 + (_MONEY if seat == viewer else 0), height)
        ink, left, right = seats.LOOKS[seat].ink, box.x + _LINE - 4, box.right - 8
        upper, lower = (box.middle, box.middle) if one_line else (top + 23, box.bottom - 22)
        canvas.rounded(box, seats.LOOKS[seat].colour, 12)
        canvas.place(signs.shape(seat), box.x + 26, upper)
        if seat == viewer:
            right -= money(canvas, state, seat, right, box.middle) + 10
        canvas.text(
            name,
            left,
            upper - 1,
            SIZE,
            ink,
            PRINT,
            room=beside if one_line else right - left + 4,
            may_cut=True,
        )
        if one_line:
            canvas.text(score(state, seat), right, lower - 1, SIZE, ink, PRINT, "right")
        else:
            canvas.text(score(state, seat), box.x + 10, lower - 1, SIZE, ink, PRINT, room=right - box.x - 6)
        x = box.right + 8
    return top + height
