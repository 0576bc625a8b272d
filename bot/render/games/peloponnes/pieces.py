"""The game's pieces: tiles, the laurel for prestige, and disaster chits."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.render import masks
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import style
from bot.render.games.peloponnes.style import DANGER, RULE, SAFE, SIZE, THEME
from bot.render.layout import Box
from engines.core.messages import Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.pack import Asset, Land, Tile
from engines.games.peloponnes.state import State

_CREAM, NEW = "#fff3d6", "#f0559f"


@lru_cache(maxsize=8)
def meander(width: int, stroke: int) -> Image.Image:
    """A Greek key border, five strokes high."""
    mask = Image.new("L", (width, 5 * stroke))
    pen = ImageDraw.Draw(mask)
    for x in range(0, width, 6 * stroke):
        for left, top, right, bottom in (
            (0, 4, 6, 5),
            (0, 0, 1, 4),
            (0, 0, 5, 1),
            (4, 0, 5, 3),
            (2, 2, 5, 3),
        ):
            pen.rectangle((x + left * stroke, top * stroke, x + right * stroke - 1, bottom * stroke - 1), 255)
    return mask


@lru_cache(maxsize=48)
def _scene(icon: str, colour: str, outdoors: bool, width: int, height: int, centre: int) -> Image.Image:
    scene = Canvas.blank(height, colour, width)
    if outdoors:
        far = [(0, 0.5), (0.2, 0.3), (0.42, 0.52), (0.72, 0.2), (1, 0.46), (1, 0), (0, 0)]
        near = [(0, 0.84), (0.3, 0.74), (0.66, 0.86), (1, 0.76), (1, 1), (0, 1)]
        for outline, paint in ((far, mix(colour, _CREAM, 0.22)), (near, mix(colour, THEME.ink, 0.3))):
            scene.shape([(x * width, y * height) for x, y in outline], paint)
    else:
        stroke = 3 if height < 200 else 6
        scene.disc(centre, height * 9 // 20, min(width, height) * 5 // 4, mix(colour, _CREAM, 0.14))
        scene.fill(Box(0, height - 7 * stroke, width, 7 * stroke), mix(colour, THEME.ink, 0.6))
        scene.stamp(meander(width, stroke), 0, height - 6 * stroke, mix(colour, _CREAM, 0.25))
    size = min(2 * centre, height) * 3 // 4
    scene.icon(icon, centre + 3, height * 9 // 20 + 4, size, mix(colour, THEME.ink, 0.6))
    scene.icon(icon, centre, height * 9 // 20, size, _CREAM)
    return scene.image


def art(canvas: Canvas, tile: Tile, box: Box, *, lost: bool = False) -> None:
    """Draws the tile's picture, with its prestige in a laurel."""
    icon, colour = style.tile_look(tile)
    large = box.height >= 200
    centre = box.width // 2 if large else (box.width - 62) // 2 + 4
    scene = _scene(icon, "#8d877c" if lost else colour, isinstance(tile, Land), box.width, box.height, centre)
    canvas.image.paste(scene, (box.x, box.y), masks.rounded(box.width, box.height, 14))
    if lost:
        cross(canvas, box.x + centre, box.y + box.height * 9 // 20, box.height // 2)
    size = 104 if large else 76
    laurel(canvas, box.right - size // 2 - 2, box.bottom - size // 2 - 4, size, tile.prestige)


def laurel(canvas: Canvas, x: int, y: int, size: int, points: int | None = None) -> None:
    canvas.disc(x, y, size, THEME.shadow)
    canvas.icon("laurels", x, y + 1, size - 4, THEME.accent if points is None else "#a8893f")
    if points is not None:
        canvas.text(
            str(points), x, y - 2, max(SIZE, size * (6 if points < 10 else 5) // 10), WHITE, BOLD, "centre"
        )


def cross(canvas: Canvas, x: int, y: int, size: int) -> None:
    reach = size // 2
    for rise in (reach, -reach):
        canvas.line((x - reach, y - rise), (x + reach, y + rise), max(6, size // 6), DANGER)


def small_tile(canvas: Canvas, tile: Tile, x: int, y: int, size: int, *, unfinished: bool = False) -> None:
    """Draws a tile as a small square. An unfinished building is hollow."""
    icon, colour = style.tile_look(tile)
    box = Box(x - size // 2, y - size // 2, size, size)
    canvas.rounded(box, colour, 7)
    if unfinished:
        canvas.rounded(box.inset(4), THEME.paper, 4)
    canvas.icon(icon, x, y, size - (14 if unfinished else 6), colour if unfinished else _CREAM)


def underline(canvas: Canvas, x: int, y: int, size: int) -> None:
    """Marks what is new since the last auction."""
    canvas.rounded(Box(x - size // 2, y + size // 2 + 3, size, 9), NEW, 4)


def chit(canvas: Canvas, disaster: Disaster, x: int, y: int, size: int = 46, colour: str = THEME.ink) -> None:
    canvas.token(style.DISASTERS[disaster], x, y, size, colour, _CREAM)


def chits(
    canvas: Canvas, disaster: Disaster, out: int, needed: int, left: int, y: int, size: int = 44
) -> None:
    """Draws a disaster's chits that are out, and an empty place for each that is to come."""
    for place in range(needed):
        x = left + size // 2 + place * (size + 3)
        if place < out:
            chit(canvas, disaster, x, y, size)
        else:
            canvas.disc(x, y, size, RULE)
            canvas.disc(x, y, size - 10, THEME.paper)


def powers(canvas: Canvas, state: State, asset: Asset, x: int, y: int, room: int) -> None:
    """Draws the powers that are no goods: in words where they fit, and otherwise with the disasters' signs."""
    end = x + room
    if protections := [disaster for disaster in asset.protections if state.chits_to_go(disaster)]:
        canvas.icon("shield", x + 20, y, 42, SAFE)
        x += 46
        named = words.disasters(protections, "commas")
        in_full = named if asset.any_land else Message("safe from {disasters}", disasters=named)
        if fitting := [each for each in (in_full, named) if canvas.width(each, SIZE) <= end - x]:
            x += canvas.text(fitting[0], x, y, SIZE, SAFE) + 20
        else:
            for disaster in protections[: max(0, (end - x) // 44)]:
                chit(canvas, disaster, x + 20, y, 40, SAFE)
                x += 44
    if asset.any_land and canvas.width(remark := Message("lets any land fit"), SIZE) <= end - x:
        canvas.text(remark, x, y, SIZE, SAFE)
