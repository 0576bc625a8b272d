"""The people at the ball: ladies in gowns, gentlemen in coats, and the musicians."""

from functools import cache

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.games.rococo.art import silks
from bot.render.games.rococo.style import GILT, IVORY, JET, THEME
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.rococo.kinds import Colour

WIDTH, HEIGHT = 100, 124
SKINS = ("#f6d3b8", "#e3b08a", "#a9714b")
_WIG, _CURL, _BRAID = "#f4f0f2", "#c4b9c9", "#f2cd78"
_EDGE, _SEAM = Edge(THEME.ink, 1.2), Edge("#33202e90", 0.6)
_SKIRT = "M42 52 C26 49 11 56 8 74 C5 90 4 106 1 116 Q50 130 99 116 C96 106 95 90 92 74 C89 56 74 49 58 52 Z"
_COAT = (
    "M33 33 Q50 26 67 33 L68 58 C80 68 88 86 89 101 Q72 109 56 102 L50 76 L44 102 Q28 109 11 101"
    "C12 86 20 68 32 58 Z"
)


@cache
def guest(style: str, colour: Colour | None, skin: int = 0) -> Piece:
    """Someone who wears a "gown" or a "coat" of that silk."""
    figure = Canvas(WIDTH, HEIGHT)
    (_lady if style == "gown" else _gentleman)(figure, colour, SKINS[skin])
    return figure.cut(edge=_EDGE)


def _dress_in(figure: Canvas, colour: Colour | None, outline: str) -> None:
    figure.fit(silks.cloth(colour, WIDTH, HEIGHT, flare=0.75).cut(outline=outline), figure.bounds)


def _face(figure: Canvas, x: float, y: float, skin: str) -> None:
    figure.oval(x, y, 14, 16, skin)
    for side in (-1, 1):
        figure.disc(x + 3 * side, y - 0.5, 1.7, JET)
        figure.disc(x + 4.2 * side, y + 3, 3.4, "#e8707058")
    figure.oval(x, y + 4.6, 3.4, 1.6, "#a83a4c")


def _curls(figure: Canvas, *places: tuple[float, float, float]) -> None:
    for x, y, size in places:
        figure.disc(x, y, size + 1.2, _CURL)
        figure.disc(x - 0.2, y - 0.4, size, _WIG)


def _lady(figure: Canvas, colour: Colour | None, skin: str) -> None:
    silk = silks.dye(colour)
    dark = mix(silk, THEME.ink, 0.3)
    _dress_in(figure, colour, _SKIRT)
    figure.shape("M50 58 Q46 96 36 122 Q50 124.5 64 122 Q54 96 50 58 Z", Gradient((IVORY, "#eadccb")), _SEAM)
    for y, reach in ((92, 5), (103, 7.5), (113, 10.5)):
        figure.stroke(f"M{50 - reach} {y} Q50 {y + 4} {50 + reach} {y}", 1.2, dark)
    for x in range(4, 97, 6):
        figure.disc(x, 121.5 - (x - 50) ** 2 / 390, 5, IVORY)
    for side in (-1, 1):
        swag = f"M50 56 Q{50 + 14 * side} 78 {50 + 41 * side} 72 C{50 + 37 * side} 55 {50 + 22 * side} 49 50 52 Z"
        figure.shape(swag, Gradient((mix(silk, IVORY, 0.22), silk, dark)), _SEAM)
    figure.shape("M47 26 H53 V30 L63 34 L58 42 H42 L37 34 L47 30 Z", skin)
    figure.shape("M38 35 Q50 43 62 35 L57 53 L50 62 L43 53 Z", Gradient((silk, dark), "across"), _SEAM)
    figure.shape("M46 39.5 H54 L50 58 Z", IVORY)
    figure.stroke("M32 49 L41 57", 4, skin)
    figure.stroke("M68 48 L75 39", 4, skin)
    for side in (-1, 1):
        figure.stroke([(50 + 13 * side, 36), (50 + 17 * side, 45)], 8, silk)
        figure.oval(50 + 18 * side, 49, 10, 6, IVORY)
    figure.shape("M75 40 L68 26 Q80 19 89 32 Z", IVORY, _SEAM)
    figure.stroke("M75 40 L74 25 M75 40 L80 25 M75 40 L85 29", 0.7, GILT)
    _curls(figure, (50, 8, 14), (44, 13, 10), (56, 13, 10), (42, 20, 7), (58, 20, 7), (59, 27, 5))
    _face(figure, 50, 21, skin)
    _curls(figure, (50, 12, 8))
    figure.shape("M55 9 Q58 0 68 1 Q66 9 55 9 Z", silk)


def _gentleman(figure: Canvas, colour: Colour | None, skin: str) -> None:
    silk = silks.dye(colour)
    dark = mix(silk, THEME.ink, 0.3)
    figure.shape("M36 70 H64 L70 101 H30 Z", mix(silk, THEME.ink, 0.55))
    for side in (-1, 1):
        figure.stroke([(50 + 6 * side, 100), (50 + 6 * side, 118)], 6.5, IVORY)
        figure.stroke([(50 + 5 * side, 78), (50 + 6 * side, 100)], 9, dark)
        figure.oval(50 + 9 * side, 120.5, 15, 6, JET)
    _dress_in(figure, colour, _COAT)
    figure.shape("M44 31 H56 L57 72 L50 68 L43 72 Z", Gradient((IVORY, "#eadccb")), _SEAM)
    figure.stroke("M43 32 L43 72 Q42 90 41 102 M57 32 L57 72 Q58 90 59 102", 2, _BRAID)
    for y in range(46, 68, 6):
        figure.disc(50, y, 2.2, GILT)
    figure.stroke("M85 56 L94 120", 2, JET)
    for arm in ("M33 37 L21 51 L29 61", "M67 37 L74 51 L81 54"):
        figure.stroke(arm, 11.5, dark)
        figure.stroke(arm, 9.5, silk)
    for x, y in ((31, 62), (83, 55)):
        figure.disc(x, y, 10, IVORY)
        figure.disc(x + 2, y + 1, 5.5, skin)
    _wigged_head(figure, 50, 21, skin)
    figure.shape("M32 9 Q40 9 43 3 Q50 -1 57 3 Q60 9 68 9 Q62 17 50 16 Q38 17 32 9 Z", JET)
    figure.stroke("M33 9 Q44 9 50 15 Q56 9 67 9", 1.4, _BRAID)


def _wigged_head(figure: Canvas, x: float, y: float, skin: str) -> None:
    _curls(figure, (x, y - 5, 15), *((x + dx, y + dy, 6) for dx in (-8, 8) for dy in (-1, 4)))
    _face(figure, x, y, skin)
    _curls(figure, (x, y + 11, 7), (x, y + 16, 5))


@cache
def musician() -> Piece:
    """A cellist, in a livery that is no silk's colour."""
    figure, livery = Canvas(WIDTH, HEIGHT), "#aaa39e"
    figure.rounded(figure.bounds._replace(x=22, y=26, width=46, height=66), GILT, 14)
    figure.stroke("M26 90 L24 120 M64 90 L66 120", 4, GILT)
    for knee, foot in ((22, 28), (70, 68)):
        figure.stroke([(knee, 92), (foot, 117)], 7, IVORY)
        figure.stroke([(45, 80), (knee, 90)], 12, mix(livery, JET, 0.4))
        figure.oval(foot, 120, 15, 6, JET)
    figure.shape("M29 34 Q45 26 61 34 L64 84 H26 Z", Gradient((livery, mix(livery, JET, 0.35))))
    _wigged_head(figure, 44, 18, SKINS[0])
    figure.stroke("M60 38 L74 46 L66 34", 8, livery)
    figure.stroke("M55 60 L67 12", 4, JET)
    figure.disc(68, 10, 8, "#7a3f1c")
    body = (
        "M56 52 C70 54 72 66 65 74 C62 80 70 84 69 96 C67 112 54 113 44 111 C32 108 24 100 29 87"
        "C33 78 41 78 41 71 C38 60 44 50 56 52 Z"
    )
    figure.shape(body, Gradient(("#d98f4a", "#8f4a20"), "outward"), _EDGE)
    figure.stroke("M56 54 L46 102 M44 111 L42 122", 2.5, JET)
    figure.stroke("M42 84 Q38 90 38 96 M58 87 Q58 94 55 99", 1.4, JET)
    figure.stroke("M30 38 L17 58 L24 74", 9, livery)
    figure.stroke("M20 76 L84 86", 1.8, IVORY)
    for x, y in ((25, 76), (63, 32)):
        figure.disc(x, y, 7, SKINS[0])
    return figure.cut(edge=_EDGE)
