"""The small pieces: coins, shields, bales, thread, lace and thimbles, alone or in a line with words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.render import fonts, masks, seats
from bot.render.canvas import Align, Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD, TEXT
from bot.render.frame import SIZE, KeyEntry
from bot.render.games.rococo.style import GILT, NEW, NOTIONS, PRESTIGE, READY, SILKS, THEME, WOOD
from bot.render.layout import Box
from engines.core.messages import Message, Value
from engines.games.rococo.effects import Goods
from engines.games.rococo.kinds import Colour, Good, Material
from engines.games.rococo.pack import Garment

SMALL = 39
_SHIELD = ((0, 0.1), (0.5, 0), (1, 0.1), (1, 0.62), (0.84, 0.84), (0.5, 1), (0.16, 0.84), (0, 0.62))
_THIMBLE = (
    (0.5, 0.0), (0.66, 0.04), (0.77, 0.16), (0.86, 0.78), (0.96, 0.8), (0.96, 1.0),
    (0.04, 1.0), (0.04, 0.8), (0.14, 0.78), (0.23, 0.16), (0.34, 0.04),
)  # fmt: skip
_TICK = ((0, 0.55), (0.17, 0.37), (0.38, 0.58), (0.83, 0.05), (1, 0.23), (0.38, 0.95))
_COIN, _COIN_RIM = "#f7dd96", "#a57612"
_INITIALS = {
    Colour.YELLOW: Message("Y"),
    Colour.GREEN: Message("G"),
    Colour.RED: Message("R"),
    Colour.BLUE: Message("B"),
}


class Piece(NamedTuple):
    width: int
    draw: Callable[[Canvas, int, int], object]  # around a point


class Word(NamedTuple):
    """Text in a line of pieces. It is worded, and measured, when the line is drawn."""

    text: Value
    colour: str = THEME.ink
    face: str = TEXT


Item = Piece | Word


def natural_width(canvas: Canvas, item: Item) -> int:
    return item.width if isinstance(item, Piece) else canvas.width(item.text, SIZE, item.face) + 6


def _typeset(canvas: Canvas, items: Sequence[Item], room: int) -> list[Piece]:
    """The items as pieces. The words share what the others leave of the room, and the longest give way."""
    pieces = {at: item for at, item in enumerate(items) if isinstance(item, Piece)}
    wording = [(at, item) for at, item in enumerate(items) if isinstance(item, Word)]
    left = max(room // 3, room - sum(piece.width for piece in pieces.values()))
    for at, item in sorted(wording, key=lambda pair: natural_width(canvas, pair[1])):
        pieces[at] = _lettered(canvas, item, left // (len(items) - len(pieces)))
        left -= pieces[at].width
    return [pieces[at] for at in range(len(items))]


def _lettered(canvas: Canvas, word: Word, room: int) -> Piece:
    text = canvas.fitting(word.text, SIZE, room, word.face)
    return Piece(
        min(room, canvas.width(text, SIZE, word.face) + 6),
        lambda canvas, x, y: canvas.text(text, x, y, SIZE, word.colour, word.face, "centre", room),
    )


def line(canvas: Canvas, items: Sequence[Item], x: int, y: int, room: int, align: Align = "left") -> int:
    """Draws the pieces side by side, and overlapping where there is too little room. Returns the width."""
    pieces = _typeset(canvas, items, room)
    gap, natural = 6, sum(piece.width for piece in pieces)
    if len(pieces) > 1:
        gap = min(gap, (room - natural) // (len(pieces) - 1))
    width = natural + gap * max(0, len(pieces) - 1)
    x -= {"left": 0, "centre": width // 2, "right": width}[align]
    for piece in pieces:
        piece.draw(canvas, x + piece.width // 2, y)
        x += piece.width + gap
    return width


def figure(number: int, colour: str = THEME.ink) -> Piece:
    text = str(number)
    width = fonts.width(text, SIZE, BOLD) + 10
    return Piece(width, lambda canvas, x, y: canvas.text(text, x + 3, y, SIZE, colour, BOLD, "centre"))


def space(width: int = 18) -> Piece:
    return Piece(width, lambda *_: None)


def coin(amount: int | str = "") -> Piece:
    text = str(amount)
    width = max(54, fonts.width(text, SMALL, BOLD) + 16) if text else 46
    height = min(width, 54)

    def draw(canvas: Canvas, x: int, y: int) -> None:
        box = Box(x - width // 2, y - height // 2, width, height)
        canvas.rounded(box, _COIN_RIM, height // 2)
        canvas.rounded(box.inset(4), _COIN, height // 2)
        if text:
            canvas.text(text, x, y, SMALL, THEME.ink, BOLD, "centre")

    return Piece(width, draw)


def shield(points: int | str = "") -> Piece:
    text = str(points)
    width, height = max(44, fonts.width(text, SMALL, BOLD) + 16), 54 if text else 48

    def draw(canvas: Canvas, x: int, y: int) -> None:
        canvas.centred(masks.polygon(_SHIELD, width, height), x, y + 1, "#dcc2ea")
        canvas.centred(masks.polygon(_SHIELD, width - 4, height - 4), x, y + 1, PRESTIGE)
        if text:
            canvas.text(text, x, y - 1, SMALL, WHITE, BOLD, "centre")

    return Piece(width, draw)


def notion(kind: Good, size: int = 46) -> Piece:
    icon, colour = NOTIONS[kind]
    return Piece(size, lambda canvas, x, y: canvas.token(icon, x, y, size, colour))


def bale(colour: Colour) -> Piece:
    """A roll of silk, with its colour's initial."""

    def draw(canvas: Canvas, x: int, y: int) -> None:
        silk = SILKS[colour]
        canvas.rounded(Box(x - 20, y - 28, 40, 58), mix(silk, THEME.ink, 0.35), 13)
        canvas.rounded(Box(x - 20, y - 28, 40, 53), silk, 13)
        canvas.rounded(Box(x - 17, y - 27, 34, 10), mix(silk, WHITE, 0.55), 5)
        ink = THEME.ink if colour is Colour.YELLOW else WHITE
        canvas.text(_INITIALS[colour], x, y + 4, SMALL, ink, BOLD, "centre")

    return Piece(40, draw)


def bundle(silk: Sequence[Colour]) -> Piece:
    """The bales of one tile, held together."""
    width = 42 * len(silk) + 10

    def draw(canvas: Canvas, x: int, y: int) -> None:
        canvas.rounded(Box(x - width // 2, y - 33, width, 68), THEME.paper, 12)
        line(canvas, bales(silk), x, y, width - 12, "centre")

    return Piece(width, draw)


def silk_tag(colour: Colour) -> Piece:
    """The tag for a garment's colour in the palace: a letter in ink, since paint there means a seat."""

    def draw(canvas: Canvas, x: int, y: int) -> None:
        canvas.rounded(box := Box(x - 19, y - 21, 38, 42), THEME.ink, 8)
        canvas.rounded(box.inset(2), WHITE, 6)
        canvas.text(_INITIALS[colour], x, y, SMALL, THEME.ink, BOLD, "centre")

    return Piece(38, draw)


def thimble(size: int = 44) -> Piece:
    def draw(canvas: Canvas, x: int, y: int) -> None:
        dark = mix(GILT, THEME.ink, 0.55)
        canvas.centred(masks.polygon(_THIMBLE, size * 5 // 6, size), x, y, dark)
        canvas.centred(masks.polygon(_THIMBLE, size * 5 // 6 - 5, size - 5), x, y, "#e6b73c")
        for across, down in ((-1, -2), (1, -2), (-2, 0), (0, 0), (2, 0)):
            canvas.disc(x + across * size // 12, y + down * size // 10, size // 9, dark)

    return Piece(size * 5 // 6, draw)


def tick(size: int = 40) -> Piece:
    def draw(canvas: Canvas, x: int, y: int) -> None:
        canvas.disc(x, y, size, WHITE)
        canvas.disc(x, y, size - 4, READY)
        canvas.centred(masks.polygon(_TICK, size * 3 // 5, size // 2), x, y, WHITE)

    return Piece(size, draw)


def ticked(piece: Piece) -> Piece:
    """The piece with a tick, for a thing that the player already has."""

    def draw(canvas: Canvas, x: int, y: int) -> None:
        piece.draw(canvas, x, y)
        tick(34).draw(canvas, x + 6, y + 32)

    return Piece(piece.width, draw)


def seat_mark(seat: int, size: int = 42) -> Piece:
    return Piece(size, lambda canvas, x, y: seats.mark(canvas, seat, x, y, size))


def _tile(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(Box(x - 23, y - 23, 46, 46), WOOD, 9)
    canvas.icon("rolled-cloth", x, y, 36, WHITE)


def _card(canvas: Canvas, x: int, y: int) -> None:
    box = Box(x - 15, y - 21, 30, 42)
    canvas.rounded(box, THEME.accent, 6)
    canvas.rounded(box.inset(3), THEME.shadow, 4)
    canvas.icon("fleur-de-lys", x, y, 20, THEME.accent)


TILE, CARD = Piece(46, _tile), Piece(30, _card)
FAVOR = Piece(46, lambda canvas, x, y: canvas.token("handheld-fan", x, y, 46, THEME.shadow, THEME.accent))


def bales(silk: Iterable[Colour]) -> list[Piece]:
    return [bale(colour) for colour in silk]


def goods(amounts: Goods, sign: str = "") -> list[Piece]:
    """The goods as signs, with one for each thread and lace unless there are many."""
    pieces = [coin(f"{sign}{amounts.livre}")] if amounts.livre else []
    for kind, number in ((Good.THREAD, amounts.thread), (Good.LACE, amounts.lace)):
        pieces += [notion(kind)] * number if number < 4 else [figure(number), notion(kind)]
    return pieces + ([shield(f"{sign}{amounts.prestige}")] if amounts.prestige else [])


def materials(amounts: Mapping[Material, int]) -> list[Piece]:
    """A sign for each bale, thread and lace."""
    return [
        bale(kind) if isinstance(kind, Colour) else notion(kind)
        for kind, number in amounts.items()
        for _ in range(number)
    ]


def dress(canvas: Canvas, garment: Garment, x: int, y: int, size: int, colour: str = "") -> None:
    icon, colour = (
        "ample-dress" if garment.style == "gown" else "pirate-coat",
        colour or SILKS[garment.colour],
    )
    canvas.icon(icon, x + 2, y + 2, size, mix(colour, THEME.ink, 0.6))
    canvas.icon(icon, x, y, size, colour)


def halo(canvas: Canvas, box: Box, radius: int = 14) -> None:
    """Draws the halo that goes behind what is new since the viewer's last turn."""
    canvas.rounded(box.inset(-11), THEME.ink, radius + 11)
    canvas.rounded(box.inset(-8), NEW, radius + 8)


def _new(canvas: Canvas, x: int, y: int) -> None:
    halo(canvas, box := Box(x - 12, y - 12, 24, 24), 6)
    canvas.rounded(box, THEME.ground, 6)


def new_mark(seat: int) -> Piece:
    """The mark of a seat that has been here since the viewer's last turn."""

    def draw(canvas: Canvas, x: int, y: int) -> None:
        halo(canvas, box := Box(x - 21, y - 21, 42, 42), 8)
        canvas.rounded(box, THEME.paper, 8)
        seats.mark(canvas, seat, x, y, 38)

    return Piece(64, draw)


LIVRE_KEY: KeyEntry = (coin().draw, Message("Livre"))
PRESTIGE_KEY: KeyEntry = (shield().draw, Message("prestige"))
FORECAST_KEY: KeyEntry = (shield().draw, Message("prestige, as things stand"))
THIMBLE_KEY: KeyEntry = (thimble().draw, Message("thimble: Masters only"))
TILE_KEY: KeyEntry = (_tile, Message("tile"))
NEW_KEY: KeyEntry = (_new, Message("new"))
SILK_KEY: KeyEntry = (bale(Colour.GREEN).draw, Message("silk"))
COLOUR_KEY: KeyEntry = (silk_tag(Colour.GREEN).draw, Message("silk colour"))
NOTION_KEYS: tuple[KeyEntry, ...] = (
    (NOTIONS[Good.THREAD], Message("thread")),
    (NOTIONS[Good.LACE], Message("lace")),
)
