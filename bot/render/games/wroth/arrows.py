"""An arrow for each march, across the border that it crossed, where it hides least."""

from collections.abc import Sequence
from math import dist

from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.wroth import land, style
from bot.render.layout import Box, Point, between
from engines.games.wroth.state import Mark, State

_HALF, _THICKNESS = 36, 22
_Spot = tuple[Point, Point]  # an arrow's middle, and a point that it aims at


def draw(canvas: Canvas, state: State, marks: Sequence[Mark], top: int, taken: Sequence[Box]) -> None:
    """Draws an arrow for each march. `taken` holds what is on the map already, which begins at `top`."""
    middles = [field.middle for field in land.fields(state.pack.regions)]
    boxes = [box.moved(0, -top) for box in taken]
    marches = dict.fromkeys((m.seat, m.source, m.region) for m in marks if m.source is not None and m.region)
    for seat, source, region in marches:
        spots = _border(middles, source - 1, region - 1) if source else _beach(middles, region - 1)
        middle, aim = min(spots, key=lambda spot: _hidden(spot[0], boxes))
        boxes.append(Box(round(middle[0]) - 30, round(middle[1]) - 30, 60, 60))
        tail, tip = (between(middle, aim, way * _HALF / (dist(middle, aim) or 1)) for way in (-1, 1))
        canvas.arrow(
            (tail[0], tail[1] + top), (tip[0], tip[1] + top), _THICKNESS, style.colour_of(state, seat), WHITE
        )


def _nearest(middles: Sequence[Point], point: Point) -> list[int]:
    return sorted(range(len(middles)), key=lambda number: dist(middles[number], point))


def _border(middles: Sequence[Point], source: int, region: int) -> list[_Spot]:
    """The spots for an arrow between two regions. If they do not touch, it stands at the edge of the one it enters."""
    start, end = middles[source], middles[region]
    apart = dist(start, end) or 1
    across, down = (end[0] - start[0]) / apart, (end[1] - start[1]) / apart
    x, y = between(start, end, 0.5)
    points = [(x - aside * down, y + aside * across) for aside in sorted(range(-150, 151, 25), key=abs)]
    shared = [p for p in points if set(_nearest(middles, p)[:2]) == {source, region} and _inland(p)]
    return [
        ((x + along * across, y + along * down), (x + (along + 1) * across, y + (along + 1) * down))
        for along in (0, -24, 24)
        for x, y in shared or [between(end, start, min(0.5, 140 / apart))]
    ]


def _inland(point: Point) -> bool:
    return 60 < point[1] < land.HEIGHT - 60


def _beach(middles: Sequence[Point], region: int) -> list[_Spot]:
    end = middles[region]
    coast = sorted(land.waterline()[::2], key=lambda point: dist(point, end))
    own = [point for point in coast if _nearest(middles, point)[0] == region]
    spots: list[_Spot] = [
        (between(point, end, inward / (dist(point, end) or 1)), end) for inward in (14, -8) for point in own
    ]
    return spots or _border([coast[0], end], 0, 1)


def _hidden(point: Point, boxes: Sequence[Box]) -> float:
    x, y = point
    return sum(
        max(0, min(x + _HALF, box.right) - max(x - _HALF, box.x))
        * max(0, min(y + _HALF, box.bottom) - max(y - _HALF, box.y))
        for box in boxes
    )
