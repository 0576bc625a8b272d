"""The private picture: one city in full, and what lies ahead for it."""

from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import city_row, goods, mats, notes, page, perils, text
from bot.render.games.peloponnes.style import DANGER, SAFE, SAND, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Plural, Wordings
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import TILE_DISASTERS, Good
from engines.games.peloponnes.pack import Tile
from engines.games.peloponnes.phases import income
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts

_BEAM, _FLOOR, _THREAT = 84, 236, 60  # heights
_MOST_TILES = 13


def draw(say: Writer, state: State, seat: int) -> PhoneCanvas:
    city, threats = state.cities[seat], forecasts.threats(state, state.cities[seat])
    canvas = page.start(say, text.hand_title(city), Message("Your city"))
    row = [*city.tiles, *([city.won] if city.won else [])]
    top = _mat(canvas, state, city, row[:_MOST_TILES]) + page.GAP
    remarks = [(notes.SCORING, THEME.faint), *notes.at_a_glance(state, city)]
    if (hidden := len(row) - _MOST_TILES) > 0:
        remarks.insert(0, (Plural("And {n} more tile.", "And {n} more tiles.", hidden), THEME.faint))
    height = _THREAT * (len(threats) + 1) + 8
    top = page.notes(canvas, top, remarks, TALLEST - height - page.GAP)
    if not threats:
        return canvas.trimmed(top)
    box = page.tablet(canvas, Box(page.LEFT, top, page.INNER, height))
    heading = Message("If a disaster struck now")
    canvas.text(
        heading, box.x + page.PAD, top + 34, SIZE, THEME.shadow, THEME.face, room=box.width - 2 * page.PAD
    )
    for number, threat in enumerate(threats, 1):
        _threat(canvas, state, threat, box, top + 32 + number * _THREAT)
    return canvas.trimmed(box.bottom + page.GAP)


def _mat(canvas: Canvas, state: State, city: City, tiles: list[Tile]) -> int:
    """Returns its end."""
    width = city_row.tile_width(len(tiles), page.INNER, TALLEST)
    window = Box(page.LEFT, page.SKY + 12 + _BEAM, page.INNER, city_row.height_of(width) + 12)
    page.tablet(canvas, Box(page.LEFT, window.y - _BEAM, page.INNER, _BEAM + window.height + _FLOOR))
    _figures(canvas, state, city, window._replace(y=window.y - _BEAM, height=_BEAM))
    city_row.draw(canvas, state, city, tiles, window, width)
    _stores(canvas, state, city, window._replace(y=window.bottom, height=_FLOOR).inset(8))
    return window.bottom + _FLOOR


def _figures(canvas: Canvas, state: State, city: City, beam: Box) -> None:
    """Both figures, with the lower in gold, and the score."""
    own = score(city, state.pack.numbers)
    figures = ((words.PRESTIGE, own.prestige), (words.POPULATION, own.population))
    plaques = [(*each, THEME.accent if each[1] == own.total else SAND, THEME.ink) for each in figures]
    plaques.append((Message("Score"), own.total, THEME.shadow, WHITE))
    for (label, points, colour, ink), box in zip(plaques, beam.inset(8).cells(3, gap=8), strict=True):
        canvas.rounded(box, colour, 10)
        used = canvas.text(points, box.right - 16, box.middle, 56, ink, BOLD, "right")
        canvas.text(label, box.x + 16, box.middle, SIZE, ink, BOLD, room=box.width - used - 40)


def _stores(canvas: Canvas, state: State, city: City, floor: Box) -> None:
    gains = income.next_income(city, state.pack) if forecasts.has_income_ahead(state) else {}
    for good, box in zip(Good, floor.cells(3, 2, gap=8), strict=True):
        canvas.rounded(box, WHITE, 10)
        goods.sign(canvas, good, box.x + 42, box.middle, 66)
        x, y = box.x + 86, box.y + 76
        used = canvas.text(words.GOOD_TITLES[good], x, box.y + 26, 39, THEME.faint, room=box.right - x)
        if most := getattr(state.pack.numbers.stores, good, None):
            limit, room = Wordings(Message("max {n}", n=most), f"≤{most}"), box.right - x - used - 16
            canvas.text(
                limit, box.right - 6, box.y + 26, 39, THEME.faint, align="right", room=room, may_cut=True
            )
        x += 12 + canvas.text(getattr(city, good), x, y, 56, THEME.ink, BOLD)
        if gain := gains.get(good):
            mats.coming(canvas, gain, Box(x, y - 20, box.right - x, 44))


def _threat(canvas: Canvas, state: State, threat: forecasts.Threat, box: Box, y: int) -> None:
    disaster = threat.disaster
    canvas.text(words.DISASTER_TITLES[disaster], box.x + page.PAD, y, SIZE, THEME.ink, BOLD, room=232)
    x = box.x + 284 + perils.places(canvas, state, disaster, box.x + 260, y, 46)
    if not threat.goods:
        canvas.text(threat.cost, x, y, SIZE, SAFE, room=box.right - x - 4)
        return
    heading = Message("pay") if disaster in TILE_DISASTERS else Message("lose")
    x += max(76, canvas.text(heading, x, y, SIZE, THEME.ink)) + 14
    x += goods.row(canvas, threat.goods, x, y, box.right - x)
    if threat.doomed:
        lost = Message("{tiles} lost", tiles=words.tiles_at_stake(disaster, threat.doomed))
        canvas.text(
            Wordings(lost, Message("{n} lost", n=threat.doomed)), x, y, SIZE, DANGER, room=box.right - x - 4
        )
