"""The large things on which pieces lie: the sea, and the hall that is a player's mat."""

from functools import cache, lru_cache
from random import Random

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.games.peloponnes.art import masonry, nature
from bot.render.games.peloponnes.art.masonry import MARBLE
from bot.render.games.peloponnes.style import THEME
from bot.render.layout import Box
from bot.render.painting import Piece

SEA = Gradient(("#2fb3cc", "#1586b4", THEME.ground))
TAB = 290  # the width of a mat’s place for the name
_PILLAR = 22
_TALL = 390  # a coast from this height has room for clouds and a ship


def waves(art: Canvas, box: Box, number: int) -> None:
    luck = Random(2)
    for _ in range(number):
        x, y = luck.uniform(box.x, box.right), luck.uniform(box.y, box.bottom)
        art.stroke(f"M{x:.0f} {y:.0f} q12 10 24 0 q12 10 24 0", 3, "#ffffff38")


@lru_cache(maxsize=4)
def sea(width: int, height: int, horizon: int) -> Piece:
    """Under a sky with far islands, pale enough to write over."""
    art = Canvas.blank(height, SEA, width)
    waves(art, art.bounds, width * height // 16_000)
    art.fill(Box(0, 0, width, horizon), Gradient(("#9ad8f5", "#d9f0f7", "#fff3d0")))
    for share, reach, rise in ((0.52, 190, 24), (0.62, 150, 14), (0.94, 360, 22)):
        art.shape(f"M{width * share - reach / 2} {horizon} q{reach / 3} {-2 * rise} {reach} 0 Z", "#c4e0e2")
    art.fill(Box(0, horizon - 2, width, 3), "#ffffff")
    return art.cut()


@lru_cache(maxsize=96)
def hall(width: int, height: int, beam: int, floor: int, colour: str = "") -> Piece:
    """A beam with a tab of the owner's colour, a floor for the stores, and between them the coast."""
    art, inside = Canvas(width, height), Box(0, beam, width, height - beam - floor)
    if inside.height > 0:
        art.place(_coast(inside.width, inside.height), inside.centre, inside.y + inside.height / 2)
    art.fill(Box(0, 0, width, beam + 1), mix(MARBLE, colour, 0.24) if colour else MARBLE)
    if colour:
        art.fill(Box(0, 0, 58, beam + 1), MARBLE)
        art.shape([(56, 0), (TAB + 16, 0), (TAB - 6, beam + 1), (56, beam + 1)], colour)
    art.fill(Box(0, height - floor, width, floor), THEME.paper)
    return art.cut(radius=14, shadow=4)


@lru_cache(maxsize=32)
def _coast(width: int, height: int) -> Piece:
    """A town on the sand at the left, where buildings go, and green hills at the right, for lands."""
    art = Canvas.blank(height, Gradient(("#bfe4f2", "#fbf0d0")), width)
    art.fill(Box(0, height * 45 // 100, width, height // 2), "#8fd3dc")
    for outline, paint in (
        (((380, 80), (560, 20), (700, 44), (840, 4), (1000, 40)), "#b5cfb0"),
        (((0, 66), (160, 50), (330, 68), (480, 84), (620, 70)), "#ecd49c"),
        (((440, 100), (560, 56), (720, 66), (880, 76), (1000, 52)), "#b1c878"),
    ):
        a, b, c, d, e = (f"{x * width / 1000:.0f} {y * height / 100:.0f}" for x, y in outline)
        art.shape(f"M{a} Q{b} {c} Q{d} {e} V{height} H{outline[0][0] * width / 1000:.0f} Z", paint)
    if height >= _TALL:
        for share, y, size in ((0.1, 60, 150), (0.44, 44, 110), (0.72, 70, 170)):
            nature.cloud(art, width * share, y, size)
        masonry.ship(art, width * 0.2, height * 0.48, 100)
    for x in (_PILLAR / 2 + 3, width - _PILLAR / 2 - 3):
        masonry.column(art, x, height + 1, _PILLAR, height + 1)
    return art.cut()


@cache
def empty_place(icon: str) -> Piece:
    """What is printed on a mat where the next building or land will lie."""
    art = Canvas(100, 100)
    art.rounded(art.bounds, "#ffffff70", 8)
    art.icon(icon, 50, 50, 62, "#7a623060")
    return art.cut()
