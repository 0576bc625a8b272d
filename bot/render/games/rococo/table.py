"""The whole table: what is on offer at the left, the palace and the score pad in the middle, and the mats."""

from bot.render import tabletop
from bot.render.artist import Sheet
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD, TEXT
from bot.render.games.rococo import cards, mats, palace, powers, signs, text, warehouse, workshop
from bot.render.games.rococo.style import BLUSH, HEADING, PRINT, THEME
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from bot.render.tabletop import TABLE
from engines.core.messages import Message, Text
from engines.core.results import Result
from engines.core.writer import Writer
from engines.games.rococo.phases import scoring, staffing
from engines.games.rococo.state import State

_OFFERS, _MATS = Box(20, 16, 612, 1468), Box(1764, 20, 616, 1456)
_PALACE = Box(658, 24, WIDTH, palace.HEIGHT)
_PAD = Box(_PALACE.x - 8, _PALACE.bottom + 24, WIDTH + 16, 1476 - _PALACE.bottom - 24)
_HEADING, _STRIPE, _HOLLOW = 54, "#522a36", "#381b24"
_OWN_MAT, _LOWEST_MAT = 458, 254  # heights: for two rows of cards, and for one of small cards
_ALWAYS = [
    scoring.Score._fields.index(source)
    for source in ("halls", "fireworks", "statues", "garments", "decorations")
]


def draw(state: State, seat: int | None, say: Writer) -> Sheet:
    canvas, result = tabletop.empty(say, THEME.ground), scoring.standing(state)
    for x in range(0, TABLE.width, 80):  # a striped cloth
        canvas.fill(Box(x, 0, 40, TABLE.height), _STRIPE)
    mats.board(canvas, _PALACE.inset(-9), THEME.accent)
    palace.draw(canvas, state, seat, _PALACE.x, _PALACE.y, worth=True)
    _for_hire(canvas, state, _silk(canvas, state, _garments(canvas, state, seat)))
    _score_pad(canvas, state, result)
    for owner, box in enumerate(_mat_places(len(state.shops), seat)):
        mats.draw(canvas, state, owner, box, result.totals[owner], own=owner == seat)
    sections = [*text.board(state), text.scores(state), text.stocks(state)]
    return Sheet("table", canvas, sections if seat is None else [*sections, *text.hand(state, seat)])


def _mat_places(players: int, own: int | None) -> list[Box]:
    """The viewer's own mat is never so low that its hand cannot lie open."""
    gap, boxes, y = 14, [], _MATS.y
    room = _MATS.height - gap * (players - 1)
    usual = room // players
    mine = usual if own is None else max(usual, min(_OWN_MAT, room - _LOWEST_MAT * (players - 1)))
    for seat in range(players):
        boxes.append(_MATS._replace(y=y, height=mine if seat == own else (room - mine) // (players - 1)))
        y = boxes[-1].bottom + gap
    return boxes


def _heading(canvas: Canvas, top: int, title: Text, stock: Piece, counts: Text) -> int:
    """Names a part of the table, with what refills it."""
    y = top + _HEADING // 2 - 2
    used = canvas.text(title, _OFFERS.x + 2, y, HEADING, THEME.accent, THEME.face, room=250)
    used = canvas.text(
        counts, _OFFERS.right, y, PRINT, THEME.paper, align="right", room=_OFFERS.width - used - 60
    )
    canvas.fit(stock, Box.around(_OFFERS.right - used - 28, y, 40, 42))
    return top + _HEADING


def _garments(canvas: Canvas, state: State, seat: int | None) -> int:
    counts = text.bag(len(state.garment_bag), len(state.garment_discards))
    top = _heading(canvas, _OFFERS.y, Message("Workshop"), powers.bag(), counts)
    shop, prices = None if seat is None else state.shops[seat], state.pack.numbers.window_prices
    area = _OFFERS._replace(y=top, height=494)
    cells = area.cells(3, 2, 10) if len(prices) <= 6 else area.cells(5, 2, 6)
    for garment, price, cell in zip(state.windows, prices, cells, strict=False):
        box = cell._replace(height=cell.width * workshop.Size.WHOLE // cards.CARD_WIDTH)
        if garment:
            workshop.lay(canvas, garment, box, price, shop)
        else:
            canvas.fit(workshop.empty_window(), box)
    return area.bottom + 10


def _silk(canvas: Canvas, state: State, top: int) -> int:
    top = _heading(canvas, top, Message("Warehouse"), powers.bag(), text.tile_bag(state))
    return warehouse.drawers(canvas, state, [], _OFFERS._replace(y=top))


def _for_hire(canvas: Canvas, state: State, top: int) -> None:
    title = Message("For hire")
    top = _heading(canvas, top, title, cards.back(), text.deck(state))
    if state.for_hire:
        x = _OFFERS.x + min(250, canvas.width(title, HEADING, THEME.face)) + 40
        canvas.place(signs.coin(staffing.hire_price(state)), x, top - _HEADING // 2 - 2, 0.85)
    cells = _OFFERS._replace(y=top, height=_OFFERS.bottom - top).cells(2, 2, 8)
    for place, cell in enumerate(cells[: len(state.pack.numbers.hire_prices)]):
        canvas.fill(cell, _HOLLOW)
        if place >= len(state.for_hire):
            canvas.place(cards.gap(), cell.centre, cell.middle, 0.55)
        else:
            card = state.for_hire[place]
            canvas.place(cards.face(card, canvas.say.language), cell.centre, cell.y + 103, 0.55)
            sentence = Box(cell.x + 6, cell.y + 202, cell.width - 12, cell.height - 204)
            canvas.passage(card.text, sentence, 20, THEME.paper, "centre")


def _score_pad(canvas: Canvas, state: State, result: Result) -> None:
    """Draws how each seat's prestige adds up, with a column for each source."""
    mats.board(canvas, _PAD, THEME.paper)
    head = Box(_PAD.x + 64, _PAD.y + 6, _PAD.width - 150, 78)
    rows = Box(_PAD.x + 6, head.bottom, _PAD.width - 12, _PAD.bottom - head.bottom - 6).cells(
        1, len(state.shops), 0
    )
    for seat, row in enumerate(rows):
        if seat % 2 == 0:
            canvas.fill(row, BLUSH)
        zoom = min(1, row.height // 3 / 18)
        canvas.place(signs.token(seat), row.x + 30, row.middle, zoom)
        canvas.place(signs.shield(result.totals[seat]), row.right - 40, row.middle, zoom)
    lines = [line for at, line in enumerate(result.lines) if any(line.figures) or at in _ALWAYS]
    widths = [max(canvas.width(word, 18) for word in canvas.say(line.label).split()) + 8 for line in lines]
    x, spare = head.x, (head.width - sum(widths)) // len(lines)
    for line, width in zip(lines, widths, strict=True):
        column = head._replace(x=x, width=width + spare)
        x = column.right
        canvas.icon(line.icon, column.centre, column.y + 16, 30, THEME.faint)
        canvas.passage(
            line.label, Box(column.x + 3, column.y + 32, column.width - 6, 46), 18, THEME.ink, "centre"
        )
        for points, row in zip(line.figures, rows, strict=True):
            ink, face = (THEME.ink, BOLD) if points else (THEME.faint, TEXT)
            canvas.text(str(points or "–"), column.centre, row.middle, PRINT + 4, ink, face, "centre")
