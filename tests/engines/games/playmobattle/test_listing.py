import csv
import io
import json
import re
import zipfile

import openpyxl
import pytest

from bot.cli.main import main
from engines.core.errors import Refusal
from engines.core.writer import Writer
from engines.games.playmobattle.pack import Colour
from engines.games.playmobattle.price_list import TEMPLATE, read
from tablekeeper.contract.made_up import MadeUp, bypassed

ROWS = list(csv.reader(TEMPLATE.splitlines()))
CLEAN = read(TEMPLATE.encode())
HEADER = "name,part number,price,colour,size,shelf"


def saved(rows, delimiter=",", ending="\n", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([float(cell) if cell.replace(".", "").isdigit() else cell or None for cell in row])
    book.save(file)
    return file.getvalue()


@pytest.mark.rule("PMB-1")
def test_the_template_is_read_as_written():
    assert len(CLEAN) == 12
    assert CLEAN[2] == {
        "id": "shelved-3", "name": "Ice Cream Van", "number": "6431", "price": 20, "sale": 15, "colour": "yellow",
        "size": 3, "kind": "usual", "row": 1, "left": 5, "width": 3,
    }  # fmt: skip


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_however_it_is_saved(delimiter, ending, encoding):
    assert read(saved(ROWS, delimiter, ending, encoding)) == CLEAN


@pytest.mark.parametrize("save", [saved, workbook])
@pytest.mark.parametrize(
    "rows",
    [
        [[f" {name.upper()} " for name in ROWS[0]], *ROWS[1:]],
        [row[::-1] for row in ROWS],
        [["Our shop; aisle 3"], [], ROWS[0], [""] * 10, *ROWS[1:5], [], ROWS[0], *ROWS[5:], []],
        [["x", *row, "a, b"] for row in ROWS],
        [ROWS[0], *([name, f"{number}.0", f"${price}", *rest] for name, number, price, *rest in ROWS[1:])],
        [
            ROWS[0],
            *(
                [name, f"{int(number):,}", f"{float(price):E}", *rest]
                for name, number, price, *rest in ROWS[1:]
            ),
        ],
        [[cell.replace(".", ",") for cell in row] for row in ROWS],
    ],
)
def test_however_it_is_laid_out(rows, save):
    assert read(save(rows)) == CLEAN


def test_boxes_without_positions_stand_in_the_order_listed():
    boxes = read(f"{HEADER}\nA,70123.0,1,Gray,3,1\nB,0750,1,red,2,2\nC,1111,1,red,2,1".encode())
    assert [(box["number"], box["row"], box["left"]) for box in boxes] == [
        ("70123", 1, 0),
        ("0750", 2, 0),
        ("1111", 1, 3),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no header row"),
        (HEADER, "nothing under the header"),
        ("name,price,colour,size,shelf\nA,1,red,1,1", "Row 1: the header lacks “part number”"),
        (f"{HEADER},Price\nA,1111,1,red,1,1,2", "more than one column could be the price"),
        (f"{HEADER}\n\nA,12a4,1,red,1,1", "Row 3: “12a4” in the column “part number”"),
        (f"{HEADER}\nA,750,1,red,1,1", "format the column as text"),
        (f'{HEADER}\nA,1111,"1,234",red,1,1', "Row 2: “1,234” in the column “price”"),
        (f"{HEADER}\nA,1111,12,99,red,1,1", "Row 2: it has more cells"),
        (f"{HEADER}\nA,1111,1,teal,1,1", "“teal” in the column “colour” is not red, orange"),
        (f"{HEADER}\n,1111,1,red,1,1", "the name is missing"),
        (f"{HEADER},space\nA,1111,1,red,3,1,2", "does not fit"),
        (f"{HEADER},kind\nA,1111,1,red,3,2,large", "top shelf"),
        (
            f"{HEADER},position\nA,1111,1,red,3,1,0\nB,1111,1,red,3,1,2",
            "Row 3: “B” starts at 2, and overlaps “A” of row 2",
        ),
        (HEADER + "\nA,1111,1,red,1,1" * 1001, "Row 1002: that is more than the limit of 1,000"),
        (HEADER + "\nA,1111,1,red,999,1" * 102, "Row 103: this shelf is too long"),
        (HEADER + "\nA,1,1,red,1,1" * 7, "Row 6: .*\nAnd 2 more faults"),
        ("x" * 1_000_001, "limit of 1,000,000 bytes"),
        ("PK not a workbook", "cannot read this as an XLSX"),
        (f"{HEADER},sale\nA,1111,9.49,red,1,1,9.99", "above the price: 9.99 against 9.49"),
    ],
    ids=lambda text: ascii(text[-30:]),
)
def test_what_is_wrong_is_named(text, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read(text.encode())
    # What stays English in another language is what the file holds, or must hold, and a parser's own error.
    words = re.sub(r"“.*?”|\(.*\)", "", Writer(MadeUp())(refused.value.text))
    assert bypassed(words, *Colour, "part number", *HEADER.split(",")) == []


def test_workbooks_that_are_unclear_or_too_large():
    assert read(workbook([["Notes"]], ROWS)) == CLEAN
    assert read(workbook([row[:3] for row in ROWS], ROWS)) == CLEAN
    with pytest.raises(Refusal, match="More than one sheet"):
        read(workbook(ROWS, ROWS))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 9_000_000)
    with pytest.raises(Refusal, match="unpacks to 9,000,000 bytes"):
        read(file.getvalue())


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Замок рыцарей", "Пастух"], "cp1251"),
        (["Замок"], "cp1251"),
        (["騎士の城", "消防車"], "cp932"),
        (["Bäckerei", "Château"], "cp1252"),
        (["Ritter®"], "cp1252"),
        (["Kids™"], "utf-8"),
        (["🎲🎲 山田 Ярослав"], "utf-8"),
    ],
)
def test_names_in_any_script(names, encoding):
    rows = [ROWS[0], *([name, *row[1:]] for name, row in zip(names, ROWS[1:], strict=False)), *ROWS[6:]]
    assert [box["name"] for box in read(saved(rows, encoding=encoding))][: len(names)] == names


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", HEADER.encode("utf-16")[:-1]])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Refusal, match="not text"):
        read(data)


@pytest.mark.parametrize(("name", "encoding"), [("Пожарная машина", "cp1251"), ("São João", "cp1252")])
def test_a_short_list_in_a_code_page(name, encoding):
    assert (
        read(f"Name,Part number,Price\n{name},1234,9.99\nFarm,2345,5\n".encode(encoding))[0]["name"] == name
    )


@pytest.mark.parametrize(("name", "encoding"), [("Замок", "cp1251"), ("Niño", "cp1252"), ("パン屋", "cp932")])
def test_a_guess_is_shown_whether_it_is_right_or_wrong(name, encoding, tmp_path, capsys):
    rows = [*ROWS[:2], [name, *ROWS[2][1:]], *ROWS[6:]]
    (tmp_path / "shop.csv").write_bytes(saved(rows, encoding=encoding))
    assert main(["shelf", str(tmp_path / "shop.csv"), "--json"]) == 0
    printed = capsys.readouterr()
    box = json.loads(printed.out)[1]
    assert box.keys() == CLEAN[1].keys()
    assert f"“{box['name']}” in it. If that looks wrong, save it as “CSV UTF-8”" in printed.err


@pytest.mark.parametrize(
    "data",
    [saved(ROWS), saved(ROWS, encoding="utf-16"), saved(ROWS[:4]), workbook(ROWS)],
    ids=["utf-8", "utf-16", "ascii", "xlsx"],
)
def test_nothing_is_said_where_nothing_is_guessed(data, tmp_path, capsys):
    (tmp_path / "shop").write_bytes(data)
    assert main(["shelf", str(tmp_path / "shop")]) == 0
    assert capsys.readouterr().err == ""


def test_russian_names_among_english_ones():
    shelf = TEMPLATE.replace("Goat Keeper", "Пастух").replace("Dragon’s Café", "Замок рыцарей")
    assert read(shelf.encode("cp1251")) == read(shelf.encode())


@pytest.mark.parametrize("mark", [b"\x1a", b"\0" * 8])
def test_a_mark_at_the_end_of_the_file_is_passed_over(mark):
    assert read(saved(ROWS[:4]) + mark) == CLEAN[:3]


def test_a_box_is_on_sale_only_if_it_is_cheaper():
    boxes = read(b"name,part,price,sale\nA,1111,9.99,$9.99\nB,1111,9.99,9.49\nC,1111,10,10.00")
    assert [box.get("sale") for box in boxes] == [None, 10, None]


@pytest.mark.parametrize("save", [saved, workbook])
def test_every_fault_is_named_at_once(save):
    lines = f"{HEADER},space,sale", "A,12,free,red,1,1,,2", "B,1111,1,red,3,1,2,", "C,1111,1,teal,1,1,,"
    with pytest.raises(Refusal) as refused:
        read(save([line.split(",") for line in lines]))
    assert [line[:16] for line in str(refused.value).splitlines()] == [
        "Row 2: “12” in t",
        "Row 2: “free” in",
        "Row 3: a box of ",
        "Row 4: “teal” in",
    ]


def test_the_command_line(tmp_path, capsys):
    assert main(["shelf", "--template"]) == 0
    (tmp_path / "shop.csv").write_text(capsys.readouterr().out, encoding="utf-8")
    assert main(["shelf", str(tmp_path / "shop.csv"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == CLEAN
    assert main(["shelf", str(tmp_path / "none.csv")]) == 1
    assert "Cannot read" in capsys.readouterr().err
