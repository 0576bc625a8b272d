"""A box in play: its owner's frame, its carton, and what is stuck on its cover.

The space's name is at the top left, a badge for what has just happened under it, and the flags at the right.
The toy has the room that those leave, so nothing lies on it.
"""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import changes, packaging, signs, style
from bot.render.games.playmobattle.display import PLAIN, Display
from bot.render.games.playmobattle.signs import FLAG, Flag
from bot.render.games.playmobattle.style import PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Unit

_TWO_ROWS = 80  # the least height of a cover with two rows of stickers
_SQUEEZED = 0.72  # the zoom of flags on a cover that is too small for them all


def is_a_patch(body: Box) -> bool:
    return body.width < 60 or body.height < 44


def _inside(unit: Unit, body: Box) -> Box:
    """The carton's place. An owner's frame is open at the foot, where the tag continues it."""
    if unit.owner is None:
        return body
    side = 20 if body.width >= 200 else 12 if body.width >= 140 else 8
    top = min(side, 16) if body.height >= 150 else 8
    return Box(body.x + side, body.y + top, body.width - 2 * side, body.height - top)


def draw(
    canvas: Canvas, state: State, at: int, body: Box, display: Display = PLAIN, *, printed: bool = True
) -> list[Flag]:
    """Draws the box, or the name of an empty space. Returns the flags that found room."""
    unit, shaded = state.units[at], display.in_shade(state, at)
    if unit and unit.owner is not None:
        canvas.fill(body, seats.LOOKS[unit.owner].colour)
    if is_a_patch(body):
        if unit and unit.owner is None:
            canvas.fill(body, style.SHADE if shaded else style.LIVERIES[unit.box.colour].paint)
        return []
    cover = _inside(unit, body) if unit else body
    if unit is None:
        canvas.fill(cover, style.BACK)
    elif shaded:
        canvas.fill(cover, style.SHADE)
    else:
        cover = packaging.carton(canvas, unit, cover, printed=printed)
    drawn, stage = _stickers(canvas, state, at, cover, display)
    if unit and not shaded:
        packaging.show_toy(canvas, unit, stage)
    return drawn


def draw_low(canvas: Canvas, state: State, at: int, body: Box, display: Display) -> list[Flag]:
    """Draws a box on a map, which has no tags. An owned one is all in its owner's colour, with their shape."""
    unit = state.units[at]
    if unit is None or unit.owner is None or is_a_patch(body):
        return draw(canvas, state, at, body, display)
    look = seats.LOOKS[unit.owner]
    canvas.fill(body, look.colour)
    canvas.place(signs.shape(unit.owner), body.right - signs.SHAPE / 2 - 2, body.middle)
    cover = Box(body.x, body.y + 7, body.width - signs.SHAPE - 2, body.height - 14)
    return _stickers(canvas, state, at, cover, display, look.ink)[0]


def _stickers(
    canvas: Canvas, state: State, at: int, cover: Box, display: Display, ink: str = THEME.ink
) -> tuple[list[Flag], Box]:
    """Returns the flags that found room, and the largest part of the cover that is left."""
    unit, badge = state.units[at], display.changes.badges.get(at)
    flags = [*display.prospects.get(at, ()), *(signs.flags(unit) if unit else ())]
    if display.in_shade(state, at):
        flags = [flag for flag in flags if flag is signs.LOCKED]
    named = _label(canvas, state.shelf.names[at], at, cover, display, ink)
    line = min(FLAG + 2, cover.height // 2) if cover.height >= _TWO_ROWS else cover.height
    rows = [Box(cover.x + named, cover.y, cover.width - named, line)]
    if cover.height >= _TWO_ROWS:
        rows.append(Box(cover.x, cover.y + line, cover.width, min(FLAG + 2, cover.height - line)))
    drawn, last, news = [], rows[-1], None
    if badge and (badge.matters or len(rows) > 1 or not flags):
        news = changes.sign(canvas, badge, last.width)
        drawn = [badge.flag] if news and badge.flag else []
    if not news and display.boasts and at in display.options:
        news = _boast(state, at)
    if news and news.width <= last.width:
        canvas.place(news, last.x + news.width / 2, last.middle)
        rows[-1] = Box(last.x + news.width, last.y, last.width - news.width, last.height)
    shown, rows = _flags(canvas, flags, rows)
    return drawn + shown, _stage(cover, rows)


def _flags(canvas: Canvas, flags: Sequence[Flag], rows: Sequence[Box]) -> tuple[list[Flag], list[Box]]:
    """Draws flags in columns from the right. Returns those that found room, and what is left of the rows."""
    zoom = 1 if len(flags) <= sum((row.width + 4) // FLAG for row in rows) else _SQUEEZED
    size, left, shown = round(FLAG * zoom), [*rows], []
    for flag in flags:
        roomy = [number for number, row in enumerate(left) if row.width + 4 >= size]
        if not roomy:
            break
        number = max(roomy, key=lambda number: left[number].right)
        row = left[number]
        canvas.place(flag.piece, row.right - size / 2, row.middle, zoom)
        left[number] = row._replace(width=row.width - size)
        shown.append(flag)
    return shown, left


def _stage(cover: Box, rows: Sequence[Box]) -> Box:
    """The toy's place: between the stickers or under them, whichever lets it be larger."""
    left, right = max(row.x for row in rows), min(row.right for row in rows)
    margin = max(left - cover.x, cover.right - right)
    centred = Box(cover.x + margin, cover.y, cover.width - 2 * margin, cover.height)
    under = rows[-1]._replace(y=rows[0].bottom - 6, height=cover.bottom - rows[0].bottom + 6)
    places = (centred, Box(left, cover.y, right - left, cover.height), under)
    return max(places, key=packaging.toy_size)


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
    return signs.pill(str(number), style.STAT_TINTS[stat], style.STAT_ICONS[stat])


def _label(canvas: Canvas, name: str, at: int, cover: Box, display: Display, ink: str) -> int:
    """Writes the space's name, if it fits. Returns the width used."""
    y = cover.y + min(cover.height // 2, FLAG // 2)
    if at in display.options and (width := fonts.width(name, frame.SIZE, BOLD) + 20) <= cover.width + 12:
        frame.option(canvas, name, cover.x + width // 2 - 2, y - 2, width)
        return width
    if (width := fonts.width(name, SIZE, PRINT) + 10) > cover.width:
        return 0
    if at in display.changes.badges:
        canvas.fill(Box(cover.x, cover.y, width, 2 * (y - cover.y) - 4), style.NEW)
        ink = THEME.ink
    canvas.text(name, cover.x + 5, y - 2, SIZE, ink, PRINT)
    return width
