"""The places: the five halls, the kitchens, the night sky, the garden and a shop's wallpaper."""

from collections.abc import Callable
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, Paint, mix, sheer
from bot.render.games.rococo.style import GILT, GOLD, IVORY, THEME
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from bot.render.phone import TALLEST

NIGHT = Gradient(("#17112e", "#2e1d48", "#5a3060"))
STONE = Gradient(("#f3e6cf", "#cdb898"))
_LAWN, _HEDGE = Gradient(("#33403f", "#1f2628")), "#232f30"


def arch(box: Box) -> str:
    radius = box.width / 2
    spring = box.y + radius
    return f"M{box.x} {box.bottom} V{spring} A{radius} {radius} 0 0 1 {box.right} {spring} V{box.bottom} Z"


def _framed(wall: Canvas, bay: Box, paint: Paint) -> None:
    wall.shape(arch(bay), paint)
    wall.stroke(arch(bay), 3, "#d9b970")


def _drapes(wall: Canvas, bay: Box) -> None:
    _framed(wall, bay, Gradient(("#2e1d48", "#7a4c6c")))
    for x, way in ((bay.x - 5, 1), (bay.right + 5, -1)):
        fall = f"M{x} {bay.y} H{bay.centre} Q{x + 26 * way} {bay.middle} {x + 7 * way} {bay.middle + 10}"
        wall.shape(f"{fall} L{x + 13 * way} {bay.bottom} H{x} Z", Gradient(("#7a2c62", "#9c4c7c")))


def _mirror(wall: Canvas, bay: Box) -> None:
    _framed(wall, bay, Gradient(("#7f8ba8", "#aab6cc", "#8490ac"), "across"))
    wall.stroke([(bay.x + 12, bay.middle + 14), (bay.right - 16, bay.y + 22)], 5, "#ffffff50")


def _column(wall: Canvas, bay: Box) -> None:
    shaft = Box(bay.centre - 15, bay.y, 30, bay.height)
    wall.fill(shaft, Gradient(("#a88088", "#e2c8c4", "#c8a4a4", "#8c646c"), "across"))
    for y in (bay.y - 2, bay.bottom - 7):
        wall.rounded(Box(shaft.x - 6, y, 42, 9), GOLD, 3)


def _orange_tree(wall: Canvas, bay: Box) -> None:
    _framed(wall, bay, "#a4ad90")
    wall.stroke([(bay.centre, bay.middle), (bay.centre, bay.bottom - 4)], 4, "#6a583c")
    wall.disc(bay.centre, bay.middle - 2, bay.width * 0.66, Gradient(("#657c5c", "#465c48")))
    wall.rounded(Box(bay.centre - 11, bay.bottom - 14, 22, 14), "#8d6c48", 3)


def _panel(wall: Canvas, bay: Box) -> None:
    wall.rounded(bay, "#cfa64e", 8)
    wall.rounded(bay.inset(3), "#8f719c", 6)
    wall.icon("fleur-de-lys", bay.centre, bay.middle, bay.width // 2, "#c4a47c")


class _Decor(NamedTuple):
    wall: str
    floor: str
    bay: Callable[[Canvas, Box], None]


_HALLS = (
    _Decor("#b98d52", "#94623c", _drapes),
    _Decor("#66708c", "#666680", _mirror),
    _Decor("#a56f78", "#8d666c", _column),
    _Decor("#6f8070", "#77725c", _orange_tree),
    _Decor("#7d5f8c", "#78544c", _panel),
)


@lru_cache(maxsize=64)
def hall(number: int, width: int, height: int, frieze: int) -> Piece:
    """A room seen from the front. `frieze` is the height of the plain band at its top."""
    decor, horizon = _HALLS[number], min(height - 42, frieze + 76)
    room = Canvas.blank(height, Gradient((mix(decor.wall, IVORY, 0.1), decor.wall, decor.wall)), width)
    bays = max(1, width // 100)
    for bay in range(bays):
        x = round((bay + 0.5) * width / bays)
        decor.bay(room, Box(x - 29, frieze + 8, 58, horizon - frieze - 12))
    floor(room, Box(0, horizon, width, height - horizon), decor.floor)
    room.fill(Box(0, 0, width, frieze), Gradient((IVORY, mix(decor.wall, IVORY, 0.78))))
    room.fill(Box(0, frieze - 2, width, 4), GOLD)
    room.fill(Box(0, frieze + 2, width, 14), Gradient(("#33202e38", "#33202e00")))
    for x, shades in ((0, ("#33202e50", "#33202e00")), (width - 26, ("#33202e00", "#33202e50"))):
        room.fill(Box(x, frieze, 26, height), Gradient(shades, "across"))
    return room.cut(radius=8)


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
def kitchen(width: int, height: int) -> Piece:
    cellar = Canvas.blank(height, Gradient(("#4e342c", "#8d6448")), width)
    for row, y in enumerate(range(0, height, 22)):
        for x in range(-30 * (row % 2), width, 60):
            cellar.rounded(Box(x + 2, y + 2, 56, 18), "#ffe9c810", 4)
    cellar.fill(Box(0, height - 20, width, 20), Gradient(("#7d5236", "#4e3020")))
    return cellar.cut(radius=8)


@lru_cache(maxsize=16)
def sky(width: int, height: int) -> Piece:
    night, luck = Canvas.blank(height, NIGHT, width), Random(7)
    for _ in range(width * height // 4000):
        x, y = luck.randrange(width), luck.randrange(height)
        night.disc(x, y, luck.uniform(2, 4), sheer(IVORY, luck.uniform(0.2, 0.6)))
    return night.cut(radius=8)


@lru_cache(maxsize=16)
def garden(width: int, height: int) -> Piece:
    park = Canvas.blank(height, _LAWN, width)
    for x in range(0, width + 40, 44):
        park.oval(x, 44, 62, 62, Gradient(("#465853", _HEDGE)))
    park.fill(Box(0, 44, width, height - 84), Gradient((_HEDGE, "#1a2224")))
    park.fill(Box(0, height - 40, width, 40), Gradient(("#5c5560", "#857a7c")))
    return park.cut(radius=8)


def balustrade(canvas: Canvas, box: Box) -> None:
    for x in range(box.x + 10, box.right, 20):
        canvas.oval(x, box.middle + 3, 10, box.height - 6, STONE)
    canvas.rounded(box._replace(height=6), STONE, 3)


def mansard(canvas: Canvas, box: Box, slope: int) -> None:
    """Draws a slate roof, with a round window at each end."""
    left, right = box.x + slope, box.right - slope
    roof = f"M{box.x} {box.bottom} Q{left - 12} {box.bottom - 50} {left} {box.y} H{right}"
    canvas.shape(
        f"{roof} Q{right + 12} {box.bottom - 50} {box.right} {box.bottom} Z", Gradient(("#77738f", "#403c58"))
    )
    for x in (left - 2, right + 2):
        canvas.oval(x, box.bottom - 48, 32, 44, GOLD)
        canvas.oval(x, box.bottom - 48, 22, 34, Gradient(("#fff3c8", "#f0b860"), "outward"))
        canvas.oval(x, box.y - 16, 16, 30, GOLD)


@cache
def wallpaper() -> Piece:
    """The wall of a tailor's shop, under a gilt pelmet."""
    wall = Canvas.blank(TALLEST, THEME.ground)
    for x in range(0, WIDTH, 120):
        wall.fill(Box(x + 30, 0, 60, TALLEST), "#ffffff09")
        for y in range(140, TALLEST, 120):
            wall.icon("fleur-de-lys", x + 60, y, 40, "#ffffff0e")
    for x in range(30, WIDTH, 60):
        wall.oval(x, 62, 66, 34, GILT)
    for x in range(30, WIDTH, 60):
        wall.oval(x, 59, 64, 34, THEME.shadow)
    wall.fill(Box(0, 0, WIDTH, 62), THEME.shadow)
    return wall.cut()
