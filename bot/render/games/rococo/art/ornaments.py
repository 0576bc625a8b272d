"""The decorations that players fund, and the fittings of the palace."""

from functools import cache, lru_cache
from math import cos, sin, tau

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, sheer
from bot.render.fonts import BOLD
from bot.render.games.rococo.art import figures
from bot.render.games.rococo.style import GILT, GOLD, IVORY, OUTLINE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.rococo.kinds import Ornament

_MARBLE = Gradient(("#ffffff", "#e9e4ee", "#aaa2b8"), "across")
_SPARKS = ("#ffe2a0", "#fff4dc", "#f5c98a")


def decoration(kind: Ornament, number: int = 0) -> Piece:
    """Fireworks differ a little by their number."""
    if kind is Ornament.FIREWORK:
        return burst(number % len(_SPARKS))
    return {
        Ornament.MUSICIAN: figures.musician,
        Ornament.STATUE: _statue,
        Ornament.LEFT_KITCHEN: _pot,
        Ornament.RIGHT_KITCHEN: _cake,
    }[kind]()


@cache
def burst(tint: int) -> Piece:
    sky, spark = Canvas(124, 124), _SPARKS[tint]
    sky.disc(62, 62, 124, Gradient((sheer(spark, 0.55), sheer(spark, 0.16), sheer(spark, 0)), "outward"))
    for ray in range(20):
        dx, dy, reach = cos(tau * ray / 20), sin(tau * ray / 20), 45 if ray % 2 else 56
        x, y = 62 + reach * dx, 62 + reach * dy
        sky.shape([(62 + 10 * dx, 62 + 10 * dy), (x - 2 * dy, y + 2 * dx), (x + 2 * dy, y - 2 * dx)], spark)
        sky.disc(x, y, 6, IVORY)
    return sky.cut()


@lru_cache(maxsize=16)
def multiplier(times: int) -> Piece:
    """What a firework multiplies by, under the top of its burst."""
    sky = Canvas(108, 64)
    for ray in range(-3, 4):
        dx, dy = sin(ray * 0.27), -cos(ray * 0.27)
        tip = 54 + 58 * dx, 62 + 58 * dy
        sky.stroke([(54 + 50 * dx, 62 + 50 * dy), tip], 2.5, THEME.accent)
        sky.disc(*tip, 5, THEME.accent)
    sky.text(f"×{times}", 54, 41, 52, IVORY, BOLD, "centre", 108)
    return sky.cut()


@cache
def _statue() -> Piece:
    stone = Canvas(100, 124)
    stone.fill(Box(30, 94, 40, 24), _MARBLE)
    stone.rounded(Box(24, 88, 52, 8), _MARBLE, 2)
    stone.rounded(Box(22, 116, 56, 8), _MARBLE, 2)
    stone.stroke("M57 26 L69 19 L66 8 M42 27 L33 41 L42 50", 6, "#efebf3")
    stone.shape("M40 24 Q50 20 60 24 L56 43 C66 56 60 72 66 88 H35 C42 72 36 56 45 43 Z", _MARBLE)
    stone.stroke("M42 26 L56 43 M45 46 Q56 54 58 72 M45 56 Q50 70 47 86 M52 68 L56 86", 1.3, "#8f87a0")
    stone.oval(49, 13, 14, 17, _MARBLE)
    stone.disc(43, 8, 8, "#dcd6e4")
    stone.shape("M60 0 H74 L71 4 Q77 12 67 13 Q57 12 63 4 Z", _MARBLE)
    return stone.cut(edge=OUTLINE)


@cache
def _pot() -> Piece:
    pot, copper = Canvas(100, 124), Gradient(("#7d5a44", "#dcb89c", "#b08464", "#6a4630"), "across")
    pot.stroke("M18 66 Q2 62 8 78 L18 82 M82 66 Q98 62 92 78 L82 82", 4, "#5a3018")
    pot.stroke("M32 108 L27 121 M68 108 L73 121", 6, "#5a3018")
    pot.shape("M16 58 H84 C94 96 76 114 50 114 C24 114 6 96 16 58 Z", copper)
    pot.shape("M14 56 Q50 24 86 56 Z", copper)
    pot.stroke("M13 57 H87", 6, "#f0c49c")
    pot.disc(50, 36, 11, "#5a3018")
    return pot.cut(edge=OUTLINE)


@cache
def _cake() -> Piece:
    cake = Canvas(100, 124)
    cake.shape("M6 102 H94 Q84 111 56 112 L66 123 H34 L44 112 Q16 111 6 102 Z", GOLD)
    for top, width in ((72, 76), (46, 56), (22, 34)):
        tier = Box(50 - width // 2, top, width, 30)
        cake.rounded(tier, Gradient(("#e2bc8c", "#c8965e", "#96683c"), "across"), 5)
        for x in range(tier.x + 6, tier.right, 11):
            cake.oval(x, top + 4, 13, 15, IVORY)
    cake.disc(50, 12, 13, "#8c2f55")
    return cake.cut(edge=OUTLINE)


@cache
def chandelier() -> Piece:
    light = Canvas(140, 130)
    light.disc(70, 66, 128, Gradient(("#fff6d8e0", "#ffeab050", "#ffeab000"), "outward"))
    light.stroke("M70 0 V96", 3, GILT)
    for reach, y in ((52, 72), (28, 78), (36, 48), (16, 50)):
        for x in (70 - reach, 70 + reach):
            light.stroke(f"M70 {y + 12} Q{x} {y + 28} {x} {y}", 2.6, GILT)
            light.stroke([(x, y - 2), (x, y - 11)], 3.6, IVORY)
            light.oval(x, y - 17, 5, 9, "#ffc860")
            light.shape([(x, y + 14), (x + 3, y + 21), (x, y + 28), (x - 3, y + 21)], "#ffffff")
    light.oval(70, 96, 13, 18, GOLD)
    return light.cut()


@cache
def flourish() -> Piece:
    """A gilt shell between scrolls."""
    gilt = Canvas(200, 44)
    for side in (-1, 1):
        a, b, c, d, e = (100 + side * reach for reach in (16, 42, 62, 84, 96))
        gilt.stroke(f"M{a} 36 C{b} 46 {b} 14 {c} 22 C{d} 32 {d} 42 {e} 34", 4, THEME.accent)
        gilt.shape(f"M{b} 30 Q{b} 10 {c} 8 Q{c} 22 {b} 30 Z", GOLD)
        gilt.disc(e, 31, 8, THEME.accent)
    for petal in (-3, 3, -2, 2, -1, 1, 0):
        tip = 100 + 28 * sin(petal * 0.42), 36 - 29 * cos(petal * 0.42)
        gilt.stroke([(100, 37), tip], 11, GILT)
        gilt.stroke([(100, 37), tip], 7.5, THEME.accent)
    return gilt.cut()
