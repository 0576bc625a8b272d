"""The private picture: the cards in hand, the silk on the rack, and what could be made of it."""

from bot.render.games.rococo import cards, purse, signs, style, text, warehouse, workshop
from bot.render.games.rococo.style import THEME
from bot.render.layout import WIDTH
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.phases import rounds
from engines.games.rococo.state import State

_CARDS, _RACK = 490, 84  # the most height of each


def draw(state: State, seat: int, say: Writer) -> PhoneCanvas:
    shop = state.shops[seat]
    income = Message("Income {livre}", livre=words.livre(rounds.income(state, seat)))
    canvas, y = purse.sheet(state, seat, say, Message("Your shop"), income, rack=not shop.rack)
    y = cards.draw(canvas, shop.hand, y, _CARDS)
    if shop.rack:
        canvas.rounded(shelf := style.band(y + _RACK - 18, 14), warehouse.TIMBER, 5)
        rack: list[signs.Item] = [Message("Rack"), *(warehouse.kept(tile.silk) for tile in shop.rack)]
        signs.line(canvas, rack, WIDTH // 2, y + 32, shelf.width, "centre", ink=THEME.paper)
        y += _RACK + 8
    y = workshop.windows(canvas, state, shop, y)
    height = min(100, (TALLEST - y - 18) // 2)
    y = cards.roster(canvas, Message("Supply"), text.by_name(shop.supply), style.band(y, height))
    return canvas.trimmed(cards.roster(canvas, Message("Discards"), shop.discards, style.band(y, height)) + 8)
