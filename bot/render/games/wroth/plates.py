"""A region's name plate, in its controller's colour, with its spoils and with coins that add up to its pay."""

from bot.render import fonts, frame, seats
from bot.render.canvas import WIDTH, Box, Canvas
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.wroth import style
from bot.render.games.wroth.style import IVORY, OBSIDIAN, THEME
from engines.games.wroth import control
from engines.games.wroth.pack import Hold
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


def draw(canvas: Canvas, state: State, region: int, x: int, y: int, option: str = "") -> Box:
    """Around the point. Where the region can be chosen, its button's name stands in place of its own."""
    holder, action, pay = (
        control.controller(state, region),
        state.tokens[region - 1].action,
        coins(state, region),
    )
    look = None if holder is None else seats.LOOKS[style.look_of(state, holder)]
    colour, ink = (look.colour, look.ink) if look else ("#3a3f42", IVORY)
    name, prize = state.pack.places[region], must_be_held(state, region)
    named = min(
        _LONGEST_NAME,
        fonts.width(option, SIZE, BOLD) + 32 if option else fonts.width(name, _NAME, THEME.face) + 22,
    )
    width = named + _SIGN * (bool(action) + prize) + sum(style.coin_width(words) + 1 for words, _ in pay) + 6
    box = Box(min(max(6, x - width // 2), WIDTH - 6 - width), y - HEIGHT // 2, width, HEIGHT)
    canvas.rounded(Box(box.x - 2, box.y - 2, width + 4, HEIGHT + 7), OBSIDIAN, 18)
    canvas.rounded(box, colour, 16)
    if option:
        frame.option(canvas, option, box.x + named // 2 - 2, y, named)
    else:
        canvas.text(name, box.x + 14, y - 1, _NAME, ink, THEME.face, room=named - 20, may_cut=True)
    left = box.x + named + 2
    if prize:
        canvas.token(GOAL, left + 23, y, 46, OBSIDIAN, THEME.accent)
        left += _SIGN
    if action:
        style.die(canvas, action, left + 23, y, 44)
        left += _SIGN
    for words, kind in pay:
        style.coin(canvas, words, kind, left + style.coin_width(words) // 2, y)
        left += style.coin_width(words) + 1
    return box
