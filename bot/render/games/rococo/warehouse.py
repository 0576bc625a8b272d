"""The drawers with their tiles, and the employees for hire."""

from collections.abc import Container, Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.rococo import cards, signs, style
from bot.render.games.rococo.signs import SMALL, Piece, Word
from bot.render.games.rococo.style import BLUSH, CLOSED, THEME, WOOD
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.pack import Tile
from engines.games.rococo.phases import acquiring, flow, staffing, tokens
from engines.games.rococo.state import Change, State

_DRAWER, _FRONT = 148, 92
_INSIDE = mix(WOOD, THEME.ink, 0.45)


def draw(state: State, say: Writer) -> PhoneCanvas:
    canvas, news = frame.sheet(THEME, Message("Warehouse"), flow.status(state), say=say), state.latest(None)
    y = drawers(canvas, state, news, frame.TOP - 8)
    price = words.price(staffing.hire_price(state))
    terms = (
        Message("{price}: the fewer, the cheaper", price=price)
        if state.for_hire
        else Message("nobody until the next round")
    )
    frame.caption(canvas, THEME, y + 24, Message("For hire"), terms)
    key = [
        signs.LIVRE_KEY,
        signs.SILK_KEY,
        *signs.NOTION_KEYS,
        *([signs.NEW_KEY] if takers(state, news) else []),
    ]
    y = cards.draw(canvas, state.for_hire, y + 58, canvas.bounds.height - y - 80 - frame.key_height(key, say))
    return canvas.trimmed(frame.key(canvas, THEME, y - 6, key) + 8)


def takers(state: State, news: Sequence[Change]) -> list[Change]:
    return [change for change in news if change.spot.drawer is not None and change.round == state.round]


def drawers(
    canvas: Canvas,
    state: State,
    news: Sequence[Change],
    top: int,
    offered: Container[str] | None = None,
    discount: int = 0,
) -> int:
    """Draws the drawers, and returns the `y` below them.

    Who has just taken a tile is shown in a gap of its drawer, not in its own slot.
    """
    canvas.text(Message("Price"), style.band(0, 0).x + 2, top + 20, SMALL, THEME.accent)
    canvas.text(
        Message("Take a tile for its silk, or its thread or lace."),
        style.band(0, 0).right,
        top + 20,
        SMALL,
        THEME.paper,
        align="right",
        room=860,
    )
    top += 52
    for number, tiles in enumerate(state.drawers):
        box = style.band(top, _DRAWER)
        canvas.card(box, WOOD, THEME.shadow)
        if any(tiles):
            price = max(0, acquiring.drawer_price(state, number) - discount)
            tag = signs.coin(price) if price else Word(Message("free"), THEME.paper, BOLD)
            signs.line(canvas, [tag], box.x + _FRONT // 2 + 2, box.y + 104, _FRONT, "centre")
        canvas.text(
            acquiring.drawer_name(number),
            box.x + _FRONT // 2 + 2,
            box.y + 42,
            52,
            THEME.paper,
            THEME.face,
            "centre",
        )
        taken, pitch = (
            [c.seat for c in takers(state, news) if c.spot.drawer == number],
            (box.width - _FRONT) // 4,
        )
        for slot, tile in enumerate(tiles):
            cell = Box(box.x + _FRONT + slot * pitch, box.y + 8, pitch - 8, box.height - 16)
            if tile:
                is_open = offered is not None and tokens.slot(number, slot) in offered
                name = acquiring.slot_name(number, slot)
                _tile(canvas, tile, name, cell, offered=is_open, closed=offered is not None and not is_open)
                continue
            canvas.rounded(cell, _INSIDE, 12)
            if taken:
                canvas.text(
                    Message("taken by"),
                    cell.centre,
                    cell.y + 32,
                    SMALL,
                    THEME.paper,
                    align="centre",
                    room=cell.width,
                )
                signs.new_mark(taken.pop(0)).draw(canvas, cell.centre, cell.y + 92)
        top = box.bottom + 12
    return top


def swaps(tile: Tile) -> list[signs.Item]:
    first, *other = tile.scraps
    pieces: list[signs.Item] = [*signs.goods(first)]
    for scraps in other:
        pieces += [Word(Message("or")), *signs.goods(scraps)]
    return pieces


def _tile(canvas: Canvas, tile: Tile, name: str, cell: Box, *, offered: bool, closed: bool) -> None:
    canvas.rounded(cell, CLOSED if closed else THEME.paper, 12)
    foot = Box(cell.x, cell.y + 74, cell.width, cell.height - 74)
    canvas.rounded(foot, mix(CLOSED, THEME.ink, 0.08) if closed else BLUSH, 12, top=False)
    if offered:
        frame.option(canvas, name, cell.x + 46, cell.y + 37, 84)
    else:
        canvas.text(name, cell.x + 44, cell.y + 37, SMALL, THEME.faint, BOLD, "centre")
    signs.line(
        canvas,
        signs.bales(tile.silk),
        cell.x + (cell.width + 88) // 2,
        cell.y + 37,
        cell.width - 98,
        "centre",
    )
    signs.line(canvas, swaps(tile), cell.centre, foot.middle, cell.width - 12, "centre")


def face(tile: Tile) -> Piece:
    """A tile on the rack, where only its silk counts."""
    width = 44 * len(tile.silk) + 16

    def paint(canvas: Canvas, x: int, y: int) -> None:
        canvas.rounded(box := Box(x - width // 2, y - 38, width, 76), WOOD, 12)
        canvas.rounded(box.inset(4), THEME.paper, 9)
        signs.line(canvas, signs.bales(tile.silk), x, y - 1, width - 20, "centre")

    return Piece(width, paint)
