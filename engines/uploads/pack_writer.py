"""Writes a pack as an XLSX workbook: a sheet for each kind of component, with its help above the columns."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from engines.core.installation import ASSETS
from engines.core.packs import Pack
from engines.core.shapes import WORKBOOK, Shape, ShapeKind, plain
from engines.core.words import count
from engines.uploads.pack_help import Help
from engines.uploads.pack_layout import FIELD, VALUE, ColumnLayout, SheetLayout, root_sheet, to_cell

_HEADER_ROW, _SPARE_ROWS, _LINE = 3, 200, 12.5
_HOW = (
    "Edit this workbook, save it as XLSX, and have a moderator give it to /gm pack upload. Each sheet holds one kind "
    "of component: add, change and delete rows freely, and leave the headings as they are. An empty cell means none, "
    "no, or the usual. A column headed “notes” is yours."
)
_EFFECTS = (
    "Nothing here is read: it explains the columns that hold an effect. Write field = value, with commas between, "
    "and a table within an effect in braces. For example: {example}"
)
_WRAPPED, _GREY = Alignment(wrap_text=True, vertical="top"), Font("Calibri", 9, color="555555")
_LEFT = Alignment("left")
_HEADING, _BAND = Font("Calibri", 11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1B4A66")


def write(pack: Pack, folder: Path | None = None) -> bytes:
    """The pack as a workbook. `folder` is the game's, which holds its `help.toml`."""
    book, guide, root = Workbook(), Help(pack.game, folder), root_sheet(type(pack))
    book.remove(book.worksheets[0])
    examples = list[str]()
    for sheet in root.with_children():
        columns = sorted(sheet.columns, key=lambda column: guide.rank(sheet.record, column.path[0]))
        rows = [[*owners, *(_cell(c, record) for c in columns)] for owners, record in _records(sheet, pack)]
        examples += [
            str(v) for row in rows for c, v in zip(columns[::-1], row[::-1], strict=False) if c.inline and v
        ]
        (_as_list if sheet.listed else _as_fields)(
            book.create_sheet(sheet.title), sheet, columns, rows, guide
        )
    if effects := _effects(root, guide):
        page = book.create_sheet("effects")
        _top(
            page,
            _EFFECTS.format(example=min((e for e in examples if "{" in e and "," in e), key=len, default="")),
            [],
            ["effect", FIELD, "means"],
            [24, 16, 90],
        )
        _fill(page, effects)
    if any(column.path == ("icon",) for sheet in root.with_children() for column in sheet.columns):
        page, names = (
            book.create_sheet("icons"),
            sorted({file.stem for place in (ASSETS, folder or ASSETS) for file in place.glob("icons/*.png")}),
        )
        _top(page, "Nothing here is read.", [], ["icons to choose from"], [30])
        _fill(page, [[name] for name in names])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _records(sheet: SheetLayout, pack: Pack) -> Iterator[tuple[list[str | int], object]]:
    """Each of the sheet's records, with how it names the records above it."""
    if sheet.parent is None:
        yield [], pack
        return
    for place, (owners, above) in enumerate(_records(sheet.parent, pack), 1):
        named = (
            [*owners, getattr(above, "id", getattr(above, "name", place))] if sheet.parent.listed else owners
        )
        held = getattr(above, sheet.path[-1])
        yield from ((named, record) for record in (held if sheet.listed else [held]))


def _cell(column: ColumnLayout, record: object) -> str | int | None:
    """The record's cell in that column. It is empty for a zero or empty value that may be left out."""
    value = record
    for name in column.path:
        value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    data = plain(value)
    said = data or column.shape.needed or isinstance(getattr(record, column.path[0]), dict)
    return to_cell(column, data) if said else None


def _explained(sheet: SheetLayout, column: ColumnLayout, guide: Help) -> str:
    outer = sheet.record.fields[column.path[0]]
    inner = guide.of_field(outer, column.path[1]) if column.path[1:] else ""
    words = [guide.of_field(sheet.record, column.path[0]), inner, _takes(column)]
    return " ".join(_sentence(part) for part in words if part)


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?", "!")) else ".")


def _takes(column: ColumnLayout) -> str:
    shape = column.shape
    if column.inline and shape.kind is not ShapeKind.LIST:
        return "see the sheet “effects”"
    if shape.kind is ShapeKind.LIST and not column.inline:
        return f"{shape.allowed()}; with commas between"
    return WORKBOOK.flag if shape.kind is ShapeKind.FLAG else shape.allowed()


def _about(sheet: SheetLayout, guide: Help) -> str:
    """What a list's sheet holds, how many rows it may have, and the ids that they may not."""
    assert sheet.parent is not None
    most = sheet.parent.record.fields[sheet.path[-1]].most
    each = f" for each row of “{sheet.parent.title}”" if sheet.parent.listed else ""
    reserved = getattr(sheet.record.model, "reserved_ids", ())
    parts = (
        guide.of_sheet(sheet.title),
        most and f"The limit is {count(most, 'row')}{each}.",
        reserved and f"The game’s own moves use these, so no id may: {', '.join(reserved)}.",
    )
    return " ".join(str(part) for part in parts if part)


def _as_list(
    page: Worksheet, sheet: SheetLayout, columns: list[ColumnLayout], rows: list[list[Any]], guide: Help
) -> None:
    whose = [
        f"Whose it is: its id, its name or else its place, from 1, in “{o.title}”." for o in sheet.owners
    ]
    headings = [*(owner.reference for owner in sheet.owners), *(column.heading for column in columns)]
    widths = [
        max(14, *(min(70, len(str(v or "")) + 2) for v in values))
        for values in zip(headings, *rows, strict=True)
    ]
    _top(
        page,
        _about(sheet, guide),
        whose + [_explained(sheet, c, guide) for c in columns],
        headings,
        widths,
    )
    for number, column in enumerate(columns, len(whose) + 1):
        _prepare(page, column, number, range(_HEADER_ROW + 1, _HEADER_ROW + len(rows) + _SPARE_ROWS))
    _fill(page, rows)
    page.freeze_panes = f"B{_HEADER_ROW + 1}"


def _as_fields(
    page: Worksheet, sheet: SheetLayout, columns: list[ColumnLayout], rows: list[list[Any]], guide: Help
) -> None:
    _top(page, guide.of_sheet(sheet.title) if sheet.path else _HOW, [], [FIELD, VALUE, "help"], [28, 36, 90])
    for row, column in enumerate(columns, _HEADER_ROW + 1):
        _prepare(page, column, 2, range(row, row + 1))
    _fill(page, [[c.heading, v, _explained(sheet, c, guide)] for c, v in zip(columns, rows[0], strict=True)])
    for _, value, note in page.iter_rows(min_row=_HEADER_ROW + 1, max_col=3):
        value.alignment, note.alignment, note.font = Alignment("left", "top", wrap_text=True), _WRAPPED, _GREY


def _top(
    page: Worksheet, about: str, notes: Sequence[str], headings: Sequence[str], widths: Sequence[int]
) -> None:
    page.cell(1, 1, about).alignment = _WRAPPED
    page.merge_cells(start_row=1, end_row=1, start_column=1, end_column=min(6, len(widths)))
    page.row_dimensions[1].height = 16 * (1 + len(about) // (sum(widths[:6]) - 4))
    for number, (heading, width) in enumerate(zip(headings, widths, strict=True), 1):
        whole = page.column_dimensions[get_column_letter(number)]
        whole.width, whole.alignment = width, _LEFT
        cell = page.cell(_HEADER_ROW, number, heading)
        cell.font, cell.fill = _HEADING, _BAND
    for number, note in enumerate(notes, 1):
        cell = page.cell(2, number, note)
        cell.font, cell.alignment = _GREY, _WRAPPED
    lines = (len(note) * 9 // (10 * width) + 2 for note, width in zip(notes, widths, strict=False))
    page.row_dimensions[2].height = _LINE * max(lines, default=1)


def _prepare(page: Worksheet, column: ColumnLayout, number: int, rows: range) -> None:
    """Offers a column's words in a list, and keeps a spreadsheet from reading “2,3” or “0750” as a number."""
    shape, letter = column.shape, get_column_letter(number)
    if shape.kind in (ShapeKind.WORD, ShapeKind.FLAG):
        words = ",".join(shape.words if shape.kind is ShapeKind.WORD else ("yes", "no"))
        offer = DataValidation(type="list", formula1=f'"{words}"', allow_blank=True)
        offer.add(f"{letter}{rows[0]}:{letter}{rows[-1]}")
        page.add_data_validation(offer)
    elif shape.kind is ShapeKind.LIST or shape.meaning:
        for row in rows:
            page.cell(row, number).number_format = "@"


def _fill(page: Worksheet, rows: Sequence[Sequence[Any]]) -> None:
    for row, values in enumerate(rows, _HEADER_ROW + 1):
        for number, value in enumerate(values, 1):
            cell = page.cell(row, number, value)
            cell.alignment = _LEFT
            if isinstance(value, str):  # a name that begins with “=” is no formula
                cell.data_type, cell.quotePrefix = "s", value.startswith(("=", "+", "-", "@"))


def _effects(root: SheetLayout, guide: Help) -> list[list[str]]:
    """A row for each field of each record that is written within a cell."""
    rows, seen = list[list[str]](), set[type | None]()

    def describe(name: str, shape: Shape) -> None:
        for part in shape.parts:
            describe(f"{name}: {part.key}" if shape.kind is ShapeKind.ONE_OF else name, part)
        if shape.kind is ShapeKind.RECORD and shape.model not in seen:
            seen.add(shape.model)
            for field, own in shape.fields.items():
                rows.append(
                    [name, field, f"{guide.of_field(shape, field)} {_sentence(own.allowed())}".strip()]
                )
            for field, own in shape.fields.items():
                describe(field, own)

    for sheet in root.with_children():
        for column in sheet.columns:
            describe(column.heading, column.shape)
    return rows
