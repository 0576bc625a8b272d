"""Paints smooth shapes for pictures that are made once and kept."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.render.layout import Point


class Brush:
    """A brush that draws large and shrinks at the end.

    Lengths are in units of `scale` pixels, from the point `origin`.
    """

    def __init__(self, width: int, height: int, ground: str | None, oversize: int = 2) -> None:
        size = (width * oversize, height * oversize)
        self._image = Image.new("RGB", size, ground) if ground else Image.new("RGBA", size, (30, 28, 30, 0))
        self._pen, self._oversize = ImageDraw.Draw(self._image), oversize
        self.origin: Point = (0, 0)
        self.scale = 1.0

    def _at(self, x: float, y: float) -> Point:
        return (self.origin[0] + x * self.scale) * self._oversize, (
            self.origin[1] + y * self.scale
        ) * self._oversize

    def shape(self, colour: str, *points: Point) -> None:
        self._pen.polygon([self._at(*point) for point in points], colour)

    def oval(self, colour: str, x: float, y: float, across: float, down: float) -> None:
        self._pen.ellipse((self._at(x - across, y - down), self._at(x + across, y + down)), colour)

    def block(self, colour: str, left: float, top: float, right: float, bottom: float) -> None:
        self._pen.rectangle((self._at(left, top), self._at(right, bottom)), colour)

    def stroke(self, colour: str, thickness: float, *points: Point) -> None:
        width = round(thickness * self.scale * self._oversize)
        self._pen.line([self._at(*point) for point in points], colour, width, "curve")

    def outlined(self, colour: str, edge: str, thickness: float, points: Sequence[Point]) -> None:
        self.stroke(edge, 2 * thickness, *points, *points[:2])
        self.shape(colour, *points)

    def finished(self) -> Image.Image:
        return self._image.reduce(self._oversize)
