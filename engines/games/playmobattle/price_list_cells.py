"""Reads each cell of a price list's row, or refuses it."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from engines.core.messages import Listing, Message, Text
from engines.core.words import shorten
from engines.games.playmobattle.pack import (
    LAST_POSITION,
    MOST_ROWS,
    RACK,
    Colour,
    Kind,
)
from engines.uploads.sheets import Row

T = TypeVar("T")

_PRICE = re.compile(
    r"(?:[$€£]|USD|EUR|GBP)? ?"
    r"([0-9]+(?:[.,][0-9]{1,2})?|[0-9]+[.,][0-9]{2}0{2,}|[0-9][.,][0-9]{1,9}E[+-]0?[0-9])"
    r" ?(?:[$€£]|USD|EUR|GBP)?"
)
_THOUSANDS = re.compile(r"^([1-9][0-9]?)[., ]([0-9]{3})$")
_WHOLE = re.compile(r"'?([0-9]{1,9})(?:[.,]0{1,2})?")


def read_name(row: Row) -> str:
    return shorten(row.needed("name"), 32)


def read_part_number(row: Row) -> str:
    number = _WHOLE.fullmatch(_THOUSANDS.sub(r"\1\2", row.needed("part number")))
    if number and len(number[1]) in (4, 5):
        return number[1]
    cell = _cell(row, "part number")
    if number and len(number[1]) < 4:
        raise row.fault(
            Message(
                "{cell} is not four or five digits. If it begins with 0, format the column as text", cell=cell
            )
        )
    raise row.fault(Message("{cell} is not four or five digits", cell=cell))


def read_price(row: Row) -> int:
    return math.ceil(_money(row, "price"))


def read_sale(row: Row) -> int | None:
    """Shops' lists repeat the price where there is no sale. The two are compared before they are rounded."""
    if not row["sale price"]:
        return None
    sale, price = _money(row, "sale price"), _money(row, "price")
    if sale > price:
        raise row.fault(
            Message(
                "the sale price is above the price: {sale:.2} against {price:.2}",
                sale=float(sale),
                price=float(price),
            )
        )
    return math.ceil(sale) if sale < price else None


def read_colour(row: Row) -> Colour:
    return _one_of(row, "colour", {**{colour: colour for colour in Colour}, "gray": Colour.GREY})


def read_size(row: Row) -> int:
    return _whole(row, "size", 1, 999)


def read_shelf(row: Row) -> int:
    if row["shelf"].lower() in ("", "rack", "0") and read_kind(row) is Kind.SPECIAL:
        return RACK
    return _whole(row, "shelf", 1, MOST_ROWS)


def read_position(row: Row) -> int | None:
    return _whole(row, "position", 0, LAST_POSITION) if row["position"] else None


def read_space(row: Row) -> int | None:
    return _whole(row, "space", 1, 999) if row["space"] else None


def read_kind(row: Row) -> Kind:
    return _one_of(row, "kind", {**{kind: kind for kind in Kind}, "": Kind.USUAL, "normal": Kind.USUAL})


READERS: dict[str, Callable[[Row], object]] = {
    "name": read_name,
    "part number": read_part_number,
    "price": read_price,
    "sale price": read_sale,
    "colour": read_colour,
    "size": read_size,
    "shelf": read_shelf,
    "position": read_position,
    "space": read_space,
    "kind": read_kind,
}


def _whole(row: Row, column: str, least: int, most: int) -> int:
    found = _WHOLE.fullmatch(row.needed(column))
    if not found or not least <= int(found[1]) <= most:
        raise row.fault(
            Message(
                "{cell} is not a whole number from {least} to {most}",
                cell=_cell(row, column),
                least=least,
                most=most,
            )
        )
    return int(found[1])


def _money(row: Row, column: str) -> Decimal:
    found = _PRICE.fullmatch(row.needed(column).upper())
    dollars = Decimal(found[1].replace(",", ".") if found else 0)
    if not 0 < dollars <= 999:
        raise row.fault(
            Message("{cell} is not a sum from 0.01 to 999, such as 12.99", cell=_cell(row, column))
        )
    return dollars


def _one_of(row: Row, column: str, meanings: dict[str, T]) -> T:
    if row[column].lower() not in meanings:
        row.needed(column)
        known = Listing(dict.fromkeys(map(str, meanings.values())), "or")
        raise row.fault(Message("{cell} is not {words}", cell=_cell(row, column), words=known))
    return meanings[row[column].lower()]


def _cell(row: Row, column: str) -> Text:
    return Message("“{typed}” in the column “{column}”", typed=shorten(row[column], 30), column=column)
