"""The private picture: one's own boxes, and the Tests that each would win."""

from bot.render import frame
from bot.render.canvas import WIDTH, Canvas
from bot.render.games.playmobattle import cards, choosing, signs, text
from bot.render.games.playmobattle.cards import Card
from bot.render.games.playmobattle.style import SIZE, THEME
from bot.render.phone import TALLEST
from engines.core.words import count, listing
from engines.games.playmobattle.phases import tactics
from engines.games.playmobattle.state import State

_MOST_SHOWN, _LINE = 8, 54


def draw(state: State, seat: int) -> Canvas:
    own = state.owned(seat)
    canvas, top = choosing.opened(state, seat, "Your boxes", "" if own else "You own no boxes.", rival=False)
    shown = [_card(state, at) for at in own[:_MOST_SHOWN]]
    entries = cards.key(state, shown)
    while cards.height(shown) > TALLEST - top - frame.key_height(entries) - _LINE - 8:
        shown.pop()
    y = cards.draw(canvas, state, shown, top)
    if more := len(own) - len(shown):
        words = f"{count(more, 'more box is', 'more boxes are')} under “As text”."
        canvas.text(words, WIDTH // 2, y + _LINE // 2, SIZE, THEME.accent, align="centre")
        y += _LINE
    return choosing.closed(canvas, y, entries)


def _card(state: State, at: int) -> Card:
    """A box's card, with no flag that the hand's text leaves out."""
    unit, wins = state[at], text.wins(state, at, most=1)
    flags = [flag for flag in signs.flags(unit) if flag is not signs.GUARDED]
    notes = [f"Can {listing(wins[:2], 'or')}"] if wins else []
    return Card(at, False, f"Collect ${tactics.takings(state, unit)}", notes, flags)
