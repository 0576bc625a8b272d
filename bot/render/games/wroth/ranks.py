"""The armies of one place, side by side. Where they are crowded, less is shown of each, so that nothing overlaps."""

from collections.abc import Sequence
from math import ceil

from bot.render.games.wroth import figures
from bot.render.games.wroth.figures import Force
from bot.render.games.wroth.land import PLATE, ROW, Field
from bot.render.games.wroth.standing import Standing, snapped
from bot.render.games.wroth.warriors import TALL, WIDE
from bot.render.layout import Box
from engines.games.wroth.pack import SHORES
from engines.games.wroth.state import Mark, State

_COLUMNS = (3, 1, 0)  # of elites beside each shield, from the roomiest
_LEAST_ZOOM = 0.85  # to which armies shrink before less is shown of their elites
_AIR = 22  # between two armies, at most


def is_deployment(mark: Mark) -> bool:
    return not mark.hit and mark.source is None and mark.region != SHORES


def at(state: State, place: int, marks: Sequence[Mark] = ()) -> list[Force]:
    forces, here = [], [mark for mark in marks if mark.region == place]
    for seat, army in enumerate(state.armies):
        damage = sum(mark.amount for mark in here if mark.hit and mark.victim == seat)
        if army.troops[place] or damage:
            fresh = any(mark.army == seat and is_deployment(mark) for mark in here)
            forces.append(figures.force_at(state, seat, place)._replace(fresh=fresh, damage=damage))
    return [force._replace(contested=len(forces) > 1) for force in forces]


def _width(forces: Sequence[Force], columns: int = _COLUMNS[0]) -> int:
    return sum(figures.width(force, columns) for force in forces)


def in_region(forces: Sequence[Force], field: Field) -> tuple[int, list[Standing]]:
    """The `y` at which the region's plate begins, and its armies below that. A tall region may have two rows."""
    room = field.room
    if not forces:
        return room.middle - PLATE // 2, []
    top = room.middle - (PLATE + ROW) // 2
    only = field.ground(top + PLATE, WIDE * len(forces))
    if room.height < PLATE + 2 * ROW or len(forces) == 1 or _width(forces) <= only.width:
        return top, row(forces, field.ground(top + PLATE, _width(forces, 1) + _AIR * (len(forces) - 1)))
    upper, lower = (field.ground(room.y + PLATE + ROW * number, 2 * WIDE) for number in (0, 1))
    split = min(
        range(1, len(forces)),
        key=lambda at: max(_width(forces[:at]) / upper.width, _width(forces[at:]) / lower.width),
    )
    return room.y, row(forces[:split], upper) + row(forces[split:], lower)


def row(forces: Sequence[Force], room: Box) -> list[Standing]:
    """The armies in the middle of the room, on its floor. Where even bare shields are too wide, all shrink."""
    columns = next((each for each in _COLUMNS if _width(forces, each) * _LEAST_ZOOM <= room.width), 0)
    zoom = snapped(min(room.height / TALL, room.width / _width(forces, columns)))
    groups = [figures.army(force, columns) for force in forces]
    widths, height = [ceil(group.width * zoom) for group in groups], ceil(TALL * zoom)
    air = min(_AIR, max(0, room.width - sum(widths)) // len(forces))
    left, placed = room.centre - (sum(widths) + air * (len(forces) - 1)) // 2, []
    for group, width in zip(groups, widths, strict=True):
        placed.append(Standing(group, Box(left, room.bottom - height, width, height)))
        left += width + air
    return placed
