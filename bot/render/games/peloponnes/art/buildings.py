"""A painting of each building, by the name of its tile's icon. They are 336 × 280, and stand at about 236."""

from collections.abc import Callable

from bot.render.canvas import Canvas
from bot.render.games.peloponnes.art import masonry, nature
from bot.render.games.peloponnes.art.masonry import (
    BLUE,
    CLAY,
    GOLD,
    MARBLE,
    OCHRE,
    RED,
    ROCK,
    SHADE,
    TIMBER,
    arch,
    block,
    flame,
    hall,
    house,
    jar,
    roof,
    slab,
    statue,
    temple,
    wall,
)
from bot.render.games.peloponnes.art.nature import WATER, cypress, tree
from bot.render.layout import Box


def _well(art: Canvas) -> None:
    tree(art, 62, 222, 112, nature.OLIVE)
    for x in (120, 204):
        slab(art, x, 200, 10, 90, TIMBER)
    art.oval(162, 228, 112, 26, masonry.shaded(MARBLE))
    slab(art, 162, 228, 112, 40, masonry.shaded(MARBLE, 0.12))
    art.oval(162, 188, 116, 30, MARBLE)
    art.oval(162, 188, 88, 18, WATER)
    slab(art, 162, 160, 3, 44, SHADE)
    slab(art, 162, 176, 24, 22, TIMBER)
    roof(art, 162, 122, 136, 44, 76)
    jar(art, 246, 240, 54)


def _workshop(art: Canvas) -> None:
    block(art, 104, 150, 22, 66, ROCK, 8)
    house(art, 130, 232, 124, 88, OCHRE)
    arch(art, 116, 232, 62, 68)
    flame(art, 116, 230, 34)
    art.icon("anvil", 248, 208, 76, "#566273")


def _market(art: Canvas) -> None:
    masonry.stall(art, 102, 226, 106, RED)
    masonry.stall(art, 222, 238, 112, BLUE)
    jar(art, 42, 242, 46)


def _barracks(art: Canvas) -> None:
    block(art, 160, 232, 200, 84, OCHRE)
    roof(art, 166, 150, 236, 44, 170)
    arch(art, 160, 232, 44, 66)
    for x in (96, 224):
        art.stroke([(x - 22, 238), (x + 18, 156)], 4, TIMBER)
        art.disc(x, 198, 56, masonry.BRONZE)
        art.disc(x, 198, 44, RED)
        art.stroke([(x - 11, 210), (x, 185), (x + 11, 210)], 5, GOLD)


def _shrine(art: Canvas) -> None:
    cypress(art, 70, 232, 140)
    cypress(art, 262, 228, 110)
    temple(art, 156, 238, 104, 88, 2)
    slab(art, 156, 224, 30, 22, MARBLE)
    flame(art, 156, 202, 36)


def _granary(art: Canvas) -> None:
    for x, y, width in ((210, 224, 84), (124, 236, 108)):
        art.rounded(Box(x - width // 2, y - width, width, width), OCHRE, 8)
        slab(art, x + width * 0.36, y, width * 0.28, width, masonry.shaded(OCHRE, 0.22))
        roof(art, x, y - width + 6, width + 22, width / 2, 0)
        arch(art, x - 8, y, width / 3, width / 2)
    for x in (50, 262):
        nature.ears(art, x, 242, 66)


def _walls(art: Canvas) -> None:
    wall(art, 164, 232, 250, 74)
    for x in (84, 236):
        wall(art, x, 238, 58, 122)
        slab(art, x, 160, 9, 22, SHADE)
    arch(art, 164, 232, 52, 60)


def _harbour(art: Canvas) -> None:
    art.oval(176, 226, 290, 56, WATER)
    block(art, 62, 226, 96, 18, ROCK)
    house(art, 56, 206, 60, 56)
    masonry.ship(art, 196, 240, 186)


def _baths(art: Canvas) -> None:
    arch(art, 164, 150, 116, 72, BLUE)
    block(art, 160, 214, 204, 78, MARBLE)
    slab(art, 160, 146, 210, 10, CLAY)
    for x in (96, 160, 224):
        arch(art, x, 214, 42, 58)
    art.shape([(60, 212), (266, 212), (296, 250), (34, 250)], MARBLE)
    art.shape([(70, 217), (258, 217), (278, 244), (52, 244)], WATER)


def _agora(art: Canvas) -> None:
    hall(art, 168, 216, 256, 62, 8)
    statue(art, "scales", 168, 250, 84)
    for x in (62, 88, 268):
        jar(art, x, 246, 40)


def _mint(art: Canvas) -> None:
    temple(art, 130, 232, 128, 80, 4)
    for x, coins in ((262, 7), (222, 4)):
        for number in range(coins):
            art.oval(x, 236 - 10 * number, 46, 20, "#b07714")
            art.oval(x, 232 - 10 * number, 46, 18, GOLD)


def _stadium(art: Canvas) -> None:
    for tier in range(4):
        art.oval(
            168, 192 + 4 * tier, 300 - 22 * tier, 112 - 17 * tier, masonry.shaded(MARBLE, 0.26 * (tier % 2))
        )
    art.oval(168, 210, 212, 52, CLAY)
    art.oval(168, 210, 150, 24, nature.GRASS)
    statue(art, "discobolus", 168, 216, 124)


def _aqueduct(art: Canvas) -> None:
    for foot, span, height, arches in ((238, 72, 84, 4), (154, 36, 48, 8)):
        for number in range(arches):
            left, pier = 24 + number * span, span / 6
            half = span / 2 - pier
            art.shape(
                f"M{left} {foot} v{-height} h{span + 1} v{height} h{-pier - 1} v{half + 12 - height} "
                f"a{half} {half} 0 0 0 {-2 * half} 0 V{foot} Z",
                OCHRE,
            )
        slab(art, 168, foot - height + 5, 296, 7, masonry.shaded(OCHRE))
    art.stroke("M24 100 H304 Q318 100 318 128 V232", 9, "#43c6d8")


def _theatre(art: Canvas) -> None:
    for tier in range(8):
        reach = 140 - 12 * tier
        art.shape(
            f"M{168 - reach} 228 a{reach} {reach * 0.92} 0 0 1 {2 * reach} 0 Z",
            masonry.shaded(MARBLE, 0.3 * (tier % 2)),
        )
    for across, up in ((-96, 88), (0, 126), (96, 88)):
        art.stroke([(168, 228), (168 + across, 228 - up)], 5, ROCK)
    art.oval(168, 226, 150, 40, CLAY)
    art.icon("drama-masks", 168, 198, 88, masonry.BRONZE, masonry.OUTLINE)


def _lighthouse(art: Canvas) -> None:
    art.oval(168, 232, 280, 42, WATER)
    art.shape("M84 238 L104 208 L214 202 L246 238 Z", ROCK)
    for y, width, height in ((216, 84, 44), (170, 56, 40), (128, 36, 22)):
        block(art, 156, y, width, height, MARBLE, 12)
        slab(art, 156, y - height + 6, width + 6, 6, CLAY)
        arch(art, 156, y - 2, width / 4, height * 0.6)
    flame(art, 160, 104, 34)
    masonry.ship(art, 278, 236, 60)


def _acropolis(art: Canvas) -> None:
    nature.slope(art, "M22 246 L50 206 L64 184 H270 L286 212 L314 246 Z", ROCK)
    art.shape("M226 184 H270 L286 212 L314 246 H244 L250 214 Z", masonry.shaded(ROCK))
    art.stroke("M96 242 L168 222 L124 206 L156 188", 7, MARBLE)
    temple(art, 152, 188, 152, 56, 6)
    cypress(art, 52, 244, 66)


def _sanctuary(art: Canvas) -> None:
    for x, height in ((40, 110), (292, 104), (262, 130)):
        cypress(art, x, 228, height)
    temple(art, 176, 226, 116, 76, 4)
    statue(art, "caduceus", 88, 246, 104)


def _academy(art: Canvas) -> None:
    hall(art, 168, 226, 270, 46, 9)
    temple(art, 160, 236, 100, 88, 4)
    tree(art, 48, 248, 76, nature.OLIVE)
    art.icon("scroll-unfurled", 264, 216, 62, OCHRE, masonry.OUTLINE)


def _palace(art: Canvas) -> None:
    hall(art, 168, 166, 136, 42, 4, RED)
    block(art, 164, 238, 252, 78, OCHRE, 12)
    masonry.colonnade(art, 164, 232, 170, 58, 5, RED)
    for x in range(46, 290, 26):
        slab(art, x, 160, 12, 11, GOLD)
    masonry.steps(art, 164, 246, 110, 4)


def _oracle(art: Canvas) -> None:
    cypress(art, 62, 232, 124)
    cypress(art, 276, 232, 100)
    masonry.round_temple(art, 168, 240, 136, 92)
    art.disc(168, 184, 62, SHADE)
    art.icon("all-seeing-eye", 168, 184, 58, GOLD)


def plain(art: Canvas, icon: str) -> None:
    """A building that has no painting of its own. Its icon stands before it as a statue."""
    hall(art, 168, 222, 240, 66, 6)
    statue(art, icon, 168, 252, 136)


PAINTERS: dict[str, Callable[[Canvas], None]] = {
    "well": _well,
    "anvil": _workshop,
    "shop": _market,
    "spartan-helmet": _barracks,
    "fire-shrine": _shrine,
    "granary": _granary,
    "defensive-wall": _walls,
    "galley": _harbour,
    "bathtub": _baths,
    "scales": _agora,
    "coins": _mint,
    "discobolus": _stadium,
    "aqueduct": _aqueduct,
    "drama-masks": _theatre,
    "lighthouse": _lighthouse,
    "greek-temple": _acropolis,
    "caduceus": _sanctuary,
    "scroll-unfurled": _academy,
    "ancient-columns": _palace,
    "all-seeing-eye": _oracle,
}
