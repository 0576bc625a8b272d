"""The lid of the box: two gangs square up in the schoolyard, behind the teacher's back."""

from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.games.empires import victory
from bot.render.games.empires.art import kids
from bot.render.painting import Piece
from engines.games.empires.units import Unit

_SKY = 70  # more of it than the schoolyard has, for the title
# Each child of a gang, from the back: how far from the middle, where their feet are, and their zoom.
_GANG = (
    (Unit.THROWER, 300, 590, 1.3),
    (Unit.SLUGGER, 450, 600, 1.4),
    (Unit.THROWER, 420, 746, 1.9),
    (Unit.LEADER, 190, 750, 2.5),
)


def draw() -> Piece:
    scene = Canvas(SCENE.width, SCENE.height)
    for down in (0, _SKY):
        scene.fit(victory.schoolyard(), SCENE.moved(0, down))
    scene.place(kids.teacher(), SCENE.centre, 470, 1.1)
    for look, way in ((0, -1), (1, 1)):
        for kind, aside, feet, zoom in _GANG:
            x, y = SCENE.centre + way * aside, feet - kids.HEIGHT * zoom / 2
            scene.place(kids.kid(kind, look), x, y, zoom, flip=way > 0)
    return scene.cut()
