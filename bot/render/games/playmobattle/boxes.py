"""One box on the shelf, in its owner's colour. It shows as much as it has room for, down to a bare patch."""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import changes, signs, style
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.signs import Flag
from bot.render.games.playmobattle.style import SIZE, THEME
from bot.render.layout import Box
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Unit

_FLAG = 38


def draw(canvas: Canvas, state: State, at: int, body: Box, display: Display, *, small: bool) -> list[Flag]:
    """Draws a box, and returns the signs that it had room for."""
    unit, name = state.units[at], state.shelf.names[at]
    paint, ink = signs.paints(unit) if unit else (THEME.shadow, THEME.paper)
    if unit and display.painted:
        paint, ink, _ = style.COLOURS[unit.box.colour]
    asking = display.options or display.actor is not None
    if unit and unit.owner is None and asking and at not in display.options:
        paint = style.CARDBOARD_IN_SHADE
    if is_a_patch(body):
        canvas.fill(body, style.CARDBOARD_IN_SHADE if paint == style.CARDBOARD else paint)
        return []
    canvas.rounded(body, mix(paint, THEME.ink, 0.3), 10)
    canvas.rounded(body._replace(height=body.height - 5), mix(paint, WHITE, 0.35 * bool(unit)), 10)
    canvas.rounded(Box(body.x + 2, body.y + 4, body.width - 4, body.height - 9), paint, 8)
    named = _name(canvas, name, body, ink, option=at in display.options)
    free = Box(body.x + named, body.y, body.width - named, body.height)
    badge = display.changes.badges.get(at)
    if unit is None:
        return _badge(canvas, badge, body.right - 48, body.bottom - 24, min(46, body.width))[1]
    if small:
        return _in_brief(canvas, unit, free, badge if badge and badge.matters else None)
    if display.stats:
        return _particulars(canvas, unit, body, named, display, ink)
    flags = [*display.prospects.get(at, ()), *signs.flags(unit)]
    return _contents(canvas, unit, body, named, flags, badge, (paint, ink))


def _badge(canvas: Canvas, badge: changes.Badge | None, x: int, y: int, room: int) -> tuple[int, list[Flag]]:
    """Draws a badge. Returns the width that it took, and its sign if it was drawn."""
    used = changes.draw_badge(canvas, badge, x, y, room) if badge else 0
    return used, [badge.flag] if used and badge and badge.flag else []


def _in_brief(canvas: Canvas, unit: Unit, free: Box, badge: changes.Badge | None) -> list[Flag]:
    """Draws a badge, flags and the owner's shape after the name, as far as there is room."""
    shape = 26 * (unit.owner is not None)
    room = min(free.width - 2, max(64 if badge and badge.words else 38, free.width - shape - 4))
    used, drawn = _badge(canvas, badge, free.x + 2, free.middle, room)
    for flag in own_flags(unit, small=True):
        if free.width - used >= _FLAG + shape * bool(used):
            flag.draw(canvas, free.x + used + _FLAG // 2 + 1, free.middle, _FLAG)
            used, drawn = used + _FLAG + 1, [*drawn, flag]
    _owner(canvas, unit, Box(free.x + used, free.y, free.width - used, free.height))
    return drawn


def is_a_patch(body: Box) -> bool:
    return body.width < 72 or body.height < 44


def pin(canvas: Canvas, unit: Unit | None, body: Box, *, changed: bool) -> None:
    """Draws the owner's shape on a box that is too small to be noticed."""
    if changed:
        canvas.disc(body.centre, body.middle, 46, style.NEW)
    if unit and unit.owner is not None:
        seats.mark(canvas, unit.owner, body.centre, body.middle, 34)


def _name(canvas: Canvas, name: str, body: Box, ink: str, *, option: bool) -> int:
    """Writes the name at the top left, if it fits. Returns the width used."""
    if (
        option
        and (width := min(body.width, fonts.width(name, SIZE, BOLD) + 26))
        >= fonts.width(name, SIZE, BOLD) + 16
    ):
        frame.option(canvas, name, body.x + width // 2, body.y + frame.OPTION_HEIGHT // 2, width)
        return width
    if fonts.width(name, SIZE, THEME.face) + 10 > body.width:
        return 0
    return 10 + canvas.text(
        name, body.x + 8, body.y + (30 if 50 < body.height < 64 else 24), SIZE, ink, THEME.face
    )


def _owner(canvas: Canvas, unit: Unit, free: Box) -> None:
    if unit.owner is not None and (size := min(40, free.width - 4)) >= 18:
        ink = seats.LOOKS[unit.owner].ink
        canvas.centred(seats.shape(unit.owner, size), free.right - size // 2 - 4, free.middle, ink)


def _flags(canvas: Canvas, flags: list[Flag], free: Box) -> list[Flag]:
    """Draws as many flags as fit in a row from the right, and returns them."""
    drawn = flags[: free.width // 42]
    for place, flag in enumerate(drawn):
        flag.draw(canvas, free.right - 23 - 42 * place, free.middle, 42)
    return drawn


def _contents(
    canvas: Canvas,
    unit: Unit,
    body: Box,
    named: int,
    flags: list[Flag],
    badge: changes.Badge | None,
    colours: tuple[str, str],
) -> list[Flag]:
    """Draws flags down the right side, a badge at the bottom left, and the toy in what is left."""
    paint, ink = colours
    down = max(2, body.height // _FLAG)
    step, side = min(_FLAG, (body.height - _FLAG) // (down - 1)), _FLAG * -(-len(flags) // down)
    crowded = body.width - named < _FLAG - 4  # an option's name takes the top row
    drawn = flags[: down * max(1, (body.width - named) // _FLAG) - crowded]
    for place, flag in enumerate(drawn, crowded):
        x, y = body.right - 20 - _FLAG * (place // down), body.y + 20 + step * (place % down)
        flag.draw(canvas, x, y, _FLAG)
    tall = body.height >= 100
    left = body.x + 4 if tall else body.x + named
    area = Box(left, body.y + 44 * tall, body.right - side - left, body.height - 44 * tall - 6)
    if badge and (badge.flag or badge.words):
        room = body.width - 4 if tall and len(flags) < down else area.width
        if not tall and room < 46:
            area, room = Box(body.x + 2, body.y + 40, 0, 40), 46
        used, sign = _badge(canvas, badge, area.x, area.middle + 2 * tall, room)
        area, drawn = Box(area.x + used, area.y, area.width - used, area.height), drawn + sign
    if not unit.box.icon and area.width > 130:
        words = fonts.drawable(canvas.say(unit.box.title))
        canvas.text(
            words, area.centre, area.middle, SIZE, ink, THEME.face, "centre", area.width - 8, may_cut=True
        )
        return drawn
    if tall and area.width > 2 * named + 60 and not badge:
        area = Box(body.x, body.y, body.width, body.height - 4)
    if (size := min(area.width - 6, area.height - 8, 104) // 8 * 8) >= 40:
        tint = style.CARDBOARD_INK if unit.owner is None and ink == THEME.ink else mix(paint, ink, 0.6)
        canvas.icon(signs.toy(unit), area.centre, area.middle, size, tint)
    return drawn


def _particulars(canvas: Canvas, unit: Unit, body: Box, named: int, display: Display, ink: str) -> list[Flag]:
    """Draws flags at the top, the box's name if there is room, and statistics under those."""
    flags = ([signs.power(unit.box.colour)] if unit.box.colour in display.powers else []) + signs.flags(unit)
    head = Box(body.x + named, body.y, body.width - named, frame.OPTION_HEIGHT if display.options else 48)
    drawn = _flags(canvas, flags, head)
    name, top = fonts.drawable(canvas.say(unit.box.title)), head.bottom
    if body.bottom - top >= 124:
        canvas.text(
            name, body.centre, top + 18, SIZE, ink, THEME.face, "centre", body.width - 12, may_cut=True
        )
        top += 42
    elif fonts.width(name, SIZE, THEME.face) + 42 * len(flags) + 20 <= head.width:
        canvas.text(name, head.x + 10, head.middle, SIZE, ink, THEME.face)
    _stats(canvas, unit, display.stats, Box(body.x, top, body.width, body.bottom - top - 6), ink)
    return drawn


def _stats(canvas: Canvas, unit: Unit, stats: Sequence[Stat], area: Box, ink: str) -> None:
    """Draws the statistics in one row or two. Where they do not all fit, the last are left out."""
    figures = [canvas.say(unit.stat(stat)) for stat in stats]
    widest = max(fonts.width(figure, SIZE, BOLD) for figure in figures)
    across = next((n for n in (len(stats), 2, 1) if area.width >= n * (widest + 21 + 10 * (n > 2))), 0)
    if not across or area.height < 32:
        return
    down, pitch = min(-(-len(stats) // across), 1 + (area.height >= 70)), min(96, area.width // across)
    icon = min(40, pitch - widest - 2, max(20, pitch - widest - 10))
    for place, stat in enumerate(stats[: across * down]):
        x = area.centre + pitch * (2 * (place % across) - across + 1) // 2 - (icon + widest) // 2
        y = area.middle + min(42, area.height // 2) * (2 * (place // across) - down + 1) // 2
        canvas.icon(style.STAT_ICONS[stat], x + icon // 2, y, icon, ink)
        canvas.text(figures[place], x + icon + 1, y, SIZE, ink, BOLD)


def own_flags(unit: Unit, *, small: bool) -> list[Flag]:
    flags = signs.flags(unit)
    if not small:
        return flags
    return [flag for flag in (signs.ACTIVATED, signs.LOCKED, signs.LARGE) if flag in flags]
