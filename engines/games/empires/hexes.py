"""The playground's geometry. Places are numbered from Kidopolis outward, each ring clockwise."""

from dataclasses import dataclass
from functools import cache
from math import atan2, degrees, sqrt

Cell = tuple[int, int]  # axial coordinates of a hex that stands on a corner
Point = tuple[float, float]  # in hex widths, y downward
KIDOPOLIS = 0
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # clockwise from the east


def point(cell: Cell) -> Point:
    return cell[0] + cell[1] / 2, cell[1] * sqrt(3) / 2


def beside(cell: Cell, direction: int) -> Cell:
    across, down = DIRECTIONS[direction % 6]
    return cell[0] + across, cell[1] + down


@dataclass(frozen=True, slots=True)
class Layout:
    cells: tuple[tuple[Cell, ...], ...]  # of each place: only Kidopolis can have several
    inner: range
    middle: range
    outer: range
    names: tuple[str, ...]
    near: tuple[tuple[int, ...], ...]
    centre: Point

    def depth(self, place: int) -> int:
        """Steps from Kidopolis."""
        return (place >= self.inner.start) + (place >= self.middle.start) + (place >= self.outer.start)

    def clockwise(self, place: int, steps: int) -> int:
        """The place that many steps clockwise along the middle ring."""
        return self.middle[(place - self.middle.start + steps) % len(self.middle)]

    def half(self, place: int, outward: bool) -> list[int]:
        """The directions of the three edges that face the centre, or of the other three."""
        x, y = point(self.cells[place][0])
        inward = round(degrees(atan2(self.centre[1] - y, self.centre[0] - x)) / 60 + 0.01)
        return [(inward + 3 * outward + turn) % 6 for turn in (-1, 0, 1)]


@cache
def layout(large: bool) -> Layout:
    core = ((0, 0), (1, 0), (0, 1)) if large else ((0, 0),)
    x, y = (sum(axis) / len(core) for axis in zip(*map(point, core), strict=True))
    cells: list[tuple[Cell, ...]] = [core]
    names, rings = ["K"], []
    for letter in "ABC":
        inside = {cell for place in cells for cell in place}
        ring = {beside(cell, way) for cell in inside for way in range(6)} - inside
        rings.append(range(len(cells), len(cells) + len(ring)))
        cells += [
            (cell,)
            for cell in sorted(
                ring, key=lambda c: (degrees(atan2(point(c)[0] - x, y - point(c)[1])) + 31) % 360
            )
        ]
        names += [f"{letter}{number}" for number in range(1, len(ring) + 1)]
    places = {cell: place for place, own in enumerate(cells) for cell in own}
    near = tuple(
        tuple(sorted({places.get(beside(cell, way), place) for cell in own for way in range(6)} - {place}))
        for place, own in enumerate(cells)
    )
    return Layout(tuple(cells), rings[0], rings[1], rings[2], tuple(names), near, (x, y))
