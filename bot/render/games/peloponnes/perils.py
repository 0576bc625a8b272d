"""The disaster tokens that have been drawn, in their places."""

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import page
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.style import DANGER, THEME
from bot.render.layout import Box
from engines.core.messages import Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.state import State

TRACK = 98  # its height


def latest(state: State) -> list[Disaster | None]:
    """The tokens of the latest draw."""
    return state.chits[-((len(state.chits) - 1) % state.pack.numbers.chits_per_round + 1) :]


def places(
    canvas: Canvas, state: State, disaster: Disaster, left: int, y: int, size: int, new: int = 0
) -> int:
    """Draws its tokens, the last `new` of them marked, and a hollow for each to come. Returns the width."""
    needed = state.pack.numbers.chits_per_disaster
    out, pitch = needed - state.chits_to_go(disaster), size + 3
    for place in range(needed):
        tokens.put(
            canvas,
            tokens.chit(disaster) if place < out else tokens.hollow(),
            left + size / 2 + place * pitch,
            y,
            size,
        )
    for place in range(max(0, out - new), out):
        tokens.put(canvas, tokens.star(), left + size - 6 + place * pitch, y + size / 3, size * 3 // 5)
    return needed * pitch


def _state_of(canvas: Canvas, state: State, disaster: Disaster, box: Box, size: int) -> None:
    fresh = latest(state).count(disaster)
    if state.chits_to_go(disaster):
        width = state.pack.numbers.chits_per_disaster * (size + 3)
        places(canvas, state, disaster, box.centre - width // 2, box.middle, size, fresh)
    elif fresh:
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
        ink = THEME.ink if state.chits_to_go(disaster) else THEME.faint
        canvas.text(titles[disaster], x + width // 2, top + 24, 39, ink, BOLD, "centre", width)
        _state_of(canvas, state, disaster, Box(x - gap // 2, top + 46, width + gap, 48), 46)
        x += width + gap


def column(canvas: Canvas, state: State, box: Box) -> None:
    """Draws the five one above the other, each beside its name."""
    page.tablet(canvas, box)
    canvas.text(
        Message("Disasters"), box.centre, box.y + 32, 42, THEME.shadow, THEME.face, "centre", box.width - 16
    )
    rows = Box(box.x + 8, box.y + 60, box.width - 14, box.height - 68).cells(1, len(Disaster), gap=0)
    size = 102 // max(3, state.pack.numbers.chits_per_disaster) - 3
    for disaster, row in zip(Disaster, rows, strict=True):
        to_go, title = state.chits_to_go(disaster), words.DISASTER_TITLES[disaster]
        used = canvas.text(
            title, row.x, row.middle, 39, THEME.ink if to_go else THEME.faint, room=row.width - 104
        )
        if to_go:
            places(canvas, state, disaster, row.right - 100, row.middle, size)
        else:
            canvas.text(
                Message("over"),
                row.right - 4,
                row.middle,
                39,
                THEME.faint,
                align="right",
                room=row.width - used - 16,
            )
