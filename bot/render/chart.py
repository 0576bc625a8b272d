"""The score over a whole game."""

from collections.abc import Sequence
from itertools import pairwise

from bot.render import frame, seats
from bot.render.artist import Picture, Section, Sheet, Theme, drawable_names
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, grid, mix
from engines.core.words import who

_MOST_POINTS = 40


def score_chart(theme: Theme, title: str, history: Sequence[Sequence[int]], names: Sequence[str]) -> Picture:
    """`history` has every seat's total after each move."""
    steps = min(_MOST_POINTS, max(1, len(history) - 1))
    points = [history[round(step * (len(history) - 1) / steps)] for step in range(steps + 1)]
    card = Box(MARGIN, frame.TOP, WIDTH - 2 * MARGIN, 540)
    plates = grid(card.bottom + 16, 2, 56, len(names), gap=8)
    canvas = frame.sheet(theme, title, "Scores", plates[-1].bottom + 16)
    canvas.card(card, theme.paper, theme.shadow)
    plot = Box(card.x + 116, card.y + 40, card.width - 160, card.height - 116)
    low, high = min(0, *map(min, points)), max(1, *map(max, points))
    unit = next(
        size * 10**power for power in range(9) for size in (1, 2, 5) if (high - low) / (size * 10**power) <= 6
    )

    def height(total: float) -> int:
        return round(plot.bottom - plot.height * (total - low) / (high - low))

    for level in range(-(-low // unit) * unit, high + 1, unit):
        canvas.fill(Box(plot.x, height(level), plot.width, 2), mix(theme.paper, theme.ink, 0.15))
        canvas.text(str(level), plot.x - 16, height(level), frame.SIZE, theme.faint, align="right", room=96)
    canvas.text("First move", plot.x, plot.bottom + 44, frame.SIZE, theme.faint)
    canvas.text("Last move", plot.right, plot.bottom + 44, frame.SIZE, theme.faint, align="right")
    for seat, (name, plate) in enumerate(zip(drawable_names(names), plates, strict=True)):
        _line(
            canvas,
            seat,
            [(plot.x + plot.width * n // steps, height(totals[seat])) for n, totals in enumerate(points)],
        )
        frame.nameplate(canvas, seat, name, plate.x, plate.middle, theme.paper, plate.width - 24)
    lines = [
        f"{who(seat)}: {', '.join(str(points[steps * n // 4][seat]) for n in range(5))}."
        for seat in range(len(names))
    ]
    return Sheet(
        "chart", canvas, [Section("The score at the start and after each quarter of the game", lines)]
    ).picture(names)


def _line(canvas: Canvas, seat: int, spots: Sequence[tuple[int, int]]) -> None:
    """With the seat's shape along it, so that it can be followed without colour."""
    for start, end in pairwise(spots):
        canvas.line(start, end, 7, seats.LOOKS[seat].colour, round_ends=True)
    for x, y in (*spots[2 + seat :: 8], spots[-1]):
        seats.mark(canvas, seat, x, y, 34)
