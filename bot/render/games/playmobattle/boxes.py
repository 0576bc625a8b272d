"""What is stuck on a box in play: the name of its space, its flags, and a badge for what has just happened."""

from collections.abc import Sequence
from functools import lru_cache

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import changes, packaging, signs, style
from bot.render.games.playmobattle.display import PLAIN, Display
from bot.render.games.playmobattle.signs import FLAG, Flag
from bot.render.games.playmobattle.style import LIVERIES, PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import State

_LABEL = 40  # its height


def draw(canvas: Canvas, state: State, at: int, body: Box, display: Display = PLAIN) -> list[Flag]:
    """Draws a box that stands by itself, and returns the flags that it had room for."""
    packaging.draw(canvas, state[at], body)
    return stickers(canvas, state, at, body, display)


def is_a_patch(body: Box) -> bool:
    return body.width < 60 or body.height < 44


def stickers(canvas: Canvas, state: State, at: int, body: Box, display: Display) -> list[Flag]:
    """Draws them in one row over the cover, or in two on a tall one. Returns the flags that found room."""
    if is_a_patch(body):
        return []
    unit, badge = state.units[at], display.changes.badges.get(at)
    flags = [*display.prospects.get(at, ()), *(signs.flags(unit) if unit else ())]
    if display.in_shade(state, at):
        flags = [flag for flag in flags if flag is not signs.ON_SALE]
    named = label(canvas, state, at, body, option=at in display.options)
    _, band, foot = packaging.front(body.width, body.height)
    # Only print that is too small to read may be covered.
    top, low = body.y + FLAG // 2, body.y + (band.y if band.height > canvas.smallest else foot.y) - FLAG // 2
    rows = [Box(body.x + named, top, body.width - named, 0)]
    if low - top >= (apart := 48 if at in display.options else 34):
        above_the_name = body.y + band.y - FLAG // 2
        rows.append(Box(body.x, min(low, max(top + apart + 6, above_the_name)), body.width, 0))
    drawn, last, used = [], rows[-1], 0
    if badge and (badge.matters or len(rows) > 1 or not flags):
        used = changes.draw_badge(canvas, badge, last.x, last.y, last.width + 4)
        drawn = [badge.flag] if used and badge.flag else []
    rows[-1] = Box(last.x + used, last.y, last.width - used, 0)
    if display.boasts and at in display.options and (boast := _boast(state, at)):
        _stick(canvas, boast, rows)
    return drawn + _flags(canvas, flags, rows)


def _stick(canvas: Canvas, piece: Piece, rows: list[Box]) -> None:
    """Puts the piece at the right of the first row that has room, and shortens that row."""
    for number, row in enumerate(rows):
        if piece.width <= row.width:
            canvas.place(piece, row.right - piece.width / 2, row.y)
            rows[number] = row._replace(width=row.width - piece.width)
            return


def _flags(canvas: Canvas, flags: Sequence[Flag], rows: Sequence[Box]) -> list[Flag]:
    """Draws flags from the right of each row. Where a lone row is too short, they stand in pairs."""
    spots = [(row.right - FLAG * (n + 0.5), row.y) for row in rows for n in range((row.width + 8) // FLAG)]
    zoom = 1.0
    if len(rows) == 1 and len(flags) > len(spots):
        spots, zoom = [(x + 3, y + down) for x, y in spots for down in (-10, 20)], 0.82
    for flag, (x, y) in zip(flags, spots, strict=False):
        canvas.place(flag.piece, x, y, zoom)
    return [*flags[: len(spots)]]


def _boast(state: State, at: int) -> Piece | None:
    """The number that counts in place of a pink box's Influence or a purple one's Combat."""
    colour, numbers = state[at].box.colour, state.pack.numbers
    boasts = {
        Colour.PINK: (Stat.INFLUENCE, numbers.resources),
        Colour.PURPLE: (Stat.COMBAT, numbers.ferocity),
    }
    if colour not in boasts:
        return None
    stat, number = boasts[colour]
    return signs.pill(str(number), style.STAT_INKS[stat], WHITE, style.STAT_ICONS[stat])


def label(canvas: Canvas, state: State, at: int, body: Box, *, option: bool = False) -> int:
    """Writes the space's name at the top left, if it fits. Returns the width used."""
    name, unit = state.shelf.names[at], state.units[at]
    if option and (least := fonts.width(name, frame.SIZE, BOLD) + 16) <= body.width:
        width = min(body.width, least + 6)
        return frame.option(canvas, name, body.x + width // 2, body.y + 22, width).width
    tab = _tab(name, mix(LIVERIES[unit.box.colour].deep, THEME.ink, 0.55) if unit else THEME.shadow)
    if tab.width > body.width:
        return 0
    canvas.place(tab, body.x + tab.width / 2, body.y + 2 + _LABEL / 2)
    return tab.width


@lru_cache(maxsize=1024)
def _tab(name: str, paint: str) -> Piece:
    tab = Canvas(fonts.width(name, SIZE, PRINT) + 10, _LABEL)
    tab.rounded(tab.bounds, paint, 9)
    tab.text(name, 5, _LABEL / 2 - 1, SIZE, WHITE, PRINT)
    return tab.cut()
