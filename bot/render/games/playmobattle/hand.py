"""The private picture: one's own boxes, and the Tests that each would win."""

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import cards, choosing, text
from bot.render.games.playmobattle.cards import Card
from bot.render.games.playmobattle.style import INNER, SIZE, THEME
from bot.render.layout import WIDTH
from bot.render.phone import TALLEST
from engines.core.messages import Message, Plural
from engines.core.writer import Writer
from engines.games.playmobattle.state import State

_MOST_SHOWN, _LINE = 8, 54


def draw(say: Writer, state: State, seat: int) -> Canvas:
    own = state.owned(seat)
    leads = [] if own else [Message("You own no boxes.")]
    canvas, top = choosing.opened(say, state, seat, Message("Your boxes"), leads, rival=False)
    shown = [_card(state, at) for at in own[:_MOST_SHOWN]]
    entries = cards.key(state, shown)
    while cards.height(shown) > TALLEST - top - frame.key_height(entries, say) - _LINE - 8:
        shown.pop()
    y = cards.draw(canvas, state, shown, top)
    if more := len(own) - len(shown):
        rest = Plural("{n} more box is under “As text”.", "{n} more boxes are under “As text”.", more)
        canvas.text(rest, WIDTH // 2, y + _LINE // 2, SIZE, THEME.accent, align="centre", room=INNER)
        y += _LINE
    return choosing.closed(canvas, y, entries)


def _card(state: State, at: int) -> Card:
    won = text.attacks(state, [(attack, beaten[:1]) for attack, beaten in text.wins(state, at)[:2]])
    notes = [Message("Wins: {attacks}", attacks=won)] if won else []
    return Card(at, False, Message("Collect ${n}", n=state.takings(at)), notes)
