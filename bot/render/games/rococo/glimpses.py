"""The palace in brief, for steps that lead to it: its halls, and the decorations that are left."""

from bot.render.canvas import Canvas
from bot.render.games.rococo import halls, signs, style
from bot.render.games.rococo.art import ornaments, scenery
from bot.render.games.rococo.style import SMALL, THEME
from bot.render.layout import Box
from engines.core.messages import Message
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import State

HEIGHT, _HALLS = 136, 786  # the strip's height, and the width of its halls
_ART = 40  # the width that a decoration needs beside its name
_DECORATIONS = (
    (Ornament.STATUE, Message("Statues"), scenery.LAWN),
    (Ornament.FIREWORK, Message("Fireworks"), scenery.SKY),
)


def draw(canvas: Canvas, state: State, top: int) -> int:
    """Draws each hall's first prize and who holds it, and the cheapest statue and firework. Returns the `y` below."""
    strip = style.band(top, HEIGHT)
    for number, door in enumerate(strip._replace(width=_HALLS).cells(len(state.side.halls), gap=4)):
        hall, holders = state.side.halls[number], scoring.hall_podium(state, number)[0]
        canvas.rounded(door, scenery.HALLS[number].wall, 10)
        halls.name_on_two_lines(canvas, hall.title, Box(door.x + 5, top + 2, door.width - 6, 82), THEME.ink)
        halls.prize(canvas, 0, hall.prizes[0], holders, Box(door.x + 3, top + 84, door.width - 3, 48))
    rest = Box(strip.x + _HALLS + 4, top, strip.width - _HALLS - 4, HEIGHT)
    for (kind, title, ground), box in zip(_DECORATIONS, rest.cells(1, 2, 4), strict=True):
        canvas.rounded(box, ground, 10)
        used = canvas.text(title, box.x + 6, box.middle, SMALL, THEME.paper, THEME.face, room=box.width - 72)
        if box.width - 72 - used >= _ART:
            canvas.place(ornaments.decoration(kind), box.x + used + 6 + _ART / 2, box.middle, 0.48)
        costs = [site.cost for number, site in state.side.numbered[kind] if state.patrons[number] is None]
        signs.line(
            canvas,
            [signs.coin(min(costs)) if costs else "–"],
            box.right - 2,
            box.middle,
            70,
            "right",
            ink=THEME.paper,
        )
    return strip.bottom + 10
