"""The cells of an XLSX workbook, as text."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.core.words import shorten
from engines.uploads.xlsx_archive import MOST_UNPACKED as MOST_UNPACKED
from engines.uploads.xlsx_archive import ROW, TEXT, Archive, too_much, unreadable

MOST_LINES, _MOST_COLUMNS, _MOST_CHARACTERS = 20_000, 100, 2_000_000
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

Lines = Iterator[list[str]]


def is_workbook(data: bytes) -> bool:
    """Refuses the kind of Excel file that cannot be read."""
    if data.startswith(_OLD_EXCEL):
        raise Refusal(
            Message("This is an old or a password-protected Excel file. Save it as XLSX, without a password.")
        )
    return data[:2] == b"PK"


def worksheets(data: bytes, *, hidden: bool = False) -> dict[str, Lines]:
    """Each sheet's rows by its name. They are read as they are asked for, and one past the limit at most."""
    # It takes a tenth of a second to import, and most commands never need it.
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet

    # The steps of `load_workbook` that cells need: no charts, pictures, links or named ranges.
    with _parsing(), warnings.catch_warnings(action="ignore"):
        archive = Archive(data)
        reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive, reader.read_chartsheet = archive, lambda *_: None
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(archive, reader.wb)
        archive.streaming = TEXT
        reader.read_strings()
        archive.streaming = ROW
        reader.read_worksheets()
    cells = _Cells()
    return {s.title: cells.of(s) for s in reader.wb.worksheets if hidden or s.sheet_state == "visible"}


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail in any of its parsers
        raise unreadable(shorten(str(error), 80)) from None


class _Cells:
    """Counts the characters that it gives, since any number of cells can show one long text."""

    def __init__(self) -> None:
        self._characters = 0

    def of(self, sheet: Any) -> Lines:
        sheet.reset_dimensions()
        rows = islice(sheet.iter_rows(max_col=_MOST_COLUMNS), MOST_LINES + 1)
        while True:
            with _parsing(), warnings.catch_warnings(action="ignore"):
                batch = [self._line(row) for row in islice(rows, 50)]
            if not batch:
                return
            yield from batch

    def _line(self, row: Sequence[Any]) -> list[str]:
        filled = {at: _shown(cell) for at, cell in enumerate(row) if cell.value is not None}
        self._characters += sum(map(len, filled.values()))
        if self._characters > _MOST_CHARACTERS:
            raise too_much(
                Message(
                    "The workbook has too many characters in its cells: the limit is {n:,} in all.",
                    n=_MOST_CHARACTERS,
                )
            )
        return [filled.get(at, "") for at in range(max(filled, default=-1) + 1)]


def _shown(cell: Any) -> str:
    """The cell as the spreadsheet shows it: without binary noise, and with the zeros that a format puts in front."""
    if isinstance(cell.value, int | float) and not isinstance(cell.value, bool):
        digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return f"{cell.value:.12g}".zfill(digits)
    return str(cell.value)
