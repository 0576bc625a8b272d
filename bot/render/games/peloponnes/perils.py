"""The disaster tokens that have been drawn, in their places."""

from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import page
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.style import DANGER, DISASTERS, THEME
from bot.render.layout import Box
from engines.core.messages import Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.state import State

TRACK = 104  # its height


def _latest(state: State) -> list[Disaster | None]:
    """The tokens of the latest draw."""
    return state.chits[-((len(state.chits) - 1) % state.pack.numbers.chits_per_round + 1) :]


def places(canvas: Canvas, state: State, disaster: Disaster, left: int, y: int, size: int) -> int:
    """Draws its tokens, and a hollow for each to come. Returns the width."""
    needed = state.pack.numbers.chits_per_disaster
    out, pitch = needed - state.chits_to_go(disaster), size + 3
    for place in range(needed):
        token = tokens.chit(disaster) if place < out else tokens.hollow()
        tokens.put(canvas, token, left + size / 2 + place * pitch, y, size)
    return needed * pitch


def _state_of(canvas: Canvas, state: State, disaster: Disaster, box: Box, size: int) -> None:
    if state.chits_to_go(disaster):
        width = state.pack.numbers.chits_per_disaster * (size + 3)
        places(canvas, state, disaster, box.centre - width // 2, box.middle, size)
    elif disaster in _latest(state):
        canvas.text(Message("struck!"), box.centre, box.middle, 39, DANGER, BOLD, "centre", box.width)
    else:
        canvas.text(Message("over"), box.centre, box.middle, 39, THEME.faint, align="centre", room=box.width)


def track(canvas: Canvas, state: State, top: int) -> None:
    """Draws the five side by side, each under its name."""
    box, titles = page.tablet(canvas, Box(page.LEFT, top, page.INNER, TRACK)), words.DISASTER_TITLES
    widths = [
        max(canvas.width(titles[each], 39, BOLD), 49 * state.pack.numbers.chits_per_disaster)
        for each in Disaster
    ]
    if sum(widths) > box.width - 8 * len(widths):
        widths = [box.width // len(widths) - 10] * len(widths)
    x = box.x + (gap := (box.width - sum(widths)) // (len(widths) + 1))
    for disaster, width in zip(Disaster, widths, strict=True):
        ink = mix(DISASTERS[disaster][1], THEME.ink, 0.15) if state.chits_to_go(disaster) else THEME.faint
        canvas.text(titles[disaster], x + width // 2, top + 26, 39, ink, BOLD, "centre", width)
        _state_of(canvas, state, disaster, Box(x - gap // 2, top + 50, width + gap, 48), 46)
        x += width + gap
