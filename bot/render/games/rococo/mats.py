"""A player's mat on the whole table: their name, goods and tiles, and their cards."""

from collections.abc import Sequence

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.rococo import cards, plinths, signs, text, warehouse
from bot.render.games.rococo.style import BLUSH, GILT, HEADING, SEAT_INKS, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.languages import Language
from engines.core.messages import Message, Text, Wordings
from engines.games.rococo.kinds import Good
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import rounds
from engines.games.rococo.state import Shop, State

_HEAD, _CAPTION, _GAP = 120, 26, 6
_SMALLEST = 20  # of its text
_ZOOMS = (0.55, 0.41, 0.3)  # of its cards
_Place = tuple[Text, Piece]  # a card or a pile, with a caption if it is the first of its kind


def board(canvas: Canvas, box: Box, colour: str) -> None:
    """Draws a sheet of card with a gilt edge. Plain fills are the cheapest way to paint so large a thing."""
    canvas.fill(box.moved(4, 7), THEME.shadow)
    canvas.fill(box, GILT)
    canvas.fill(box.inset(4), colour)


def draw(canvas: Canvas, state: State, seat: int, box: Box, prestige: int, *, own: bool) -> None:
    """`own` turns the seat's supply face up."""
    board(canvas, box, BLUSH)
    canvas.fill(box.inset(4)._replace(height=56), THEME.seat_colours[seat])
    canvas.fill(Box(box.x + 4, box.y + 60, box.width - 8, _HEAD - 60), THEME.paper)
    _head(canvas, state, seat, box, prestige)
    area = Box(box.x + 14, box.y + _HEAD, box.width - 28, box.height - _HEAD - 6)
    _lay_out(canvas, _cards(state.shops[seat], canvas.say.language, own=own), area)


def _cards(shop: Shop, language: Language, *, own: bool) -> list[_Place]:
    """The hand, the supply and the discards. The cards of each that the viewer cannot see are one pile.

    A rival's view has only those cards in hand that everyone knows: hired, or taken without a choice (ROC-8).
    """
    supply = len(shop.supply) - shop.unseen_cards
    groups: list[tuple[Message, Sequence[Employee], int]] = [
        (Message("Hand: {n}", n=0), shop.hand, shop.unseen_cards),
        (Message("Supply: {n}", n=0), text.by_name(shop.supply) if own else [], 0 if own else supply),
        (Message("Discards: {n}", n=0), shop.discards, 0),
    ]
    places: list[_Place] = []
    for title, seen, unseen in groups:
        if not (seen or unseen):
            continue
        first, *rest = [*(cards.face(card, language) for card in seen), *([cards.back()] if unseen else [])]
        number = len(seen) + unseen
        places += [
            (Wordings(title.with_values(n=number), str(number)), first),
            *(("", card) for card in rest),
        ]
    return places


def _head(canvas: Canvas, state: State, seat: int, box: Box, prestige: int) -> None:
    shop, y = state.shops[seat], box.y + 32
    honours = [signs.favor()] if state.favor == seat else []
    used = signs.line(canvas, [*honours, signs.shield(prestige)], box.right - 16, y, 200, "right")
    if state.first == seat:
        first, right = Message("Start player"), box.right - used - 34
        used += 18 + canvas.text(first, right, y, _SMALLEST, SEAT_INKS[seat], align="right", room=140)
    canvas.place(plinths.mark(seat), box.x + 38, y)
    name = canvas.say.names[seat]
    canvas.text(
        name, box.x + 74, y, HEADING, SEAT_INKS[seat], BOLD, room=box.width - used - 100, may_cut=True
    )
    goods: list[signs.Item] = [signs.coin(shop.livre)]
    for kind in (Good.THREAD, Good.LACE):
        goods += [signs.space(), signs.notion(kind), signs.figure(shop.holds(kind))]
    goods += [signs.space(), *(warehouse.kept(tile.silk) for tile in shop.rack)]
    if shop.unseen_tiles:
        goods += [signs.tile_back(), signs.figure(shop.unseen_tiles)]
    signs.line(canvas, goods, box.x + 16, box.y + 90, box.width - 150, zoom=0.85)
    for y, count in (
        (78, Message("Income {n}", n=rounds.income(state, seat))),
        (104, Message("Tokens {n}", n=shop.tokens)),
    ):
        canvas.text(count, box.right - 16, box.y + y, _SMALLEST, THEME.faint, align="right", room=120)


def _lay_out(canvas: Canvas, places: Sequence[_Place], area: Box) -> None:
    """Lays the cards in rows, as large as they all have room. At the smallest size they may overlap."""
    for zoom in _ZOOMS:
        width, height = round(cards.CARD_WIDTH * zoom), round(cards.Size.WHOLE * zoom) + _CAPTION
        columns, rows = (area.width + _GAP) // (width + _GAP), area.height // height
        if columns * rows >= len(places):
            break
    columns = max(columns, -(-len(places) // max(1, rows)))
    pitch, rows = (area.width - width) / (columns - 1), -(-len(places) // columns)
    for number, (caption, card) in enumerate(places):
        row, column = divmod(number, columns)
        x, top = area.x + pitch * column, area.y + (row + 0.5) * area.height / rows - height / 2
        rest = places[number + 1 : (row + 1) * columns]
        span = next((at + 1 for at, (other, _) in enumerate(rest) if other), columns - column)
        room = round(min(span * pitch - 4, area.right + 8 - x))
        canvas.text(caption, x, top + 12, _SMALLEST, THEME.faint, BOLD, room=room)
        canvas.place(card, x + width / 2, top + (height + _CAPTION) / 2, zoom)
