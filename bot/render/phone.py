"""A canvas that a phone can read. Discord shows a picture inside 277 × 350, so 39 of our pixels are 10 of its."""

from itertools import combinations
from typing import NamedTuple, Self

from PIL import Image

from bot.render.canvas import IN_ENGLISH, WIDTH, Box, Canvas
from engines.core.writer import Writer

SHOWN_WIDTH, SHOWN_HEIGHT, _SHOWN_TEXT = 277, 350, 10
TALLEST = WIDTH * SHOWN_HEIGHT // SHOWN_WIDTH
SMALLEST_TEXT = -(-WIDTH * _SHOWN_TEXT // SHOWN_WIDTH)
_GRAZE = 3  # pixels by which the ink of two lines may meet


class Written(NamedTuple):
    text: str
    box: Box
    cut: bool


class PhoneCanvas(Canvas):
    """A canvas that refuses to be taller than a phone shows, and to write smaller than a phone can read."""

    smallest = SMALLEST_TEXT

    def __init__(self, image: Image.Image, say: Writer = IN_ENGLISH) -> None:
        if image.width != WIDTH or image.height > TALLEST:
            raise ValueError(f"A picture is {WIDTH} wide and at most {TALLEST} tall, not {image.size}.")
        super().__init__(image, say)
        self.written: list[Written] = []

    def copy(self) -> Self:
        return self.trimmed(self.image.height)

    def trimmed(self, height: int) -> Self:
        """A copy without what lies below that height."""
        part = type(self)(self.image.crop((0, 0, WIDTH, min(height, self.image.height))), self.say)
        part.written = [*self.written]
        return part

    def _note(self, text: str, size: int, box: Box, *, cut: bool) -> None:
        if size < SMALLEST_TEXT:
            raise ValueError(f"Text is at least {SMALLEST_TEXT} in size, not {size}.")
        if text.strip():
            self.written.append(Written(text, box, cut))

    def flaws(self, *, may_cut: bool = False) -> list[str]:
        """The lines that were cut short, run off the picture or run into each other."""
        found = [f"“{line.text}” is cut short" for line in self.written if line.cut and not may_cut]
        found += [
            f"“{text}” runs off the picture"
            for text, box, _ in self.written
            if min(box.x, box.y) < 0 or box.right > WIDTH or box.bottom > self.image.height
        ]
        return found + [
            f"“{one.text}” runs into “{other.text}”"
            for one, other in combinations(self.written, 2)
            if one.text != other.text and _meet(one.box, other.box)
        ]


def _meet(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > _GRAZE
