"""Turns what a canvas has recorded into pixels, at any scale.

A canvas records marks: each is a method of `Painter` with its arguments. They are plain values, so two
drawings can be compared, and a piece that has been painted once is only pasted from then on.
"""

from collections.abc import Callable, Hashable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from math import ceil
from time import perf_counter
from typing import Any, NamedTuple

from PIL import Image

from bot.render import fonts, masks, sprites
from bot.render.colours import Paint, premultiplied
from bot.render.kept import Kept
from bot.render.layout import Box
from bot.render.lines import Placed, Written
from bot.render.paths import Outline
from bot.render.sprites import Edge, Pixels, Sprite

Mark = tuple[Any, ...]
Recipe = tuple[
    Callable[..., Sprite], *tuple[Hashable, ...]
]  # a function of `sprites`, and what follows the scale

_SMALL = 40_000  # bytes. A larger part of a piece is not kept, since the whole piece is
_MARK = 400  # bytes, roughly


class _Stamp(NamedTuple):
    """A sprite that is ready to be pasted.

    It holds Pillow's inner image. A picture takes 200 pastes, and the checks in `Image.paste` cost as much as they do.
    """

    pixels: Any
    left: int
    top: int
    right: int
    bottom: int
    opaque: bool  # so it is copied, which is several times as fast as blending


SPRITES: Kept[_Stamp] = Kept(130_000_000)  # with 180 MB, a worker outgrows its lane


@dataclass(frozen=True)
class Piece:
    """A finished drawing, such as a tile, a figure or a backdrop, to be placed at any size. See `Canvas.cut`."""

    width: int
    height: int
    marks: tuple[Mark, ...]
    outline: tuple[Outline, ...] = ()
    radius: int = 0
    edge: Edge | None = None
    shadow: int = 0
    lines: tuple[Written | Placed, ...] = field(default=(), compare=False)
    pixel_bytes: int = field(default=0, compare=False)  # of the images made with Pillow that it holds
    _hash: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_hash", hash((self.width, self.height, self.marks)))

    def __hash__(self) -> int:
        return self._hash

    @property
    def bytes_held(self) -> int:
        return _MARK * len(self.marks) + self.pixel_bytes


class Painter:
    def __init__(self, image: Image.Image, scale: float) -> None:
        self._image, self._scale = image, scale
        self._is_piece = image.mode == "RGBa"
        self._put = image.im.paste

    def paint(self, marks: Iterable[Mark]) -> Image.Image:
        for mark in marks:
            mark[0](self, *mark[1:])
        return self._image

    def panel(self, box: Box, paint: Paint, radius: int = 0, top: bool = True, bottom: bool = True) -> None:
        """Paints a rectangle. Each side is rounded to a pixel by itself, so that neighbours leave no gap."""
        scale = self._scale
        x, y = round(box.x * scale), round(box.y * scale)
        width, height = max(1, round(box.right * scale) - x), max(1, round(box.bottom * scale) - y)
        radius = masks.radius_within(width, height, round(radius * scale), top, bottom)
        solid = isinstance(paint, str) and (colour := premultiplied(paint))[3] == 255
        if not solid or (radius and 4 * width * height <= _SMALL):
            self._paste((sprites.rounded, width, height, radius, top, bottom, paint), x, y)
            return
        # Of a large solid one, only the corners are sprites.
        right, upper, lower = x + width, y + radius * top, y + height - radius * bottom
        self._put(colour, (x, upper, right, lower))
        for is_upper, start, end in ((True, y, upper), (False, lower, y + height)):
            if start < end:
                self._put(colour, (x + radius, start, right - radius, end))
                self._paste((sprites.corner, radius, True, is_upper, paint), x, start)
                self._paste((sprites.corner, radius, False, is_upper, paint), right - radius, start)

    def sprite(self, x: float, y: float, recipe: Recipe) -> None:
        self._paste(recipe, round(x * self._scale), round(y * self._scale))

    def text(
        self, x: float, y: float, line: str, size: int, face: str, paint: Paint, edge: Edge | None
    ) -> None:
        if edge or not isinstance(paint, str):
            self.sprite(x, y, (sprites.text, line, size, face, paint, edge))
            return
        # Lines seldom recur, but their words do.
        scale, down = self._scale, round(y * self._scale)
        for file, run, start in fonts.words(line, face):
            self._paste((sprites.word, file, run, size, paint), round((x + start * size) * scale), down)

    def _paste(self, recipe: Recipe, x: int, y: int) -> None:
        pixels, left, top, right, bottom, opaque = SPRITES.get((recipe, self._scale)) or self._make(recipe)
        if opaque:
            self._put(pixels, (x + left, y + top, x + right, y + bottom))
        else:
            self._put(pixels, (x + left, y + top, x + right, y + bottom), pixels)

    def _make(self, recipe: Recipe) -> _Stamp:
        make, *arguments = recipe
        began = perf_counter()
        image, left, top = make(self._scale, *arguments)
        held = arguments[0].bytes_held if isinstance(arguments[0], Piece | Pixels) else 0
        size = 4 * image.width * image.height + held + 3 * _MARK
        kept = size <= _SMALL or make is piece_sprite or not self._is_piece
        opaque = kept and size > _SMALL and _is_opaque(image)
        stamp = _Stamp(image.im, left, top, left + image.width, top + image.height, opaque)
        if kept:
            SPRITES.put((recipe, self._scale), stamp, size, perf_counter() - began)
        return stamp


def _is_opaque(image: Image.Image) -> bool:
    """Most sprites have a clear corner, which spares the look at every pixel."""
    return image.im.getpixel((0, 0))[3] == 255 and image.getchannel("a").getextrema()[0] == 255


def sparing_memory() -> AbstractContextManager[None]:
    """For painting outside the lane of pictures, where the next job may be a large workbook."""
    return SPRITES.briefly(50_000_000)


def picture(width: int, height: int, marks: Iterable[Mark], scale: float) -> Image.Image:
    return Painter(Image.new("RGB", (round(width * scale), round(height * scale))), scale).paint(marks)


def piece_sprite(scale: float, piece: Piece, zoom: float, turn: float, flip: bool, opacity: float) -> Sprite:
    scale *= zoom
    size = max(1, ceil(piece.width * scale)), max(1, ceil(piece.height * scale))
    image = Painter(Image.new("RGBa", size, 0), scale).paint(piece.marks)
    if piece.radius:
        image = sprites.masked(image, masks.rounded(*size, round(piece.radius * scale)))
    if piece.outline:
        mask, left, top = masks.traced(piece.outline, scale)
        image = sprites.masked(image, mask.crop((-left, -top, size[0] - left, size[1] - top)))
    if flip:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if turn:
        # The clear border lets the sides be smoothed too.
        image = image.crop((-2, -2, size[0] + 2, size[1] + 2))
        image = image.rotate(-turn, Image.Resampling.BICUBIC, expand=True)
    sprite = Sprite(image, (size[0] - image.width) // 2, (size[1] - image.height) // 2)
    sprite = sprites.edged(sprite, piece.edge, scale)
    if piece.shadow:
        sprite = sprites.shadowed(sprite, piece.shadow * scale)
    if opacity < 1:
        veil = Image.new("L", sprite.image.size, round(255 * opacity))
        sprite = sprite._replace(image=sprites.masked(sprite.image, veil))
    return sprite
