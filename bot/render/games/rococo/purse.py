"""The head of a shop's picture: its title, and the player's means."""

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.rococo import signs, style
from bot.render.games.rococo.art import scenery, silks
from bot.render.games.rococo.style import GOLD, SMALL, THEME, TITLE
from bot.render.layout import WIDTH
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Plural, Text, Wordings
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.kinds import Colour, Good
from engines.games.rococo.phases import silk
from engines.games.rococo.state import Shop, State

_GOODS = 650  # the most room for Livre, thread and lace
_SILK_ZOOM = 1.25


def sheet(
    state: State, seat: int, say: Writer, title: Text, status: Text, *, rack: bool = True
) -> tuple[PhoneCanvas, int]:
    """A canvas with the title and the player's means, with or without their `rack`, and the `y` below them."""
    canvas = PhoneCanvas.blank(TALLEST, THEME.ground, say=say)
    canvas.place(pelmet := scenery.pelmet(), WIDTH / 2, pelmet.height / 2)
    used = canvas.text(title, 24, 34, TITLE, GOLD, THEME.face, room=520)
    canvas.text(status, WIDTH - 24, 32, SMALL, THEME.paper, BOLD, "right", room=WIDTH - used - 72)
    return canvas, _means(canvas, state.shops[seat], seat, 76, rack=rack)


def _means(canvas: Canvas, shop: Shop, seat: int, top: int, *, rack: bool) -> int:
    box, ink = style.band(top, 68), THEME.paper
    canvas.rounded(box, THEME.shadow, 34)
    items: list[signs.Item] = [signs.token(seat), signs.space(4), signs.coin(shop.livre), Message("Livre")]
    for kind in (Good.THREAD, Good.LACE):
        items += [signs.space(4), signs.notion(kind), words.amount(kind, shop.holds(kind))]
    room = box.width - 50 - signs.line(canvas, items, box.x + 14, box.middle, _GOODS, ink=ink)
    if rack:
        zoom = _SILK_ZOOM if shop.rack else 1
        signs.line(
            canvas, _rack(canvas, shop, room), box.right - 24, box.middle, room, "right", ink=ink, zoom=zoom
        )
    return box.bottom + 8


def _rack(canvas: Canvas, shop: Shop, room: int) -> list[signs.Item]:
    """A spectator sees how many tiles there are, and the owner how many bales of each colour."""
    if unseen := shop.unseen_tiles:
        tiles = Wordings(Plural("{n} silk tile", "{n} silk tiles", unseen), words.tiles(unseen))
        return [canvas.fitting(tiles, SMALL, room - 6)]
    if not shop.rack:
        return [Message("no silk")]
    held = zip(Colour, silk.total([tile.bales for tile in shop.rack]), strict=True)
    counts = (signs.so_many(n, silks.bale(colour), THEME.paper) for colour, n in held if n)
    return [piece for count in counts for piece in (signs.space(2), count)]
