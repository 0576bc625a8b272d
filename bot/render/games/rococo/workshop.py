"""What is for sale: garments to make, tiles in the drawers, and employees."""

from bot.render import frame
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, grid, mix
from bot.render.fonts import BOLD
from bot.render.games.rococo import style
from bot.render.games.rococo.style import BLUSH, THEME
from engines.games.rococo import acquiring, staffing
from engines.games.rococo.pack import Garment, Tile
from engines.games.rococo.state import State

_EMPTY = mix(THEME.ground, THEME.shadow, 0.6)
_LEGEND = [
    (*style.GOODS[kind], name) for kind, name in (("livre", "Livre"), ("thread", "thread"), ("lace", "lace"))
]


def draw(state: State) -> Canvas:
    windows = grid(72, 3, 236, len(state.windows))
    drawers = grid(windows[-1].bottom + 74, 1, 108, len(state.drawers), gap=12)
    hires = grid(drawers[-1].bottom + 74, 2, 146, len(state.for_hire))
    bottom = hires[-1].bottom if hires else drawers[-1].bottom + 56
    canvas = Canvas.blank(bottom + 76, THEME.ground)
    frame.caption(canvas, THEME, 38, "Workshop", "garments to tailor")
    for garment, price, box in zip(state.windows, state.pack.numbers.window_prices, windows, strict=True):
        if garment:
            _garment(canvas, garment, price, box)
        else:
            canvas.rounded(box, _EMPTY)
            canvas.icon("sewing-needle", box.centre, box.middle, 110, THEME.ground)
    frame.caption(
        canvas, THEME, drawers[0].y - 34, "Warehouse", "keep a tile’s silk, or swap it for its signs"
    )
    for number, box in enumerate(drawers):
        _drawer(canvas, state, number, box)
    terms = f"{staffing.hire_price(state)} Livre for the next" if hires else "nobody is left this round"
    frame.caption(canvas, THEME, drawers[-1].bottom + 40, "For hire", terms)
    for card, box in zip(state.for_hire, hires, strict=True):
        style.employee(canvas, card, box)
    frame.legend(canvas, THEME, bottom + 42, _LEGEND)
    return canvas


def _garment(canvas: Canvas, garment: Garment, price: int, box: Box) -> None:
    colour, ink = style.SILKS[garment.colour], style.ink_on(garment.colour)
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.rounded(box._replace(height=56), colour, bottom=False)
    canvas.text(
        garment.name, box.x + 14, box.y + 29, 35, ink, THEME.face, room=box.width - 28 - 40 * garment.thimble
    )
    if garment.thimble:
        canvas.disc(box.right - 28, box.y + 28, 46, THEME.paper)
        style.thimble(canvas, box.right - 28, box.y + 27, 30)
    style.dress(canvas, garment, box.x + 60, box.y + 118, 112)
    style.bales(canvas, garment.silk, box.x + 124, box.y + 92, min(44, 204 // len(garment.silk)))
    x = box.x + 124
    for kind in ["thread"] * garment.thread + ["lace"] * garment.lace:
        style.good(canvas, kind, x + 21, box.y + 148, 42)
        x += 46
    if price:
        style.amount(canvas, price, "livre", x + 4, box.y + 148, size=42)
    foot = Box(box.x, box.bottom - 56, box.width, 56)
    canvas.rounded(foot, BLUSH, top=False)
    canvas.text("Rent", foot.x + 14, foot.middle, 28, THEME.faint)
    style.prestige(canvas, garment.prestige, foot.x + 104, foot.middle, 42)
    canvas.text("Sell", foot.x + 166, foot.middle, 28, THEME.faint)
    style.amount(canvas, garment.value, "livre", foot.x + 226, foot.middle, size=40)


def _drawer(canvas: Canvas, state: State, number: int, box: Box) -> None:
    name, tiles = acquiring.drawer_name(number), state.drawers[number]
    canvas.card(box, "#8a5a3c", THEME.shadow)
    canvas.text(name, box.x + 56, box.y + 32, 42, THEME.paper, THEME.face, "centre")
    if price := acquiring.drawer_price(state, number):
        style.centred_amount(canvas, price, "livre", box.x + 56, box.y + 80, THEME.paper)
    elif any(tiles):
        canvas.text("free", box.x + 56, box.y + 80, 30, THEME.paper, BOLD, "centre")
    pitch = (WIDTH - 2 * MARGIN - 112) // 4
    for slot, tile in enumerate(tiles):
        cell = Box(box.x + 112 + slot * pitch, box.y + 7, pitch - 8, box.height - 14)
        canvas.rounded(cell, THEME.paper if tile else "#6b432b", 11)
        if tile:
            _tile(canvas, tile, f"{name}{slot + 1}", cell)


def _tile(canvas: Canvas, tile: Tile, name: str, cell: Box) -> None:
    style.bales(canvas, tile.silk, cell.x + 8, cell.y + 31, min(42, 200 // len(tile.silk)))
    canvas.text(name, cell.x + 10, cell.bottom - 19, 28, THEME.ink, BOLD)
    style.scraps(canvas, tile, cell.right - 5, cell.bottom - 23)
