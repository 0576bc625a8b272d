"""The private picture: one city in full, and what lies ahead for it."""

from bot.render import frame
from bot.render.canvas import Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page, pieces, style, text
from bot.render.games.peloponnes.style import DANGER, LINE, SAFE, SAND, SIZE, THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.words import count
from engines.games.peloponnes.pack import Good, Tile
from engines.games.peloponnes.phases import income
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts

_MOST_TILES = 8


def draw(state: State, seat: int) -> PhoneCanvas:
    city = state.cities[seat]
    canvas = page.start(city.civilisation.name if city.civilisation else "Peloponnes", "Your city")
    tiles = city.tiles[:_MOST_TILES]
    key = page.key_for(tiles)[len(Good) :]
    top = _stores(canvas, state, city)
    top = _figures(canvas, top, state, city)
    for tile, box in zip(tiles, cells := grid(top, 4, 118, len(tiles), gap=12), strict=True):
        _tile(canvas, tile, box)
    top = cells[-1].bottom + page.GAP if cells else top
    threats = forecasts.threats(state, city)
    notes = (
        [(f"And {count(len(city.tiles) - len(tiles), 'more tile')}.", THEME.faint)]
        if tiles != city.tiles
        else []
    )
    hungry = city.food < city.inhabitants and forecasts.next_supply(state)
    notes.append((forecasts.food_outlook(state, city), DANGER if hungry else THEME.ink))
    notes += [(words, DANGER) for words in text.debt(city)]
    notes += [(words, THEME.ink) for words in (*text.land_outlook(state, city), *text.own_powers(city))]
    if forecasts.has_income_ahead(state):
        notes += [(f"Next income: {words}", THEME.ink) for words in income.next_overflow(city, state.pack)]
    room = (TALLEST - top - frame.key_height(key) - 36) // LINE - len(threats)
    lines = page.lines_of(notes)[:room]
    box = page.card(canvas, top, LINE * (len(lines) + len(threats)) + 24)
    page.write(canvas, lines, box.x + page.PAD, top + 37)
    for row, threat in enumerate(threats, len(lines)):
        _threat(canvas, state, threat, box, top + 37 + row * LINE)
    return page.finish(canvas, box.bottom + 12, key)


def _stores(canvas: Canvas, state: State, city: City) -> int:
    gains = income.next_income(city, state.pack) if forecasts.has_income_ahead(state) else {}
    cells = grid(page.TOP, 3, 108, len(Good), gap=12)
    for good, box in zip(Good, cells, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        goods.sign(canvas, good, box.x + 36, box.y + 30, 46)
        room = getattr(state.pack.numbers.stores, good, None)
        canvas.text(good.capitalize(), box.x + 68, box.y + 30, SIZE, THEME.faint)
        used = canvas.text(str(getattr(city, good)), box.x + 16, box.y + 78, 48, THEME.ink, BOLD)
        canvas.text(f"of {room}" if room else "", box.x + 24 + used, box.y + 80, 39, THEME.faint)
        if gain := gains.get(good):
            words = f"{gain:+} next".replace("-", "−")
            canvas.text(words, box.right - 10, box.y + 80, 39, SAFE if gain > 0 else DANGER, align="right")
    return cells[-1].bottom + page.GAP


def _figures(canvas: Canvas, top: int, state: State, city: City) -> int:
    box = page.card(canvas, top, 168, SAND)
    page.write(canvas, [(words, THEME.ink) for words in text.sums(state, city)], box.x + page.PAD, top + 34)
    canvas.rounded(Box(box.x, box.bottom - 56, box.width, 56), THEME.accent, top=False)
    canvas.text(text.own_score(state, city), box.x + page.PAD, box.bottom - 28, SIZE, THEME.ink, BOLD)
    return box.bottom + page.GAP


def _tile(canvas: Canvas, tile: Tile, box: Box) -> None:
    canvas.card(box, THEME.paper, THEME.shadow, 14)
    canvas.rounded(box._replace(height=50), style.tile_look(tile)[1], 14, bottom=False)
    canvas.text(tile.name, box.centre, box.y + 26, 39, THEME.paper, BOLD, "centre", box.width - 12)
    y = box.y + 84
    x = box.x + 8 + goods.row(canvas, goods.each_round(tile, tile.income), box.x + 8, y, box.width - 76, 42)
    if tile.protections and x < box.right - 112:
        canvas.icon("shield", x + 20, y, 42, SAFE)
    pieces.laurel(canvas, box.right - 34, y, 66, tile.prestige)


def _threat(canvas: Canvas, state: State, threat: forecasts.Threat, box: Box, y: int) -> None:
    needed = state.pack.numbers.chits_per_disaster
    canvas.text(threat.disaster.capitalize(), box.x + page.PAD, y, SIZE, THEME.ink, BOLD)
    pieces.chits(canvas, threat.disaster, needed - threat.chits_to_go, needed, box.x + 256, y, 42)
    x = box.x + 272 + 45 * needed
    x += canvas.text(threat.verb, x, y, SIZE, THEME.ink if threat.goods else SAFE) + 12
    x += goods.row(canvas, threat.goods, x, y, box.right - x, 42)
    if threat.doomed:
        canvas.text(f"{threat.loss} lost", x, y, SIZE, DANGER, room=box.right - x - 4)
