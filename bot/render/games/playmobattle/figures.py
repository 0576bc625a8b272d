"""A box's four figures, printed along its foot like a part number. Each always has the same place and tint."""

from functools import lru_cache

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece

_LINE = 40
_ICON, _ABOVE = 28, 18  # the size of an icon beside a figure, and of one above it
_NARROWEST, _SQUEEZE = 21, 8  # of a figure's cell, and by how much all four may be closer than in a word
_WIDE = 196  # from which the icons stand beside the figures


def height(width: int, *, roomy: bool) -> int:
    """A narrow strip has its icons above its figures, if the box is `roomy` enough."""
    return _LINE + _ABOVE if roomy and width < _WIDE else _LINE


@lru_cache(maxsize=2048)
def strip(printed: tuple[int, ...], changes: tuple[int, ...], width: int, height: int) -> Piece:
    """The figures as they are now. One that has changed is white on dark."""
    figures = [str(figure + change) for figure, change in zip(printed, changes, strict=True)]
    widths = [max(_NARROWEST, fonts.width(figure, SIZE, PRINT)) for figure in figures]
    size = min(SIZE, SIZE * (width + _SQUEEZE) // sum(widths))
    spare = (width - sum(widths)) / len(figures)
    above = height - _LINE
    face, left = Canvas(width, height), 0.0
    for stat, figure in enumerate(figures):
        right, ink = left + widths[stat] + spare, style.STAT_INKS[stat]
        cell = Box(round(left), 0, round(right) - round(left), height)
        face.fill(cell, ink if changes[stat] else style.STAT_TINTS[stat])
        x, y, ink = (left + right) / 2, above + _LINE / 2 - 1, WHITE if changes[stat] else ink
        if width >= _WIDE and spare >= 16:
            icon = min(_ICON, int(spare) - 6)
            face.icon(style.STAT_ICONS[stat], x - widths[stat] / 2, y + 1, icon, ink)
            x += icon / 2 + 1
        elif above:
            face.icon(style.STAT_ICONS[stat], x, above / 2 + 3, above, ink)
        face.text(figure, x, y, size, WHITE if changes[stat] else THEME.ink, PRINT, "centre")
        left = right
    return face.cut()
