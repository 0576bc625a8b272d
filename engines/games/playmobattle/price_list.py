"""A real shelf, from the rows of a spreadsheet."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import ValidationError

from engines.core import faults
from engines.core.errors import Refusal
from engines.core.messages import Listing, Message, Text
from engines.core.setup import Upload
from engines.core.words import shorten
from engines.games.playmobattle import price_list_defaults
from engines.games.playmobattle.pack import (
    LAST_POSITION,
    MOST_BOXES,
    MOST_ROWS,
    MOST_SPECIALS,
    RACK,
    Colour,
    Filled,
    Kind,
    PlaymobattlePack,
    Shelved,
    overlap,
)
from engines.uploads import sheets, text, xlsx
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
    rows = sheets.read(data, _COLUMNS, MOST_BOXES)
    filled = tuple(column for column in Filled if column not in rows[0].columns)
    shelf = _boxes(rows, filled)
    specials = [row for box, row in shelf.items() if box.row == RACK]
    if len(specials) > MOST_SPECIALS:
        raise specials[MOST_SPECIALS].fault(
            Message("the rack holds at most {most} Specials", most=MOST_SPECIALS)
        )
    if len(shelf) < 2:
        raise Refusal(Message("A shelf needs at least 2 boxes."))
    if clash := overlap(tuple(shelf)):
        first, second = clash
        raise shelf[second].fault(
            Message(
                "“{box}” starts at {start}, and overlaps “{other}” of row {row}, which ends at {end}",
                box=second.name,
                start=second.left,
                other=first.name,
                row=shelf[first].number,
                end=first.left + first.width,
            )
        )
    unsaid = {"icon"} if filled else {"icon", "filled"}
    return [box.model_dump(mode="json", exclude_none=True, exclude=unsaid) for box in shelf]


def notes(pack: PlaymobattlePack) -> list[Text]:
    """What was guessed or filled in when the shelf was read."""
    names = (box.name for box in pack.shelf)
    return [
        *text.guess_notes(pack.shelf_encoding, names, Message("“CSV UTF-8” or XLSX")),
        *price_list_defaults.notes(pack),
    ]


def _how_read(data: bytes) -> dict[str, Any]:
    if xlsx.is_workbook(data) or not text.is_guess(encoding := text.encoding_of(data)):
        return {}
    return {"shelf_encoding": encoding}


def _boxes(rows: list[Row], filled: tuple[Filled, ...]) -> dict[Shelved, Row]:
    """Each row's box. Refuses with the faults of all rows, so that one round of corrections is enough."""
    faults_of = {row.number: _faults_in_cells(row) for row in rows}
    readable = _filled_in([row for row in rows if not faults_of[row.number]], filled)
    boxes, ends = dict[Shelved, Row](), dict[int, int]()
    for place, row in enumerate(readable, 1):
        try:
            boxes[_box(row, f"shelved-{place}", ends, filled)] = row
        except Refusal as fault:
            faults_of[row.number].append(fault.text)
    if found := [fault for own in faults_of.values() for fault in own]:
        raise Refusal(faults.summary(found))
    return boxes


def _faults_in_cells(row: Row) -> list[Text]:
    found = []
    for column, read_cell in _CELL_READERS.items():
        try:
            if column in row.columns:
                read_cell(row)
        except Refusal as fault:
            found.append(fault.text)
    return list(dict.fromkeys(found))  # a cell that others depend on is at fault only once


def _filled_in(rows: list[Row], filled: tuple[Filled, ...]) -> list[Row]:
    rows = [replace(row, cells=dict(row.cells)) for row in rows]
    for place, row in enumerate(rows):
        if Filled.COLOUR in filled:
            row.cells["colour"] = price_list_defaults.colour(place)
        if Filled.SIZE in filled:
            room = _space(row) or 999
            row.cells["size"] = str(min(room, price_list_defaults.size(_price(row))))
    if Filled.SHELF in filled:
        standing = [row for row in rows if _kind(row) is not Kind.SPECIAL]
        standing.sort(key=lambda row: _kind(row) is not Kind.LARGE)
        widths = [_space(row) or _size(row) for row in standing]
        for row, shelf in zip(standing, price_list_defaults.shelves(widths), strict=True):
            row.cells["shelf"] = "1" if _kind(row) is Kind.LARGE else str(shelf)
    return rows


def _box(row: Row, key: str, ends: dict[int, int], filled: tuple[Filled, ...]) -> Shelved:
    """The box that a row describes.

    Without a position, a box stands to the right of the one listed before it on its shelf.
    """
    shelf, size, position = _shelf(row), _size(row), _position(row)
    left, width = ends.get(shelf, 0) if position is None else position, _space(row) or size
    if left > LAST_POSITION:
        raise row.fault(
            Message("this shelf is too long, with a box beyond position {most:,}", most=LAST_POSITION)
        )
    ends[shelf] = left + width
    try:
        return Shelved(
            id=key,
            name=_name(row),
            number=_part_number(row),
            price=_price(row),
            sale=_sale(row),
            colour=_colour(row),
            size=size,
            kind=_kind(row),
            row=shelf,
            left=left,
            width=width,
            filled=filled,
        )
    except ValidationError as error:
        raise row.fault(_cause(error)) from None


def _cause(error: ValidationError) -> Text:
    """The message with which a check of `Shelved` refused, or else pydantic's own words."""
    problem = error.errors()[0]
    cause: Text = problem["ctx"]["error"].args[0] if problem["type"] == "value_error" else problem["msg"]
    return cause


def _name(row: Row) -> str:
    return shorten(row.needed("name"), 32)


def _part_number(row: Row) -> str:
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


def _price(row: Row) -> int:
    return math.ceil(_money(row, "price"))


def _sale(row: Row) -> int | None:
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


def _colour(row: Row) -> Colour:
    return _one_of(row, "colour", {**{colour: colour for colour in Colour}, "gray": Colour.GREY})


def _size(row: Row) -> int:
    return _whole(row, "size", 1, 999)


def _shelf(row: Row) -> int:
    if row["shelf"].lower() in ("", "rack", "0") and _kind(row) is Kind.SPECIAL:
        return RACK
    return _whole(row, "shelf", 1, MOST_ROWS)


def _position(row: Row) -> int | None:
    return _whole(row, "position", 0, LAST_POSITION) if row["position"] else None


def _space(row: Row) -> int | None:
    return _whole(row, "space", 1, 999) if row["space"] else None


def _kind(row: Row) -> Kind:
    return _one_of(row, "kind", {**{kind: kind for kind in Kind}, "": Kind.USUAL, "normal": Kind.USUAL})


_CELL_READERS: dict[str, Callable[[Row], object]] = {
    "name": _name,
    "part number": _part_number,
    "price": _price,
    "sale price": _sale,
    "colour": _colour,
    "size": _size,
    "shelf": _shelf,
    "position": _position,
    "space": _space,
    "kind": _kind,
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


def _unnamed(box: dict[str, Any], place: int) -> dict[str, Any]:
    """The name is a box's only free text: its id is made from its place, and moves name its space."""
    return box | {"name": f"Box {place}"}


UPLOAD = Upload(
    "shelf",
    Message("A real shelf, as a CSV, TSV or XLSX file"),
    sheets.MOST_BYTES,
    lambda: TEMPLATE,
    read,
    _unnamed,
    _how_read,
)
