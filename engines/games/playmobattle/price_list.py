"""A real shelf, from the rows of a spreadsheet."""

from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from engines.core import faults
from engines.core.errors import Refusal
from engines.core.messages import Message, Text
from engines.core.setup import Upload
from engines.games.playmobattle import price_list_cells as cells
from engines.games.playmobattle import price_list_defaults
from engines.games.playmobattle.pack import (
    LAST_POSITION,
    MOST_BOXES,
    MOST_SPECIALS,
    RACK,
    Filled,
    Kind,
    PlaymobattlePack,
    Shelved,
    overlap,
)
from engines.uploads import sheets, text, xlsx
from engines.uploads.sheets import Column, Row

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
    for column, read_cell in cells.READERS.items():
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
            room = cells.read_space(row) or 999
            row.cells["size"] = str(min(room, price_list_defaults.size(cells.read_price(row))))
    if Filled.SHELF in filled:
        standing = [row for row in rows if cells.read_kind(row) is not Kind.SPECIAL]
        standing.sort(key=lambda row: cells.read_kind(row) is not Kind.LARGE)
        widths = [cells.read_space(row) or cells.read_size(row) for row in standing]
        for row, shelf in zip(standing, price_list_defaults.shelves(widths), strict=True):
            row.cells["shelf"] = "1" if cells.read_kind(row) is Kind.LARGE else str(shelf)
    return rows


def _box(row: Row, key: str, ends: dict[int, int], filled: tuple[Filled, ...]) -> Shelved:
    """The box that a row describes.

    Without a position, a box stands to the right of the one listed before it on its shelf.
    """
    shelf, size, position = cells.read_shelf(row), cells.read_size(row), cells.read_position(row)
    left, width = ends.get(shelf, 0) if position is None else position, cells.read_space(row) or size
    if left > LAST_POSITION:
        raise row.fault(
            Message("this shelf is too long, with a box beyond position {most:,}", most=LAST_POSITION)
        )
    ends[shelf] = left + width
    try:
        return Shelved(
            id=key,
            name=cells.read_name(row),
            number=cells.read_part_number(row),
            price=cells.read_price(row),
            sale=cells.read_sale(row),
            colour=cells.read_colour(row),
            size=size,
            kind=cells.read_kind(row),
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
