"""Who leads: longships on the score track under the map, and the scores in a step's header."""

from functools import lru_cache

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, style, warriors
from bot.render.games.wroth.style import GOLD, IVORY, LARGE, SMALL, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.games.wroth.phases import control, scoring
from engines.games.wroth.scenarios import Race
from engines.games.wroth.state import Phase, State

_LANE, _SCALE, _ROW = 58, 46, 52
_START, _FINISH, _RIGHT = 408, 884, WIDTH - MARGIN
_MOST_BUOYS, _FOAM = 40, "#bfe0e0"


def scores(canvas: Canvas, state: State, y: int, mover: int) -> int:
    """Writes everyone's points at the right of a header. Returns the `x` at which they begin."""
    if state.scenario:
        done, needed = scoring.task(state)
        shown = [(state.players, f"{state.armies[-1].points}/{state.scenario.deadline}")]
        label = Message("Goal {done}/{needed}", done=done, needed=needed)
    else:
        shown, label = [(seat, str(army.points)) for seat, army in enumerate(state.armies)], Message("Points")
    right = WIDTH - 12
    for seat, points in reversed(shown):
        box = Box(0, y - 27, canvas.width(points, 42, BOLD) + 68, 54)
        box = box.moved(right - box.width, 0)
        if seat == mover:
            canvas.rounded(box, THEME.paper, 27)
        seats.mark(canvas, style.look_of(state, seat), box.x + 28, y, 42)
        canvas.text(points, box.x + 53, y, 42, THEME.ink if seat == mover else THEME.paper, BOLD)
        right = box.x
    return right - 8 - canvas.text(label, right - 8, y, SMALL, THEME.paper, align="right", room=260)


def height(state: State) -> int:
    return 8 + (3 * _ROW + 2 * _LANE if state.scenario else _SCALE + _LANE * len(state.armies))


def draw(canvas: Canvas, state: State, left: int, top: int) -> None:
    if state.scenario:
        _scenario(canvas, state, left, top)
        return
    goal = state.pack.numbers.goal
    canvas.text(Message("Points"), left + _START - 52, top + 22, SMALL, _FOAM, align="right")
    for points in dict.fromkeys((goal // 3, 2 * goal // 3, goal)):
        colour = GOLD if points == goal else _FOAM
        canvas.text(str(points), left + _along(points, goal), top + 22, 44, colour, THEME.face, "centre")
    for seat in range(len(state.armies)):
        _army(canvas, state, seat, goal, left, top + _SCALE + _LANE * seat + _LANE // 2)


def _along(points: int, end: int) -> int:
    return _START + (_FINISH - _START) * min(points, end) // end


@lru_cache(maxsize=16)
def _course(end: int) -> Piece:
    """A lane of water, with a buoy for each point and a chequered finish."""
    lane, y = Canvas(WIDTH, _LANE), _LANE // 2 + 12
    lane.rounded(Box(12, 2, WIDTH - 24, _LANE - 4), Gradient(("#0f2f3b", "#1c5163")), 14)
    for points in range(0, end, 1 + end // _MOST_BUOYS):
        lane.disc(_along(points, end), y, 6 if points % 5 else 13, "#5f9aa6" if points % 5 else _FOAM)
    for square in range(12):
        row, column = divmod(square, 2)
        lane.fill(
            Box(_FINISH - 9 + 9 * column, 2 + 9 * row, 9, 9), GOLD if (row + column) % 2 else THEME.shadow
        )
    return lane.cut()


def _lane(canvas: Canvas, look: int | None, points: int, due: int, end: int, left: int, y: int) -> None:
    """Draws a ship with its wake, and a ring where scoring would take it."""
    canvas.place(_course(end), left + WIDTH / 2, y)
    colour, x = IVORY if look is None else seats.LOOKS[look].colour, left + _along(points, end)
    canvas.fill(Box(left + _START, y + 6, x - left - _START, 13), colour)
    if due:
        far = left + _along(points + due, end)
        canvas.fill(Box(x, y + 10, far - x, 5), mix(colour, IVORY, 0.5))
        canvas.disc(far, y + 12, 24, IVORY)
        canvas.disc(far, y + 12, 16, colour)
        coming = Wordings(Message("+{n} due", n=due), f"+{due}")
        canvas.text(coming, left + _RIGHT, y, SMALL, _FOAM, align="right", room=_RIGHT - _FINISH - 16)
    canvas.place(warriors.longship(look), x, y - 1)
    canvas.text(str(points), left + _START - 52, y, LARGE, IVORY, BOLD, "right")


def _army(canvas: Canvas, state: State, seat: int, end: int, left: int, y: int) -> None:
    due = 0 if state.phase is Phase.OVER or state.contenders else control.prospect(state, seat)
    look, points = style.look_of(state, seat), state.armies[seat].points
    _lane(canvas, look, points, due, end, left, y)
    room = _START - 60 - MARGIN - canvas.width(str(points), LARGE, BOLD)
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
