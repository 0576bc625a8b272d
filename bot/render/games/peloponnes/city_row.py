"""A city as a phone shows it: buildings to the left of its civilisation and lands to the right, each kind on a tray."""

from collections.abc import Sequence

from bot.render.canvas import Canvas
from bot.render.games.peloponnes import faces, small_faces
from bot.render.games.peloponnes.art import paintings, scenery, tokens
from bot.render.layout import Box
from engines.games.peloponnes.pack import Building, Civilisation, Tile
from engines.games.peloponnes.state import City, State

_RIM, _PAD, _BETWEEN_TILES = 6, 10, 4
_BUILDINGS_TRAY, _LANDS_TRAY = "#f9c9a8", "#b9dd98"


def height_of(tile_width: int) -> int:
    return small_faces.height_of(tile_width) + 2 * _RIM


def tile_width(tiles: int, width: int, height: int) -> int:
    """The largest at which so many fit beside the emblem."""
    return small_faces.widest(tiles + 1, width - 4 * _RIM, height - 2 * _RIM)


def cross_out(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box.inset(-2), "#d8d0c0b8", 10)
    tokens.put(canvas, tokens.cross(), box.centre, box.middle, box.width * 3 // 5)


def draw(canvas: Canvas, state: State, city: City, tiles: Sequence[Tile], room: Box, width: int) -> None:
    """The civilisation stands in the middle, unless one side needs the room.

    The tiles may include lost ones, and one just won.
    """
    canvas.fit(scenery.coast(room.width, room.height), room)
    buildings = [tile for tile in tiles if isinstance(tile, Building)]
    lands = [tile for tile in tiles if tile not in buildings]
    pitch = min(width + _BETWEEN_TILES, (room.width - width - 4 * _RIM) // max(1, len(tiles)))
    left, right = (pitch * (len(kind) - 1) + width + 2 * _RIM if kind else 0 for kind in (buildings, lands))
    emblem = Box.around(room.centre, room.middle, min(width, room.width - left - right), height_of(width))
    emblem = emblem._replace(x=min(max(emblem.x, room.x + left), room.right - right - emblem.width))
    if city.civilisation:
        _emblem(canvas, state, city.civilisation, emblem)
    for kind, colour, tray in (
        (buildings[::-1], _BUILDINGS_TRAY, emblem._replace(x=emblem.x - left, width=left)),
        (lands, _LANDS_TRAY, emblem._replace(x=emblem.right, width=right)),
    ):
        canvas.rounded(tray, colour, 12)
        for place, tile in enumerate(kind):
            _tile(canvas, state, city, tile, tray.inset(_RIM).moved(place * pitch, 0)._replace(width=width))


def _emblem(canvas: Canvas, state: State, civilisation: Civilisation, box: Box) -> None:
    """It is round and has no frame, so that nobody counts it as a tile."""
    zoom = max(_PAD, box.width - _PAD) / paintings.EMBLEM
    canvas.place(paintings.subject(civilisation), box.centre, box.middle, zoom)
    for place, disaster in enumerate(faces.shields(state, civilisation)):
        tokens.put(canvas, tokens.shield(disaster), box.x + 20 + place * _PAD, box.bottom - 22, 40)


def _tile(canvas: Canvas, state: State, city: City, tile: Tile, box: Box) -> None:
    small_faces.upright(canvas, state, tile, box, unfinished=tile in city.unfinished)
    if tile in city.lost_tiles:
        cross_out(canvas, box)
    elif tile is city.won:
        tokens.put(canvas, tokens.badge(faces.TO_BUILD), box.right - 22, box.y + 22, 56)
