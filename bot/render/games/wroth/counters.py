"""The small components: dice, Corra, coins, and the marks of what has just happened."""

from functools import cache, lru_cache
from math import cos, radians, sin, tau

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient
from bot.render.fonts import BOLD
from bot.render.games.wroth import style
from bot.render.games.wroth.style import GOLD, INKED, IVORY, OBSIDIAN, SMALL, THEME
from bot.render.layout import Box, Point
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.wroth.effects import Face

DIE = 100  # its width
MEDAL = 56  # its width
_SLENDER = (Face.MINE, Face.EXTEND)  # whose icons need thickening
_ARROW = ((-32, -11), (2, -11), (2, -25), (33, 0), (2, 25), (2, 11), (-32, 11))


@cache
def die(face: Face, all_seeing: bool = False) -> Piece:
    """An action die is of bone, and the all-seeing die black and gold. Neither has a seat's colour."""
    cube = Canvas(DIE, 110)
    side, rim, top = (
        ("#6b5220", GOLD, Gradient(("#3d3a46", "#121117")))
        if all_seeing
        else ("#a8946a", WHITE, Gradient(("#fffcf2", "#eaddbb")))
    )
    cube.rounded(Box(0, 14, DIE, 96), side, 22)
    cube.rounded(Box(0, 0, DIE, 96), rim, 22)
    cube.rounded(Box(4, 4, DIE - 8, 89), top, 19)
    ink = "#ffe28f" if all_seeing else style.FACE_INKS[face]
    cube.icon(style.FACES[face], DIE / 2, 48, 76, ink, Edge(ink, 1) if face in _SLENDER else None)
    return cube.cut(edge=INKED, shadow=4)


@cache
def socket() -> Piece:
    """The hollow in a rack for a die that is still to come."""
    hollow = Canvas(DIE, DIE)
    hollow.rounded(hollow.bounds, "#00000030", 22)
    return hollow.cut()


@lru_cache(maxsize=32)
def gem(number: int | None = None) -> Piece:
    """A gem of Corra. With a number, it is a price."""
    stone = Canvas(64, 72)
    stone.shape("M32 2 L61 19 L61 53 L32 70 L3 53 L3 19Z", "#0b6a66", Edge(OBSIDIAN, 2))
    stone.shape("M32 2 L61 19 L32 36 L3 19Z", "#8ff5df")
    stone.shape("M3 19 L32 36 L32 70 L3 53Z", "#25b5a3")
    stone.shape("M32 13 L52 25 L52 47 L32 59 L12 47 L12 25Z", Gradient(("#2cc4ae", "#0e7c74")))
    if number is None:
        stone.shape("M18 28 L32 20 L36 22 L18 40Z", "#ffffffa0")
    else:
        stone.text(str(number), 32, 36, 46, WHITE, BOLD, "centre", edge=Edge("#07403e", 2))
    return stone.cut(shadow=3)


@cache
def spoils(face: Face) -> Piece:
    """A die's face, as it is printed on a region's token."""
    tile, ink = Canvas(60, 60), style.FACE_INKS[face]
    tile.rounded(Box(1, 0, 58, 60), OBSIDIAN, 13)
    tile.rounded(Box(3, 2, 54, 56), WHITE, 11)
    tile.icon(style.FACES[face], 30, 30, 48, ink, Edge(ink, 1) if face in _SLENDER else None)
    return tile.cut()


@lru_cache(maxsize=64)
def coin(points: int) -> Piece:
    face = Canvas(58, 58)
    face.disc(29, 29, 56, OBSIDIAN)
    face.disc(29, 29, 52, Gradient(("#fffdf0", "#fbe6a6")))
    face.text(str(points), 29, 29, 47, THEME.ink, BOLD, "centre", 52)
    return face.cut()


@cache
def medal(field: str = WHITE) -> Piece:
    """A blank medal, which always stands for an elite."""
    face, middle = Canvas(MEDAL, MEDAL), MEDAL / 2
    face.shape(_rays(middle, middle, middle - 1.5, middle - 1.5, 12, 0.88), "#f7b718", Edge(OBSIDIAN, 1.5))
    face.disc(middle, middle, MEDAL - 14, field)
    return face.cut()


@lru_cache(maxsize=16)
def alone_bonus(points: int) -> Piece:
    face = Canvas(58, 48)
    face.rounded(Box(1, 0, 56, 48), OBSIDIAN, 12)
    face.rounded(Box(3, 2, 52, 44), IVORY, 10)
    face.text(f"+{points}", 28, 24, SMALL, THEME.ink, BOLD, "centre", 54)
    return face.cut()


@lru_cache(maxsize=16)
def elite_bonus(points: int) -> Piece:
    face = Canvas(62, 60)
    face.place(medal(OBSIDIAN), 31, 30, 1.1)
    face.text(f"+{points}", 30, 30, SMALL, WHITE, BOLD, "centre", 54, edge=Edge(OBSIDIAN, 2))
    return face.cut()


def _rays(x: float, y: float, across: float, down: float, number: int, inner: float) -> list[Point]:
    """A jagged oval around the point. Its notches reach in to that share of its radius."""
    turns = [(tau * step / (2 * number), inner if step % 2 else 1) for step in range(2 * number)]
    return [(x + across * reach * cos(turn), y + down * reach * sin(turn)) for turn, reach in turns]


@cache
def grave() -> Piece:
    stone = Canvas(60, 68)
    stone.shape(
        "M9 62 L9 24 Q10 3 30 3 Q50 3 51 24 L51 62Z",
        Gradient(("#dfe2e4", "#8b9299"), "across"),
        Edge(OBSIDIAN, 2),
    )
    stone.stroke("M30 16 L30 44 M20 26 L40 26", 4, "#555c64")
    stone.shape("M2 66 Q30 50 58 66Z", "#5f7d48", Edge(OBSIDIAN, 2))
    return stone.cut()


@cache
def crown() -> Piece:
    band = Canvas(44, 26)
    band.shape(
        "M6 24 L2 5 L13 13 L22 2 L31 13 L42 5 L38 24Z", Gradient(("#fff3b0", "#f0b429")), Edge(OBSIDIAN, 2)
    )
    band.fill(Box(6, 20, 32, 2), "#a8731a")
    band.disc(22, 14, 6, style.BLOOD)
    return band.cut()


@lru_cache(maxsize=32)
def burst(damage: int) -> Piece:
    """Damage. It has no seat's colour, so that it is not taken for an army."""
    flash = Canvas(84, 60)
    flash.shape(_rays(42, 30, 39, 27, 10, 0.8), WHITE, Edge("#e5322d", 3))
    flash.text(f"−{damage}", 41, 30, 46, OBSIDIAN, BOLD, "centre", edge=Edge(WHITE, 2))
    return flash.cut()


@lru_cache(maxsize=512)
def arrow(look: int, heading: int, zoom: float = 1) -> Piece:
    """An arrow that points so many degrees clockwise from the right."""
    across, down = zoom * cos(radians(heading)), zoom * sin(radians(heading))
    points = [(a * across - b * down, a * down + b * across) for a, b in _ARROW]
    left, top = (min(point[axis] for point in points) - 5 for axis in (0, 1))
    points = [(x - left, y - top) for x, y in points]
    width, height = (round(max(point[axis] for point in points)) + 5 for axis in (0, 1))
    face = Canvas(width, height)
    face.shape(points, OBSIDIAN, Edge(OBSIDIAN, 5))
    face.shape(points, seats.LOOKS[look].colour, Edge(IVORY, 3))
    return face.cut()


@lru_cache(maxsize=64)
def seal(icon: str, colour: str = OBSIDIAN) -> Piece:
    """An icon on a disc."""
    face = Canvas(44, 44)
    face.disc(22, 22, 44, style.lit(colour))
    face.icon(icon, 22, 22, 35, IVORY)
    return face.cut()
