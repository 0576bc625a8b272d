"""A player's mat: name and score on its beam, the city's row of tiles, and the stores on its floor."""

from collections import Counter

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD, TEXT
from bot.render.games.peloponnes import city_row, goods, page, small_faces, text
from bot.render.games.peloponnes.style import DANGER, FIGURE, SAFE, SAND, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, Wordings
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.phases import income, scoring
from engines.games.peloponnes.state import City, Stage, State

BEAM, FLOOR = 54, 66
TAB = 290  # the width of the place for the name, where the figures share the beam
_COMING = 36  # the height of the next income, under the stores
_FIGURES = 296  # the width of the column for the score
_ROOMY = 190  # the height that a city gets if there is room
_SIDE_BY_SIDE = 6  # more tiles than this overlap a little, since smaller ones would not show their prestige
_LOWEST_BAND = 48  # the height of a beam or floor, where mats are crowded
_LEAST_GAP = 4  # between crowded mats


def _name(canvas: Canvas, seat: int, beam: Box) -> int:
    """Paints the beam in the seat's colour, beside its token. Returns where the name ends."""
    look = seats.LOOKS[seat]
    seats.mark(canvas, seat, beam.x + 32, beam.middle + 1, 48)
    canvas.fill(Box(beam.x + 64, beam.y, beam.width - 64, beam.height), look.colour)
    x, name = beam.x + 76, canvas.say.names[seat]
    return x + canvas.text(
        name, x, beam.middle - 2, 42, look.ink, BOLD, room=min(beam.width - 84, TAB), may_cut=True
    )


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
    at_a_squeeze = min(room - 2 * _LOWEST_BAND - _LEAST_GAP, city_row.height_of(small_faces.SMALL))
    for_tiles = max(room - 2 * BEAM - page.GAP, at_a_squeeze)
    window = city_row.height_of(city_row.tile_width(0, page.INNER, min(for_tiles, _ROOMY)))
    band = max(_LOWEST_BAND, min(FLOOR, (room - window - page.GAP) // 2))
    height = min(BEAM, band) + window + band
    for seat in state.order:
        box = Box(page.LEFT, top, page.INNER, height)
        _public(canvas, state, seat, box, box._replace(y=top + min(BEAM, band), height=window))
        top += min(room, height + page.GAP + 8)
    return top


def _public(canvas: Canvas, state: State, seat: int, box: Box, window: Box) -> None:
    city, left = state.cities[seat], Box(box.x, box.y, box.width - _FIGURES, window.y - box.y)
    page.tablet(canvas, box)
    x = _name(canvas, seat, left._replace(width=left.width - 8)) + 20
    _news(canvas, state, seat, left._replace(x=x, width=left.right - x - 16))
    tiles = [*city.tiles, *city.lost_tiles]
    width = city_row.tile_width(min(len(tiles), _SIDE_BY_SIDE), left.width, window.height)
    city_row.draw(canvas, state, city, tiles, window._replace(width=left.width), width)
    _plaque(canvas, state, seat, left._replace(x=left.right, width=_FIGURES))
    _both_figures(canvas, state, seat, window._replace(x=left.right, width=_FIGURES))
    _stores(canvas, city, Box(box.x, window.bottom, box.width, box.bottom - window.bottom))


def _both_figures(canvas: Canvas, state: State, seat: int, column: Box) -> None:
    canvas.fill(column, SAND)
    cells = column.cells(1, 2, 0)
    for (label, points, ink, face), cell in zip(_figures(state, seat), cells, strict=True):
        y = cell.middle - 2
        used = canvas.text(points, cell.right - 12, y, min(44, max(39, cell.height)), ink, face, "right")
        canvas.text(label, cell.x + 12, y, 39, ink, face, room=cell.width - used - 30, may_cut=True)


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
    city, window = state.cities[seat], city_row.height_of(small_faces.MEDIUM)
    if not city.tiles or top + bare_height(state) + window > page.LOW:
        window = 0
    box = Box(page.LEFT, top, page.INNER, bare_height(state) + window - page.GAP)
    page.tablet(canvas, box)
    beam(canvas, state, seat, box._replace(height=BEAM))
    if window:
        room = box._replace(y=top + BEAM, height=window)
        city_row.draw(canvas, state, city, [*city.tiles, *city.lost_tiles], room, small_faces.MEDIUM)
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
