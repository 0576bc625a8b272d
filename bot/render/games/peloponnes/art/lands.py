"""What grows or stands on each land, by the name of its tile's icon. The measures are those of `buildings`."""

from collections.abc import Callable

from bot.render.canvas import Canvas
from bot.render.games.peloponnes.art import masonry
from bot.render.games.peloponnes.art.masonry import GOLD, MARBLE, OCHRE, ROCK, TIMBER, block, house, slab
from bot.render.games.peloponnes.art.nature import (
    GRASS,
    LEAF,
    OLIVE,
    WATER,
    WHEAT,
    cypress,
    ears,
    mountain,
    pine,
    sheep,
    slope,
    tree,
)

_GREY = "#b9b2ae"


def _meadow(art: Canvas) -> None:
    tree(art, 226, 200, 116)
    for number in range(9):
        x, y = 44 + number * 30, 176 + number * 23 % 50
        art.stroke([(x, y), (x - 3, y + 28)], 3, LEAF)
        art.disc(x, y, 26, "#e23b2e" if number % 3 else "#ffffff")
        art.disc(x, y, 9, GOLD)


def _cropland(art: Canvas) -> None:
    for y, height, start in ((206, 92, 78), (250, 104, 52)):
        for x in range(start, 290, 58):
            ears(art, x, y, height)


def _pinewood(art: Canvas) -> None:
    for x, y, height in ((104, 214, 130), (216, 212, 120), (56, 238, 116), (276, 240, 112), (160, 248, 172)):
        pine(art, x, y, height)


def _orchard(art: Canvas) -> None:
    for x, y, height in ((78, 216, 110), (258, 220, 106), (164, 246, 150)):
        tree(art, x, y, height, fruit="#ff8a24")


def _pasture(art: Canvas) -> None:
    cypress(art, 60, 196, 100)
    for x, y, size in ((168, 184, 62), (108, 240, 88), (240, 234, 78)):
        sheep(art, x, y, size)


def _foothills(art: Canvas) -> None:
    slope(art, "M110 226 Q200 40 316 226 Z", OLIVE)
    slope(art, "M16 244 Q104 70 232 244 Z", GRASS)
    for x, y, height in ((92, 176, 76), (122, 176, 56), (250, 236, 84)):
        cypress(art, x, y, height)
    block(art, 150, 246, 34, 20, _GREY, 12)


def _quarry(art: Canvas) -> None:
    for row, blocks in enumerate((4, 3, 2)):
        for number in range(blocks):
            colour = ("#cfd3d8", "#aeb6c0")[(row + number) % 2]
            block(art, 60 + 46 * number + 14 * row, 244 - 42 * row, 44, 36, colour, 18)
    art.stroke("M286 240 L262 100 L214 112 M262 100 L252 240", 7, TIMBER)
    slab(art, 216, 146, 2, 34, masonry.SHADE)
    block(art, 214, 168, 28, 22, MARBLE, 8)


def _ravine(art: Canvas) -> None:
    art.shape("M158 140 H180 L226 250 H112 Z", WATER)
    slope(art, "M18 246 L40 118 L132 100 L152 150 L132 190 L124 246 Z", "#cf9a62")
    slope(art, "M318 246 L298 136 L204 116 L184 160 L208 200 L214 246 Z", masonry.shaded("#cf9a62"))
    art.stroke("M136 112 Q168 140 200 124", 6, TIMBER)
    pine(art, 70, 244, 84)
    pine(art, 268, 246, 66)


def _farmstead(art: Canvas) -> None:
    cypress(art, 62, 216, 126)
    house(art, 218, 216, 70, 46, OCHRE)
    house(art, 130, 226, 100, 76)
    for x in (56, 226, 276):
        ears(art, x, 250, 56)


def _riverside(art: Canvas) -> None:
    art.shape("M196 158 Q120 186 176 204 Q210 220 76 256 H240 Q300 214 222 194 Q186 182 218 158 Z", WATER)
    tree(art, 86, 222, 134)
    ears(art, 282, 244, 64, LEAF)


def _oakwood(art: Canvas) -> None:
    tree(art, 66, 218, 92)
    tree(art, 272, 222, 92)
    tree(art, 164, 248, 178, "#5d8f27")


def _olives(art: Canvas) -> None:
    tree(art, 236, 218, 118, OLIVE, "#43305a")
    tree(art, 114, 242, 156, OLIVE, "#43305a")
    masonry.jar(art, 200, 250, 50)


def _vineyard(art: Canvas) -> None:
    for x in (72, 168, 264):
        slab(art, x - 30, 244, 7, 120, TIMBER)
        for across, y, colour in ((-26, 128, LEAF), (22, 130, LEAF), (-2, 116, GRASS)):
            art.oval(x + across, y, 56, 40, colour)
        for row in range(4):
            for grape in range(4 - row):
                art.disc(
                    x + 8 + (grape - (3 - row) / 2) * 14,
                    152 + row * 14,
                    18,
                    "#9446a8" if grape % 2 else "#68297f",
                )


def _goat_crag(art: Canvas) -> None:
    slope(art, "M40 248 L84 208 L106 176 H212 L236 212 L296 248 Z", ROCK)
    art.shape("M184 176 H212 L236 212 L296 248 H196 L204 212 Z", masonry.shaded(ROCK))
    art.stroke("M132 140 V176 M146 140 V176 M178 140 V176 M190 136 V176", 7, "#e4d8c6")
    art.shape("M118 112 L130 120 H176 L190 92 L204 90 L224 108 L216 126 L208 114 L196 148 H128 Z", MARBLE)
    art.stroke("M198 92 Q186 66 166 80", 7, TIMBER)
    art.disc(205, 101, 5, masonry.SHADE)


def _mine(art: Canvas) -> None:
    mountain(art, 164, 242, 300, 166, ROCK)
    slab(art, 150, 242, 66, 70, "#2a1c26")
    art.stroke("M116 240 V172 M184 240 V172 M106 170 H194", 11, TIMBER)
    for x, y in ((222, 212), (244, 206), (262, 214)):
        art.disc(x, y, 26, masonry.BRONZE)
    block(art, 240, 246, 64, 30, TIMBER, 6)


def _delta(art: Canvas) -> None:
    art.shape(
        "M150 156 H184 Q200 200 320 232 L290 252 L184 212 L204 256 H132 L148 212 L46 252 L16 232 Q140 200 150 156 Z",
        WATER,
    )
    for x, y, height in ((76, 204, 96), (256, 204, 84), (112, 252, 56), (230, 254, 56)):
        ears(art, x, y, height, LEAF)


def _old_forest(art: Canvas) -> None:
    for x in (60, 168, 280):
        pine(art, x, 214, 144)
    tree(art, 104, 248, 146, "#2f7a3c")
    tree(art, 232, 248, 128, "#3f8a36")


def _terraces(art: Canvas) -> None:
    for tier, colour in enumerate((WHEAT, GRASS, WHEAT, GRASS)):
        y, width = 226 - 30 * tier, 296 - 62 * tier
        art.oval(168, y + 10, width, 44, masonry.shaded(ROCK))
        art.oval(168, y - 2, width, 40, colour)
    house(art, 158, 138, 44, 32)
    cypress(art, 204, 142, 58)


def _highlands(art: Canvas) -> None:
    mountain(art, 230, 230, 190, 126, _GREY)
    slope(art, "M16 248 L76 124 Q130 96 186 124 L266 248 Z", OLIVE)
    art.stroke("M96 246 Q250 214 130 190 Q60 172 140 150 Q170 138 132 120", 9, OCHRE)
    house(art, 122, 120, 36, 24)


def _summit(art: Canvas) -> None:
    mountain(art, 250, 236, 160, 112, _GREY, snow=True)
    mountain(art, 148, 246, 270, 182, "#a5a3b4", snow=True)
    pine(art, 48, 250, 62)


def plain(art: Canvas, icon: str) -> None:
    """A land that has no painting of its own. Its icon stands on it as a statue."""
    cypress(art, 62, 230, 110)
    tree(art, 272, 232, 86)
    masonry.statue(art, icon, 168, 250, 140)


PAINTERS: dict[str, Callable[[Canvas], None]] = {
    "grass": _meadow,
    "wheat": _cropland,
    "pine-tree": _pinewood,
    "fruit-tree": _orchard,
    "sheep": _pasture,
    "hills": _foothills,
    "stone-block": _quarry,
    "cave-entrance": _ravine,
    "barn": _farmstead,
    "river": _riverside,
    "oak": _oakwood,
    "olive": _olives,
    "grapes": _vineyard,
    "goat": _goat_crag,
    "gold-mine": _mine,
    "papyrus": _delta,
    "forest": _old_forest,
    "plow": _terraces,
    "mountain-road": _highlands,
    "peaks": _summit,
}
