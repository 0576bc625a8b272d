"""The mats on the whole table, where there is room for each good to be a piece in a tray."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from bot.render import frame
from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import city_row, faces, goods, mats, page, panorama, text
from bot.render.games.peloponnes.art import scenery
from bot.render.games.peloponnes.style import DANGER, SAFE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Civilisation, Tile
from engines.games.peloponnes.phases import income
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts

_GAP, _SOLO, _LEAST_FLOOR = 12, 460, 70
_SIZES = (102, 124, 144, 168, 200, 250, 300)  # of tiles
_TRAY, _HOLLOW = "#eadbb4", "#d3be8c"


def draw(canvas: Canvas, state: State, room: Box) -> None:
    """A lone player's city is also painted, above their mat."""
    if state.solo:
        window = Canvas(room.width, room.height - _SOLO - _GAP)
        window.place(panorama.draw(state.cities[0], [0]), room.width / 2, 360, room.width / SCENE.width)
        canvas.fit(window.cut(radius=12), window.bounds.moved(room.x, room.y))
        room = room._replace(y=room.bottom - _SOLO, height=_SOLO)
    longest = max(len(row_of(city, city.lost_tiles)) for city in state.cities)
    for seat, box in zip(state.order, room.cells(1, len(state.order), _GAP), strict=True):
        free = box.height - mats.BEAM
        size = _tile_size(longest, box.width - 32, free - max(_LEAST_FLOOR, free // 3 - 10))
        floor = max(_LEAST_FLOOR, min(free - size - 28, 220))
        page.tablet(canvas, box)
        figures = mats.beam(canvas, state, seat, box._replace(height=mats.BEAM))
        _deed(canvas, state, seat, box._replace(width=figures - box.x))
        coast = Box(box.x, box.y + mats.BEAM, box.width, free - floor)
        _city(canvas, state, state.cities[seat], coast, size)
        trays = Box(box.x, coast.bottom, box.width, floor).inset(3 if floor < 100 else 8)
        _stores(canvas, state, state.cities[seat], trays)


def row_of(city: City, beyond: Sequence[Tile]) -> list[Tile | Civilisation]:
    """Buildings grow to the left of the civilisation and lands to the right. `beyond` are tiles for its ends."""
    left = [*city.buildings, *(tile for tile in beyond if isinstance(tile, Building))]
    right = [*city.lands, *(tile for tile in beyond if tile not in left)]
    return [*reversed(left), *([city.civilisation] if city.civilisation else []), *right]


def _lay_out(row: Sequence[Tile | Civilisation], room: Box, size: int) -> list[Box]:
    """Where each tile lies, with the civilisation as near the middle as can be."""
    pitch = min(size + 10, (room.width - size) // max(1, len(row) - 1))
    buildings, span = sum(isinstance(each, Building) for each in row), pitch * (len(row) - 1) + size
    left = max(room.x, min(room.centre - size // 2 - buildings * pitch, room.right - span))
    return [Box(left + place * pitch, room.middle - size // 2, size, size) for place in range(len(row))]


def _tile_size(tiles: int, width: int, height: int) -> int:
    """The largest at which so many fit side by side. At the smallest, they overlap if they must."""
    return max((size for size in _SIZES if size <= height and tiles * (size + 2) <= width), default=_SIZES[0])


def _city(canvas: Canvas, state: State, city: City, coast: Box, size: int) -> None:
    canvas.fit(scenery.coast(coast.width, coast.height), coast)
    row, height = row_of(city, city.lost_tiles), min(coast.height, size + 60)
    room = Box(coast.x + 16, coast.bottom - height, coast.width - 32, height)
    for asset, box in zip(row, _lay_out(row, room, size), strict=True):
        canvas.fit(faces.of(state, city, asset, canvas.say.language), box)
        if asset in city.lost_tiles:
            city_row.cross_out(canvas, box)


def _deed(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    x, y = box.x + mats.TAB + 16, box.y + mats.BEAM // 2
    if seat in state.waiting:
        due = Message("to move")
        x += 8 + frame.tag(
            canvas, due, x + canvas.width(due, 24, BOLD) + 18, y, THEME.shadow, THEME.paper, 24
        )
    canvas.text(text.deed(state, seat), x, y, 24, THEME.ink, room=box.right - x, may_cut=True)


def _stores(canvas: Canvas, state: State, city: City, floor: Box) -> None:
    gains = income.next_income(city, state.pack) if forecasts.has_income_ahead(state) else {}
    for good, box in zip(Good, floor.cells(len(Good), gap=7), strict=True):
        canvas.rounded(box, _TRAY, 10)
        held, x, y = getattr(city, good), box.x + 10, box.y + 18
        x += canvas.text(held, x, y, 28, THEME.ink, BOLD) + 8
        right = box.right - 8
        if gain := gains.get(good):
            right -= (
                canvas.text(mats.signed(gain), right, y, 24, SAFE if gain > 0 else DANGER, BOLD, "right") + 6
            )
        if lost := mats.losses(city)[good]:
            right -= canvas.text(Message("lost {n}", n=lost), right, y, 20, DANGER, align="right") + 4
        canvas.text(words.GOOD_TITLES[good], x, y, 24, THEME.ink, room=right - x, may_cut=True)
        most = getattr(state.pack.numbers.stores, good, 0)
        tray = Box(box.x + 6, box.y + 33, box.width - 12, box.height - 33)
        canvas.fit(_heap(good, held, most, tray.width, tray.height), tray)


@lru_cache(maxsize=512)
def _heap(good: Good, held: int, most: int, width: int, height: int) -> Piece:
    """A piece for each that is held, and a hollow for each more that the store would hold."""
    canvas, tray = Canvas(width, height), Box(2, 1, width - 4, height)
    places = min(40, max(held, most, 1))
    size = 54 if tray.height >= 168 else 42 if tray.height >= 84 else 30
    rows = max(1, min(tray.height // size, ceil(places / (tray.width // size))))
    across = ceil(places / rows) if most or rows * (tray.width // size) < places else tray.width // size
    pitch = min(size + 4, (tray.width - size) / max(1, across - 1))
    for place in reversed(range(places)):
        x, y = tray.x + size / 2 + place % across * pitch, tray.y + size / 2 + place // across * (size + 2)
        if place < held:
            goods.sign(canvas, good, x, y, size)
        elif most:
            canvas.disc(round(x), round(y), size // 2, _HOLLOW)
    return canvas.cut()


def civilisations(canvas: Canvas, state: State, room: Box) -> None:
    """Lays out those that a lone player chooses from."""
    offered = state.pack.civilisations
    columns = ceil(len(offered) ** 0.5)
    for own, cell in zip(offered, room.cells(columns, ceil(len(offered) / columns), _GAP), strict=False):
        page.tablet(canvas, cell)
        canvas.fit(
            faces.in_city(own, canvas.say.language, own.protections),
            cell._replace(height=cell.height - 50).inset(18),
        )
        amounts = goods.at_once(own)
        width = min(cell.width - 20, goods.row_width(amounts) + 14 * len(amounts))
        goods.row(canvas, amounts, cell.centre - width // 2, cell.bottom - 32, width)
