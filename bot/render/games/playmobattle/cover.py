"""The lid of the box: toys that have climbed out of theirs, and meet on the shelf."""

from bot.render import seats
from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.playmobattle import dolls, packaging, shop, window
from bot.render.games.playmobattle.style import THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.writer import Writer
from engines.games.playmobattle.state import State

_AWNING, _PLANK = 180, 716
_KNIGHT, _PIRATE = 0, 2  # among the hats
_BOXES = (Box(20, 476, 250, 240), Box(810, 476, 250, 240))


def draw(say: Writer, state: State) -> Piece:
    scene = Canvas.blank(SCENE.height, THEME.ground, say=say)
    units = sorted(filter(None, state.units), key=lambda unit: -unit.hit_points)
    window.shelves_behind(scene, units[len(_BOXES) :])
    scene.fill(
        Box(20, 100, SCENE.width - 40, 900), Gradient(("#fff0b0e0", "#ffd76670", "#ffd76600"), "outward")
    )
    shop.plank(scene, Box(0, _PLANK, SCENE.width, SCENE.height - _PLANK))
    for unit, body in zip(units, _BOXES, strict=False):
        packaging.draw(scene, unit, body)
    for look, (hat, x) in enumerate(((_KNIGHT, 400), (_PIRATE, 680))):
        doll = dolls.doll(seats.LOOKS[look].colour, hat, look)
        scene.place(doll, x, _PLANK - 200, 2.2, flip=x < SCENE.centre)
    scene.fill(Box(0, 0, SCENE.width, _AWNING), THEME.shadow)
    scene.fit(shop.awning(SCENE.width, 64, 90), Box(0, _AWNING, SCENE.width, 64))
    return scene.cut()
