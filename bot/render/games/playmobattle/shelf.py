"""The shelf: its planks, the boxes on them, and the key to what is drawn."""

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix, sheer
from bot.render.games.playmobattle import boxes, changes, dolls, layout, packaging, shop, signs, style, tags
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.layout import Plan
from bot.render.games.playmobattle.style import EDGE, PRINT, SIZE, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import Box
from engines.core.messages import Joined, Message, Text
from engines.games.playmobattle.pack import RACK, Colour
from engines.games.playmobattle.phases.wording.boxes import has_its_power
from engines.games.playmobattle.state import State

_THIN_PLANK, _STEEL = 8, "#c3ccd6"
_SHADE, _BACK = sheer(THEME.shadow, 0.58), mix(THEME.ground, THEME.shadow, 0.55)
# The two that replace a figure come first in the key.
_POWERS = tuple(dict.fromkeys((Colour.PINK, Colour.PURPLE, *Colour)))
_RACK_SIGNS: tuple[tuple[Text, ...], ...] = (
    (Message("Specials"), Message("next to all, easily destroyed")),
    (Message("Specials"), Message("easily destroyed")),
    (Message("Specials"),),
)


def draw(canvas: Canvas, state: State, plan: Plan, display: Display) -> list[KeyEntry]:
    """Draws the shelf, and returns its key."""
    bodies = {at: _body(state, plan, at) for at in plan.cells}
    _furniture(canvas, state, plan)
    for at, body in bodies.items():
        if unit := state.units[at]:
            packaging.draw(canvas, unit, body)
            if display.in_shade(state, at):
                canvas.shape(packaging.outline(body), _SHADE)
    ringed = bodies.keys() & {display.actor, display.goal}
    changed = [at for at in display.changes.badges if at in bodies and at not in ringed]
    for colour, thickness, spaces in ((style.NEW, 9, changed), (WHITE, 14, sorted(ringed))):
        for at in spaces:
            around = packaging.outline(bodies[at].inset(-2))
            canvas.stroke([*around, around[0]], thickness, colour)
    pairs = [(tail, tip) for tail, tip in display.changes.arrows if tail in bodies and tip in bodies]
    arrows = pairs if plan.pitch >= layout.FULL[0] and not plan.lettered else []
    flags = [flag for at in bodies for flag in boxes.stickers(canvas, state, at, bodies[at], display)]
    for source, target in arrows:
        changes.draw_arrow(canvas, bodies[source], bodies[target])
    for at, body in bodies.items():
        _tag(canvas, state, plan, at, body, display)

    key: list[KeyEntry] = []
    if any(packaging.front(body.width, body.height).figures.height for body in bodies.values()):
        key += signs.key(signs.STATS)
    if any(tags.is_lowered(state[at], cost) for at, cost in display.prices.items() if at in bodies):
        key.append((tags.price_tag("$", "", style.GREY_PRICE), Message("less your discount")))
    if changed:
        key.append((signs.ring(style.NEW), Message("just changed")))
    key += signs.key(sorted(flags, key=lambda flag: (flag.paint == style.NEW, flag.icon)))
    if arrows:
        key.append((signs.ARROW, Message("acted on")))
    if ringed:
        key.append((signs.ring(WHITE), Message("this box")))
    present = {unit.box.colour for at in bodies if (unit := state.units[at]) and has_its_power(unit)}
    return key + signs.key(signs.power(state.pack.numbers, colour) for colour in _POWERS if colour in present)


def _tag(canvas: Canvas, state: State, plan: Plan, at: int, body: Box, display: Display) -> None:
    """Draws the box's tag. Where the shelf's edge has no room for that, the owner's sticker goes on the box."""
    if not (unit := state.units[at]):
        return
    cell, has_tags = plan.cells[at], _plank(plan) == tags.HEIGHT
    place = Box(cell.x + 2, cell.bottom - tags.HEIGHT, cell.width - 4, tags.HEIGHT)
    if has_tags and (unit.owner is not None or display.prices or not display.asks):
        tags.draw(canvas, unit, place, display.prices.get(at))
    if unit.owner is not None and not (has_tags and place.width >= tags.STICKER):
        x = body.centre if boxes.is_a_patch(body) else body.right - 20
        canvas.place(signs.owner(unit.owner), x, body.bottom - 20, 0.8)


def _plank(plan: Plan) -> int:
    return tags.HEIGHT if plan.pitch >= layout.MAP[0] else _THIN_PLANK


def _furniture(canvas: Canvas, state: State, plan: Plan) -> None:
    plank, left, width = _plank(plan), plan.left - EDGE, plan.width + 2 * EDGE
    standing = [top for row, top in plan.rows.items() if row != RACK]
    if RACK in plan.rows:
        _rack(canvas, state, plan)
    if standing:
        canvas.fill(Box(left, standing[0], width, plan.bottom - standing[0]), _BACK)
        for x in (left, left + width - EDGE + 2):
            shop.upright(canvas, Box(x, standing[0], EDGE - 2, plan.bottom - standing[0]))
    for row, top in plan.rows.items():
        shop.plank(canvas, Box(left, top + plan.pitch - plank, width, plank))
        if plan.lettered and row in state.shelf.rows:
            letter, y = state.shelf.names[state.shelf.rows[row][0]][0], top + (plan.pitch - plank) / 2
            canvas.text(letter, plan.left + 22, y, SIZE, THEME.paper, PRINT, "centre")


def _rack(canvas: Canvas, state: State, plan: Plan) -> None:
    """The pegboard on top of the shelf, with a hook for each Special and a sign beside them."""
    board = Box(plan.left, plan.rows[RACK], plan.width, plan.pitch - _plank(plan))
    hooks = [plan.cells[at] for at in state.shelf.rack if at in plan.cells]
    canvas.fit(shop.pegboard(board.width, board.height), board)
    for hook in hooks:
        canvas.rounded(Box.around(hook.centre, hook.y + 12, min(44, hook.width // 2), 24), _STEEL, 10)
    free = Box(hooks[-1].right + 16, board.y, board.right - hooks[-1].right - 16, board.height)
    for lines in _RACK_SIGNS:
        shown = lines if board.height >= 100 else (Joined(lines, " · "),)
        width = max(canvas.width(line, SIZE, PRINT) for line in shown) + 36
        if width <= free.width and board.height >= 54:
            sign = Box.around(free.centre, free.middle + 2, width, 42 * len(shown) + 8)
            for x in (sign.x + 30, sign.right - 33):
                canvas.fill(Box(x, board.y - 4, 3, sign.y - board.y + 4), _STEEL)
            canvas.rounded(sign, THEME.shadow, 12)
            for number, (line, ink) in enumerate(zip(shown, (THEME.accent, THEME.paper), strict=False)):
                canvas.text(line, sign.centre, sign.y + 24 + 42 * number, SIZE, ink, PRINT, "centre")
            if board.height >= 100 and (gap := sign.x - free.x) >= 84:
                _display_figures(canvas, free, gap)
            return


def _display_figures(canvas: Canvas, free: Box, gap: int) -> None:
    """A figure stands at each side of the sign."""
    zoom = min(gap + 16, free.height * 3 // 4) // 16 * 16 / 160
    for x, shirt, hat in ((free.x + gap // 2 - 4, "#f6f1e6", 2), (free.right - gap // 2, "#ff96c8", 4)):
        figure = dolls.doll(shirt, hat, hat // 4)
        canvas.place(figure, x, free.bottom + 4 - figure.height * zoom / 2, zoom)


def _body(state: State, plan: Plan, at: int) -> Box:
    """The outline of a box.

    It is narrower than its space where its size is, unless that would leave no room for its print.
    """
    cell, space, unit = plan.cells[at], state.shelf.spaces[at], state.units[at]
    width = cell.width
    if unit and space.row != RACK:
        width = max(min(width, 150), width * unit.box.size // space.width)
    gap = 8 if width > 130 else 4 if width > 30 else 2 if width > 5 else 0
    headroom = 14 if plan.pitch > 170 else 6 if plan.pitch > 60 else 2
    # Spaces of one width differ by a pixel on the picture. A box that moves keeps its size, and is not painted anew.
    width = (width - gap) // 4 * 4 if width > 60 else width - gap
    return Box(cell.centre - width // 2, cell.y + headroom, width, cell.height - headroom - _plank(plan))
