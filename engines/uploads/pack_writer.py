"""Writes a pack as an XLSX workbook: a sheet for each kind of component, with its help above the columns."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from engines.core.installation import ASSETS
from engines.core.packs import Pack
from engines.core.words import count
from engines.uploads.pack_columns import Choice, Column, columns_of
from engines.uploads.pack_help import Help
from engines.uploads.pack_layout import FIELD, VALUE, SheetLayout, root_sheet

_HEADER_ROW, _SPARE_ROWS, _LINE = 3, 200, 12.5
_HOW = (
    "Edit this workbook, save it as XLSX, and have a moderator give it to /gm pack upload. Each sheet holds one kind "
    "of component: add, change and delete rows freely, and leave the headings as they are. An empty cell means none, "
    "no, or the usual. A column headed “notes” is yours."
)
_EFFECTS = (
    "An effect is made of parts. Choose each from the drop-down list, and give its amount in the next column. "
    "This sheet fills those lists and explains them, so leave it as it is."
)
_WRAPPED, _GREY = Alignment(wrap_text=True, vertical="top"), Font("Calibri", 9, color="555555")
_LEFT = Alignment("left")
_HEADING, _BAND = Font("Calibri", 11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1B4A66")


class _EffectLists:
    """The rows of the sheet “effects”. A list within a cell may have only 255 characters, so long ones stand there."""

    def __init__(self) -> None:
        self.rows: list[list[str]] = []
        self._ranges: dict[tuple[Choice, ...], str] = {}

    def range_of(self, name: str, choices: tuple[Choice, ...]) -> str:
        if choices not in self._ranges:
            first = _HEADER_ROW + len(self.rows) + 1
            self._ranges[choices] = f"effects!$B${first}:$B${first + len(choices) - 1}"
            self.rows += [[name, *choice] for choice in choices]
        return self._ranges[choices]


def write(pack: Pack, folder: Path | None = None) -> bytes:
    """The pack as a workbook. `folder` is the game's, which holds its `help.toml`."""
    book, guide, root = Workbook(), Help(pack.game, folder), root_sheet(type(pack))
    book.remove(book.worksheets[0])
    effects = _EffectLists()
    for sheet in root.with_children():
        page, columns = book.create_sheet(sheet.title), list(columns_of(sheet, pack, guide))
        if sheet.listed:
            _as_list(page, _about(sheet, guide), columns, effects)
        else:
            _as_fields(page, guide.of_sheet(sheet.title) if sheet.path else _HOW, columns, effects)
    if effects.rows:
        page = book.create_sheet("effects")
        _top(page, _EFFECTS, [], ["effect", "part", "amount", "means"], [12, 28, 30, 120])
        _fill(page, effects.rows)
    if any(column.path == ("icon",) for sheet in root.with_children() for column in sheet.columns):
        page, names = (
            book.create_sheet("icons"),
            sorted({file.stem for place in (ASSETS, folder or ASSETS) for file in place.glob("icons/*.png")}),
        )
        _top(page, "Nothing here is read.", [], ["icons to choose from"], [30])
        _fill(page, [[name] for name in names])
    book.save(file := io.BytesIO())
    return file.getvalue()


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


def _as_list(page: Worksheet, about: str, columns: list[Column], effects: _EffectLists) -> None:
    widths = [max(14, *(min(70, len(str(v or "")) + 2) for v in (c.heading, *c.cells))) for c in columns]
    _top(page, about, [c.help for c in columns], [c.heading for c in columns], widths)
    rows = list(zip(*(column.cells for column in columns), strict=True))
    for number, column in enumerate(columns, 1):
        _prepare(page, column, number, range(_HEADER_ROW + 1, _HEADER_ROW + len(rows) + _SPARE_ROWS), effects)
    _fill(page, rows)
    page.freeze_panes = f"B{_HEADER_ROW + 1}"


def _as_fields(page: Worksheet, about: str, columns: list[Column], effects: _EffectLists) -> None:
    _top(page, about, [], [FIELD, VALUE, "help"], [28, 36, 90])
    for row, column in enumerate(columns, _HEADER_ROW + 1):
        _prepare(page, column, 2, range(row, row + 1), effects)
    _fill(page, [[column.heading, *column.cells, column.help] for column in columns])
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


def _prepare(page: Worksheet, column: Column, number: int, rows: range, effects: _EffectLists) -> None:
    """Gives the column's cells their drop-down list and their format."""
    if column.words or column.effect:
        entries = effects.range_of(*column.effect) if column.effect else f'"{",".join(column.words)}"'
        offer, letter = (
            DataValidation(type="list", formula1=entries, allow_blank=True),
            get_column_letter(number),
        )
        offer.add(f"{letter}{rows[0]}:{letter}{rows[-1]}")
        page.add_data_validation(offer)
    if column.as_text:
        for row in rows:
            page.cell(row, number).number_format = "@"


def _fill(page: Worksheet, rows: Sequence[Sequence[Any]]) -> None:
    for row, values in enumerate(rows, _HEADER_ROW + 1):
        for number, value in enumerate(values, 1):
            cell = page.cell(row, number, value)
            cell.alignment = _LEFT
            if isinstance(value, str):  # a name that begins with “=” is no formula
                cell.data_type, cell.quotePrefix = "s", value.startswith(("=", "+", "-", "@"))
