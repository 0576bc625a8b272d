"""The lid of the box: the king's ball, in every colour of silk."""

from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.rococo import ball
from bot.render.games.rococo.art import figures
from bot.render.painting import Piece
from engines.games.rococo.kinds import Colour

# From the back: what each wears, where their feet are, and their zoom.
_DANCERS = (
    ("gown", Colour.GREEN, 130, 690, 2.3),
    ("gown", Colour.YELLOW, 950, 690, 2.3),
    ("coat", Colour.BLUE, 700, 742, 3.4),
    ("gown", Colour.RED, 410, 742, 3.4),
)


def draw() -> Piece:
    scene = Canvas(SCENE.width, SCENE.height)
    scene.fit(ball.ballroom(), SCENE)
    for number, (style, colour, x, feet, zoom) in enumerate(_DANCERS):
        dancer = figures.guest(style, colour, number % len(figures.SKINS))
        scene.oval(x, feet - 8, 110 * zoom, 40, Gradient(("#20001880", "#20001800"), "outward"))
        scene.place(dancer, x, feet - figures.HEIGHT * zoom / 2, zoom, flip=x > SCENE.centre)
    return scene.cut()
