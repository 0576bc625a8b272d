"""A real shelf, from the rows of a spreadsheet."""

import math
import re
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import ValidationError

from engines.core.errors import Refusal
from engines.core.setup import Upload
from engines.core.words import listing, shorten
from engines.games.playmobattle import filling
from engines.games.playmobattle.pack import (
    MOST_BOXES,
    MOST_ROWS,
    MOST_SPECIALS,
    RACK,
    Colour,
    Filled,
    Kind,
    Shelved,
    overlap,
)
from engines.uploads import sheets
from engines.uploads.sheets import Column, Row

T = TypeVar("T")

_COLUMNS = (
    Column("name", ("box name", "product", "product name")),
    Column("part number", ("part", "number", "part no", "item number", "set number")),
    Column("price", ("regular price",)),
    Column("sale price", ("sale",), needed=False),
    Column("colour", ("color",), needed=False, fillable=True),
    Column("size", ("box size",), needed=False, fillable=True),
    Column("shelf", ("row",), needed=False, fillable=True),
    Column("position", ("left",), needed=False),
    Column("space", ("space size", "width"), needed=False),
    Column("kind", (), needed=False),
)
_PRICE = re.compile(
    r"(?:[$€£]|USD|EUR|GBP)? ?"
    r"([0-9]+(?:[.,][0-9]{1,2})?|[0-9]+[.,][0-9]{2}0{2,}|[0-9][.,][0-9]{1,9}E[+-]0?[0-9])"
    r" ?(?:[$€£]|USD|EUR|GBP)?"
)
_THOUSANDS = re.compile(r"^([1-9][0-9]?)[., ]([0-9]{3})$")
_WHOLE = re.compile(r"'?([0-9]{1,9})(?:[.,]0{1,2})?")

TEMPLATE = """\
Name,Part number,Price,Sale price,Colour,Size,Shelf,Position,Space,Kind
Lucky Chimney Sweep,4617,3.99,,pink,1,,,,special
Harbour Crane,5362,44.99,,grey,5,1,0,5,large
Ice Cream Van,6431,19.99,14.99,yellow,3,1,5,3,
Goat Keeper,3750,9.99,,green,2,1,8,3,
Dragon’s Café,2894,24.99,,purple,4,2,0,4,
Night Watch,4573,11.99,,red,2,2,4,2,
Sandbag Crew,3516,12.99,,orange,2,2,6,3,
Rowing Club,5245,9.99,6.99,blue,2,2,9,2,
Flower Stall,7128,10.99,,pink,2,3,0,2,
Mountain Rescue,3681,17.99,,red,3,3,2,3,
Tram Stop,6224,15.99,,grey,3,3,5,3,
Marching Choir,4447,16.99,,blue,3,3,8,3,
"""


def read(data: bytes) -> list[dict[str, Any]]:
    rows, ends = sheets.read(data, _COLUMNS, MOST_BOXES), dict[int, int]()
    filled = tuple(column for column in Filled if column not in rows[0].columns)
    rows = _filled_in(rows, filled)
    shelf = {_box(row, f"shelved-{number}", ends, filled): row for number, row in enumerate(rows, 1)}
    specials = [row for box, row in shelf.items() if box.row == RACK]
    if len(specials) > MOST_SPECIALS:
        raise specials[MOST_SPECIALS].fault(f"the rack holds at most {MOST_SPECIALS} Specials")
    if len(shelf) < 2:
        raise Refusal("A shelf needs at least 2 boxes.")
    if clash := overlap(tuple(shelf)):
        first, second = clash
        raise shelf[second].fault(
            f"“{second.name}” starts at {second.left}, and overlaps “{first.name}” of row {shelf[first].number}, "
            f"which ends at {first.left + first.width}"
        )
    unsaid = {"icon"} if filled else {"icon", "filled"}
    return [box.model_dump(mode="json", exclude_none=True, exclude=unsaid) for box in shelf]


def _filled_in(rows: list[Row], filled: tuple[Filled, ...]) -> list[Row]:
    rows = [replace(row, cells=dict(row.cells)) for row in rows]
    for place, row in enumerate(rows):
        if Filled.COLOUR in filled:
            row.cells["colour"] = filling.colour(place)
        if Filled.SIZE in filled:
            room = _whole(row, "space", 1, 999) if row["space"] else 999
            row.cells["size"] = str(min(room, filling.size(_dollars(row, "price"))))
    if Filled.SHELF in filled:
        standing = [row for row in rows if _kind(row) is not Kind.SPECIAL]
        standing.sort(key=lambda row: _kind(row) is not Kind.LARGE)
        widths = [_whole(row, "space" if row["space"] else "size", 1, 999) for row in standing]
        for row, shelf in zip(standing, filling.shelves(widths), strict=True):
            row.cells["shelf"] = "1" if _kind(row) is Kind.LARGE else str(shelf)
    return rows


def _kind(row: Row) -> Kind:
    return _one_of(row, "kind", {**{kind: kind for kind in Kind}, "": Kind.USUAL, "normal": Kind.USUAL})


def _box(row: Row, key: str, ends: dict[int, int], filled: tuple[Filled, ...]) -> Shelved:
    """The box that a row describes.

    Without a position, a box stands to the right of the one listed before it on its shelf.
    """
    kind = _kind(row)
    racked = kind is Kind.SPECIAL and row["shelf"].lower() in ("", "rack", "0")
    shelf, size = RACK if racked else _whole(row, "shelf", 1, MOST_ROWS), _whole(row, "size", 1, 999)
    left = _whole(row, "position", 0, 99_999) if row["position"] else ends.get(shelf, 0)
    width = _whole(row, "space", 1, 999) if row["space"] else size
    ends[shelf] = left + width
    number = _WHOLE.fullmatch(_THOUSANDS.sub(r"\1\2", row.needed("part number")))
    if not number or len(number[1]) not in (4, 5):
        hint = " If it begins with 0, format the column as text" if number and len(number[1]) < 4 else ""
        raise row.fault(
            f"the part number “{shorten(row['part number'], 30)}” is not four or five digits.{hint}"
        )
    try:
        return Shelved(
            id=key,
            name=shorten(row.needed("name"), 32),
            number=number[1],
            price=_dollars(row, "price"),
            sale=_dollars(row, "sale price") if row["sale price"] else None,
            colour=_one_of(row, "colour", {**{colour: colour for colour in Colour}, "gray": Colour.GREY}),
            size=size,
            kind=kind,
            row=shelf,
            left=left,
            width=width,
            filled=filled,
        )
    except ValidationError as error:
        raise row.fault(error.errors()[0]["msg"].removeprefix("Value error, ")) from None


def _whole(row: Row, column: str, least: int, most: int) -> int:
    found = _WHOLE.fullmatch(row.needed(column))
    if not found or not least <= int(found[1]) <= most:
        raise row.fault(
            f"the {column} “{shorten(row[column], 30)}” is not a whole number from {least} to {most}"
        )
    return int(found[1])


def _dollars(row: Row, column: str) -> int:
    found = _PRICE.fullmatch(row.needed(column).upper())
    dollars = math.ceil(Decimal(found[1].replace(",", "."))) if found else 0
    if not 1 <= dollars <= 999:
        raise row.fault(
            f"the {column} “{shorten(row[column], 30)}” is not a sum from 0.01 to 999, such as 12.99"
        )
    return dollars


def _one_of(row: Row, column: str, meanings: dict[str, T]) -> T:
    if row[column].lower() not in meanings:
        known = listing(dict.fromkeys(map(str, meanings.values())), "or")
        raise row.fault(f"the {column} “{shorten(row[column], 30)}” is not {known}")
    return meanings[row[column].lower()]


def _unnamed(box: dict[str, Any], place: int) -> dict[str, Any]:
    """The name is a box's only free text: its id is made from its place, and moves name its space."""
    return box | {"name": f"Box {place}"}


UPLOAD = Upload(
    "shelf", "A real shelf, as a CSV, TSV or XLSX file", sheets.MOST_BYTES, lambda: TEMPLATE, read, _unnamed
)
