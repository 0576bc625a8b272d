"""The palace: fireworks, the five halls with their majorities, and the other decorations."""

from bot.render import frame, seats
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, grid, mix
from bot.render.fonts import BOLD
from bot.render.games.rococo import style
from bot.render.games.rococo.style import BLUSH, GILT, NIGHT, THEME
from engines.games.rococo import flow, scoring
from engines.games.rococo.pack import GuestSpace, Ornament
from engines.games.rococo.state import Spot, State

_ROW, _CELL, _PITCH = 162, 98, 118
_WALLS = ("#f6e3b4", "#dfe9f3", "#efe6ea", "#dfecd6", "#f5dfd3")
_BELOW = (
    (Ornament.STATUE, "Statues", "stone-bust", "score colour sets"),
    (Ornament.LEFT_KITCHEN, "Left kitchen", "cooking-pot", "+1 / decoration"),
    (Ornament.RIGHT_KITCHEN, "Right kitchen", "cake-slice", "+1 / garment"),
)


def draw(state: State) -> Canvas:
    sky, *halls = grid(frame.TOP - 6, 1, _ROW, 1 + len(state.side.halls), gap=14)
    below = grid(halls[-1].bottom + 14, 2, _ROW, 4, gap=14)
    canvas = frame.page(THEME, below[-1].bottom + 76, "Rococo", flow.status(state))
    _fireworks(canvas, state, sky)
    for number, box in enumerate(halls):
        _hall(canvas, state, number, box)
    for (kind, title, icon, use), box in zip(_BELOW, (below[0], below[2], below[3]), strict=True):
        _heading(canvas, box, title, use)
        for number, cell in zip(state.side.numbers[kind], _cells(box), strict=False):
            _site(canvas, state, number, cell, icon)
    _all_halls(canvas, state, below[1])
    _legend(canvas, below[-1].bottom + 42)
    return canvas


def _cells(box: Box) -> list[Box]:
    return [Box(x, box.y + 54, _PITCH - 8, _CELL) for x in range(box.x + 14, box.right - 110, _PITCH)]


def _heading(canvas: Canvas, box: Box, title: str, remark: str = "", wall: str = THEME.paper) -> None:
    canvas.card(box, wall, THEME.shadow)
    ink = THEME.accent if wall == NIGHT else THEME.ink
    used = canvas.text(title, box.x + 16, box.y + 29, 36, ink, THEME.face, room=400)
    canvas.text(
        remark, box.right - 14, box.y + 30, 28, THEME.faint, align="right", room=box.width - used - 40
    )


def _podium(
    canvas: Canvas, state: State, places: scoring.Podium, prizes: tuple[int, int], box: Box, ink: str
) -> None:
    """What first and second place pay, each followed by those who hold it now."""
    x, y = box.x + 440, box.y + 28
    paid = 2 if len(state.shops) > 2 else 1
    for label, prize, holders in list(zip(("1st", "2nd"), prizes, places, strict=True))[:paid]:
        used = canvas.text(label, x, y, 28, ink) + 26
        style.prestige(canvas, prize, x + used, y, 40)
        for place, seat in enumerate(holders):
            seats.mark(canvas, seat, x + used + 48 + place * 42, y, 42)
        x += max(230, used + 50 + 42 * len(holders))


def _fireworks(canvas: Canvas, state: State, box: Box) -> None:
    _heading(canvas, box, "Fireworks", wall=NIGHT)
    _podium(canvas, state, scoring.firework_podium(state), state.side.firework_prizes, box, THEME.paper)
    numbers = state.side.numbers[Ornament.FIREWORK]
    for number, cell in zip(numbers, _cells(box), strict=False):
        _site(canvas, state, number, cell, "")
    left = box.x + 20 + len(numbers) * _PITCH
    if box.right - left > 400:
        canvas.icon("firework-rocket", box.right - 60, box.y + 100, 90, THEME.accent)
    note = f"Each multiplies a {state.side.halls[scoring.ROYAL_HALL].name} garment"
    canvas.passage(note, Box(left, box.y + 50, min(330, box.right - left - 8), _CELL + 8), 28, THEME.paper)


def _hall(canvas: Canvas, state: State, number: int, box: Box) -> None:
    hall, wall, seated = state.side.halls[number], _WALLS[number], state.seated(number)
    _heading(canvas, box, hall.name, wall=wall)
    _podium(canvas, state, scoring.hall_podium(state, number), hall.prizes, box, THEME.ink)
    for place, (space, cell) in enumerate(zip(hall.spaces, _cells(box), strict=False)):
        if place not in seated:
            _empty_space(canvas, space, cell, wall)
            continue
        seat, garment = seated[place]
        if state.latest == Spot(number, place):
            canvas.rounded(cell.inset(-6), THEME.ink, 18)
        canvas.rounded(cell, GILT if space.thimble else WHITE, 12)
        canvas.rounded(cell.inset(4), WHITE, 9)
        style.dress(canvas, garment, cell.x + 38, cell.y + 36, 64)
        canvas.text(garment.colour[0].upper(), cell.x + 22, cell.bottom - 19, 28, THEME.ink, BOLD, "centre")
        if space.thimble:
            style.thimble(canvas, cell.x + 50, cell.bottom - 19, 24)
        seats.mark(canvas, seat, cell.right - 25, cell.y + 26, 44)
        style.prestige(canvas, garment.prestige, cell.right - 25, cell.bottom - 27, 38)
    _site(canvas, state, number, Box(box.right - 124, box.y + 54, 110, _CELL), "violin")


def _empty_space(canvas: Canvas, space: GuestSpace, cell: Box, wall: str) -> None:
    canvas.rounded(cell, mix(wall, THEME.ink, 0.11), 12)
    gives = bool(space.reward or space.tile)
    if space.thimble:
        style.thimble(canvas, cell.centre, cell.middle - 23 * gives, 40 if gives else 52)
    y = cell.middle + 24 * space.thimble
    if space.tile:
        canvas.text("+ tile", cell.centre, y, 30, THEME.ink, BOLD, "centre")
    elif space.reward:
        kind, number = next(space.reward.present())
        style.centred_amount(canvas, number, kind, cell.centre, y)
    elif not space.thimble:
        canvas.icon("fleur-de-lys", cell.centre, y, 44, mix(wall, THEME.ink, 0.2))


def _site(canvas: Canvas, state: State, number: int, cell: Box, icon: str) -> None:
    (kind, site), owner = state.side.sites[number], state.patrons[number]
    if state.latest == Spot(site=number):
        canvas.rounded(cell.inset(-6), THEME.accent if kind is Ornament.FIREWORK else THEME.ink, 18)
    canvas.rounded(cell, mix(BLUSH, THEME.ink, 0.25), 12)
    canvas.rounded(cell.inset(2), BLUSH if owner is None else WHITE, 10)
    if kind is Ornament.FIREWORK:
        canvas.text(f"×{site.multiplier}", cell.x + 31, cell.y + 27, 32, THEME.ink, BOLD, "centre")
    else:
        canvas.icon(icon, cell.x + 31, cell.y + 28, 44, THEME.faint)
    style.prestige(canvas, site.prestige, cell.right - 26, cell.y + 27, 38)
    if owner is None:
        style.centred_amount(canvas, site.cost, "livre", cell.centre, cell.bottom - 24)
    else:
        seats.mark(canvas, owner, cell.centre, cell.bottom - 25, 44)


def _all_halls(canvas: Canvas, state: State, box: Box) -> None:
    _heading(canvas, box, "All Halls", "be in all five")
    for place, (prize, cell) in enumerate(zip(state.side.all_halls, _cells(box), strict=False)):
        taken = place < len(state.all_halls)
        canvas.rounded(cell, BLUSH, 12)
        style.prestige(canvas, prize, cell.centre, cell.middle - 22 * taken, 38 if taken else 52)
        if taken:
            seats.mark(canvas, state.all_halls[place], cell.centre, cell.bottom - 25, 44)


def _legend(canvas: Canvas, y: int) -> None:
    step = (WIDTH - 2 * MARGIN) // 4
    xs = [MARGIN + 40 + place * step for place in range(4)]
    style.good(canvas, "livre", xs[0], y, 40)
    style.prestige(canvas, "", xs[1] - 50, y, 36)
    style.thimble(canvas, xs[2] - 50, y, 38, THEME.accent)
    canvas.icon("violin", xs[3], y, 42, THEME.paper)
    for x, word in zip(
        (xs[0], xs[1] - 50, xs[2] - 50, xs[3]), ("Livre", "prestige", "Masters only", "musician"), strict=True
    ):
        canvas.text(word, x + 30, y, 28, THEME.paper)
