import pytest

from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.state import Stage
from engines.games.peloponnes.text import forecasts
from tests.engines.games.peloponnes.table import Game, Table, names


def placing(**city):
    table = Table(city, {}).run(Stage.PLACEMENT)
    return table, table.cities[0]


@pytest.mark.rule("PEL-11", "PEL-13")
def test_a_building_is_paid_for_and_gives_its_goods_at_once():
    table, city = placing(won="granary", wood=3, stone=1, coins=1)
    table.play(0, "build")
    assert (city.wood, city.stone, city.coins, city.inhabitants, city.food) == (1, 0, 1, 1, 3)
    assert (names(city.buildings), city.unfinished) == (["granary"], [])


@pytest.mark.rule("PEL-11")
def test_a_building_may_stay_unfinished_even_if_it_could_be_paid():
    table, city = placing(won="granary", wood=3, stone=1, coins=1)
    table.play(0, "later")
    assert (city.wood, city.coins, names(city.unfinished), city.food) == (3, 0, ["granary"], 3)


@pytest.mark.rule("PEL-11")
def test_a_building_is_lost_without_goods_or_a_coin_and_its_own_gift_is_no_help():
    table, city = placing(won="workshop")
    assert (table.due, city.buildings, city.inhabitants, city.wood) == ([], [], 0, 0)


@pytest.mark.rule("PEL-22")
def test_luxury_builds_or_marks_only_if_the_player_wishes():
    table, city = placing(won="walls", stone=1, luxury=3)
    assert table.open(0) == ["build", "later", "give up"]
    table.play(0, "build")
    assert (city.stone, city.luxury) == (0, 1)
    table, city = placing(won="walls", luxury=3)
    table.play(0, "later")
    assert (city.coins, city.luxury) == (0, 1)
    table, city = placing(won="walls", stone=2, luxury=9, coins=1)
    assert table.open(0) == ["build", "later"]
    table.play(0, "build")
    assert (city.stone, city.luxury) == (0, 9)


@pytest.mark.rule("PEL-12")
@pytest.mark.parametrize(
    ("row", "won", "kept"),
    [("", "quarry", True), ("orchard", "pasture", True), ("pasture meadow", "quarry", False)],
)
def test_a_land_must_share_a_resource_with_the_last_one(row, won, kept):
    table, city = placing(lands=row, won=won)
    assert (table[won] in city.lands, city.inhabitants) == (kept, int(kept))


@pytest.mark.rule("PEL-13")
def test_what_a_tile_gave_stays_when_it_is_lost():
    table, city = placing(won="meadow")
    table.strike(Disaster.TEMPEST)
    assert (city.lands, city.inhabitants, city.food) == ([], 1, 1)


@pytest.mark.rule("PEL-14")
def test_income_comes_from_the_civilisation_and_every_tile_even_unfinished():
    table = Table(
        {"civilisation": "sparta", "lands": "quarry", "buildings": "market", "unfinished": "market"}
    )
    city = table.run(Stage.INCOME).cities[0]
    assert (city.wood, city.food, city.stone, city.coins) == (1, 2, 2, 2)


@pytest.mark.rule("PEL-14")
@pytest.mark.parametrize(("before", "coins", "luxury"), [(8, 4, 0), (9, 4, 0), (12, 5, 0), (13, 5, 1)])
def test_arkadias_new_inhabitant_already_counts_for_coins(before, coins, luxury):
    city = Table({"civilisation": "arkadia", "inhabitants": before}).run(Stage.INCOME).cities[0]
    assert (city.inhabitants, city.coins, city.luxury) == (before + 1, coins, luxury)


@pytest.mark.rule("PEL-20")
def test_each_inhabitant_eats_one_food_and_the_unfed_are_lost():
    table = Table({"inhabitants": 5, "food": 7}, {"inhabitants": 5, "food": 3, "luxury": 1}).run(Stage.SUPPLY)
    assert [(city.inhabitants, city.food) for city in table.cities] == [(5, 2), (3, 0)]
    assert table.due == []


@pytest.mark.rule("PEL-20", "PEL-22")
@pytest.mark.parametrize(("fed", "inhabitants", "luxury"), [(2, 5, 1), (0, 3, 5)])
def test_feeding_on_luxury_is_optional(fed, inhabitants, luxury):
    table = Table({"inhabitants": 6, "food": 3, "luxury": 5}).run(Stage.SUPPLY)
    assert table.open(0) == ["feed 2", "feed 1", "feed 0"]
    table.play(0, f"feed {fed}")
    assert (table.cities[0].inhabitants, table.cities[0].luxury) == (inhabitants, luxury)


@pytest.mark.rule("PEL-21")
def test_unfinished_buildings_are_paid_or_removed_and_the_coin_returns():
    table = Table({"buildings": "walls market", "unfinished": "walls market", "stone": 2, "wood": 2})
    table.run(Stage.SUPPLY).play(0, "remove market")
    table.play(0, "finish walls")
    city = table.cities[0]
    assert (names(city.buildings), city.unfinished, city.coins, city.stone, city.wood) == (
        ["walls"],
        [],
        2,
        0,
        2,
    )


@pytest.mark.rule("PEL-23")
def test_the_game_ends_with_income_two_chits_and_a_supply_round():
    game = Game()
    while game.due:
        game.pass_round()
    last_round = game.told().split("Round 8 of 8")[1]
    ending = last_round[last_round.index("As income") :]
    assert ending.count("token is drawn") == 2
    assert ending.rindex("token is drawn") < ending.index("Last supply round")
    assert (game.told().count("Supply round"), game.told().count("Last supply round")) == (2, 1)


@pytest.mark.rule("PEL-24")
def test_the_score_is_the_lower_figure():
    table = Table(
        {"buildings": "acropolis palace oracle walls", "coins": 11, "inhabitants": 6},
        {"buildings": "theatre academy", "lands": "summit old-forest", "coins": 9, "inhabitants": 9},
    )
    result = table.game.result(table.state)
    figures = {str(line.label): line.figures for line in result.lines}
    assert (figures["Prestige"], figures["Population"]) == ((25, 22), (18, 27))
    assert (result.totals, result.winners) == ((18, 22), (1,))


@pytest.mark.rule("PEL-25")
@pytest.mark.parametrize(
    ("rival", "winners"),
    [
        ({"coins": 18, "inhabitants": 4}, (1,)),
        ({"coins": 30, "inhabitants": 2}, (1,)),
        ({"coins": 21, "inhabitants": 2, "luxury": 9}, (0,)),
        ({"coins": 27, "inhabitants": 2, "luxury": 2}, (1,)),
        ({"coins": 27, "inhabitants": 2, "luxury": 1}, (0, 1)),
    ],
)
def test_ties_go_to_the_other_figure_then_luxury_then_are_shared(rival, winners):
    table = Table({"coins": 18, "inhabitants": 3, "luxury": 1}, rival)
    assert table.game.result(table.state).totals == (6, 6)
    assert table.game.result(table.state).winners == winners


def test_the_forecast_prices_each_disaster_and_the_next_supply():
    table = Table(
        {
            "inhabitants": 7,
            "food": 4,
            "buildings": "well workshop",
            "lands": "meadow",
            "wood": 1,
            "stone": 2,
            "coins": 1,
        },
        {},
    )
    state, city = table.auction("quarry orchard").state, table.cities[0]
    assert [str(threat.cost) for threat in forecasts.threats(state, city)] == [
        "pay 2 wood and 2 stone (you have too few, and would lose 1 building)",
        "pay 1 coin and 1 food",
        "you are protected",
        "lose 3 inhabitants",
        "lose nothing",
    ]
    assert str(forecasts.next_supply(state)) == "Next supply: round 4, 5 or 6."
    assert [(land.id, fits) for land, fits in forecasts.lands_on_offer(state, city)] == [
        ("quarry", False),
        ("orchard", True),
    ]
