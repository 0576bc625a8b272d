"""The drawing kit. Pictures are 1080 pixels wide. `bot.render.phone` holds them to what a phone can show."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, dist, floor
from typing import Literal, NamedTuple, Self

from PIL import Image, ImageColor, ImageDraw

from bot.render import fonts, masks, png
from bot.render.fonts import TEXT
from bot.render.masks import Point
from engines.core.messages import Value
from engines.core.writer import Writer

WIDTH = 1080
MARGIN = 24
WHITE = "#ffffff"
IN_ENGLISH = Writer()
_LARGE_MASK = 4000  # pixels, from which Pillow blends in an image faster than a colour

Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)


def grid(top: int, columns: int, height: int, cells: int, gap: int = 16) -> list[Box]:
    """Equal cells across the picture, row by row."""
    width = (WIDTH - 2 * MARGIN - (columns - 1) * gap) // columns
    return [
        Box(MARGIN + cell % columns * (width + gap), top + cell // columns * (height + gap), width, height)
        for cell in range(cells)
    ]


@lru_cache(maxsize=1024)
def rgb(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """The first colour with that share of the second."""
    return "#" + "".join(
        f"{round(a + (b - a) * share):02x}" for a, b in zip(rgb(colour), rgb(other), strict=True)
    )


class Canvas:
    """A picture to draw on.

    Icons, discs and text are placed by their vertical middle, so that a row shares one `y`.
    """

    smallest = 0  # the size below which text is cut short rather than made smaller

    def __init__(self, image: Image.Image, say: Writer = IN_ENGLISH) -> None:
        self.image = image
        self.say = say  # words what is written on it
        self._pen = ImageDraw.Draw(image)  # far less work for each call than `paste`

    @classmethod
    def blank(cls, height: int, colour: str, width: int = WIDTH, *, say: Writer = IN_ENGLISH) -> Self:
        return cls(Image.new("RGB", (width, height), rgb(colour)), say)

    def copy(self) -> Self:
        return type(self)(self.image.copy(), self.say)

    def stamp(self, mask: Image.Image, x: int, y: int, colour: str) -> None:
        """Paints through a mask whose top left corner is at the point."""
        if mask.width * mask.height < _LARGE_MASK:
            self._pen.bitmap((x, y), mask, rgb(colour))
        else:
            self.image.paste(Image.new("RGB", mask.size, rgb(colour)), (x, y), mask)

    def centred(self, mask: Image.Image, x: int, y: int, colour: str) -> None:
        self.stamp(mask, x - mask.width // 2, y - mask.height // 2, colour)

    def fill(self, box: Box, colour: str) -> None:
        if box.width > 0 and box.height > 0:
            self._pen.rectangle((box.x, box.y, box.right - 1, box.bottom - 1), rgb(colour))

    def rounded(
        self, box: Box, colour: str, radius: int = 16, *, top: bool = True, bottom: bool = True
    ) -> None:
        radius = min(radius, box.width // 2, box.height // (top + bottom))
        if top and bottom and radius > 0 and box.width * box.height < _LARGE_MASK:
            self.stamp(masks.rounded(box.width, box.height, radius), box.x, box.y, colour)
            return
        above, below = radius * top, radius * bottom
        self.fill(Box(box.x, box.y + above, box.width, box.height - above - below), colour)
        corners = masks.corners(radius)
        for round_, y, (left, right) in (
            (top, box.y, corners[:2]),
            (bottom, box.bottom - radius, corners[2:]),
        ):
            if round_:
                self.fill(Box(box.x + radius, y, box.width - 2 * radius, radius), colour)
                self.stamp(left, box.x, y, colour)
                self.stamp(right, box.right - radius, y, colour)

    def card(self, box: Box, colour: str, shadow: str, radius: int = 16, ring: str = "") -> None:
        """Draws a raised piece of card. A ring around it calls attention to it."""
        if ring:
            self.rounded(box.inset(-6), ring, radius + 6)
        else:
            self.rounded(Box(box.x, box.bottom - 2 * radius, box.width, 2 * radius + 6), shadow, radius)
        self.rounded(box, colour, radius)

    def disc(self, x: int, y: int, diameter: int, colour: str) -> None:
        self.centred(masks.disc(diameter), x, y, colour)

    def shape(self, points: Sequence[Point], colour: str) -> None:
        across, down = zip(*points, strict=True)
        x, y = floor(min(across)), floor(min(down))
        width, height = ceil(max(across)) - x + 1, ceil(max(down)) - y + 1
        outline = tuple((round((a - x) / width, 3), round((b - y) / height, 3)) for a, b in points)
        self.stamp(masks.polygon(outline, width, height), x, y, colour)

    def line(
        self, start: Point, end: Point, thickness: int, colour: str, *, round_ends: bool = False
    ) -> None:
        (x, y), (far_x, far_y) = ends = [(round(point[0]), round(point[1])) for point in (start, end)]
        scale = thickness / 2 / (dist(*ends) or 1)
        dx, dy = (far_y - y) * scale, (x - far_x) * scale
        self.shape(
            [(x + dx, y + dy), (far_x + dx, far_y + dy), (far_x - dx, far_y - dy), (x - dx, y - dy)], colour
        )
        for point in ends if round_ends else ():
            self.disc(*point, thickness, colour)

    def arrow(self, tail: Point, tip: Point, thickness: int, colour: str, edge: str) -> None:
        length = dist(tail, tip) or 1
        dx, dy = (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
        for grow, paint in ((4, edge), (0, colour)):
            shaft, neck = thickness / 2 + grow, length - 1.4 * thickness - grow
            side = [(-grow, shaft), (neck, shaft), (neck, 1.2 * thickness + 2.2 * grow)]
            outline = [*side, (length + 1.6 * grow, 0), *((along, -out) for along, out in reversed(side))]
            self.shape([(tail[0] + a * dx - b * dy, tail[1] + a * dy + b * dx) for a, b in outline], paint)

    def icon(self, name: str, x: int, y: int, size: int, colour: str) -> None:
        self.centred(masks.icon(name, size), x, y, colour)

    def token(self, name: str, x: int, y: int, size: int, colour: str, ink: str = WHITE) -> None:
        """Draws an icon on a disc."""
        self.disc(x, y, size, colour)
        self.icon(name, x, y, round(size * 0.72), ink)

    def fitting(self, text: Value, size: int, room: int = WIDTH, face: str = TEXT) -> str:
        """The text in the longest of its wordings that fits one line, or else in the shortest."""
        *longer, shortest = self.say.wordings(text)
        least = fonts.least_size(size, self.smallest)
        return next((words for words in longer if fonts.width(words, least, face) <= room), shortest)

    def width(self, text: Value, size: int, face: str = TEXT) -> int:
        return fonts.width(self.say(text), size, face)

    def text(
        self,
        text: Value,
        x: int,
        y: int,
        size: int,
        colour: str,
        face: str = TEXT,
        align: Align = "left",
        room: int = WIDTH,
        *,
        may_cut: bool = False,
    ) -> int:
        """Writes one line that fits the room, and returns its width. `may_cut` is for what people wrote."""
        text = self.fitting(text, size, room, face)
        shown, size = fonts.fitted(text, size, face, room, self.smallest)
        line = fonts.lettering(shown, size, face)
        left = x - {"left": 0, "centre": line.width // 2, "right": line.width}[align]
        box = Box(left - line.margin, y - line.middle, *line.mask.size)
        self._note(text, size, box, cut=shown != text and not may_cut)
        self.stamp(line.mask, box.x, box.y, colour)
        return line.width

    def _note(self, text: str, size: int, box: Box, *, cut: bool) -> None:
        """A hook that is told of each line before it is written."""

    def paragraph(self, text: Value, x: int, y: int, size: int, colour: str, room: int) -> int:
        """Writes wrapped lines, the first at `y`, and returns the `y` of the line that would follow."""
        for line in fonts.wrapped(self.say(text), size, room):
            self.text(line, x, y, size, colour, room=room)
            y += line_height(size)
        return y

    def passage(self, text: Value, box: Box, size: int, colour: str, align: Align = "left") -> None:
        """Writes wrapped text in the middle of the box's height. To fit, it is reworded, made smaller, or cut."""
        *longer, shortest = self.say.wordings(text)
        rows = box.height // line_height(size)
        text = next(
            (words for words in longer if len(fonts.wrapped(words, size, box.width)) <= rows), shortest
        )
        while len(lines := fonts.wrapped(text, size, box.width)) * line_height(size) > box.height:
            if size <= max(18, self.smallest):
                last = max(1, box.height // line_height(size)) - 1
                lines = (*lines[:last], " ".join(lines[last:]))
                break
            size -= 1
        x = {"left": box.x, "centre": box.centre, "right": box.right}[align]
        y = box.middle - (len(lines) - 1) * line_height(size) // 2
        for row, line in enumerate(lines):
            self.text(line, x, y + row * line_height(size), size, colour, align=align, room=box.width)

    def png(self) -> bytes:
        return png.encode(self.image)


def line_height(size: int) -> int:
    return round(size * 1.25)
