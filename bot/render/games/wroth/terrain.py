"""Each region's own ground and scenery. The colours are muted, so that no seat's can be taken for one."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.wroth.pack import Region

KINDS = 4  # of each terrain's feature
_SHADE = "#1c201c30"

# Each feature is drawn on 120 × 100, and stands on the line y = 80.


def _peak(art: Canvas, luck: Random, kind: int) -> None:
    top, x = 6 + 9 * kind, luck.uniform(52, 66)
    art.shape(
        [(6, 84), (30, 54), (38, 56), (x, top), (88, 52), (94, 50), (114, 84)],
        Gradient(("#c3c9cd", "#9aa3a8")),
    )
    art.shape(
        [(x, top), (88, 52), (94, 50), (114, 84), (70, 84), (58, 62), (66, 48)],
        Gradient(("#5f6b78", "#828c94")),
    )
    cap = top + 22
    art.shape(
        [(x, top), (x + 14, cap), (x + 6, cap - 4), (x, cap + 5), (x - 5, cap - 4), (x - 12, cap)], "#f8faf8"
    )
    art.shape([(x, top), (x + 14, cap), (x + 6, cap - 4), (x + 3, cap)], "#c5d2de")


def _heather(art: Canvas, luck: Random, kind: int) -> None:
    if kind == 0:
        art.oval(64, 80, 70, 12, _SHADE)
        for stone in (
            "M36 80 L38 46 L50 44 L52 80Z",
            "M66 80 L68 44 L80 46 L82 80Z",
            "M32 46 L34 34 L84 32 L86 45Z",
        ):
            art.shape(stone, Gradient(("#e0dad2", "#a39a96"), "across"), Edge("#6b5f62", 1))
        return
    art.shape("M8 82 Q36 52 62 56 Q92 58 112 82Z", Gradient(("#bfaab0", "#a8949a00")))
    for x, y in ((44, 72), (60, 66), (75, 73))[: kind + 1]:
        art.oval(x + 2, y + 7, 26, 8, _SHADE)
        art.oval(x, y, 24, 19, Gradient(("#c79cc0", "#805a7c")))
        art.disc(x + luck.uniform(-6, 2), y - 4, 5, "#ecd2e6")


def _dune(art: Canvas, luck: Random, kind: int) -> None:
    x = luck.randrange(48, 70)
    art.shape(f"M0 82 Q30 72 {x} 48 Q90 64 120 82Z", Gradient(("#f6dfb0", "#dfc08c")))
    art.shape(f"M{x} 48 Q90 64 120 82 L{x - 8} 82 Q{x + 16} 68 {x} 48Z", Gradient(("#b88c54", "#d3b07a")))
    if kind == 0:
        art.stroke("M30 82 Q28 62 36 46", 4, "#7c5a34")
        art.stroke("M18 50 Q26 38 36 45 Q46 36 56 48 M24 36 Q32 34 36 45 Q40 32 48 33", 5, "#6f8a4c")


def _marsh(art: Canvas, luck: Random, kind: int) -> None:
    wide = 56 + 12 * kind
    art.oval(60, 72, wide + 8, 28, "#587666")
    art.oval(60, 74, wide, 22, Gradient(("#7fa9a8", "#b4d4cc")))
    art.stroke("M44 75 L62 75", 2, "#e3f0ea")
    art.oval(luck.uniform(62, 76), 76, 12, 6, "#6c9658")
    for lean in (-8, 0, 8):
        x = 54 + wide / 2 if kind % 2 else 66 - wide / 2
        art.stroke([(x, 74), (x + lean, 48)], 2.4, "#425c45")
        art.oval(x + lean, 46, 5, 12, "#6a4a30")


def _pine(art: Canvas, luck: Random, kind: int) -> None:
    green, rise = ("#4c6e4a", "#5b7d50", "#41624a", "#6b874e")[kind], luck.uniform(12, 16)
    art.oval(66, 81, 44, 11, _SHADE)
    art.fill(Box(57, 68, 6, 14), "#55402c")
    for tier, wide in enumerate((22, 17, 12)):
        foot = 72 - rise * tier
        art.shape(
            [(60, foot - 28), (60 + wide, foot), (60, foot + 3), (60 - wide, foot)],
            mix(green, "#e4f0b0", 0.07 * tier),
        )
        art.shape([(60, foot - 28), (60 + wide, foot), (62, foot + 3)], mix(green, "#10201a", 0.35))


def _farmland(art: Canvas, luck: Random, kind: int) -> None:
    crop = ("#b9c187", "#d8c884", "#9db06c", "#c9b474")[kind]
    art.shape("M26 48 L106 48 L94 86 L14 86Z", crop, Edge("#86945a", 2))
    if kind == 0:
        art.oval(64, 79, 56, 9, _SHADE)
        art.shape("M42 78 L42 58 L78 58 L78 78Z", Gradient(("#f8f0dc", "#d2c4a4"), "across"))
        art.shape("M36 60 L47 40 L73 40 L84 60Z", Gradient(("#b08454", "#7c5636")))
        art.fill(Box(luck.randrange(48, 62), 66, 8, 12), "#55402c")
        return
    for x in range(38, 100, 14):
        art.stroke([(x, 52), (x - 10, 82)], 3, mix(crop, "#5c5a2c", 0.18))


def _tower(art: Canvas, luck: Random, kind: int) -> None:
    art.shape("M12 86 Q34 66 60 68 Q88 66 108 86Z", Gradient(("#8f7e66", "#ab9b8200")))
    if kind == 3:
        art.shape("M44 78 L50 62 L64 58 L76 66 L78 78Z", Gradient(("#cfc4b0", "#8b7e6a"), "across"))
        return
    top, stone = luck.randrange(30, 44), Gradient(("#efe7d6", "#d9cfba", "#a39884"), "across")
    if kind:
        art.shape(
            "M30 78 L30 56 L36 56 L36 60 L42 60 L42 56 L78 56 L78 60 L84 60 L84 56 L90 56 L90 78Z", "#c3b8a2"
        )
    art.fill(Box(49, top, 22, 80 - top), stone)
    art.shape([(44, top + 1), (60, top - 28), (76, top + 1)], Gradient(("#7a8496", "#414858"), "across"))
    art.rounded(Box(56, top + 9, 6, 12), "#4f4538", 3, bottom=False)


def _columns(art: Canvas, luck: Random, kind: int) -> None:
    marble = Gradient(("#faf2e4", "#c9b69e"), "across")
    art.oval(64, 83, 76, 11, _SHADE)
    art.fill(Box(30, 75, 60, 7), "#e2d3bf")
    for x, top in ((35, 42 if kind < 3 else 62), (54, 42 if kind < 2 else 58), (73, luck.randrange(52, 68))):
        art.shape([(x, top + 3), (x + 6, top), (x + 11, top + 4), (x + 11, 76), (x, 76)], marble)
    if kind < 2:
        art.shape(
            "M31 45 L31 37 L66 24 L64 32 L71 37 L69 45Z" if kind else "M31 45 L31 37 L68 37 L71 45Z",
            "#f1e7d6",
        )


class Terrain(NamedTuple):
    ground: str
    draw: Callable[[Canvas, Random, int], None]
    across: int  # between features
    down: int


# By a region's icon. A region with another icon has the terrain of its number.
_TERRAINS = {
    "peaks": Terrain("#98a1a6", _peak, 84, 48),
    "grass": Terrain("#a8949a", _heather, 96, 60),
    "sun": Terrain("#dcbd88", _dune, 112, 54),
    "river": Terrain("#7f9d8b", _marsh, 108, 52),
    "pine-tree": Terrain("#768c5a", _pine, 54, 44),
    "wheat": Terrain("#a9b377", _farmland, 92, 50),
    "castle": Terrain("#ab9b82", _tower, 92, 62),
    "ancient-columns": Terrain("#bb9680", _columns, 98, 62),
}
BEACH = Terrain("#ecdcb0", _dune, 260, 70)


def of(region: Region, number: int) -> Terrain:
    return _TERRAINS.get(region.icon) or list(_TERRAINS.values())[number - 1]


@cache
def feature(terrain: Terrain, kind: int) -> Piece:
    """A tree, a peak or the like. It stands 30 below its middle."""
    terrain.draw(art := Canvas(120, 100), Random(kind), kind)
    return art.cut()
