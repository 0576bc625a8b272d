"""What is clipped to the shelf's edge under a box: a price tag, or its owner's strip with its hit points."""

from functools import lru_cache

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import signs, style
from bot.render.games.playmobattle.style import PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.units import Unit

HEIGHT = 50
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
    """Draws a strip in the seat's colour, with its shape and as much of the text as fits."""
    look = seats.LOOKS[seat]
    canvas.fill(place, look.colour)
    if place.width >= signs.SHAPE:
        room = place.width - signs.SHAPE - 6
        label = next(
            (each for each in canvas.say.wordings(text) if fonts.width(each, SIZE, PRINT) <= room), ""
        )
        size = next(size for size in (46, SIZE) if fonts.width(label, size, PRINT) <= room or size == SIZE)
        left = place.centre - (signs.SHAPE + fonts.width(label, size, PRINT) + 6) // 2
        canvas.place(signs.shape(seat), left + signs.SHAPE / 2, place.middle)
        canvas.text(label, left + signs.SHAPE + 3, place.middle - 1, size, look.ink, PRINT)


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
    tag, right, middle = Canvas(point + body, HEIGHT - 8), point + body, HEIGHT / 2 - 4
    tag.shape([(0, middle), (point, 0), (right, 0), (right, 2 * middle), (point, 2 * middle)], paint)
    if point:
        tag.disc(point - 3, middle, 8, style.WOOD_DARK)
    else:
        tag.fill(tag.bounds, paint)
    if before:
        tag.text(before, point + 6, middle, SIZE, THEME.faint, BOLD)
        tag.line((point + 4, middle + 7), (point + struck - 2, middle - 8), 4, "#d6362f")
    tag.text(price, point + struck + _MARGIN + 2, middle, SIZE, THEME.ink, BOLD)
    return tag.cut()


def _fitting(canvas: Canvas, text: Text, room: int) -> str:
    return next((each for each in canvas.say.wordings(text) if _width(each) <= room), "")


def _width(text: str) -> int:
    return fonts.width(text, SIZE, BOLD)
