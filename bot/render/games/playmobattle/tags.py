"""The tag on the plank under a box: its price, or its hit points."""

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import SIZE, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.units import Unit


def is_lowered(unit: Unit, cost: int | None) -> bool:
    return cost is not None and unit.owner is None and cost < unit.box.cost


def draw(canvas: Canvas, unit: Unit, place: Box, cost: int | None) -> None:
    """Draws a price tag, or the owner's shape and the hit points left. A box open to bids shows the least bid."""
    say = canvas.say
    if unit.owner is not None:
        bid = Wordings(Message("bid ${n}", n=cost), words.dollars(cost)) if cost else None
        wordings = say.wordings(bid or Wordings(words.hit_points(unit.hit_points), str(unit.hit_points)))
        label = next((each for each in wordings if _width(each) + 46 <= place.width), "")
        if place.width >= 44:
            tag = _centred(place, _width(label) + 58 if label else 44)
            canvas.rounded(tag, THEME.shadow, 10)
            seats.mark(canvas, unit.owner, tag.x + 22, tag.middle, 36)
            canvas.text(label, (tag.x + 38 + tag.right) // 2, tag.middle, SIZE, WHITE, BOLD, "centre")
        return
    lowered, price = is_lowered(unit, cost), say(words.dollars(cost or unit.box.cost))
    before = say(words.dollars(unit.box.price)) if unit.box.sale and not lowered else ""
    if lowered and cost:
        less = Message("${price}−{cut}", price=unit.box.cost, cut=unit.box.cost - cost)
        sums = (
            Message("{sum} = ${cost}", sum=less, cost=cost),
            Message("{sum}={cost}", sum=less, cost=cost),
            less,
        )
        price = next((each for each in map(say, sums) if _width(each) + 6 <= place.width), price)
    if _width(before) + _width(price) + 30 > place.width:
        before = ""
    if _width(price) + 6 <= place.width:
        tag = _centred(place, _width(before) + _width(price) + 20 + 10 * bool(before))
        canvas.rounded(tag, style.GREY_PRICE if lowered else style.SALE if unit.box.sale else WHITE, 6)
        if before:
            canvas.text(before, tag.x + 10, tag.middle, SIZE, THEME.faint, BOLD)
            canvas.fill(Box(tag.x + 7, tag.middle - 1, _width(before) + 6, 4), THEME.ink)
        x = tag.right - 10 - _width(price) // 2 if before else tag.centre
        canvas.text(price, x, tag.middle, SIZE, THEME.ink, BOLD, "centre")


def _width(text: str) -> int:
    return fonts.width(text, SIZE, BOLD)


def _centred(place: Box, width: int) -> Box:
    width = min(width, place.width)
    return Box(place.centre - width // 2, place.y, width, place.height)
