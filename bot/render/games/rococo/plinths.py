"""What stands in the palace stands on a plinth, which has its owner's colour and shape, or else its price."""

from collections.abc import Collection
from functools import lru_cache

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.games.rococo import signs
from bot.render.games.rococo.art import ornaments
from bot.render.games.rococo.style import JET, SHAPE_INKS, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.state import Spot, State

WIDTH, HEIGHT = 88, 48
_SHIELD_LIFT = 34  # of a decoration's prestige, above its plinth
_TAG_LIFT = 7  # of the middle of the tag for what is new, above its plinth
_MULTIPLIER = 60  # the height of a firework's figures
_ART = {  # each decoration's zoom, and how far its middle is above its plinth
    Ornament.MUSICIAN: (0.78, 46),
    Ornament.STATUE: (0.58, 15),
    Ornament.LEFT_KITCHEN: (0.58, 31),
    Ornament.RIGHT_KITCHEN: (0.46, 22),
}


@lru_cache(maxsize=32)
def mark(seat: int, size: int = 38) -> Piece:
    """The seat's shape, to stand on the seat's colour."""
    face = Canvas(size, size)
    face.shape(seats.outline(seat, size / 2, size / 2, size - 4), SHAPE_INKS[seat], edge=Edge(JET, 2))
    return face.cut()


@lru_cache(maxsize=32)
def plinth(seat: int, width: int = WIDTH, height: int = HEIGHT) -> Piece:
    block, colour = Canvas(width, height), THEME.seat_colours[seat]
    block.rounded(block.bounds, Gradient((mix(colour, WHITE, 0.12), colour)), 8)
    block.place(mark(seat, min(width - 16, HEIGHT - 5)), width / 2, height / 2)
    return block.cut(edge=Edge(JET, 2))


def site(
    canvas: Canvas,
    state: State,
    number: int,
    x: float,
    floor: float,
    news: Collection[Spot],
    discount: int = 0,
) -> None:
    """Draws a decoration, above its owner's plinth or its price."""
    (kind, space), owner, top = state.side.sites[number], state.patrons[number], floor - HEIGHT
    if kind is Ornament.FIREWORK:
        art = ornaments.multiplier(space.multiplier)
        canvas.place(art, x, top - 2 - art.height / 2)
    else:
        zoom, lift = _ART[kind]
        canvas.place(ornaments.decoration(kind), x, top - lift, zoom, opacity=0.85 if owner is None else 1)
    if owner is None:
        canvas.place(signs.coin(max(0, space.cost - discount)), x, floor - HEIGHT / 2)
        return
    canvas.place(plinth(owner), x, floor - HEIGHT / 2)
    if Spot(site=number) in news:
        canvas.place(
            signs.new_tag(canvas), x, top - _TAG_LIFT - (_MULTIPLIER if kind is Ornament.FIREWORK else 0)
        )


def row(
    canvas: Canvas,
    state: State,
    kind: Ornament,
    box: Box,
    news: Collection[Spot],
    discount: int = 0,
    *,
    worth: float = 0,
) -> None:
    """Draws all the decorations of a kind. `worth` is the zoom of a shield beside each, if it is to have one."""
    numbers = state.side.numbers[kind]
    for number, cell in zip(numbers, box.cells(len(numbers), gap=0), strict=True):
        site(canvas, state, number, cell.centre, box.bottom, news, discount)
        if worth:
            shield = signs.shield(state.side.sites[number][1].prestige)
            y = box.bottom - HEIGHT - _SHIELD_LIFT
            if kind is Ornament.FIREWORK:  # clear of its multiplier: above it, or in small print below
                y += _SHIELD_LIFT + 10 if worth < 1 else -_SHIELD_LIFT
            canvas.place(shield, cell.centre - 24 - shield.width * worth / 2, y, worth)
