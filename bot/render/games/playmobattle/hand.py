"""The private picture: one's own units, and the Tests that each would win."""

from bot.render import frame, masks
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import style, text
from bot.render.games.playmobattle.style import THEME
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.state import State

_MOST_SHOWN = 16


def draw(state: State, seat: int) -> Canvas:
    own = state.owned(seat)
    boxes = grid(frame.TOP, 1, 156, min(len(own), _MOST_SHOWN), gap=14)
    note = (
        ""
        if 0 < len(own) <= _MOST_SHOWN
        else f"{len(own) - _MOST_SHOWN} more are under “As text”."
        if own
        else "You own no boxes."
    )
    bottom = boxes[-1].bottom if boxes else frame.TOP
    canvas = frame.page(THEME, bottom + (110 if note else 28), "Your boxes", text.means(state, seat))
    canvas.passage(note, Box(MARGIN, bottom, WIDTH - 2 * MARGIN, 100), 34, THEME.paper)
    for at, box in zip(own, boxes, strict=False):
        unit = state[at]
        paint, ink, _ = style.COLOURS[unit.box.colour]
        canvas.card(box, THEME.paper, THEME.shadow)
        canvas.rounded(box._replace(width=118), paint)
        canvas.text(state.shelf.names[at], box.x + 59, box.y + 32, 38, ink, BOLD, "centre", room=110)
        canvas.icon(masks.icon_or(unit.box.icon, "cardboard-box"), box.x + 59, box.y + 102, 80, ink)
        canvas.text(unit.box.name, box.x + 134, box.y + 30, 40, THEME.ink, THEME.face, room=400)
        for stat, (icon, colour) in zip(Stat, style.STATS, strict=True):
            canvas.icon(icon, box.x + 566 + 80 * stat, box.y + 32, 36, colour)
            canvas.text(
                str(unit.stat(stat)), box.x + 588 + 80 * stat, box.y + 32, 36, THEME.ink, BOLD, room=40
            )
        canvas.text(f"{unit.hit_points} HP", box.right - 16, box.y + 32, 36, THEME.ink, BOLD, "right")
        canvas.passage(
            text.outlook(state, at), Box(box.x + 134, box.y + 58, box.width - 148, 94), 29, THEME.ink
        )
    return canvas
