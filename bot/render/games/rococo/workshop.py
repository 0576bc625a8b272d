"""The garments on display: what each takes, what it gives, and what a player already has for it."""

from collections import Counter
from collections.abc import Container, Iterable
from enum import IntEnum
from functools import cache, lru_cache

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.rococo import cards, halls, signs
from bot.render.games.rococo.art import ornaments, scenery
from bot.render.games.rococo.cards import CARD_WIDTH
from bot.render.games.rococo.style import BLUSH, GAP, GOLD, HEADING, SMALL, THEME
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from engines.core.languages import Language
from engines.core.messages import Message, name_of
from engines.core.writer import Writer
from engines.games.rococo.kinds import Good, Material
from engines.games.rococo.pack import Garment
from engines.games.rococo.phases import tailoring
from engines.games.rococo.state import Shop, State

_FOOT, _MOST = 52, 6
_BESIDE = 110  # where what a low card takes begins, right of its figure
_COST_ZOOM = 1.2  # of what a low card takes
_WINDOW = Box(62, 68, 220, 216)


class Size(IntEnum):
    """A garment card's height: with the figure above what it takes, or small beside that."""

    WHOLE = 420
    LOW = 232


@cache
def _blank(size: Size) -> Piece:
    blank = Canvas(CARD_WIDTH, size)
    inner = blank.bounds.inset(4)
    blank.rounded(blank.bounds, GOLD, 18)
    blank.rounded(inner, THEME.paper, 14)
    blank.rounded(inner._replace(y=inner.bottom - _FOOT, height=_FOOT), BLUSH, 14, top=False)
    if size is Size.WHOLE:
        blank.shape(scenery.arch(_WINDOW), Gradient(("#fbf0dc", "#cdb08c"), "outward"))
        blank.stroke(scenery.arch(_WINDOW), 5, "#cfa64e")
        blank.place(ornaments.flourish(), _WINDOW.centre, _WINDOW.bottom - 24, 1.6)
    return blank.cut()


@cache
def empty_window() -> Piece:
    window = Canvas(CARD_WIDTH, Size.WHOLE)
    window.rounded(window.bounds, "#26132b80", 18)
    window.stroke(scenery.arch(_WINDOW.moved(0, 30)), 5, "#cfa64e70")
    return window.cut()


@lru_cache(maxsize=256)
def face(garment: Garment, language: Language, size: Size) -> Piece:
    """The card without what it takes, which `lay` adds."""
    front, whole = Canvas(CARD_WIDTH, size, Writer(language)), size is Size.WHOLE
    front.fit(_blank(size), front.bounds)
    front.place(halls.guest(garment), *((_WINDOW.centre, _WINDOW.middle, 1.72) if whole else (56, 116, 0.84)))
    if garment.thimble:
        front.place(signs.thimble(), *((36, 92, 1.2) if whole else (20, 74, 0.7)))
    front.text(
        name_of(garment), CARD_WIDTH // 2, 27, HEADING, THEME.ink, THEME.face, "centre", CARD_WIDTH - 16
    )
    y, half = size - 4 - _FOOT // 2, CARD_WIDTH // 2 - 10
    signs.line(front, [Message("Rent"), signs.shield(garment.prestige)], 10, y, half)
    signs.line(front, [Message("Sell"), signs.coin(garment.value)], CARD_WIDTH - 10, y, half, "right")
    return front.cut()


def lay(
    canvas: Canvas, garment: Garment, box: Box, price: int, shop: Shop | None = None, *, offered: bool = False
) -> None:
    """Draws the card to fit the box, with its price and materials. It is ticked if the shop has them all."""
    size = Size.WHOLE if box.height > box.width else Size.LOW
    zoom = canvas.fit(face(garment, canvas.say.language, size), box)
    if offered:
        frame.option(canvas, name_of(garment), box.centre, box.y + 34, box.width - 8)
    short = tailoring.shortfall(shop, garment, price) if shop else {}
    is_ready = shop is not None and not short
    silk, rest = (
        _counted(wanted, short) for wanted in (Counter(garment.silk).items(), garment.notions.present())
    )
    if price:
        rest = [_cost(signs.coin(price), Good.LIVRE in short), *rest]
    if size is Size.WHOLE:
        signs.line(
            canvas, [*silk, *rest], box.centre, box.y + 324 * zoom, round(330 * zoom), "centre", zoom=zoom
        )
    else:
        signs.line(
            canvas,
            silk,
            box.x + _BESIDE,
            box.y + 81,
            CARD_WIDTH - _BESIDE - (56 if is_ready else 8),
            zoom=_COST_ZOOM,
        )
        signs.line(canvas, rest, box.x + _BESIDE, box.y + 145, CARD_WIDTH - _BESIDE - 8, zoom=_COST_ZOOM)
    if is_ready:
        canvas.place(
            signs.tick(), box.right - 32 * zoom, box.y + (92 if size is Size.WHOLE else 81) * zoom, zoom
        )


def _counted(wanted: Iterable[tuple[Material, int]], short: Container[Material]) -> list[Piece]:
    return [_cost(signs.so_many(n, signs.material(kind)), kind in short) for kind, n in wanted]


def _cost(sign: Piece, is_short: bool) -> Piece:
    return signs.too_few(sign) if is_short else sign


def on_display(state: State) -> list[tuple[Garment, int]]:
    """The garments in the windows, each with its price."""
    return [(g, price) for g, price in zip(state.windows, state.pack.numbers.window_prices, strict=True) if g]


def windows(
    canvas: Canvas,
    state: State,
    shop: Shop | None,
    top: int,
    size: Size = Size.LOW,
    offered: Container[str] = (),
    discount: int = 0,
) -> int:
    """Draws the garments on display, and returns the `y` below them. Where there are too many, the dearest give way."""
    shown = on_display(state)
    more = max(0, len(shown) - _MOST)
    if more:
        shown = sorted(shown, key=lambda pair: pair[0].id in offered)[more:]
    for (garment, usual), box in zip(shown, cards.places(len(shown), top, size), strict=True):
        price = max(0, usual - discount)
        lay(canvas, garment, box, price, shop, offered=garment.id in offered)
        if size is Size.WHOLE and shop and garment.id not in offered:
            _close(canvas, box, _obstacle(shop, garment, price))
        top = box.bottom + GAP + 2
    if more:
        canvas.text(
            Message("And {n} more.", n=more), WIDTH // 2, top + 16, SMALL, THEME.paper, align="centre"
        )
        top += 44
    return top


def _obstacle(shop: Shop, garment: Garment, price: int) -> list[signs.Item]:
    short = [signs.coin(price - shop.livre)] if price > shop.livre else []
    for kind, number in tailoring.shortfall(shop, garment).items():
        short += [signs.material(kind) for _ in range(number)]
    return [Message("lacks"), *short] if short else [Message("needs a Master")]


def _close(canvas: Canvas, box: Box, obstacle: list[signs.Item]) -> None:
    """Dims a whole card that cannot be chosen, and lays the reason across its figure."""
    canvas.rounded(box, "#24131b38", 18)
    canvas.fill(label := Box(box.x, box.y + 214, box.width, 70), THEME.shadow)
    signs.line(canvas, obstacle, label.centre, label.middle, label.width - 12, "centre", ink=THEME.paper)


def height(state: State) -> int:
    """What `windows` takes, with low cards."""
    number = len(on_display(state))
    return -(-min(number, _MOST) // 3) * (Size.LOW + GAP) + (46 if number > _MOST else 2)
