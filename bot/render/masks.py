"""Smooth shapes and icons as cached masks. Pillow does not smooth edges, so they are drawn large and shrunk."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, cos, floor, sin, tau
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from bot.render.layout import Point
from engines.core.installation import ASSETS

_OVERSIZE = 4
_LARGE = 60_000  # pixels, from which twice the size is smooth enough
_ICONS = {file.stem: file for file in (ASSETS / "icons").glob("*.png")}


@lru_cache(maxsize=256)
def disc(diameter: int) -> Image.Image:
    large = Image.new("L", (diameter * _OVERSIZE,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), fill=255)
    return large.reduce(_OVERSIZE)


def corner(radius: int, left: bool, upper: bool) -> Image.Image:
    x, y = 0 if left else radius, 0 if upper else radius
    return disc(2 * radius).crop((x, y, x + radius, y + radius))


def radius_within(width: int, height: int, radius: int, top: bool, bottom: bool) -> int:
    """The radius, or the largest at which a rectangle's round corners do not overlap."""
    return min(radius, width // 2, height // (top + bottom or 1))


def rounded(width: int, height: int, radius: int, top: bool = True, bottom: bool = True) -> Image.Image:
    mask, radius = Image.new("L", (width, height), 255), radius_within(width, height, radius, top, bottom)
    for is_round, upper, y in ((top, True, 0), (bottom, False, height - radius)):
        if is_round and radius:
            mask.paste(corner(radius, True, upper), (0, y))
            mask.paste(corner(radius, False, upper), (width - radius, y))
    return mask


def traced(
    outlines: Sequence[Sequence[Point]], scale: float, thickness: float = 0
) -> tuple[Image.Image, int, int]:
    """The mask of what the outlines enclose, and where its corner lies. Where two overlap, there is a hole.

    With a `thickness`, it is the mask of a line along them.
    """
    across, down = zip(*(point for outline in outlines for point in outline), strict=True)
    reach = thickness / 2
    left, top = floor((min(across) - reach) * scale), floor((min(down) - reach) * scale)
    width, height = ceil((max(across) + reach) * scale) - left, ceil((max(down) + reach) * scale) - top
    over = _OVERSIZE if width * height < _LARGE else 2
    size, grown = (max(1, width) * over, max(1, height) * over), scale * over
    large = Image.new("L", size)
    for number, outline in enumerate(outlines):
        points = [(x * grown - left * over, y * grown - top * over) for x, y in outline]
        if thickness:
            _stroke(ImageDraw.Draw(large), points, thickness * grown)
        elif number == 0:
            ImageDraw.Draw(large).polygon(points, 255)
        else:
            ImageDraw.Draw(part := Image.new("L", size)).polygon(points, 255)
            large = ImageChops.difference(large, part)
    return large.reduce(over), left, top


def _stroke(pen: ImageDraw.ImageDraw, points: Sequence[Point], thickness: float) -> None:
    pen.line(points, 255, max(1, round(thickness)))
    for point in points:
        pen.circle(point, max(0, thickness / 2 - 0.5), 255)


def widened(mask: Image.Image, by: float) -> Image.Image:
    """The mask, grown on every side. Its corner moves out by `ceil(by)`."""
    margin, steps = ceil(by), min(24, 8 + 2 * ceil(by))
    wide = Image.new("L", (mask.width + 2 * margin, mask.height + 2 * margin))
    turns = [tau * step / steps for step in range(steps)]
    shifts = {
        (round(reach * cos(turn)), round(reach * sin(turn))) for turn in turns for reach in (by, by / 2)
    }
    for across, down in shifts:
        box = (-margin - across, -margin - down, mask.width + margin - across, mask.height + margin - down)
        wide = ImageChops.lighter(wide, mask.crop(box))
    return wide


def icon_or(name: str, otherwise: str) -> str:
    """The icon's name if it is known, and else `otherwise`: a pack may name an icon that is not bundled."""
    return name if name in _ICONS else otherwise


def add_icons(folder: Path) -> None:
    """Adds a plug-in's own icons. They replace none that is there."""
    for file in folder.glob("*.png"):
        _ICONS.setdefault(file.stem, file)


@lru_cache(maxsize=256)
def _icon_file(name: str) -> Image.Image:
    with Image.open(_ICONS[name]) as image:
        return image.convert("L")


@lru_cache(maxsize=512)
def icon(name: str, size: int) -> Image.Image:
    return _icon_file(name).resize((size, size), Image.Resampling.LANCZOS)
