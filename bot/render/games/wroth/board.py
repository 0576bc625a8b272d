"""The overview: the island, what has just happened on it, and the race."""

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import island, land, race
from bot.render.games.wroth.standings import TITLE
from bot.render.games.wroth.style import LARGE, SMALL, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, Wordings, name_of
from engines.core.writer import Writer
from engines.games.wroth.phases import flow
from engines.games.wroth.state import State


def height(state: State) -> int:
    return TITLE + land.HEIGHT + race.height(state)


def draw(state: State, say: Writer) -> PhoneCanvas:
    lay(canvas := PhoneCanvas.blank(height(state), THEME.ground, say=say), state, 0, 0)
    return canvas


def lay(canvas: Canvas, state: State, left: int, top: int) -> None:
    """Draws the board on a ground of sea, from that corner."""
    goal, y = state.pack.numbers.goal, top + TITLE // 2 - 2
    race_to = Wordings(
        Message("{game}: the race to {n}", game="Wroth", n=goal), Message("The race to {n}", n=goal)
    )
    island.draw(canvas, state, state.marks, left, top + TITLE)
    canvas.fill(Box(left, top, WIDTH, TITLE), THEME.shadow)
    used = canvas.text(flow.status(state), left + WIDTH - MARGIN, y, SMALL, THEME.paper, BOLD, "right", 560)
    title = name_of(state.scenario) if state.scenario else race_to
    canvas.text(title, left + MARGIN, y, LARGE, THEME.accent, THEME.face, room=WIDTH - 3 * MARGIN - used)
    race.draw(canvas, state, left, top + TITLE + land.HEIGHT)
