"""A player's mat: name and score on its beam, the city's row of tiles, and the stores on its floor."""

from collections import Counter
from collections.abc import Sequence

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD, TEXT
from bot.render.games.peloponnes import goods, page, small_faces, text
from bot.render.games.peloponnes.art import scenery, tokens
from bot.render.games.peloponnes.style import DANGER, FIGURE, SAFE, SAND, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, Wordings
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Civilisation, Tile
from engines.games.peloponnes.phases import income, scoring
from engines.games.peloponnes.state import City, Stage, State

BEAM, FLOOR = 54, 66
TAB = 290  # the width of the place for the name, where the figures share the beam
_COMING = 36  # the height of the next income, under the stores
_FIGURES = 296  # the width of the column for the score
_LOWEST_FLOOR = 54

Row = Sequence[Tile | Civilisation]


def row_of(city: City, beyond: Sequence[Tile] = ()) -> Row:
    """Buildings grow to the left of the civilisation and lands to the right. `beyond` are tiles for its ends."""
    left = [*city.buildings, *(tile for tile in beyond if isinstance(tile, Building))]
    right = [*city.lands, *(tile for tile in beyond if tile not in left)]
    return [*reversed(left), *([city.civilisation] if city.civilisation else []), *right]


def longest_row(state: State) -> int:
    return max(len(row_of(city, city.lost_tiles)) for city in state.cities)


def lay_out(row: Row, room: Box, width: int, height: int) -> list[Box]:
    """Where each tile lies, with the civilisation as near the middle as can be."""
    pitch = min(width + 10, (room.width - width) // max(1, len(row) - 1))
    buildings, span = sum(isinstance(each, Building) for each in row), pitch * (len(row) - 1) + width
    left = max(room.x, min(room.centre - width // 2 - buildings * pitch, room.right - span))
    return [Box(left + place * pitch, room.middle - height // 2, width, height) for place in range(len(row))]


def cross_out(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box.inset(-2), "#d8d0c0b8", 10)
    tokens.put(canvas, tokens.cross(), box.centre, box.middle, box.width * 3 // 5)


def city_row(canvas: Canvas, state: State, city: City, row: Row, room: Box, width: int) -> list[Box]:
    """Draws the tiles on the coast. Returns where they lie."""
    canvas.fit(scenery.coast(room.width, room.height), room)
    places = lay_out(row, room.inset(6), width, small_faces.height_of(width))
    for asset, box in zip(row, places, strict=True):
        small_faces.upright(canvas, state, asset, box, unfinished=asset in city.unfinished)
    return places


def _with_lost_tiles(canvas: Canvas, state: State, city: City, room: Box, width: int) -> None:
    row = row_of(city, city.lost_tiles)
    for asset, box in zip(row, city_row(canvas, state, city, row, room, width), strict=True):
        if asset in city.lost_tiles:
            cross_out(canvas, box)


def _name(canvas: Canvas, seat: int, beam: Box) -> int:
    """Paints the beam in the seat's colour, beside its token. Returns where the name ends."""
    look = seats.LOOKS[seat]
    seats.mark(canvas, seat, beam.x + 32, beam.middle + 1, 48)
    canvas.fill(Box(beam.x + 64, beam.y, beam.width - 64, beam.height), look.colour)
    x, name = beam.x + 76, canvas.say.names[seat]
    return x + canvas.text(name, x, beam.middle, 44, look.ink, BOLD, room=TAB - 84, may_cut=True)


def _plaque(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    """The score, in gold for the leader."""
    title, colour, ink = Message("Score"), THEME.shadow, WHITE
    if not state.solo and scoring.result(state).winners == (seat,):
        title = Message("Winner") if state.stage is Stage.END else Message("Leader")
        colour, ink = THEME.accent, THEME.ink
    canvas.rounded(box, colour, 12, bottom=False)
    total = scoring.score(state.cities[seat], state.pack.numbers).total
    used = canvas.text(total, box.right - 12, box.middle, 52, ink, BOLD, "right")
    canvas.text(title, box.x + 12, box.middle, 39, ink, BOLD, room=box.width - used - 30)


def _figures(state: State, seat: int) -> list[tuple[Message, int, str, str]]:
    """Prestige and population, each with its ink and typeface. The one that is the score is in bold."""
    own = scoring.score(state.cities[seat], state.pack.numbers)
    return [
        (label, points, THEME.ink, BOLD) if points == own.total else (label, points, THEME.faint, TEXT)
        for label, points in ((words.PRESTIGE, own.prestige), (words.POPULATION, own.population))
    ]


def beam(canvas: Canvas, state: State, seat: int, box: Box) -> int:
    """Writes the name, both figures and the score in one line. Returns where the figures begin."""
    _name(canvas, seat, box._replace(width=TAB))
    plaque = Box(box.right - 232, box.y, 232, box.height)
    canvas.fill(Box(box.x + TAB, box.y, plaque.x - box.x - TAB, box.height), SAND)
    _plaque(canvas, state, seat, plaque)
    x = plaque.x - 12
    for label, points, ink, face in reversed(_figures(state, seat)):
        x -= canvas.text(points, x, box.middle, SIZE, ink, face, "right") + 8
        x -= canvas.text(label, x, box.middle, 39, ink, face, "right", room=205) + 22
    return x


def _stores(canvas: Canvas, city: City, floor: Box) -> list[Box]:
    """Each good has a column of its own. Returns the columns."""
    cells = floor.cells(len(Good), gap=0)
    for good, cell in zip(Good, cells, strict=True):
        if cell.x > floor.x:
            canvas.fill(Box(cell.x - 1, cell.y + 8, 3, cell.height - 16), SAND)
        goods.sign(canvas, good, cell.x + 48, cell.middle, 50)
        canvas.text(
            getattr(city, good), cell.x + 84, cell.middle, FIGURE, THEME.ink, BOLD, room=cell.width - 86
        )
    return cells


def losses(city: City) -> Counter[Good]:
    lost: Counter[Good] = Counter()
    for good, amount in city.lost_goods:
        lost[good] += amount
    return lost


def all_public(canvas: Canvas, state: State, top: int, end: int) -> int:
    """Draws the mats in turn order, as large as fits. Returns the top of what follows."""
    room = (end - top) // len(state.cities)
    for_tiles = room - BEAM - FLOOR - page.GAP
    tallest = small_faces.widest(0, page.INNER, for_tiles - 4)
    width = small_faces.widest(longest_row(state), page.INNER - _FIGURES - 12, for_tiles - 4)
    window = small_faces.height_of(tallest) + 6
    floor = max(_LOWEST_FLOOR, min(FLOOR, room - BEAM - window - page.GAP))
    height = BEAM + window + floor
    for seat in state.order:
        _public(canvas, state, seat, Box(page.LEFT, top, page.INNER, height), window, width)
        top += min(room, height + page.GAP + 8)
    return top


def _public(canvas: Canvas, state: State, seat: int, box: Box, window: int, tile_width: int) -> None:
    city, left = state.cities[seat], Box(box.x, box.y, box.width - _FIGURES, BEAM)
    page.tablet(canvas, box)
    x = _name(canvas, seat, left._replace(width=left.width - 8)) + 20
    _news(canvas, state, seat, Box(x, box.y, left.right - x - 16, BEAM))
    _with_lost_tiles(canvas, state, city, left._replace(y=left.bottom, height=window), tile_width)
    _plaque(canvas, state, seat, Box(left.right, box.y, _FIGURES, BEAM))
    column = Box(left.right, left.bottom, _FIGURES, window)
    canvas.fill(column, SAND)
    for (label, points, ink, face), cell in zip(
        _figures(state, seat), column.inset(4).cells(1, 2, 0), strict=True
    ):
        used = canvas.text(points, cell.right - 8, cell.middle, 44, ink, face, "right")
        canvas.text(label, cell.x + 8, cell.middle, 39, ink, face, room=cell.width - used - 22, may_cut=True)
    _stores(canvas, city, Box(box.x, column.bottom, box.width, box.bottom - column.bottom))


def _news(canvas: Canvas, state: State, seat: int, room: Box) -> None:
    """Writes from the right whether the seat is to move, and what it has just lost or else done."""
    right, y = room.right, room.middle
    if seat in state.waiting:
        due = Message("to move")
        tag = Box(0, room.y + 4, min(room.width // 2, canvas.width(due, 39, BOLD) + 36), room.height - 8)
        tag = tag.moved(right - tag.width, 0)
        canvas.rounded(tag, THEME.shadow, tag.height // 2)
        canvas.text(due, tag.centre, y - 2, 39, WHITE, BOLD, "centre", tag.width - 16, may_cut=True)
        right = tag.x - 14
    if lost := list(losses(state.cities[seat]).items()):
        label = Message("lost")
        width = canvas.width(label, 39) + 30 + goods.row_width(lost) + goods.GAP * (len(lost) - 1)
        left = max(room.x - 8, right - width)
        canvas.rounded(Box(left, room.y + 3, right - left, room.height - 6), WHITE, 10)
        x = left + 20 + canvas.text(label, left + 10, y, 39, DANGER)
        goods.row(canvas, lost, x, y, right - x)
        right = left - 12
    if seat not in state.waiting or state.cities[seat].bid is not None:
        _deed(canvas, state, seat, room._replace(width=right - room.x))


def _deed(canvas: Canvas, state: State, seat: int, room: Box) -> None:
    """It is left out where it does not fit."""
    deed = canvas.fitting(text.deed(state, seat), 39, room.width)
    if canvas.width(deed, 39) <= room.width:
        canvas.text(deed, room.right - 4, room.middle, 39, seats.LOOKS[seat].ink, align="right")


def bare_height(state: State) -> int:
    """The room that a step's mat takes without its tiles."""
    return BEAM + FLOOR + page.GAP + (_COMING if state.stage is Stage.AUCTION else 0)


def close_step(canvas: PhoneCanvas, state: State, seat: int, top: int) -> PhoneCanvas:
    """Ends a step with the deciding player's mat. It has their tiles, if the picture then stays low."""
    city, window = state.cities[seat], small_faces.height_of(small_faces.MEDIUM) + 6
    if not city.tiles or top + bare_height(state) + window > page.LOW:
        window = 0
    box = Box(page.LEFT, top, page.INNER, bare_height(state) + window - page.GAP)
    page.tablet(canvas, box)
    beam(canvas, state, seat, box._replace(height=BEAM))
    if window:
        _with_lost_tiles(canvas, state, city, box._replace(y=top + BEAM, height=window), small_faces.MEDIUM)
    cells = _stores(canvas, city, box._replace(y=top + BEAM + window, height=FLOOR))
    gains = income.next_income(city, state.pack) if state.stage is Stage.AUCTION else {}
    for good, cell in zip(Good, cells, strict=True):
        if gain := gains.get(good):
            coming(canvas, gain, Box(cell.x, cell.bottom - 6, cell.width, _COMING))
    return canvas.trimmed(box.bottom + page.GAP)


def coming(canvas: Canvas, gain: int, box: Box) -> None:
    """Writes a good's next income."""
    said, colour = Wordings(Message("{n:+} next", n=gain), signed(gain)), SAFE if gain > 0 else DANGER
    canvas.text(said, box.centre, box.middle, 39, colour, align="centre", room=box.width)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
