"""The tiles on offer, with their prices and bids."""

from collections.abc import Sequence

from bot.render import frame, seats
from bot.render.canvas import MARGIN, Box, Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page, pieces
from bot.render.games.peloponnes.style import DANGER, SAFE, SAND, SIZE, THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.games.peloponnes import auction
from engines.games.peloponnes.pack import Building, Good, Land
from engines.games.peloponnes.state import City, Lot, State

_ROW, _ROW_GAP, _ART, _PRICE = 132, 14, 176, 236
_ONCE, _INCOME, _NEEDS, _END = 212, 456, 650, 816  # where the columns begin


def draw(state: State, names: Sequence[str], seat: int | None = None, displaced: int = 0) -> PhoneCanvas:
    """For the seat that is to bid, or for anyone."""
    title = (
        f"Move your bid of {displaced}"
        if displaced
        else "On offer"
        if seat is None or state.solo
        else "Auction"
    )
    canvas = page.start(title, page.round_of(state))
    city = None if seat is None else state.cities[seat]
    reach = [] if seat is None else auction.within_reach(state, seat)
    key = page.key_for(lot.tile for lot in state.lots)
    key += [page.SHORT] * any(city is not None and _is_short(city, lot, reach) for lot in state.lots)
    key += [(_ring, "latest bid")] * any(_is_latest(state, lot) for lot in state.lots)
    top = page.TOP + 50
    room = TALLEST - top - frame.key_height(key) - page.STOCK_HEIGHT - page.GAP
    pitch = max(114, min(_ROW + _ROW_GAP, room // len(state.lots)))
    for x, heading in ((_ONCE, "At once"), (_INCOME, "Income"), (_NEEDS, "To place"), (_END + 76, "Price")):
        canvas.text(heading, x, top - 28, SIZE, THEME.paper)
    for lot in state.lots:
        box = page.card(canvas, top, pitch - (_ROW_GAP if pitch > 124 else 8))
        if _is_latest(state, lot):
            canvas.card(box, THEME.paper, THEME.shadow, ring=pieces.NEW)
        _tile(canvas, lot, box, city, lot in reach)
        _price(canvas, state, lot, box, names, short=city is not None and lot not in reach)
        top += pitch
    if seat is not None:
        top = page.stock_card(canvas, top + 2, state, seat, names[seat])
    return page.finish(canvas, top - 4, key)


def _is_short(city: City, lot: Lot, reach: Sequence[Lot]) -> bool:
    """Whether its price or its cost has a red number."""
    return (lot.bidder is None and lot not in reach) or page.lacks_goods_for(city, lot.tile)


def _is_latest(state: State, lot: Lot) -> bool:
    return lot.bidder is not None and lot.bidder == state.last_mover


def _ring(canvas: Canvas, x: int, y: int) -> None:
    canvas.card(Box(x - 17, y - 15, 34, 30), THEME.paper, THEME.shadow, 6, ring=pieces.NEW)


def _tile(canvas: Canvas, lot: Lot, box: Box, city: City | None, on_a_button: bool) -> None:
    tile, upper, lower = lot.tile, box.y + box.height * 3 // 10, box.y + box.height * 31 // 40
    canvas.rounded(Box(_INCOME - 8, lower - 25, _NEEDS - _INCOME - 2, 50), SAND, 12)
    pieces.art(canvas, tile, Box(MARGIN, box.y, _ART, box.height))
    if on_a_button:
        used = page.option(canvas, tile.name, _ONCE - 2, upper)
    else:
        used = canvas.text(tile.name, _ONCE, upper, 42, THEME.faint if city else THEME.ink, BOLD, room=480)
    pieces.powers(canvas, tile, _ONCE + used + 12, upper, _END - _ONCE - used - 12)
    goods.row(canvas, goods.at_once(tile, tile.gift), _ONCE, lower, _INCOME - _ONCE - 10)
    goods.row(canvas, goods.each_round(tile, tile.income), _INCOME, lower, _NEEDS - _INCOME - 12)
    if isinstance(tile, Building):
        goods.row(canvas, list(tile.cost.present()), _NEEDS, lower, _END - _NEEDS, held=city)
    elif isinstance(tile, Land) and city:
        words, colour = ("fits", SAFE) if city.fits(tile) else ("no fit", DANGER)
        canvas.text(words, _NEEDS, lower, SIZE, colour, BOLD)
    else:
        canvas.text("must fit", _NEEDS, lower, SIZE, THEME.faint)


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
