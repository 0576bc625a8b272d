"""What a bidder needs besides the tiles: their last win and last land, the disasters, and the coming supply."""

from collections.abc import Sequence

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page, pieces
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import DANGER, LINE, RULE, SIZE, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Text, Wordings
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.state import State

_TRACK = 106


def height(state: State, lines: Sequence[Note]) -> int:
    """Of the outlook's card with these lines, and the gap after it. The first auction has no past to show."""
    inside = LINE * len(lines)
    if state.last_auction:
        inside += LINE if state.last_round else LINE + _TRACK
        inside += 0 if lines else LINE  # for the income
    return inside and inside + 20 + page.GAP


def card(canvas: Canvas, top: int, state: State, seat: int, lines: Sequence[Note]) -> int:
    """Draws the outlook's card, and returns the top of what follows."""
    if not (tall := height(state, lines)):
        return top
    box, y = page.card(canvas, top, tall - page.GAP), top + 35
    if state.last_auction:
        if not state.last_round:
            track(canvas, state, box, y)
            y += _TRACK
            canvas.fill(Box(box.x + page.PAD, y - 29, box.width - 2 * page.PAD, 3), RULE)
        _past(canvas, state, seat, box, y)
        y += LINE
        if not lines:
            _income(canvas, state, seat, box, y)
    page.write(canvas, lines, box.x + page.PAD, y)
    return top + tall


def _income(canvas: Canvas, state: State, seat: int, box: Box, y: int) -> None:
    x = box.x + page.PAD
    x += canvas.text(Message("Your income"), x, y, SIZE, THEME.ink, room=300) + 24
    goods.row(canvas, goods.income_of(state, state.cities[seat]), x, y, box.right - page.PAD - x, 42)


def _last_win(state: State, seat: int) -> Text:
    for lot in state.last_auction:
        if lot.bidder == seat:
            return Message("You won {tile}.", tile=lot.tile)
    return Message("You took no tile.")


def _past(canvas: Canvas, state: State, seat: int, box: Box, y: int) -> None:
    city, x, right = state.cities[seat], box.x + page.PAD, box.right - page.PAD
    x += canvas.text(_last_win(state, seat), x, y, SIZE, THEME.ink, room=560) + 24
    if not city.lands:
        return
    for good in sorted(city.lands[-1].produces):
        goods.sign(canvas, good, right - 22, y, 44)
        right -= 50
    label = Wordings(Message("Last land: {land}", land=city.lands[-1]), Message("Last land:"))
    canvas.text(label, right - 4, y, SIZE, THEME.ink, align="right", room=right - x)


def track(canvas: Canvas, state: State, box: Box, top: int, *, mark_new: bool = False) -> None:
    """Draws each disaster's name, at `top`, over its chits."""
    numbers = state.pack.numbers
    needed, titles = numbers.chits_per_disaster, words.DISASTER_TITLES
    widths = [max(canvas.width(titles[disaster], 39, BOLD), 47 * needed) for disaster in Disaster]
    if sum(widths) > box.width - 8 * len(widths):
        widths = [box.width // len(widths) - 10] * len(widths)
    gap = (box.width - sum(widths)) // (len(widths) + 1)
    fresh = state.chits[-((len(state.chits) - 1) % numbers.chits_per_round + 1) :]
    x = box.x + gap
    for disaster, width in zip(Disaster, widths, strict=True):
        centre, to_go, y = x + width // 2, state.chits_to_go(disaster), top + 47
        canvas.text(
            titles[disaster], centre, top, 39, THEME.ink if to_go else THEME.faint, BOLD, "centre", width
        )
        if to_go:
            left, out = centre - 47 * needed // 2, needed - to_go
            pieces.chits(canvas, disaster, out, needed, left, y)
            for place in range(out - fresh.count(disaster) if mark_new else out, out):
                pieces.underline(canvas, left + 22 + 47 * place, y, 44)
        elif disaster in fresh:
            canvas.text(Message("struck!"), centre, y, SIZE, DANGER, BOLD, "centre", width + gap)
        else:
            canvas.text(Message("over"), centre, y, SIZE, THEME.faint, align="centre", room=width)
        x += width + gap
