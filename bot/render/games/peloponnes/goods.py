"""Goods in pictures: a row of amounts, and a sum."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.style import DANGER, SIZE, THEME
from bot.render.layout import Box
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Asset, Civilisation, Goods, Tile
from engines.games.peloponnes.state import City

Amounts = Sequence[tuple[Good | None, int]]  # None is a good of the owner's choice
GAP = 20  # between two amounts, where there is room
_SIGN, _NUMBER = 42, 44


class Sum(NamedTuple):
    good: Good
    before: int
    change: int

    def __str__(self) -> str:
        return f"{self.before} {'−' if self.change <= 0 else '+'} {abs(self.change)} = {self.before + self.change}"


def sign(canvas: Canvas, good: Good | None, x: float, y: float, size: int = _SIGN) -> None:
    tokens.put(canvas, tokens.good(good), x, y, size)


def at_once(asset: Tile | Civilisation) -> Amounts:
    return _with_loss(asset.gift if isinstance(asset, Tile) else asset.start, asset.loses_once)


def each_round(asset: Tile | Civilisation) -> Amounts:
    return [*_with_loss(asset.income, asset.loses_each_round), *chosen([asset])]


def chosen(assets: Iterable[Asset]) -> Amounts:
    choices = sum(asset.choice for asset in assets)
    return [(None, choices)] if choices else []


def _with_loss(gains: Goods, inhabitants: int) -> Amounts:
    """A loss comes last."""
    amounts = dict(gains.present()) | {Good.INHABITANTS: gains.inhabitants - inhabitants}
    present = [(good, amounts[good]) for good in Good if amounts.get(good)]
    return sorted(present, key=lambda each: each[1] < 0)


def _figure(amount: int) -> str:
    return str(amount).replace("-", "−")


def row_width(amounts: Amounts) -> int:
    """Without gaps."""
    return sum(fonts.width(_figure(amount), _NUMBER, BOLD) + _SIGN + 3 for _, amount in amounts)


def row(canvas: Canvas, amounts: Amounts, x: int, y: int, room: int, short: Sequence[Good] = ()) -> int:
    """Draws each amount as a number and its sign, red for goods that are `short`. Returns the width used."""
    spare, left = room - row_width(amounts), x
    gap = max(0, min(GAP, spare // max(1, len(amounts) - 1)))
    for good, amount in amounts:
        width = row_width([(good, amount)])
        if spare < 0 and x + width + SIZE > left + room:
            return x - left + canvas.text("…", x, y, SIZE, THEME.faint)
        if amount < 0:
            canvas.rounded(Box(x - 6, y - 24, width + 10, 48), WHITE, 8)  # sets it apart from the gains
        canvas.text(
            _figure(amount), x, y, _NUMBER, DANGER if amount < 0 or good in short else THEME.ink, BOLD
        )
        sign(canvas, good, x + width - _SIGN // 2, y)
        x += width + gap
    return x - left


def centred_row(canvas: Canvas, amounts: Amounts, box: Box, short: Sequence[Good] = ()) -> None:
    width = min(box.width - 4, row_width(amounts) + GAP * (len(amounts) - 1))
    row(canvas, amounts, box.centre - width // 2, box.middle, width, short)


def lacking(city: City, price: Goods) -> tuple[Good, ...]:
    return tuple(good for good, amount in price.present() if getattr(city, good) < amount)


def spending(city: City, paid: Iterable[tuple[Good, int]]) -> list[Sum]:
    return [Sum(good, getattr(city, good), -amount) for good, amount in paid]


def sum_width(each: Sum) -> int:
    return 52 + fonts.width(str(each), SIZE, BOLD)


def draw_sum(canvas: Canvas, each: Sum, x: int, y: int) -> None:
    sign(canvas, each.good, x + 21, y)
    canvas.text(str(each), x + 52, y, SIZE, THEME.ink, BOLD)
