"""The top of every phone picture: the title in the sky, and the standings along the fence."""

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.empires import style
from bot.render.games.empires.art import school
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Text, Value
from engines.core.writer import Writer
from engines.games.empires.state import State

TOP = 136  # where the gravel begins
_ROW, _PLATE, _GAP, _NAME = 78, 56, 8, 39
_ACROSS = WIDTH - MARGIN


def yard(say: Writer) -> PhoneCanvas:
    canvas = PhoneCanvas.blank(TALLEST, school.GRAVEL, say=say)
    canvas.place(school.horizon(WIDTH, TOP - 8), WIDTH / 2, (TOP - 8) / 2)
    return canvas


def title(canvas: Canvas, words: Text, status: Text) -> None:
    used = canvas.text(status, WIDTH - MARGIN, 40, 42, THEME.ink, THEME.face, "right", 640)
    room = WIDTH - 3 * MARGIN - used
    canvas.text(words, MARGIN, 40, 58, THEME.shadow, THEME.face, room=room)


def race(state: State) -> Text:
    return Message("Race to {n}", n=state.pack.numbers.goal)


def _ranked(state: State) -> list[int]:
    return sorted(range(len(state.empires)), key=lambda seat: -state.empires[seat].points)


def standings(canvas: Canvas, state: State, asked: int | None = None) -> int:
    """Draws each side's name and points, the leader first. Returns where they end."""
    sides = _ranked(state)
    rows = 1 if len(sides) <= 4 else 2
    area = Box(MARGIN // 2, _ROW, _ACROSS, rows * (_PLATE + _GAP) - _GAP)
    for seat, box in zip(sides, area.cells(len(sides) if rows == 1 else 3, rows, _GAP), strict=False):
        _plate(canvas, state, seat, box, _name(state, seat, asked))
    return area.bottom + 12


def standings_in_brief(canvas: Canvas, state: State, asked: int) -> int:
    """Draws the standings in one row. With many sides, it names only the one asked and the best of the others."""
    sides = _ranked(state)
    if len(sides) <= 4:
        return standings(canvas, state, asked)
    named, x = (asked, next(seat for seat in sides if seat != asked)), MARGIN // 2
    wide = (_ACROSS - (len(sides) - 2) * (120 + _GAP) - _GAP) // 2
    for seat in sides:
        box = Box(x, _ROW, wide if seat in named else 120, _PLATE)
        _plate(canvas, state, seat, box, _name(state, seat, asked) if seat in named else "")
        x = box.right + _GAP
    return _ROW + _PLATE + 12


def _name(state: State, seat: int, asked: int | None) -> Value:
    return Message("You") if seat == asked else state.name(seat)


def _plate(canvas: Canvas, state: State, seat: int, box: Box, name: Value) -> None:
    """A side's plate fills with its colour on the way to the goal."""
    look, points, goal = style.look(state, seat), state.empires[seat].points, state.pack.numbers.goal
    canvas.rounded(box, look.colour, 18)
    inside = Box(box.x + 4, box.y + 4, box.width - 62, box.height - 8)
    canvas.rounded(inside, THEME.paper, 14)
    canvas.rounded(
        inside._replace(width=inside.width * min(points, goal) // goal), mix(look.colour, WHITE, 0.7), 14
    )
    seats.mark(canvas, style.look_of(state, seat), box.x + 28, box.middle, 42)
    canvas.text(str(points), box.right - 30, box.middle, 48, look.ink, THEME.face, "centre", 54)
    if name:
        room = inside.width - 52
        canvas.text(name, box.x + 52, box.middle, _NAME, THEME.ink, THEME.face, room=room, may_cut=True)
