"""The steps after a tile is picked: how much to bid, and whether to bid on one that would be lost."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, lots, mats, page, step_notes
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Land, Tile
from engines.games.peloponnes.phases import auction, bidding_words, resources
from engines.games.peloponnes.state import State

_TALLEST_PILE = 10  # coins
_LABELS = 230  # the width of the words before the piles


def amounts(
    say: Writer, state: State, seat: int, tile: Tile, lowest: int, notes: Sequence[Note]
) -> PhoneCanvas:
    canvas, city = page.step(say, Message("Your bid"), state, seat), state.cities[seat]
    top = lots.subject(canvas, state, tile, city)
    bids = bidding_words.on_buttons(state, seat, range(lowest, auction.highest_bid(state, seat) + 1))
    top = _piles(canvas, top, state, seat, bids)
    remarks = [step_notes.fit(city, tile), *notes] if isinstance(tile, Land) else notes
    top = page.notes(canvas, top, remarks, page.END - mats.bare_height(state))
    return mats.close_step(canvas, state, seat, top)


def _piles(canvas: Canvas, top: int, state: State, seat: int, bids: range) -> int:
    """Draws each bid as a pile of coins, over what it would leave. Returns the top of what follows."""
    kept = [Good.COINS, Good.LUXURY] if bids[-1] > state.cities[seat].coins else [Good.COINS]
    box = page.tablet(canvas, Box(page.LEFT, top, page.INNER, 204 + 56 * len(kept)))
    y, pitch = top + 160, min(170, (box.width - _LABELS) // len(bids))
    canvas.text(Message("You bid"), box.x + page.PAD, y, SIZE, THEME.ink, BOLD, room=_LABELS - page.PAD)
    canvas.text(Message("and keep"), box.x + page.PAD, y + 64, SIZE, THEME.faint, room=_LABELS - page.PAD)
    for place, bid in enumerate(bids):
        x, after = box.x + _LABELS + pitch * place + pitch // 2, auction.after_paying(state, seat, bid)
        for coin in range(bid * min(bids[-1], _TALLEST_PILE) // bids[-1] or 1):
            canvas.place(tokens.lying_coin(), x, y - 52 - coin * 9)
        frame.option(canvas, bid, x, y)
        for row, good in enumerate(kept):
            goods.centred_row(
                canvas, [(good, getattr(after, good))], Box.around(x, y + 64 + 56 * row, 2 * pitch, 56)
            )
    return box.bottom + page.GAP


def doomed(
    say: Writer, state: State, seat: int, tile: Tile, amount: int, anyway: Choice, notes: Sequence[Note]
) -> PhoneCanvas:
    canvas, city = page.step(say, Message("You would lose it"), state, seat), state.cities[seat]
    top = lots.subject(canvas, state, tile, city)
    paid = goods.spending(city, resources.payment(city, resources.ONE_COIN, state.pack.numbers, amount))
    top = page.answer(canvas, Box(page.LEFT, top, page.INNER, page.LOW - top), anyway, paid, notes)
    return mats.close_step(canvas, state, seat, top)
