"""The chest of drawers, with its tiles of silk."""

from collections.abc import Container, Sequence
from functools import lru_cache

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.rococo import signs
from bot.render.games.rococo.style import BLUSH, GOLD, OUTLINE, THEME, TITLE, WOOD
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.languages import Language
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.rococo.kinds import Colour
from engines.games.rococo.pack import Tile
from engines.games.rococo.phases import acquiring, tokens
from engines.games.rococo.state import Change, State

CHEST_WIDTH, DRAWER = 1052, 152
TIMBER = Gradient(("#b07a4c", WOOD, "#6a4028"))
_FRONT, _TILE = 104, Box(0, 0, 226, 128)


def _slot(drawer: int, slot: int) -> Box:
    return _TILE.moved(_FRONT + slot * (_TILE.width + 9), 14 + drawer * DRAWER)


@lru_cache(maxsize=16)
def _chest(drawers: int, slots: int) -> Piece:
    chest = Canvas(CHEST_WIDTH, drawers * DRAWER + 6)
    chest.rounded(chest.bounds, "#3d2216", 16)
    for drawer in range(drawers):
        front = Box(4, 4 + drawer * DRAWER, CHEST_WIDTH - 8, DRAWER - 4)
        chest.rounded(front, TIMBER, 12)
        chest.oval(_FRONT / 2 + 2, front.y + 42, 78, 66, GOLD)
        chest.text(
            acquiring.drawer_name(drawer),
            _FRONT / 2 + 2,
            front.y + 42,
            TITLE,
            THEME.ink,
            THEME.face,
            "centre",
        )
        for slot in range(slots):
            chest.rounded(_slot(drawer, slot).inset(-3), Gradient(("#24120c", "#4a2a1c")), 12)
    return chest.cut()


@lru_cache(maxsize=256)
def face(tile: Tile, language: Language) -> Piece:
    """A tile has its silk above, and below that the thread or lace for which it can be taken instead."""
    front = Canvas.blank(_TILE.height, THEME.paper, _TILE.width, say=Writer(language))
    front.fill(Box(0, 72, _TILE.width, 56), Gradient(("#dcc3ab", BLUSH)))
    signs.line(front, signs.bales(tile.silk), 156, 37, 128, "centre", zoom=1.1 if len(tile.silk) < 3 else 1)
    swaps: list[signs.Item] = []
    for scraps in tile.scraps:
        swaps += [Message("or"), *(signs.material(kind) for kind, n in scraps.present() for _ in range(n))]
    signs.line(front, swaps, _TILE.centre, 100, _TILE.width - 8, "centre")
    return front.cut(radius=10)


@lru_cache(maxsize=128)
def kept(silk: tuple[Colour, ...]) -> Piece:
    """A tile on a rack, where only its silk counts."""
    front = Canvas.blank(68, THEME.paper, 40 * len(silk) + 12)
    signs.line(front, signs.bales(silk), front.bounds.centre, 34, front.bounds.width - 10, "centre")
    return front.cut(radius=10, edge=OUTLINE)


def takers(state: State, news: Sequence[Change]) -> list[Change]:
    return [change for change in news if change.spot.drawer is not None and change.round == state.round]


def drawers(
    canvas: Canvas,
    state: State,
    news: Sequence[Change],
    room: Box,
    offered: Container[str] = (),
    discount: int = 0,
) -> int:
    """Draws the chest at the top of the room and as wide as it, and returns the `y` below it.

    Who has just taken a tile is shown in a gap of its drawer, not in its own slot.
    """
    chest, zoom = _chest(len(state.drawers), len(state.drawers[0])), room.width / CHEST_WIDTH

    def put(piece: Piece, x: float, y: float) -> None:
        canvas.place(piece, room.x + x * zoom, room.y + y * zoom, zoom)

    put(chest, chest.width / 2, chest.height / 2)
    for number, tiles in enumerate(state.drawers):
        if any(tiles):
            price = max(0, acquiring.drawer_price(state, number) - discount)
            put(signs.coin(price), _FRONT / 2 + 2, number * DRAWER + 114)
        taken = [change.seat for change in takers(state, news) if change.spot.drawer == number]
        for slot, tile in enumerate(tiles):
            cell, name = _slot(number, slot), acquiring.slot_name(number, slot)
            if tile:
                put(face(tile, canvas.say.language), cell.centre, cell.middle)
                if tokens.slot(number, slot) in offered:
                    frame.option(canvas, name, room.x + cell.x + 46, room.y + cell.y + 36, 84)
                else:
                    put(signs.figure(name, THEME.faint), cell.x + 44, cell.y + 36)
            elif taken:
                put(signs.word(canvas.say(Message("taken by")), BLUSH), cell.centre, cell.y + 30)
                put(signs.token(taken.pop(0)), cell.centre, cell.y + 90)
    return room.y + round(chest.height * zoom) + 12
