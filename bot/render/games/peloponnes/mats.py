"""A player's mat: name and score on its beam, the city's row of tiles, and the stores on its floor."""

from collections import Counter
from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD, TEXT
from bot.render.games.peloponnes import faces, goods, page, text
from bot.render.games.peloponnes.art import scenery, tokens
from bot.render.games.peloponnes.style import DANGER, SAFE, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Civilisation, Tile
from engines.games.peloponnes.phases import income, scoring
from engines.games.peloponnes.state import City, Stage, State

BEAM, FLOOR = 50, 48
SIZES = (102, 124, 144, 168, 200, 250, 300)  # of tiles. They are few, since each is painted anew
SMALLEST, LARGE = 102, 168
ROW = SMALLEST + 10  # the room that its tiles take in a step
BARE = BEAM + FLOOR + page.GAP  # the room that a mat takes without its tiles
_STORE = 102  # the width of each on the board
_LOST = "#f9d3c6"
_HIGHER = "#51432f"  # the figure that is not the score

Row = Sequence[Tile | Civilisation]


def row_of(city: City, beyond: Sequence[Tile] = ()) -> Row:
    """Buildings grow to the left of the civilisation and lands to the right. `beyond` are tiles for its ends."""
    left = [*city.buildings, *(tile for tile in beyond if isinstance(tile, Building))]
    right = [*city.lands, *(tile for tile in beyond if tile not in left)]
    return [*reversed(left), *([city.civilisation] if city.civilisation else []), *right]


def tile_size(tiles: int, width: int, height: int) -> int:
    """The largest at which so many fit side by side. At the smallest, they overlap if they must."""
    return max((size for size in SIZES if size <= height and tiles * (size + 2) <= width), default=SMALLEST)


def tile(
    canvas: Canvas, state: State, city: City, asset: Tile | Civilisation, box: Box, *, lost: bool = False
) -> None:
    face = faces.in_city(
        asset, canvas.say.language, faces.shields(state, asset), unfinished=asset in city.unfinished
    )
    canvas.place(face, box.centre, box.middle, box.width / faces.WIDTH)
    if lost:
        canvas.rounded(box.inset(-3), "#d8d0c0b8", 10)
        tokens.put(canvas, tokens.cross(), box.centre, box.middle, box.width * 3 // 5)


def lay_out(canvas: Canvas, row: Row, room: Box, size: int) -> list[Box]:
    """Where each tile lies, with the civilisation as near the middle as can be. Draws the places left empty."""
    pitch = min(size + size // 12, (room.width - size) // max(1, len(row) - 1))
    buildings, span = sum(isinstance(each, Building) for each in row), pitch * (len(row) - 1) + size
    left = max(room.x, min(room.centre - size // 2 - buildings * pitch, room.right - span))
    for place, icon in ((-1, "greek-temple"), (len(row), "fruit-tree")):
        if room.x <= (x := left + place * pitch) <= room.right - size:
            tokens.put(canvas, scenery.empty_place(icon), x + size / 2, room.middle, size - 6)
    return [Box(left + place * pitch, room.middle - size // 2, size, size) for place in range(len(row))]


def city_row(canvas: Canvas, state: State, seat: int, room: Box, size: int) -> None:
    """Draws the city with what it has just won and lost."""
    city = state.cities[seat]
    row, won = row_of(city, city.lost_tiles), [lot.tile for lot in state.last_auction if lot.bidder == seat]
    for asset, box in zip(row, lay_out(canvas, row, room, size), strict=True):
        tile(canvas, state, city, asset, box, lost=asset in city.lost_tiles)
        if asset in won and asset not in city.lost_tiles:
            tokens.put(canvas, tokens.star(), box.right - 12, box.bottom - 18, 40)


def _stand(canvas: Canvas, state: State, seat: int, top: int, size: int, gap: int) -> Box:
    """Draws all but the stores, and returns the floor. With no `size`, it has no tiles."""
    box = Box(page.LEFT, top, page.INNER, BEAM + size + gap + FLOOR)
    canvas.fit(scenery.hall(box.width, box.height, BEAM, FLOOR, seats.LOOKS[seat].colour), box)
    beam(canvas, state, seat, box._replace(height=BEAM))
    if size:
        city_row(canvas, state, seat, Box(box.x + 8, top + BEAM, box.width - 16, size + gap), size)
    return Box(box.x, box.bottom - FLOOR, box.width, FLOOR)


def beam(canvas: Canvas, state: State, seat: int, box: Box) -> int:
    """Writes the name, both figures with the lower in bold, and the score. Returns where the figures begin."""
    own, y = scoring.score(state.cities[seat], state.pack.numbers), box.middle + 2
    leads = not state.solo and scoring.result(state).winners == (seat,)
    title = Message("Score")
    if leads:
        title = Message("Winner") if state.stage is Stage.END else Message("Leader")
    plaque, ink = Box(box.right - 236, box.y + 3, 232, box.height - 4), THEME.ink if leads else THEME.paper
    canvas.rounded(plaque, THEME.accent if leads else THEME.shadow, 11)
    used = canvas.text(own.total, plaque.right - 10, y - 1, 46, ink, BOLD, "right")
    canvas.text(title, plaque.x + 12, y - 1, 39, ink, BOLD if leads else TEXT, room=plaque.width - used - 26)
    x = plaque.x - 12
    for label, points in ((words.POPULATION, own.population), (words.PRESTIGE, own.prestige)):
        ink, face = (THEME.ink, BOLD) if points == own.total else (_HIGHER, TEXT)
        x -= canvas.text(points, x, y - 1, SIZE, ink, face, "right") + 8
        x -= canvas.text(label, x, y - 1, 39, ink, face, "right", room=220) + 18
    seats.mark(canvas, seat, box.x + 28, y - 1, 46)
    name, room = canvas.say.names[seat], min(x - box.x, scenery.TAB) - 62
    canvas.text(name, box.x + 64, y - 1, SIZE, seats.LOOKS[seat].ink, BOLD, room=room, may_cut=True)
    return x


def _store(canvas: Canvas, city: City, good: Good, x: int, y: int) -> int:
    goods.sign(canvas, good, x + 21, y)
    return 45 + canvas.text(getattr(city, good), x + 45, y, SIZE, THEME.ink, BOLD)


def losses(city: City) -> Counter[Good]:
    lost: Counter[Good] = Counter()
    for good, amount in city.lost_goods:
        lost[good] += amount
    return lost


def public(canvas: Canvas, state: State, seat: int, top: int, size: int, gap: int) -> None:
    """The mat on the board, with what the city has just lost and done."""
    floor, city = _stand(canvas, state, seat, top, size, gap), state.cities[seat]
    for place, good in enumerate(Good):
        _store(canvas, city, good, floor.x + 6 + place * _STORE, floor.middle)
    x, right, y = floor.x + 8 + len(Good) * _STORE, floor.right - 12, floor.middle
    lost, label = list(losses(city).items()), Message("lost")
    width = goods.row_width(lost) + canvas.width(label, 39) + 20 if lost else 0
    if seat in state.waiting:
        due = Message("to move")
        if canvas.width(due, 39, BOLD) + 20 + width <= right - x:
            right -= frame.tag(canvas, due, floor.right, y - 1, THEME.shadow, THEME.paper, 39)
        else:
            frame.tag(canvas, due, floor.right, y - FLOOR, THEME.shadow, THEME.paper, 39)
    if lost:
        left = max(x, right - width)
        canvas.rounded(Box(left - 6, floor.y + 2, right - left + 12, FLOOR - 4), _LOST, 10)
        used = canvas.text(label, left + 2, y, 39, DANGER) + 10
        goods.row(canvas, lost, left + used, y, right - left - used)
        right = left - 14
    deed = canvas.fitting(text.deed(state, seat), 39, right - x)
    if fonts.width(deed, 39) <= right - x:
        canvas.text(deed, right, y, 39, THEME.faint, align="right")


def close_step(canvas: PhoneCanvas, state: State, seat: int, top: int, end: int = page.END) -> PhoneCanvas:
    """Ends a step with the deciding player's mat. It has their tiles, if it then ends by `end`."""
    city = state.cities[seat]
    size = SMALLEST if city.tiles and top + BARE + ROW <= end else 0
    floor = _stand(canvas, state, seat, top, size, ROW - size if size else 0)
    gains = income.next_income(city, state.pack) if state.stage is Stage.AUCTION else {}
    for good, box in zip(Good, floor.cells(len(Good), gap=0), strict=True):
        x = box.x + 12 + _store(canvas, city, good, box.x + 8, box.middle)
        if (gain := gains.get(good)) and x + fonts.width(signed(gain), 39) <= box.right + 6:
            canvas.text(signed(gain), x, box.middle, 39, SAFE if gain > 0 else DANGER)
    return canvas.trimmed(floor.bottom + page.GAP)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
