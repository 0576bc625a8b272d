"""The score and the chances over a whole game, and a rating over many."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean

from bot.render import club, fonts, frame, seats
from bot.render.artist import Picture, Section, Sheet, drawable_names
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.theme import Theme
from engines.core.messages import Listing, Message, Text
from engines.core.words import shorten, who
from engines.core.writer import Writer

_MOST_POINTS, _RATING_MARGIN = 40, 40


def score_chart(say: Writer, theme: Theme, title: str, history: Sequence[Sequence[int]]) -> Picture:
    """The chart of the scores. `history` has every seat's total after each move."""
    steps = min(_MOST_POINTS, max(1, len(history) - 1))
    points = [history[round(step * (len(history) - 1) / steps)] for step in range(steps + 1)]
    series = [[totals[seat] for totals in points] for seat in range(len(say.names))]
    span = min(0, *map(min, points)), max(1, *map(max, points))
    heading, ends = (title, Message("Scores")), (Message("First move"), Message("Last move"))
    canvas = _chart(say, theme, heading, series, drawable_names(say.names, say.language), span, ends)
    lines = [
        Message("{player}: {scores}.", player=who(seat), scores=Listing(_by_quarter(own), "commas"))
        for seat, own in enumerate(series)
    ]
    told = Section(Message("The score at the start and after each quarter of the game"), lines)
    return Sheet("chart", canvas, [told]).picture(say.names)


def _by_quarter(line: Sequence[int]) -> list[int]:
    return [line[(len(line) - 1) * quarter // 4] for quarter in range(5)]


def chances_chart(
    say: Writer,
    theme: Theme,
    title: str,
    chances: Sequence[Sequence[float]],
    marked: Sequence[Sequence[int]],
) -> Sheet:
    """The chart of the chances of winning.

    `chances` has every seat's chance of winning after each move. Neighbouring moves are averaged. `marked` has each
    seat's moves at which its line carries its shape.
    """
    steps = min(_MOST_POINTS, len(chances) - 1)
    edges = [round(step * (len(chances) - 1) / steps) for step in range(steps + 1)]
    spans = [*(chances[start:end] for start, end in pairwise(edges)), chances[-1:]]
    series = [
        [round(100 * fmean(each[seat] for each in span)) for span in spans] for seat in range(len(say.names))
    ]
    heading = title, Message("Chance to win, %")
    ends = Message("Move {n}", n=1), Message("Move {n}", n=len(chances) - 1)
    marks = [[bisect(edges, move) - 1 for move in own] for own in marked]
    canvas = _chart(
        say, theme, heading, series, drawable_names(say.names, say.language), (0, 100), ends, marks=marks
    )
    lines = [
        Message(
            "{player}: {chances:%}.",
            player=who(seat),
            chances=Listing((n / 100 for n in _by_quarter(own)), "commas"),
        )
        for seat, own in enumerate(series)
    ]
    told = Section(Message("The chance of winning at the start and after each quarter of the game"), lines)
    return Sheet("chances", canvas, [told])


def rating_chart(say: Writer, name: str, ratings: Mapping[str, Sequence[int]]) -> Picture:
    """The chart of a person's latest ratings. `ratings` has a line of two or more for each game, by its title."""
    shown = {title: line[-_MOST_POINTS:] for title, line in list(ratings.items())[: seats.NEUTRAL]}
    series = list(shown.values())
    labels = [say(Message("{rating} {game}", rating=line[-1], game=title)) for title, line in shown.items()]
    span = min(map(min, series)) - _RATING_MARGIN, max(map(max, series)) + _RATING_MARGIN
    heading = shorten(fonts.drawable(name), 16) or Message("Player"), Message("Rating")
    ends = Message("Earlier games"), Message("Now")
    canvas = _chart(say, club.THEME, heading, series, labels, span, ends, height=400)
    lines = [
        Message(
            "{game}: from {first} to {last}, at best {best}.",
            game=title,
            first=line[0],
            last=line[-1],
            best=max(line),
        )
        for title, line in shown.items()
    ]
    return Sheet("ratings", canvas, [Section(Message("Ratings"), lines)]).picture(())


def _chart(
    say: Writer,
    theme: Theme,
    heading: tuple[Text, Text],
    series: Sequence[Sequence[int]],
    labels: Sequence[str],
    span: tuple[int, int],
    ends: tuple[Text, Text],
    height: int = 540,
    marks: Sequence[Sequence[int]] | None = None,
) -> Canvas:
    (low, high), card = span, Box(MARGIN, frame.TOP, WIDTH - 2 * MARGIN, height)
    plates = grid(card.bottom + 16, 2, 56, len(labels), gap=8)
    canvas = frame.sheet(theme, *heading, plates[-1].bottom + 16, say=say)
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
        _line(canvas, theme, seat, spots, marks[seat] if marks else [*range(2 + seat, len(spots), 8), -1])
        frame.nameplate(
            canvas, seat, label, plate.x, plate.middle, theme.paper, plate.width - 24, theme=theme
        )
    return canvas


def _line(
    canvas: Canvas, theme: Theme, seat: int, spots: Sequence[tuple[int, int]], marked: Sequence[int]
) -> None:
    """Draws a line with the seat's shape along it, so that it can be followed without colour."""
    look = seats.look(seat, theme)
    edge = [(10, look.ink)] if theme.seat_colours else []  # which may be as pale as the paper
    for thickness, colour in (*edge, (7, look.colour)):
        for start, end in pairwise(spots):
            canvas.line(start, end, thickness, colour, round_ends=True)
    for x, y in (spots[at] for at in marked):
        seats.mark(canvas, seat, x, y, 34, theme)
