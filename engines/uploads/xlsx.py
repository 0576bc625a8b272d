"""The cells of an XLSX workbook, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from engines.core.errors import Refusal
from engines.core.words import shorten

MOST_UNPACKED, MOST_LINES, _MOST_COLUMNS = 8_000_000, 20_000, 100
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

Lines = Iterator[list[str]]


def is_workbook(data: bytes) -> bool:
    """Refuses the kind of Excel file that cannot be read."""
    if data.startswith(_OLD_EXCEL):
        raise Refusal(
            "This is an old or a password-protected Excel file. Save it as XLSX, without a password."
        )
    return data[:2] == b"PK"


def worksheets(data: bytes, *, hidden: bool = False) -> dict[str, Lines]:
    """Each sheet's rows by its name. They are read as they are asked for, and one past the limit at most."""
    # It takes a tenth of a second to import, and most commands never need it.
    import openpyxl

    with _parsing():
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MOST_UNPACKED:
            raise Refusal(f"The workbook unpacks to {unpacked:,} bytes, and the limit is {MOST_UNPACKED:,}.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return {s.title: _cells(s) for s in book.worksheets if hidden or s.sheet_state == "visible"}


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail in any of its parsers
        raise Refusal(
            f"I cannot read this as an XLSX workbook ({shorten(str(error), 80)}). Save it again."
        ) from None


def _cells(sheet: Any) -> Lines:
    sheet.reset_dimensions()
    rows = islice(sheet.iter_rows(), MOST_LINES + 1)
    while True:
        with _parsing(), warnings.catch_warnings(action="ignore"):
            batch = [[_shown(cell) for cell in row[:_MOST_COLUMNS]] for row in islice(rows, 50)]
        if not batch:
            return
        yield from batch


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it: without binary noise, and with the zeros that a format puts in front."""
    if isinstance(cell.value, int | float) and not isinstance(cell.value, bool):
        digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return f"{cell.value:.12g}".zfill(digits)
    return "" if cell.value is None else str(cell.value)
