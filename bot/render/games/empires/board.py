"""The overview: the race, and who holds what with how many."""

from bot.render.artist import Sheet
from bot.render.games.empires import header, hexmap, keys, text
from bot.render.keys import TALLEST_WITH_KEY
from engines.core.writer import Writer
from engines.games.empires.phases import flow
from engines.games.empires.state import State


def draw(state: State, say: Writer) -> Sheet:
    canvas, places, news = header.yard(say), hexmap.in_play(state), hexmap.news(state)
    header.title(canvas, header.race(state), flow.status(state))
    top, playground = header.standings(canvas, state), hexmap.HexMap(state, places, plain=True)
    bottom = playground.fit(top, TALLEST_WITH_KEY - top - 4)
    playground.draw(canvas, news)
    key = keys.marks(state, places, news, large=False)
    return Sheet("board", canvas.trimmed(bottom + 4), [text.summary(state), text.overview(state)], key)
