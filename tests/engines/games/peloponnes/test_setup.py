from collections import Counter

import pytest

from engines.core.errors import BadPack
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.pack import Goods, Terrain
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.state import City, Stage
from tests.engines.games.peloponnes.table import Game, names

PACK = Game().pack


@pytest.mark.rule("PEL-1")
def test_civilisations_give_goods_and_the_lowest_number_bids_first():
    game = Game(3, wanted=["patrai", "argos", "arkadia"])
    argos = game.state.cities[1]
    assert (argos.inhabitants, argos.coins, argos.wood, argos.stone, argos.food) == (3, 8, 1, 2, 3)
    assert game.state.order == [1, 2, 0]
    assert game.due == [1]
    assert len(PACK.civilisations) == 7


@pytest.mark.rule("PEL-1")
def test_no_two_players_are_dealt_the_same_civilisation():
    for seed in range(20):
        assert len({city.civilisation for city in Game(5, seed).state.cities}) == 5


@pytest.mark.rule("PEL-2")
def test_forty_tiles_come_out_stack_by_stack():
    assert (len(PACK.buildings), len(PACK.lands)) == (20, 20)
    assert Counter(tile.stack for tile in PACK.tiles) == {"A": 15, "B": 15, "C": 10}
    game = Game()
    while game.due:
        game.pass_round()
    assert "".join(tile.stack for tile in game.state.gone) == "A" * 15 + "B" * 15 + "C" * 10


def test_the_house_pack_is_the_one_described():
    assert {disaster for building in PACK.buildings for disaster in building.protections} == set(Disaster)
    assert {land.terrain for land in PACK.lands} == set(Terrain)
    assert {len(land.produces) for land in PACK.lands} == {1, 2}
    for figure in ("minimum", "prestige"):
        a, b, c = ([getattr(t, figure) for t in PACK.tiles if t.stack == stack] for stack in "ABC")
        assert sum(a) / 15 < sum(b) / 15 < sum(c) / 10


@pytest.mark.rule("PEL-3")
def test_what_the_stores_cannot_hold_becomes_luxury():
    city = City(wood=8)
    resources.gain(city, Goods(wood=4), PACK.numbers)
    assert (city.wood, city.luxury) == (10, 2)
    resources.gain(city, Goods(stone=11, food=16, coins=99, inhabitants=99, luxury=99), PACK.numbers)
    assert (city.stone, city.food, city.coins, city.inhabitants, city.luxury) == (10, 13, 99, 99, 105)


@pytest.mark.rule("PEL-4")
@pytest.mark.parametrize(("players", "conquest"), [(2, "00111"), (3, "00011"), (4, "00001"), (5, "00000")])
def test_one_open_tile_a_player_and_the_rest_for_conquest(players, conquest):
    assert "".join(str(int(lot.conquest)) for lot in Game(players).state.lots) == conquest


@pytest.mark.rule("PEL-5")
def test_a_supply_mark_brings_a_supply_round_before_the_bidding():
    assert [tile.stack for tile in PACK.tiles if tile.supply] == ["B", "C"]
    game = Game()
    city = game.state.cities[0]
    city.inhabitants, city.food = 4, 6
    game.state.round, game.state.agenda, game.state.waiting, game.state.lots = 3, [Stage.REVEAL], [], []
    game.load("agora")
    game.proceed()
    assert (city.food, game.state.stage) == (2, Stage.AUCTION)
    assert "bid agora" in game.open(game.due[0])


@pytest.mark.rule("PEL-26")
def test_solo_chooses_a_civilisation_and_buys_at_the_minimum():
    game = Game(1)
    assert len(game.open(0)) == 7
    game.load("cropland", "well", "walls", "market", "meadow")
    game.play(0, "Sparta")
    assert game.open(0) == ["buy cropland", "buy well", "buy walls", "buy market", "buy meadow", "pass"]
    game.play(0, "buy cropland")
    city = game.state.cities[0]
    assert names(city.lands) == ["cropland"]
    assert city.coins == 7 - 3 + 2  # five inhabitants earn 2


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("minimum = 1\nprestige = 2", "minimum = 1\nprestige = -2", "buildings › well › prestige"),
        ('icon = "well"', 'ikon = "well"', "buildings › well › ikon"),
        ('id = "well"', 'id = "market"', "“market” is used 2 times"),
        ('name = "Well"\nstack = "A"', 'name = "Well"\nstack = "B"', "stack A has 14 tiles"),
        ("blank_chits = 1", "blank_chits = 2", "17 disaster tokens"),
        ("format = 1", "format = ", "not valid TOML"),
    ],
)
def test_a_wrong_pack_is_refused_with_the_place(old, new, complaint):
    game = Game().game
    with pytest.raises(BadPack, match=complaint):
        game.pack_type.parse(game.house_pack_text.replace(old, new, 1))


def test_a_pack_saved_on_windows_is_the_same_pack():
    game = Game().game
    saved = "\ufeff" + game.house_pack_text.replace("\n", "\r\n")
    assert game.pack_type.parse(saved).model_dump() == PACK.model_dump()
