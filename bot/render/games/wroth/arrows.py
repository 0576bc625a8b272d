"""An arrow for each march, on a free stretch of the border that it crossed."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, degrees, dist

from bot.render.games.wroth import counters, land, style
from bot.render.games.wroth.land import Field
from bot.render.games.wroth.standing import Group, Standing, meet
from bot.render.layout import WIDTH, Box, Point, between
from engines.games.wroth.pack import SHORES
from engines.games.wroth.state import Mark, State

_Spot = tuple[Point, int]  # an arrow's middle and its heading
MOST = 4
_HEADINGS = 30  # degrees between two, so that few different arrows are painted


def placed(state: State, marks: Sequence[Mark], taken: Sequence[Box]) -> list[Standing]:
    """Arrows for the latest marches. One is smaller if its border is crowded, and left out if that is full."""
    fields, boxes, arrows = land.fields(state.pack.regions), list(taken), []
    marches = dict.fromkeys((m.army, m.source, m.region) for m in reversed(marks) if m.source is not None)
    for seat, source, region in list(marches)[:MOST]:
        spots, look = _spots(fields, source, region), style.look_of(state, seat)
        tries = (
            Standing.around(Group.of(counters.arrow(look, heading, zoom)), *point)
            for zoom in (1, 0.75, 0.55)
            for point, heading in spots
        )
        if arrow := next((one for one in tries if _is_free(one.box, boxes)), None):
            arrows.append(arrow)
            boxes.append(arrow.box)
    return arrows


def _is_free(box: Box, boxes: Sequence[Box]) -> bool:
    inside = box.x >= 0 and box.y >= 0 and box.right <= WIDTH and box.bottom <= land.HEIGHT
    return inside and not any(meet(box, other) for other in boxes)


@lru_cache(maxsize=256)
def _spots(fields: tuple[Field, ...], source: int, region: int) -> tuple[_Spot, ...]:
    """Where an arrow may stand, the best first."""
    middles = [field.middle for field in fields]
    end = middles[region - 1]
    if source == SHORES:
        coast = sorted(land.waterline(), key=lambda point: dist(point, end))
        own = [point for point in coast if _nearest(middles, point)[0] == region] or coast[:1]
        centre = WIDTH / 2, land.HEIGHT / 2
        return tuple(
            (between(point, centre, inward / dist(point, centre)), _heading(point, between(end, centre, 0.3)))
            for inward in (10, -8)
            for point in own
        )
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
    return tuple(((x + on * across, y + on * down), heading) for on in (0, 12, -12) for x, y in points)


def _nearest(middles: Sequence[Point], point: Point) -> list[int]:
    """The regions' numbers, from the nearest."""
    return sorted(range(1, len(middles) + 1), key=lambda number: dist(middles[number - 1], point))


def _heading(start: Point, end: Point) -> int:
    return _HEADINGS * round(degrees(atan2(end[1] - start[1], end[0] - start[0])) / _HEADINGS)
