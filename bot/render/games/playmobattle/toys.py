"""The toy on a box's cover: a picture in colour, a painted icon, or for a box with no icon, a figure."""

from functools import lru_cache
from random import Random
from zlib import crc32

from bot.render import art, masks
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.playmobattle import dolls
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.playmobattle.pack import Box

_SIDE, _LINE = 192, Edge("#33263a", 5)
_WOOD, _STEEL = Gradient(("#fff3d6", "#f0b860", "#c9772c")), Gradient(("#ffffff", "#c5d0de", "#8393ab"))
_RED = Gradient(("#fff1e6", "#ff7a5c", "#d6362f"))
_MATERIALS = {"barn": _RED, "lighthouse": _RED, "cannon": _STEEL, "visored-helm": _STEEL, "whistle": _STEEL}
_SHIRTS = ("#e8453c", "#2f86e0", "#2fa855", "#ff9a33", "#f6f1e6")


def toy(box: Box) -> Piece:
    if icon := masks.icon_or(box.icon, ""):
        return art.in_colour(icon, _LINE) or _painted(icon)
    luck = crc32(box.number.encode())
    return dolls.doll(_SHIRTS[luck % len(_SHIRTS)], luck % len(dolls.HATS), luck // 30 % 4)


def companions(name: str) -> list[Piece]:
    """The two figures that come with a large set."""
    hats = Random(name).sample(range(len(dolls.HATS)), 2)
    return [dolls.doll(_SHIRTS[hat % len(_SHIRTS)], hat, hat) for hat in hats]


@lru_cache(maxsize=256)
def _painted(icon: str) -> Piece:
    toy = Canvas(_SIDE, _SIDE)
    toy.icon(icon, _SIDE / 2, _SIDE / 2, _SIDE - 20, _MATERIALS.get(icon, _WOOD), _LINE._replace(thickness=7))
    return toy.cut()
