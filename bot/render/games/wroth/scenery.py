"""The island without anyone on it: sea, beach, terrain, rivers and bridges; and a region from close by."""

from functools import cache, lru_cache
from math import atan2, cos, degrees, sin, tau
from random import Random

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix, sheer
from bot.render.games.wroth import land, terrain
from bot.render.games.wroth.land import HEIGHT, Field
from bot.render.games.wroth.standing import Part
from bot.render.games.wroth.style import THEME
from bot.render.games.wroth.terrain import Terrain
from bot.render.layout import WIDTH, Box, Point, between
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.wroth.pack import Region

# Each seat's zone on the shores is a spit of sand in a corner.
ZONES = ((150, 76), (WIDTH - 150, 76), (150, HEIGHT - 76), (WIDTH - 150, HEIGHT - 76))
_SHALLOWS = ((28, "#1d5263"), (17, "#2b7284"), (9, "#55a3ab"), (4, "#e2f1ea"), (0, terrain.BEACH.ground))
_RIVER, _BORDER = "#4a9db2", "#4b4536"
_STRETCH = 16  # the points in one piece of a border
CLOSE = 300  # the height of a close view


@lru_cache(maxsize=4)
def island(regions: tuple[Region, ...]) -> Piece:
    canvas, fields = Canvas(WIDTH, HEIGHT), land.fields(regions)
    for reach, colour in _SHALLOWS:
        for outline in (land.coast(land.SHORE - reach), *(_spit(*zone, reach) for zone in ZONES)):
            canvas.shape(land.bent(outline), colour)
    canvas.shape(land.bent(list(land.waterline())), _RIVER)
    for field in fields:
        canvas.shape([(x, y + 7) for x, y in field.outline], "#6d5c42")
    for number, (region, field) in enumerate(zip(regions, fields, strict=True), 1):
        lay(canvas, field, _ground(field, terrain.of(region, number), number))
    for field in fields:
        canvas.stroke([*field.outline, field.outline[0]], 3.5, _BORDER)
    for region, field in zip(regions, fields, strict=True):
        for other in region.bridges:
            start, end = field.middle, fields[other - 1].middle
            turn = degrees(atan2(end[1] - start[1], end[0] - start[0])) - 90
            canvas.place(_bridge(), *between(start, end, 0.5), turn=turn)
    return canvas.cut()


def lay(canvas: Canvas, field: Field, piece: Piece, left: int = 0, top: int = 0) -> None:
    """Lays a piece that has the region's shape on it. `left` and `top` are the island's."""
    box = field.bounds.moved(left, top)
    canvas.place(piece, box.x + box.width / 2, box.y + box.height / 2)


def _own_outline(field: Field) -> list[Point]:
    """The outline, from the corner of its bounds."""
    box = field.bounds
    return [(x - box.x, y - box.y) for x, y in (*field.outline, field.outline[0])]


def _ground(field: Field, kind: Terrain, number: int) -> Piece:
    box, luck = field.bounds, Random(number)
    ground = Canvas(box.width, box.height)
    ground.fill(
        ground.bounds,
        Gradient((mix(kind.ground, "#fff6d8", 0.16), kind.ground, mix(kind.ground, _BORDER, 0.1)), "outward"),
    )
    for row, y in enumerate(range(44, box.height + 10, kind.down)):
        for column in range(row % 2 * kind.across // 2, box.width, kind.across):
            x, foot = column + luck.uniform(-10, 10), y + luck.uniform(-7, 7)
            if field.holds(box.x + x, box.y + foot - 12):
                ground.place(terrain.feature(kind, luck.randrange(terrain.KINDS)), x, foot - 30)
    # A haze keeps the scenery quiet where the armies stand.
    haze = Gradient((sheer(kind.ground, 0.85), sheer(kind.ground, 0.7), sheer(kind.ground, 0)), "outward")
    ground.oval(field.room.centre - box.x, field.room.middle - box.y + 14, 400, 260, haze)
    ground.fill(ground.bounds, sheer(mix(kind.ground, "#fff6d8", 0.2), 0.25))
    return ground.cut(outline=_own_outline(field))


@lru_cache(maxsize=128)
def border(field: Field, colour: str) -> tuple[Part, ...]:
    """A band of colour just inside a region's border. In stretches, it takes far less memory than whole."""
    points, parts = (*field.rim, field.rim[0]), []
    for start in range(0, len(points) - 1, _STRETCH):
        stretch = points[start : start + _STRETCH + 1]
        box = land.bounds_of(stretch).inset(-land.RIM // 2 - 1)
        band = Canvas(box.width, box.height)
        band.stroke([(x - box.x, y - box.y) for x, y in stretch], land.RIM, colour)
        parts.append(Part(band.cut(), box.x + box.width / 2, box.y + box.height / 2))
    return tuple(parts)


@lru_cache(maxsize=32)
def dusk(field: Field) -> Piece:
    """A veil over a region that cannot be chosen."""
    veil = Canvas(field.bounds.width, field.bounds.height)
    veil.shape(_own_outline(field), sheer(THEME.shadow, 0.6))
    return veil.cut()


def _spit(x: int, y: int, reach: int) -> list[Point]:
    turns = [tau * step / 40 for step in range(40)]
    return [
        (
            x + (136 + reach) * cos(turn) / (abs(cos(turn)) or 1) ** 0.4,
            y + (62 + reach) * sin(turn) / (abs(sin(turn)) or 1) ** 0.4,
        )
        for turn in turns
    ]


@cache
def _bridge() -> Piece:
    deck = Canvas(92, 60)
    for y in range(3, 56, 9):
        deck.shape([(6, y), (86, y), (86, y + 8), (6, y + 8)], "#c4955a", Edge("#5a3d20", 1))
    for x in (6, 86):
        deck.stroke([(x, 3), (x, 57)], 7, "#5a3d20")
        deck.stroke([(x, 3), (x, 57)], 3, "#e0bb84")
    return deck.cut(shadow=3)


@lru_cache(maxsize=16)
def close_view(kind: Terrain) -> Piece:
    view, luck = Canvas(WIDTH, CLOSE), Random(2)
    view.fill(Box(0, 0, WIDTH, 130), Gradient(("#6fa3b8", "#cfe2dc", "#f6e8c4")))
    if kind is terrain.BEACH:
        view.fill(Box(0, 70, WIDTH, 70), Gradient(("#2b7284", "#7cc0c0")))
    else:
        view.shape(
            "M0 130 L0 84 Q120 44 260 88 Q420 50 560 92 Q760 40 900 84 Q1000 62 1080 80 L1080 130Z",
            mix(kind.ground, "#b8d0d4", 0.6),
        )
    meadow = Gradient((mix(kind.ground, "#fff6d8", 0.2), kind.ground, mix(kind.ground, _BORDER, 0.3)))
    view.shape(f"M0 {CLOSE} L0 116 Q270 96 540 114 Q810 128 1080 106 L1080 {CLOSE}Z", meadow)
    for foot, zoom in ((132, 1), (172, 1.5)):
        for x in range(luck.randrange(40), WIDTH + 40, round(kind.across * zoom * 1.15)):
            feature = terrain.feature(kind, luck.randrange(terrain.KINDS))
            view.place(feature, x, foot + luck.uniform(-6, 8) - 30 * zoom, zoom)
    for x in (30, WIDTH - 30):
        view.place(terrain.feature(kind, 0), x, 206, 2.2)
    return view.cut()
