"""The overview: the race, and who holds what with how many."""

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.empires import hexmap, keys, style
from bot.render.games.empires.style import THEME
from bot.render.layout import Box, grid
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.empires.phases import flow
from engines.games.empires.state import State
from engines.games.empires.text import recent_moves

_RUNNER, _SCORE = 64, 58


def draw(state: State, say: Writer) -> PhoneCanvas:
    canvas = frame.sheet(
        THEME, Message("Race to {n}", n=state.pack.numbers.goal), flow.status(state), say=say
    )
    top = race(canvas, state, frame.TITLE_BAR + 10) + 8
    places, news = hexmap.in_play(state), recent_moves.for_everyone(state)
    playground = hexmap.HexMap(state, places, plain=True)
    marks = keys.marks(state, places, news, playground.detail)
    bottom = playground.fit(
        top, TALLEST - top - 4 - keys.height(say, marks, TALLEST - top - playground.least_room - 4)
    )
    playground.draw(canvas, news)
    return canvas.trimmed(keys.draw(canvas, bottom, marks) + 8)


def race(canvas: Canvas, state: State, top: int) -> int:
    """Draws each side's points, the leader first. Returns where it ends."""
    sides = sorted(range(len(state.empires)), key=lambda seat: -state.empires[seat].points)
    boxes = grid(top, 2 if len(sides) in (2, 4) else 3, _RUNNER, len(sides), gap=10)
    for seat, box in zip(sides, boxes, strict=True):
        look, points = style.look_of(state, seat), state.empires[seat].points
        canvas.rounded(box, THEME.paper, 14)
        score = Box(box.right - _SCORE, box.y, _SCORE, box.height)
        canvas.rounded(score, style.look(state, seat).colour, 14)
        canvas.text(
            str(points), score.centre, score.middle, 48, style.look(state, seat).ink, THEME.face, "centre"
        )
        seats.mark(canvas, look, box.x + 24, box.y + 27, 38)
        name, room = state.name(seat), box.width - _SCORE - 52
        canvas.text(name, box.x + 47, box.y + 27, 39, THEME.ink, BOLD, room=room, may_cut=True)
        track = Box(box.x + 10, box.bottom - 13, box.width - _SCORE - 18, 9)
        frame.race(canvas, THEME, track, look, points, state.pack.numbers.goal)
    return boxes[-1].bottom
