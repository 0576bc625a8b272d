"""The steps after a tile is picked: how much to bid, and whether to bid on one that would be lost."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import outlook, page
from bot.render.games.peloponnes.goods import spending
from bot.render.games.peloponnes.style import DANGER, SAFE, SIZE, THEME
from bot.render.phone import PhoneCanvas
from engines.core.words import count, sentence
from engines.games.peloponnes.pack import Building, Tile
from engines.games.peloponnes.phases import auction, bidding, resources
from engines.games.peloponnes.state import State

_LABELS = 246  # the width of the ladder's first column


def amounts(state: State, names: Sequence[str], seat: int, tile: Tile, lowest: int) -> PhoneCanvas:
    canvas = page.start("Your bid", page.round_of(state))
    top = page.tile_card(canvas, page.TOP, tile, state, seat)
    purse = resources.purse(state.cities[seat], state.pack.numbers)
    top = _ladder(canvas, top, state, seat, range(lowest, purse + 1)[: bidding.AMOUNT_BUTTONS])
    top = page.notes_card(canvas, top, remarks(state, seat, tile, lowest))
    top = page.stock_card(canvas, top, state, seat, names[seat])
    return page.finish(canvas, top, page.tile_key(tile, state, seat))


def _ladder(canvas: Canvas, top: int, state: State, seat: int, bids: range) -> int:
    """Draws each bid, over what it would leave."""
    after = [bidding.after_paying(state, seat, bid) for bid in bids]
    rows = [("Coins kept", [city.coins for city in after])]
    if bids[-1] > state.cities[seat].coins:
        rows.append(("Luxury kept", [city.luxury for city in after]))
    box = page.card(canvas, top, 98 + 56 * len(rows))
    pitch = min(130, (box.width - _LABELS - 8) // len(bids))
    columns = [box.x + _LABELS + pitch * place + pitch // 2 for place in range(len(bids))]
    canvas.text("You bid", box.x + page.PAD, top + 48, SIZE, THEME.ink, BOLD)
    for x, bid in zip(columns, bids, strict=True):
        frame.option(canvas, str(bid), x, top + 48)
    for row, (label, figures) in enumerate(rows):
        y = top + 114 + 56 * row
        canvas.text(label, box.x + page.PAD, y, SIZE, THEME.faint)
        for x, figure in zip(columns, figures, strict=True):
            canvas.text(str(figure), x, y, 44, THEME.ink, BOLD, "centre")
    return box.bottom + page.GAP


def remarks(state: State, seat: int, tile: Tile, lowest: int) -> list[page.Note]:
    """Notes on whether the bid can be beaten, and what else the tile will cost."""
    city, numbers = state.cities[seat], state.pack.numbers
    rivals, safe = len(auction.still_to_bid(state, seat)), auction.safe_bid(state, seat)
    if safe <= lowest:
        notes = [("Nobody can outbid you.", SAFE)]
    else:
        later = f"{count(rivals, 'rival')} {'bids' if rivals == 1 else 'bid'} after you"
        outbid = "If outbid, you move this bid to another tile, or take it back."
        notes = [(f"{later}, and can pay up to {safe}. {outbid}", THEME.ink)]
    if why := bidding.danger(state, seat, tile, lowest):
        notes.append((f"You would lose {tile.name}: {why}.", DANGER))
    elif isinstance(tile, Building) and not resources.can_pay(city, tile.cost, numbers):
        notes.append(("You cannot build it yet, so keep 1 coin to leave it unfinished.", DANGER))
    elif isinstance(tile, Building) and resources.luxury_needed(city, tile.cost, numbers):
        notes.append(
            (f"Building it now would take {resources.payment_text(city, tile.cost, numbers)}.", THEME.ink)
        )
    elif not state.last_round:
        notes.append(("The highest bid goes first next round.", THEME.faint))
    return notes if why else notes + outlook.supply_notes(state, seat, tile)


def doomed(state: State, names: Sequence[str], seat: int, tile: Tile, amount: int) -> PhoneCanvas:
    canvas, city = page.start("You would lose it", page.round_of(state)), state.cities[seat]
    top = page.tile_card(canvas, page.TOP, tile, state, seat)
    paid = spending(city, resources.payment(city, resources.ONE_COIN, state.pack.numbers, amount))
    notes = [(sentence(bidding.danger(state, seat, tile, amount)), DANGER)]
    top = page.option_card(
        canvas, top, "Bid anyway", paid, [*notes, ("You would get nothing for it.", THEME.ink)]
    )
    top = page.stock_card(canvas, top, state, seat, names[seat])
    return page.finish(canvas, top, page.tile_key(tile, state, seat))
