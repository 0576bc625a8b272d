"""A tile on offer: what it gives and takes, and its price or the bid that stands."""

from typing import NamedTuple

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import faces, goods, page, small_faces
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import DANGER, FIGURE, SAFE, SAND, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Text, Wordings, name_of
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Land, Tile
from engines.games.peloponnes.phases import auction
from engines.games.peloponnes.state import City, Lot, State

LOW_PLATE, PLATE = 52, 100  # its heights: with one line on the whole table, and with two
HEADINGS = 46  # their height
_SUBJECT, PRICE = 210, 190  # the height of the one tile that a step is about; the width of a price
_OPEN, _CONQUEST, _GREYED = "#f7dd92", "#33231a", "#e2e0dc"
_THREE_LINES = 126  # the height of a plate with room for them


class _Column(NamedTuple):
    heading: Text
    width: int
    colour: str


_COLUMNS = (
    _Column(Message("Get once"), 232, SAND),
    _Column(Message("Income"), 218, "#cfe6b8"),
    _Column(Message("To build"), 186, faces.COST),
)


def _columns(left: int, top: int, height: int) -> list[Box]:
    boxes = []
    for column in _COLUMNS:
        boxes.append(Box(left, top, column.width - 8, height))
        left += column.width
    return boxes


def _print_begins(height: int) -> int:
    return page.LEFT + small_faces.width_on_its_side(height) + 14


def headings(canvas: Canvas, top: int, height: int) -> None:
    """Names the columns, above rows of that height."""
    line, left = Box(page.LEFT, top + 4, page.INNER, HEADINGS - 6), _print_begins(height)
    y = line.middle - 1
    canvas.text(words.PRESTIGE, line.x + 4, y, 39, THEME.paper, room=left - 24)
    canvas.text(Message("Price"), line.right - PRICE // 2, y, 39, THEME.paper, align="centre", room=PRICE)
    for column, box in zip(_COLUMNS, _columns(left, line.y, line.height), strict=True):
        canvas.rounded(box, column.colour, 10)
        canvas.text(column.heading, box.centre, y, 39, THEME.ink, align="centre", room=box.width)


def row(canvas: Canvas, state: State, lot: Lot, box: Box, bidder: City, *, on_a_button: bool) -> None:
    """One of the tiles that a bidder chooses from, under `headings`."""
    tile, x, y = lot.tile, _print_begins(box.height), box.y + box.height // 4 + 4
    price = Box(box.right - PRICE, box.y, PRICE, box.height)
    canvas.rounded(box, THEME.paper, 12)
    small_faces.on_its_side(canvas, tile, box._replace(width=small_faces.width_on_its_side(box.height)))
    if on_a_button:
        used = page.option(canvas, name_of(tile), x, y, 400)
    else:
        used = canvas.text(name_of(tile), x + 4, y, 40, THEME.ink, BOLD, room=400, may_cut=True) + 8
    _remark(canvas, state, tile, None if lot.conquered else bidder, x + used + 12, y, price.x - 6)
    height = min(56, box.height - 64)
    _amounts(canvas, tile, bidder, _columns(x, box.bottom - height - min(8, box.height - 100), height))
    plate(canvas, state, lot, price, too_dear=not on_a_button)


def subject(canvas: Canvas, state: State, tile: Tile, bidder: City) -> int:
    """Draws the one tile that a step is about. Returns the top of what follows."""
    box, x = page.tablet(canvas, Box(page.LEFT, page.TOP, page.INNER, _SUBJECT)), _print_begins(_SUBJECT)
    small_faces.on_its_side(canvas, tile, box._replace(width=small_faces.width_on_its_side(box.height)))
    used = canvas.text(name_of(tile), x + 4, box.y + 42, 46, THEME.shadow, THEME.face, room=400, may_cut=True)
    _remark(canvas, state, tile, bidder, x + used + 24, box.y + 42, box.right - 10)
    cells = Box(x, box.bottom - 72, box.right - x - 14, 60).cells(len(_COLUMNS), gap=10)
    for column, cell in zip(_COLUMNS, cells, strict=True):
        canvas.text(
            column.heading, cell.centre, cell.y - 28, 39, THEME.faint, align="centre", room=cell.width
        )
    _amounts(canvas, tile, bidder, cells)
    return box.bottom + page.GAP + 4


def _printed(tile: Tile) -> tuple[goods.Amounts, ...]:
    """What stands in each column."""
    return (
        goods.at_once(tile),
        goods.each_round(tile),
        list(tile.cost.present()) if isinstance(tile, Building) else [],
    )


def _amounts(canvas: Canvas, tile: Tile, bidder: City, cells: list[Box]) -> None:
    short = goods.lacking(bidder, tile.cost) if isinstance(tile, Building) else ()
    for column, amounts, cell, lacking in zip(_COLUMNS, _printed(tile), cells, ((), (), short), strict=True):
        canvas.rounded(cell, column.colour, 10)
        if amounts:
            goods.centred_row(canvas, amounts, cell, lacking)
        else:
            canvas.fill(Box.around(cell.centre, cell.middle, 24, 4), THEME.faint)


def _remark(canvas: Canvas, state: State, tile: Tile, bidder: City | None, x: int, y: int, end: int) -> None:
    """Says whether a land fits, or else what power the tile has."""
    shields = faces.shields(state, tile)
    for disaster in shields[: (end - x) // 46]:
        tokens.put(canvas, tokens.shield(disaster), x + 21, y, 44)
        x += 48
    remark: Text = ""
    colour = SAFE
    if isinstance(tile, Land):
        remark, colour = _fit(tile, bidder)
    elif shields:
        names = words.disasters(shields)
        remark = Wordings(
            Message("safe from {disasters}", disasters=names),
            Message("safe: {disasters}", disasters=names),
            Message("protects"),
        )
    elif tile.any_land:
        remark = Message("lets any land fit")
    if canvas.width(canvas.fitting(remark, 39, end - x), 39) <= end - x:
        canvas.text(remark, x, y, 39, colour, room=end - x)


def _fit(land: Land, bidder: City | None) -> Note:
    if bidder is None or not bidder.lands:
        return Message("land"), THEME.faint
    if bidder.fits(land):
        return Wordings(Message("fits your lands"), Message("fits")), SAFE
    needed = words.any_of(sorted(bidder.lands[-1].produces))
    return Wordings(
        Message("does not fit: gives no {goods}", goods=needed),
        Message("no fit: gives no {goods}", goods=needed),
        Message("no fit: no {goods}", goods=needed),
        Message("does not fit"),
        Message("no fit"),
    ), DANGER


def plate(canvas: Canvas, state: State, lot: Lot, box: Box, *, too_dear: bool = False) -> None:
    """Draws the price, or else whose bid stands."""
    label: Text = Message("Price") if state.solo else Wordings(Message("Min. bid"), Message("Bid"))
    colour, ink, price = _OPEN, THEME.ink, auction.lowest_bid(state, lot)
    if lot.conquest:
        label, colour, ink = Message("Conquer"), _CONQUEST, THEME.paper
    if lot.bidder is not None:
        look, price = seats.LOOKS[lot.bidder], lot.paid or auction.standing_bid(state, lot)
        label, colour, ink = canvas.say.names[lot.bidder], look.colour, look.ink
    elif too_dear:
        _too_dear(canvas, label, price, box)
        return
    canvas.rounded(box, colour, 12)
    if box.height < PLATE:
        right = box.right - 50 - canvas.text(price, box.right - 46, box.middle, 36, ink, BOLD, "right")
        goods.sign(canvas, Good.COINS, box.right - 25, box.middle, 30)
        canvas.text(label, box.x + 12, box.middle, 30, ink, BOLD, room=right - box.x - 16, may_cut=True)
        return
    rise = min(28, box.height // 4 - 1)  # of the upper line, from the middle
    canvas.text(label, box.centre, box.middle - rise, 39, ink, BOLD, "centre", box.width - 10, may_cut=True)
    if lot.bidder is not None:
        _bid(canvas, lot, lot.bidder, price, box.moved(0, rise))
        return
    _coins(canvas, price, box.centre, box.middle + rise, ink)


def _too_dear(canvas: Canvas, label: Text, price: int, box: Box) -> None:
    """On a low plate, the reason takes the label's place."""
    canvas.rounded(box, _GREYED, 12)
    lines: list[tuple[Text, str]] = [(Message("too dear"), DANGER)]
    if box.height >= _THREE_LINES:
        lines.insert(0, (label, THEME.ink))
    cells = box.inset(4).cells(1, len(lines) + 1, 0)
    _coins(canvas, price, box.centre, cells.pop(1).middle, THEME.ink)
    for (line, ink), cell in zip(lines, cells, strict=True):
        canvas.text(line, cell.centre, cell.middle - 1, 39, ink, BOLD, "centre", cell.width, may_cut=True)


def _coins(canvas: Canvas, price: int, centre: int, y: int, ink: str) -> None:
    x = centre - (canvas.width(price, FIGURE, BOLD) + 50) // 2
    x += canvas.text(price, x, y, FIGURE, ink, BOLD)
    goods.sign(canvas, Good.COINS, x + 28, y)


def _bid(canvas: Canvas, lot: Lot, seat: int, price: int, box: Box) -> None:
    paid = Message("paid {n}", n=price) if lot.conquest else Message("bids {n}", n=price)
    said = canvas.fitting(Wordings(paid, str(price)), 42, box.width - 52, BOLD)
    x = box.centre - min(box.width - 6, canvas.width(said, 42, BOLD) + 46) // 2
    ink = seats.LOOKS[seat].ink
    canvas.place(seats.silhouette(seat, 36, ink), x + 20, box.middle)
    canvas.text(said, x + 46, box.middle, 42, ink, BOLD, room=box.width - 52)
