"""What surrounds the map: the sky, the school, the fence and the gravel."""

from functools import cache, lru_cache

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient
from bot.render.games.empires.art.pen import CREAM, INK, Pen, lit
from bot.render.layout import Box
from bot.render.painting import Piece

GRAVEL, TARMAC, PAVING = "#d3c9bb", "#5f5b60", "#faf7f0"
_SKY = Gradient(("#9bdaff", "#dcf4ff"))


@cache
def _cloud() -> Piece:
    cloud = Canvas(170, 70)
    cloud.shape(
        "M22 66 Q-4 60 8 42 Q16 30 34 34 Q42 0 78 8 Q100 10 108 28 Q134 18 144 40 Q174 44 160 66 Z",
        "#ffffff70",
    )
    return cloud.cut()


@lru_cache(maxsize=16)
def horizon(width: int, height: int) -> Piece:
    """The sky, and along its foot a hedge behind a picket fence."""
    pen = Pen(width, height)
    pen.fill(pen.bounds, _SKY)
    for number, x in enumerate(range(40, width, 270)):
        pen.place(_cloud(), x + 30, 34 + (height - 120) * (number * 2 % 5) // 7, 0.8 + 0.3 * (number % 2))
    for number, x in enumerate(range(0, width + 60, 64)):
        pen.disc(x, height + 2 - 6 * (number * 2 % 3), 96, ("#58b254", "#6fc25a")[number % 2])
    pen.fill(Box(0, height - 28, width, 8), "#e3d8c0")
    for x in range(4, width, 30):
        pen.shape(
            [(x, height), (x, height - 38), (x + 10, height - 48), (x + 20, height - 38), (x + 20, height)],
            CREAM,
        )
    pen.fill(Box(0, height - 5, width, 5), "#a89c8b")
    return pen.cut()


@cache
def schoolhouse() -> Piece:
    pen, brick, slate = Pen(760, 300), "#e58a68", "#6d7ba6"
    pen.solid("M24 150 H736 V296 H24 Z", lit(brick))
    pen.solid("M6 152 L48 100 H712 L754 152 Z", lit(slate))
    pen.solid("M290 100 L380 36 L470 100 V296 H290 Z", lit("#f0a07c"))
    pen.solid("M268 104 L380 14 L492 104 L478 118 L380 42 L282 118 Z", lit(slate))
    pen.ball(380, 116, 62, WHITE)
    pen.stroke("M380 94 V116 H397", 5, INK)
    for x in (52, 130, 208, 500, 578, 656):
        pen.solid(f"M{x} 176 h52 v70 h-52 Z", Gradient(("#e8f8ff", "#8fd2f2")))
        pen.stroke(f"M{x + 26} 177 v68 M{x + 1} 206 h50", 4, WHITE)
    pen.solid("M338 296 V220 Q380 166 422 220 V296 Z", lit("#2a9aa6"))
    pen.stroke("M380 194 V296", 3, INK)
    return pen.cut()
