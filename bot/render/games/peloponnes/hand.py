"""The private picture: one city in full, and what lies ahead for it."""

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import faces, goods, mats, notes, page, perils, text
from bot.render.games.peloponnes.art import scenery, tokens
from bot.render.games.peloponnes.style import DANGER, LINE, SAFE, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Plural, Wordings
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import TILE_DISASTERS, Good
from engines.games.peloponnes.phases import income
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts

_BEAM, _FLOOR = 154, 206
_IN_A_ROW, _MOST_TILES = 6, 12


def draw(say: Writer, state: State, seat: int) -> PhoneCanvas:
    city, threats = state.cities[seat], forecasts.threats(state, state.cities[seat])
    canvas = page.start(say, text.hand_title(city), Message("Your city"))
    row = mats.row_of(city, [city.won] if city.won else [])
    shown = row[:_MOST_TILES]
    top = _mat(canvas, state, city, shown) + page.GAP
    remarks = notes.ahead(state, city)
    if hidden := len(row) - len(shown):
        remarks.insert(0, (Plural("And {n} more tile.", "And {n} more tiles.", hidden), THEME.faint))
    room = (TALLEST - top - 28) // LINE - len(threats)
    while len(remarks) > 1 and len(page.lines_of(say, remarks, room + 1)) > room:
        remarks.pop()  # the last matter least, and the text form has them all
    lines = page.lines_of(say, remarks, room)
    box = page.tablet(canvas, Box(page.LEFT, top, page.INNER, LINE * (len(lines) + len(threats)) + 16))
    page.write(canvas, lines, box.x + page.PAD, top + 32)
    for number, threat in enumerate(threats, len(lines)):
        _threat(canvas, state, threat, box, top + 32 + number * LINE)
    return canvas.trimmed(box.bottom + page.GAP + 4)


def _mat(canvas: Canvas, state: State, city: City, tiles: mats.Row) -> int:
    """A long city goes on in a second row. Returns the mat's end."""
    half = (len(tiles) + 1) // 2
    rows = [tiles] if len(tiles) <= _IN_A_ROW else [tiles[:half], tiles[half:]]
    size = mats.LARGE
    box = Box(page.LEFT, page.SKY + 8, page.INNER, _BEAM + len(rows) * (size + 14) + 14 + _FLOOR)
    canvas.fit(scenery.hall(box.width, box.height, _BEAM, _FLOOR), box)
    _figures(canvas, state, city, box)
    for number, row in enumerate(rows):
        room = Box(box.x + 10, box.y + _BEAM + 14 + number * (size + 14), box.width - 20, size)
        places = mats.lay_out(canvas, row, room, size) if len(rows) == 1 else room.cells(len(row), gap=0)
        for asset, place in zip(row, places, strict=True):
            mats.tile(canvas, state, city, asset, Box.around(place.centre, place.middle, size, size))
            if asset is city.won:
                tokens.put(canvas, tokens.badge(faces.TO_BUILD), place.centre, place.middle + 10, 84)
    _stores(canvas, state, city, Box(box.x + 10, box.bottom - _FLOOR + 4, box.width - 20, _FLOOR - 8))
    return box.bottom


def _figures(canvas: Canvas, state: State, city: City, box: Box) -> None:
    x, room = box.x + 66, box.width - 80
    signs = (tokens.wreath(), tokens.good(Good.INHABITANTS))
    for number, (line, sign) in enumerate(zip(notes.sums(state, city), signs, strict=True)):
        tokens.put(canvas, sign, x - 32, box.y + 31 + number * LINE, 42)
        canvas.text(line, x, box.y + 31 + number * LINE, SIZE, THEME.ink, room=room)
    canvas.fill(Box(box.x, box.y + _BEAM - 50, box.width, 50), THEME.shadow)
    canvas.text(
        notes.own_score(state, city), box.centre, box.y + _BEAM - 25, SIZE, THEME.accent, BOLD, "centre", room
    )


def _stores(canvas: Canvas, state: State, city: City, floor: Box) -> None:
    gains = income.next_income(city, state.pack) if forecasts.has_income_ahead(state) else {}
    for good, box in zip(Good, floor.cells(3, 2, gap=4), strict=True):
        goods.sign(canvas, good, box.x + 32, box.middle, 66)
        x, y = box.x + 70, box.y + 72
        used = canvas.text(words.GOOD_TITLES[good], x, box.y + 26, 39, THEME.faint, room=box.right - x)
        if gain := gains.get(good):
            coming, left = Wordings(Message("{n:+} next", n=gain), mats.signed(gain)), x + used + 8
            canvas.text(
                coming,
                left,
                box.y + 26,
                39,
                SAFE if gain > 0 else DANGER,
                room=box.right + 4 - left,
                may_cut=True,
            )
        x += 12 + canvas.text(getattr(city, good), x, y, 48, THEME.ink, BOLD)
        if most := getattr(state.pack.numbers.stores, good, None):
            canvas.text(Message("of {n}", n=most), x, y + 2, 39, THEME.faint, room=box.right - x)


def _threat(canvas: Canvas, state: State, threat: forecasts.Threat, box: Box, y: int) -> None:
    disaster = threat.disaster
    canvas.text(words.DISASTER_TITLES[disaster], box.x + page.PAD, y, SIZE, THEME.ink, BOLD, room=232)
    x = box.x + 272 + perils.places(canvas, state, disaster, box.x + 256, y, 42)
    if not threat.goods:
        canvas.text(threat.cost, x, y, SIZE, SAFE, room=box.right - x - 4)
        return
    heading = Message("cost") if disaster in TILE_DISASTERS else Message("loss")
    x += canvas.text(heading, x, y, SIZE, THEME.ink) + 12
    x += goods.row(canvas, threat.goods, x, y, box.right - x)
    if threat.doomed:
        lost = Message("{tiles} lost", tiles=words.tiles_at_stake(disaster, threat.doomed))
        canvas.text(
            Wordings(lost, Message("{n} lost", n=threat.doomed)), x, y, SIZE, DANGER, room=box.right - x - 4
        )
