"""Who leads: the bars under the overview's map, and the scores in a step's title bar."""

from collections.abc import Sequence

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.wroth import style
from bot.render.games.wroth.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Joined, Message, Text, Wordings
from engines.core.writer import Writer
from engines.games.wroth.phases import control, scoring
from engines.games.wroth.scenarios import Race
from engines.games.wroth.state import Phase, State

_ROW, _PADDING = 52, 6
_LEFT, _RIGHT = MARGIN + 12, WIDTH - MARGIN - 16


def sheet(state: State, say: Writer, title: Text) -> PhoneCanvas:
    """A step's sheet, with everyone's points at the right of its title."""
    canvas, right = frame.sheet(THEME, "", say=say), WIDTH - MARGIN
    if state.scenario:
        done, needed = scoring.task(state)
        scores = [(state.players, f"{state.armies[-1].points}/{state.scenario.deadline}")]
        label = Message("Goal {done}/{needed}", done=done, needed=needed)
    else:
        scores, label = (
            [(seat, str(army.points)) for seat, army in enumerate(state.armies)],
            Message("Points"),
        )
    for seat, points in reversed(scores):
        right -= canvas.text(points, right, 48, SIZE, THEME.paper, BOLD, "right") + 26
        seats.mark(canvas, style.look_of(state, seat), right, 48, 42)
        right -= 36
    right -= canvas.text(label, right, 48, SIZE, THEME.paper, align="right")
    canvas.text(title, MARGIN, 48, 54, THEME.accent, THEME.face, room=right - 2 * MARGIN, may_cut=True)
    return canvas


def height(state: State) -> int:
    return _ROW * (4 if state.scenario else len(state.armies)) + 2 * _PADDING


def draw(canvas: Canvas, state: State, top: int) -> int:
    """Draws the bars that show who leads. Returns the `y` at which they end."""
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, height(state))
    canvas.rounded(box, THEME.paper)
    lines = range(top + _PADDING + _ROW // 2, box.bottom, _ROW)
    if state.scenario:
        _scenario(canvas, state, lines)
    else:
        for seat in range(len(state.armies)):
            _bar(canvas, state, seat, state.pack.numbers.goal, lines[seat])
    return box.bottom


def _bar(canvas: Canvas, state: State, seat: int, end: int, y: int) -> None:
    points, look = state.armies[seat].points, style.look_of(state, seat)
    due = 0 if state.phase is Phase.OVER or state.contenders else control.prospect(state, seat)
    frame.nameplate(canvas, look, style.name_of(state, canvas.say, seat), _LEFT, y, THEME.ink, 300, 39)
    frame.race(canvas, THEME, Box(346, y - 15, 430, 30), look, points, end, coming=due)
    canvas.text(str(points), 850, y, 46, THEME.ink, BOLD, "right")
    canvas.text(_due(due), _RIGHT, y, SIZE, THEME.faint, align="right", room=_RIGHT - 860)


def _due(points: int) -> Text:
    return Wordings(Message("+{n} due", n=points), f"+{points}") if points else ""


def _scenario(canvas: Canvas, state: State, lines: Sequence[int]) -> None:
    assert state.scenario
    (done, needed), left = scoring.task(state), _LEFT
    for seat in range(state.players):
        room = (_RIGHT - _LEFT) // state.players
        left += 18 + frame.nameplate(
            canvas, seat, canvas.say.names[seat], left, lines[0], THEME.ink, room - 18, 39
        )
    due = control.side_due(state, 0) if isinstance(state.scenario.goal, Race) and state.waiting else 0
    used = canvas.text(
        Joined([Message("{done} of {needed}", done=done, needed=needed), _due(due)], ", "),
        _RIGHT,
        lines[1],
        SIZE,
        THEME.ink,
        BOLD,
        "right",
    )
    task = state.scenario.task(state.players)
    canvas.text(task, _LEFT + 4, lines[1], SIZE, THEME.ink, room=_RIGHT - _LEFT - used - 20)
    _bar(canvas, state, state.players, state.scenario.deadline, lines[2])
    used = canvas.text(
        Message("It wins at {n}.", n=state.scenario.deadline), _LEFT + 4, lines[3], SIZE, THEME.faint
    )
    automaton_dice(canvas, state, _LEFT + used + 20, lines[3], _RIGHT)


def automaton_dice(canvas: Canvas, state: State, left: int, y: int, right: int) -> None:
    """Draws as many of the automaton's next dice as there is room to name."""
    dice = state.armies[-1].dice
    left += canvas.text(Message("Next:") if dice else "", left, y, SIZE, THEME.faint) + 10
    for number, face in enumerate(dice):
        more = Wordings(Message("{n} more", n=len(dice) - number), f"+{len(dice) - number}")
        if left + 66 + canvas.width(face.called, SIZE) + 150 * (number < len(dice) - 1) > right:
            canvas.text(more, left, y, SIZE, THEME.faint, room=right - left)
            return
        style.die(canvas, face, left + 22, y, 44)
        left += 64 + canvas.text(face.called, left + 50, y, SIZE, THEME.ink)
