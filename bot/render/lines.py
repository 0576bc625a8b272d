"""What is written on a picture and where, so that its layout can be checked without painting it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from bot.render import fonts
from bot.render.layout import Box

_GRAZE = 3  # pixels by which the ink of two lines may meet


class Written(NamedTuple):
    text: str
    shown: str  # as much of it as had room
    size: float
    face: str
    left: float
    middle: float
    cut: bool  # and should not have been

    @property
    def box(self) -> Box:
        return fonts.ink(self.shown, self.size, self.face).moved(round(self.left), round(self.middle))


class Placed(NamedTuple):
    """The lines of a piece, and where its corner was put."""

    lines: tuple["Written | Placed", ...]
    x: float
    y: float
    zoom: float


def flattened(
    lines: Iterable[Written | Placed], x: float = 0, y: float = 0, zoom: float = 1
) -> Iterator[Written]:
    """Every line, at the place and size that it has on the whole picture."""
    for each in lines:
        if isinstance(each, Placed):
            yield from flattened(each.lines, x + each.x * zoom, y + each.y * zoom, zoom * each.zoom)
        else:
            yield each._replace(
                size=each.size * zoom, left=x + each.left * zoom, middle=y + each.middle * zoom
            )


def flaws(lines: Sequence[Written], bounds: Box, *, may_cut: bool) -> list[str]:
    """The lines that were cut short, run off the picture or run into each other."""
    found = [f"“{line.text}” is cut short" for line in lines if line.cut and not may_cut]
    boxes = [(line.text, line.box) for line in lines]
    found += [
        f"“{text}” runs off the picture"
        for text, box in boxes
        if min(box.x, box.y) < 0 or box.right > bounds.width or box.bottom > bounds.height
    ]
    return found + [
        f"“{text}” runs into “{other}”"
        for (text, box), (other, other_box) in combinations(boxes, 2)
        if text != other and _meet(box, other_box)
    ]


def _meet(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > _GRAZE and min(one.bottom, other.bottom) - max(one.y, other.y) > _GRAZE
