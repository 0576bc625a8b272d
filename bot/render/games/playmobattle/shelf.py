"""The shelf: its planks, the boxes on them, and the key to what is drawn."""

from collections.abc import Mapping

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.games.playmobattle import boxes, changes, layout, packaging, shop, signs, style, tags
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.layout import Plan
from bot.render.games.playmobattle.signs import Flag
from bot.render.games.playmobattle.style import EDGE, PRINT, SIZE, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import Box
from engines.core.messages import Message, Wordings
from engines.games.playmobattle.pack import RACK, Colour
from engines.games.playmobattle.phases.wording.boxes import has_its_power
from engines.games.playmobattle.state import State

_STEEL = "#c3ccd6"
_THIN_PLANK, _RING, _OUTLINE = 8, 11, 3  # thicknesses
_SPECIALS = Wordings(
    Message("Specials: next to all, easily destroyed"), Message("Next to all, easily destroyed")
)
_POWERS = tuple(dict.fromkeys((*boxes.BOASTING, *Colour)))  # in the order of the key


def draw(canvas: Canvas, state: State, plan: Plan, display: Display) -> list[KeyEntry]:
    """Draws the shelf, and returns its key."""
    bodies = {at: _body(state, plan, at) for at in plan.cells}
    _furniture(canvas, state, plan)
    flags: list[Flag] = []
    draw_box = boxes.draw if plan.pitch >= layout.TAGGED else boxes.draw_low
    for at, body in bodies.items():
        _outline(canvas, state, plan, at, body)
        flags += draw_box(canvas, state, at, body, display)
        _tag(canvas, state, plan, at, body, display)
    for at in sorted(bodies.keys() & {display.actor, display.goal}):
        _ring(canvas, bodies[at]._replace(height=bodies[at].height + _plank(plan)))
    if any(at in display.prices and at in bodies for at in state.shelf.rack):
        _warn_of_specials(canvas, state, plan)
    pairs = [(tail, tip) for tail, tip in display.changes.arrows if tail in bodies and tip in bodies]
    arrows = pairs if plan.pitch >= layout.FULL[0] and not plan.lettered else []
    for source, target in arrows:
        changes.draw_arrow(canvas, bodies[source], bodies[target])
    key = signs.key(sorted(flags, key=lambda flag: (flag.paint == style.NEW, flag.icon)))
    if arrows:
        key.append((signs.ARROW, Message("acted on")))
    return _key(state, bodies, display, key)


def _key(
    state: State, bodies: Mapping[int, Box], display: Display, stickers: list[KeyEntry]
) -> list[KeyEntry]:
    units = {at: unit for at in bodies if (unit := state.units[at])}
    shaded = {at for at in units if display.in_shade(state, at)}
    printed = [
        unit
        for at, unit in units.items()
        if packaging.has_figures(bodies[at]) and (at not in shaded or at in display.prices)
    ]
    key = [*signs.key(signs.STATS), signs.BANDS] if printed else []
    if any(tags.is_lowered(state[at], cost) for at, cost in display.prices.items() if at in bodies):
        key.append((tags.price_tag("$", "", style.GREY_PRICE), Message("less your discount")))
    key += stickers
    if bodies.keys() & display.changes.badges:
        key.append(signs.CHANGED)
    if bodies.keys() & {display.actor, display.goal}:
        key.append((signs.RING, Message("this box")))
    if shaded:
        key.append(signs.SHADED)
    if specials := [state.shelf.names[at] for at in state.shelf.rack if at in units]:
        key.append((signs.pill(specials[0], style.CARD), Message("Special: next to all")))
    present = {unit.box.colour for unit in printed if has_its_power(unit)}
    powers = signs.key(signs.power(state.pack.numbers, colour) for colour in _POWERS if colour in present)
    return key + [entry for entry in powers if entry not in key]


def _tag(canvas: Canvas, state: State, plan: Plan, at: int, body: Box, display: Display) -> None:
    """Draws the box's tag. Where the shelf's edge has no room for that, the owner's sticker goes on the box."""
    if not (unit := state.units[at]):
        return
    has_tags, place = _plank(plan) == tags.HEIGHT, Box(body.x, body.bottom, body.width, _plank(plan))
    if has_tags and (unit.owner is not None or at in display.prices or not display.asks):
        tags.draw(canvas, unit, place, display.prices.get(at))
    if unit.owner is not None and boxes.is_a_patch(body) and not (has_tags and place.width >= signs.SHAPE):
        canvas.place(signs.owner(unit.owner), body.centre, body.bottom - 20, 0.8)


def _plank(plan: Plan) -> int:
    return tags.HEIGHT if plan.pitch >= layout.TAGGED else _THIN_PLANK


def _furniture(canvas: Canvas, state: State, plan: Plan) -> None:
    plank, left, width = _plank(plan), plan.left - EDGE, plan.width + 2 * EDGE
    standing = [top for row, top in plan.rows.items() if row != RACK]
    hooks = [plan.cells[at] for at in state.shelf.rack if at in plan.cells]
    for hook in hooks:
        canvas.fill(Box.around(hook.centre, hook.y + 8, min(24, hook.width // 2), 24), _STEEL)
    if standing:
        canvas.fill(Box(left, standing[0], width, plan.bottom - standing[0]), style.BACK)
        for x in (left, left + width - EDGE + 2):
            shop.upright(canvas, Box(x, standing[0], EDGE - 2, plan.bottom - standing[0]))
    for row, top in plan.rows.items():
        edge = Box(left, top + plan.pitch - plank, width, plank)
        if row == RACK:
            shop.plank(canvas, Box(left, edge.bottom - _THIN_PLANK, width, _THIN_PLANK))
            edge = edge._replace(width=max(hook.right for hook in hooks) + 4 - left)
        shop.plank(canvas, edge)
        if plan.lettered and row in state.shelf.rows:
            letter, y = state.shelf.names[state.shelf.rows[row][0]][0], top + (plan.pitch - plank) / 2
            canvas.text(letter, plan.left + 22, y, SIZE, THEME.paper, PRINT, "centre")


def _outline(canvas: Canvas, state: State, plan: Plan, at: int, body: Box) -> None:
    """Sets an owned box and its tag off from the wall, which in grey is as light as some seats' colours."""
    if (unit := state.units[at]) and unit.owner is not None and not boxes.is_a_patch(body):
        tag = tags.HEIGHT - _OUTLINE if plan.pitch >= layout.TAGGED else 0
        dark = mix(seats.LOOKS[unit.owner].colour, THEME.ink, 0.65)
        canvas.fill(body._replace(height=body.height + tag).inset(-_OUTLINE), dark)


def _ring(canvas: Canvas, body: Box) -> None:
    outer = body.inset(2 - _RING)
    for y in (outer.y, outer.bottom - _RING):
        canvas.fill(Box(outer.x, y, outer.width, _RING), THEME.ink)
    for x in (outer.x, outer.right - _RING):
        canvas.fill(Box(x, outer.y, _RING, outer.height), THEME.ink)


def _warn_of_specials(canvas: Canvas, state: State, plan: Plan) -> None:
    """Tells a buyer what a Special is, if there is room beside the rack."""
    last = [plan.cells[at] for at in state.shelf.rack if at in plan.cells][-1]
    room = plan.left + plan.width - last.right - 16
    if canvas.width(words := canvas.fitting(_SPECIALS, SIZE, room), SIZE) <= room:
        canvas.text(words, last.right + 16, last.middle, SIZE, THEME.paper)


def _body(state: State, plan: Plan, at: int) -> Box:
    """The outline of a box.

    It is narrower than its space where its size is, unless that would leave no room for its print.
    """
    cell, space, unit = plan.cells[at], state.shelf.spaces[at], state.units[at]
    width = cell.width
    if unit and space.row != RACK:
        width = max(min(width, 176), width * unit.box.size // space.width)
    gap = 10 if width > 130 else 4 if width > 30 else 2 if width > 5 else 0
    headroom = 10 if plan.pitch > 170 else 7 if plan.pitch > 60 else 2
    # Spaces of one width differ by a pixel on the picture. A box that moves keeps its size, and is not painted anew.
    width = (width - gap) // 4 * 4 if width > 60 else width - gap
    return Box(cell.centre - width // 2, cell.y + headroom, width, cell.height - headroom - _plank(plan))
