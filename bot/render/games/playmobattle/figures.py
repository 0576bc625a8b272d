"""A box's four figures as they are now, each on a tile of its own, in the order of the part number."""

from functools import lru_cache

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.playmobattle.pack import STATS, Stat
from engines.games.playmobattle.units import Unit

SMALL, LARGE = 46, 60  # the heights of a row of tiles
LOWEST_GRID = 76
_LARGE_PRINT = 50
_WIDTHS = (100, 84, 68, 54, 46, 38, 33, 30, 27, 24, 19)  # few, since each tile is painted once for each
_GAP, _ICON = 4, 24
_WITH_ICONS = 54  # the least width of a tile that has its icon
# The least width of a cover, and that of each of its tiles.
_IN_A_GRID = ((320, 84), (230, 68), (168, _WITH_ICONS), (128, 38), (0, 33))
_TWO_DIGITS = 46  # the least width of their tile


def in_a_row(canvas: Canvas, unit: Unit, row: Box) -> None:
    """A figure of several digits takes room from the others."""
    shares = [1 if unit.stat(stat) < 10 else 1.5 for stat in STATS]
    pitch = row.width / sum(shares)
    widths = [next((each for each in _WIDTHS if each <= pitch * share), _WIDTHS[-1]) for share in shares]
    x, icons = row.centre - sum(widths) / 2, min(widths) >= _WITH_ICONS
    for stat, width in zip(STATS, widths, strict=True):
        canvas.place(_tile(unit.stat(stat), stat, width, row.height, icons), x + width / 2, row.middle)
        x += width


def in_a_grid(canvas: Canvas, unit: Unit, cover: Box) -> Box:
    """Draws them two by two at the right of the cover, and returns the rest of it."""
    usual = next(width for least, width in _IN_A_GRID if cover.width >= least)
    grid = _grid(tuple(map(unit.stat, STATS)), usual, min(LARGE, (cover.height - _GAP) // 2))
    left = cover.right - grid.width - _GAP // 2
    canvas.place(grid, left + grid.width / 2, cover.middle)
    return cover._replace(width=left - cover.x)


@lru_cache(maxsize=1024)
def _grid(numbers: tuple[int, ...], width: int, height: int) -> Piece:
    """Tiles of that size, two by two. A column with a figure of several digits is wider."""
    icons = width >= _WITH_ICONS
    wide = max(width, _TWO_DIGITS + _ICON if icons else _TWO_DIGITS)
    widths = [wide if max(numbers[column::2]) >= 10 else width for column in range(2)]
    grid = Canvas(sum(widths), 2 * height)
    for stat in STATS:
        row, column = divmod(stat, 2)
        tile = _tile(numbers[stat], stat, widths[column], height, icons)
        grid.place(tile, sum(widths[:column]) + widths[column] / 2, (row + 0.5) * height)
    return grid.cut()


@lru_cache(maxsize=2048)
def _tile(number: int, stat: Stat, width: int, height: int, with_icon: bool) -> Piece:
    """A figure without its icon has the icon's colour, so that neighbours do not read as one number."""
    tile, figure = Canvas(width - _GAP, height - _GAP), str(number)
    size = _LARGE_PRINT if height >= LARGE and width > _WITH_ICONS else SIZE
    (x, y), length = (tile.bounds.width / 2, tile.bounds.height / 2), fonts.width(figure, size, PRINT)
    tile.rounded(tile.bounds, style.TILE, 6)
    if with_icon:
        icon = min(size * 3 // 4, max(_ICON, tile.bounds.width - length - 8))
        tile.icon(style.STAT_ICONS[stat], x - length / 2 - 1, y, icon - 2, style.STAT_INKS[stat])
        x += icon / 2
    size = min(size, size * (width + 2) // length)
    tile.text(figure, x, y - 1, size, THEME.ink if with_icon else style.STAT_INKS[stat], PRINT, "centre")
    return tile.cut()
