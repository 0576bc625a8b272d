"""The dice pool, and for each army its dice, its stocks and its place in the race."""

from collections import Counter
from collections.abc import Sequence

from bot.render import frame, masks
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.wroth import style, text
from bot.render.games.wroth.style import THEME
from engines.games.wroth import control
from engines.games.wroth.state import State

_INNER = WIDTH - 2 * MARGIN


def draw(state: State, names: Sequence[str]) -> Canvas:
    goal = Box(MARGIN, frame.TOP, _INNER, 150 * bool(state.scenario))
    pool = Box(MARGIN, goal.bottom + 16 * bool(goal.height), _INNER, 150 * bool(state.pool))
    boxes = grid(pool.bottom + 16 * bool(pool.height), 1, 190, len(state.armies))
    title = state.scenario.name if state.scenario else f"The race to {state.pack.numbers.goal}"
    canvas = frame.page(THEME, boxes[-1].bottom + 128, title, "Dice to draft" if state.pool else "")
    if state.scenario:
        canvas.rounded(goal, THEME.shadow)
        canvas.passage(text.goal(state), Box(goal.x + 20, goal.y + 6, _INNER - 40, 138), 32, THEME.paper)
    if state.pool:
        _pool(canvas, state, pool)
    for seat, box in enumerate(boxes):
        _army(canvas, state, seat, [*names, "Automaton"][seat], box)
    faces = [(*look, str(face)) for face, look in style.FACES.items()]
    frame.legend(canvas, THEME, boxes[-1].bottom + 44, faces[:4])
    frame.legend(
        canvas, THEME, boxes[-1].bottom + 94, [*faces[4:], ("all-seeing-eye", style.EYE, "round: all-seeing")]
    )
    return canvas


def _pool(canvas: Canvas, state: State, box: Box) -> None:
    canvas.card(box, style.SAND, THEME.shadow)
    groups = Counter(state.pool)
    pitch = min(96, 700 // len(state.pool))
    widths = [max(150, number * pitch + 24) for number in groups.values()]
    x = box.centre - sum(widths) // 2
    for (face, number), width in zip(groups.items(), widths, strict=True):
        for place in range(number):
            style.die(
                canvas, face, x + (width + pitch * (2 * place + 1 - number)) // 2, box.y + 54, pitch - 8
            )
        canvas.text(face, x + width // 2, box.y + 126, 30, THEME.ink, BOLD, "centre", room=width - 6)
        x += width


def _army(canvas: Canvas, state: State, seat: int, name: str, box: Box) -> None:
    army, look = state.armies[seat], style.look_of(state, seat)
    canvas.card(box, THEME.paper, THEME.shadow, ring=THEME.accent if seat in state.waiting else "")
    pitch, right = min(68, 620 // max(1, len(army.dice))), box.right - 12
    if army.eye:
        style.die(canvas, army.eye, right - 32, box.y + 42, 62, all_seeing=True)
        right -= 78
    right -= pitch * len(army.dice)
    for place, face in enumerate(army.dice):
        style.die(canvas, face, right + pitch * place + pitch // 2, box.y + 42, pitch - 6)
    room = right - box.x - 24 - 110 * (seat == state.first)
    used = frame.nameplate(canvas, look, name, box.x + 14, box.y + 42, THEME.ink, room, 38)
    if seat == state.first:
        frame.tag(canvas, "first", box.x + used + 116, box.y + 42, THEME.accent, THEME.ink)
    canvas.icon(masks.icon_or(army.faction.icon, "shield"), box.x + 40, box.y + 102, 44, THEME.faint)
    canvas.text(text.stocks(state, seat), box.x + 72, box.y + 102, 30, THEME.ink, room=box.width - 88)
    _race(canvas, state, seat, Box(box.x + 18, box.y + 140, box.width - 250, 32))


def _race(canvas: Canvas, state: State, seat: int, track: Box) -> None:
    points, prospect = state.armies[seat].points, control.prospect(state, seat)
    end = state.scenario.deadline if state.scenario else state.pack.numbers.goal
    frame.race(canvas, THEME, track, style.look_of(state, seat), points, end, coming=prospect)
    used = canvas.text(str(points), track.right + 16, track.middle, 48, THEME.ink, BOLD)
    canvas.text(f"+{prospect} due", track.right + 26 + used, track.middle, 30, THEME.faint, room=196 - used)
