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


def amounts(
    say: Writer, state: State, seat: int, tile: Tile, lowest: int, notes: Sequence[Note]
) -> PhoneCanvas:
    canvas, city = page.step(say, Message("Your bid"), state, seat), state.cities[seat]
    lots.face(canvas, state, tile, lots.SUBJECT, city)
    bids = bidding_words.on_buttons(state, seat, range(lowest, auction.highest_bid(state, seat) + 1))
    _piles(canvas, page.tablet(canvas, lots.BESIDE), state, seat, bids)
    remarks = [step_notes.fit(city, tile), *notes] if isinstance(tile, Land) else notes
    top = page.notes(canvas, lots.SUBJECT.bottom + page.GAP + 6, remarks, page.END - mats.BARE)
    return mats.close_step(canvas, state, seat, top)


def _piles(canvas: Canvas, box: Box, state: State, seat: int, bids: range) -> None:
    """Draws each bid as a pile of coins, over what it would leave."""
    kept = [Good.COINS, Good.LUXURY] if bids[-1] > state.cities[seat].coins else [Good.COINS]
    y, pitch = box.bottom - 84 - 48 * len(kept), min(150, (box.width - 16) // len(bids))
    canvas.text(Message("You bid"), box.x + page.PAD, box.y + 32, SIZE, THEME.ink, BOLD, room=300)
    canvas.text(Message("and keep"), box.x + page.PAD, y + 56, SIZE, THEME.faint, room=box.width - 40)
    for place, bid in enumerate(bids):
        x, after = box.x + 8 + pitch * place + pitch // 2, auction.after_paying(state, seat, bid)
        for coin in range(bid * min(bids[-1], _TALLEST_PILE - 2 * len(kept) + 2) // bids[-1] or 1):
            canvas.place(tokens.lying_coin(), x, y - 52 - coin * 10)
        frame.option(canvas, bid, x, y)
        for row, good in enumerate(kept):
            left = [(good, getattr(after, good))]
            goods.row(canvas, left, x - goods.row_width(left) // 2, y + 104 + 48 * row, 2 * pitch)


def doomed(
    say: Writer, state: State, seat: int, tile: Tile, amount: int, anyway: Choice, notes: Sequence[Note]
) -> PhoneCanvas:
    canvas, city = page.step(say, Message("You would lose it"), state, seat), state.cities[seat]
    lots.face(canvas, state, tile, lots.SUBJECT, city)
    paid = goods.spending(city, resources.payment(city, resources.ONE_COIN, state.pack.numbers, amount))
    top = page.answer(canvas, lots.BESIDE._replace(height=700), anyway, paid, notes)
    return mats.close_step(canvas, state, seat, max(top, lots.SUBJECT.bottom + page.GAP + 6))
