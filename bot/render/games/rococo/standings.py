"""Each seat's prestige if the game ended now. Whoever leads has a gilt plate."""

from collections.abc import Sequence

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD, TEXT
from bot.render.games.rococo import cards, plinths, signs, style
from bot.render.games.rococo.style import SEAT_INKS, SMALL, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import Box
from engines.core.messages import Message, Text
from engines.core.results import Result
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Phase, State

ROW, PLATES = 62, 146  # their heights
_GILT_PLATE = Canvas.blank(40, THEME.accent, 56).cut(radius=10)
_MOST_CARDS, _LABELS = 4, 164


def leaders(result: Result) -> Sequence[int]:
    """Nobody leads while all are level."""
    return result.winners if len(result.winners) < len(result.totals) else ()


def _name(canvas: Canvas, seat: int, x: int, y: int, room: int, ink: str) -> int:
    """Writes a seat's name, and returns its width. A cut one keeps its number, which tells computers apart."""
    name = canvas.say.names[seat]
    stem, _, number = name.rpartition(" ")
    if stem and number.isdecimal() and len(number) < 3 and fonts.width(name, SMALL, BOLD) > room:
        name = fonts.fitted(stem, SMALL, BOLD, room - fonts.width(number, SMALL, BOLD), SMALL)[0] + number
    face = BOLD if fonts.width(name, SMALL, BOLD) <= room else TEXT
    return canvas.text(name, x, y, SMALL, ink, face, room=room, may_cut=True)


def row(canvas: Canvas, state: State, top: int) -> int:
    """Draws the standings in one low row, for a step. Returns the `y` below it."""
    result = scoring.standing(state)
    for seat, box in enumerate(style.band(top, ROW).cells(len(state.shops), gap=8)):
        leads, score = seat in leaders(result), signs.shield(result.totals[seat])
        canvas.rounded(box, THEME.accent if leads else THEME.shadow, 16)
        canvas.place(signs.token(seat), box.x + 31, box.middle)
        room = box.width - 74 - score.width
        if room >= min(100, canvas.width(canvas.say.names[seat], SMALL)):
            _name(canvas, seat, box.x + 60, box.middle, room, THEME.ink if leads else THEME.paper)
        canvas.place(score, box.right - 10 - score.width / 2, box.middle)
    return top + ROW + 10


def plates(canvas: Canvas, state: State, result: Result, top: int) -> None:
    """Draws a column for each seat: its name on its colour, its prestige, and its Livre and cards in hand."""
    band = style.band(top, PLATES)
    upper, middle, lower = band.y + 22, band.y + 70, band.y + 120
    for label, y in ((Message("Prestige"), middle), (Message("Livre"), lower)):
        canvas.text(label, band.x, y, SMALL, THEME.paper, room=_LABELS - 4)
    columns = Box(band.x + _LABELS, top, band.width - _LABELS, PLATES).cells(len(state.shops), gap=6)
    for seat, box in enumerate(columns):
        shop, leads = state.shops[seat], seat in leaders(result)
        canvas.rounded(box, THEME.accent if leads else THEME.paper, 10)
        canvas.rounded(box._replace(height=44), THEME.seat_colours[seat], 10, bottom=False)
        canvas.place(plinths.mark(seat, 34), box.x + 26, upper)
        _name(canvas, seat, box.x + 52, upper, box.width - 54, SEAT_INKS[seat])
        used = signs.line(canvas, [signs.shield(result.totals[seat])], box.x + 8, middle, box.width - 16)
        if leads and canvas.width(lead := _lead(state, result), SMALL) + used + 22 <= box.width:
            canvas.text(lead, box.right - 6, middle, SMALL, THEME.ink, align="right")
        used = signs.line(canvas, [signs.coin(shop.livre)], box.x + 8, lower, box.width - 16)
        held = min(_MOST_CARDS, len(shop.hand) + shop.unseen_cards)
        pitch = min(34, (box.width - used - 52) // max(1, held - 1))
        for place in reversed(range(held)):
            canvas.place(cards.back(), box.right - 24 - pitch * place, lower, 0.09)


def _lead(state: State, result: Result) -> Text:
    if state.phase is Phase.OVER:
        return Message("wins")
    return Message("tied") if len(leaders(result)) > 1 else Message("leads")


def key(state: State, result: Result) -> list[KeyEntry]:
    entries: list[KeyEntry] = [(_GILT_PLATE, _lead(state, result))] if leaders(result) else []
    if any(shop.hand or shop.unseen_cards for shop in state.shops):
        entries.append((cards.back(), Message("in hand")))
    if state.favor is not None:
        entries.append((signs.favor(), Message("Queen's Favor")))
    return entries
