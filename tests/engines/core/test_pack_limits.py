"""Everything in a new pack has a limit, and no stored pack is held to one that came later."""

import io
import re

import openpyxl
import pytest

from bot.features.packs import files
from engines.core.chance import FastChance
from engines.core.errors import BadPack
from engines.core.keys import path_key
from engines.core.shapes import ShapeKind, shape_of
from engines.games import GAMES
from engines.tables import packs, trial_games
from tablekeeper.contract.positions import every_game, steps
from tests.support.packs import changed, grown, hand_of


def unbounded(shape, place):
    if shape.kind in (ShapeKind.NUMBER, ShapeKind.TEXT, ShapeKind.LIST) and shape.most is None:
        yield place
    if shape.kind is ShapeKind.NUMBER and shape.least is None:
        yield place
    for part in shape.parts:
        yield from unbounded(part, place)
    for name, part in shape.fields.items():
        yield from unbounded(part, f"{place}.{name}")


@every_game
def test_every_number_list_and_text_has_a_limit(game):
    assert list(unbounded(shape_of(game.pack_type), game.key)) == []


def test_a_field_without_a_limit_is_found():
    assert len(list(unbounded(shape_of(tuple[str, ...]), ""))) == 2


@pytest.mark.parametrize(
    ("key", "changes", "said"),
    [
        (
            "rococo",
            {"starting_staff": grown(2400)},
            "starting_staff: there are 2,400 entries, and the limit is 16",
        ),
        ("rococo", hand_of(9, 9), "numbers › hand: 9 is more than the limit of 8"),
        ("rococo", {"numbers.rounds": "21"}, "21 is more than the limit of 20"),
        ("rococo", {"sides.0.all_halls": []}, "all_halls needs at least one space"),
        ("rococo", {"garments.0.id": "skip"}, "own moves use “skip”"),
        ("wroth", {"factions.4.abilities.0.id": "mine"}, "abilities › mine: the game’s own moves use “mine”"),
        ("wroth", {"regions.0.id": "reserve"}, "own moves use “reserve”"),
        ("wroth", {"regions.0.icon": "x" * 41}, "there are 41 characters, and the limit is 40"),
        ("wroth", {"factions.0.style": "\ue000"}, "a character that cannot be shown"),
        (
            "wroth",
            {"factions.0.elites.0.vitality": 9},
            "20 points of vitality among all copies .* limit is 18",
        ),
        (
            "wroth",
            {"factions.0.elites.1.id": "ox", "factions.0.elites.0.id": "ox-v1"},
            "“ox-v1” for a wounded",
        ),
        ("empires", {"plans.0.id": "c21"}, "own moves use “c21”"),
        ("empires", {f"terrains.{n}.copies": 99 for n in range(3)}, "328 copies of terrains in all, .* 300"),
        ("peloponnes", {"lands.0.protects": ["plague"] * 6}, "there are 6 entries, and the limit is 5"),
        ("peloponnes", {"lands.0.income.food": 100}, "100 is more than the limit of 99"),
    ],
)
def test_a_new_pack_is_refused_with_the_cause_and_a_stored_one_still_opens(key, changes, said):
    text = changed(key, changes)
    with pytest.raises(BadPack, match=said):
        files.checked(text.encode())
    assert packs.parse(GAMES[key], text).game == key


def test_two_ids_with_one_key_are_refused():
    owners = {}
    same = next(
        (other, name)
        for name in map("t{}".format, range(10**6))
        if (other := owners.setdefault(path_key([name]), name)) != name
    )
    text = changed("rococo", {"garments.0.id": same[0], "garments.1.id": same[1]})
    with pytest.raises(BadPack, match=f"buttons cannot tell “{same[1]}” from “{same[0]}”"):
        GAMES["rococo"].pack_type.parse(text, new=True)


def test_a_workbook_states_its_limits_and_a_refusal_names_the_cell():
    data = files.workbook(changed("rococo", hand_of(9, 9)))
    book = openpyxl.load_workbook(io.BytesIO(data))
    assert "The limit is 16 rows." in book["starting staff"]["A1"].value
    assert "no id may: skip." in book["garments"]["A1"].value
    [(value, said)] = [(value, note.value) for field, value, note in book["numbers"] if field.value == "hand"]
    assert "from 1 to 8" in said
    with pytest.raises(BadPack, match=f"cell {value.coordinate} .*limit of 8"):
        files.checked(data)


@every_game
def test_every_token_that_stands_beside_an_id_is_reserved(game):
    pack, chance = game.house_pack, FastChance(1)
    for setup in trial_games.setups(game, pack)[: len(game.players)]:
        for position in trial_games.play(game, pack, setup):
            for seat in game.due(position.state)[:1] if position.number % 3 == 0 else ():
                for step in steps(game.menu(position.state, seat), chance, 1):
                    tokens = {choice.token for choice in step.choices()}
                    own = {t for t in tokens - pack.components.keys() if re.fullmatch("[a-z][a-z0-9-]*", t)}
                    own = {token for token in own if not re.search(r"-v\d$", token)}
                    for token in tokens & pack.components.keys():
                        assert own <= set(pack.components[token].reserved_ids), token


def test_a_peloponnes_city_may_earn_more_than_one_tile_may_give():
    game = GAMES["peloponnes"]
    rich = {
        f"{kind}.{n}.income.food": 99
        for kind, many in (("lands", 20), ("civilisations", 7))
        for n in range(many)
    }
    assert len(packs.try_out(game, packs.parse(game, changed(game.key, rich), new=True))) == len(game.players)
