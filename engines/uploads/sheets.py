"""Reads a table from a spreadsheet as people save one: CSV, TSV or XLSX. Whatever is unclear is refused."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice

from engines.core.errors import Refusal
from engines.core.messages import Listing, Message, Text
from engines.uploads import text, xlsx
from engines.uploads.xlsx import MOST_LINES, Lines

MOST_BYTES, _HEADER_WITHIN = 1_000_000, 50
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    other_names: tuple[str, ...] = ()
    needed: bool = True
    fillable: bool = False  # it is not needed, but a sheet that has it is preferred to one that has not


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    columns: frozenset[str] = frozenset()  # those that the sheet has

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def needed(self, column: str) -> str:
        if not self[column]:
            raise self.fault(Message("the {column} is missing", column=column))
        return self[column]

    def fault(self, cause: Text) -> Refusal:
        """`cause` follows the row's number, and has no full stop of its own."""
        return Refusal(Message("Row {row}: {cause}.", row=self.number, cause=cause))


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise Refusal(Message("The file is larger than the limit of {n:,} bytes.", n=most))


def read(data: bytes, columns: Sequence[Column], most: int) -> list[Row]:
    check_size(len(data))
    names = {key_of(name): column.name for column in columns for name in (column.name, *column.other_names)}
    needed = [column.name for column in columns if column.needed]
    wanted = {column.name for column in columns if column.needed or column.fillable}
    workbook = xlsx.is_workbook(data)
    tables = [
        _headed(lines, names) for lines in (xlsx.worksheets(data).values() if workbook else _readings(data))
    ]
    whole = [table for table in tables if set(needed) <= set(table[1])]
    fullest = max((len(wanted.intersection(table[1])) for table in whole), default=0)
    whole = [table for table in whole if len(wanted.intersection(table[1])) == fullest]
    if len(whole) > 1 and workbook:
        raise Refusal(
            Message("More than one sheet of the workbook has these columns. Keep only the one that you mean.")
        )
    at, header, lines = max(
        whole or tables, key=lambda table: sum(map(bool, table[1])), default=(0, [], iter(()))
    )
    if not any(header):
        raise Refusal(
            Message("I found no header row. It needs the columns {columns}.", columns=Listing(needed))
        )
    if missing := [name for name in needed if name not in header]:
        quoted = Listing(Message("“{name}”", name=name) for name in missing)
        raise Row(at, {}).fault(Message("the header lacks {columns}", columns=quoted))
    for name in filter(None, header):
        if header.count(name) > 1:
            raise Row(at, {}).fault(Message("more than one column could be the {column}", column=name))
    rows, given = list[Row](), frozenset(header)
    for number, line in enumerate(lines, at + 1):
        row = Row(number, {name: tidy(cell) for name, cell in zip(header, line, strict=False) if name}, given)
        if number > MOST_LINES:
            raise Refusal(Message("The file has more than {n:,} rows.", n=MOST_LINES))
        if not workbook and any(map(tidy, line[len(header) :])):
            raise row.fault(
                Message(
                    "it has more cells than the header. A name or price with a comma needs quotes around it"
                )
            )
        if any(row.cells.values()) and any(
            names.get(key_of(cell)) != name for name, cell in row.cells.items()
        ):
            rows.append(row)
        if len(rows) > most:
            raise row.fault(Message("that is more than the limit of {n:,} entries", n=most))
    if not rows:
        raise Refusal(Message("There is nothing under the header."))
    return rows


def _headed(lines: Lines, names: dict[str, str]) -> tuple[int, list[str], Lines]:
    """The row among the first that names most columns, with those names, and the lines after it."""
    top = list(islice(lines, _HEADER_WITHIN))
    headers = [[names.get(key_of(cell), "") for cell in line] for line in top]
    at = max(range(len(top)), key=lambda row: len(set(headers[row]) - {""}), default=0)
    return at + 1, headers[at] if top else [], chain(top[at + 1 :], lines)


def key_of(heading: str) -> str:
    """A heading without its case, spacing, punctuation and whatever is in brackets."""
    return re.sub(r"\(.*\)|[\W_]", "", heading[:80].casefold())


def tidy(cell: str, longest: int = 300) -> str:
    """The cell's text on one line, with single spaces and nothing invisible."""
    plain = unicodedata.normalize("NFC", cell[:longest]).translate(_FULL_WIDTH)
    kept = (c for c in plain if c.isspace() or c.isprintable())
    return " ".join("".join(kept).split())


def _readings(data: bytes) -> list[Lines]:
    whole = text.decoded(data)
    return [_lines(whole, delimiter) for delimiter in ",;\t|"]


def _lines(whole: str, delimiter: str) -> Lines:
    reader = csv.reader(
        io.StringIO(whole, newline=""), delimiter=delimiter, skipinitialspace=delimiter != "\t"
    )
    try:
        yield from reader
    except csv.Error:
        raise Refusal(
            Message("Row {row}: a cell is too long. Is a quotation mark left open?", row=reader.line_num)
        ) from None
