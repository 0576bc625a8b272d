"""The tiles on offer, with their prices and bids."""

from collections.abc import Sequence

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, notes, outlook, page, pieces, step_notes
from bot.render.games.peloponnes.style import DANGER, SAFE, SAND, SIZE, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Text, name_of
from engines.core.writer import Writer
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Land
from engines.games.peloponnes.phases import auction, news
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, Lot, State

_ROW, _ROW_GAP, _ART, _PRICE = 132, 14, 156, 236
_ONCE, _INCOME, _COST, _END = 192, 432, 654, 816  # where the columns begin
_GAIN, _LOSS = "#d9e8c4", "#f6d5c4"
_COLUMNS = (
    (Message("Get once"), _ONCE, _INCOME, _GAIN),
    (Message("Income"), _INCOME, _COST, _GAIN),
    (Message("To build"), _COST, _END + 8, _LOSS),
)
_LOWEST_ROW, _MOST_NOTES = 112, 4
_HEIGHT = 1278  # aimed at, to leave the buttons room


def draw(say: Writer, state: State, seat: int | None = None, displaced: int = 0) -> PhoneCanvas:
    """Draws the tiles on offer, for the seat that is to bid, or for anyone."""
    if seat is None or state.solo:
        canvas = page.start(say, Message("On offer"), news.round_of(state))
    else:
        title = Message("Outbid") if displaced else Message("Auction")
        canvas = page.start(say, title, news.round_of(state))
        _best_rival(canvas, state, seat, title)
    city = None if seat is None else state.cities[seat]
    reach = [] if seat is None else auction.within_reach(state, seat)
    key = page.bidding_key(state, (lot.tile for lot in state.lots))
    if any(city is not None and _is_short(city, lot, reach) for lot in state.lots):
        key.append(page.SHORT)
    if any(_is_latest(state, lot) for lot in state.lots):
        key.append((_ring, Message("latest bid")))
    top = page.TOP + 50
    lines = [] if seat is None else page.lines_of(say, step_notes.before_bidding(state, seat), _MOST_NOTES)
    below = 0 if seat is None else page.STOCK_HEIGHT + page.GAP + outlook.height(state, lines)
    room = page.LOW - top - frame.key_height(key, say) - below
    pitch = max(_LOWEST_ROW, min(_ROW + _ROW_GAP, room // len(state.lots)))
    has_outlook = top + pitch * len(state.lots) + below <= TALLEST - 8
    for heading, x, right, colour in _COLUMNS:
        canvas.text(heading, x, top - 28, SIZE, colour, room=right - x - 4)
    canvas.text(Message("Price"), _END + 76, top - 28, SIZE, THEME.paper)
    for lot in state.lots:
        box = page.card(canvas, top, pitch - (_ROW_GAP if pitch > 124 else 8))
        if _is_latest(state, lot):
            canvas.card(box, THEME.paper, THEME.shadow, ring=pieces.NEW)
        _tile(canvas, state, lot, box, city, lot in reach)
        _price(canvas, state, lot, box, short=city is not None and lot not in reach)
        top += pitch
    if seat is not None:
        top = page.stock_card(canvas, top + 2, state, seat)
        top = outlook.card(canvas, top, state, seat, lines) if has_outlook else top
    return page.finish(canvas, top - 4, key, TALLEST if seat is None else _HEIGHT)


def _best_rival(canvas: Canvas, state: State, seat: int, title: Text) -> None:
    """Writes the best rival's score in the title bar, if there is room."""
    scores = {
        other: score(state.cities[other], state.pack.numbers).total for other in state.order if other != seat
    }
    rival = max(scores, key=scores.__getitem__)
    if len(scores) > 1:
        label = Message("Best rival scores {n}", n=scores[rival])
    else:
        label = Message("Rival scores {n}", n=scores[rival])
    left = MARGIN + canvas.width(title, 56, THEME.face) + 60
    spare = WIDTH - MARGIN - canvas.width(news.round_of(state), SIZE, BOLD) - left - canvas.width(label, 39)
    if spare >= 16:
        seats.mark(canvas, rival, left + spare // 2 - 30, 48, 44)
        canvas.text(label, left + spare // 2, 48, 39, THEME.paper)


def _is_short(city: City, lot: Lot, reach: Sequence[Lot]) -> bool:
    """Whether its price or its cost has a red number."""
    return (lot.bidder is None and lot not in reach) or page.lacks_goods_for(city, lot.tile)


def _is_latest(state: State, lot: Lot) -> bool:
    return lot.bidder is not None and lot.bidder == state.last_mover


def _ring(canvas: Canvas, x: int, y: int) -> None:
    canvas.card(Box(x - 17, y - 15, 34, 30), THEME.paper, THEME.shadow, 6, ring=pieces.NEW)


def _tile(canvas: Canvas, state: State, lot: Lot, box: Box, city: City | None, on_a_button: bool) -> None:
    tile, upper, lower = lot.tile, box.y + box.height * 3 // 10, box.y + box.height * 31 // 40
    pieces.art(canvas, tile, Box(MARGIN, box.y, _ART, box.height))
    if on_a_button:
        used = page.option(canvas, name_of(tile), _ONCE - 2, upper)
    else:
        used = canvas.text(
            name_of(tile), _ONCE, upper, 42, THEME.faint if city else THEME.ink, BOLD, room=480
        )
    x = _ONCE + used + 12
    if isinstance(tile, Land):
        kind, colour = _fit(tile, None if lot.conquered else city)
        x += canvas.text(kind, x, upper, SIZE, colour, room=_END - x) + 20
    pieces.powers(canvas, state, tile, x, upper, _END - x)
    cost = list(tile.cost.present()) if isinstance(tile, Building) else []
    cells = (goods.at_once(tile, tile.gift), goods.each_round(tile, tile.income), cost)
    for (_, left, right, colour), amounts in zip(_COLUMNS, cells, strict=True):
        if amounts:
            canvas.rounded(Box(left - 6, lower - 23, right - left - 10, 46), colour, 12)
            goods.row(canvas, amounts, left, lower, right - left - 18, 40, city if amounts is cost else None)


def _fit(land: Land, bidder: City | None) -> notes.Note:
    if bidder is None or not bidder.lands:
        return Message("land"), THEME.faint
    return (Message("land: fits"), SAFE) if bidder.fits(land) else (Message("land: no fit"), DANGER)


def _price(canvas: Canvas, state: State, lot: Lot, row: Box, *, short: bool) -> None:
    box = Box(row.right - _PRICE, row.y, _PRICE, row.height)
    upper, lower = box.y + box.height * 27 // 100, box.y + box.height * 72 // 100
    if lot.bidder is not None:
        look = seats.LOOKS[lot.bidder]
        canvas.rounded(box, look.colour)
        name = canvas.say.names[lot.bidder]
        canvas.text(name, box.centre, upper, 39, look.ink, BOLD, "centre", box.width - 10, may_cut=True)
        canvas.disc(box.x + 36, lower, 56, THEME.paper)
        seats.mark(canvas, lot.bidder, box.x + 36, lower, 42)
        deed = Message("has it") if lot.conquest else Message("bids {n}", n=auction.standing_bid(state, lot))
        canvas.text(deed, box.x + 72, lower, 46, look.ink, BOLD, room=box.width - 78)
        return
    canvas.rounded(box, THEME.ink if lot.conquest and not short else SAND)
    ink = THEME.paper if lot.conquest and not short else THEME.ink
    label = Message("Conquer") if lot.conquest else Message("Buy for") if state.solo else Message("Bid from")
    canvas.text(label, box.centre, upper, SIZE, ink, align="centre", room=box.width - 8)
    price = auction.lowest_bid(state, lot)
    canvas.text(price, box.centre - 2, lower, 58, DANGER if short else ink, BOLD, "right")
    goods.sign(canvas, Good.COINS, box.centre + 32, lower, 54)
