"""Each player's hit points and money: on a shopping basket, or in a step, on one line."""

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
_LINE, _MONEY = 54, 116  # the standings' height, and the room in them for a seat's money
_NAME = 140  # the least room in which a name is shown there cut short
_THREE_LINES = 132  # the height of a basket with its money under its hit points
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
    """Where the baskets stand in the area, in two rows. There are none if it is too small."""
    cells = area.cells(-(-len(state.money) // 2), 2, gap=8)[: len(state.money)]
    return cells if cells[0].width >= _NARROWEST and cells[0].height >= _LOWEST else []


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
            canvas.text(
                score(state, seat), bowl.centre, bowl.y + 21, 42, THEME.ink, PRINT, "centre", bowl.width
            )
            canvas.text(
                words.dollars(state.money[seat]), bowl.centre, bowl.y + 62, SIZE, THEME.ink, BOLD, "centre"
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
    """Draws every seat's hit points, the viewer's money, and the names if they fit. Returns the `y` under them."""
    names, x = canvas.say.names, EDGE // 2
    pitch = (INNER + EDGE + 6 - _MONEY) // len(names)
    for seat, name in enumerate(names):
        box = Box(x, top, pitch - 6 + (_MONEY if seat == viewer else 0), _LINE)
        look, right = seats.LOOKS[seat], box.right - 8
        canvas.rounded(box, look.colour, 12)
        canvas.place(signs.shape(seat), box.x + _LINE / 2 + 2, box.middle)
        if seat == viewer:
            right -= money(canvas, state, seat, right, box.middle) + 10
        left, y = box.x + _LINE + 6, box.middle - 1
        right -= canvas.text(score(state, seat), right, y, SIZE, look.ink, PRINT, "right", right - left + 4)
        if (room := right - left - 14) >= min(_NAME, canvas.width(name, SIZE, PRINT)):
            canvas.text(name, left, y, SIZE, look.ink, PRINT, room=room, may_cut=True)
        x = box.right + 6
    return top + _LINE
