"""The island without anyone on it: sea, beach, terrain, rivers and bridges."""

from functools import lru_cache
from math import cos, dist, sin, tau

from PIL import Image

from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.games.wroth import land, terrain
from bot.render.games.wroth.land import HEIGHT, Patch
from bot.render.games.wroth.style import THEME
from bot.render.layout import WIDTH, Point, between
from engines.games.wroth.pack import Region

# Each seat's zone on the shores is a spit of sand in a corner.
ZONES = ((84, 76), (WIDTH - 84, 76), (84, HEIGHT - 80), (WIDTH - 84, HEIGHT - 80))
_SAND, _RIVER, _BORDER, _PLANK = "#ecdcb0", "#3f8ba0", "#4b4536", "#a9793f"


@lru_cache(maxsize=3)
def island(regions: tuple[Region, ...], players: int) -> Image.Image:
    canvas, fields = Canvas.blank(HEIGHT, THEME.ground), land.fields(regions)
    for x, y in ZONES[players:]:
        for across, down in ((-30, -26), (26, 6), (-22, 38)):
            canvas.icon("wave-crest", x + across, y + down, 40, "#2a6273")
    for reach, colour in ((26, "#1f5566"), (14, "#3c8595"), (5, "#d5e9e4"), (0, _SAND)):
        for outline in (
            land.coast(land.SHORE + 4 - reach),
            *(_spit(*zone, reach) for zone in ZONES[:players]),
        ):
            _paint(canvas, land.patch(land.bent(outline)), colour)
    _paint(canvas, land.patch(land.bent(list(land.waterline()))), _RIVER)
    for field in fields:
        _paint(canvas, field.edge, _BORDER)
    for number, (region, field) in enumerate(zip(regions, fields, strict=True), 1):
        mask = field.ground.mask
        canvas.image.paste(terrain.paint(region, number, *mask.size), (field.ground.x, field.ground.y), mask)
    for region, field in zip(regions, fields, strict=True):
        for other in region.bridges:
            _bridge(canvas, field.middle, fields[other - 1].middle)
    return canvas.image


@lru_cache(maxsize=16)
def dusk(regions: tuple[Region, ...], number: int) -> Patch:
    """A veil over a region that cannot be chosen."""
    ground = land.fields(regions)[number - 1].ground
    return Patch(ground.mask.point(lambda level: level * 3 // 5), ground.x, ground.y)


def _paint(canvas: Canvas, patch: Patch, colour: str) -> None:
    canvas.stamp(patch.mask, patch.x, patch.y, colour)


def _spit(x: int, y: int, reach: int) -> list[Point]:
    x += 66 if x < WIDTH // 2 else -66
    turns = [tau * step / 40 for step in range(40)]
    return [
        (
            x + (132 + reach) * cos(turn) / (abs(cos(turn)) or 1) ** 0.3,
            y + (62 + reach) * sin(turn) / (abs(sin(turn)) or 1) ** 0.3,
        )
        for turn in turns
    ]


def _bridge(canvas: Canvas, start: Point, end: Point) -> None:
    apart = dist(start, end) or 1

    def at(along: float, aside: float) -> Point:
        x, y = between(start, end, 0.5 + along / apart)
        return x + aside * (end[1] - start[1]) / apart, y - aside * (end[0] - start[0]) / apart

    canvas.shape([at(-29, -52), at(-29, 52), at(29, 52), at(29, -52)], mix(_PLANK, THEME.ink, 0.65))
    for near in range(-27, 27, 11):
        canvas.shape([at(near, -46), at(near, 46), at(near + 9, 46), at(near + 9, -46)], _PLANK)
