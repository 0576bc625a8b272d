"""The whole table: every mat at the left, and at the right the tiles on offer, the stacks and the disasters."""

from collections import Counter

from bot.render import seats, tabletop
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import faces, goods, lots, page, perils, table_aid, table_mats, text
from bot.render.games.peloponnes.art import scenery, tokens
from bot.render.games.peloponnes.style import SAND, THEME
from bot.render.layout import Box
from bot.render.tabletop import TABLE
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.phases import flow, scoring
from engines.games.peloponnes.state import Stage, State
from engines.games.peloponnes.text import forecasts, rulebook

_SKY, _SMALL = 84, 24
_LARGEST_ZOOM = 0.77  # of a tile on offer, at which two rows fit with their prices
_MATS = Box(24, _SKY + 18, 1500, TABLE.height - _SKY - 40)
_SIDE = Box(_MATS.right + 28, _MATS.y, TABLE.width - _MATS.right - 52, _MATS.height)
_OFFER, _DISASTERS, _TAXES = 648, 360, 104  # their heights


def draw(say: Writer, state: State, seat: int | None) -> Canvas:
    canvas = tabletop.empty(say, THEME.ground)
    canvas.place(scenery.sky(TABLE.width, _SKY), TABLE.centre, _SKY / 2)
    used = canvas.text("Peloponnes", 28, 42, 60, THEME.shadow, THEME.face)
    canvas.text(flow.status(state), TABLE.right - 28, 42, 40, THEME.shadow, BOLD, "right", _SIDE.width)
    if state.stage is Stage.FOUNDING:
        table_mats.civilisations(canvas, state, _MATS)
    else:
        leader = say.names[scoring.result(state).winners[0]]
        canvas.text(text.lead(state, leader), used + 80, 44, 34, THEME.shadow, room=1100, may_cut=True)
        table_mats.draw(canvas, state, _MATS)
    _offer(canvas, state, _SIDE._replace(height=_OFFER))
    box = page.tablet(canvas, _SIDE._replace(y=_SIDE.y + _OFFER + 10, height=_DISASTERS))
    _disasters(canvas, state, box)
    box = page.tablet(canvas, box._replace(y=box.bottom + 18, height=_TAXES))
    _taxes(canvas, state, box)
    box = page.tablet(canvas, box._replace(y=box.bottom + 18, height=_SIDE.bottom - box.bottom - 22))
    if seat is None:
        table_aid.rates(canvas, state, box)
    else:
        table_aid.forecast(canvas, state, seat, box)
    return canvas


def _offer(canvas: Canvas, state: State, room: Box) -> None:
    """Between auctions, the last one's tiles lie here, pale."""
    shown, places = state.lots or state.last_auction, state.pack.numbers.tiles_per_round
    cells = room.cells(3 if places <= 5 else 4 if places <= 7 else 5, 2, gap=20)
    for place, cell in enumerate(cells[:places]):
        zoom = min(cell.width / faces.WIDTH, _LARGEST_ZOOM)
        box = cell._replace(width=round(faces.WIDTH * zoom), height=round(faces.ON_OFFER * zoom))
        if place >= len(shown):
            canvas.rounded(box, "#ffffff28", 16)
            continue
        lot = shown[place]
        face = faces.on_offer(lot.tile, canvas.say.language, faces.shields(state, lot.tile), faces.ON_OFFER)
        for piece in (faces.mount(faces.ON_OFFER), face):
            canvas.place(piece, box.centre, box.middle, zoom)
        if not state.lots:
            canvas.rounded(box.inset(-4), "#bfe6f078", 18)
        if state.lots or lot.bidder is not None:
            plate = Box(box.x, box.bottom + 10, box.width - 4, lots.LOW_PLATE)
            lots.plate(canvas, state, lot, plate)
        else:
            canvas.text(
                Message("not sold"),
                box.centre,
                box.bottom + 32,
                _SMALL,
                WHITE,
                BOLD,
                "centre",
                cell.width,
                may_cut=True,
            )
    _stacks(canvas, state, cells[-1])


def _stacks(canvas: Canvas, state: State, room: Box) -> None:
    left = Counter(tile.stack for tile in state.unseen)
    stacks = [stack for stack in dict.fromkeys(state.pack.numbers.rounds) if left[stack]]
    piles = [(faces.back(stack), left[stack], Message("{n} left", n=left[stack])) for stack in stacks]
    if state.gone:
        last = faces.in_city(state.gone[-1], canvas.say.language, ())
        piles.append((last, len(state.gone), Message("{n} out", n=len(state.gone))))
    columns = 2 if len(piles) <= 4 else 3 if len(piles) <= 9 else 4
    for (face, number, label), cell in zip(piles, room.cells(columns, columns, gap=4), strict=False):
        size = min(102, cell.width - 14, cell.height - 40)
        for layer in range(min(4, (number + 2) // 3)):
            canvas.place(
                face, cell.centre + 3 - 2 * layer, cell.y + size / 2 + 12 - 4 * layer, size / faces.WIDTH
            )
        canvas.text(
            label, cell.centre, cell.y + size + 32, _SMALL, WHITE, BOLD, "centre", cell.width, may_cut=True
        )


def _disasters(canvas: Canvas, state: State, box: Box) -> None:
    numbers = state.pack.numbers
    for disaster, row in zip(
        Disaster, box._replace(height=box.height - 40).cells(1, len(Disaster), 0), strict=True
    ):
        to_go = state.chits_to_go(disaster)
        x = row.x + 22 + perils.places(canvas, state, disaster, row.x + 12, row.middle + 2, 52)
        title: Text = words.DISASTER_TITLES[disaster]
        used = canvas.text(title, x, row.y + 20, 26, THEME.ink if to_go else THEME.faint, THEME.face)
        effect = rulebook.effect(disaster, numbers)
        canvas.text(effect, x, row.y + 47, 22, THEME.faint, room=row.right - x - 8, may_cut=True)
        if not to_go:
            canvas.text(Message("has struck"), x + used + 16, row.y + 20, 22, THEME.faint)
            continue
        safe = [seat for seat in state.order if state.cities[seat].protected_from(disaster)]
        if safe:
            tokens.put(canvas, tokens.shield(disaster), x + used + 30, row.y + 19, 30)
        for place, seat in enumerate(safe):
            seats.mark(canvas, seat, x + used + 66 + 32 * place, row.y + 19, 30)
    foot = Box(box.x, box.bottom - 36, box.width, 36)
    canvas.rounded(foot, SAND, 12, top=False)
    used = canvas.text(
        Message("{n} in the bag", n=len(state.chit_bag)), foot.x + 14, foot.middle, _SMALL, THEME.ink
    )
    supply = forecasts.next_supply(state)
    canvas.text(
        supply,
        foot.right - 14,
        foot.middle,
        _SMALL,
        THEME.ink,
        BOLD,
        "right",
        foot.width - used - 50,
        may_cut=True,
    )


def _taxes(canvas: Canvas, state: State, box: Box) -> None:
    """The income by inhabitants. Each seat's token stands on its step."""
    taxes = state.pack.taxes
    for row, label in enumerate((words.GOOD_TITLES[Good.INHABITANTS], words.GOOD_TITLES[Good.COINS])):
        canvas.text(label, box.x + 14, box.y + 22 + 32 * row, _SMALL, THEME.faint, room=134, may_cut=True)
    canvas.text(Message("each round"), box.x + 14, box.y + 80, _SMALL, THEME.faint, room=134, may_cut=True)
    steps = Box(box.x + 152, box.y, box.width - 156, box.height).cells(len(taxes), gap=0)
    for tax, cell in zip(taxes, steps, strict=True):
        canvas.fill(Box(cell.x, cell.y + 8, 2, cell.height - 16), SAND)
        canvas.text(
            f"{tax.inhabitants}+",
            cell.centre,
            cell.y + 22,
            _SMALL,
            THEME.faint,
            BOLD,
            "centre",
            cell.width,
            may_cut=True,
        )
        has_luxury = tax.luxury and cell.width >= 90
        canvas.text(
            tax.coins, cell.centre - (26 if has_luxury else 0), cell.y + 54, _SMALL, THEME.ink, BOLD, "centre"
        )
        if has_luxury:
            canvas.text(f"+{tax.luxury}", cell.centre + 20, cell.y + 54, _SMALL, THEME.ink, BOLD, "right")
            goods.sign(canvas, Good.LUXURY, cell.centre + 34, cell.y + 54, 30)
        here = [seat for seat in state.order if state.pack.tax(state.cities[seat].inhabitants) is tax]
        for place, seat in enumerate(here):
            seats.mark(canvas, seat, cell.centre + (place - (len(here) - 1) / 2) * 22, cell.y + 85, 30)
