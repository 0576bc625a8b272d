"""The small pieces: coins, shields, thread, lace, thimbles and seats' tokens, alone or in a line with words."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import cos, sin, tau

from bot.render import fonts, seats
from bot.render.canvas import Align, Canvas
from bot.render.colours import WHITE, Gradient
from bot.render.fonts import BOLD, TEXT
from bot.render.games.rococo.art.silks import bale
from bot.render.games.rococo.style import (
    GILT,
    GOLD,
    IVORY,
    JET,
    LACE,
    NEW,
    OUTLINE,
    PRESTIGE,
    SHORT,
    SMALL,
    THEME,
    WOOD,
)
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.messages import Message, Text
from engines.games.rococo.effects import Goods
from engines.games.rococo.kinds import Colour, Good, Material

Item = Piece | Text
_BETWEEN = 5


def line(
    canvas: Canvas,
    items: Sequence[Item],
    x: float,
    y: float,
    room: int,
    align: Align = "left",
    *,
    ink: str = THEME.ink,
    zoom: float = 1,
) -> int:
    """Draws pieces and words side by side, closer and then smaller if there is too little room. Returns the width."""
    pieces = [item if isinstance(item, Piece) else word(canvas.say(item), ink) for item in items]
    natural, gaps = sum(piece.width for piece in pieces), max(1, len(pieces) - 1)
    if natural * zoom > room:
        zoom = max(1, 20 * room // natural) / 20  # in steps, since each size is painted anew
    gap = min(_BETWEEN * zoom, (room - natural * zoom) / gaps)
    width = natural * zoom + gap * (len(pieces) - 1)
    x -= {"left": 0, "centre": width / 2, "right": width}[align]
    for piece in pieces:
        canvas.place(piece, x + piece.width * zoom / 2, y, zoom)
        x += piece.width * zoom + gap
    return round(width)


@lru_cache(maxsize=1024)
def word(text: str, ink: str = THEME.ink, face: str = TEXT) -> Piece:
    label = Canvas(width := fonts.width(text, SMALL, face) + 6, 56)
    label.text(text, 3, 28, SMALL, ink, face, room=width)
    return label.cut()


def figure(number: int | str, ink: str = THEME.ink) -> Piece:
    return word(str(number), ink, BOLD)


@cache
def space(width: int = 10) -> Piece:
    return Canvas(width, 1).cut()


@lru_cache(maxsize=512)
def coin(amount: int | str = "") -> Piece:
    face = Canvas(width := max(48, fonts.width(str(amount), SMALL, BOLD) + 16), 48)
    face.rounded(face.bounds, Gradient(("#e9c368", "#96680f")), 24)
    face.rounded(face.bounds.inset(3), Gradient(("#fff3c6", "#f0d283")), 21)
    if amount == "":
        face.icon("fleur-de-lys", 24, 24, 32, GILT)
    face.text(str(amount), width / 2, 24, SMALL, THEME.ink, BOLD, "centre")
    return face.cut(edge=Edge("#4a2f08", 1))


@lru_cache(maxsize=512)
def shield(points: int | str = "") -> Piece:
    face = Canvas(width := max(36, fonts.width(str(points), SMALL, BOLD) + 14), 45)
    middle = width / 2
    face.shape(
        f"M0 4 Q{middle / 2} 5 {middle} 0 Q{width - middle / 2} 5 {width} 4 V29 Q{width} 40 {middle} 45 Q0 40 0 29 Z",
        Gradient((PRESTIGE, "#1f2230")),
    )
    face.text(str(points), middle, 21, SMALL, WHITE, BOLD, "centre")
    return face.cut(edge=Edge(THEME.accent, 2))


@cache
def notion(kind: Good) -> Piece:
    """A reel of thread, or a rosette of lace."""
    if kind is Good.THREAD:
        reel = Canvas(38, 50)
        reel.fill(Box(7, 6, 24, 38), Gradient(("#b9aeb4", WHITE, "#a79aa4"), "across"))
        reel.stroke("M8 17 L30 13 M8 24 L30 20 M8 31 L30 27 M8 38 L30 34", 1.4, THEME.faint)
        for y in (0, 40):
            reel.rounded(Box(1, y, 36, 10), Gradient(("#b98556", "#6d4226")), 4)
        return reel.cut(edge=OUTLINE)
    rosette = Canvas(46, 46)
    for petal in range(10):
        dx, dy = cos(tau * petal / 10), sin(tau * petal / 10)
        rosette.disc(23 + 16 * dx, 23 + 16 * dy, 13, WHITE)
        rosette.disc(23 + 17 * dx, 23 + 17 * dy, 4, LACE)
    rosette.token("bow-tie-ribbon", 23, 23, 28, LACE)
    return rosette.cut(edge=OUTLINE)


@cache
def thimble() -> Piece:
    cap = Canvas(36, 44)
    cap.shape(
        "M4 36 L7 12 C8 -3 28 -3 29 12 L32 36 Z", Gradient((GILT, "#ffeeb4", "#dcae48", "#96680f"), "across")
    )
    cap.rounded(Box(0, 34, 36, 10), GOLD, 4)
    for x, y in ((14, 10), (22, 10), (11, 18), (18, 18), (25, 18), (14, 26), (22, 26)):
        cap.disc(x, y, 4, "#6d4a0c")
    return cap.cut(edge=OUTLINE)


@cache
def tick() -> Piece:
    mark = Canvas(50, 50)
    mark.disc(25, 25, 50, THEME.ink)
    mark.stroke([(13, 26), (22, 35), (37, 15)], 7, WHITE)
    return mark.cut()


def token(seat: int) -> Piece:
    return seats.token(seat, 48, THEME)


def new_tag(canvas: Canvas) -> Piece:
    """The mark of what was placed since the viewer's last turn, in the canvas's language."""
    return tag(canvas.say(Message("new")))


@lru_cache(maxsize=16)
def tag(text: str) -> Piece:
    label = Canvas.blank(30, NEW, width := fonts.width(text, 34, BOLD) + 10)
    label.text(text, width / 2, 12, 34, JET, BOLD, "centre")
    return label.cut(radius=8, edge=Edge(JET, 3))


@cache
def tile_back() -> Piece:
    back = Canvas.blank(48, Gradient(("#a8744c", WOOD)), 48)
    back.icon("rolled-cloth", 24, 24, 38, IVORY)
    return back.cut(radius=8, edge=OUTLINE)


@cache
def favor() -> Piece:
    """The Queen's fan."""
    fan = Canvas(64, 46)
    fan.shape("M32 44 L1 22 Q32 -18 63 22 Z", Gradient((IVORY, "#e2b65a")))
    fan.shape("M32 44 L18 34 Q32 16 46 34 Z", IVORY)
    fan.stroke("M32 43 L11 12 M32 43 L24 4 M32 43 L40 4 M32 43 L53 12", 1.6, WOOD)
    fan.disc(32, 41, 8, GOLD)
    return fan.cut(edge=OUTLINE)


@cache
def arrow(ink: str = THEME.ink) -> Piece:
    sign = Canvas(30, 30)
    sign.shape("M1 11 H14 V3 L29 15 L14 27 V19 H1 Z", ink)
    return sign.cut()


@cache
def emblem(icon: str) -> Piece:
    sign = Canvas(52, 52)
    sign.disc(26, 26, 52, GOLD)
    sign.token(icon, 26, 26, 47, THEME.paper, THEME.ink)
    return sign.cut()


def bales(silk: Iterable[Colour]) -> list[Piece]:
    return [bale(colour) for colour in silk]


def goods(amounts: Goods, sign: str = "") -> list[Piece]:
    """The goods as signs, each with its count, and with a plus between them. Coins and shields carry theirs."""
    parts = [coin(f"{sign}{amounts.livre}")] if amounts.livre else []
    for kind, number in ((Good.THREAD, amounts.thread), (Good.LACE, amounts.lace)):
        if number:
            parts.append(so_many(number, notion(kind)))
    if amounts.prestige:
        parts.append(shield(f"{sign}{amounts.prestige}"))
    return [piece for part in parts for piece in (figure("+"), part)][1:]


@lru_cache(maxsize=256)
def so_many(number: int, sign: Piece, ink: str = THEME.ink) -> Piece:
    """A number and a sign, close enough to be read as one."""
    count, zoom = figure(number, ink), min(1, 48 / sign.height)
    both = Canvas(count.width + round(sign.width * zoom) + 4, 54)
    both.place(count, count.width / 2, 27)
    both.place(sign, count.width + sign.width * zoom / 2 - 1, 27, zoom)
    return both.cut()


@lru_cache(maxsize=128)
def too_few(cost: Piece) -> Piece:
    """A cost that the player cannot pay, on a grey label. Any colour would be taken for a silk."""
    label = Canvas(cost.width + 6, 53)
    label.rounded(label.bounds, SHORT, 10)
    label.place(cost, label.bounds.width / 2, 26.5)
    return label.cut()


def material(kind: Material) -> Piece:
    return bale(kind) if isinstance(kind, Colour) else notion(kind)
