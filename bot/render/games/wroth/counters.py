"""The small components: dice, Corra, coins, and the marks of what has just happened."""

from functools import cache, lru_cache
from math import cos, radians, sin, tau

from bot.render import fonts, seats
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
MEDAL = 66  # its width
_SLENDER = (Face.MINE, Face.EXTEND, Face.BATTLE)  # whose icons need thickening
_COIN = Gradient(("#fffdf0", "#fbe6a6"))
_ARROW_HEAD = 32  # its length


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
    face.disc(29, 29, 52, _COIN)
    face.text(str(points), 29, 29, 47, THEME.ink, BOLD, "centre", 52)
    return face.cut()


@lru_cache(maxsize=64)
def coin_with_bonus(points: int, bonus: int) -> Piece:
    """A token's points and all that its controller adds to them, as one sum."""
    token, added = str(points), f"+{bonus}"
    left = 14 + fonts.width(token, 47, BOLD)
    face = Canvas(left + fonts.width(added, SMALL, BOLD) + 15, 58)
    face.rounded(face.bounds.inset(1), OBSIDIAN, 28)
    face.rounded(face.bounds.inset(3), _COIN, 26)
    face.text(token, 13, 29, 47, THEME.ink, BOLD)
    face.text(added, left, 30, SMALL, THEME.ink, BOLD)
    return face.cut()


@cache
def medal(look: int) -> Piece:
    """A blank medal in a seat's colour, which always stands for an elite."""
    face, middle = Canvas(MEDAL, MEDAL), MEDAL / 2
    face.disc(middle, middle, MEDAL - 2, OBSIDIAN)
    face.disc(middle, middle, MEDAL - 6, "#ffd95a")
    face.disc(middle, middle, MEDAL - 15, seats.LOOKS[look].colour)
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


@lru_cache(maxsize=64)
def burst(damage: int, look: int = 0) -> Piece:
    """Damage. Only its rim has its victim's colour, so that it is not taken for an army."""
    flash, rays = Canvas(80, 58), _rays(40, 29, 34, 23, 10, 0.86)
    flash.shape(rays, OBSIDIAN, Edge(OBSIDIAN, 5.5))
    flash.shape(rays, WHITE, Edge(seats.LOOKS[look].colour, 4))
    flash.text(f"−{damage}", 39, 29, 46, OBSIDIAN, BOLD, "centre", edge=Edge(WHITE, 2))
    return flash.cut()


@lru_cache(maxsize=512)
def arrow(look: int, heading: int, length: int = 64) -> Piece:
    """An arrow from a round foot, that points so many degrees clockwise from the right."""
    across, down, tip = cos(radians(heading)), sin(radians(heading)), length / 2 - 4
    foot, neck = 17 - length / 2, tip + 4 - _ARROW_HEAD
    side = [(foot + 13 * cos(radians(turn)), 13 * sin(radians(turn))) for turn in range(180, 35, -24)]
    side += [(neck, 7.5), (neck, 21)]
    outline = [*side, (tip, 0), *((along, -out) for along, out in reversed(side))]
    face = Canvas(round(length * abs(across) + 52 * abs(down)), round(length * abs(down) + 52 * abs(across)))
    x, y = face.bounds.width / 2, face.bounds.height / 2
    points = [(x + a * across - b * down, y + a * down + b * across) for a, b in outline]
    face.shape(points, OBSIDIAN, Edge(OBSIDIAN, 4))
    face.shape(points, seats.LOOKS[look].colour, Edge(IVORY, 2.5))
    return face.cut()


@lru_cache(maxsize=64)
def seal(icon: str, colour: str = OBSIDIAN) -> Piece:
    """An icon on a disc."""
    face = Canvas(44, 44)
    face.disc(22, 22, 44, style.lit(colour))
    face.icon(icon, 22, 22, 35, IVORY)
    return face.cut()
