"""A tile on offer, with its price beneath it and any bid on top."""

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import faces, goods, page
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.style import DANGER, SAFE, SAND, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Text, Wordings
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Tile
from engines.games.peloponnes.phases import auction
from engines.games.peloponnes.state import City, Lot, State

PLATE = 52  # its height
SUBJECT = Box(page.LEFT + 2, page.TOP, faces.WIDTH, 348)  # where a step shows the one tile that it is about
BESIDE = Box(SUBJECT.right + 20, page.TOP - 4, page.INNER - faces.WIDTH - 22, SUBJECT.height + 4)
CONQUEST = "crossed-swords"
_MOST_COINS = 4


def face(canvas: Canvas, state: State, tile: Tile, box: Box, bidder: City) -> None:
    language = canvas.say.language
    canvas.place(faces.mount(box.height), box.centre, box.middle)
    canvas.fit(faces.on_offer(tile, language, faces.shields(state, tile), box.height), box)
    _name_protections(canvas, state, tile, box)
    if isinstance(tile, Building) and (short := goods.lacking(bidder, tile.cost)):
        canvas.place(faces.cost(tile, language, short), box.centre, box.bottom - faces.ROW / 2)


def _name_protections(canvas: Canvas, state: State, tile: Tile, box: Box) -> None:
    """Writes its disaster beside a lone shield."""
    shields = faces.shields(state, tile)
    if len(shields) == len(faces.marks(tile, shields)) == 1:
        name, right = words.DISASTERS[shields[0]], box.right - 68
        y = box.y + faces.NAME_BAND + 26
        if (
            width := canvas.width(name, 39)
        ) > 176:  # it would cover the wreath, so it goes beneath the shield
            right, y = box.right - 8, y + 68
        if width <= 236 and y + 22 <= box.y + faces.NAME_BAND + faces.window(tile, box.height):
            canvas.rounded(Box(right - width - 12, y - 22, width + 16, 44), SAFE, 12)
            canvas.text(name, right - 4, y - 3, 39, WHITE, align="right")


def stake(canvas: Canvas, seat: int, bid: int, right: int, bottom: int, size: int) -> None:
    """Draws the bidder's token beside their coins, which end at the corner."""
    for number in range(min(bid, _MOST_COINS)):
        goods.sign(canvas, Good.COINS, right - size / 2, bottom - size / 2 - number * size / 9, size)
    seats.mark(canvas, seat, right - size * 1.3, bottom - size / 2, size)


def bid_on_face(canvas: Canvas, state: State, lot: Lot, box: Box) -> None:
    """Lays the standing bid on the painting, clear of the tile's signs."""
    if lot.bidder is not None:
        zoom, signs = box.width / faces.WIDTH, faces.marks(lot.tile, faces.shields(state, lot.tile))
        foot = faces.NAME_BAND + faces.window(lot.tile, round(box.height / zoom)) - 4
        right, bottom = box.right - round((72 if signs else 10) * zoom), box.y + round(foot * zoom)
        stake(canvas, lot.bidder, auction.standing_bid(state, lot), right, bottom, round(62 * zoom))


def is_latest(state: State, lot: Lot) -> bool:
    return bool(state.lots) and lot.bidder is not None and lot.bidder == state.last_mover


def plate(canvas: Canvas, state: State, lot: Lot, box: Box, *, too_dear: bool = False) -> None:
    """Draws the price, or else whose bid stands."""
    label: Text = (
        Wordings(Message("Buy for"), Message("for"))
        if state.solo
        else Wordings(Message("Bid from"), Message("from"))
    )
    colour, ink, price = SAND, THEME.ink, auction.lowest_bid(state, lot)
    if lot.bidder is not None:
        look, price = seats.LOOKS[lot.bidder], lot.paid or auction.standing_bid(state, lot)
        label, colour, ink = canvas.say.names[lot.bidder], look.colour, look.ink
    elif too_dear:
        label, ink = Message("Needs"), DANGER
    elif lot.conquest:
        label, colour, ink = Message("Conquer"), THEME.ink, WHITE
    canvas.rounded(box, colour, box.height // 2)
    x, right = box.x + 18, box.right - box.height - 12
    width = canvas.width(canvas.fitting(label, 39, right - x, BOLD), 39, BOLD)
    is_named = width <= right - x or (lot.bidder is not None and right - x >= 80)
    if lot.conquest and (not is_named or width + 44 <= right - x):
        canvas.icon(CONQUEST, x + 16 if is_named else (x + right) / 2, box.middle, 42, ink)
        x += 44
    if is_named:
        canvas.text(label, (x + right) / 2, box.middle, 39, ink, BOLD, "centre", right - x, may_cut=True)
    tokens.put(canvas, tokens.coin(price), box.right - box.height / 2, box.middle, 74)
    if is_latest(state, lot):
        tokens.put(canvas, tokens.star(), box.x + 4, box.y + 4, 44)
