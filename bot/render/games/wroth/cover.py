"""The lid of the box: warriors wait on a headland at sunrise, as rival longships come in."""

from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.games.wroth import counters, victory, warriors
from bot.render.painting import Piece
from engines.games.wroth.effects import Face

_SHIPS = ((3, 700, 350, 1.6), (2, 940, 390, 2.2), (1, 760, 480, 3.2))  # each one's look, place and zoom
_WARRIORS = ((2, 100, 560, 2.4), (4, 440, 570, 2.4), (1, 270, 510, 3.9))  # each one's people, place and zoom


def draw() -> Piece:
    scene = Canvas(SCENE.width, SCENE.height)
    scene.fit(victory.sunrise(), SCENE)
    for look, x, y, zoom in _SHIPS:
        scene.place(warriors.longship(look), x, y, zoom, flip=True)
    scene.fit(victory.headland(), SCENE)
    for people, x, y, zoom in _WARRIORS:
        scene.place(warriors.warrior(people, 0), x, y, zoom)
    scene.place(counters.die(Face.BATTLE), 800, 660, 1.2, turn=-14)
    scene.place(counters.die(Face.ASSAULT, all_seeing=True), 960, 620, 1.4, turn=12)
    return scene.cut()
