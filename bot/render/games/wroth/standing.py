"""Something that stands on the island, and the space that it takes."""

from typing import NamedTuple

from bot.render.layout import Box
from bot.render.painting import Piece


class Standing(NamedTuple):
    piece: Piece
    box: Box

    @classmethod
    def around(cls, piece: Piece, x: float, y: float) -> "Standing":
        return cls(piece, Box.around(round(x), round(y), piece.width, piece.height))


def meet(one: Box, other: Box) -> bool:
    x, y, width, height = one
    left, top, across, down = other
    return x < left + across and left < x + width and y < top + down and top < y + height
