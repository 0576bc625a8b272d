"""The public picture: the tiles on offer, the disasters, and every city."""

from collections.abc import Sequence

from bot.render import frame, seats
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, grid, mix
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import style
from bot.render.games.peloponnes.style import DANGER, SAND, THEME
from engines.games.peloponnes import auction, flow, forecast
from engines.games.peloponnes.pack import Building, Civilisation, Disaster, Good, Tile
from engines.games.peloponnes.scoring import score
from engines.games.peloponnes.state import City, Lot, Stage, State

_CARD, _CITY, _GAP = 318, 124, 16
_LEGEND = [*((*style.GOODS[good], good.value) for good in Good), ("laurels", style.PRESTIGE, "prestige")]


def draw(state: State, names: Sequence[str]) -> Canvas:
    if state.stage is Stage.FOUNDING:
        return _civilisations(state)
    # Between auctions, the tiles that were won and still wait to be placed.
    lots = state.lots or [Lot(c.won, False, seat) for seat, c in enumerate(state.cities) if c.won]
    cells = [] if state.stage is Stage.END else grid(frame.TOP, 3, _CARD, len(lots) + 1)
    top = (cells[-1].bottom if cells else frame.TITLE_BAR) + 74
    bottom = top + len(state.cities) * (_CITY + _GAP)
    canvas = frame.page(THEME, bottom + 66, "Peloponnes", flow.status(state))
    frame.legend(canvas, THEME, bottom + 28, _LEGEND)
    for lot, box in zip(lots, cells, strict=False):
        _lot(canvas, state, lot, box, names)
    if cells:
        _disasters(canvas, state, cells[-1]._replace(width=WIDTH - MARGIN - cells[-1].x))
    supply = forecast.next_supply(state)
    frame.caption(canvas, THEME, top - 34, "Cities", f"Next supply {supply}" if supply else "")
    for seat, box in zip(state.order, grid(top, 1, _CITY, len(state.order)), strict=True):
        _city(canvas, state, seat, box, names[seat])
    return canvas


def _lot(canvas: Canvas, state: State, lot: Lot, box: Box, names: Sequence[str]) -> None:
    latest = lot.bidder is not None and lot.bidder == state.last_mover
    canvas.card(box, THEME.paper, THEME.shadow, ring=THEME.accent if latest else "")
    _tile(canvas, lot.tile, box)
    foot = Box(box.x, box.bottom - 60, box.width, 60)
    if lot.bidder is not None:
        look = seats.LOOKS[lot.bidder]
        canvas.rounded(foot, look.colour, top=False)
        used = canvas.text(
            str(state.cities[lot.bidder].bid), foot.right - 60, foot.middle, 40, look.ink, BOLD, "right"
        )
        canvas.icon(
            "crossed-swords" if lot.conquest else "two-coins", foot.right - 32, foot.middle, 40, look.ink
        )
        frame.nameplate(
            canvas, lot.bidder, names[lot.bidder], foot.x + 8, foot.middle, look.ink, 256 - used, 30
        )
        return
    ground, ink = (THEME.ink, THEME.paper) if lot.conquest else (SAND, THEME.ink)
    canvas.rounded(foot, ground, top=False)
    label = "Conquer" if lot.conquest else "Price" if state.solo else "Bid from"
    if lot.conquest:
        canvas.icon("crossed-swords", foot.x + 34, foot.middle, 40, THEME.accent)
    canvas.text(label, foot.x + (62 if lot.conquest else 16), foot.middle, 32, ink, BOLD)
    canvas.text(str(auction.lowest_bid(state, lot)), foot.right - 60, foot.middle, 40, ink, BOLD, "right")
    style.good(canvas, Good.COINS, foot.right - 33, foot.middle, 44)


def _tile(canvas: Canvas, tile: Tile, box: Box) -> None:
    icon, colour = style.tile_look(tile)
    canvas.rounded(Box(box.x, box.y, box.width, 104), colour, bottom=False)
    canvas.icon(icon, box.x + 48, box.y + 53, 80, mix(colour, WHITE, 0.85))
    canvas.text(tile.name, box.x + 96, box.y + 33, 35, WHITE, THEME.face, room=box.width - 104)
    x = box.x + 96
    if not style.powers(canvas, tile, x, box.y + 76, box.width - 104, tile.supply):
        canvas.text(
            "building" if isinstance(tile, Building) else "land", x, box.y + 76, 28, mix(colour, WHITE, 0.85)
        )
    rows = [("Now", style.at_once(tile, tile.gift)), ("Income", style.each_round(tile, tile.income))]
    if isinstance(tile, Building):
        rows.append(("Cost", list(tile.cost.present())))
    y = box.y + 132
    for label, amounts in rows:
        if amounts:
            canvas.text(label, box.x + 14, y, 28, DANGER if label == "Cost" else THEME.faint, room=94)
            style.goods(canvas, amounts, box.x + 116, y, box.width - 196)
            y += 49
    style.prestige(canvas, tile.prestige, box.right - 42, box.y + 146, 72)


def _disasters(canvas: Canvas, state: State, box: Box) -> None:
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.text("Disasters", box.x + 16, box.y + 34, 34, THEME.ink, THEME.face)
    needed, wide = state.pack.numbers.chits_per_disaster, box.width > 400
    for row, disaster in enumerate(Disaster):
        y, to_go = box.y + 86 + row * 50, state.chits_to_go(disaster)
        striking = state.stage is Stage.CHIT and state.chits[-1] is disaster
        colour = (
            DANGER if striking or to_go == 1 else THEME.ink if to_go else mix(THEME.faint, THEME.paper, 0.3)
        )
        canvas.token(style.DISASTERS[disaster], box.x + 36, y, 44, colour)
        canvas.text(disaster.capitalize(), box.x + 66, y, 30, colour, BOLD, room=170)
        right = box.x + 319
        if to_go:
            style.chits(canvas, needed - to_go, needed, right, y)
        else:
            canvas.text("now" if striking else "past", right, y, 28, colour, BOLD, "right")
        if wide:
            effect = forecast.effect(disaster, state.pack.numbers)
            canvas.text(effect, right + 22, y, 30, THEME.faint, room=box.right - right - 34)


def _city(canvas: Canvas, state: State, seat: int, box: Box, name: str) -> None:
    city, due = state.cities[seat], seat in state.waiting
    canvas.card(box, THEME.paper, THEME.shadow, ring=THEME.accent if due else "")
    figures = Box(box.right - 250, box.y, 250, box.height)
    canvas.rounded(figures, SAND)
    canvas.fill(figures._replace(width=20), SAND)
    x = box.x + 12 + frame.nameplate(canvas, seat, name, box.x + 12, box.y + 34, THEME.ink, 300, 34)
    if due:
        frame.tag(canvas, "to move", x + 150, box.y + 34, THEME.accent, THEME.ink)
    elif city.bid == 0 and state.lots:
        canvas.text("passed", x + 14, box.y + 35, 28, THEME.faint)
    elif city.civilisation:
        canvas.text(city.civilisation.name, x + 14, box.y + 35, 28, THEME.faint, room=140)
    _skyline(canvas, city, figures.x - 10, box.y + 34)
    for column, good in enumerate(Good):
        x = box.x + 38 + column * 127
        style.good(canvas, good, x, box.y + 90, 48)
        canvas.text(str(getattr(city, good)), x + 32, box.y + 90, 40, THEME.ink, BOLD, room=66)
    own = score(city, state.pack.numbers)
    for y, label, points in ((36, "Prestige", own.prestige), (88, "Population", own.population)):
        counts = points == own.total
        if counts:
            canvas.rounded(Box(figures.x + 8, box.y + y - 24, figures.width - 16, 48), THEME.ground, 12)
        colour = WHITE if counts else THEME.faint
        canvas.text(label, figures.x + 18, box.y + y, 28, colour)
        canvas.text(str(points), figures.right - 18, box.y + y, 38, colour, BOLD, "right")


def _skyline(canvas: Canvas, city: City, right: int, y: int) -> None:
    """The city's tiles, small. An unfinished building is hollow."""
    tiles = city.tiles
    pitch = min(46, 304 // max(1, len(tiles)))
    for place, tile in enumerate(tiles):
        icon, colour = style.tile_look(tile)
        box = Box(right - pitch * (len(tiles) - place), y - 21, pitch - 3, 42)
        canvas.rounded(box, colour, 7)
        if tile in city.unfinished:
            canvas.rounded(box.inset(3), THEME.paper, 5)
        canvas.icon(icon, box.centre, y, pitch - 10, colour if tile in city.unfinished else WHITE)


def _civilisations(state: State) -> Canvas:
    civilisations = state.pack.civilisations
    cells = grid(frame.TOP, 2, 186, len(civilisations))
    canvas = frame.page(THEME, cells[-1].bottom + 82, "Peloponnes", flow.status(state))
    frame.legend(canvas, THEME, cells[-1].bottom + 44, _LEGEND[:-1])
    for civilisation, box in zip(civilisations, cells, strict=True):
        _civilisation(canvas, civilisation, box)
    return canvas


def _civilisation(canvas: Canvas, civilisation: Civilisation, box: Box) -> None:
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.rounded(box._replace(height=66), style.PRESTIGE, bottom=False)
    canvas.icon("spartan-helmet", box.x + 40, box.y + 34, 50, THEME.accent)
    used = 190 * style.powers(canvas, civilisation, box.right - 200, box.y + 34, 190)
    canvas.text(civilisation.name, box.x + 78, box.y + 34, 38, WHITE, THEME.face, room=box.width - 90 - used)
    start, income = (
        style.at_once(civilisation, civilisation.start),
        style.each_round(civilisation, civilisation.income),
    )
    for y, label, goods in ((98, "Start", start), (150, "Income", income)):
        canvas.text(label, box.x + 14, box.y + y, 28, THEME.faint)
        style.goods(canvas, goods, box.x + 120, box.y + y, box.width - 130)
