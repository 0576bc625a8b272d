import pytest

from engines.games.peloponnes.phases.bidding_words import why_doomed
from engines.games.peloponnes.state import Stage
from tests.engines.games.peloponnes.table import Table, names


def three(coins=8):
    """Minimum bids: Meadow 1, Orchard 2, Cropland 3; by conquest, Walls 3 and Quarry 2."""
    return Table(*[{"coins": coins}] * 3).auction("meadow orchard cropland", "walls quarry")


@pytest.mark.rule("PEL-6")
def test_a_bid_reaches_the_minimum_beats_the_standing_bid_and_can_be_paid():
    table = three(coins=6)
    assert table.open(0, "bid cropland") == ["3", "4", "5", "6"]
    table.play(0, "bid cropland 4")
    assert table.due == [1]
    assert table.open(1, "bid cropland") == ["5", "6"]
    assert "“7” is not a choice here" in table.refusal(1, "bid cropland 7")
    assert three(coins=2).refusal(0, "cropland") == "Cropland: needs 3 coins, you can pay 2."


@pytest.mark.rule("PEL-6")
def test_passing_pays_three_coins():
    table = three()
    table.play(0, "pass")
    assert (table.cities[0].coins, table.due) == (11, [1])


@pytest.mark.rule("PEL-7")
def test_an_outbid_player_moves_the_bid_at_once_and_may_outbid_in_turn():
    table = three()
    table.play(0, "bid meadow 1")
    table.play(1, "bid orchard 2")
    table.play(2, "bid orchard 3")
    assert table.due == [1]
    assert table.open(1) == ["move meadow", "withdraw"]
    table.play(1, "move meadow")
    assert (table.due, table.cities[1].bid) == ([0], 2)
    table.play(0, "withdraw")
    assert [city.coins for city in table.cities] == [9, 6, 5]
    assert [city.won and city.won.id for city in table.cities] == [None, "meadow", "orchard"]


@pytest.mark.rule("PEL-7")
def test_the_outbid_player_goes_before_those_who_have_not_bid():
    table = three()
    table.play(0, "bid meadow 1")
    table.play(1, "bid meadow 2")
    assert table.due == [0]


@pytest.mark.rule("PEL-8")
def test_a_conquest_costs_the_minimum_plus_three_and_stands():
    table = three()
    table.play(0, "buy walls")
    assert table.cities[0].bid == 6
    assert table.refusal(1, "buy walls") == "Walls: conquered by Ann."


@pytest.mark.rule("PEL-8")
def test_a_displaced_bid_conquers_if_it_is_enough_and_is_paid_in_full():
    table = Table({"coins": 9}, {"coins": 9}).auction("meadow orchard", "quarry palace")
    table.play(0, "bid meadow 7")
    table.play(1, "bid meadow 8")
    assert table.refusal(0, "move palace") == "Palace: needs 9 coins, your bid is 7."
    table.play(0, "move quarry")
    assert (table.cities[0].coins, table.cities[0].won.id) == (2, "quarry")


@pytest.mark.rule("PEL-9")
def test_the_new_order_is_by_bid_with_ties_as_before_and_passes_last():
    table = Table(*[{"coins": 8}] * 5).auction("meadow orchard cropland quarry pasture")
    table.state.order = [0, 3, 2, 1, 4]
    for seat, move in [(0, "pass"), (3, "meadow 3"), (2, "orchard 2"), (1, "quarry 3"), (4, "orchard 5")]:
        table.play(seat, move)
    table.play(2, "withdraw")
    assert table.state.order == [4, 3, 1, 0, 2]


@pytest.mark.rule("PEL-10")
def test_bids_are_paid_spare_tiles_leave_and_all_place_at_once():
    table = Table({"coins": 8}, {"coins": 8}).auction("well walls", "quarry", then=[Stage.PLACEMENT])
    table.play(0, "well 2")
    table.play(1, "walls 3")
    assert [city.coins for city in table.cities] == [6, 5]
    assert names(table.state.gone) == ["quarry"]
    assert sorted(table.due) == [0, 1]


@pytest.mark.rule("PEL-12")
def test_a_bid_on_a_land_that_does_not_fit_is_legal_after_a_warning():
    table = Table({"coins": 8, "lands": "meadow"}, {}).auction("quarry well", then=[Stage.PLACEMENT])
    assert "you pay for it and lose it" in table.prompt(0, "quarry 2")
    assert str(why_doomed(table.state, 0, table["quarry"])) == "It must produce food, as your Meadow does."
    table.play(0, "quarry 2 confirm")
    table.play(1, "pass")
    city = table.cities[0]
    assert (city.coins, city.inhabitants, names(city.lands)) == (6, 0, ["meadow"])


def test_a_bid_that_leaves_nothing_for_the_building_is_warned_of():
    table = Table({"coins": 4}, {}).auction("walls well")
    assert table.step(0, "walls 3").whole
    assert "you pay for it and lose it" in table.prompt(0, "walls 4")
    assert "nor put a coin on it" in str(why_doomed(table.state, 0, table["walls"]))


@pytest.mark.rule("PEL-22")
def test_luxury_makes_up_a_bid_and_is_spent_only_if_it_wins():
    table = Table({"coins": 1, "luxury": 5}, {"coins": 8}).auction("meadow orchard")
    assert table.open(0, "meadow") == ["1", "2", "3"]
    table.play(0, "meadow 3")
    table.play(1, "meadow 4")
    assert (table.cities[0].coins, table.cities[0].luxury) == (1, 5)
    table.play(0, "move orchard")
    assert (table.cities[0].coins, table.cities[0].luxury) == (0, 1)
