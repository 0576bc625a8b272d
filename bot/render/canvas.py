"""The drawing kit. A canvas records what is drawn on it, and `painting` turns that into pixels later."""

from collections.abc import Sequence
from copy import copy
from math import dist
from typing import Literal, Self

from PIL import Image

from bot.render import encoding, fonts, lines, painting, paths, sprites
from bot.render.colours import WHITE, Paint
from bot.render.fonts import TEXT, line_height
from bot.render.layout import WIDTH, Box, Point
from bot.render.lines import Placed, Written
from bot.render.painting import Mark, Painter, Piece
from bot.render.paths import Outline
from bot.render.sprites import Edge, Pixels
from engines.core.messages import Value
from engines.core.writer import Writer

IN_ENGLISH = Writer()

Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    """A picture or a piece to draw on.

    Icons, discs, pieces and text are placed by their vertical middle, so that a row shares one `y`.
    """

    smallest = 0  # the size of the smallest text that can be read on it

    def __init__(self, width: int, height: int, say: Writer = IN_ENGLISH) -> None:
        """A clear canvas, on which to draw a piece."""
        self.bounds = Box(0, 0, width, height)
        self.say = say  # words what is written on it
        self._ground: Paint | None = None
        self._marks: list[Mark] = []
        self._lines: list[Written | Placed] = []
        self._pixel_bytes = 0

    @classmethod
    def blank(cls, height: int, colour: Paint, width: int = WIDTH, *, say: Writer = IN_ENGLISH) -> Self:
        canvas = cls(width, height, say)
        canvas._ground = colour
        return canvas

    def copy(self) -> Self:
        return self.with_height(self.bounds.height)

    def trimmed(self, height: int) -> Self:
        """A copy without what lies below that height."""
        return self.with_height(min(height, self.bounds.height))

    def with_height(self, height: int) -> Self:
        other = copy(self)
        other.bounds = self.bounds._replace(height=height)
        other._marks, other._lines = [*self._marks], [*self._lines]
        return other

    # Shapes

    def fill(self, box: Box, colour: Paint) -> None:
        if box.width > 0 and box.height > 0:
            self._marks.append((Painter.panel, box, colour))

    def rounded(
        self, box: Box, colour: Paint, radius: int = 16, *, top: bool = True, bottom: bool = True
    ) -> None:
        if box.width > 0 and box.height > 0:
            self._marks.append((Painter.panel, box, colour, radius, top, bottom))

    def card(self, box: Box, colour: Paint, shadow: str, radius: int = 16, ring: str = "") -> None:
        """Draws a raised piece of card. A ring around it calls attention to it."""
        if ring:
            self.rounded(box.inset(-6), ring, radius + 6)
        else:
            self.rounded(Box(box.x, box.bottom - 2 * radius, box.width, 2 * radius + 6), shadow, radius)
        self.rounded(box, colour, radius)

    def disc(self, x: float, y: float, diameter: float, colour: Paint) -> None:
        self.oval(x, y, diameter, diameter, colour)

    def oval(self, x: float, y: float, width: float, height: float, colour: Paint) -> None:
        at_x, at_y = self._anchor((x, y))
        self._marks.append(
            (Painter.sprite, at_x, at_y, (sprites.oval, x - at_x, y - at_y, width, height, colour))
        )

    def shape(self, outline: Sequence[Point] | str, colour: Paint, edge: Edge | None = None) -> None:
        """Fills a polygon, or an SVG path such as "M0 0 Q50 80 100 0 Z". Its edge lies outside it."""
        parts = _outlines(outline)
        if edge:
            self._trace(tuple((*part, part[0]) for part in parts), edge.colour, 2 * edge.thickness)
        self._trace(parts, colour)

    def stroke(self, outline: Sequence[Point] | str, thickness: float, colour: Paint) -> None:
        """Draws a line with round ends, through the points or along an SVG path."""
        self._trace(_outlines(outline), colour, thickness)

    def line(
        self, start: Point, end: Point, thickness: float, colour: Paint, *, round_ends: bool = False
    ) -> None:
        if round_ends:
            self.stroke([start, end], thickness, colour)
            return
        (x, y), (far_x, far_y), scale = start, end, thickness / 2 / (dist(start, end) or 1)
        dx, dy = (far_y - y) * scale, (x - far_x) * scale
        self.shape(
            [(x + dx, y + dy), (far_x + dx, far_y + dy), (far_x - dx, far_y - dy), (x - dx, y - dy)], colour
        )

    def arrow(self, tail: Point, tip: Point, thickness: int, colour: str, edge: str) -> None:
        length = dist(tail, tip) or 1
        dx, dy = (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
        for grow, paint in ((4, edge), (0, colour)):
            shaft, neck = thickness / 2 + grow, length - 1.4 * thickness - grow
            side = [(-grow, shaft), (neck, shaft), (neck, 1.2 * thickness + 2.2 * grow)]
            outline = [*side, (length + 1.6 * grow, 0), *((along, -out) for along, out in reversed(side))]
            self.shape([(tail[0] + a * dx - b * dy, tail[1] + a * dy + b * dx) for a, b in outline], paint)

    def icon(self, name: str, x: float, y: float, size: int, colour: Paint, edge: Edge | None = None) -> None:
        self._marks.append((Painter.sprite, x, y, (sprites.icon, name, size, colour, edge)))

    def token(self, name: str, x: float, y: float, size: int, colour: Paint, ink: str = WHITE) -> None:
        """Draws an icon on a disc."""
        self.disc(x, y, size, colour)
        self.icon(name, x, y, round(size * 0.72), ink)

    def _anchor(self, point: Point) -> Point:
        """The point that is put on a whole pixel, and from which a shape is measured.

        A picture measures from the shape, so that it is the same sprite wherever it stands. A piece is painted
        only once, and measures from its own corner, which is more exact.
        """
        return (0, 0) if self._ground is None else point

    def _trace(self, parts: tuple[Outline, ...], colour: Paint, thickness: float = 0) -> None:
        at_x, at_y = self._anchor(parts[0][0])
        if at_x or at_y:
            parts = tuple(tuple((round(x - at_x, 1), round(y - at_y, 1)) for x, y in part) for part in parts)
        self._marks.append((Painter.sprite, at_x, at_y, (sprites.shape, parts, colour, thickness)))

    # Pieces

    def cut(
        self, radius: int = 0, outline: Sequence[Point] | str = (), edge: Edge | None = None, shadow: int = 0
    ) -> Piece:
        """What has been drawn, as a piece: cut to round corners or an outline, with an edge and a shadow.

        Equal pieces are painted once for each size. Cache the function that draws one, to save recording it too.
        """
        ground = [(Painter.panel, self.bounds, self._ground)] if self._ground else []
        marks, parts = (*ground, *self._marks), _outlines(outline) if outline else ()
        return Piece(
            self.bounds.width,
            self.bounds.height,
            marks,
            parts,
            radius,
            edge,
            shadow,
            tuple(self._lines),
            self._pixel_bytes,
        )

    def place(
        self,
        piece: Piece,
        x: float,
        y: float,
        zoom: float = 1,
        *,
        turn: float = 0,
        flip: bool = False,
        opacity: float = 1,
    ) -> None:
        """Puts the piece's middle at the point. `turn` is in degrees, clockwise."""
        left, top = x - piece.width * zoom / 2, y - piece.height * zoom / 2
        self._marks.append(
            (Painter.sprite, left, top, (painting.piece_sprite, piece, zoom, turn, flip, opacity))
        )
        self._pixel_bytes += piece.pixel_bytes
        if piece.lines:
            self._lines.append(Placed(piece.lines, left, top, zoom))

    def fit(self, piece: Piece, box: Box, *, opacity: float = 1) -> float:
        """Places the piece in the middle of the box, as large as fits. Returns its zoom."""
        zoom = min(box.width / piece.width, box.height / piece.height)
        self.place(piece, box.x + box.width / 2, box.y + box.height / 2, zoom, opacity=opacity)
        return zoom

    # Text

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
        x: float,
        y: float,
        size: int,
        colour: Paint,
        face: str = TEXT,
        align: Align = "left",
        room: int = WIDTH,
        *,
        may_cut: bool = False,
        edge: Edge | None = None,
    ) -> int:
        """Writes one line that fits the room, and returns its width. `may_cut` is for what people wrote."""
        if size < self.smallest:
            raise ValueError(f"Text is at least {self.smallest} in size, not {size}.")
        text = self.fitting(text, size, room, face)
        shown, size = fonts.fitted(text, size, face, room, self.smallest)
        width = fonts.width(shown, size, face)
        if shown.strip():
            left = x - width * _SHIFT[align]
            self._lines.append(Written(text, shown, size, face, left, y, shown != text and not may_cut))
            self._marks.append((Painter.text, left, y, shown, size, face, colour, edge))
        return width

    def paragraph(self, text: Value, x: int, y: int, size: int, colour: str, room: int) -> int:
        """Writes wrapped lines, the first at `y`, and returns the `y` of the line that would follow."""
        for line in fonts.wrapped(self.say(text), size, room):
            self.text(line, x, y, size, colour, room=room)
            y += line_height(size)
        return y

    def passage(
        self, text: Value, box: Box, size: int, colour: str, align: Align = "left", face: str = TEXT
    ) -> None:
        """Writes wrapped text in the middle of the box's height. To fit, it is reworded, made smaller, or cut."""
        rows, size = fonts.boxed(self.say.wordings(text), box, size, face, max(18, self.smallest))
        x, y = box.x + box.width * _SHIFT[align], box.middle - (len(rows) - 1) * line_height(size) // 2
        for number, row in enumerate(rows):
            self.text(row, x, y + number * line_height(size), size, colour, face, align, box.width)

    @property
    def written(self) -> list[Written]:
        """The lines that can be read. Smaller print on a piece is for those who zoom in."""
        return [line for line in lines.flattened(self._lines) if line.size >= self.smallest - 0.5]

    def flaws(self, *, may_cut: bool = False) -> list[str]:
        return lines.flaws(self.written, self.bounds, may_cut=may_cut)

    # Pixels

    def stamp(self, mask: Image.Image, x: int, y: int, colour: Paint) -> None:
        """Paints through a mask made with Pillow, whose top left corner is at the point."""
        self._marks.append((Painter.sprite, x, y, (sprites.stencil, pixels := Pixels(mask), colour)))
        self._pixel_bytes += pixels.bytes_held

    def centred(self, mask: Image.Image, x: int, y: int, colour: Paint) -> None:
        self.stamp(mask, x - mask.width // 2, y - mask.height // 2, colour)

    def painted(self, scale: float = 1) -> Image.Image:
        return painting.picture(self.bounds.width, self.bounds.height, self.cut().marks, scale)

    @property
    def image(self) -> Image.Image:
        """The picture so far, to go on with in Pillow. That is slow, since none of it can be painted in advance."""
        pixels = Pixels(self.painted())
        self._marks, self._pixel_bytes = [(Painter.sprite, 0, 0, (sprites.bitmap, pixels))], pixels.bytes_held
        return pixels.image

    def png(self) -> bytes:
        return encoding.png(self.painted())


def _outlines(outline: Sequence[Point] | str) -> tuple[Outline, ...]:
    return paths.outlines(outline) if isinstance(outline, str) else (tuple(outline),)
