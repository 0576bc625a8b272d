"""The score and the chances over a whole game, and a rating over many."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean

from bot.render import club, fonts, frame, seats
from bot.render.artist import Picture, Section, Sheet, Theme, drawable_names
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, grid, mix
from engines.core.words import shorten, who

_MOST_POINTS, _RATING_MARGIN = 40, 40


def score_chart(theme: Theme, title: str, history: Sequence[Sequence[int]], names: Sequence[str]) -> Picture:
    """The chart of the scores. `history` has every seat's total after each move."""
    steps = min(_MOST_POINTS, max(1, len(history) - 1))
    points = [history[round(step * (len(history) - 1) / steps)] for step in range(steps + 1)]
    series = [[totals[seat] for totals in points] for seat in range(len(names))]
    span = min(0, *map(min, points)), max(1, *map(max, points))
    canvas = _chart(
        theme, (title, "Scores"), series, drawable_names(names), span, ("First move", "Last move")
    )
    lines = [
        f"{who(seat)}: {', '.join(str(own[steps * n // 4]) for n in range(5))}."
        for seat, own in enumerate(series)
    ]
    return Sheet(
        "chart", canvas, [Section("The score at the start and after each quarter of the game", lines)]
    ).picture(names)


def chances_chart(
    theme: Theme,
    title: str,
    chances: Sequence[Sequence[float]],
    marked: Sequence[Sequence[int]],
    names: Sequence[str],
) -> Picture:
    """The chart of the chances of winning.

    `chances` has every seat's chance of winning after each move. Neighbouring moves are averaged. `marked` has each
    seat's moves at which its line carries its shape.
    """
    steps = min(_MOST_POINTS, len(chances) - 1)
    edges = [round(step * (len(chances) - 1) / steps) for step in range(steps + 1)]
    spans = [*(chances[start:end] for start, end in pairwise(edges)), chances[-1:]]
    series = [
        [round(100 * fmean(each[seat] for each in span)) for span in spans] for seat in range(len(names))
    ]
    heading, ends = (title, "Chance to win, %"), ("Move 1", f"Move {len(chances) - 1}")
    marks = [[bisect(edges, move) - 1 for move in own] for own in marked]
    canvas = _chart(theme, heading, series, drawable_names(names), (0, 100), ends, marks=marks)
    lines = [
        f"{who(seat)}: {', '.join(f'{own[steps * n // 4]}%' for n in range(5))}."
        for seat, own in enumerate(series)
    ]
    told = Section("The chance of winning at the start and after each quarter of the game", lines)
    return Sheet("chances", canvas, [told]).picture(names)


def rating_chart(name: str, ratings: Mapping[str, Sequence[int]]) -> Picture:
    """The chart of a person's latest ratings. `ratings` has a line of two or more for each game, by its title."""
    shown = {title: line[-_MOST_POINTS:] for title, line in list(ratings.items())[: seats.NEUTRAL]}
    series, labels = list(shown.values()), [f"{line[-1]} {title}" for title, line in shown.items()]
    span = min(map(min, series)) - _RATING_MARGIN, max(map(max, series)) + _RATING_MARGIN
    heading = shorten(fonts.drawable(name), 16) or "Player", "Rating"
    canvas = _chart(club.THEME, heading, series, labels, span, ("Earlier games", "Now"), height=400)
    lines = [f"{title}: from {line[0]} to {line[-1]}, at best {max(line)}." for title, line in shown.items()]
    return Sheet("ratings", canvas, [Section("Ratings", lines)]).picture(())


def _chart(
    theme: Theme,
    heading: tuple[str, str],
    series: Sequence[Sequence[int]],
    labels: Sequence[str],
    span: tuple[int, int],
    ends: tuple[str, str],
    height: int = 540,
    marks: Sequence[Sequence[int]] | None = None,
) -> Canvas:
    (low, high), card = span, Box(MARGIN, frame.TOP, WIDTH - 2 * MARGIN, height)
    plates = grid(card.bottom + 16, 2, 56, len(labels), gap=8)
    canvas = frame.sheet(theme, *heading, plates[-1].bottom + 16)
    canvas.card(card, theme.paper, theme.shadow)
    room = max(96, fonts.width(str(high), frame.SIZE) + 8)
    plot = Box(card.x + room + 20, card.y + 40, card.width - room - 64, card.height - 116)
    unit = next(
        size * 10**power
        for power in range(9)
        for size in (1, 2, 5)
        if (high - low) / (size * 10**power) <= height // 90
    )

    def level_of(total: float) -> int:
        return round(plot.bottom - plot.height * (total - low) / (high - low))

    for level in range(-(-low // unit) * unit, high + 1, unit):
        canvas.fill(Box(plot.x, level_of(level), plot.width, 2), mix(theme.paper, theme.ink, 0.15))
        canvas.text(
            str(level), plot.x - 16, level_of(level), frame.SIZE, theme.faint, align="right", room=room
        )
    canvas.text(ends[0], plot.x, plot.bottom + 44, frame.SIZE, theme.faint)
    canvas.text(ends[1], plot.right, plot.bottom + 44, frame.SIZE, theme.faint, align="right")
    for seat, (line, label, plate) in enumerate(zip(series, labels, plates, strict=True)):
        spots = [(plot.x + plot.width * n // (len(line) - 1), level_of(v)) for n, v in enumerate(line)]
        _line(canvas, seat, spots, marks[seat] if marks else [*range(2 + seat, len(spots), 8), -1])
        frame.nameplate(canvas, seat, label, plate.x, plate.middle, theme.paper, plate.width - 24)
    return canvas


def _line(canvas: Canvas, seat: int, spots: Sequence[tuple[int, int]], marked: Sequence[int]) -> None:
    """Draws a line with the seat's shape along it, so that it can be followed without colour."""
    for start, end in pairwise(spots):
        canvas.line(start, end, 7, seats.LOOKS[seat].colour, round_ends=True)
    for x, y in (spots[at] for at in marked):
        seats.mark(canvas, seat, x, y, 34)
