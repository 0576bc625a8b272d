"""The shelf: each box at its size in its owner's colour, and its price or hit points on the plank.

A box shows as much as it has room for, down to a bare patch of colour.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.render import fonts, frame, masks, seats
from bot.render.canvas import WHITE, WIDTH, Box, Canvas, mix
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import changes, signs, style
from bot.render.games.playmobattle.changes import Changes
from bot.render.games.playmobattle.layout import Plan
from bot.render.games.playmobattle.signs import Flag
from bot.render.games.playmobattle.style import EDGE, SIZE, THEME
from engines.games.playmobattle import describing
from engines.games.playmobattle.pack import RACK, Colour, Stat
from engines.games.playmobattle.state import State, Unit

# The heights that a row may have: on a small map, with labels on its plank, and with statistics.
SMALL, LABELLED, WITH_STATS = range(76, 77), range(110, 191), range(176, 241)
_PLANK, _THIN_PLANK, _HEADROOM, _FLAG = 44, 8, 6, 38


@dataclass(frozen=True, slots=True)
class Display:
    """What a picture of the shelf is to bring out."""

    changes: Changes = changes.NONE
    options: Collection[int] = ()
    actor: int | None = None
    goal: int | None = None  # where the actor is going
    prices: Mapping[int, int] = field(default_factory=dict)  # for the seat that is buying
    prospects: Mapping[int, Sequence[Flag]] = field(
        default_factory=dict
    )  # of the spaces that a box may go to
    stats: Sequence[Stat] = ()  # in place of the toy
    powers: Collection[Colour] = ()  # the colours whose signs are shown with them
    painted: bool = False  # each box in its own colour, where there are no seats to take that for


class Drawn(NamedTuple):
    """What found room in a picture, and so belongs in its key."""

    flags: set[Flag]
    changes: Changes


def draw(canvas: Canvas, state: State, plan: Plan, display: Display) -> Drawn:
    _furniture(canvas, state, plan)
    bodies = {at: _body(state, plan, at) for at in plan.cells}
    ringed = bodies.keys() & {display.actor, display.goal}
    badges = {
        at: badge
        for at, badge in display.changes.badges.items()
        if at in bodies and (at not in ringed or badge.matters)
    }
    for at in badges:
        canvas.rounded(bodies[at].inset(-6), style.NEW, 14)
    for at in ringed:
        canvas.rounded(bodies[at].inset(-8), WHITE, 16)
    flags: set[Flag] = set()
    for at, body in bodies.items():
        flags.update(_box(canvas, state, at, body, display, small=not _is_labelled(plan)))
        if _is_labelled(plan) and (unit := state.units[at]):
            cell = plan.cells[at]
            place = Box(cell.x + 2, cell.bottom - _PLANK + 2, cell.width - 4, _PLANK - 2)
            _label(canvas, unit, place, display.prices.get(at))
    for at, body in bodies.items():
        if _is_a_patch(body):
            _pin(canvas, state.units[at], body, changed=at in display.changes.badges)
    roomy = _is_labelled(plan) and not plan.lettered
    arrows = [
        (tail, tip) for tail, tip in display.changes.arrows if roomy and tail in bodies and tip in bodies
    ]
    for source, target in arrows:
        changes.draw_arrow(canvas, bodies[source], bodies[target])
    return Drawn(flags, Changes(badges, arrows))


def key(
    state: State, display: Display, whose: str, drawn: Drawn | None = None, *, small: bool = False
) -> list[frame.KeyEntry]:
    """Without what was `drawn`, the most that the key could hold."""
    entries = signs.key(signs.STATS[stat] for stat in display.stats)
    present = {unit.box.colour for unit in state.units if unit}
    powers = [c for c in display.powers if c in present and (drawn is None or signs.power(c) in drawn.flags)]
    entries += [_power_entry(state, display, colour) for colour in powers]
    if display.actor is not None:
        entries.append(signs.ring_entry(WHITE, "this box"))
    if not small and any(_is_lowered(state[at], cost) for at, cost in display.prices.items()):
        entries.append((_grey_tag, "less your Infrastructure"))
    flags = [flag for unit in state.units if unit for flag in _own_flags(unit, small=small)]
    flags += [flag for each in display.prospects.values() for flag in each]
    entries += signs.key(sorted(flag for flag in flags if drawn is None or flag in drawn.flags))
    if drawn is None:
        news = display.changes._replace(arrows=[]) if small else display.changes
    else:
        shown = {
            at: b if b.flag in drawn.flags else changes.Badge() for at, b in drawn.changes.badges.items()
        }
        news = Changes(shown, drawn.changes.arrows)
    return entries + changes.key(news, whose, in_full=not (small or display.stats))


def _own_flags(unit: Unit, *, small: bool) -> list[Flag]:
    flags = signs.flags(unit)
    if not small:
        return flags
    return [flag for flag in (signs.ACTIVATED, signs.LOCKED) if flag in flags]


def _grey_tag(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(Box(x - 23, y - 20, 46, 40), style.GREY_PRICE, 6)
    canvas.text("$", x, y, SIZE, THEME.ink, BOLD, "centre")


def _power_entry(state: State, display: Display, colour: Colour) -> frame.KeyEntry:
    """With what the power does, unless all eight have to fit."""
    flag = signs.power(colour)
    return flag.draw, flag.meaning if len(display.powers) > 2 else describing.power(
        state.pack.numbers, colour
    )


def _is_labelled(plan: Plan) -> bool:
    return plan.pitch >= LABELLED[0]


def _is_lowered(unit: Unit, cost: int | None) -> bool:
    return cost is not None and unit.owner is None and cost < unit.box.cost


def _furniture(canvas: Canvas, state: State, plan: Plan) -> None:
    plank = _PLANK if _is_labelled(plan) else _THIN_PLANK
    for y in range(min(plan.rows.values()) + 10, plan.bottom - 10, 39):
        canvas.stamp(masks.dotted(WIDTH, 5, 39), 33, y, THEME.shadow)
    for row, top in plan.rows.items():
        if row != RACK:
            y = top + plan.pitch - plank
            canvas.fill(Box(0, y, WIDTH, plank + 2), style.WOOD_EDGE)
            canvas.fill(Box(0, y, WIDTH, plank - 3), style.WOOD)
            canvas.fill(Box(0, y, WIDTH, 3), style.WOOD_LIT)
        if plan.lettered:
            letter = state.shelf.names[state.shelf.rows[row][0]][0] if row in state.shelf.rows else ""
            canvas.text(
                letter, EDGE + 18, top + (plan.pitch - plank) // 2 + 2, SIZE, THEME.paper, BOLD, "centre"
            )
    if RACK in plan.rows:
        hooks = [plan.cells[at] for at in state.shelf.rack if at in plan.cells]
        words, right = "Specials: next to every box", hooks[-1].right + 16
        for line in (words, "Specials"):
            if fonts.width(line, SIZE) <= WIDTH - EDGE - right:
                canvas.text(line, right, hooks[0].y + (plan.pitch - plank) // 2 + 4, SIZE, THEME.paper)
                break


def _body(state: State, plan: Plan, at: int) -> Box:
    """A box is narrower than its space where its size is, unless that would leave no room for its name."""
    cell, space, unit = plan.cells[at], state.shelf.spaces[at], state.units[at]
    width = cell.width
    if unit and space.row != RACK:
        width = max(min(width, 150), width * unit.box.size // space.width)
    gap = 12 if width > 130 else 6 if width > 30 else 2 if width > 5 else 0
    headroom = _HEADROOM if plan.pitch > 60 else 2
    plank = _PLANK if _is_labelled(plan) else _THIN_PLANK
    return Box(
        cell.centre - (width - gap) // 2, cell.y + headroom, width - gap, cell.height - headroom - plank
    )


def _box(canvas: Canvas, state: State, at: int, body: Box, display: Display, *, small: bool) -> list[Flag]:
    """Returns the signs that it had room for."""
    unit, name = state.units[at], state.shelf.names[at]
    paint, ink = signs.paints(unit) if unit else (THEME.shadow, THEME.paper)
    if unit and display.painted:
        paint, ink, _ = style.COLOURS[unit.box.colour]
    asking = display.options or display.actor is not None
    if unit and unit.owner is None and asking and at not in display.options:
        paint = style.CARDBOARD_IN_SHADE
    if _is_a_patch(body):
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
    """The width that it took, and its sign if it was drawn."""
    used = changes.draw_badge(canvas, badge, x, y, room) if badge else 0
    return used, [badge.flag] if used and badge and badge.flag else []


def _in_brief(canvas: Canvas, unit: Unit, free: Box, badge: changes.Badge | None) -> list[Flag]:
    """After the name: a badge, flags and the owner's shape, as far as there is room."""
    shape = 26 * (unit.owner is not None)
    room = min(free.width - 2, max(64 if badge and badge.words else 38, free.width - shape - 4))
    used, drawn = _badge(canvas, badge, free.x + 2, free.middle, room)
    for flag in _own_flags(unit, small=True):
        if free.width - used >= _FLAG + shape * bool(used):
            flag.draw(canvas, free.x + used + _FLAG // 2 + 1, free.middle, _FLAG)
            used, drawn = used + _FLAG + 1, [*drawn, flag]
    _owner(canvas, unit, Box(free.x + used, free.y, free.width - used, free.height))
    return drawn


def _is_a_patch(body: Box) -> bool:
    return body.width < 72 or body.height < 44


def _pin(canvas: Canvas, unit: Unit | None, body: Box, *, changed: bool) -> None:
    """The owner's shape on a box that is too small to be noticed."""
    if changed:
        canvas.disc(body.centre, body.middle, 46, style.NEW)
    if unit and unit.owner is not None:
        seats.mark(canvas, unit.owner, body.centre, body.middle, 34)


def _name(canvas: Canvas, name: str, body: Box, ink: str, *, option: bool) -> int:
    """At the top left, if it fits. Returns the width used."""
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
    """In a row from the right, as many as fit."""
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
    """Flags down the right side, a badge at the bottom left, and the toy in what is left."""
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
        words = fonts.drawable(unit.box.name)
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
    """Flags at the top, the box's name if there is room, and statistics under those."""
    flags = [signs.power(unit.box.colour)] * (unit.box.colour in display.powers) + signs.flags(unit)
    head = Box(body.x + named, body.y, body.width - named, frame.OPTION_HEIGHT if display.options else 48)
    drawn = _flags(canvas, flags, head)
    name, top = fonts.drawable(unit.box.name), head.bottom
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
    """In one row or two. Where they do not all fit, the last are left out."""
    figures = [str(unit.stat(stat)) for stat in stats]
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


def _label(canvas: Canvas, unit: Unit, place: Box, cost: int | None) -> None:
    """A price tag, or the owner's shape and the hit points left. A box that can be bid for shows the least bid."""
    if unit.owner is not None:
        wordings = (f"bid ${cost}", f"${cost}") if cost else (f"{unit.hit_points} HP", str(unit.hit_points))
        words = next((words for words in wordings if _width(words) + 46 <= place.width), "")
        if place.width >= 44:
            tag = _centred(place, _width(words) + 58 if words else 44)
            canvas.rounded(tag, THEME.shadow, 10)
            seats.mark(canvas, unit.owner, tag.x + 22, tag.middle, 36)
            canvas.text(words, (tag.x + 38 + tag.right) // 2, tag.middle, SIZE, WHITE, BOLD, "centre")
        return
    lowered, price = _is_lowered(unit, cost), f"${cost or unit.box.cost}"
    before = f"${unit.box.price}" * bool(unit.box.sale and not lowered)
    if lowered and cost:
        less = f"${unit.box.cost}−{unit.box.cost - cost}"
        price = next(
            (s for s in (f"{less} = {price}", f"{less}={cost}", less) if _width(s) + 6 <= place.width), price
        )
    if _width(before) + _width(price) + 30 > place.width:
        before = ""
    if _width(price) + 6 <= place.width:
        tag = _centred(place, _width(before) + _width(price) + 20 + 10 * bool(before))
        canvas.rounded(tag, style.GREY_PRICE if lowered else style.SALE if unit.box.sale else WHITE, 6)
        if before:
            canvas.text(before, tag.x + 10, tag.middle, SIZE, THEME.faint, BOLD)
            canvas.fill(Box(tag.x + 7, tag.middle - 1, _width(before) + 6, 4), THEME.ink)
        x = tag.right - 10 - _width(price) // 2 if before else tag.centre
        canvas.text(price, x, tag.middle, SIZE, THEME.ink, BOLD, "centre")


def _width(text: str) -> int:
    return fonts.width(text, SIZE, BOLD)


def _centred(place: Box, width: int) -> Box:
    width = min(width, place.width)
    return Box(place.centre - width // 2, place.y, width, place.height)
