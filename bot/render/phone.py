"""A canvas that a phone can read. Discord shows a picture inside 277 × 350, so 39 of our pixels are 10 of its."""

from bot.render.canvas import IN_ENGLISH, Canvas
from bot.render.layout import WIDTH
from engines.core.writer import Writer

SHOWN_WIDTH, SHOWN_HEIGHT, _SHOWN_TEXT = 277, 350, 10
TALLEST = WIDTH * SHOWN_HEIGHT // SHOWN_WIDTH
SMALLEST_TEXT = -(-WIDTH * _SHOWN_TEXT // SHOWN_WIDTH)


class PhoneCanvas(Canvas):
    """A canvas that refuses to be taller than a phone shows, and to write smaller than a phone can read."""

    smallest = SMALLEST_TEXT

    def __init__(self, width: int, height: int, say: Writer = IN_ENGLISH) -> None:
        if width != WIDTH or height > TALLEST:
            raise ValueError(f"A picture is {WIDTH} wide and at most {TALLEST} tall, not {width, height}.")
        super().__init__(width, height, say)
