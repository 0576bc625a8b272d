"""The steps after a tile is picked: how much to bid, and whether to bid on one that would be lost."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import page
from bot.render.games.peloponnes.goods import spending
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import SIZE, THEME
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.peloponnes.pack import Tile
from engines.games.peloponnes.phases import auction, bidding_words, news, resources
from engines.games.peloponnes.state import State

_LABELS = 300  # the width of the ladder's first column


def amounts(
    say: Writer, state: State, seat: int, tile: Tile, lowest: int, notes: Sequence[Note]
) -> PhoneCanvas:
    canvas = page.start(say, Message("Your bid"), news.round_of(state))
    top = page.tile_card(canvas, page.TOP, tile, state, seat)
    bids = bidding_words.on_buttons(state, seat, range(lowest, auction.highest_bid(state, seat) + 1))
    top = page.notes_card(canvas, _ladder(canvas, top, state, seat, bids), notes)
    return page.finish(
        canvas, page.stock_card(canvas, top, state, seat), page.tile_key(tile, state, seat), page.LOW
    )


def _ladder(canvas: Canvas, top: int, state: State, seat: int, bids: range) -> int:
    """Draws each bid, over what it would leave."""
    after = [auction.after_paying(state, seat, bid) for bid in bids]
    rows = [(Message("Coins kept"), [city.coins for city in after])]
    if bids[-1] > state.cities[seat].coins:
        rows.append((Message("Luxury kept"), [city.luxury for city in after]))
    box, room = page.card(canvas, top, 98 + 56 * len(rows)), _LABELS - page.PAD
    pitch = min(130, (box.width - _LABELS - 8) // len(bids))
    columns = [box.x + _LABELS + pitch * place + pitch // 2 for place in range(len(bids))]
    canvas.text(Message("You bid"), box.x + page.PAD, top + 48, SIZE, THEME.ink, BOLD, room=room)
    for x, bid in zip(columns, bids, strict=True):
        frame.option(canvas, bid, x, top + 48)
    for row, (label, figures) in enumerate(rows):
        y = top + 114 + 56 * row
        canvas.text(label, box.x + page.PAD, y, SIZE, THEME.faint, room=room)
        for x, figure in zip(columns, figures, strict=True):
            canvas.text(figure, x, y, 44, THEME.ink, BOLD, "centre")
    return box.bottom + page.GAP


def doomed(
    say: Writer, state: State, seat: int, tile: Tile, amount: int, anyway: Choice, notes: Sequence[Note]
) -> PhoneCanvas:
    canvas, city = page.start(say, Message("You would lose it"), news.round_of(state)), state.cities[seat]
    top = page.tile_card(canvas, page.TOP, tile, state, seat)
    paid = spending(city, resources.payment(city, resources.ONE_COIN, state.pack.numbers, amount))
    top = page.option_card(canvas, top, anyway, paid, notes)
    return page.finish(canvas, page.stock_card(canvas, top, state, seat), page.tile_key(tile, state, seat))
