"""The shelf: its planks, where each box stands on them, and the key to what is drawn."""

from typing import NamedTuple

from bot.render import frame, masks
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import boxes, changes, signs, style, tags
from bot.render.games.playmobattle.changes import Changes
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.layout import Plan
from bot.render.games.playmobattle.signs import Flag
from bot.render.games.playmobattle.style import EDGE, SIZE, THEME
from bot.render.layout import WIDTH, Box
from engines.core.messages import Message
from engines.games.playmobattle.pack import RACK, Colour
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.state import State

# The heights that a row may have: on a small map, with labels on its plank, and with statistics.
SMALL, LABELLED, WITH_STATS = range(76, 77), range(110, 191), range(176, 241)
_PLANK, _THIN_PLANK, _HEADROOM = 44, 8, 6
_RACK_NOTES = (
    Message("Specials: next to all, easily destroyed"),
    Message("Specials: easily destroyed"),
    Message("Specials"),
)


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
        flags.update(boxes.draw(canvas, state, at, body, display, small=not _is_labelled(plan)))
    for at, body in bodies.items():
        if boxes.is_a_patch(body):
            boxes.pin(canvas, state.units[at], body, changed=at in display.changes.badges)
    roomy = _is_labelled(plan) and not plan.lettered
    arrows = [
        (tail, tip) for tail, tip in display.changes.arrows if roomy and tail in bodies and tip in bodies
    ]
    for source, target in arrows:
        changes.draw_arrow(canvas, bodies[source], bodies[target])
    for at in bodies:
        if _is_labelled(plan) and (unit := state.units[at]):
            cell = plan.cells[at]
            place = Box(cell.x + 2, cell.bottom - _PLANK + 2, cell.width - 4, _PLANK - 2)
            tags.draw(canvas, unit, place, display.prices.get(at))
    return Drawn(flags, Changes(badges, arrows))


def key(
    state: State, display: Display, drawn: Drawn | None = None, *, small: bool = False
) -> list[frame.KeyEntry]:
    """The shelf's key. Without what was `drawn`, it is the most that the key could hold."""
    entries = signs.key(signs.STATS[stat] for stat in display.stats)
    present = {unit.box.colour for unit in state.units if unit}
    powers = [c for c in display.powers if c in present and (drawn is None or signs.power(c) in drawn.flags)]
    entries += [_power_entry(state, display, colour) for colour in powers]
    if display.actor is not None:
        entries.append(signs.ring_entry(WHITE, Message("this box")))
    if not small and any(tags.is_lowered(state[at], cost) for at, cost in display.prices.items()):
        entries.append((_grey_tag, Message("less your discount")))
    flags = [flag for unit in state.units if unit for flag in boxes.own_flags(unit, small=small)]
    flags += [flag for each in display.prospects.values() for flag in each]
    entries += signs.key(sorted(flag for flag in set(flags) if drawn is None or flag in drawn.flags))
    if drawn is None:
        news = display.changes._replace(arrows=[]) if small else display.changes
    else:
        shown = {
            at: b if b.flag in drawn.flags else changes.Badge() for at, b in drawn.changes.badges.items()
        }
        news = Changes(shown, drawn.changes.arrows)
    return entries + changes.key(news, display.since, in_full=not (small or display.stats))


def _grey_tag(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(Box(x - 23, y - 20, 46, 40), style.GREY_PRICE, 6)
    canvas.text(Message("$"), x, y, SIZE, THEME.ink, BOLD, "centre")


def _power_entry(state: State, display: Display, colour: Colour) -> frame.KeyEntry:
    """The key's entry for a power, with what it does, unless more than two have to fit."""
    flag = signs.power(colour)
    if len(display.powers) > 2:
        return flag.entry
    return flag.draw, Message("power: {does}", does=wording.power(state.pack.numbers, colour))


def _is_labelled(plan: Plan) -> bool:
    return plan.pitch >= LABELLED[0]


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
        right = hooks[-1].right + 16
        for line in _RACK_NOTES:
            if canvas.width(line, SIZE) <= WIDTH - EDGE - right:
                canvas.text(line, right, hooks[0].y + (plan.pitch - plank) // 2 + 4, SIZE, THEME.paper)
                break


def _body(state: State, plan: Plan, at: int) -> Box:
    """The outline of a box.

    It is narrower than its space where its size is, unless that would leave no room for its name.
    """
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
