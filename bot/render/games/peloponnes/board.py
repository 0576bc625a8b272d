"""The overview: who leads and why, every city on its mat, and how near each disaster is.

Where the mats leave room, the tiles on offer lie above them.
"""

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import civilisations, faces, lots, mats, page, perils, text
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.style import THEME
from bot.render.layout import WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.writer import Writer
from engines.games.peloponnes.phases import auction, flow, scoring
from engines.games.peloponnes.state import Stage, State
from engines.games.peloponnes.text import forecasts

_SKY, _SUPPLY, _LEAST_OFFER = 102, 49, 144
_END = page.END - perils.TRACK - _SUPPLY  # of the mats
_AROUND = mats.BEAM + mats.FLOOR + 7  # what a mat needs besides its tiles
_LONGEST_NAME = 270  # in the sentence about the lead


def draw(say: Writer, state: State) -> PhoneCanvas:
    if state.stage is Stage.FOUNDING:
        return civilisations.draw(say, state)
    canvas, top, players = (
        page.start(say, "Peloponnes", flow.status(state), _SKY),
        _SKY + 4,
        len(state.cities),
    )
    _lead(canvas, state)
    if size := offer_size(state):
        top = _offer(canvas, state, top + 6, size)
    longest = max(len(mats.row_of(city, city.lost_tiles)) for city in state.cities)
    size = mats.tile_size(max(4, longest), page.INNER - 16, (_END - top) // players - _AROUND)
    spare = (
        12 if (_END - top) // players - _AROUND - size >= 24 else 0
    )  # above and below the tiles, and between mats
    for seat in state.order:
        mats.public(canvas, state, seat, top, size, spare)
        top += _AROUND + size + 2 * spare
    perils.track(canvas, state, top)
    top += perils.TRACK
    if not (supply := forecasts.next_supply(state)):
        return canvas.trimmed(top + page.GAP)
    used = canvas.text(supply, WIDTH // 2 + 22, top + 25, 39, THEME.paper, BOLD, "centre", page.INNER - 60)
    tokens.put(canvas, tokens.badge(faces.SUPPLY), (WIDTH - used) / 2 - 6, top + 25, 36)
    return canvas.trimmed(top + _SUPPLY)


def _lead(canvas: Canvas, state: State) -> None:
    leaders, x, y = scoring.result(state).winners, 24, 78
    if len(leaders) == 1 and not state.solo:
        seats.mark(canvas, leaders[0], x + 18, y, 40)
        x += 46
    name, _ = fonts.fitted(canvas.say.names[leaders[0]], 39, fonts.TEXT, _LONGEST_NAME, 39)
    canvas.text(text.lead(state, name), x, y, 39, THEME.shadow, room=page.INNER - x)


def offer_size(state: State) -> int:
    """How large the tiles on offer can be, or 0 if the mats leave no room for them."""
    left = _END - _SKY - len(state.cities) * (_AROUND + mats.SMALLEST) - lots.PLATE - 30
    return (
        mats.tile_size(len(state.lots), page.INNER - 60, left) if state.lots and left >= _LEAST_OFFER else 0
    )


def _offer(canvas: Canvas, state: State, top: int, size: int) -> int:
    cells = Box(page.LEFT, top, page.INNER, size).cells(len(state.lots), gap=16)
    for lot, cell in zip(state.lots, cells, strict=True):
        box = Box.around(cell.centre, cell.middle, size, size)
        face = faces.in_city(lot.tile, canvas.say.language, faces.shields(state, lot.tile))
        canvas.place(face, box.centre, box.middle, size / faces.WIDTH)
        if lot.bidder is not None:
            lots.stake(
                canvas,
                lot.bidder,
                auction.standing_bid(state, lot),
                box.right + 14,
                box.bottom - size // 5,
                48,
            )
        lots.plate(canvas, state, lot, Box(cell.x, box.bottom + 6, cell.width - 4, lots.PLATE))
    return top + size + lots.PLATE + 20
