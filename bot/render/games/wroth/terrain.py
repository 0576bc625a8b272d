"""Each region's own ground and scenery. The colours are muted, so that no seat's can be taken for one."""

from collections.abc import Callable
from functools import lru_cache
from math import sin
from random import Random
from typing import NamedTuple

from PIL import Image

from bot.render.colours import mix
from bot.render.games.wroth.brush import Brush
from engines.games.wroth.pack import Region


def _peak(brush: Brush, luck: Random) -> None:
    high = luck.uniform(40, 62)
    brush.shape("#a9afb4", (-42, 16), (-4, 16 - high), (40, 16))
    brush.shape("#6f7880", (-4, 16 - high), (40, 16), (6, 16), (-2, 0), (3, -10))
    cap = 16 - high * 0.62
    brush.shape("#f1f3f0", (-4, 16 - high), (12, cap), (4, cap - 3), (-2, cap + 5), (-9, cap - 3), (-18, cap))


def _heather(brush: Brush, luck: Random) -> None:
    if luck.random() < 0.18:
        brush.oval("#857673", 4, 12, 18, 5)
        brush.shape("#cfc8c2", (-10, 12), (-8, -18), (2, -24), (10, -14), (11, 12))
        brush.shape("#a39a96", (2, -24), (10, -14), (11, 12), (3, 12))
        return
    brush.oval("#8d8070", 0, 8, 25, 8)
    for x, y in ((-14, 2), (0, -3), (14, 3)):
        brush.oval("#94708a", x, y, 11, 9)
        brush.oval("#cba8c0", x - 3, y - 3, 5, 4)


def _dune(brush: Brush, luck: Random) -> None:
    crest = luck.uniform(-14, 10)
    brush.shape("#e9cd9c", (-54, 12), (-26, -4), (crest, -16), (28, -2), (54, 12))
    brush.shape("#bf9660", (crest, -16), (28, -2), (54, 12), (crest - 6, 12), (crest + 8, 2), (crest + 6, -7))


def _marsh(brush: Brush, luck: Random) -> None:
    wide = luck.uniform(20, 34)
    brush.oval("#5f7d6d", 0, 8, wide + 3, 12)
    brush.oval("#9dc0bb", 0, 9, wide, 9)
    brush.stroke("#d3e6e0", 2, (-10, 9), (6, 9))
    for lean in (-7, 0, 7):
        brush.stroke("#425c45", 2.5, (wide - 6, 8), (wide - 6 + lean, -16))
        brush.oval("#6a4a30", wide - 6 + lean, -17, 2.6, 6)


def _pine(brush: Brush, luck: Random) -> None:
    green = luck.choice(("#456247", "#52704c", "#3b5742"))
    brush.oval("#5b6f48", 5, 20, 18, 5)
    brush.block("#55402c", -3, 10, 3, 21)
    for top, wide in ((-12, 20), (-24, 16), (-35, 11)):
        brush.shape(green, (0, top), (wide, top + 25), (-wide, top + 25))
        brush.shape(mix(green, "#10201a", 0.3), (0, top), (wide, top + 25), (2, top + 25))


def _farmland(brush: Brush, luck: Random) -> None:
    crop = luck.choice(("#d0c488", "#a3b072", "#c4b077", "#b9c187"))
    brush.outlined(crop, "#8b9860", 2, [(-30, -20), (40, -20), (30, 20), (-40, 20)])
    for x in range(-18, 34, 12):
        brush.stroke(mix(crop, "#5c5a2c", 0.25), 2.5, (x, -16), (x - 8, 16))
    if luck.random() < 0.25:
        brush.block("#f0e7d2", -13, -6, 13, 10)
        brush.shape("#8a6444", (-18, -5), (-9, -19), (9, -19), (18, -5))
        brush.block("#55402c", -3, 1, 3, 10)


def _tower(brush: Brush, luck: Random) -> None:
    brush.shape("#92806a", (-36, 18), (-20, 4), (18, 2), (36, 18))
    if luck.random() < 0.55:
        top = -luck.uniform(14, 28)
        brush.block("#e0d7c6", -10, top, 10, 12)
        brush.block("#b5aa98", 2, top, 10, 12)
        brush.shape("#4f5662", (-14, top), (0, top - 26), (14, top))
        brush.block("#4f4538", -4, top + 7, 0, top + 17)


def _columns(brush: Brush, luck: Random) -> None:
    brush.block("#9c7a66", -28, 14, 32, 21)
    brush.block("#e2d3bf", -29, 10, 29, 16)
    whole = luck.random() < 0.5
    for x, top in ((-19, -22), (0, -22 if whole else -4), (19, luck.uniform(-12, 2))):
        brush.block("#f1e7d6", x - 5, top, x + 5, 10)
        brush.block("#cdbba4", x + 1, top, x + 5, 10)
    brush.block("#f1e7d6", -27, -29, 8 if whole else -11, -22)


class Terrain(NamedTuple):
    ground: str
    feature: Callable[[Brush, Random], None]
    across: int  # between features
    down: int


# By a region's icon. A region with another icon has the terrain of its number.
_TERRAINS = {
    "peaks": Terrain("#8f979c", _peak, 78, 46),
    "grass": Terrain("#a8949a", _heather, 78, 50),
    "sun": Terrain("#d8b883", _dune, 116, 46),
    "river": Terrain("#7a988a", _marsh, 100, 50),
    "pine-tree": Terrain("#728758", _pine, 52, 42),
    "wheat": Terrain("#a9b377", _farmland, 84, 50),
    "castle": Terrain("#ab9b82", _tower, 78, 58),
    "ancient-columns": Terrain("#bb9680", _columns, 92, 62),
}


def paint(region: Region, number: int, width: int, height: int, scale: float = 1) -> Image.Image:
    terrain = _TERRAINS.get(region.icon) or list(_TERRAINS.values())[number - 1]
    brush, luck = Brush(width, height, terrain.ground), Random(number)
    for _ in range(width * height // 9000):
        shade = mix(terrain.ground, luck.choice(("#ffffff", "#000000")), 0.05)
        brush.oval(shade, luck.uniform(0, width), luck.uniform(0, height), luck.uniform(30, 70), 16)
    brush.scale, (across, down) = scale, (round(scale * step) for step in terrain[2:])
    for row, y in enumerate(range(0, height + down, down)):
        for x in range(row % 2 * across // 2, width + across, across):
            if luck.random() < 0.85:
                brush.origin = (x + luck.uniform(-9, 9), y + 6 * sin(x / 40))
                terrain.feature(brush, luck)
    return brush.finished()


@lru_cache(maxsize=9)
def backdrop(regions: tuple[Region, ...], number: int, width: int, height: int) -> Image.Image:
    """A picture of the place from close by. It is kept with a palette, in a quarter of the memory."""
    if number:
        return paint(regions[number - 1], number, width, height, 1.7).quantize(48, Image.Quantize.FASTOCTREE)
    brush = Brush(width, height, "#ecdcb0")
    for level, colour in ((74, "#d9c595"), (60, "#e8f1ea"), (52, "#5aa0ab"), (26, "#2f7184")):
        wave = [(x, level + 8 * sin(x / 55 + level)) for x in range(0, width + 20, 10)]
        brush.shape(colour, (0, 0), *wave, (width, 0))
    return brush.finished().quantize(48, Image.Quantize.FASTOCTREE)
