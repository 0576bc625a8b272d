"""Silk. Each colour has a weave of its own, so that it is told apart in grey: plain, striped, banded or dotted."""

from functools import cache

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.games.rococo.style import OUTLINE, SILKS, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.rococo.kinds import Colour

_UNDYED = "#d9cfdc"
_SHEEN = Gradient(("#20001838", "#ffffff30", "#ffffff00", "#20001800", "#20001850"), "across")


def dye(colour: Colour | None) -> str:
    """Undyed silk stands for any colour."""
    return SILKS[colour] if colour else _UNDYED


def cloth(colour: Colour | None, width: int, height: int, *, flare: float = 0) -> Canvas:
    """A length of silk, to be cut to shape. With `flare`, its weave spreads downward as on a skirt."""
    silk, middle = Canvas.blank(height, dye(colour), width), width / 2
    pale = mix(dye(colour), WHITE, 0.72)
    if colour is Colour.GREEN:
        for x in range(-45, 46, 18):
            top, foot = middle + x * (1 - flare), middle + x
            silk.shape(
                [(top - 3 + 2 * flare, 0), (top + 3 - 2 * flare, 0), (foot + 3, height), (foot - 3, height)],
                pale,
            )
    elif colour is Colour.RED:
        for y in range(height - 17, 0, -22):
            silk.stroke(f"M0 {y - 8 * flare} Q{middle} {y + 12 * flare} {width} {y - 8 * flare}", 6, pale)
    elif colour is Colour.BLUE:
        for row, y in enumerate(range(height - 11, 0, -16)):
            for x in range(-44 + 11 * (row % 2), 56, 22):
                silk.disc(middle + x, y, 10, pale)
    silk.fill(silk.bounds, _SHEEN)
    return silk


@cache
def bale(colour: Colour | None) -> Piece:
    """A bolt of silk, standing on end."""
    bolt = Canvas(38, 58)
    roll = cloth(colour, 36, 52).cut(outline="M0 0 H36 V46 Q18 58 0 46 Z")
    bolt.fit(roll, Box(1, 6, 36, 52))
    bolt.oval(19, 7, 36, 13, mix(dye(colour), THEME.ink, 0.35))
    bolt.oval(19, 6.5, 33, 10, mix(dye(colour), WHITE, 0.25))
    bolt.oval(19, 6.5, 13, 4.5, mix(dye(colour), THEME.ink, 0.6))
    return bolt.cut(edge=OUTLINE)
