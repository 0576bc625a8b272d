"""Workbooks that no spreadsheet would save."""

import io
import zipfile

import openpyxl

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
SHEET, BOOK, STYLES, TYPES = (
    "xl/worksheets/sheet1.xml",
    "xl/workbook.xml",
    "xl/styles.xml",
    "[Content_Types].xml",
)
HEADER = ["number", "name", "price"]


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def edited(changes, packing=zipfile.ZIP_DEFLATED):
    """A workbook with one sheet. Each change is a part's whole text, or what to put before what in it."""
    book = openpyxl.Workbook()
    book.active.title = "pack"
    book.active.append(HEADER)
    with zipfile.ZipFile(io.BytesIO(saved(book))) as plain:
        parts = {name: plain.read(name).decode() for name in plain.namelist()}
    for name, change in changes.items():
        assert isinstance(change, str) or change[1] in parts[name]
        parts[name] = (
            change if isinstance(change, str) else parts[name].replace(change[1], "".join(change), 1)
        )
    with zipfile.ZipFile(file := io.BytesIO(), "w", packing) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def with_rows(rows):
    return {SHEET: (rows, "</sheetData>")}


def with_texts(texts):
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    return {
        TYPES: (f'<Override PartName="/texts.bin" ContentType="{kind}"/>', "<Override"),
        "texts.bin": f'<sst xmlns="{MAIN}">{texts}</sst>',
    }


def with_layout(element):
    return {SHEET: (element, "<pageMargins")}


def many_sheets():
    book = openpyxl.Workbook()
    for number in range(200):
        book.create_sheet(f"s{number}").cell(20_000, 1, "x")
    return saved(book)
