"""Turns what a canvas has recorded into pixels, at any scale.

A canvas records marks: each is a method of `Painter` with its arguments. They are plain values, so two
drawings can be compared, and a piece that has been painted once is only pasted from then on.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from math import ceil
from time import perf_counter
from typing import Any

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

SPRITES: Kept[Sprite] = Kept(130_000_000)  # about what five games use often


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

    def paint(self, marks: Iterable[Mark]) -> Image.Image:
        for method, *arguments in marks:
            method(self, *arguments)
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
        self._image.paste(colour, (x, upper, right, lower))
        for is_upper, start, end in ((True, y, upper), (False, lower, y + height)):
            if start < end:
                self._image.paste(colour, (x + radius, start, right - radius, end))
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
        for file, run, start in fonts.words(line, face):
            self.sprite(x + start * size, y, (sprites.word, file, run, size, paint))

    def _paste(self, recipe: Recipe, x: int, y: int) -> None:
        if (sprite := SPRITES.get(key := (recipe, self._scale))) is None:
            make, *arguments = recipe
            began = perf_counter()
            sprite = make(self._scale, *arguments)
            held = arguments[0].bytes_held if isinstance(arguments[0], Piece | Pixels) else 0
            size = 4 * sprite.image.width * sprite.image.height + held + 3 * _MARK
            if size <= _SMALL or make is piece_sprite or not self._is_piece:
                SPRITES.put(key, sprite, size, perf_counter() - began)
        self._image.paste(sprite.image, (x + sprite.left, y + sprite.top), sprite.image)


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
