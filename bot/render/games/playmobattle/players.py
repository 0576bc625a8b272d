"""Each player's hit points and money, and what the colours do."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import THEME
from engines.games.playmobattle import describing, flow
from engines.games.playmobattle.state import State


def draw(state: State, names: Sequence[str]) -> Canvas:
    boxes = grid(frame.TOP, 2, 120, len(state.money))
    powers = describing.colours(state.pack.numbers)
    keys = grid(boxes[-1].bottom + 22, 2, 108, len(powers), gap=6)
    canvas = frame.page(THEME, keys[-1].bottom + 14, "Shoppers", "Most hit points wins")
    for seat, box in enumerate(boxes):
        canvas.card(box, THEME.paper, THEME.shadow, ring=THEME.accent if seat in state.waiting else "")
        frame.nameplate(canvas, seat, names[seat], box.x + 12, box.y + 34, THEME.ink, box.width - 24)
        means = f"{flow.hit_points(state, seat)} HP · ${state.money[seat]}"
        canvas.text("out" if seat in dict(state.out) else means, box.x + 20, box.y + 88, 42, THEME.ink, BOLD)
    for (colour, (_, power)), box in zip(powers.items(), keys, strict=True):
        paint, ink, sign = style.COLOURS[colour]
        canvas.token(sign, box.x + 30, box.middle, 60, paint, ink)
        canvas.passage(
            f"{colour.capitalize()}: {power}",
            Box(box.x + 70, box.y, box.width - 76, box.height),
            28,
            THEME.paper,
        )
    return canvas
