"""Who leads: longships on the score track under the map."""

from functools import cache

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, style, warriors
from bot.render.games.wroth.style import GOLD, IVORY, LARGE, SMALL, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.games.wroth.phases import control, scoring
from engines.games.wroth.scenarios import Race
from engines.games.wroth.state import Phase, State

_LANE, _SCALE, _ROW = 66, 46, 52
_POINTS, _START, _FINISH, _RIGHT = 356, 450, 880, WIDTH - MARGIN  # the `x` of each
_WATER, _FOAM = "#27566a", "#bfe0e0"


def height(state: State) -> int:
    return 8 + (3 * _ROW + 2 * _LANE if state.scenario else _SCALE + _LANE * len(state.armies))


def draw(canvas: Canvas, state: State, left: int, top: int) -> None:
    if state.scenario:
        _scenario(canvas, state, left, top)
        return
    goal = state.pack.numbers.goal
    canvas.text(Message("Points"), left + _POINTS, top + 22, SMALL, _FOAM, align="right")
    for points in dict.fromkeys((goal // 3, 2 * goal // 3, goal)):
        colour = GOLD if points == goal else _FOAM
        canvas.text(str(points), left + _along(points, goal), top + 22, 44, colour, THEME.face, "centre")
    for seat in range(len(state.armies)):
        _army(canvas, state, seat, goal, left, top + _SCALE + _LANE * seat + _LANE // 2)


def _along(points: int, end: int) -> int:
    return _START + (_FINISH - _START) * min(points, end) // end


def due_to(state: State, seat: int) -> int:
    return 0 if state.phase is Phase.OVER or state.contenders else control.prospect(state, seat)


def coming(due: int) -> Text:
    return Wordings(Message("+{n} due", n=due), f"+{due}")


def _lane(canvas: Canvas, look: int | None, points: int, due: int, end: int, left: int, y: int) -> None:
    """Draws a ship whose prow is at its points, and ahead of it a pale bar as far as scoring would take it."""
    canvas.rounded(Box(left + 12, y - _LANE // 2 + 3, WIDTH - 24, _LANE - 6), THEME.shadow, 14)
    colour, x = IVORY if look is None else seats.LOOKS[look].colour, left + _along(points, end)
    course = Box(left + _START, y - 4, _FINISH - _START, 26)
    canvas.fill(course, _WATER)
    canvas.fill(course._replace(width=left + _along(points + due, end) - course.x), mix(colour, IVORY, 0.6))
    ship = warriors.longship(look)
    canvas.fill(course._replace(width=x - course.x), mix(colour, THEME.shadow, 0.15))
    for third in (1, 2):
        canvas.fill(course._replace(x=left + _along(third * end // 3, end) - 1, width=3), THEME.shadow)
    canvas.place(_finish(), course.right + 9, y)
    canvas.place(ship, x - ship.width / 2, y - 1)
    if due:
        canvas.text(coming(due), left + _RIGHT, y, SMALL, IVORY, align="right", room=_RIGHT - _FINISH - 28)
    canvas.text(str(points), left + _POINTS, y, LARGE, IVORY, BOLD, "right")


@cache
def _finish() -> Piece:
    flag = Canvas(18, 54)
    for square in range(12):
        row, column = divmod(square, 2)
        flag.fill(Box(9 * column, 9 * row, 9, 9), GOLD if (row + column) % 2 else THEME.shadow)
    return flag.cut()


def _army(canvas: Canvas, state: State, seat: int, end: int, left: int, y: int) -> None:
    look, points = style.look_of(state, seat), state.armies[seat].points
    _lane(canvas, look, points, due_to(state, seat), end, left, y)
    room = _POINTS - 8 - MARGIN - canvas.width(str(points), LARGE, BOLD)
    frame.nameplate(canvas, look, style.name_of(state, canvas.say, seat), left + 18, y, IVORY, room, SMALL)


def _scenario(canvas: Canvas, state: State, left: int, top: int) -> None:
    assert state.scenario
    (done, needed), x, y = scoring.task(state), left + 18, top + _ROW // 2
    for seat in range(state.players):
        room = (WIDTH - 2 * MARGIN) // state.players - 18
        x += 18 + frame.nameplate(canvas, seat, canvas.say.names[seat], x, y, IVORY, room, SMALL)
    y += _ROW
    progress = Message("{done} of {needed}", done=done, needed=needed)
    used = canvas.text(progress, left + _RIGHT, y, SMALL, GOLD, BOLD, "right")
    task = state.scenario.task(state.players)
    canvas.text(task, left + MARGIN, y, SMALL, GOLD, BOLD, room=_RIGHT - MARGIN - used - 20)
    y += (_ROW + _LANE) // 2
    due = control.side_due(state, 0) if isinstance(state.scenario.goal, Race) and state.waiting else 0
    _lane(canvas, None, done, due, needed, left, y)
    canvas.text(Message("Goal"), left + MARGIN, y, SMALL, IVORY, BOLD, room=240)
    _army(canvas, state, state.players, state.scenario.deadline, left, y + _LANE)
    y += _LANE + (_ROW + _LANE) // 2 + 2
    used = canvas.text(Message("It wins at {n}.", n=state.scenario.deadline), left + MARGIN, y, SMALL, _FOAM)
    automaton_dice(canvas, state, left + MARGIN + used + 20, y, left + _RIGHT)


def automaton_dice(canvas: Canvas, state: State, left: int, y: int, right: int) -> None:
    """Draws as many of the automaton's next dice as there is room to name."""
    dice = state.armies[-1].dice
    left += canvas.text(Message("Next:") if dice else "", left, y, SMALL, _FOAM) + 10
    for number, face in enumerate(dice):
        more: Text = Wordings(Message("{n} more", n=len(dice) - number), f"+{len(dice) - number}")
        if left + 66 + canvas.width(face.called, SMALL) + (150 if number < len(dice) - 1 else 0) > right:
            canvas.text(more, left, y, SMALL, _FOAM, room=right - left)
            return
        canvas.place(counters.die(face), left + 22, y, 0.4)
        left += 64 + canvas.text(face.called, left + 50, y, SMALL, IVORY)
