"""The private picture: one city in full, and what lies ahead for it."""

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, notes, page, pieces, style, text
from bot.render.games.peloponnes.style import DANGER, LINE, SAFE, SAND, SIZE, THEME
from bot.render.layout import Box, grid
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Plural, Wordings, name_of
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import TILE_DISASTERS, Good
from engines.games.peloponnes.pack import Tile
from engines.games.peloponnes.phases import income
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts

_MOST_TILES = 8


def draw(say: Writer, state: State, seat: int) -> PhoneCanvas:
    city, threats = state.cities[seat], forecasts.threats(state, state.cities[seat])
    canvas = page.start(say, text.hand_title(city), Message("Your city"))
    shown = [*city.tiles[: _MOST_TILES - 1], city.won] if city.won else city.tiles[:_MOST_TILES]
    key = page.key_for(shown)[len(Good) :]
    top = _figures(canvas, _stores(canvas, state, city), state, city)
    for tile, box in zip(shown, cells := grid(top, 4, 118, len(shown), gap=12), strict=True):
        _tile(canvas, tile, box, just_won=tile is city.won)
    top = cells[-1].bottom + page.GAP if cells else top
    remarks = notes.ahead(state, city)
    if hidden := len(set(city.tiles) - set(shown)):
        remarks.insert(0, (Plural("And {n} more tile.", "And {n} more tiles.", hidden), THEME.faint))
    room = (TALLEST - top - 44) // LINE - len(threats)
    while len(remarks) > 1 and len(page.lines_of(say, remarks, room + 1)) > room:
        remarks.pop()  # the last matter least, and the text form has them all
    lines = page.lines_of(say, remarks, room)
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
        canvas.text(words.GOOD_TITLES[good], box.x + 68, box.y + 30, SIZE, THEME.faint, room=box.width - 72)
        x = box.x + 24 + canvas.text(getattr(city, good), box.x + 16, box.y + 78, 48, THEME.ink, BOLD)
        if most := getattr(state.pack.numbers.stores, good, None):
            x += canvas.text(Message("of {n}", n=most), x, box.y + 80, 39, THEME.faint)
        if gain := gains.get(good):
            coming, colour = Message("{n:+} next", n=gain), SAFE if gain > 0 else DANGER
            canvas.text(
                coming, box.right - 10, box.y + 80, 39, colour, align="right", room=box.right - 14 - x
            )
    return cells[-1].bottom + page.GAP


def _figures(canvas: Canvas, top: int, state: State, city: City) -> int:
    box, room = page.card(canvas, top, 168, SAND), page.INNER - 2 * page.PAD
    page.write(canvas, [(line, THEME.ink) for line in notes.sums(state, city)], box.x + page.PAD, top + 34)
    canvas.rounded(Box(box.x, box.bottom - 56, box.width, 56), THEME.accent, top=False)
    canvas.text(
        notes.own_score(state, city), box.x + page.PAD, box.bottom - 28, SIZE, THEME.ink, BOLD, room=room
    )
    return box.bottom + page.GAP


def _tile(canvas: Canvas, tile: Tile, box: Box, *, just_won: bool) -> None:
    canvas.card(box, THEME.paper, THEME.shadow, 14, ring=pieces.NEW if just_won else "")
    canvas.rounded(box._replace(height=50), style.tile_look(tile)[1], 14, bottom=False)
    canvas.text(name_of(tile), box.centre, box.y + 26, 39, THEME.paper, BOLD, "centre", box.width - 12)
    y = box.y + 84
    x = box.x + 8 + goods.row(canvas, goods.each_round(tile, tile.income), box.x + 8, y, box.width - 76, 42)
    if tile.protections and x < box.right - 112:
        canvas.icon("shield", x + 20, y, 42, SAFE)
    pieces.laurel(canvas, box.right - 34, y, 66, tile.prestige)


def _threat(canvas: Canvas, state: State, threat: forecasts.Threat, box: Box, y: int) -> None:
    needed, disaster = state.pack.numbers.chits_per_disaster, threat.disaster
    canvas.text(words.DISASTER_TITLES[disaster], box.x + page.PAD, y, SIZE, THEME.ink, BOLD, room=232)
    pieces.chits(canvas, disaster, needed - threat.chits_to_go, needed, box.x + 256, y, 42)
    x = box.x + 272 + 45 * needed
    if not threat.goods:
        canvas.text(threat.cost, x, y, SIZE, SAFE, room=box.right - x - 4)
        return
    heading = Message("cost") if disaster in TILE_DISASTERS else Message("loss")
    x += canvas.text(heading, x, y, SIZE, THEME.ink) + 12
    x += goods.row(canvas, threat.goods, x, y, box.right - x, 42)
    if threat.doomed:
        lost = Message("{tiles} lost", tiles=words.tiles_at_stake(disaster, threat.doomed))
        canvas.text(
            Wordings(lost, Message("{n} lost", n=threat.doomed)), x, y, SIZE, DANGER, room=box.right - x - 4
        )
