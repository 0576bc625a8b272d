"""An arrow for each march, from the region that it left, over a free stretch of the border."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

from bot.render.games.wroth import counters, land, ranks, style
from bot.render.games.wroth.land import Field
from bot.render.games.wroth.standing import meet
from bot.render.layout import WIDTH, Box, Point, between
from bot.render.painting import Piece
from engines.games.wroth.pack import SHORES
from engines.games.wroth.state import Mark, State

_Spot = tuple[Point, int]  # an arrow's middle and its heading
MOST = 4
_HEADINGS = 30  # degrees between two, so that few different arrows are painted
LENGTHS = (160, 124, 92, 64)
_HEAD, _SHAFT = 36, 24  # the room that each needs across it


class Arrow(NamedTuple):
    piece: Piece
    x: float
    y: float
    covers: tuple[Box, ...]


class _Course(NamedTuple):
    middle: Point
    heading: int
    length: int
    covers: tuple[Box, ...]


def placed(state: State, marks: Sequence[Mark], taken: Sequence[Box]) -> list[Arrow]:
    """Arrows for the latest marches. One is shorter if its border is crowded, and left out if that is full.

    Each points at its own army if it can, or else at none: one that points at a rival looks like an attack.
    """
    fields, boxes, arrows = land.fields(state.pack.regions), list(taken), []
    marches = dict.fromkeys((m.army, m.source, m.region) for m in reversed(marks) if m.source is not None)
    for seat, source, region in list(marches)[:MOST]:
        area, courses = _courses(fields, source, region)
        look, forces = style.look_of(state, seat), ranks.at(state, region, marks)
        _, standing = ranks.in_region(forces, fields[region - 1])
        armies = {force.look: each.box for force, each in zip(forces, standing, strict=True)}
        if course := _first_free(_by_aim(courses, armies, look), [box for box in boxes if meet(box, area)]):
            piece = counters.arrow(look, course.heading, course.length)
            arrows.append(Arrow(piece, *course.middle, course.covers))
            boxes += course.covers
    return arrows


def _by_aim(courses: Sequence[_Course], armies: Mapping[int, Box], own: int) -> Iterator[_Course]:
    """First the courses that point at the army with that look, then those that point at none, then the rest.

    Among rivals, a long one near its own army is best.
    """
    if armies.keys() - {own}:
        if box := armies.get(own):
            courses = sorted(
                courses, key=lambda course: dist(course.middle, (box.centre, box.middle)) - course.length
            )
        for wanted in (own, None):
            yield from (course for course in courses if _aim(course.middle, course.heading, armies) == wanted)
    yield from courses


def _aim(start: Point, heading: int, armies: Mapping[int, Box]) -> int | None:
    """The look of the first army in line with an arrow, if any."""
    across, down, in_line = cos(radians(heading)), sin(radians(heading)), []
    for look, box in armies.items():
        x, y = box.centre - start[0], box.middle - start[1]
        ahead, aside = x * across + y * down, abs(x * down - y * across)
        if ahead > 0 and 2 * aside < box.width * abs(down) + box.height * abs(across):
            in_line.append((ahead, look))
    return min(in_line)[1] if in_line else None


def _first_free(courses: Iterable[_Course], taken: Sequence[Box]) -> _Course | None:
    free = (each for each in courses if not any(meet(box, other) for box in each.covers for other in taken))
    return next(free, None)


@lru_cache(maxsize=64)
def _courses(fields: tuple[Field, ...], source: int, region: int) -> tuple[Box, tuple[_Course, ...]]:
    """The area in which an arrow may lie, and each way that it can, the best first."""
    spots, courses = _spots(fields, source, region), []
    for length in LENGTHS:
        for (x, y), heading in spots:
            across, down = cos(radians(heading)), sin(radians(heading))
            reach = (length - _SHAFT) / 2
            if source == SHORES:  # its foot stays on the beach
                x, y = x + (reach - 12) * across, y + (reach - 12) * down
            head, foot = (
                (x + (reach - 8) * across, y + (reach - 8) * down),
                (x - reach * across, y - reach * down),
            )
            steps = length // (_SHAFT + 8)
            shaft = (between(foot, head, step / steps) for step in range(steps))
            covers = (_square(head, _HEAD), *(_square(point, _SHAFT) for point in shaft))
            if all(map(_is_on_the_picture, covers)):
                courses.append(_Course((x, y), heading, length, covers))
    return land.bounds_of(tuple(point for point, _ in spots)).inset(-LENGTHS[0]), tuple(courses)


def _square(middle: Point, side: int) -> Box:
    return Box.around(round(middle[0]), round(middle[1]), side, side)


def _is_on_the_picture(box: Box) -> bool:
    return box.x >= 0 and box.y >= 0 and box.right <= WIDTH and box.bottom <= land.HEIGHT


def _spots(fields: tuple[Field, ...], source: int, region: int) -> tuple[_Spot, ...]:
    """Where an arrow may cross the border, the best first."""
    middles = [field.middle for field in fields]
    end = middles[region - 1]
    if source == SHORES:
        coast = sorted(land.waterline(), key=lambda point: dist(point, end))
        own = [point for point in coast if _nearest(middles, point)[0] == region] or coast[:1]
        straight = [(point, _heading(point, end)) for point in own]
        turned = [(point, heading + turn) for point, heading in straight for turn in (-_HEADINGS, _HEADINGS)]
        return (*straight, *(spot for spot in turned if _nearest(middles, _tip(spot))[0] == region))
    start = middles[source - 1]
    apart = dist(start, end) or 1
    across, down = (end[0] - start[0]) / apart, (end[1] - start[1]) / apart

    def abreast(x: float, y: float, reach: int) -> list[Point]:
        return [
            (x - aside * down, y + aside * across) for aside in sorted(range(-reach, reach + 1, 16), key=abs)
        ]

    border = [
        p
        for p in abreast(*between(start, end, 0.5), 144)
        if set(_nearest(middles, p)[:2]) == {source, region}
    ]
    # Between regions that do not touch, the arrow stands at the edge of the one that it enters.
    points = border or abreast(*between(end, start, min(0.5, 130 / apart)), 96)
    heading = _heading(start, end)
    return tuple(((x + on * across, y + on * down), heading) for on in (0, -14) for x, y in points)


def _tip(spot: _Spot) -> Point:
    """Where the longest arrow from that point ends."""
    (x, y), heading = spot
    return x + LENGTHS[0] * cos(radians(heading)), y + LENGTHS[0] * sin(radians(heading))


def _nearest(middles: Sequence[Point], point: Point) -> list[int]:
    """The regions' numbers, from the nearest."""
    return sorted(range(1, len(middles) + 1), key=lambda number: dist(middles[number - 1], point))


def _heading(start: Point, end: Point) -> int:
    return _HEADINGS * round(degrees(atan2(end[1] - start[1], end[0] - start[0])) / _HEADINGS)
