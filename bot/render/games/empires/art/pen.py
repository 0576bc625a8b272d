"""Picture-book drawing: flat colours inside a dark line."""

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, Paint, mix
from bot.render.sprites import Edge

INK = "#33283a"
SHADOW = "#2a20403a"
GOLD, WOOD, CARDBOARD, STEEL = "#ffd23f", "#b9773a", "#e0ab6b", "#dfe6ee"
# Paint for the playthings, which is no seat's colour.
TEAL, PINK, VIOLET, CREAM = "#1fb9c4", "#f477b4", "#9a72e0", "#fff6dc"


def lit(colour: str) -> Gradient:
    """The colour in sunlight from above."""
    return Gradient((mix(colour, WHITE, 0.25), colour, mix(colour, INK, 0.14)))


class Pen(Canvas):
    line_width = 2.6

    def solid(self, path: str, paint: Paint) -> None:
        self.shape(path, paint, Edge(INK, self.line_width))

    def bar(self, path: str, thickness: float, paint: Paint) -> None:
        self.stroke(path, thickness + 2 * self.line_width, INK)
        self.stroke(path, thickness, paint)

    def ball(self, x: float, y: float, width: float, paint: Paint, height: float = 0) -> None:
        rim = 2 * self.line_width
        self.oval(x, y, width + rim, (height or width) + rim, INK)
        self.oval(x, y, width, height or width, paint)
