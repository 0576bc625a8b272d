"""Goods in pictures: a sign, a row of amounts, a sum, and a city's stock."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.render import fonts, masks
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.peloponnes.style import DANGER, GOODS, SIZE, THEME
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Asset, Goods
from engines.games.peloponnes.phases import income
from engines.games.peloponnes.state import City, State

Amounts = Sequence[tuple[Good | None, int]]  # None is a good of the owner's choice


class Sum(NamedTuple):
    good: Good
    before: int
    change: int

    def __str__(self) -> str:
        return f"{self.before} {'−' if self.change <= 0 else '+'} {abs(self.change)} = {self.before + self.change}"


@lru_cache(maxsize=64)
def _face(good: Good, size: int) -> Image.Image:
    icon, colour = GOODS[good]
    face = Canvas.blank(size, colour, size)
    face.icon(icon, size // 2, size // 2, round(size * 0.74), WHITE)
    return face.image


def sign(canvas: Canvas, good: Good | None, x: int, y: int, size: int = 46) -> None:
    if good:
        canvas.image.paste(_face(good, size), (x - size // 2, y - size // 2), masks.disc(size))
    else:
        canvas.disc(x, y, size, THEME.ink)
        canvas.centred(fonts.lettering("?", size * 4 // 5, BOLD)[0], x, y, THEME.accent)


def at_once(asset: Asset, gift: Goods) -> Amounts:
    return _with_loss(gift, asset.loses_once)


def each_round(asset: Asset, income: Goods) -> Amounts:
    return [*_with_loss(income, asset.loses_each_round), *([(None, asset.choice)] if asset.choice else [])]


def income_of(state: State, city: City) -> Amounts:
    chosen = sum(asset.choice for asset in city.assets)
    return [*income.before_overflow(city, state.pack).items(), *([(None, chosen)] if chosen else [])]


def _with_loss(gains: Goods, inhabitants: int) -> Amounts:
    amounts = dict(gains.present()) | {Good.INHABITANTS: gains.inhabitants - inhabitants}
    return [(good, amounts[good]) for good in Good if amounts.get(good)]


def row(
    canvas: Canvas, amounts: Amounts, x: int, y: int, room: int, size: int = 44, held: City | None = None
) -> int:
    """Draws each amount as a number and its sign, red if `held` has fewer. Returns the width used."""
    numbers = [str(amount).replace("-", "−") for _, amount in amounts]
    type_size = max(SIZE, size * 5 // 6)
    widths = [fonts.width(number, type_size, BOLD) + 3 + size for number in numbers]
    gap, left = max(3, min(24, (room - sum(widths)) // max(1, len(widths)))), x
    crowded = sum(widths) + gap * (len(widths) - 1) > room
    for (good, amount), number, width in zip(amounts, numbers, widths, strict=True):
        if crowded and x + width + SIZE > left + room:
            return x - left + canvas.text("…", x, y, SIZE, THEME.faint)
        short = held is not None and good is not None and getattr(held, good) < amount
        canvas.text(number, x, y, type_size, DANGER if short else THEME.ink, BOLD)
        sign(canvas, good, x + width - size // 2, y, size)
        x += width + gap
    return x - left


def spending(city: City, paid: Iterable[tuple[Good, int]]) -> list[Sum]:
    return [Sum(good, getattr(city, good), -amount) for good, amount in paid]


def sum_width(each: Sum) -> int:
    return 56 + fonts.width(str(each), SIZE, BOLD)


def draw_sum(canvas: Canvas, each: Sum, x: int, y: int) -> None:
    sign(canvas, each.good, x + 23, y)
    canvas.text(str(each), x + 56, y, SIZE, THEME.ink, BOLD)


def stock(canvas: Canvas, city: City, x: int, y: int, width: int) -> None:
    """Draws all six goods, evenly spread."""
    pitch = width // len(Good)
    for column, good in enumerate(Good):
        sign(canvas, good, x + column * pitch + 23, y)
        canvas.text(
            str(getattr(city, good)), x + column * pitch + 51, y, 42, THEME.ink, BOLD, room=pitch - 40
        )
