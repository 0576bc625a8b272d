"""Each seat's prestige if the game ended now. Whoever leads has a gilt plate."""

from collections.abc import Sequence

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.fonts import BOLD, TEXT
from bot.render.games.rococo import cards, signs, style
from bot.render.games.rococo.style import GOLD, SMALL, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import Box
from engines.core.messages import Message, Text
from engines.core.results import Result
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Change, Phase, Spot, State

ROW, PLATES = 62, 116  # their heights
_PLAIN = Gradient(("#7a5a78", "#5c3c5c"))
_GILT_PLATE = Canvas.blank(40, GOLD, 56).cut(radius=10)
_MOST_CARDS, _NARROW = 4, 240


def leaders(result: Result) -> Sequence[int]:
    """Nobody leads while all are level."""
    return result.winners if len(result.winners) < len(result.totals) else ()


def _plate(canvas: Canvas, box: Box, *, leads: bool) -> str:
    """Draws a plate, and returns the colour to write on it."""
    canvas.rounded(box, GOLD if leads else _PLAIN, 16)
    return THEME.ink if leads else THEME.paper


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
        ink, score = _plate(canvas, box, leads=seat in leaders(result)), signs.shield(result.totals[seat])
        canvas.place(signs.token(seat), box.x + 33, box.middle)
        canvas.place(score, box.x + 65 + score.width / 2, box.middle)
        room = box.width - 76 - score.width
        if room >= min(100, canvas.width(canvas.say.names[seat], SMALL)):
            _name(canvas, seat, box.x + 74 + score.width, box.middle, room, ink)
    return top + ROW + 10


def plates(canvas: Canvas, state: State, result: Result, viewer: int | None, top: int) -> None:
    """Draws a plate for each seat, with its name, prestige, Livre and cards in hand, and the Queen's Favor."""
    for seat, box in enumerate(style.band(top, PLATES).cells(len(state.shops), gap=6)):
        shop, leads = state.shops[seat], seat in leaders(result)
        ink, upper, lower = _plate(canvas, box, leads=leads), box.y + 30, box.bottom - 32
        right, wide = box.right - 2, box.width > _NARROW
        if state.favor == seat:
            y = upper if wide else box.y - 10
            if Change(seat, state.round, Spot(favor=True)) in state.latest(viewer):
                canvas.place(signs.halo(), box.right - 38, y)
            canvas.place(signs.favor(), box.right - 38, y)
            right -= 68 if wide else 0
        canvas.place(signs.token(seat), box.x + 31, upper)
        left = box.x + 60 + _name(canvas, seat, box.x + 60, upper, right - box.x - 60, ink)
        if leads and left + canvas.width(lead := _lead(state, result), SMALL) + 28 < right:
            canvas.text(lead, right - 12, upper, SMALL, ink, align="right")
        means = [signs.shield(result.totals[seat]), signs.coin(shop.livre)]
        used = signs.line(canvas, means, box.x + 8, lower, box.width - 66, zoom=1.1 if wide else 1)
        held = min(_MOST_CARDS, len(shop.hand) + shop.unseen_cards)
        pitch = min(38, (box.width - used - 56) // max(1, held - 1))
        for place in reversed(range(held)):
            canvas.place(cards.back(), box.right - 24 - pitch * place, lower, 0.1)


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
