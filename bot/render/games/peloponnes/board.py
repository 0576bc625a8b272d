"""The overview: who leads and why, every city, and how near each disaster is."""

from collections import Counter
from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.frame import KeyEntry
from bot.render.games.peloponnes import civilisations, goods, outlook, page, pieces, style, text
from bot.render.games.peloponnes.style import DANGER, SAND, SIZE, THEME
from bot.render.layout import MARGIN, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.phases import flow, scoring
from engines.games.peloponnes.state import Stage, State
from engines.games.peloponnes.text import forecasts

_LEAD, _CITY, _FIGURES, _DISASTERS, _SKYLINE = 100, 186, 304, 172, 368
_LONGEST_NAME = 270  # in the sentence about the lead


def draw(say: Writer, state: State) -> PhoneCanvas:
    if state.stage is Stage.FOUNDING:
        return civilisations.draw(say, state)
    canvas, key = page.start(say, "Peloponnes", flow.status(state)), _key(state)
    leaders = scoring.result(state).winners
    _lead(canvas, state, leaders)
    top = page.TOP + _LEAD
    pitch = min(
        _CITY + page.GAP, (TALLEST - top - _DISASTERS - frame.key_height(key, say)) // len(state.cities)
    )
    for seat in state.order:
        box = Box(MARGIN, top, page.INNER, pitch - (page.GAP if pitch > _CITY else 10))
        canvas.card(box, THEME.paper, THEME.shadow)
        _city(canvas, state, seat, box._replace(width=box.width - _FIGURES), say.names[seat])
        _figures(
            canvas, state, seat, Box(box.right - _FIGURES, top, _FIGURES, box.height), leaders == (seat,)
        )
        top += pitch
    _disasters(canvas, state, top)
    return page.finish(canvas, top + _DISASTERS, key)


def _key(state: State) -> list[KeyEntry]:
    def new(canvas: Canvas, x: int, y: int) -> None:
        pieces.underline(canvas, x, y - 28, 42)

    def lost(canvas: Canvas, x: int, y: int) -> None:
        canvas.rounded(Box(x - 22, y - 22, 44, 44), THEME.paper, 7)
        pieces.cross(canvas, x, y, 30)

    def tile(canvas: Canvas, x: int, y: int) -> None:
        pieces.small_tile(canvas, tiles[0], x, y, 44)

    def hollow(canvas: Canvas, x: int, y: int) -> None:
        pieces.small_tile(canvas, unfinished[0], x, y, 44, unfinished=True)

    tiles = [each for city in state.cities for each in city.tiles]
    unfinished = [building for city in state.cities for building in city.unfinished]
    key = (
        page.key_for()
        + ([(tile, Message("tile"))] if tiles else [])
        + ([(new, Message("new"))] if state.last_auction else [])
        + ([(hollow, Message("unfinished"))] if unfinished else [])
    )
    return key + ([(lost, Message("lost"))] if any(city.lost_tiles for city in state.cities) else [])


def _lead(canvas: Canvas, state: State, leaders: Sequence[int]) -> None:
    x, y, right = MARGIN + 4, page.TOP + 20, MARGIN + page.INNER
    if len(leaders) == 1 and not state.solo:
        seats.mark(canvas, leaders[0], x + 26, y, 53)
        x += 60
    name, _ = fonts.fitted(canvas.say.names[leaders[0]], SIZE, BOLD, _LONGEST_NAME, SIZE)
    canvas.text(text.lead(state, name), x, y, SIZE, THEME.accent, BOLD, room=right - x)
    canvas.text(
        Message("A score is the lower of prestige and population."),
        MARGIN + 4,
        y + 50,
        SIZE,
        THEME.paper,
        room=page.INNER - 4,
    )


def _city(canvas: Canvas, state: State, seat: int, box: Box, name: str) -> None:
    city = state.cities[seat]
    upper, lower = box.y + box.height * 19 // 100, box.y + box.height * 83 // 100
    used = _skyline(canvas, state, seat, box.right - 8, upper - 1)
    frame.nameplate(canvas, seat, name, box.x + 10, upper, THEME.ink, box.width - used - 30)
    goods.stock(canvas, city, box.x + 14, box.y + box.height * 53 // 100, box.width - 20)
    x = box.x + 16
    if seat in state.waiting:
        due = Message("to move")
        x += (
            frame.tag(canvas, due, x + canvas.width(due, 39, BOLD) + 29, lower, THEME.accent, THEME.ink, 39)
            + 10
        )
    lost: Counter[Good] = Counter()
    for good, amount in city.lost_goods:
        lost[good] += amount
    right = box.right - 8
    if lost:
        room = sum(fonts.width(str(amount), SIZE, BOLD) + 69 for amount in lost.values())
        goods.row(canvas, list(lost.items()), right - room, lower, room)
        right -= (
            room + 28 + canvas.text(Message("lost"), right - room - 14, lower, SIZE, DANGER, BOLD, "right")
        )
    deed = canvas.fitting(text.deed(state, seat), SIZE, right - x)
    if fonts.width(deed, 39) <= right - x:
        canvas.text(deed, x, lower, SIZE, THEME.faint, room=right - x)


def _skyline(canvas: Canvas, state: State, seat: int, right: int, y: int) -> int:
    """Draws the city's tiles, small, and those that it has just lost. Returns the width used."""
    city = state.cities[seat]
    tiles, won = (
        [*city.tiles, *city.lost_tiles],
        [lot.tile for lot in state.last_auction if lot.bidder == seat],
    )
    pitch = min(50, _SKYLINE // max(1, len(tiles)))
    for place, tile in enumerate(tiles):
        x, size = right - pitch * (len(tiles) - place) + pitch // 2, pitch - 4
        pieces.small_tile(canvas, tile, x, y, size, unfinished=tile in city.unfinished)
        if tile in city.lost_tiles:
            canvas.rounded(Box(x - size // 2, y - size // 2, size, size), SAND, 7)
            canvas.icon(style.tile_look(tile)[0], x, y, size - 6, THEME.faint)
            pieces.cross(canvas, x, y, size - 12)
        elif tile in won:
            pieces.underline(canvas, x, y, size)
    return pitch * len(tiles)


def _figures(canvas: Canvas, state: State, seat: int, box: Box, leads: bool) -> None:
    own, third = scoring.score(state.cities[seat], state.pack.numbers), box.height // 3
    ahead = leads and not state.solo
    canvas.rounded(box, SAND)
    canvas.rounded(box._replace(height=third + 6), THEME.accent if ahead else THEME.shadow, bottom=False)
    ink, y = THEME.ink if ahead else WHITE, box.y + third // 2 + 4
    title = Message("Score")
    if ahead:
        title = Message("Winner") if state.stage is Stage.END else Message("Leader")
    used = canvas.text(own.total, box.right - 12, y, 52, ink, BOLD, "right")
    canvas.text(title, box.x + 14, y, 42, ink, THEME.face, room=box.width - used - 30)
    for row, (label, points) in enumerate(
        ((words.PRESTIGE, own.prestige), (words.POPULATION, own.population)), 1
    ):
        colour, face = (THEME.ink, BOLD) if points == own.total else (THEME.faint, fonts.TEXT)
        used = canvas.text(points, box.right - 12, y + row * third - row, SIZE, colour, face, "right")
        canvas.text(label, box.x + 14, y + row * third - row, 39, colour, face, room=box.width - used - 30)


def _disasters(canvas: Canvas, state: State, top: int) -> None:
    frame.caption(canvas, THEME, top + 24, Message("Disasters"), forecasts.next_supply(state))
    box = page.card(canvas, top + 52, _DISASTERS - 60)
    outlook.track(canvas, state, box, box.y + 27, mark_new=True)
