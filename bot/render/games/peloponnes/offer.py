"""The tiles on offer, with their prices and bids."""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.canvas import MARGIN, Box, Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, outlook, page, pieces
from bot.render.games.peloponnes.style import DANGER, SAFE, SAND, SIZE, THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.games.peloponnes.pack import Building, Good, Land
from engines.games.peloponnes.phases import auction
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, Lot, State

_ROW, _ROW_GAP, _ART, _PRICE = 132, 14, 156, 236
_ONCE, _INCOME, _COST, _END = 192, 432, 654, 816  # where the columns begin
_GAIN, _LOSS = "#d9e8c4", "#f6d5c4"
_COLUMNS = (
    ("Get once", _ONCE, _INCOME, _GAIN),
    ("Income", _INCOME, _COST, _GAIN),
    ("To build", _COST, _END + 8, _LOSS),
)
_HEIGHT = 1200  # aimed at, to leave the buttons room


def draw(state: State, names: Sequence[str], seat: int | None = None, displaced: int = 0) -> PhoneCanvas:
    """Draws the tiles on offer, for the seat that is to bid, or for anyone."""
    title = "Outbid" if displaced else "On offer" if seat is None or state.solo else "Auction"
    canvas = page.start(title, page.round_of(state))
    if seat is not None and not state.solo:
        _best_rival(canvas, state, seat)
    city = None if seat is None else state.cities[seat]
    reach = [] if seat is None else auction.within_reach(state, seat)
    key = page.bidding_key(state, (lot.tile for lot in state.lots))
    if any(city is not None and _is_short(city, lot, reach) for lot in state.lots):
        key.append(page.SHORT)
    if any(_is_latest(state, lot) for lot in state.lots):
        key.append((_ring, "latest bid"))
    top = page.TOP + 50
    below = 0 if seat is None else page.STOCK_HEIGHT + page.GAP + outlook.height(state, seat)
    pitch = max(118, min(_ROW + _ROW_GAP, (_HEIGHT - top - frame.key_height(key) - below) // len(state.lots)))
    if top + pitch * len(state.lots) + below > TALLEST - 8:
        pitch, below = 114, 0
    for heading, x, _, colour in _COLUMNS:
        canvas.text(heading, x, top - 28, SIZE, colour)
    canvas.text("Price", _END + 76, top - 28, SIZE, THEME.paper)
    for lot in state.lots:
        box = page.card(canvas, top, pitch - (_ROW_GAP if pitch > 124 else 8))
        if _is_latest(state, lot):
            canvas.card(box, THEME.paper, THEME.shadow, ring=pieces.NEW)
        _tile(canvas, lot, box, city, lot in reach)
        _price(canvas, state, lot, box, names, short=city is not None and lot not in reach)
        top += pitch
    if seat is not None:
        top = page.stock_card(canvas, top + 2, state, seat, names[seat])
        top = outlook.card(canvas, top, state, seat) if below else top
    return page.finish(canvas, top - 4, key)


def _best_rival(canvas: Canvas, state: State, seat: int) -> None:
    """Writes the best rival's score in the title bar."""
    scores = {
        other: score(state.cities[other], state.pack.numbers).total for other in state.order if other != seat
    }
    rival = max(scores, key=scores.__getitem__)
    words = f"{'Best rival' if len(scores) > 1 else 'Rival'} scores {scores[rival]}"
    x = 566 - fonts.width(words, 39) // 2
    seats.mark(canvas, rival, x - 30, 48, 44)
    canvas.text(words, x, 48, 39, THEME.paper)


def _is_short(city: City, lot: Lot, reach: Sequence[Lot]) -> bool:
    """Whether its price or its cost has a red number."""
    return (lot.bidder is None and lot not in reach) or page.lacks_goods_for(city, lot.tile)


def _is_latest(state: State, lot: Lot) -> bool:
    return lot.bidder is not None and lot.bidder == state.last_mover


def _ring(canvas: Canvas, x: int, y: int) -> None:
    canvas.card(Box(x - 17, y - 15, 34, 30), THEME.paper, THEME.shadow, 6, ring=pieces.NEW)


def _tile(canvas: Canvas, lot: Lot, box: Box, city: City | None, on_a_button: bool) -> None:
    tile, upper, lower = lot.tile, box.y + box.height * 3 // 10, box.y + box.height * 31 // 40
    pieces.art(canvas, tile, Box(MARGIN, box.y, _ART, box.height))
    if on_a_button:
        used = page.option(canvas, tile.name, _ONCE - 2, upper)
    else:
        used = canvas.text(tile.name, _ONCE, upper, 42, THEME.faint if city else THEME.ink, BOLD, room=480)
    x = _ONCE + used + 12
    if isinstance(tile, Land):
        words, colour = _fit(tile, None if lot.conquered else city)
        x += canvas.text(words, x, upper, SIZE, colour, room=_END - x) + 20
    pieces.powers(canvas, tile, x, upper, _END - x)
    cost = list(tile.cost.present()) if isinstance(tile, Building) else []
    cells = (goods.at_once(tile, tile.gift), goods.each_round(tile, tile.income), cost)
    for (_, left, right, colour), amounts in zip(_COLUMNS, cells, strict=True):
        if amounts:
            canvas.rounded(Box(left - 6, lower - 23, right - left - 10, 46), colour, 12)
            goods.row(canvas, amounts, left, lower, right - left - 18, 40, city if amounts is cost else None)


def _fit(land: Land, bidder: City | None) -> page.Note:
    if bidder is None or not bidder.lands:
        return "land", THEME.faint
    return ("land: fits", SAFE) if bidder.fits(land) else ("land: no fit", DANGER)


def _price(canvas: Canvas, state: State, lot: Lot, row: Box, names: Sequence[str], *, short: bool) -> None:
    box = Box(row.right - _PRICE, row.y, _PRICE, row.height)
    upper, lower = box.y + box.height * 27 // 100, box.y + box.height * 70 // 100
    if lot.bidder is not None:
        look = seats.LOOKS[lot.bidder]
        canvas.rounded(box, look.colour)
        name = names[lot.bidder]
        canvas.text(name, box.centre, upper, 39, look.ink, BOLD, "centre", box.width - 10, may_cut=True)
        canvas.disc(box.x + 36, lower, 56, THEME.paper)
        seats.mark(canvas, lot.bidder, box.x + 36, lower, 42)
        words = "has it" if lot.conquest else f"bids {auction.standing_bid(state, lot)}"
        canvas.text(words, box.x + 72, lower, 46, look.ink, BOLD, room=box.width - 78)
        return
    canvas.rounded(box, THEME.ink if lot.conquest and not short else SAND)
    ink = THEME.paper if lot.conquest and not short else THEME.ink
    label = "Conquer" if lot.conquest else "Buy for" if state.solo else "Bid from"
    canvas.text(label, box.centre, upper, SIZE, ink, align="centre")
    price = str(auction.lowest_bid(state, lot))
    canvas.text(price, box.centre - 2, lower, 58, DANGER if short else ink, BOLD, "right")
    goods.sign(canvas, Good.COINS, box.centre + 32, lower, 54)
