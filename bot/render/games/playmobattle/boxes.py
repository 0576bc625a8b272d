"""A box in play: its owner's frame, its carton, and what is stuck on it.

Its lid has the name of its space, the flags and “bought”. Other news takes the place of its name.
So nothing lies on the toy.
"""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import changes, figures, packaging, signs, style
from bot.render.games.playmobattle.display import PLAIN, Display
from bot.render.games.playmobattle.signs import FLAG, Flag
from bot.render.games.playmobattle.style import PRINT, SIZE, THEME
from bot.render.layout import Box
from engines.games.playmobattle.pack import Colour
from engines.games.playmobattle.state import Change, State
from engines.games.playmobattle.units import Unit

BOASTING = (Colour.PINK, Colour.PURPLE)  # whose powers replace a figure
_LID = 46  # its height
_WITH_A_LID = (
    _LID + 10 + figures.LOWEST_GRID
)  # the least height of a box that has one, above a stripe and a grid
_BARE_WITH_A_LID = 102  # the same, for one with only its toy
_ZOOMS = (0.86, 0.72)  # of flags, and of those that are short of room


def is_a_patch(body: Box) -> bool:
    return body.width < 60 or body.height < 44


def _inside(unit: Unit, body: Box, top: int) -> Box:
    """The carton's place. An owner's frame is open at the foot, where the tag continues it."""
    side = 0 if unit.owner is None else 20 if body.width >= 250 else 14 if body.width >= 160 else 8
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
    if unit is None:
        canvas.fill(body, style.BACK)
        return _stickers(canvas, state, at, body, display)[0]
    printed = printed and packaging.has_figures(body)
    if shaded and printed and at in display.prices:
        drawn = _face(canvas, state, at, body, display, printed)
        canvas.fill(body, style.VEIL)
        return drawn
    if not shaded:
        return _face(canvas, state, at, body, display, printed)
    cover = _inside(unit, body, 0 if unit.owner is None else 8)
    canvas.fill(cover, style.SHADE)
    return _stickers(canvas, state, at, cover._replace(height=min(cover.height, _LID)), display)[0]


def _face(canvas: Canvas, state: State, at: int, body: Box, display: Display, printed: bool) -> list[Flag]:
    if body.height >= (_WITH_A_LID if printed else _BARE_WITH_A_LID):
        return _with_a_lid(canvas, state, at, body, display, printed)
    unit = state[at]
    cover = _inside(unit, body, 0 if unit.owner is None else 8)
    cover = packaging.low_carton(canvas, unit, cover, printed=printed)
    drawn, stage = _stickers(canvas, state, at, cover, display)
    packaging.show_toy(canvas, unit, stage)
    return drawn


def _with_a_lid(
    canvas: Canvas, state: State, at: int, body: Box, display: Display, printed: bool
) -> list[Flag]:
    unit, lid, badge = state[at], body._replace(height=_LID), display.changes.badges.get(at)
    if unit.owner is None:
        canvas.fill(lid, style.CARD)
    ink = THEME.ink if unit.owner is None else seats.LOOKS[unit.owner].ink
    band, stage = packaging.carton(canvas, unit, _inside(unit, body, _LID), printed=printed)
    packaging.show_toy(canvas, unit, stage)
    if not packaging.has_room_for_words(band):
        return _stickers(canvas, state, at, lid, display, ink)[0]
    named = _label(canvas, state.shelf.names[at], at, lid, display, ink)
    rest = Box(lid.x + named, lid.y, lid.width - named - 2, lid.height)
    flags = _flags_of(state, at, display)
    drawn, rest = _flags(canvas, flags, rest)
    more, left = _flags(canvas, flags[len(drawn) :], band)
    if badge and badge.change is Change.BOUGHT:
        changes.announce(canvas, badge, rest._replace(height=_LID - 4))
        badge = None
    if not (badge and changes.announce(canvas, badge, left)):
        packaging.show_name(canvas, unit, left)
    return drawn + more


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


def _flags_of(state: State, at: int, display: Display) -> list[Flag]:
    unit = state.units[at]
    flags = [*display.prospects.get(at, ()), *(signs.flags(unit) if unit else ())]
    if unit and display.boasts and at in display.options and unit.box.colour in BOASTING:
        flags.append(signs.power(state.pack.numbers, unit.box.colour))
    return [flag for flag in flags if flag is signs.LOCKED] if display.in_shade(state, at) else flags


def _stickers(
    canvas: Canvas, state: State, at: int, cover: Box, display: Display, ink: str = THEME.ink
) -> tuple[list[Flag], Box]:
    """Draws the space's name, a badge and the flags in one row. Returns the flags drawn, and the room left."""
    badge, flags = display.changes.badges.get(at), _flags_of(state, at, display)
    named = _label(canvas, state.shelf.names[at], at, cover, display, ink)
    row = Box(cover.x + named, cover.y, cover.width - named, cover.height)
    drawn, news = [], None
    if badge and (badge.matters or not flags):
        news = changes.sign(canvas, badge, row.width)
        drawn = [badge.flag] if news and badge.flag else []
    if news and news.width <= row.width:
        canvas.place(news, row.x + news.width / 2, row.middle)
        row = Box(row.x + news.width, row.y, row.width - news.width, row.height)
    shown, row = _flags(canvas, flags, row)
    return drawn + shown, row


def _flags(canvas: Canvas, flags: Sequence[Flag], row: Box) -> tuple[list[Flag], Box]:
    """Draws flags from the right. Returns those that found room, and what is left of the row."""
    roomy = len(flags) * FLAG * _ZOOMS[0] <= row.width and row.height >= FLAG * _ZOOMS[0]
    zoom = _ZOOMS[0] if roomy else _ZOOMS[1]
    size = round(FLAG * zoom)
    shown = [*flags[: max(0, row.width + 4) // size]]
    for number, flag in enumerate(shown):
        canvas.place(flag.piece, row.right - (number + 0.5) * size, row.middle, zoom)
    return shown, row._replace(width=row.width - size * len(shown))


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
