"""Reads a table from a spreadsheet as people save one: CSV, TSV or XLSX. Whatever is unclear is refused."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from engines.core.errors import Refusal
from engines.core.words import listing, sentence, shorten

MOST_BYTES, MOST_UNPACKED = 1_000_000, 8_000_000
_MOST_LINES, _MOST_COLUMNS, _HEADER_WITHIN = 20_000, 100, 50
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

Lines = Iterator[list[str]]


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    other_names: tuple[str, ...] = ()
    needed: bool = True


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def needed(self, column: str) -> str:
        if not self[column]:
            raise self.fault(f"the {column} is missing")
        return self[column]

    def fault(self, cause: str) -> Refusal:
        return Refusal(sentence(f"Row {self.number}: {cause}"))


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise Refusal(f"The file is larger than the limit of {most:,} bytes.")


def read(data: bytes, columns: Sequence[Column], most: int) -> list[Row]:
    check_size(len(data))
    names = {_key(name): column.name for column in columns for name in (column.name, *column.other_names)}
    needed = [column.name for column in columns if column.needed]
    tables = [
        _headed(lines, names) for lines in (_worksheets(data) if data[:2] == b"PK" else _readings(data))
    ]
    whole = [table for table in tables if set(needed) <= set(table[1])]
    if len(whole) > 1 and data[:2] == b"PK":
        raise Refusal(
            "More than one sheet of the workbook has these columns. Keep only the one that you mean."
        )
    at, header, lines = max(
        whole or tables, key=lambda table: sum(map(bool, table[1])), default=(0, [], iter(()))
    )
    if not any(header):
        raise Refusal(f"I found no header row. It needs the columns {listing(needed)}.")
    if missing := [name for name in needed if name not in header]:
        raise Row(at, {}).fault(f"the header lacks {listing(f'“{name}”' for name in missing)}")
    for name in filter(None, header):
        if header.count(name) > 1:
            raise Row(at, {}).fault(f"more than one column could be the {name}")
    rows: list[Row] = []
    for number, line in enumerate(lines, at + 1):
        row = Row(number, {name: _tidy(cell) for name, cell in zip(header, line, strict=False) if name})
        if number > _MOST_LINES:
            raise Refusal(f"The file has more than {_MOST_LINES:,} rows.")
        if data[:2] != b"PK" and any(map(_tidy, line[len(header) :])):
            raise row.fault(
                "it has more cells than the header. A name or price with a comma needs quotes around it"
            )
        if any(row.cells.values()) and any(names.get(_key(cell)) != name for name, cell in row.cells.items()):
            rows.append(row)
        if len(rows) > most:
            raise row.fault(f"that is more than the limit of {most:,} entries")
    if not rows:
        raise Refusal("There is nothing under the header.")
    return rows


def _headed(lines: Lines, names: dict[str, str]) -> tuple[int, list[str], Lines]:
    """The row among the first that names most columns, with those names, and the lines after it."""
    top = list(islice(lines, _HEADER_WITHIN))
    headers = [[names.get(_key(cell), "") for cell in line] for line in top]
    at = max(range(len(top)), key=lambda row: len(set(headers[row]) - {""}), default=0)
    return at + 1, headers[at] if top else [], (line for part in (top[at + 1 :], lines) for line in part)


def _key(heading: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", heading[:80].casefold())


def _tidy(cell: str) -> str:
    text = unicodedata.normalize("NFC", cell[:300]).translate(_FULL_WIDTH)
    kept = (c for c in text if c.isspace() or c.isprintable())
    return " ".join("".join(kept).split())


def _readings(data: bytes) -> list[Lines]:
    if data.startswith(_OLD_EXCEL):
        raise Refusal("This is an old or a password-protected Excel file. Save it as XLSX or CSV.")
    text = decoded(data)
    return [_lines(text, delimiter) for delimiter in ",;\t|"]


def decoded(data: bytes) -> str:
    """Text as editors and spreadsheets save it."""
    marked = [name for mark, name in _MARKS.items() if data.startswith(mark)]
    unmarked = (
        ["utf-16-be" if data[:1] == b"\0" else "utf-16-le"] if b"\0" in data[:4] else ["utf-8-sig", "cp1252"]
    )
    for encoding in marked[:1] or unmarked:
        try:
            text = data.decode(encoding).rstrip("\0\x1a")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Refusal("This is not text that I can read. Save it with the encoding UTF-8.")


def _lines(text: str, delimiter: str) -> Lines:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=delimiter != "\t"
    )
    try:
        yield from reader
    except csv.Error:
        raise Refusal(f"Row {reader.line_num}: a cell is too long. Is a quotation mark left open?") from None


def _worksheets(data: bytes) -> list[Lines]:
    # It takes a tenth of a second to import, and most commands never need it.
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MOST_UNPACKED:
            raise Refusal(f"The workbook unpacks to {unpacked:,} bytes, and the limit is {MOST_UNPACKED:,}.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [iter(_cells(sheet)) for sheet in shown]
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail in any of its parsers
        raise Refusal(
            f"I cannot read this as an XLSX workbook ({shorten(str(error), 80)}). Save it as CSV."
        ) from None


def _cells(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()
    rows: Iterable[Sequence[Any]] = islice(sheet.iter_rows(), _MOST_LINES + 1)
    return [[_shown(cell) for cell in row[:_MOST_COLUMNS]] for row in rows]


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it: without binary noise, and with the zeros that a format puts in front."""
    if isinstance(cell.value, int | float) and not isinstance(cell.value, bool):
        digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return f"{cell.value:.12g}".zfill(digits)
    return "" if cell.value is None else str(cell.value)
