"""The large things on which pieces lie: the sky, the sea, and the coast on a player's mat."""

from functools import lru_cache
from random import Random

from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.peloponnes.art import masonry, nature
from bot.render.games.peloponnes.style import THEME
from bot.render.layout import Box
from bot.render.painting import Piece

SEA = Gradient(("#2fb3cc", "#1586b4", THEME.ground))
_TALL = 390  # a coast from this height has room for clouds and a ship


def waves(art: Canvas, box: Box, number: int) -> None:
    luck = Random(2)
    for _ in range(number):
        x, y = luck.uniform(box.x, box.right), luck.uniform(box.y, box.bottom)
        art.stroke(f"M{x:.0f} {y:.0f} q12 10 24 0 q12 10 24 0", 3, "#ffffff38")


@lru_cache(maxsize=4)
def sky(width: int, height: int) -> Piece:
    """With far islands, and pale enough to write over."""
    art = Canvas.blank(height, Gradient(("#9ad8f5", "#d9f0f7", "#fff3d0")), width)
    for share, reach, rise in ((0.52, 190, 24), (0.62, 150, 14), (0.94, 360, 22)):
        art.shape(f"M{width * share - reach / 2} {height} q{reach / 3} {-2 * rise} {reach} 0 Z", "#c4e0e2")
    art.fill(Box(0, height - 3, width, 3), "#ffffff")
    return art.cut()


@lru_cache(maxsize=32)
def coast(width: int, height: int) -> Piece:
    """Sand at the left, where buildings go, and green hills at the right, for lands. It is pale, unlike the tiles."""
    art = Canvas.blank(height, Gradient(("#d3ebf3", "#fbf3dc")), width)
    art.fill(Box(0, height * 45 // 100, width, height // 2), "#bce1e4")
    for outline, paint in (
        (((380, 80), (560, 20), (700, 44), (840, 4), (1000, 40)), "#d0dfc6"),
        (((0, 66), (160, 50), (330, 68), (480, 84), (620, 70)), "#f0dfb4"),
        (((440, 100), (560, 56), (720, 66), (880, 76), (1000, 52)), "#cbd9a4"),
    ):
        a, b, c, d, e = (f"{x * width / 1000:.0f} {y * height / 100:.0f}" for x, y in outline)
        art.shape(f"M{a} Q{b} {c} Q{d} {e} V{height} H{outline[0][0] * width / 1000:.0f} Z", paint)
    if height >= _TALL:
        for share, y, size in ((0.1, 60, 150), (0.44, 44, 110), (0.72, 70, 170)):
            nature.cloud(art, width * share, y, size)
        masonry.ship(art, width * 0.2, height * 0.48, 100)
    return art.cut()
