"""A region's name plate, in its controller's colour, with its spoils and with coins that add up to its pay."""

from collections.abc import Sequence
from itertools import combinations

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.wroth import style
from bot.render.games.wroth.style import IVORY, OBSIDIAN, THEME
from bot.render.layout import WIDTH, Box
from engines.core.messages import Text
from engines.games.wroth.phases import control
from engines.games.wroth.scenarios import Hold
from engines.games.wroth.state import State

HEIGHT = 56
GOAL = "padlock"
_SIGN, _NAME, _LONGEST_NAME = 50, 44, 210


def coins(state: State, region: int) -> list[tuple[str, tuple[str, str, str]]]:
    holder = control.controller(state, region)
    token, alone, stars = (
        (state.tokens[region - 1].points, 0, 0) if holder is None else control.pay(state, holder, region)
    )
    bonuses = [(f"+{number}", kind) for number, kind in ((alone, style.ALONE), (stars, style.STAR)) if number]
    return [(str(token), style.TOKEN), *bonuses]


def must_be_held(state: State, region: int) -> bool:
    return bool(state.scenario and isinstance(goal := state.scenario.goal, Hold) and region in goal.hold)


def _name_width(canvas: Canvas, state: State, region: int, option: Text) -> int:
    own = canvas.width(state.pack.names[region], _NAME, THEME.face) + 22
    return min(_LONGEST_NAME, canvas.width(option, SIZE, BOLD) + 32 if option else own)


def around(canvas: Canvas, state: State, region: int, x: int, y: int, option: Text = "") -> Box:
    signs = bool(state.tokens[region - 1].action) + must_be_held(state, region)
    pay = sum(style.coin_width(words) + 1 for words, _ in coins(state, region))
    width = _name_width(canvas, state, region, option) + _SIGN * signs + pay + 6
    return _inside(Box(x - width // 2, y - HEIGHT // 2, width, HEIGHT))


def _inside(box: Box) -> Box:
    return box._replace(x=min(max(4, box.x), WIDTH - 4 - box.width))


def parted(boxes: Sequence[Box]) -> list[Box]:
    """The plates, moved apart. Where two would meet, the one further from the middle gives way, and then the other."""
    placed = list(boxes)
    for pair in combinations(range(len(placed)), 2):
        outer, inner = sorted(pair, key=lambda at: -abs(placed[at].centre - WIDTH // 2))
        for moved, fixed in ((outer, inner), (inner, outer)):
            one, other = placed[moved], placed[fixed]
            shared = min(one.right, other.right) - max(one.x, other.x) + 6
            if shared > 0 and abs(one.y - other.y) < HEIGHT:
                placed[moved] = _inside(one.moved(shared if one.centre > other.centre else -shared, 0))
    return placed


def draw(canvas: Canvas, state: State, region: int, box: Box, option: Text = "") -> None:
    """Draws a region's plate. Where the region can be chosen, its button's name stands in place of its own."""
    holder, action = control.controller(state, region), state.tokens[region - 1].action
    look = None if holder is None else seats.LOOKS[style.look_of(state, holder)]
    colour, ink = (look.colour, look.ink) if look else ("#3a3f42", IVORY)
    name, named, y = state.pack.names[region], _name_width(canvas, state, region, option), box.middle
    canvas.rounded(Box(box.x - 2, box.y - 2, box.width + 4, HEIGHT + 7), OBSIDIAN, 18)
    canvas.rounded(box, colour, 16)
    if option:
        frame.option(canvas, option, box.x + named // 2 - 2, y, named)
    else:
        canvas.text(name, box.x + 14, y - 1, _NAME, ink, THEME.face, room=named - 20, may_cut=True)
    left = box.x + named + 2
    if must_be_held(state, region):
        canvas.token(GOAL, left + 23, y, 46, OBSIDIAN, THEME.accent)
        left += _SIGN
    if action:
        style.die(canvas, action, left + 23, y, 44)
        left += _SIGN
    for words, kind in coins(state, region):
        style.coin(canvas, words, kind, left + style.coin_width(words) // 2, y)
        left += style.coin_width(words) + 1
