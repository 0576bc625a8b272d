"""The overview: the island, what has just happened on it, and the race."""

from bot.render import frame
from bot.render.games.wroth import island, race
from bot.render.games.wroth.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Wordings, name_of
from engines.core.writer import Writer
from engines.games.wroth.phases import flow
from engines.games.wroth.state import State


def draw(state: State, say: Writer) -> PhoneCanvas:
    race_to = Message("{game}: the race to {n}", game="Wroth", n=state.pack.numbers.goal)
    title = (
        name_of(state.scenario)
        if state.scenario
        else Wordings(race_to, Message("The race to {n}", n=state.pack.numbers.goal))
    )
    canvas = frame.sheet(THEME, title, flow.status(state), say=say)
    island.draw(canvas, state, state.marks)
    key = island.key(state, state.marks, naming_spoils=True)
    room = TALLEST - island.BOTTOM - race.height(state)
    if frame.key_height(key, say) > room:
        key = island.within(island.key(state, state.marks), room, say)
    bottom = race.draw(canvas, state, frame.key(canvas, THEME, island.BOTTOM, key))
    return canvas.trimmed(bottom + 16)
