"""A step's header: the round, the goal, and a plaque for each player with their name and points."""

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import mats, race
from bot.render.games.wroth.style import GOLD, IVORY, LARGE, SMALL, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from engines.core.messages import Message
from engines.games.wroth.phases import flow, scoring
from engines.games.wroth.state import State

TITLE = 60
_NAME_ROW, _DICE_ROW, _GAP = 50, 66, 6
BRIEF = TITLE + _NAME_ROW + _GAP  # the height of a header
FULL = BRIEF + _DICE_ROW  # and of one that also has everyone's dice, and what is due
_PLAQUE = "#3f6673"


def draw(canvas: Canvas, state: State, mover: int, height: int) -> None:
    canvas.fill(Box(0, 0, WIDTH, height), THEME.shadow)
    room = WIDTH - 3 * MARGIN - _goal(canvas, state, TITLE // 2)
    status = flow.status(state)
    canvas.text(status, MARGIN, TITLE // 2 - 2, LARGE, THEME.accent, THEME.face, room=room, may_cut=True)
    row = Box(_GAP, TITLE, WIDTH - 2 * _GAP, height - TITLE - _GAP)
    for seat, box in enumerate(row.cells(state.players, gap=_GAP)):
        _plaque(canvas, state, seat, box, seat == mover)


def _goal(canvas: Canvas, state: State, y: int) -> int:
    """Writes what wins, at the right. Returns its width."""
    right = WIDTH - MARGIN
    if not state.scenario:
        goal = Message("Points: the race to {n}", n=state.pack.numbers.goal)
        return canvas.text(goal, right, y, SMALL, THEME.paper, align="right", room=480)
    rival = f"{state.armies[-1].points}/{state.scenario.deadline}"
    used = canvas.text(rival, right, y, SMALL, THEME.paper, BOLD, "right") + 70
    seats.mark(canvas, seats.NEUTRAL, right - used + 42, y, 42)
    done, needed = scoring.task(state)
    goal = Message("Goal {done}/{needed}", done=done, needed=needed)
    return used + canvas.text(goal, right - used, y, SMALL, THEME.paper, align="right", room=260)


def _plaque(canvas: Canvas, state: State, seat: int, box: Box, moving: bool) -> None:
    """That of the player who decides is lit."""
    ink, y, right = THEME.ink if moving else IVORY, box.y + _NAME_ROW // 2 + 1, box.right - 12
    canvas.rounded(box, GOLD if moving else _PLAQUE, 12)
    if moving:
        canvas.rounded(box.inset(4), THEME.paper, 9)
    seats.mark(canvas, seat, box.x + 29, y, 44)
    points = "" if state.scenario else str(state.armies[seat].points)
    room = box.width - 76 - canvas.text(points, right, y, LARGE, ink, BOLD, "right")
    canvas.text(canvas.say.names[seat], box.x + 56, y, SMALL, ink, BOLD, room=room, may_cut=True)
    if box.height > _NAME_ROW:
        dice, due = mats.held(state, seat), 0 if state.scenario else race.due_to(state, seat)
        width = min(_DICE_ROW * len(dice), box.width - 22 - canvas.width(f"+{due}", SMALL))
        mats.rack(canvas, dice, rack := Box(box.x + 6, box.bottom - _DICE_ROW - 2, width, _DICE_ROW))
        if due:
            canvas.text(
                race.coming(due), right, rack.middle, SMALL, ink, align="right", room=right - rack.right
            )
