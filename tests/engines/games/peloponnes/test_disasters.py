from collections import Counter

import pytest

from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.state import Stage
from tests.engines.games.peloponnes.table import Game, Table, names


@pytest.mark.rule("PEL-15")
def test_two_chits_a_round_and_the_third_of_a_kind_strikes():
    game = Game()
    assert Counter(game.state.chit_bag) == {None: 1, **dict.fromkeys(Disaster, 3)}
    game.load(Disaster.PLAGUE, Disaster.PLAGUE)
    game.pass_round()
    assert len(game.state.chits) == 2
    assert "strikes!" not in game.told()
    game.load(Disaster.PLAGUE, None)
    game.pass_round()
    assert game.told().count("Plague strikes!") == 1


@pytest.mark.rule("PEL-15")
def test_a_disaster_is_settled_before_the_next_chit():
    table = Table({"lands": "meadow", "food": 4, "coins": 1})
    table.state.chit_bag = [Disaster.TEMPEST, Disaster.DROUGHT]
    table.load(Disaster.TEMPEST)
    table.run(Stage.CHIT, Stage.CHIT)
    assert table.state.chits == [Disaster.TEMPEST]
    table.play(0, "pay")
    assert table.cities[0].food == 2  # 4, less 1 for the land, less a third of 3


@pytest.mark.rule("PEL-16")
def test_in_an_earthquake_the_player_chooses_what_to_keep():
    city = {"buildings": "well market shrine", "unfinished": "market", "wood": 2, "stone": 3}
    table = Table(city).strike(Disaster.EARTHQUAKE)
    assert table.refusal(0, "keep all") == "Keep all: needs 3 wood and 3 stone, you have 2 wood and 3 stone."
    table.play(0, "lose market, keep the rest")
    city = table.cities[0]
    assert (names(city.buildings), city.wood, city.stone, city.coins) == (["well", "shrine"], 0, 1, 1)


@pytest.mark.rule("PEL-16")
def test_in_a_tempest_the_row_closes_up_without_a_new_check():
    table = Table({"lands": "meadow pasture quarry", "food": 5, "coins": 5}).strike(Disaster.TEMPEST)
    table.play(0, "lose pasture pay")
    city = table.cities[0]
    assert (names(city.lands), city.food, city.coins) == (["meadow", "quarry"], 3, 3)


@pytest.mark.rule("PEL-16", "PEL-22")
@pytest.mark.parametrize(("move", "lands", "luxury"), [("keep all", 1, 0), ("lose meadow keep none", 0, 4)])
def test_luxury_may_pay_for_a_disaster_and_the_player_may_decline(move, lands, luxury):
    table = Table({"lands": "meadow", "luxury": 4}).strike(Disaster.TEMPEST)
    table.play(0, move)
    assert (len(table.cities[0].lands), table.cities[0].luxury) == (lands, luxury)


@pytest.mark.rule("PEL-17")
@pytest.mark.parametrize(("before", "after"), [(0, 0), (1, 0), (6, 4), (7, 4), (13, 8)])
def test_drought_and_plague_take_a_third_rounded_up(before, after):
    assert Table({"food": before}).strike(Disaster.DROUGHT).cities[0].food == after
    assert Table({"inhabitants": before}).strike(Disaster.PLAGUE).cities[0].inhabitants == after


@pytest.mark.rule("PEL-18")
def test_decline_takes_ten_luxury_or_all():
    table = Table({"luxury": 14}, {"luxury": 7}).strike(Disaster.DECLINE)
    assert [city.luxury for city in table.cities] == [4, 0]


@pytest.mark.rule("PEL-19")
@pytest.mark.parametrize("unfinished", [True, False])
@pytest.mark.parametrize(
    ("disaster", "protector"), list(zip(Disaster, ["walls", "shrine", "well", "baths", "mint"], strict=True))
)
def test_a_protector_spares_its_owner_alone(disaster, protector, unfinished):
    goods = {"inhabitants": 6, "food": 6, "luxury": 1, "lands": "meadow"}
    table = Table(
        {**goods, "buildings": protector, "unfinished": protector * unfinished},
        {**goods, "buildings": "market"},
    )
    before = [city.clone() for city in table.cities]
    table.strike(disaster)
    assert table.cities[0] == before[0]
    assert table.cities[1] != before[1]
