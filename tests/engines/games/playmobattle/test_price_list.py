"""A collector's list, with only numbers, names and prices."""

import pytest

from engines.core import snapshots
from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.games import GAMES
from engines.games.playmobattle.price_list import TEMPLATE, read
from engines.games.playmobattle.shelf import Shelf
from engines.tables import packs
from tests.support.server import parts, words

GAME = GAMES["playmobattle"]
LIST = b"""Set number;Name;Theme;Price
70115;Gate;West;12,00
70248;Coach;West;12,01
70936;Sloop;Sea;25,00
71052;Raft;Sea;25,99
71264;Baker;Town;4,99
71377;Cart;Town;29,99
70581;Pen;Farm;14,99
70001;Hen;Farm;2,99
71999;Barn;Farm;9,99
"""


def pack_of(data):
    return packs.parse(GAME, GAME.upload.added_to(GAME.house_pack_text, data))


def test_the_rest_is_filled_in_by_the_stated_rules():
    boxes = read(LIST)
    assert [box["size"] for box in boxes] == [2, 3, 3, 4, 2, 4, 3, 2, 2]
    assert " ".join(box["colour"] for box in boxes) == "red orange yellow green purple pink grey blue red"
    assert [(box["row"], box["left"]) for box in boxes] == [
        (1, 0), (1, 2), (1, 5), (2, 0), (2, 4), (2, 6), (3, 0), (3, 3), (3, 5)
    ]  # fmt: skip
    assert packs.try_out(GAME, pack_of(LIST))


def test_only_what_is_missing_is_filled_in_and_named():
    data = b"name,number,price,colour,kind\nA,1111,9,pink,\nB,2222,9,pink,special\nC,3333,9,pink,\nD,4444,40,red,large"
    assert [(box["colour"], box["row"]) for box in read(data)] == [
        ("pink", 2),
        ("pink", 0),
        ("pink", 2),
        ("red", 1),
    ]
    [note] = GAME.pack_notes(pack_of(data))
    assert str(note).startswith("The list gave no size or shelf, so I filled that in. A box is narrow")
    assert GAME.pack_notes(pack_of(TEMPLATE.encode())) == []


def test_an_empty_cell_in_a_column_that_is_there_is_still_a_fault():
    with pytest.raises(Refusal, match="Row 3: the colour is missing"):
        read(b"name,number,price,colour\nA,1111,9,pink\nB,2222,9,")


@pytest.mark.parametrize("boxes", [2, 3, 40, 1000])
def test_every_box_of_any_list_has_a_neighbour(boxes):
    data = "name,number,price\n" + "".join(f"Box {n},{70000 + n},{1 + n * 7 % 40}\n" for n in range(boxes))
    state = GAME.start(pack_of(data.encode()), Setup(2), Referee(FastChance(0)))
    assert all(Shelf(state.shelf.spaces).near)


@pytest.mark.rule("PMB-1")
@pytest.mark.parametrize(
    ("digits", "first"),
    [({}, [(0, 1, 1, 5), (0, 2, 4, 8)]), ({"digits": "spread"}, [(4, 1, 1, 5), (1, 2, 4, 8)])],
)
def test_the_two_readings_of_five_digits(digits, first):
    pack = pack_of(LIST)
    state = GAME.start(pack, Setup(2, digits), Referee(FastChance(0)))
    assert [unit.box.stats for unit in state.units[:2]] == first
    assert snapshots.load(GAME, pack, snapshots.save(GAME, state)) == state


async def test_the_lobby_says_what_was_filled_in_and_offers_the_other_reading(server):
    table = await server.open(server.ann, server.bob, game="playmobattle", shelf=("list.csv", LIST))
    assert "The list gave no colour, size or shelf, so I filled that in. The eight colours" in words(
        table.lobby
    )
    assert "gives Influence 0 to 1" in str(parts(table.lobby, 3))
    assert "Influence 0 to 8 here" in str(parts(table.lobby, 3))
    await table.pick(server.ann, "five-digit", "spread")
    await server.ann.click(table.lobby, label="Start")
    assert (await table.stored()).view(0).known[0].box.stats == (4, 1, 1, 5)
