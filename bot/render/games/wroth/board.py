"""The overview: the island, what has just happened on it, and the race."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.games.wroth import island, race
from bot.render.games.wroth.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.games.wroth.phases import flow
from engines.games.wroth.state import State


def draw(state: State, names: Sequence[str]) -> PhoneCanvas:
    title = state.scenario.name if state.scenario else f"Wroth: the race to {state.pack.numbers.goal}"
    canvas = frame.sheet(THEME, title, flow.status(state))
    island.draw(canvas, state, state.marks)
    key = island.key(state, state.marks, naming_spoils=True)
    if island.BOTTOM + frame.key_height(key) + race.height(state) > TALLEST:
        key = island.key(state, state.marks)
    bottom = race.draw(canvas, state, names, frame.key(canvas, THEME, island.BOTTOM, key))
    return canvas.trimmed(bottom + 16)
