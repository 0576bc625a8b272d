"""Something that stands on the island, and the space that it takes."""

from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.layout import Box
from bot.render.painting import Piece

_ZOOM_STEPS = 20  # to each whole zoom, so that few sizes of a piece are painted


class Part(NamedTuple):
    piece: Piece
    x: float
    y: float
    zoom: float = 1


class Group(NamedTuple):
    """Pieces that move together. They are pasted one by one, since their combinations are too many to keep."""

    width: int
    height: int
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, piece: Piece) -> "Group":
        return cls(piece.width, piece.height, (Part(piece, piece.width / 2, piece.height / 2),))

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Draws it in the middle of the box, about as large as fits."""
        zoom = snapped(min(box.width / self.width, box.height / self.height))
        left, top = box.x + (box.width - self.width * zoom) / 2, box.y + (box.height - self.height * zoom) / 2
        for part in self.parts:
            canvas.place(part.piece, left + part.x * zoom, top + part.y * zoom, part.zoom * zoom)


class Standing(NamedTuple):
    group: Group
    box: Box

    @classmethod
    def around(cls, group: Group, x: float, y: float) -> "Standing":
        return cls(group, Box.around(round(x), round(y), group.width, group.height))


def snapped(zoom: float) -> float:
    """The largest of a few zooms that is no larger."""
    return max(1, int(zoom * _ZOOM_STEPS + 1e-6)) / _ZOOM_STEPS


def meet(one: Box, other: Box) -> bool:
    x, y, width, height = one
    left, top, across, down = other
    return x < left + across and left < x + width and y < top + down and top < y + height
