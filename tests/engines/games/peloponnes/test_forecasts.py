"""A forecast counts what is certain, and names what is likely."""

import pytest

from engines.core.setup import Setup
from engines.core.walking import Step, first_move
from engines.games import GAMES
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.phases import debts, forecast
from engines.games.peloponnes.state import Stage
from engines.games.peloponnes.text import forecasts
from engines.players.simulation import Match
from tests.engines.games.peloponnes.table import Table

EARTHQUAKE, TEMPEST, DROUGHT, PLAGUE, DECLINE = Disaster


def in_round(number, bag, city):
    table = Table(city, {})
    table.state.round, table.state.chit_bag = number, bag
    return table


def placing(number, bag, **city):
    """Ann has won the Oracle, which takes 2 wood and 3 stone."""
    return in_round(number, bag, {"won": "oracle", "coins": 1, "food": 9} | city).run(Stage.PLACEMENT)


def outlook(table):
    return str(
        debts.outlook(table.state, debts.if_left_unfinished(table.state, table.cities[0], table["oracle"]))
    )


@pytest.mark.parametrize(
    ("bag", "city", "said"),
    [
        (
            [None, None],
            {"luxury": 10},
            "Expect 0 wood, 0 stone and 10 luxury by then: enough with the luxury.",
        ),
        (
            [DECLINE, None],
            {"luxury": 10},
            "Decline strikes first. Expect 0 wood, 0 stone and 0 luxury by then: too little.",
        ),
        (
            [EARTHQUAKE, None],
            {"wood": 2, "stone": 3},
            "Earthquake strikes first. Expect 1 wood, 2 stone and 0 luxury by then: too little.",
        ),
        (
            [DECLINE, None],
            {"luxury": 10, "buildings": "mint"},
            "Expect 0 wood, 0 stone and 10 luxury by then: enough with the luxury.",
        ),
        (
            [DROUGHT, None],
            {"luxury": 10, "inhabitants": 7},
            "Expect 0 wood, 0 stone and 10 luxury by then: enough only if inhabitants go unfed.",
        ),
    ],
)
def test_building_later_in_the_last_round_counts_the_disasters_that_are_left(bag, city, said):
    table = placing(8, bag, **city)
    assert outlook(table) == said
    assert bool(table.step(0, "later").warning) == ("too little" in said)
    hint = str(table.game.advice(table.state, 0, table.step(0, "later")))
    assert ("can expect to pay" in hint) == ("enough with" in said)


def test_a_disaster_is_certain_earlier_if_only_the_last_supply_round_is_left():
    table = placing(7, [DECLINE, None, None, None], luxury=10)
    table.state.unseen = []
    assert outlook(table).startswith("Decline strikes first.")


def test_a_likely_disaster_is_named_and_not_counted():
    table = placing(7, [DECLINE, PLAGUE, None, None], luxury=10)  # Terraces must come in round 8
    assert forecast.chance(table.state, DECLINE) == 1 / 2
    assert outlook(table).endswith(
        "enough with the luxury. Decline may well strike first, and leave too little."
    )
    assert not table.step(0, "later").warning


def test_a_last_bid_warns_of_a_building_that_the_earthquake_leaves_unpaid():
    table = in_round(8, [EARTHQUAKE, None], {"coins": 9, "wood": 1, "lands": "quarry"}).auction("mint well")
    assert "Earthquake strikes first." in str(table.step(0, "mint 3").warning)


def test_the_food_forecast_with_a_tile_counts_the_luxury_that_the_bid_takes():
    table = in_round(8, [None, None], {"inhabitants": 5, "luxury": 6}).auction("meadow well")
    city = forecast.if_won(table.state, 0, table["meadow"], 2)
    assert (
        str(forecasts.food(table.state, city)) == "Last supply: expect 2 food for 6 inhabitants. "
        "Luxury could feed 1 more."
    )


def test_a_tile_that_a_certain_disaster_would_take_is_named():
    table = in_round(8, [EARTHQUAKE, None], {"buildings": "well market", "wood": 1, "stone": 1}).auction(
        "meadow"
    )
    ahead = forecast.at_supply(table.state, table.cities[0])
    assert [*map(str, forecasts.tiles_at_risk(ahead))] == ["The earthquake may cost you 1 building."]


def test_what_is_promised_for_the_last_supply_round_comes_true():
    """Whoever is told “enough”, and then pays for all that they can, can finish every building."""
    game, kept = GAMES["peloponnes"], 0
    for seed in range(150):
        match = Match(game, Setup(1), ["random"], seed)
        state, city = match.state, match.state.cities[0]
        while not match.over and not (state.last_round and state.stage is Stage.PLACEMENT):
            match.play(1)
        if match.over or not city.coins or any(asset.choice for asset in city.assets):
            continue
        ahead = forecast.at_supply(state, debts.if_left_unfinished(state, city, won := city.won))
        if debts.means(ahead) > debts.Means.LUXURY or ahead.tiles_taken:
            continue
        game.play(state, Step(game.menu(state, 0)).follow(["later"]), match.referee)
        while not match.over:
            game.play(state, first_move(Step(game.menu(state, 0))), match.referee)
        assert won in city.buildings, seed
        kept += 1
    assert kept >= 10
