"""What buttons, warnings, events, hints and lessons say."""

import pytest

from bot.features.move.offers import offers
from engines.core import lookup
from engines.core.setup import Setup
from engines.games import GAMES
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.phases import auction
from engines.games.peloponnes.state import Stage
from engines.players.simulation import Match
from engines.tables import account
from tests.engines.games.peloponnes.table import Game, Table
from tests.support.driver import say


def outcomes(table, text=""):
    return {str(choice.label): str(choice.outcome) for choice in table.step(0, text).menu.answers()}


def in_last_round(*cities):
    table = Table(*cities)
    table.state.round, table.state.chit_bag = 8, [None, None]
    return table


def test_an_amount_says_what_it_leaves():
    table = Table({"coins": 3, "luxury": 2}, {}).auction("orchard meadow")
    assert outcomes(table, "orchard") == {
        "Bid 2": "keep 1",
        "Bid 3": "keep 0",
        "Bid 4": "keep 0 coins, 0 luxury",
    }


def test_a_bid_is_safe_from_the_largest_purse_still_to_bid():
    table = Table({"coins": 20}, {"coins": 4, "luxury": 5}, {"coins": 5}).auction("orchard meadow well")
    assert auction.safe_bid(table.state, 0) == 6
    table.play(0, "pass")
    assert auction.safe_bid(table.state, 1) == 5


def test_only_the_last_bidder_gets_the_lowest_bid_in_one_tap():
    table = Table({"coins": 8}, {"coins": 8, "lands": "meadow"}).auction("orchard quarry")
    assert table.step(0).menu.shortcuts() == []
    table.play(0, "orchard 2")
    assert [each.tokens for each in table.step(1).menu.shortcuts()] == [("bid orchard", "3")]


def test_passing_warns_only_in_the_last_auction_and_only_if_a_tile_is_to_be_had():
    early = Table({"coins": 8}, {}).auction("meadow orchard")
    assert ("no tile" in str(early.step(0, "pass").taken[0].detail), early.step(0, "pass").warning) == (
        True,
        "",
    )
    assert "get Meadow." in str(
        in_last_round({"coins": 1}, {}).auction("meadow orchard").step(0, "pass").warning
    )
    assert not in_last_round({"coins": 8, "lands": "quarry"}, {}).auction("meadow").step(0, "pass").warning


@pytest.mark.parametrize(
    ("city", "warned"),
    [
        ({"stone": 2}, False),
        ({"lands": "pasture"}, False),  # three incomes of 1 stone come before round 4
        ({"luxury": 4}, False),
        ({"luxury": 3}, True),
        ({"stone": 2, "buildings": "well", "unfinished": "well"}, True),
    ],
)
def test_building_later_warns_if_the_income_will_not_pay_for_it(city, warned):
    table = Table({"won": "walls", "coins": 1} | city).run(Stage.PLACEMENT)
    assert bool(table.step(0, "later").warning) == warned


def test_a_last_bid_on_a_building_that_can_never_be_paid_for_warns():
    table = in_last_round({"coins": 9, "lands": "quarry"}, {}).auction("walls market")
    assert not table.step(0, "walls 3").warning
    assert "owe 2 wood. Expect 0 wood and 0 luxury by then: too little." in str(
        table.step(0, "market 2").warning
    )


def test_finishing_a_building_warns_if_a_better_one_is_lost_by_it():
    table = Table({"buildings": "well walls", "unfinished": "well walls", "stone": 2}).run(Stage.SUPPLY)
    assert "no longer pay for Walls (3 prestige)" in str(table.step(0, "finish well").warning)
    assert not table.step(0, "finish walls").warning


def test_feeding_and_rescuing_say_their_cost():
    table = Table({"inhabitants": 5, "food": 3, "luxury": 4}).run(Stage.SUPPLY)
    assert list(outcomes(table).values()) == [
        "4 luxury, lose nobody",
        "2 luxury, lose 1",
        "lose 2 inhabitants",
    ]
    table = Table({"buildings": "well market", "wood": 2, "stone": 2}).strike(Disaster.EARTHQUAKE)
    assert list(outcomes(table).values()) == ["2 wood, 2 stone", "−2 prestige…", "−2 prestige…"]


def test_events_give_their_arithmetic():
    table = Table({"civilisation": "messene", "inhabitants": 7, "food": 12}).run(Stage.INCOME)
    assert "gets 3 food, plus 3 coins for 7 inhabitants. Full stores turn 2 food into luxury." in table.told()
    assert "Plague strikes! It takes 3 inhabitants from Ann." in table.strike(Disaster.PLAGUE).told()
    table = Table({"inhabitants": 5, "food": 3}).run(Stage.SUPPLY)
    assert "Ann serves 3 food to 5 inhabitants.\nHunger takes 2 inhabitants from Ann." in table.told()


def test_what_could_not_be_helped_is_told_with_its_reason():
    assert Table({"lands": "meadow"}).strike(Disaster.TEMPEST).outcomes()[-2:] == [
        "Tempest strikes! Each land costs 1 coin and 1 food to keep.",
        "The tempest destroys Ann’s Meadow.",
    ]
    table = Table({}, {}).auction("meadow orchard")
    table.play(0, "pass")
    assert "Ann can afford no tile" in table.told()


def test_a_hint_is_a_sentence_with_a_reason_and_a_tile_is_one_idea():
    table = Table({"coins": 8, "inhabitants": 4, "food": 9, "stone": 2}, {"coins": 5}).auction("walls meadow")
    free = Table({"coins": 8}, {}).auction("well meadow")  # 7 coins are worth as much as 8
    assert str(table.game.advice(table.state, 0, table.step(0, "walls 5"))) == (
        "Bid 5 on Walls, which nobody can outbid. It brings 3 prestige, less 1 for the coins."
    )
    assert "and protection from drought" in str(table.game.advice(free.state, 0, free.step(0, "well 1")))
    assert len({table.game.idea(table.state, ("bid walls", n)) for n in "345"}) == 1


def test_lookup_describes_a_tile_in_sentences():
    game = Game()
    assert str(lookup.find(game.game, game.pack, "well")[0].text) == (
        "Well is in stack A, with a minimum bid of 1 and 2 prestige. "
        "It gives 1 inhabitant at once. It gives 1 food each round. "
        "It takes 1 stone to build. Its power: protects from drought."
    )


def test_lookup_defines_luxury():
    game = Game()
    assert "2 luxury pay for 1 wood" in str(lookup.find(game.game, game.pack, "luxury")[0].text)


def test_a_disaster_token_is_found_by_the_printed_games_word():
    game = Game()
    assert str(lookup.find(game.game, game.pack, "chit")[0].name) == "Disaster token"


@pytest.mark.parametrize("seed", range(5))
def test_a_lesson_comes_before_what_it_explains(seed):
    game = Game().game
    match = Match(game, Setup(2), ["random"] * 2, seed)
    match.referee.silent = False
    referee = match.play().referee
    taught = {topic: at for at, topic in reversed(referee.topics)}
    told = [str(event.text) for event in referee.events]
    firsts = {"income": "As income", "chit": "token is drawn", "ending": "Round 8 of 8"}
    for topic, words in firsts.items():
        assert taught[topic] <= next(at for at, text in enumerate(told) if words in text)
    assert told.index("Round 7 of 8") < taught["ending"] < told.index("Round 8 of 8")
    assert set(taught) == {"income", "chit", "supply", "ending"}
    assert taught["supply"] < told.index("Round 4 of 8")
    assert max(len(str(lesson)) for lesson in (*game.lessons_for(game.house_pack).values(), game.aim)) <= 260


def test_a_hint_for_a_land_that_does_not_fit_says_that_it_is_lost():
    table = Table({"coins": 8, "lands": "meadow"}, {}).auction("quarry well")
    assert "pay for it and lose it" in str(
        table.game.advice(table.state, 0, table.step(0, "quarry 2 confirm"))
    )


def test_a_win_is_told_with_its_payment():
    table = Table({"coins": 1, "luxury": 2}, {}).auction("orchard well")
    table.play(0, "orchard 2")
    table.play(1, "pass")
    assert "Ann wins Orchard for 1 coin and 2 luxury." in table.told()


def test_an_auction_keeps_one_line_a_player_and_shows_each_bid_meanwhile():
    table = Table(*[{"coins": 9}] * 4).auction("meadow well orchard", "walls", then=[Stage.PLACEMENT])
    table.referee.events.clear()
    table.play(0, "meadow 2")
    table.play(1, "meadow 3")
    assert say(account.so_far(table.referee.events)[-1].text) == "Bob outbids Ann on Meadow, with 3."
    table.play(0, "move well")
    table.play(2, "buy walls")
    table.play(3, "pass")
    assert table.outcomes() == [
        "Cy conquers Walls for 6 coins.",
        "Di passes and takes 3 coins.",
        "Bob wins Meadow for 3 coins.",
        "Ann wins Well for 2 coins.",
    ]


def test_one_line_tells_of_every_city_in_a_plague():
    table = Table({"inhabitants": 6, "buildings": "baths"}, {"inhabitants": 7}, {"inhabitants": 3}, {})
    table.referee.events.clear()
    assert table.strike(Disaster.PLAGUE).outcomes() == [
        "Plague strikes! It takes 3 inhabitants from Bob and 1 inhabitant from Cy. Ann is protected."
    ]


@pytest.mark.parametrize(
    ("rival", "told"),
    [
        ({"coins": 9, "inhabitants": 3}, "Ann leads with 6, ahead of Bob (3)."),
        ({"coins": 18, "inhabitants": 4}, "Bob leads with 6 on a tie-break, ahead of Ann (6)."),
        ({"coins": 18, "inhabitants": 3}, "All cities are level on 6."),
    ],
)
def test_a_round_ends_with_who_leads(rival, told):
    table = Table({"coins": 18, "inhabitants": 3}, rival).run(Stage.REVEAL)
    assert [say(event.text) for event in table.referee.events if event.vital] == [told]


def test_a_button_says_why_a_tile_would_be_lost():
    table = Table({"coins": 6, "lands": "meadow"}, {}).auction("well", "quarry walls")
    assert outcomes(table)["Quarry for 5"] == "does not fit…"
    assert outcomes(table)["Walls for 6"] == "no coin left to build…"
    assert outcomes(Table({"coins": 3}, {}).auction("walls well"))["Walls"] == "at 3, no coin to build…"


def test_a_button_names_the_goods_paid_beside_luxury():
    table = Table({"won": "walls", "stone": 1, "luxury": 2}).run(Stage.PLACEMENT)
    assert outcomes(table)["Build now"] == "1 stone, 2 luxury"
    table = Table({"won": "stadium", "wood": 2, "stone": 2, "luxury": 2}).run(Stage.PLACEMENT)
    assert say.wordings(table.step(0, "build").taken[0].outcome) == [
        "2 wood, 2 stone, 2 luxury",
        "wood, stone + 2 luxury",
        "uses 2 luxury",
    ]


def test_a_game_opens_with_one_lesson_after_its_aim():
    game = Game()
    assert {topic for _, topic in game.referee.topics} | {game.game.topic(game.state)} == {"auction"}


def test_a_button_that_asks_for_an_amount_ends_in_dots():
    offer, *_ = offers(Table({"coins": 8}, {}).auction("orchard well").step(0), presume=False)
    assert say.wordings(offer.words) == ["Orchard: bid from 2…", "Orchard: bid…", "Orchard…"]


def test_building_later_names_its_deposit_and_the_prestige_to_come():
    table = Table({"won": "walls", "coins": 1}).run(Stage.PLACEMENT)
    assert outcomes(table)["Build later"] == "deposit 1 coin"
    assert "Either adds 3 prestige." in str(table.step(0).menu.prompt)


def test_a_tile_names_its_cost_where_a_list_shows_it():
    assert all("to build" in str(tile.text)[:100] for tile in Game().pack.buildings)


def test_new_luxury_is_told_with_its_cause():
    table = Table({"civilisation": "messene", "food": 12}, {}).run(Stage.INCOME)
    assert table.outcomes()[-1] == "Full stores turn income into 2 luxury for Ann."


def test_a_withdrawal_returns_the_bid_and_the_next_auction_says_who_is_first():
    table = Table({"coins": 9}, {"coins": 9}).auction("meadow well")
    table.play(0, "meadow 2")
    table.play(1, "meadow 3")
    table.play(0, "withdraw")
    assert "Ann is outbid, and takes the bid back plus 1 coin." in table.outcomes()
    assert "Bob bid most, so starts." in table.run(Stage.REVEAL).told()


def test_a_disaster_on_the_brink_is_told_with_its_price():
    table = Table({}, {})
    table.state.chits, table.state.chit_bag = [Disaster.TEMPEST] * 2, [Disaster.TEMPEST]
    told = "Tempest is one token from striking. Each land will cost 1 coin and 1 food to keep."
    assert told in table.run(Stage.REVEAL).outcomes()


def test_the_solo_game_has_its_own_aim():
    alone, together = (str(game.game.aim_in(game.state)) for game in (Game(1), Game(2)))
    assert ("high a score" in alone, "wins" in alone, "wins" in together) == (True, False, True)
    assert len(alone) <= 260


def test_the_lessons_quote_the_tables_own_pack():
    game = GAMES["peloponnes"]
    pack = game.pack_type.parse(game.house_pack_text.replace("decline_luxury = 10", "decline_luxury = 7"))
    assert "Decline takes up to 7 luxury" in str(game.lessons_for(pack)["chit"])


def test_a_pass_that_is_forced_is_always_shown():
    table = Table({}, {"coins": 5}).auction("meadow orchard")
    table.play(0, "pass")
    table.play(1, "pass")
    vital = [say(event.text) for event in table.referee.events if event.vital]
    assert vital == ["Ann can afford no tile, and takes 3 coins."]
