"""The chart of a server's games, abandoned games and players, week by week."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.render import frame
from bot.render.artist import Picture, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.club import THEME
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.layout import MARGIN, WIDTH, Box
from engines.core.messages import Date, Message, Ordinal, Plural, Text
from engines.core.writer import Writer

_GAMES, _ABANDONED, _PLAYERS = "#2f7a5b", "#a8402f", "#3b63a8"
_TALLEST_BAR, _ABOVE_BARS, _BELOW_BARS, _GAP = 170, 124, 20, 14


class Week(NamedTuple):
    monday: date
    games: int
    abandoned: int
    players: int


def weeks_chart(say: Writer, weeks: Sequence[Week]) -> Picture:
    return weeks_sheet(say, weeks).picture(())


def weeks_sheet(say: Writer, weeks: Sequence[Week]) -> Sheet:
    """A row of bars for each figure. The last week is the present one. Abandoned games have the scale of all games."""
    canvas, top = frame.sheet(THEME, Message("Week by week"), say=say), frame.TOP
    games, players = [week.games for week in weeks], [week.players for week in weeks]
    for title, figures, most, colour in (
        (Message("Games"), games, max(games), _GAMES),
        (Message("Of those, abandoned"), [week.abandoned for week in weeks], max(games), _ABANDONED),
        (Message("Players"), players, max(players), _PLAYERS),
    ):
        top = _bars(canvas, top, title, figures, most, colour) + _GAP
    columns = _columns(len(weeks))
    month = None
    for week, column in zip(weeks, columns, strict=True):
        canvas.text(
            Ordinal(week.monday.day), column.centre, top + 24, frame.SIZE, THEME.paper, BOLD, "centre"
        )
        if week.monday.month != month:
            name = say.language.month(month := week.monday.month)
            canvas.text(name, column.centre, top + 72, frame.SIZE, THEME.accent, BOLD, "centre", column.width)
    canvas.text(
        Message("This week so far"), columns[-1].right, top + 124, frame.SIZE, THEME.paper, align="right"
    )
    return Sheet(
        "weeks", canvas.trimmed(top + 168), [Section(Message("Weeks from Monday"), [*map(_line, weeks)])]
    )


def _columns(count: int) -> list[Box]:
    return Box(MARGIN + 16, 0, WIDTH - 2 * MARGIN - 32, 0).cells(count, gap=4)


def _bars(canvas: Canvas, top: int, title: Text, figures: Sequence[int], most: int, colour: str) -> int:
    """Draws a card with a bar for each figure, of which `most` would be the tallest. Returns the card's end."""
    heights = [max(6, _TALLEST_BAR * figure // most) if figure else 0 for figure in figures]
    card = Box(MARGIN, top, WIDTH - 2 * MARGIN, _ABOVE_BARS + max(heights) + _BELOW_BARS)
    floor, columns = card.bottom - _BELOW_BARS, _columns(len(figures))
    canvas.card(card, THEME.paper, THEME.shadow)
    canvas.text(title, card.x + 24, top + 40, 44, THEME.ink, BOLD)
    for figure, height, column in zip(figures, heights, columns, strict=True):
        if height:
            paint = mix(THEME.paper, colour, 0.55) if column == columns[-1] else colour
            canvas.fill(Box(column.x + 14, floor - height, column.width - 28, height), paint)
        ink = THEME.ink if figure else THEME.faint
        canvas.text(
            str(figure), column.centre, floor - height - 28, frame.SIZE, ink, BOLD, "centre", column.width
        )
    canvas.fill(Box(card.x + 16, floor, card.width - 32, 2), THEME.faint)
    return card.bottom


def _line(week: Week) -> Text:
    if not week.games:
        return Message("{day}: no games.", day=Date(week.monday))
    return Message(
        "{day}: {games} ({abandoned:,} abandoned), {players}.",
        day=Date(week.monday),
        games=Plural("{n:,} game", "{n:,} games", week.games),
        abandoned=week.abandoned,
        players=Plural("{n:,} player", "{n:,} players", week.players),
    )
