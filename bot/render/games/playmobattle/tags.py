"""What is clipped to the shelf's edge under a box: a price tag, or its owner's strip with its hit points."""

from functools import lru_cache

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.playmobattle import signs, style
from bot.render.games.playmobattle.style import PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.units import Unit

HEIGHT, STICKER = 44, 48
_OVERHANG = 4  # of a sticker, over the end of a full strip
_MARGIN = 5  # at each side of a price, at least


def is_lowered(unit: Unit, cost: int | None) -> bool:
    return cost is not None and unit.owner is None and cost < unit.box.cost


def draw(canvas: Canvas, unit: Unit, place: Box, cost: int | None = None) -> None:
    """`cost` is what the box would cost the seat that is buying."""
    if unit.owner is None:
        _price(canvas, unit, place, cost)
    elif cost:
        strip(canvas, unit.owner, place, Wordings(Message("bid ${n}", n=cost), words.dollars(cost)))
    else:
        strip(canvas, unit.owner, place, Wordings(words.hit_points(unit.hit_points), str(unit.hit_points)))


def strip(canvas: Canvas, seat: int, place: Box, text: Text) -> None:
    """Draws a strip in the seat's colour, with its sticker and as much of the text as fits."""
    look = seats.LOOKS[seat]
    canvas.rounded(place, mix(look.colour, THEME.ink, 0.55), 8)
    canvas.rounded(place.inset(2), look.colour, 6)
    if place.width >= STICKER:
        label = _fitting(canvas, text, place.width - STICKER + _OVERHANG)
        left = place.centre - (STICKER + _width(label) + (12 if label else 0)) // 2
        canvas.fit(signs.owner(seat), Box(left, place.middle - STICKER // 2, STICKER, STICKER))
        canvas.text(label, left + STICKER + 1, place.middle - 1, SIZE, look.ink, PRINT)


def _price(canvas: Canvas, unit: Unit, place: Box, cost: int | None) -> None:
    price, before, paint = words.dollars(unit.box.cost), "", WHITE
    if cost and is_lowered(unit, cost):
        less = Message("${price}−{cut}", price=unit.box.cost, cut=unit.box.cost - cost)
        spaced, tight = Message("{sum} = ${n}", sum=less, n=cost), Message("{sum}={n}", sum=less, n=cost)
        price, paint = Wordings(spaced, tight, words.dollars(cost)), style.GREY_PRICE
    elif unit.box.sale:
        before, paint = canvas.say(words.dollars(unit.box.price)), style.SALE
    if shown := _fitting(canvas, price, place.width - 2 * _MARGIN):
        before = before if _width(before) + _width(shown) + 8 * _MARGIN <= place.width else ""
        canvas.place(price_tag(shown, before, paint, min(400, place.width)), place.centre, place.middle)


@lru_cache(maxsize=1024)
def price_tag(price: str, before: str, paint: str, room: int = 400) -> Piece:
    """A tag with a pointed end and a hole, if there is room for those. The price from `before` is struck out."""
    struck = _width(before) + 10 if before else 0
    body = struck + _width(price) + 2 * _MARGIN + 4
    point = 18 if body + 18 <= room else 0
    tag, right, middle = Canvas(point + body, HEIGHT - 4), point + body, HEIGHT / 2 - 2
    tag.shape([(0, middle), (point, 0), (right, 0), (right, 2 * middle), (point, 2 * middle)], paint)
    if point:
        tag.disc(point - 3, middle, 8, style.WOOD_DARK)
    else:
        tag.fill(tag.bounds, paint)
    if before:
        tag.text(before, point + 6, middle - 1, SIZE, THEME.faint, PRINT)
        tag.line((point + 4, middle + 7), (point + struck - 2, middle - 8), 4, "#d6362f")
    tag.text(price, point + struck + _MARGIN + 2, middle - 1, SIZE, THEME.ink, PRINT)
    return tag.cut()


def _fitting(canvas: Canvas, text: Text, room: int) -> str:
    return next((each for each in canvas.say.wordings(text) if _width(each) <= room), "")


def _width(text: str) -> int:
    return fonts.width(text, SIZE, PRINT)
