"""A small file that would cost much to read is refused before that cost is paid."""

import io
import tracemalloc
import zipfile

import openpyxl
import pytest

from bot.features.packs import files
from engines.core.errors import Refusal
from engines.games import GAMES
from engines.tables import packs
from engines.uploads import xlsx
from tests.support.workbooks import (
    BOOK,
    HEADER,
    SHEET,
    STYLES,
    edited,
    many_sheets,
    saved,
    with_layout,
    with_rows,
    with_texts,
)

READERS = {"shelf": GAMES["playmobattle"].upload.read, "pack": packs.text_of}


def copies_of_a_sheet():
    copies = "".join(
        f'<sheet name="s{n}" sheetId="{n + 2}" r:id="rId1" xmlns:r="{RELATIONS}"/>' for n in range(9)
    )
    return edited({BOOK: (copies, "</sheets>")})


RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
FORMATTING = "styles, merged ranges and other formatting: the limit is 30,000"
COSTLY = {
    "many sheets": (many_sheets, "too many sheets: the limit is 50"),
    "one part for many sheets": (copies_of_a_sheet, "several sheets share one part"),
    "many parts": (lambda: edited({f"{n}": "" for n in range(1000)}), "too many parts: the limit is 1,000"),
    "a zip bomb": (lambda: edited({"x": " " * 8_000_000}), "the limit is 8,000,000"),
    "packed with bzip2": (lambda: edited({}, zipfile.ZIP_BZIP2), "not packed as spreadsheets pack one"),
    "styles": (lambda: edited({STYLES: ("<xf/>" * 1_000_000, "</cellXfs>")}), FORMATTING),
    "rows among the styles": (lambda: edited({STYLES: ("<row/>" * 300_000, "</cellXfs>")}), FORMATTING),
    "merged ranges": (
        lambda: edited(with_layout("<mergeCells>" + '<mergeCell ref="A1:B2"/>' * 300_000 + "</mergeCells>")),
        FORMATTING,
    ),
    "a list of ranges": (
        lambda: edited(with_layout(f'<conditionalFormatting sqref="{"A1 " * 70_000}"/>')),
        FORMATTING,
    ),
    "a long format": (
        lambda: edited({STYLES: (f'<x code="{"0" * 9000}"/>', "<fonts")}),
        "the limit is 2,500",
    ),
    "a long namespace": (lambda: edited(with_layout(f'<x xmlns="{"n" * 9000}"/>')), "namespace is too long"),
    "entities": (lambda: edited({SHEET: ('<!DOCTYPE x [<!ENTITY a "a">]>', "<worksheet")}), "document type"),
    "many texts": (lambda: edited(with_texts("<si/>" * 1_000_000)), "too many texts: the limit is 150,000"),
    "one huge text": (
        lambda: edited(with_texts(f"<si><t>{'x' * 7_000_000}</t></si>")),
        "the limit is 250,000",
    ),
    "one text in many cells": (
        lambda: edited(
            with_texts(f"<si><t>{'x' * 30_000}</t></si>")
            | with_rows('<row><c t="s"><v>0</v></c></row>' * 19_000)
        ),
        "characters in its cells: the limit is 2,000,000",
    ),
    "one huge row": (lambda: edited(with_rows(f"<row>{'<c/>' * 1_000_000}</row>")), "cells in one row"),
}


def peak_of(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", COSTLY)
def test_a_costly_workbook_is_refused_in_a_few_megabytes_as_a_shelf_and_as_a_pack(kind):
    make, said = COSTLY[kind]
    data = make()

    def refused(reader):
        with pytest.raises(Refusal, match=said):
            READERS[reader](data)

    refused("shelf")
    assert peak_of(lambda: refused("pack")) < 5_000_000


def test_cells_are_counted_over_all_rows():
    with pytest.raises(Refusal, match="too many cells: the limit is 400,000"):
        xlsx.worksheets(edited(with_rows(f"<row>{'<c/>' * 1000}</row>" * 400)))


def test_far_rows_and_columns_and_large_merged_ranges_cost_nothing():
    far = '<row r="2"><c r="XFD2"><v>1</v></c></row><row r="1048576"><c r="A1048576"><v>1</v></c></row>'
    merged = '</sheetData><mergeCells><mergeCell ref="A3:XFD1048576"/></mergeCells><sheetData>'
    first, *rest = xlsx.worksheets(edited(with_rows(far + merged)))["pack"]
    assert (first, len(rest), any(rest)) == (HEADER, xlsx.MOST_LINES, False)


def test_a_sheet_that_others_belong_to_has_few_rows():
    book = openpyxl.load_workbook(io.BytesIO(files.workbook(GAMES["wroth"].house_pack_text)))
    for number in range(100):
        book["factions"].append([f"faction-{number}"] * 2)
    with pytest.raises(Refusal, match="Sheet “factions” has more than the limit of 100 rows"):
        packs.text_of(saved(book))
