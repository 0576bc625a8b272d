"""Each player's hit points and money: on a shopping basket, or in a step, on one line."""

from functools import lru_cache

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.games.playmobattle import signs
from bot.render.games.playmobattle.style import EDGE, INNER, PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.phases import flow
from engines.games.playmobattle.state import State

HANDLE, RIM = 14, 48  # of a basket
_LINE, _MONEY = 52, 112  # the standings' height, and the room in them for a seat's money
_NAME = 96  # the least room in which a name is shown there
_NOTE = "#d3f0c2"  # a banknote's colour


def leaders(state: State) -> tuple[int, ...]:
    """The seats that lead. Nobody leads while all are level."""
    winners = flow.result(state).winners
    return winners if len(winners) < len(state.money) else ()


def score(state: State, seat: int) -> Text:
    points = state.score(seat)
    return Message("out") if seat in dict(state.out) else Wordings(words.hit_points(points), str(points))


def money(canvas: Canvas, state: State, seat: int, right: int, y: int) -> int:
    """Draws the seat's money as a banknote that ends at `right`. Returns its width."""
    note = signs.pill(canvas.say(words.dollars(state.money[seat])), _NOTE)
    canvas.place(note, right - note.width / 2, y)
    return note.width


def height(state: State) -> int:
    """Of the row of baskets. More than four are narrow, and take a third line."""
    return HANDLE + RIM + (58 if len(state.money) <= 4 else 96)


def baskets(canvas: Canvas, state: State, top: int) -> None:
    names, leading = canvas.say.names, leaders(state)
    for seat, box in enumerate(Box(EDGE // 2, top, INNER + EDGE, height(state)).cells(len(names), gap=8)):
        ink, rim = seats.LOOKS[seat].ink, box.y + HANDLE + RIM // 2
        canvas.fit(basket(seat, box.width, box.height), box)
        used = money(canvas, state, seat, box.right - 16, box.bottom - 28)
        if len(names) <= 4:
            canvas.place(signs.owner(seat), box.x + 30, rim)
            room = box.width - (112 if seat in leading else 70)
            canvas.text(names[seat], box.x + 62, rim, SIZE, ink, PRINT, room=room, may_cut=True)
            canvas.text(score(state, seat), box.x + 18, rim + 53, 46, ink, PRINT, room=box.width - 40 - used)
        else:
            canvas.place(signs.owner(seat), box.x + 34, box.bottom - 28, 0.92)
            canvas.text(names[seat], box.centre, rim, SIZE, ink, PRINT, "centre", box.width - 8, may_cut=True)
            canvas.text(score(state, seat), box.centre, rim + 45, 42, ink, PRINT, "centre", box.width - 16)
        if seat in leading:
            canvas.place(signs.LEADS.piece, box.right - 22, rim - (8 if len(names) <= 4 else 30), 1.15)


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
        look, right = seats.LOOKS[seat], box.right - 14
        canvas.rounded(box, look.colour, _LINE // 2)
        canvas.place(signs.owner(seat), box.x + _LINE / 2, box.middle)
        if seat == viewer:
            right -= money(canvas, state, seat, right, box.middle) + 10
        left, y = box.x + _LINE + 6, box.middle - 1
        right -= canvas.text(score(state, seat), right, y, SIZE, look.ink, PRINT, "right", right - left + 4)
        if (room := right - left - 14) >= _NAME:
            canvas.text(name, left, y, SIZE, look.ink, PRINT, room=room, may_cut=True)
        x = box.right + 6
    return top + _LINE
