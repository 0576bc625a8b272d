"""A pack as a workbook: written, edited as people do, and read again."""

import io
import tomllib
from functools import cache

import openpyxl
import pytest

import assets
from bot.features.packs import files
from engines.core.errors import Refusal
from engines.core.shapes import plain
from engines.core.writer import Writer
from engines.games import GAMES
from engines.tables import packs
from engines.uploads.pack_help import Help
from engines.uploads.pack_layout import root_sheet

every_game = pytest.mark.parametrize("key", GAMES)


@cache
def exported(key):
    return files.workbook(GAMES[key].house_pack_text)


class Book:
    def __init__(self, key):
        self.game, self.book = GAMES[key], openpyxl.load_workbook(io.BytesIO(exported(key)))

    def cell(self, sheet, row, heading="value"):
        page = self.book[sheet]
        column = [cell.value for cell in page[3]].index(heading)
        return next(line for line in page.iter_rows(min_row=4) if row in (line[0].value, line[1].value))[
            column
        ]

    def set(self, sheet, row, **values):
        for heading, value in values.items():
            self.cell(sheet, row, heading.replace("_", " ")).value = value
        return self

    def write_out(self, sheet, row, heading, effect):
        """Puts an effect into one cell, as earlier workbooks have it."""
        page = self.book[sheet]
        for cell in page[3]:
            if cell.value.startswith(heading):
                self.cell(sheet, row, cell.value).value = None
        page.cell(3, page.max_column + 1, heading)
        return self.set(sheet, row, **{heading: effect})

    def offers(self, sheet, row, heading):
        """The entries of the cell's drop-down list."""
        address = self.cell(sheet, row, heading).coordinate
        [entries] = [v.formula1 for v in self.book[sheet].data_validations.dataValidation if address in v]
        title, _, cells = entries.partition("!")
        return [cell.value for (cell,) in self.book[title][cells]] if cells else entries.strip('"').split(",")

    def text(self):
        self.book.save(file := io.BytesIO())
        return packs.text_of(file.getvalue())

    def pack(self):
        return packs.parse(self.game, self.text())

    def changes(self):
        return list(map(str, files.changes(Writer(), self.game.house_pack_text, self.text())[0]))

    def refusal(self):
        with pytest.raises(Refusal) as caught:
            self.text()
        return str(caught.value)


@every_game
def test_a_workbook_holds_the_whole_pack(key):
    book = Book(key)
    assert (plain(book.pack()), book.changes()) == (plain(GAMES[key].house_pack), [])


@every_game
def test_every_sheet_and_column_has_its_help_and_no_help_is_left_over(key):
    guide, fields = Help(key), set()
    sheets = list(root_sheet(GAMES[key].pack_type).with_children())
    for sheet in sheets:
        assert guide.of_sheet(sheet.title) or not sheet.path
        assert [c.heading for c in sheet.columns if not guide.of_field(sheet.record, c.path[0])] == []

    def collect(shape):
        fields.update(
            (model.__name__, name) for model in (shape.model or object).__mro__ for name in shape.fields
        )
        for part in (*shape.parts, *shape.fields.values()):
            collect(part)

    collect(sheets[0].record)
    tables = tomllib.loads((assets.ROOT / "packs" / key / "help.toml").read_text(encoding="utf-8"))
    assert tables.pop("sheets").keys() == {sheet.title for sheet in sheets[1:]}
    assert {(model, name) for model, names in tables.items() for name in names} <= fields


def test_a_zero_that_matters_is_kept():
    text = GAMES["rococo"].house_pack_text.replace("apprentice = 4", "apprentice = 0")
    assert "apprentice = 0" in packs.text_of(files.workbook(text))


def test_the_help_is_inside():
    book = Book("rococo").book
    assert "Master, journeyman or apprentice" in str([cell.value for cell in book["employees"][2]])
    assert ("bonus", "gain lace", "a whole number from 0 to 99", "Gives these goods.") in book[
        "effects"
    ].values


def test_cells_are_read_as_people_type_them():
    book = Book("peloponnes").set(
        "buildings", "well", prestige=" 3 ", cost_stone=2.0, protects="Plague and drought"
    )
    book.set("buildings", "well", any_land="X", supply=False).set("numbers", "pass coins", value="4")
    assert book.changes() == [
        "Numbers: pass coins 3 → 4",
        "Well: any land no → yes; protects drought → plague, drought; prestige 2 → 3; cost stone 1 → 2",
    ]


@pytest.mark.parametrize("written", ["action = “hire”, discount = 2", "{action=hire,discount=2}"])
def test_an_effect_may_have_curly_quotes_or_none(written):
    card = Book("rococo").write_out("employees", "draper", "bonus", written).pack().components["draper"]
    assert str(card.text) == "Hire an employee for 2 Livre less."


@every_game
def test_no_effect_of_a_house_pack_is_written_as_a_program(key):
    assert [c.value for page in Book(key).book for row in page for c in row if " = " in str(c.value)] == []


def test_an_effect_is_put_together_from_what_its_lists_offer():
    book = Book("rococo")
    parts = {"trade 2 get prestige": "1", "trade 2 pay lace": "2", "times": "3"}
    for number, (part, amount) in enumerate(parts.items(), 1):
        for heading, value in ((f"bonus {number}", part), (f"bonus {number} amount", amount)):
            assert value in book.offers("employees", "draper", heading)
            book.cell("employees", "draper", heading).value = value
    assert plain(book.pack().components["draper"].bonus) == {
        "trade": [{"pay": {"lace": 2}, "get": {"prestige": 1}}],
        "times": 3,
    }


def test_a_further_part_needs_its_main_part_and_a_yes_needs_no_amount():
    book = Book("wroth").set("factions abilities", "volley", does_1="far", does_1_amount=None)
    assert "“far” needs move beside it" in book.refusal()
    book.set("factions abilities", "volley", does_1="reap", does_1_amount=2)
    assert "“reap” takes no amount" in book.refusal()
    assert book.set("factions abilities", "volley", does_1_amount=None).changes() == [
        "Volley: does damage 1 → reap"
    ]


def test_an_effect_that_is_given_both_ways_is_refused():
    book = Book("rococo").write_out("employees", "draper", "bonus", "draw_tiles = 1")
    assert "also chosen from the lists" in book.set("employees", "draper", bonus_1="action: hire").refusal()


def test_an_effect_with_more_parts_than_there_are_columns_is_written_out_and_comes_back():
    deal = "{ pay = { livre = 1, thread = 1, lace = 1 }, get = { livre = 2, thread = 2, lace = 2, prestige = 1 } }"
    text = Book("rococo").write_out("employees", "draper", "bonus", f"trade = [{deal}, {deal}]").text()
    assert packs.text_of(files.workbook(text)) == text


def test_rows_are_added_and_deleted_and_an_id_comes_from_the_name():
    book = Book("wroth")
    page = book.book["factions abilities"]
    headings = [cell.value for cell in page[3]]
    new = {
        "of faction": "Forge Guild",
        "name": "Molten Slag",
        "cost": 2,
        "does 1": "damage",
        "does 1 amount": 1,
    }
    for heading, value in new.items():
        page.cell(30, headings.index(heading) + 1, value)
    page.delete_rows(book.cell("factions abilities", "volley", "id").row)
    assert book.changes() == ["Molten Slag: added", "Volley: removed"]
    assert book.pack().components["forge"].abilities[0].id == "molten-slag"


def test_titles_notes_and_other_sheets_change_nothing():
    book = Book("empires")
    for page in book.book:
        page.merged_cells.ranges.clear()
        page.cell(3, page.max_column + 1, "Notes")
        page.cell(4, page.max_column, "check this")
        page.insert_rows(5)
        page.insert_rows(1, 2)
        page.title = page.title.upper() + " "
    book.book["NUMBERS "].cell(5, 9, "Checked by")
    book.book.create_sheet("My sums").append([1, 2])
    assert book.changes() == []


@pytest.mark.parametrize(
    ("sheet", "row", "values", "said"),
    [
        (
            "employees",
            "draper",
            {"bonus_1": "action: depute"},
            "Sheet “employees”, cell E4 (bonus): “action: depute” is not in the list",
        ),
        (
            "employees",
            "draper",
            {"rank": None},
            "cell C4 (employees › draper › rank): this is missing. Give master,",
        ),
        ("employees", "draper", {"bonus_1": "gain livre"}, "cell E4 (bonus): “gain livre” needs an amount"),
        ("employees", "draper", {"bonus_1_amount": 2}, "cell E4 (bonus): “action: acquire” takes no amount"),
        ("employees", "draper", {"bonus_3_amount": 2}, "cell I4 (bonus): choose what the amount beside this"),
        (
            "employees",
            "draper",
            {"bonus_3": "action: hire"},
            "cell I4 (bonus): “action: hire” does not go with “action: acquire”",
        ),
        (
            "employees",
            "draper",
            {"bonus_3": "draw tiles", "bonus_3_amount": 1},
            "cell I4 (bonus): “draw tiles” does not go with “action: acquire”",
        ),
        (
            "employees",
            "draper",
            {"bonus_2": "discount", "bonus_2_amount": "lots"},
            "cell H4 (employees › draper › bonus › discount): “lots” is not",
        ),
        ("garments", "amber-gown", {"thimble": "maybe"}, "“maybe” is not allowed. Use yes or no"),
        ("garments", "amber-gown", {"value": 2.5}, "“2.5” is not allowed. Use a whole number from 1 to 99"),
        (
            "garments",
            "amber-gown",
            {"silk": "red, teal"},
            "“teal” is not allowed. Use yellow, green, red or blue",
        ),
        ("sides fireworks", 1, {"of_side": 3}, "Sheet “sides fireworks”, row 4: “3” names no row of “sides”"),
        (
            "employees",
            "draper",
            {"name": "Spinner", "id": None},
            "row 5: “spinner” is taken (Sheet “employees”, row 4)",
        ),
        ("pack", "game", {"value": "chess"}, "must say which it is for"),
        ("numbers", "hand", {"field": "hands"}, "there is no such field. Use rounds,"),
    ],
)
def test_a_fault_is_named_once_with_its_cell(sheet, row, values, said):
    [line] = Book("rococo").set(sheet, row, **values).refusal().splitlines()
    assert said in line


def test_a_missing_sheet_or_a_misspelt_heading_is_never_passed_over():
    book = Book("peloponnes")
    book.book["lands"].cell(3, 6).value = "prestiege"
    assert "Sheet “lands”, at F3: there is no such field" in book.refusal()
    del book.book["lands"]
    assert book.refusal() == "The sheet “lands” is missing."
    del book.book["pack"]
    assert "no sheet “pack”" in book.refusal()


def test_a_name_is_never_a_formula():
    text = GAMES["wroth"].house_pack_text.replace('name = "Crag"', 'name = "=1+1"')
    data = files.workbook(text)
    assert openpyxl.load_workbook(io.BytesIO(data))["regions"]["B4"].data_type == "s"
    assert 'name = "=1+1"' in packs.text_of(data)


def test_faults_of_every_kind_are_named_together_and_each_once():
    book = (
        Book("rococo")
        .write_out("employees", "draper", "bonus", "gain = = 2")
        .set("garments", "amber-gown", value="many")
    )
    book.set("garments", "amber-coat", style="hat").set("numbers", "rounds", value=0)
    book.book["tiles"]["C3"] = "slik"
    faults = book.refusal().splitlines()
    assert len(faults) == 5
    for part in ("(bonus)", "“many”", "“hat”", "rounds", "“tiles”, at C3"):
        assert sum(part in fault for fault in faults) == 1


def test_a_sheet_that_cannot_be_read_hides_no_fault_of_another():
    book = Book("rococo").set("garments", "amber-coat", style="hat")
    del book.book["tiles"]
    book.book["employees"]["B3"] = "id"
    twice, missing, hat = book.refusal().splitlines()
    assert ("twice" in twice, "is missing" in missing, "“hat”" in hat) == (True, True, True)
