"""The one picture for the channel: the palace, and who leads."""

from bot.render.artist import Sheet
from bot.render.games.rococo import meanings, palace, signs, standings, text
from bot.render.games.rococo.style import THEME
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import State


def draw(state: State, viewer: int | None, say: Writer) -> Sheet:
    result = scoring.standing(state)
    canvas = PhoneCanvas.blank(palace.HEIGHT + standings.PLATES + 3, THEME.shadow, say=say)
    palace.draw(canvas, state, viewer)
    standings.plates(canvas, state, result, palace.HEIGHT)
    key = [
        meanings.PRESTIGE,
        meanings.LIVRE,
        *meanings.in_halls(state),
        *standings.key(state, result),
        *meanings.NOTIONS,
        *meanings.around_halls(state),
    ]
    if not scoring.counts_livre(state):
        rate = state.pack.numbers.livre_per_prestige
        key.append((signs.shield(1), Message("for every {n} Livre left at the end", n=rate)))
    return Sheet("board", canvas, text.board(state), key)
