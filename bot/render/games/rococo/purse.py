"""A player's means, at the head of every step. Its words are also the key to its signs."""

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.rococo import signs, style
from bot.render.games.rococo.signs import word
from bot.render.games.rococo.style import THEME
from engines.core.words import count
from engines.games.rococo.pack import Colour
from engines.games.rococo.phases import silk
from engines.games.rococo.state import State


def draw(canvas: Canvas, state: State, seat: int, top: int) -> int:
    """Draws a player's means, and returns the `y` below them.

    A spectator sees how many tiles there are, and the owner their silk, tile by tile if there is room.
    """
    shop, box, ink = state.shops[seat], style.band(top, 76), THEME.paper
    canvas.rounded(box, THEME.shadow, 38)
    pieces = [signs.seat_mark(seat), signs.space(4), signs.coin(shop.livre), word("Livre", ink)]
    for kind, number in (("thread", shop.thread), ("lace", shop.lace)):
        pieces += [signs.space(4), signs.notion(kind), word(f"{number} {kind}", ink)]
    used = signs.line(canvas, pieces, box.x + 18, box.middle, box.width)
    held, room = (
        list(zip(Colour, silk.total([tile.bales for tile in shop.rack]), strict=True)),
        box.width - used - 50,
    )
    rack = [signs.bundle(tile.silk) for tile in shop.rack]
    if sum(piece.width + 4 for piece in rack) > room:
        rack = [
            piece
            for colour, n in held
            if n
            for piece in (signs.space(8), word(str(n), ink, BOLD), signs.bale(colour))
        ]
    if shop.unseen_tiles:
        rack = [word(count(shop.unseen_tiles, "silk tile"), ink)]
    elif not rack:
        rack = [word("no silk", ink)]
    elif sum(piece.width + 6 for piece in rack) + 76 <= room:
        rack.append(word("silk", ink))
    signs.line(canvas, rack, box.right - 22, box.middle, room, "right")
    return box.bottom + 18
