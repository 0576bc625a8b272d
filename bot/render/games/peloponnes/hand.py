"""The private picture: one city in full, and what lies ahead for it."""

from bot.render import fonts, frame
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, grid, line_height
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import style, text
from bot.render.games.peloponnes.style import DANGER, SAFE, SAND, THEME
from engines.games.peloponnes import forecast, income
from engines.games.peloponnes.pack import Good, Tile
from engines.games.peloponnes.scoring import score
from engines.games.peloponnes.state import City, State

_INNER = WIDTH - 2 * MARGIN
_NOTE, _NOTE_ROOM, _THREAT = 32, _INNER - 100, 56


def draw(state: State, seat: int) -> Canvas:
    city = state.cities[seat]
    tiles = city.tiles
    stores = grid(frame.TOP, 6, 196, 6, gap=12)
    figures = grid(stores[0].bottom + 20, 2, 84, 2)
    cells = grid(figures[0].bottom + 74, 4, 128, len(tiles), gap=14)
    notes = [
        ("meal", DANGER if city.food < city.inhabitants else SAFE, forecast.food_outlook(state, city)),
        *(("hammer-nails", DANGER, line) for line in text.debts(city)),
        ("hills", THEME.ground, text.land_outlook(state, city)),
        *(("spartan-helmet", style.PRESTIGE, line) for line in text.own_powers(city)),
    ]
    threats = forecast.threats(state, city)
    heights = [len(fonts.wrapped(note, _NOTE, _NOTE_ROOM)) * line_height(_NOTE) + 18 for _, _, note in notes]
    ahead = Box(
        MARGIN, (cells or figures)[-1].bottom + 74, _INNER, sum(heights) + len(threats) * _THREAT + 24
    )

    title = city.civilisation.name if city.civilisation else "Peloponnes"
    canvas = frame.page(THEME, ahead.bottom + 28, title, "Your city")
    _stores(canvas, state, city, stores)
    _figures(canvas, state, city, figures)
    if tiles:
        frame.caption(canvas, THEME, cells[0].y - 34, "Tiles", "and what they give each round")
    for tile, box in zip(tiles, cells, strict=True):
        _tile(canvas, city, tile, box)
    frame.caption(canvas, THEME, ahead.y - 34, "Ahead", "if it came now" if threats else "")
    canvas.card(ahead, THEME.paper, THEME.shadow)
    y = ahead.y + 40
    for (icon, colour, note), height in zip(notes, heights, strict=True):
        canvas.token(icon, ahead.x + 42, y, 48, colour)
        canvas.paragraph(note, ahead.x + 82, y, _NOTE, THEME.ink, _NOTE_ROOM)
        y += height
    for threat in threats:
        _threat(canvas, state, threat, ahead, y)
        y += _THREAT
    return canvas


def _stores(canvas: Canvas, state: State, city: City, cells: list[Box]) -> None:
    gains = income.next_income(city, state.pack)
    for good, box in zip(Good, cells, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        style.good(canvas, good, box.centre, box.y + 38, 58)
        canvas.text(
            good.capitalize(), box.centre, box.y + 86, 28, THEME.faint, align="centre", room=box.width - 8
        )
        room = getattr(state.pack.numbers.stores, good, None)
        held = f"{getattr(city, good)}/{room}" if room else str(getattr(city, good))
        canvas.text(held, box.centre, box.y + 126, 46, THEME.ink, BOLD, "centre", room=box.width - 12)
        foot = Box(box.x, box.bottom - 42, box.width, 42)
        canvas.rounded(foot, SAND, top=False)
        if good in gains:
            canvas.text(
                f"{gains[good]:+} next",
                foot.centre,
                foot.middle,
                28,
                SAFE if gains[good] > 0 else DANGER,
                BOLD,
                "centre",
            )


def _figures(canvas: Canvas, state: State, city: City, cells: list[Box]) -> None:
    own = score(city, state.pack.numbers)
    rows = (("laurels", "Prestige", own.prestige), ("three-friends", "Population", own.population))
    for (icon, label, points), box in zip(rows, cells, strict=True):
        counts = points == own.total
        canvas.card(box, THEME.accent if counts else THEME.paper, THEME.shadow)
        canvas.icon(icon, box.x + 44, box.middle, 56, THEME.ink)
        used = canvas.text(f"{label} {points}", box.x + 84, box.middle, 36, THEME.ink, BOLD)
        if counts:
            canvas.text(
                "your score", box.right - 14, box.middle, 28, THEME.ink, align="right", room=400 - used
            )


def _tile(canvas: Canvas, city: City, tile: Tile, box: Box) -> None:
    _, colour = style.tile_look(tile)
    canvas.card(box, THEME.paper, THEME.shadow, 14)
    canvas.rounded(box._replace(height=54), colour, 14, bottom=False)
    signs = ["hammer-nails"] * (tile in city.unfinished)
    if tile.protections:
        signs.append("shield")
    canvas.text(tile.name, box.x + 12, box.y + 28, 31, WHITE, THEME.face, room=box.width - 24)
    for place, sign in enumerate(signs):
        canvas.token(sign, box.right - 92 - 42 * place, box.y + 91, 40, SAFE if sign == "shield" else DANGER)
    style.goods(
        canvas, style.each_round(tile, tile.income), box.x + 12, box.y + 91, box.width - 84 - 42 * len(signs)
    )
    style.prestige(canvas, tile.prestige, box.right - 37, box.y + 91, 62)


def _threat(canvas: Canvas, state: State, threat: forecast.Threat, box: Box, y: int) -> None:
    colour = SAFE if threat.harmless else THEME.ink if threat.affordable else DANGER
    needed = state.pack.numbers.chits_per_disaster
    canvas.token(style.DISASTERS[threat.disaster], box.x + 42, y, 48, colour)
    canvas.text(threat.disaster.capitalize(), box.x + 82, y, 32, THEME.ink, BOLD)
    style.chits(canvas, needed - threat.chits_to_go, needed, box.x + 356, y)
    canvas.text(threat.cost, box.x + 376, y, 32, colour, room=box.width - 388)
