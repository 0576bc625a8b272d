"""The last tablet on the whole table: a player’s own forecast, or for anyone else what things are worth."""

from collections.abc import Sequence

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, notes
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.notes import SCORING
from bot.render.games.peloponnes.style import DANGER, SAND, THEME
from bot.render.layout import Box
from engines.core.messages import Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.state import State
from engines.games.peloponnes.text import forecasts

_SMALL = 24


def rates(canvas: Canvas, state: State, box: Box) -> None:
    """What things are worth, in pieces."""
    numbers = state.pack.numbers
    person, coin, luxury, food = map(tokens.good, (Good.INHABITANTS, Good.COINS, Good.LUXURY, Good.FOOD))
    trades = (
        (numbers.coins_per_prestige, coin, 1, None, words.PRESTIGE),
        (1, person, numbers.points_per_inhabitant, None, words.POPULATION),
        (1, person, 1, food, Message("at each supply")),
        (numbers.luxury_per_good, luxury, 1, tokens.good(None), Message("that you lack")),
    )
    canvas.text(
        SCORING, box.centre, box.y + 32, 28, THEME.shadow, BOLD, "centre", box.width - 20, may_cut=True
    )
    cells = Box(box.x + 16, box.y + 60, box.width - 24, box.height - 70).cells(2, 2, gap=0)
    for (given, piece, got, other, label), cell in zip(trades, cells, strict=True):
        x = cell.x + canvas.text(given, cell.x, cell.middle, 34, THEME.ink, BOLD) + 30
        tokens.put(canvas, piece, x, cell.middle, 54)
        x += 34 + canvas.text(f"→ {got}", x + 32, cell.middle, 34, THEME.ink, BOLD)
        if other:
            tokens.put(canvas, other, x + 28, cell.middle, 54)
            x += 54
        canvas.text(label, x + 8, cell.middle, _SMALL, THEME.ink, room=cell.right - x - 12, may_cut=True)


def forecast(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    """What the seat's hand says of the future."""
    city = state.cities[seat]
    seats.mark(canvas, seat, box.x + 31, box.y + 24, 30)
    canvas.text(Message("Your city"), box.x + 56, box.y + 24, 26, THEME.shadow, THEME.face)
    threats = forecasts.threats(state, city)
    room = Box(box.x + 16, box.y + 42, box.width - 32, box.height - (98 if threats else 46))
    _write(canvas, notes.ahead(state, city), room)
    if threats:
        _threats(canvas, threats, Box(box.x, box.bottom - 54, box.width, 54))


def _write(canvas: Canvas, remarks: Sequence[notes.Note], box: Box) -> None:
    """Writes the notes as large as the box allows. At the smallest size, the last are left out."""
    for size in (_SMALL, 21, 18):
        rows = [
            (row, ink) for each, ink in remarks for row in fonts.wrapped(canvas.say(each), size, box.width)
        ]
        if len(rows) <= (most := box.height // fonts.line_height(size)):
            break
    for number, (row, ink) in enumerate(rows[:most]):
        y = box.y + (number + 0.5) * fonts.line_height(size)
        canvas.text(row, box.x, y, size, ink, room=box.width, may_cut=True)


def _threats(canvas: Canvas, threats: Sequence[forecasts.Threat], box: Box) -> None:
    """Draws each disaster's token with what it would take now, in red where a tile would be lost."""
    canvas.rounded(box, SAND, 12, top=False)
    x = box.x + 10
    for threat in threats:
        tokens.put(canvas, tokens.chit(threat.disaster), x + 21, box.middle, 42)
        x += 48
        if threat.protected:
            tokens.put(canvas, tokens.shield(), x + 15, box.middle, 30)
            x += 30
        elif not threat.goods:
            x += canvas.text("0", x, box.middle, _SMALL, THEME.ink, BOLD)
        for good, amount in threat.goods:
            x += canvas.text(
                f"−{amount}", x, box.middle, _SMALL, DANGER if threat.doomed else THEME.ink, BOLD
            )
            goods.sign(canvas, good, x + 16, box.middle, 30)
            x += 34
        x += 18
