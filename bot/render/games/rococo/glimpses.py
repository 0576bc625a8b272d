"""The palace in brief, for steps that lead to it: its halls, and the decorations that are left."""

from functools import cache

from bot.render.canvas import Canvas
from bot.render.games.rococo import signs, style
from bot.render.games.rococo.art import ornaments, scenery
from bot.render.games.rococo.style import GOLD, ON_DARK, SMALL, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import State

HEIGHT = 150
_STRIP = style.band(0, HEIGHT)
_HALLS, _STATUES, _FIREWORKS = Box(0, 0, 570, HEIGHT), Box(580, 0, 216, HEIGHT), Box(806, 0, 246, HEIGHT)
_DOORS = Box(10, 50, 550, 92).cells(5, gap=8)


@cache
def _places() -> Piece:
    view = Canvas(_STRIP.width, HEIGHT)
    view.rounded(_HALLS, scenery.STONE, 10)
    for number, door in enumerate(_DOORS):
        view.rounded(door.inset(-3), GOLD, 10)
        view.fit(scenery.hall(number, door.width, door.height, 4), door)
    for box, ground in ((_STATUES, scenery.garden), (_FIREWORKS, scenery.sky)):
        view.rounded(box, GOLD, 10)
        view.fit(ground(box.width - 6, HEIGHT - 6), box.inset(3))
    view.place(ornaments.decoration(Ornament.STATUE), _STATUES.centre - 36, 96, 0.78)
    view.place(ornaments.decoration(Ornament.FIREWORK), _FIREWORKS.centre - 36, 96, 0.78)
    return view.cut()


def draw(canvas: Canvas, state: State, top: int) -> int:
    """Draws each hall's first prize and who holds it, and the cheapest statue and firework. Returns the `y` below."""
    canvas.fit(_places(), _STRIP.moved(0, top))
    x = _STRIP.x
    canvas.text(Message("Halls"), x + _HALLS.centre, top + 24, SMALL, THEME.ink, THEME.face, "centre")
    for number, door in enumerate(_DOORS):
        holders = map(signs.token, scoring.hall_podium(state, number)[0])
        prize = [signs.shield(state.side.halls[number].prizes[0]), *holders]
        signs.line(canvas, prize, x + door.centre, top + door.bottom - 32, door.width, "centre")
    for box, kind, title in (
        (_STATUES, Ornament.STATUE, Message("Statues")),
        (_FIREWORKS, Ornament.FIREWORK, Message("Fireworks")),
    ):
        canvas.text(
            title,
            x + box.centre,
            top + 26,
            SMALL,
            THEME.paper,
            THEME.face,
            "centre",
            box.width - 8,
            edge=ON_DARK,
        )
        if costs := [
            site.cost for number, site in state.side.numbered[kind] if state.patrons[number] is None
        ]:
            canvas.place(signs.coin(min(costs)), x + box.centre + 40, top + 110)
    return top + HEIGHT + 10
