"""What surrounds the map: the sky, the school, the fence, and chalk on the asphalt."""

from functools import cache, lru_cache

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient
from bot.render.games.empires.art.pen import CREAM, GOLD, INK, SHADOW, Pen, lit
from bot.render.layout import Box
from bot.render.painting import Piece

ASPHALT = "#b9bdd0"
_SKY = Gradient(("#62c0f5", "#d3f1ff"))
_CHALK, _PINK_CHALK, _YELLOW_CHALK = "#ffffffe0", "#ffc4e4", "#fff3a0"


@cache
def _cloud() -> Piece:
    cloud = Canvas(170, 70)
    cloud.shape(
        "M22 66 Q-4 60 8 42 Q16 30 34 34 Q42 0 78 8 Q100 10 108 28 Q134 18 144 40 Q174 44 160 66 Z",
        "#ffffffd8",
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
    pen.fill(Box(0, height - 5, width, 5), "#8e8ca0")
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


@cache
def hopscotch() -> Piece:
    chalk = Canvas(130, 190)
    for x, y, colour in (
        (43, 142, _PINK_CHALK),
        (20, 96, _YELLOW_CHALK),
        (66, 96, "#bdf0ff"),
        (43, 50, "#d2f7b8"),
        (43, 4, _PINK_CHALK),
    ):
        chalk.fill(Box(x, y, 44, 44), colour)
        chalk.stroke(f"M{x} {y} h45 v45 h-45 Z", 5, WHITE)
    return chalk.cut()


@cache
def chalk_sun() -> Piece:
    chalk = Canvas(130, 130)
    chalk.disc(65, 65, 66, _YELLOW_CHALK)
    rays = "M65 6 v14 M65 110 v14 M6 65 h14 M110 65 h14 M23 23 l10 10 M97 97 l10 10 M23 107 l10 -10 M97 33 l10 -10"
    chalk.stroke(rays, 7, _YELLOW_CHALK)
    chalk.stroke("M54 56 v5 M76 56 v5 M50 74 Q65 90 80 74", 5, "#a8a5ba")
    return chalk.cut()


@cache
def noughts_and_crosses() -> Piece:
    chalk = Canvas(130, 130)
    chalk.stroke("M46 8 L43 122 M86 6 L88 124 M8 45 L122 42 M6 86 L124 88", 5, _CHALK)
    chalk.stroke("M15 14 l20 20 m0 -20 l-20 20 M55 55 l20 20 m0 -20 l-20 20", 5, _PINK_CHALK)
    chalk.stroke(
        "M94 24 a11 11 0 1 0 22 0 a11 11 0 1 0 -22 0 M14 106 a11 11 0 1 0 22 0 a11 11 0 1 0 -22 0",
        5,
        "#bdf0ff",
    )
    return chalk.cut()


@cache
def ball_and_rope() -> Piece:
    pen = Pen(130, 130)
    pen.stroke("M20 104 Q-4 60 30 40 Q70 24 56 70 Q46 112 96 112", 5, WHITE)
    pen.bar("M20 104 l8 14 M96 112 l18 -2", 7, "#f477b4")
    pen.oval(96, 66, 52, 14, SHADOW)
    pen.ball(92, 42, 48, lit(GOLD))
    pen.stroke("M70 36 Q92 50 114 36 M92 19 Q82 42 92 65", 4, WHITE)
    return pen.cut()
