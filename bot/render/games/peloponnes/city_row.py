"""A city as a phone shows it: its emblem, then its buildings and its lands, each kind on a tray that counts it."""

from collections.abc import Sequence

from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import faces, small_faces
from bot.render.games.peloponnes.art import paintings, scenery, tokens
from bot.render.games.peloponnes.style import BUILDING, LAND, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Plural
from engines.games.peloponnes.pack import Building, Civilisation, Tile
from engines.games.peloponnes.state import City, State

_CAPTION, _MARGIN, _RIM, _PAD = 38, 3, 5, 10
_BETWEEN_TILES, _BETWEEN_KINDS = 4, 28
_BUILDINGS_TRAY, _LANDS_TRAY = "#f9c9a8", "#b9dd98"


def height_of(tile_width: int) -> int:
    return _CAPTION + small_faces.height_of(tile_width) + _MARGIN


def tile_width(tiles: int, width: int, height: int) -> int:
    """The largest at which so many fit beside the emblem."""
    return small_faces.widest(tiles + 1, width - 2 * _MARGIN, height - _CAPTION - _MARGIN)


def cross_out(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box.inset(-2), "#d8d0c0b8", 10)
    tokens.put(canvas, tokens.cross(), box.centre, box.middle, box.width * 3 // 5)


def draw(canvas: Canvas, state: State, city: City, tiles: Sequence[Tile], room: Box, width: int) -> None:
    """Buildings lie at the left and lands at the right. The tiles may include lost ones, and one just won."""
    canvas.fit(scenery.coast(room.width, room.height), room)
    emblem = Box(room.x + _MARGIN, room.middle - height_of(width) // 2, width * 3 // 4, height_of(width))
    if city.civilisation:
        _emblem(canvas, state, city.civilisation, emblem)
    left, right = emblem.right + _RIM, room.right - 2 * _RIM
    pitch = min(width + _BETWEEN_TILES, (right - left - _BETWEEN_KINDS - width) // max(1, len(tiles) - 1))
    buildings = [tile for tile in tiles if isinstance(tile, Building)]
    lands = [tile for tile in tiles if tile not in buildings]
    spans = [pitch * (len(kind) - 1) + width if kind else 0 for kind in (buildings, lands)]
    _trays(canvas, city, emblem._replace(x=left, width=right - left), *spans)
    for kind, start in ((buildings, left), (lands, right - spans[1])):
        for place, tile in enumerate(kind):
            box = Box(start + place * pitch, emblem.y + _CAPTION + 1, width, small_faces.height_of(width))
            _tile(canvas, state, city, tile, box)


def _emblem(canvas: Canvas, state: State, civilisation: Civilisation, box: Box) -> None:
    """It is round and has no frame, so that nobody counts it as a tile."""
    zoom = (box.width - _PAD) / paintings.EMBLEM
    canvas.place(paintings.subject(civilisation), box.centre, box.middle, zoom)
    for place, disaster in enumerate(faces.shields(state, civilisation)):
        tokens.put(canvas, tokens.shield(disaster), box.x + 20 + place * _PAD, box.bottom - 22, 40)


def _tile(canvas: Canvas, state: State, city: City, tile: Tile, box: Box) -> None:
    small_faces.upright(canvas, state, tile, box, unfinished=tile in city.unfinished)
    if tile in city.lost_tiles:
        cross_out(canvas, box)
    elif tile is city.won:
        tokens.put(canvas, tokens.badge(faces.TO_BUILD), box.right - 22, box.y + 22, 56)


def _trays(canvas: Canvas, city: City, room: Box, under_buildings: int, under_lands: int) -> None:
    """Each is as wide as its tiles, and has a tab for its count."""
    buildings = Plural("{n} building", "{n} buildings", len(city.buildings))
    lands = Plural("{n} land", "{n} lands", len(city.lands))
    unfinished = Message("({n} unfinished)", n=len(city.unfinished)) if city.unfinished else ""
    first, last = (min(room.width * 2 // 5, canvas.width(label, 39, BOLD)) for label in (buildings, lands))
    more = min(canvas.width(unfinished, 39) + _PAD, room.width - first - last - 3 * _RIM) if unfinished else 0
    for colour, left, width, height in (
        (_BUILDINGS_TRAY, room.x, under_buildings, room.height),
        (_LANDS_TRAY, room.right - under_lands, under_lands, room.height),
        (_BUILDINGS_TRAY, room.x, first + more, _CAPTION + _MARGIN),
        (_LANDS_TRAY, room.right - last, last, _CAPTION + _MARGIN),
    ):
        if width:
            canvas.rounded(Box(left - _RIM, room.y, width + 2 * _RIM, height), colour, 8)
    y, red, green = room.y + _CAPTION // 2 + 2, mix(BUILDING, THEME.ink, 0.3), mix(LAND, THEME.ink, 0.3)
    canvas.text(buildings, room.x, y, 39, red, BOLD, room=first, may_cut=True)
    canvas.text(lands, room.right, y, 39, green, BOLD, "right", last, may_cut=True)
    if unfinished:
        canvas.text(unfinished, room.x + first + _PAD, y, 39, THEME.ink, room=more - _PAD, may_cut=True)
