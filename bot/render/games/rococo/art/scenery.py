"""The places: the five halls, the kitchens, the night sky, the garden and a shop's wallpaper."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix, sheer
from bot.render.games.rococo.style import GILT, GOLD, IVORY, THEME, WOOD
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from bot.render.sprites import Edge

NIGHT = Gradient(("#12142a", "#1e2240", "#33365a"))
STONE = Gradient(("#f3e6cf", "#cdb898"))
SKY, CELLAR, LAWN = "#1e2240", "#54392e", "#2c3a34"
ROOF, BANNER = 184, 54  # the height of the sky with the roof, and of the title's band at its top


def arch(box: Box) -> str:
    radius = box.width / 2
    spring = box.y + radius
    return f"M{box.x} {box.bottom} V{spring} A{radius} {radius} 0 0 1 {box.right} {spring} V{box.bottom} Z"


def _drapes(niche: Canvas, bay: Box, shade: str) -> None:
    for x, way in ((bay.x, 1), (bay.right, -1)):
        fall = f"M{x} {bay.y} H{bay.centre} Q{x + 34 * way} {bay.middle - 14} {x + 7 * way} {bay.middle}"
        niche.shape(f"{fall} L{x + 14 * way} {bay.bottom} H{x} Z", shade)


def _mirror(niche: Canvas, bay: Box, shade: str) -> None:
    for drop, thickness in ((0, 12), (26, 4)):
        niche.stroke([(bay.x, bay.middle + drop), (bay.right, bay.y + drop)], thickness, shade)


def _fluting(niche: Canvas, bay: Box, shade: str) -> None:
    for x in range(bay.x + 10, bay.right, 17):
        niche.fill(Box(x, bay.y, 6, bay.height), shade)


def _trellis(niche: Canvas, bay: Box, shade: str) -> None:
    for y in range(bay.y - bay.width, bay.bottom, 30):
        niche.stroke(
            f"M{bay.x} {y} L{bay.right} {y + bay.width} M{bay.right} {y} L{bay.x} {y + bay.width}", 3, shade
        )


def _panel(niche: Canvas, bay: Box, shade: str) -> None:
    niche.stroke(arch(bay.inset(14)), 4, shade)


class _Decor(NamedTuple):
    wall: str
    pattern: Callable[[Canvas, Box, str], None]


HALLS = (
    _Decor("#ecd9ab", _drapes),
    _Decor("#d3d9e0", _mirror),
    _Decor("#e9d8d0", _fluting),
    _Decor("#d5dcc2", _trellis),
    _Decor("#ddd0c0", _panel),
)
NICHE, _WINDOW = Box(0, 0, 88, 142), Box(0, 0, 72, 106)
_WIDE_PIER = 120  # from one place to the next, where a chandelier has room between them


@cache
def niche(hall: int) -> Piece:
    """An arch in a hall's wall, in which its musician plays."""
    wall, pattern = HALLS[hall]
    bay = Canvas.blank(NICHE.height, mix(wall, THEME.ink, 0.1), NICHE.width)
    pattern(bay, NICHE, mix(wall, THEME.ink, 0.16))
    return bay.cut(outline=arch(NICHE), edge=Edge(mix(wall, GILT, 0.6), 2))


@cache
def vacant() -> Piece:
    """A hall's plinth on which nobody stands."""
    block = Canvas.blank(30, "#e4d8c4", NICHE.width - 12)
    block.fill(Box(0, 0, block.bounds.width, 9), "#f6eedd")
    return block.cut(radius=6, edge=Edge("#94795c", 2))


@lru_cache(maxsize=32)
def hall(number: int, width: int, height: int, plaque: int, places: tuple[int, ...], stage: int) -> Piece:
    """A storey seen from the front: a plain `plaque` so wide, a plinth at each `x`, and a niche at `stage`.

    Its ornament stays close to the wall's colour, so that the guests stand out.
    """
    wall = HALLS[number].wall
    room = Canvas.blank(height, Gradient((mix(wall, IVORY, 0.4), wall)), width)
    for x in places:
        room.place(_window(number), x, height - 26 - _WINDOW.height / 2)
    room.place(niche(number), stage, height - 2 - NICHE.height / 2)
    floor(room, Box(plaque, height - 26, width - plaque, 26), mix(wall, WOOD, 0.4), 30)
    room.fill(Box(plaque, 0, width - plaque, 8), GOLD)
    for left, right in pairwise((*places, stage)):
        if right - left >= _WIDE_PIER:
            room.place(_chandelier(), (left + right) / 2, 40)
    for x in places:
        room.place(vacant(), x, height - 22)
    room.fill(Box(0, 0, plaque, height), mix(wall, IVORY, 0.72))
    room.fill(Box(plaque - 2, 0, 11, height), Gradient(("#cdb898", IVORY, "#b9a488"), "across"))
    for y in (0, height - 9):
        room.rounded(Box(plaque - 5, y, 17, 9), GOLD, 3)
    return room.cut()


@cache
def _window(hall: int) -> Piece:
    """A tall window between curtains, behind a guest's place."""
    wall = HALLS[hall].wall
    pane = Canvas.blank(
        _WINDOW.height, Gradient((mix(wall, "#7f93c4", 0.4), mix(wall, IVORY, 0.5))), _WINDOW.width
    )
    pane.fill(Box(_WINDOW.centre - 1, 0, 2, _WINDOW.height), sheer(IVORY, 0.6))
    pane.fill(Box(0, _WINDOW.width // 2, _WINDOW.width, 2), sheer(IVORY, 0.6))
    _drapes(pane, _WINDOW, mix(wall, IVORY, 0.7))
    return pane.cut(outline=arch(_WINDOW), edge=Edge(mix(wall, GILT, 0.7), 3))


@cache
def _chandelier() -> Piece:
    lamp = Canvas(64, 72)
    lamp.oval(32, 44, 64, 56, Gradient(("#fff6c8e0", "#fff6c800"), "outward"))
    lamp.stroke("M32 0 V60 M14 44 Q16 60 32 56 Q48 60 50 44", 3, GILT)
    for x, y in ((14, 40), (32, 34), (50, 40)):
        lamp.stroke([(x, y + 4), (x, y - 4)], 4, IVORY)
        lamp.oval(x, y - 10, 5, 9, "#ffc44d")
    return lamp.cut()


def floor(room: Canvas, box: Box, colour: str, tile: int = 52) -> None:
    """Draws a chequered floor that widens towards the viewer."""
    room.fill(box, Gradient((mix(colour, THEME.ink, 0.12), colour, mix(colour, "#ffe0a8", 0.25))))
    rows, reach = max(2, box.height * 2 // tile), box.width // tile // 2 + 2

    def corner(column: int, row: int) -> tuple[float, float]:
        depth = (row / rows) ** 1.3
        return box.centre + column * tile * (1 + depth * box.height / 300), box.y + depth * box.height

    for row in range(rows):
        for column in range(-reach + row % 2, reach, 2):
            corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
            room.shape([corner(*each) for each in corners], "#ffffff1a")
    room.fill(Box(box.x, box.y - 3, box.width, 4), mix(GILT, IVORY, 0.3))


@lru_cache(maxsize=16)
def sky(width: int, height: int) -> Piece:
    night, luck = Canvas.blank(height, NIGHT, width), Random(7)
    for _ in range(width * height // 4000):
        x, y = luck.randrange(width), luck.randrange(height)
        night.disc(x, y, luck.uniform(2, 4), sheer(IVORY, luck.uniform(0.2, 0.6)))
    return night.cut(radius=8)


def balustrade(canvas: Canvas, box: Box) -> None:
    for x in range(box.x + 10, box.right, 20):
        canvas.oval(x, box.middle + 3, 10, box.height - 6, STONE)
    canvas.rounded(box._replace(height=6), STONE, 3)


@cache
def roof() -> Piece:
    """The palace's slate roof, against the night."""
    top = Canvas.blank(ROOF, Gradient((SKY, "#3c4068")))
    top.fit(sky(WIDTH, ROOF), top.bounds, opacity=0.6)
    top.fill(Box(0, 0, WIDTH, BANNER), THEME.shadow)
    top.fill(Box(0, BANNER - 2, WIDTH, 2), GILT)
    eaves = f"M0 {ROOF} Q22 {ROOF - 8} 30 {ROOF - 22} H{WIDTH - 30} Q{WIDTH - 22} {ROOF - 8} {WIDTH} {ROOF} Z"
    top.shape(eaves, Gradient(("#6f7084", "#45465a")))
    top.rounded(Box(0, ROOF - 7, WIDTH, 7), GOLD, 3)
    return top.cut()


@cache
def pelmet() -> Piece:
    """The scalloped top of a shop's wall, on which its title is written."""
    wall = Canvas.blank(74, THEME.ground)
    for colour, y in ((GILT, 56), (THEME.shadow, 53)):
        for x in range(30, WIDTH, 60):
            wall.oval(x, y, 65, 34, colour)
    wall.fill(Box(0, 0, WIDTH, 56), THEME.shadow)
    return wall.cut()
