"""Each side's place in the race, its means, and the awards as they stand."""

from collections.abc import Sequence

from bot.render import frame, masks, seats
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.empires import style, text
from bot.render.games.empires.style import THEME
from engines.games.empires.state import State


def draw(state: State, names: Sequence[str]) -> Canvas:
    awards = grid(frame.TOP, 4, 112, 4, gap=12)
    boxes = grid(awards[0].bottom + 20, 1, 176, len(state.empires))
    notes = text.in_force(state)
    bottom = boxes[-1].bottom + 14
    canvas = frame.page(
        THEME,
        bottom + 86 * len(notes) + 14,
        f"The race to {state.pack.numbers.goal}",
        "Awards, 1 point each a round",
    )
    winners = text.awards(state)
    for (award, winner), box in zip(winners.items(), awards, strict=True):
        canvas.rounded(box, THEME.shadow)
        canvas.text(
            text.award_name(award),
            box.centre,
            box.y + 28,
            28,
            THEME.paper,
            align="centre",
            room=box.width - 12,
        )
        if winner is None:
            canvas.text("nobody", box.centre, box.y + 76, 30, THEME.accent, align="centre")
        else:
            seats.mark(canvas, style.look_of(state, winner), box.centre, box.y + 76, 54)
    for seat, box in enumerate(boxes):
        empire, look = state.empires[seat], style.look_of(state, seat)
        canvas.card(box, THEME.paper, THEME.shadow, ring=THEME.accent if seat in state.waiting else "")
        used = frame.nameplate(
            canvas, look, [*names, state.pack.title][seat], box.x + 14, box.y + 38, THEME.ink, 440, 38
        )
        if seat == state.first:
            frame.tag(canvas, "first", box.x + used + 114, box.y + 38, THEME.accent, THEME.ink)
        right = box.right - 18
        if seat < state.players:
            right -= 10 + frame.tag(
                canvas, f"grade {empire.side.grade}", right, box.y + 38, THEME.ground, WHITE
            )
        right -= canvas.text(
            empire.side.name, right, box.y + 38, 36, THEME.ink, THEME.face, "right", room=250
        )
        canvas.icon(masks.icon_or(empire.side.icon, "shield"), right - 28, box.y + 38, 44, THEME.faint)
        canvas.text(text.means(state, seat), box.x + 20, box.y + 92, 30, THEME.ink, room=box.width - 40)
        track = Box(box.x + 18, box.y + 128, box.width - 130, 30)
        frame.race(canvas, THEME, track, look, empire.points, state.pack.numbers.goal, step=1)
        canvas.text(str(empire.points), box.right - 22, track.middle, 48, THEME.ink, BOLD, "right")
    for row, note in enumerate(notes):
        canvas.passage(note, Box(MARGIN, bottom + 86 * row, WIDTH - 2 * MARGIN, 86), 30, THEME.paper)
    return canvas
