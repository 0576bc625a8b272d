"""A player's means, at the head of every step. Its words are also the key to its signs."""

from bot.render.canvas import Canvas
from bot.render.games.rococo import signs, style
from bot.render.games.rococo.signs import Word
from bot.render.games.rococo.style import THEME
from engines.core.messages import Message, Plural, Wordings
from engines.games.rococo import words
from engines.games.rococo.kinds import Colour, Good
from engines.games.rococo.phases import silk
from engines.games.rococo.state import Shop, State

_GOODS = 780  # the most room for Livre, thread and lace


def draw(canvas: Canvas, state: State, seat: int, top: int) -> int:
    """Draws a player's means, and returns the `y` below them.

    A spectator sees how many tiles there are, and the owner their silk, tile by tile if there is room.
    """
    shop, box, ink = state.shops[seat], style.band(top, 76), THEME.paper
    canvas.rounded(box, THEME.shadow, 38)
    pieces: list[signs.Item] = [
        signs.seat_mark(seat),
        signs.space(4),
        signs.coin(shop.livre),
        Word(Message("Livre"), ink),
    ]
    for kind in (Good.THREAD, Good.LACE):
        pieces += [signs.space(4), signs.notion(kind), Word(words.amount(kind, shop.holds(kind)), ink)]
    room = box.width - 50 - signs.line(canvas, pieces, box.x + 18, box.middle, _GOODS)
    rack = _rack(canvas, shop, room)
    signs.line(canvas, rack, box.right - 22, box.middle, room, "right")
    return box.bottom + 18


def _rack(canvas: Canvas, shop: Shop, room: int) -> list[signs.Item]:
    def fits(items: list[signs.Item]) -> bool:
        return sum(signs.natural_width(canvas, item) + 4 for item in items) <= room

    ink = THEME.paper
    if unseen := shop.unseen_tiles:
        return [Word(Wordings(Plural("{n} silk tile", "{n} silk tiles", unseen), words.tiles(unseen)), ink)]
    if not shop.rack:
        return [Word(Message("no silk"), ink)]
    rack: list[signs.Item] = [signs.bundle(tile.silk) for tile in shop.rack]
    if not fits(rack):
        held = zip(Colour, silk.total([tile.bales for tile in shop.rack]), strict=True)
        rack = [item for colour, n in held if n for item in (signs.figure(n, ink), signs.bale(colour))]
    named = [*rack, Word(Message("silk"), ink)]
    return named if fits(named) else rack
