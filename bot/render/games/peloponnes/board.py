"""The overview: every city on its mat, and how near each disaster and the next supply are.

Where the mats leave room, the tiles on offer lie above them.
"""

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import civilisations, lots, mats, page, perils, small_faces, text
from bot.render.games.peloponnes.style import LINE, THEME
from bot.render.layout import WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Text
from engines.core.writer import Writer
from engines.games.peloponnes.phases import flow, scoring
from engines.games.peloponnes.state import Stage, State
from engines.games.peloponnes.text import forecasts

_TOP = page.SKY + 12
_MOST_WITH_OFFER, _MOST_WITH_TIE = 3, 4  # players
_LONGEST_NAME = 270  # in the sentence about a tie


def draw(say: Writer, state: State) -> PhoneCanvas:
    if state.stage is Stage.FOUNDING:
        return civilisations.draw(say, state)
    canvas = page.start(say, "Peloponnes", flow.status(state))
    top = _offer(canvas, state, _TOP) if _shows_offer(state) else _TOP
    footer = [line for line in (forecasts.next_supply(state), _tie(say, state)) if line]
    end = page.END - perils.TRACK - 8 - LINE * len(footer)
    top = mats.all_public(canvas, state, top, end)
    perils.track(canvas, state, top)
    top += perils.TRACK + 8
    for line in footer:
        canvas.text(line, WIDTH // 2, top + 22, 39, THEME.paper, BOLD, "centre", page.INNER)
        top += LINE
    return canvas.trimmed(top)


def _tie(say: Writer, state: State) -> Text:
    """Why one city leads, where the scores do not show it."""
    totals = [scoring.score(city, state.pack.numbers).total for city in state.cities]
    leaders = scoring.result(state).winners
    if len(leaders) > 1 or totals.count(max(totals)) == 1 or len(totals) > _MOST_WITH_TIE:
        return ""
    name, _ = fonts.fitted(say.names[leaders[0]], 39, BOLD, _LONGEST_NAME, 39)
    return text.lead(state, name)


def _shows_offer(state: State) -> bool:
    """Whether the mats leave room for it, and each tile has room for its price."""
    return len(state.cities) <= _MOST_WITH_OFFER and 0 < len(state.lots) <= page.INNER // lots.PRICE


def _offer(canvas: Canvas, state: State, top: int) -> int:
    """Returns the top of what follows."""
    width = small_faces.MODEST if len(state.cities) == _MOST_WITH_OFFER else small_faces.WIDTHS[-1]
    height = small_faces.height_of(width)
    cells = Box(page.LEFT, top, page.INNER, height).cells(len(state.lots), gap=page.GAP)
    for lot, cell in zip(state.lots, cells, strict=True):
        small_faces.upright(canvas, state, lot.tile, Box(cell.centre - width // 2, top, width, height))
        lots.plate(canvas, state, lot, Box(cell.x, cell.bottom + 4, cell.width, lots.PLATE))
    return top + height + lots.PLATE + 20
