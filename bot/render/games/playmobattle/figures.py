"""A box's four figures, each on a tile of its own. They always stand in the order of the part number."""

from functools import lru_cache

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.playmobattle.pack import STATS, Stat
from engines.games.playmobattle.units import Unit

SMALL, LARGE = 46, 60  # the heights of a row of tiles
_SIZES = {SMALL: SIZE, LARGE: 50}  # of their print
_WIDTHS = (100, 84, 68, 56, 46, 38, 33, 30, 27, 24, 19)  # few, since each tile is painted once for each
_GAP, _ICON = 4, 24
_WITH_ICONS = {SMALL: 56, LARGE: 68}  # the least width of a tile that has its icon


def draw(canvas: Canvas, unit: Unit, row: Box) -> None:
    """Draws the figures as they are now. One of several digits takes room from the others."""
    figures = [str(unit.stat(stat)) for stat in STATS]
    shares = [1 if len(figure) == 1 else 1.5 for figure in figures]
    pitch = row.width / sum(shares)
    widths = [next((each for each in _WIDTHS if each <= pitch * share), _WIDTHS[-1]) for share in shares]
    x, icons = row.centre - sum(widths) / 2, min(widths) >= _WITH_ICONS[row.height]
    if not icons:
        # Bare digits need darker lines between them, or they read as one number.
        livery = style.LIVERIES[unit.box.colour]
        canvas.fill(
            Box(round(x), row.y + 1, sum(widths), row.height - 1), mix(livery.paint, livery.deep, 0.45)
        )
    for stat, figure, width in zip(STATS, figures, widths, strict=True):
        icon = stat if icons else None
        canvas.place(
            _tile(figure, icon, width, row.height, bool(unit.changes[stat])), x + width / 2, row.middle
        )
        x += width


@lru_cache(maxsize=2048)
def _tile(figure: str, stat: Stat | None, width: int, height: int, changed: bool) -> Piece:
    """A figure that has changed is white on dark. With a `stat`, that one's icon stands beside it."""
    tile, size = Canvas(width - _GAP, height - 6), _SIZES[height]
    (x, y), length = (tile.bounds.width / 2, tile.bounds.height / 2), fonts.width(figure, size, PRINT)
    tile.rounded(tile.bounds, THEME.ink if changed else WHITE, 4)
    if stat is not None:
        icon = min(size * 3 // 4, max(_ICON, tile.bounds.width - length - 8))
        ink = WHITE if changed else style.STAT_INKS[stat]
        tile.icon(style.STAT_ICONS[stat], x - length / 2 - 1, y, icon - 2, ink)
        x += icon / 2
    size = min(size, size * (width + 2) // length)
    tile.text(figure, x, y - 1, size, WHITE if changed else THEME.ink, PRINT, "centre")
    return tile.cut()
