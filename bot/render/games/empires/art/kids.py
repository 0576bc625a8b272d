"""The figures. Each kind has its own silhouette, wears its side's colour, and faces right."""

from functools import cache

from bot.render.colours import WHITE, mix
from bot.render.games.empires.art.pen import GOLD, INK, SHADOW, STEEL, Pen, lit
from bot.render.painting import Piece
from bot.render.seats import LOOKS
from bot.render.sprites import Edge
from engines.games.empires.units import Unit

WIDTH, HEIGHT = 110, 136
BALL = "#e4f74a"
# Skin and hair.
_COMPLEXIONS = (
    ("#ffd9b5", "#8a4a22"),
    ("#c98a58", "#2e2024"),
    ("#ffe2c6", "#8f3f1e"),
    ("#9a6240", "#241a1e"),
    ("#f3c592", "#3a2a2a"),
)
_SHORTS, _GOWN = "#3b3f63", "#40304e"


def _complexion(kind: Unit, look: int) -> tuple[str, str]:
    return _COMPLEXIONS[(2 * kind + look) % len(_COMPLEXIONS)]


@cache
def kid(kind: Unit, look: int) -> Piece:
    pen, shirt = Pen(WIDTH, HEIGHT), LOOKS[look].colour
    skin, hair = _complexion(kind, look)
    pen.oval(55, 129, 72, 13, SHADOW)
    (_leader, _knight, _thrower, _slugger)[kind](pen, shirt, skin, hair)
    return pen.cut()


def _legs(pen: Pen, stride: int) -> None:
    pen.bar(f"M47 104 L{47 - stride} 122 M63 104 L{63 + stride} 122", 11, _SHORTS)
    pen.bar(f"M{45 - stride} 126 h7 M{62 + stride} 126 h8", 7, WHITE)


def _shirt(pen: Pen, colour: str) -> None:
    pen.solid("M38 72 Q55 66 72 72 L78 107 Q55 113 32 107 Z", lit(colour))


def _face(pen: Pen, skin: str, y: int = 54) -> None:
    pen.ball(55, y, 50, skin, 45)
    for x in (52, 69):
        pen.oval(x, y + 3, 6.5, 9, INK)
    pen.oval(43, y + 11, 10, 6, "#ff6a6a66")
    pen.shape(f"M54 {y + 12} Q61 {y + 23} 68 {y + 12} Z", "#8a2a32")


def _leader(pen: Pen, shirt: str, skin: str, hair: str) -> None:
    pen.solid("M40 70 Q14 84 4 118 Q22 126 40 118 Q66 126 92 118 Q86 88 70 70 Z", mix(shirt, INK, 0.18))
    _legs(pen, 2)
    _shirt(pen, shirt)
    pen.bar("M72 80 L90 76 L96 62", 9, shirt)
    pen.ball(97, 58, 12, skin)
    pen.stroke("M40 78 L70 104", 6, WHITE)
    pen.ball(52, 55, 56, hair, 48)
    _face(pen, skin, 56)
    pen.solid("M31 42 L24 8 L42 23 L55 3 L68 23 L86 8 L79 42 Q55 35 31 42 Z", lit(GOLD))
    pen.disc(55, 28, 10, shirt)


def _knight(pen: Pen, shirt: str, skin: str, _hair: str) -> None:
    pen.bar("M24 92 L12 38", 7, "#e9c58a")
    pen.bar("M13 84 L32 79", 5, "#e9c58a")
    _legs(pen, 4)
    _shirt(pen, shirt)
    pen.solid("M55 28 Q46 2 70 4 Q88 6 88 22 Q74 12 64 28 Z", lit(shirt))
    pen.solid("M34 27 L76 27 L82 74 Q55 81 28 74 Z", lit(STEEL))
    pen.solid("M43 46 H76 L77 57 H43 Z", skin)
    for x in (54, 69):
        pen.oval(x, 52, 6, 8, INK)
    pen.ball(80, 96, 42, STEEL)
    pen.oval(80, 96, 32, 32, lit(shirt))
    pen.disc(80, 96, 10, STEEL)


def _thrower(pen: Pen, shirt: str, skin: str, hair: str) -> None:
    _legs(pen, 9)
    pen.bar("M40 80 L19 68 L17 40", 10, shirt)
    _shirt(pen, shirt)
    pen.bar("M72 82 L92 86", 9, shirt)
    pen.ball(96, 86, 11, skin)
    pen.ball(40, 62, 22, hair, 26)
    _face(pen, skin)
    pen.solid("M29 50 Q28 24 55 24 Q76 24 80 41 L99 44 Q100 50 92 50 Q60 44 29 50 Z", lit(shirt))
    pen.ball(17, 38, 12, skin)
    pen.ball(20, 20, 33, lit(BALL))
    pen.stroke("M8 13 Q20 20 13 33 M27 7 Q22 20 34 26", 2.5, WHITE)


def _slugger(pen: Pen, shirt: str, skin: str, hair: str) -> None:
    _legs(pen, 6)
    pen.solid("M34 74 Q55 66 76 74 L81 107 Q55 114 29 107 Z", lit(shirt))
    pen.ball(53, 46, 56, hair, 46)
    _face(pen, skin, 56)
    pen.solid("M31 44 Q55 32 78 42 L80 51 Q55 42 29 54 Z", shirt)
    pen.solid("M80 98 L86 54 L86 14 Q97 -1 107 16 L97 56 L87 99 Z", lit("#f0b968"))
    pen.stroke("M88 30 L103 33", 5, shirt)
    pen.bar("M42 84 Q56 98 78 90", 9, shirt)
    pen.ball(84, 88, 14, skin)


@cache
def dizzy(look: int) -> Piece:
    """A stunned child, who sits and sees stars."""
    pen, shirt = Pen(WIDTH, HEIGHT), LOOKS[look].colour
    skin, hair = _complexion(Unit.LEADER, look)
    pen.oval(55, 128, 96, 14, SHADOW)
    pen.bar("M40 102 L22 124 M68 102 L78 118", 9, shirt)
    pen.solid("M38 92 H70 L74 126 H34 Z", lit(shirt))
    pen.bar("M52 124 H92", 11, _SHORTS)
    pen.bar("M96 125 V114", 7, WHITE)
    pen.ball(52, 71, 54, hair, 46)
    pen.ball(55, 78, 48, skin, 40)
    pen.stroke("M43 72 l9 9 m0 -9 l-9 9 M62 72 l9 9 m0 -9 l-9 9 M51 90 q6 -4 12 0", 3, INK)
    for x, y in ((20, 50), (53, 32), (88, 48)):
        pen.icon("round-star", x, y, 30, GOLD, Edge(INK, 2.6))
    return pen.cut()


@cache
def teacher() -> Piece:
    pen, skin, hair = Pen(WIDTH, 170), "#f6cfa6", "#d9dbe4"
    pen.oval(55, 163, 76, 13, SHADOW)
    pen.bar("M46 138 V159 h-5 M64 138 V159 h6", 7, INK)
    pen.bar("M70 90 L94 88 L98 66", 10, _GOWN)
    pen.bar("M40 90 L18 106 L36 118", 10, _GOWN)
    pen.solid("M38 80 H72 L88 146 Q55 153 22 146 Z", _GOWN)
    pen.stroke("M44 84 L55 106 L66 84", 4, WHITE)
    pen.ball(56, 110, 14, GOLD)
    pen.ball(99, 58, 15, skin, 20)
    pen.ball(55, 15, 26, hair, 24)
    pen.ball(55, 47, 68, hair, 54)
    pen.ball(55, 58, 56, skin, 48)
    for x in (42, 68):
        pen.disc(x, 55, 26, INK)
        pen.disc(x, 55, 17, WHITE)
        pen.disc(x + 1, 55, 7, INK)
    pen.stroke("M48 74 h14", 4, "#b0304a")
    return pen.cut()
