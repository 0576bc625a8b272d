"""Where each space goes in a picture: the whole shelf, or a part that is large enough to read."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bot.render.games.playmobattle.style import EDGE, INNER
from bot.render.layout import Box
from engines.games.playmobattle.pack import RACK
from engines.games.playmobattle.shelf import Shelf, Space

READABLE = 100  # the width from which a space has room for its name
# The heights that a row may have, with its plank: on a map, which has no figures, and with all that is printed.
MAP, FULL = range(76, 77), range(150, 241)
TAGGED = 104  # the least at which the plank has tags
_CLOSE_UP, _ON_A_RAIL, _GUTTER = 140, 7, 48
_HOOKS = 6  # that a rack has room for, before they get narrower


class Plan(NamedTuple):
    cells: dict[int, Box]  # of the spaces in view, each with the piece of plank under it
    rows: dict[int, int]  # the top of each row in view
    pitch: int
    left: int  # of the planks
    width: int
    lettered: bool  # the rows are named in a gutter, since the spaces are too small for it

    @property
    def bottom(self) -> int:
        return max(self.rows.values()) + self.pitch


def height_in_rows(shelf: Shelf) -> int:
    return max(shelf.rows) + bool(shelf.rack)


def is_readable(shelf: Shelf, room: int, pitch: int, width: int = INNER) -> bool:
    """Whether all of it fits that height, with every space large enough for its name."""
    return fits_across(shelf, width) and height_in_rows(shelf) * pitch <= room


def fits_across(shelf: Shelf, width: int = INNER) -> bool:
    (start, end), hung = _extent(shelf), len(shelf.rack)
    return _narrow(shelf.spaces[hung:]) * width >= READABLE * (end - start) and hung <= _ON_A_RAIL


def whole(shelf: Shelf, area: Box, tallest: int = FULL[-1]) -> Plan:
    """A plan of every space, however small that makes them."""
    pitch = min(tallest, area.height // height_in_rows(shelf))
    rows, lettered = (
        range(1, max(shelf.rows) + 1),
        not is_readable(shelf, area.height, min(tallest, TAGGED), area.width),
    )
    return _plan(shelf, area, pitch, shelf.rack, rows, _extent(shelf), lettered)


def around(shelf: Shelf, top: int, room: int, pitches: range, wanted: Sequence[int]) -> Plan:
    """A plan of a small shelf, or of a large one's part with the wanted spaces, or at least the first of them."""
    area = Box(EDGE, top, INNER, room)
    if is_readable(shelf, room, pitches[0]):
        return whole(shelf, area, pitches[-1])
    (start, end), hung = _extent(shelf), len(shelf.rack)
    spaces = [shelf.spaces[at] for at in wanted if at >= hung] or shelf.spaces[hung : hung + 1]
    rack = sorted([*dict.fromkeys([*(at for at in wanted if at < hung), *shelf.rack])][:_ON_A_RAIL])
    rows = min(max(shelf.rows), max(1, room // pitches[0] - bool(rack)))
    narrow = min(_narrow(shelf.spaces[hung:]), _narrow(spaces))
    across = end - start if fits_across(shelf) else min(end - start, narrow * INNER // _CLOSE_UP)
    left = _window([(space.left, space.right) for space in spaces], across, start, end)
    first = _window([(space.row, space.row + 1) for space in spaces], rows, 1, max(shelf.rows) + 1)
    pitch = min(pitches[-1], room // (rows + bool(rack)))
    return _plan(shelf, area, pitch, rack, range(first, first + rows), (left, left + across), False)


def _window(spans: Sequence[tuple[int, int]], length: int, start: int, end: int) -> int:
    """Where a stretch of that length begins, to hold all the spans if it can, and else the first."""
    if not spans:
        return start
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    middle = (low + high) // 2 if high - low <= length else sum(spans[0]) // 2
    return max(start, min(end - length, middle - length // 2))


def _narrow(spaces: Sequence[Space]) -> int:
    """The least width, apart from slivers."""
    widths = [space.width for space in spaces] or [1]
    return max(min(widths), int(median(widths)) // 4)


def _extent(shelf: Shelf) -> tuple[int, int]:
    spaces = shelf.spaces[len(shelf.rack) :]
    return min((space.left for space in spaces), default=0), max((space.right for space in spaces), default=1)


def _plan(
    shelf: Shelf,
    area: Box,
    pitch: int,
    rack: Sequence[int],
    rows: range,
    span: tuple[int, int],
    lettered: bool,
) -> Plan:
    tops = {row: area.y + place * pitch for place, row in enumerate([*([RACK] if rack else []), *rows])}
    x, width = (area.x + _GUTTER, area.width - _GUTTER) if lettered else (area.x, area.width)
    hook, scale = width // max(_HOOKS, len(rack)), width / (span[1] - span[0])
    cells = {at: Box(x + place * hook, area.y, hook, pitch) for place, at in enumerate(rack)}
    for row in rows:
        for at in shelf.across(Space(row, span[0], span[1] - span[0]), row):
            space = shelf.spaces[at]
            left, right = (round((edge - span[0]) * scale) for edge in (space.left, space.right))
            left, right = max(0, left), min(width, right)
            cells[at] = Box(x + left, tops[row], max(2, right - left), pitch)
    return Plan(cells, tops, pitch, area.x, area.width, lettered)
