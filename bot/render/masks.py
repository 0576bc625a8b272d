"""Smooth shapes and icons as cached masks. Pillow does not smooth edges, so they are drawn large and shrunk."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from engines.core.installation import ASSETS

Point = tuple[float, float]
_OVERSIZE = 4
_ICONS = {file.stem: file for file in (ASSETS / "icons").glob("*.png")}


@lru_cache(maxsize=256)
def disc(diameter: int) -> Image.Image:
    large = Image.new("L", (diameter * _OVERSIZE,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), fill=255)
    return large.reduce(_OVERSIZE)


@lru_cache(maxsize=64)
def corners(radius: int) -> tuple[Image.Image, ...]:
    """The masks of four round corners: top left, top right, bottom left, bottom right."""
    whole = disc(2 * radius)
    return tuple(whole.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))


@lru_cache(maxsize=512)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    mask, right, bottom = Image.new("L", (width, height), 255), width - radius, height - radius
    for corner, place in zip(
        corners(radius), ((0, 0), (right, 0), (0, bottom), (right, bottom)), strict=True
    ):
        mask.paste(corner, place)
    return mask


@lru_cache(maxsize=512)
def polygon(points: tuple[Point, ...], width: int, height: int) -> Image.Image:
    """The mask of a polygon, whose points run from 0 to 1 across it."""
    large = Image.new("L", (width * _OVERSIZE, height * _OVERSIZE))
    ImageDraw.Draw(large).polygon(
        [(x * (large.width - 1), y * (large.height - 1)) for x, y in points], fill=255
    )
    return large.reduce(_OVERSIZE)


@lru_cache(maxsize=4)
def dotted(width: int, size: int, pitch: int) -> Image.Image:
    """A row of square dots."""
    return Image.frombytes("L", (width, size), bytes(255 * (x % pitch < size) for x in range(width)) * size)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def icon_or(name: str, otherwise: str) -> str:
    """The icon's name if it is known, and else `otherwise`: a pack may name an icon that is not bundled."""
    return name if name in _ICONS else otherwise


def add_icons(folder: Path) -> None:
    """Adds a plug-in's own icons. They replace none that is there."""
    for file in folder.glob("*.png"):
        _ICONS.setdefault(file.stem, file)


@lru_cache(maxsize=1024)
def icon(name: str, size: int) -> Image.Image:
    with Image.open(_ICONS[name]) as image:
        return image.convert("L").resize((size, size), Image.Resampling.LANCZOS)
