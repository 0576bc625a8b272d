"""The scene of a finished game: the winner's boxes, stacked in the shop's window."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.render import seats
from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.colours import Gradient, sheer
from bot.render.games.playmobattle import dolls, packaging, shop, signs
from bot.render.games.playmobattle.style import THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.writer import Writer
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Unit

_SIGN, _AWNING, _STAGE = 128, 64, 736  # the last is where the boxes stand
# By the number of boxes: how many stand in each tier from the top, and a box's size.
_STACKS = {
    1: ((1,), 520, 430),
    2: ((1, 1), 400, 262),
    3: ((1, 2), 330, 256),
    4: ((2, 2), 330, 256),
    5: ((2, 3), 252, 236),
    6: ((1, 2, 3), 244, 176),
}


def scene(say: Writer, state: State, winners: Sequence[int]) -> Piece:
    """With no winner, the window shows the dearest boxes that nobody owns."""
    canvas, units = Canvas.blank(SCENE.height, THEME.ground, say=say), [*filter(None, state.units)]
    best = sorted(units, key=lambda unit: -unit.hit_points)
    unsold = [unit for unit in best if unit.owner is None]
    each = zip_longest(*([unit for unit in best if unit.owner == seat] for seat in winners))
    stacked = ([unit for tier in each for unit in tier if unit] or unsold)[: len(_STACKS)]
    shelves_behind(canvas, [unit for unit in units if all(unit is not other for other in stacked)])
    glow = Gradient(("#fff0b0e0", "#ffd76670", "#ffd76600"), "outward")
    canvas.fill(Box(20, 60, SCENE.width - 40, 900), glow)
    shop.plank(canvas, Box(0, _STAGE, SCENE.width, SCENE.height - _STAGE))
    if stacked:
        _stack(canvas, stacked)
    for side, x in enumerate((92, SCENE.width - 92) if winners else ()):
        shirt, hat = seats.LOOKS[winners[-side]].colour, dolls.CROWN if side else 0
        canvas.place(dolls.doll(shirt, hat, side, cheering=True), x, _STAGE - 124, 1.45)
    canvas.fill(Box(0, 0, SCENE.width, _SIGN), THEME.shadow)
    canvas.fit(shop.awning(SCENE.width, _AWNING, 90), Box(0, _SIGN, SCENE.width, _AWNING))
    return canvas.cut()


def shelves_behind(canvas: Canvas, units: Sequence[Unit]) -> None:
    cells = Box(4, _SIGN + 72, SCENE.width - 8, _STAGE - _SIGN - 72).cells(8, 5, gap=6)
    for cell in cells[::8]:
        shop.plank(canvas, Box(0, cell.y + 88, SCENE.width, 14))
    outermost_first = sorted(cells, key=lambda cell: -abs(cell.centre - SCENE.centre) // 100)
    for unit, cell in zip(units, outermost_first, strict=False):
        packaging.draw(canvas, unit, cell._replace(height=88), printed=False)
    canvas.fill(SCENE, sheer(THEME.shadow, 0.6))


def _stack(canvas: Canvas, units: Sequence[Unit]) -> None:
    tiers, width, height = _STACKS[len(units)]
    bodies = [
        Box(
            SCENE.centre - across * width // 2 + place * width,
            _STAGE + 8 - (len(tiers) - tier) * height,
            width - 18,
            height - 14,
        )
        for tier, across in enumerate(tiers)
        for place in range(across)
    ]
    for unit, body in zip(units, bodies, strict=True):
        canvas.fill(body.inset(-6), THEME.ink if unit.owner is None else seats.LOOKS[unit.owner].colour)
        packaging.draw(canvas, unit, body)
        if unit.owner is not None:
            canvas.place(signs.owner(unit.owner), body.x + 16, body.bottom - 22, 1, turn=-10)
