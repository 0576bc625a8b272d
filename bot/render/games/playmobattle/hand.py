"""The private picture: one's own boxes, and the Tests that each would win."""

from bot.render.canvas import Canvas
from bot.render.games.playmobattle import cards, choosing, shop, text
from bot.render.games.playmobattle.cards import Card
from bot.render.phone import TALLEST
from engines.core.messages import Message, Plural
from engines.core.writer import Writer
from engines.games.playmobattle.state import State

_MOST_SHOWN, _MOST_LARGE, _LAST_LINE = 8, 4, 56


def draw(say: Writer, state: State, seat: int) -> Canvas:
    own, top = state.owned(seat), shop.TOP + choosing.GAP
    canvas = shop.sheet(say, Message("Your boxes"), text.means(state, seat))
    shown = [card(state, at) for at in own[:_MOST_SHOWN]]
    size = cards.LARGE if len(own) <= _MOST_LARGE else cards.SMALL
    while cards.height(say, state, shown, size) > TALLEST - top - _LAST_LINE:
        shown.pop()
    cards.draw(canvas, state, shown, top, size)
    y = top + cards.height(say, state, shown, size)
    if more := len(own) - len(shown):
        rest = Plural("{n} more box is under “As text”.", "{n} more boxes are under “As text”.", more)
        y = choosing.remark(canvas, rest, y)
    elif not own:
        y = choosing.remark(canvas, Message("You own no boxes."), y) + choosing.GAP
    return canvas.trimmed(y + 4)


def card(state: State, at: int) -> Card:
    won = text.attacks(state, [(attack, beaten[:1]) for attack, beaten in text.wins(state, at)[:2]])
    notes = [Message("Wins: {attacks}", attacks=won)] if won else []
    return Card(at, False, Message("Collect ${n}", n=state.takings(at)), notes)
