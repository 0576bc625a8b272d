"""The small images from which pictures are put together.

Each function here makes one from plain values and a scale, so that `painting` can keep it for the next time.
Their colours are premultiplied ("RGBa"), which Pillow pastes three times as fast as through a mask.
"""

from functools import lru_cache
from math import ceil, cos, sin, sqrt, tau
from typing import NamedTuple

from PIL import Image, ImageFilter

from bot.render import fonts, masks
from bot.render.colours import Gradient, Paint, premultiplied
from bot.render.paths import Outline

_GRADIENT_SIZES = {"down": (1, 256), "across": (256, 1), "outward": (96, 96)}  # before it is stretched


class Sprite(NamedTuple):
    """An image, and where its corner lies from the point at which it is put."""

    image: Image.Image
    left: int
    top: int


class Edge(NamedTuple):
    """A line around something, which sets it off from the ground."""

    colour: str
    thickness: float


class Pixels:
    """An image made with Pillow, as a value: it equals only itself, so it must not change afterwards."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.bytes_held = 4 * image.width * image.height

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pixels) and other.image is self.image

    def __hash__(self) -> int:
        return id(self.image)

    def scaled(self, scale: float) -> Image.Image:
        size = ceil(self.image.width * scale), ceil(self.image.height * scale)
        return self.image.resize(size, Image.Resampling.HAMMING)


def rounded(_: float, width: int, height: int, radius: int, top: bool, bottom: bool, paint: Paint) -> Sprite:
    """Its measures are in pixels already, so that its sides meet its neighbours'."""
    if not radius:
        return Sprite(_painted(paint, (width, height)), 0, 0)
    return _through(masks.rounded(width, height, radius, top, bottom), 0, 0, paint)


def corner(_: float, radius: int, left: bool, upper: bool, colour: str) -> Sprite:
    return _through(masks.corner(radius, left, upper), 0, 0, colour)


def oval(scale: float, x: float, y: float, width: float, height: float, paint: Paint) -> Sprite:
    steps = min(120, 20 + round((width + height) * scale / 6))
    turns = (tau * step / steps for step in range(steps))
    return shape(scale, (tuple((x + width / 2 * cos(t), y + height / 2 * sin(t)) for t in turns),), paint)


def shape(scale: float, outlines: tuple[Outline, ...], paint: Paint, thickness: float = 0) -> Sprite:
    return _through(*masks.traced(outlines, scale, thickness), paint)


def icon(scale: float, name: str, size: int, paint: Paint, edge: Edge | None) -> Sprite:
    half = max(1, round(size * scale / 2))
    return edged(_through(masks.icon(name, 2 * half), -half, -half, paint), edge, scale)


def text(scale: float, line: str, size: int, face: str, paint: Paint, edge: Edge | None) -> Sprite:
    return edged(_through(*fonts.lettering(line, size * scale, face), paint), edge, scale)


def word(scale: float, file: str, run: str, size: int, colour: str) -> Sprite:
    return _through(*fonts.word_mask(file, run, size * scale), colour)


def stencil(scale: float, mask: Pixels, paint: Paint) -> Sprite:
    return _through(mask.scaled(scale).convert("L"), 0, 0, paint)


def bitmap(scale: float, pixels: Pixels) -> Sprite:
    return Sprite(pixels.scaled(scale).convert("RGBA").convert("RGBa"), 0, 0)


def edged(sprite: Sprite, edge: Edge | None, scale: float) -> Sprite:
    if edge is None:
        return sprite
    by = max(1, edge.thickness * scale)
    wide = masks.widened(sprite.image.getchannel("a"), by)
    return _over(sprite, _through(wide, sprite.left - ceil(by), sprite.top - ceil(by), edge.colour))


def shadowed(sprite: Sprite, lift: float) -> Sprite:
    """The sprite with the soft shadow that it casts from so many pixels above the ground."""
    margin, (width, height) = ceil(2 * lift), sprite.image.size
    mask = sprite.image.getchannel("a").crop((-margin, -margin, width + margin, height + margin))
    left, top = sprite.left - margin + round(lift / 3), sprite.top - margin + round(lift)
    return _over(sprite, _through(mask.filter(ImageFilter.GaussianBlur(lift * 0.7)), left, top, "#00000078"))


def masked(image: Image.Image, mask: Image.Image) -> Image.Image:
    """What the mask lets through of the image."""
    seen = Image.new("RGBa", image.size, 0)
    seen.paste(image, (0, 0), mask)
    return seen


def _through(mask: Image.Image, left: int, top: int, paint: Paint) -> Sprite:
    return Sprite(masked(_painted(paint, mask.size), mask), left, top)


def _painted(paint: Paint, size: tuple[int, int]) -> Image.Image:
    if isinstance(paint, str):
        return Image.new("RGBa", size, premultiplied(paint))
    # A straight gradient has every level already, and is stretched many times faster without blending.
    blend = Image.Resampling.BILINEAR if paint.way == "outward" else Image.Resampling.NEAREST
    return _gradient(paint).resize(size, blend)


@lru_cache(maxsize=128)
def _gradient(gradient: Gradient) -> Image.Image:
    ramp = Image.linear_gradient("L")
    if gradient.way == "outward":
        # Pillow's reaches white in the corners, and ours in the middle of each side.
        ramp = Image.radial_gradient("L").point(lambda level: min(255, round(level * sqrt(2))))
    elif gradient.way == "across":
        ramp = ramp.transpose(Image.Transpose.TRANSPOSE)
    ramp = ramp.resize(_GRADIENT_SIZES[gradient.way], Image.Resampling.BOX)
    channels = zip(*map(premultiplied, gradient.colours), strict=True)
    return Image.merge("RGBa", [ramp.point(_blended(stops)) for stops in channels])


@lru_cache(maxsize=512)
def _blended(stops: tuple[int, ...]) -> list[int]:
    """256 levels that pass through the stops at equal steps."""
    places = (divmod(level * (len(stops) - 1), 255) for level in range(256))
    padded = (*stops, stops[-1])
    return [round(padded[at] + (padded[at + 1] - padded[at]) * rest / 255) for at, rest in places]


def _over(upper: Sprite, lower: Sprite) -> Sprite:
    """Paints one sprite onto another that is at least as large."""
    lower.image.paste(upper.image, (upper.left - lower.left, upper.top - lower.top), upper.image)
    return lower
