"""A fault in a pack is said once, with what is allowed; and a pack of an older format is upgraded."""

import pytest

from engines.core.errors import BadPack
from engines.core.packs import Pack, Positive
from engines.games import GAMES


def refusal(key, old, new):
    assert old in GAMES[key].house_pack_text
    with pytest.raises(BadPack) as caught:
        GAMES[key].pack_type.parse(GAMES[key].house_pack_text.replace(old, new, 1))
    return str(caught.value)


@pytest.mark.parametrize(
    ("key", "old", "new", "said"),
    [
        (
            "rococo",
            'action = "acquire"',
            'action = "depute"',
            "starting_staff › runner › bonus › action: “depute” is not allowed. Use acquire, tailor, fund or hire",
        ),
        (
            "rococo",
            "draw_tiles = 1",
            "draw = 1",
            "exactly one of gain, trade, action, draw_tiles or per_bale",
        ),
        (
            "rococo",
            "{ livre = 2 }",
            "{ gold = 2 }",
            "gain › gold: there is no such field. Use livre, thread, lace or",
        ),
        (
            "rococo",
            "master = 10",
            "boss = 10",
            "depute › boss: there is no such field. Use master, journeyman or",
        ),
        (
            "rococo",
            'rank = "master"',
            "level = 1",
            "rank: this is missing. Give master, journeyman or apprentice",
        ),
        (
            "peloponnes",
            '"drought"',
            '"flood"',
            "“flood” is not allowed. Use one or more of earthquake, tempest,",
        ),
        ("peloponnes", '"decline"]', '"storm"]', "protects: “storm” is not allowed"),
        ("peloponnes", 'id = "well"', 'id = "Well"', "Use up to 24 lower-case letters, digits and hyphens"),
        (
            "wroth",
            "copies = 2",
            "copies = 9",
            "wraith › copies: “9” is not allowed. Use a whole number from 1 to 3",
        ),
        (
            "wroth",
            "at = [50, 11]",
            "at = [50, 11, 1]",
            "crag › at: there are 3. Give a list of 2, each a whole",
        ),
        ("empires", "{ sluggers = 2 }", "{ hitters = 2 }", "Use leaders, knights, throwers or sluggers"),
        (
            "empires",
            'leave = "fort"',
            'leave = "moat"',
            "“moat” is not allowed. Use fort, truce, stall or puddle",
        ),
        ("playmobattle", '"1815"', "1815", "“1815” is not allowed. Use four or five digits, as text"),
        ("wroth", "format = 1", "format = 7", "reads formats up to 1, not 7"),
    ],
)
def test_one_fault_is_one_line(key, old, new, said):
    [line] = refusal(key, old, new).splitlines()
    assert said in line


def test_curly_quotes_and_missing_ones_are_named():
    said = refusal("rococo", 'name = "Cutter"', "name = “Cutter”")
    assert ("Line 9: " in said, "“Cutter”" in said, "curly quotes. Use straight ones" in said) == (True,) * 3
    assert "text in straight quotes" in refusal("rococo", 'name = "Cutter"', "name = Cutter")


class Sticks(Pack):
    """Its format 2 has a field that format 1 had not."""

    upgrades = (lambda data: data.update(most=data["sticks"] // 3),)
    sticks: Positive
    most: Positive


def test_a_pack_of_an_older_format_loads_through_the_upgrades():
    head = 'game = "nim"\nname = "Own"\n'
    assert Sticks.parse(f"{head}format = 1\nsticks = 9") == Sticks.parse(
        f"{head}format = 2\nsticks = 9\nmost = 3"
    )
    with pytest.raises(BadPack, match="most: this is missing"):
        Sticks.parse(f"{head}format = 2\nsticks = 9")
    with pytest.raises(BadPack, match="not a whole pack of format 1"):
        Sticks.parse(f"{head}format = 1")
