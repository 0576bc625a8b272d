"""What edition 2 of the rules corrects. Each test gives the right value, and what a table of edition 1 still does."""

import pytest

from engines.core.setup import Setup
from engines.games import GAMES
from engines.games.empires.effects import Boost, Perk
from engines.games.empires.pack import Card
from engines.games.empires.phases import exile, recruiting
from engines.games.empires.phases.combat import dice, odds
from engines.games.empires.state import Armed, Ask, Retreat, Source
from engines.players.simulation import Match
from tests.engines.games.empires.table import Empires, squad
from tests.support.driver import by_edition

NOTHING = "0 throwers 0 sluggers 0 plans"


def facing(attackers, defenders, *factions, edition=2):
    return Empires(*factions, edition=edition).bare().put(0, b2=attackers).put(1, b3=defenders)


@pytest.mark.rule("PGE-35")
@by_edition("SSSS", "S")
def test_the_neutral_empire_never_retreats(edition, expected):
    game = Empires("yellow", "grey", edition=edition).bare().put(0, a1="SSSS").put(2, k="S")
    game.order(2, retreat=Retreat.HOPELESS).order(0, ask=True).moving().roll(1, 1, 1, 1, 1, 1, 1, 1, 1, 1)
    game.do("a1 k all", "end", "fight", "stay")
    assert game.there("k")[1] == expected
    assert ("Empire retreats" in game.told()) == (edition == 1)


@pytest.mark.rule("PGE-35")
def test_nor_does_it_in_whole_games():
    for seed in range(8):
        match = Match(GAMES["empires"], Setup(2), ["normal"] * 2, seed)
        match.referee.silent = False
        told = " ".join(str(event.text) for event in match.play().referee.events)
        assert "⚔️" in told
        assert "Empire retreats" not in told


@pytest.mark.rule("PGE-19")
@by_edition(("S", ""), ("S", "S"))
def test_on_the_jungle_gym_an_attackers_8_is_a_7(edition, expected):
    game = facing("T", "SS", edition=edition).lay(b3="gym").attack(8, 6)
    assert game.there("b3")[1:] == expected


@pytest.mark.rule("PGE-19")
@by_edition(2, 1)
def test_a_bonus_counts_on_a_1(edition, expected):
    game = facing("T", "S", "orange", "grey", "pink", edition=edition).lay(b3="ditch").moving()
    game.empires[0].boosts = (game["fastball"],)
    # The Big Shots stun from 5, and have 3 from the card and 1 from the ditch.
    assert dice.in_battle(game.state, game.at("b3"), 0, True, 0).stun == expected


def deadlocked(**more):
    """Two throwers who stun from 7, each with 2 or more against their rolls."""
    game = facing("T", "T", "yellow", "pink", "grey").lay(b3="gym").put(0, **more)
    game.empires[0].boosts = (Card(id="wall", name="Wall", when="turn", does=Boost(boost=Perk(dodge=2))),)
    game.state.tokens = ((game.at("b3"), "fort"),)
    return game


@pytest.mark.rule("PGE-19")
def test_where_neither_side_can_harm_the_other_the_attacker_withdraws():
    game = deadlocked().attack(8, 8)
    assert (game.there("b2"), game.there("b3")) == ((0, "T", ""), (1, "T", ""))
    game = deadlocked(a2="").order(0, away=False).attack(8, 8, card="to the end")
    assert (game.open(0), "must withdraw" in game.prompt(0)) == (["a2", "b2"], True)
    game = deadlocked().moving()
    assert odds.chance(game.state, game.at("b3"), squad("T")) == 0


@pytest.mark.rule("PGE-19")
def test_an_attacker_who_must_withdraw_and_cannot_is_lost():
    game = deadlocked().moving().do("b2 b3 all", "end").put(1, b2="").do("fight")
    assert (game.state.fight, game.state.supply(0).throwers, game.there("b3")) == (None, 20, (1, "T", ""))


@pytest.mark.rule("PGE-19")
def test_a_battle_of_misses_ends_after_50_rounds():
    game = facing("S", "S").attack(*[1] * 200)
    assert ("🎲 Clash 50, melee" in game.told(), "🎲 Clash 51" in game.told()) == (True, False)
    assert game.there("b2") == (0, "S", "")


@pytest.mark.rule("PGE-28")
@by_edition((14, ()), (15, (0,)))
def test_birthday_party_does_not_block_field_day(edition, expected):
    game = Empires(edition=edition).bare().give(0, "birthday", "field-day").put(0, b1="", b2="")
    game.put(1, a1="", a2="", a3="", a4="").scored(14).prestige()
    assert (game.points[0], () if game.due else game.game.result(game.state).winners) == expected


@pytest.mark.rule("PGE-28")
def test_the_attacker_plays_any_number_of_cards():
    game = facing("TS", "SSSS").give(0, "dogpile", "spitballs", "ambush", "marbles").order(1, ask=True)
    game.attack(card="dogpile")
    assert game.open(0) == ["fight", "spitballs", "ambush"]
    game.do("spitballs", "ambush", "fight")
    throws = [dice.in_battle(game.state, game.at("b3"), 0, ranged, 0).bonus for ranged in (True, False)]
    assert (throws, game.there("b3")) == ([2, 1], (1, "SSS", "S"))


@pytest.mark.rule("PGE-28")
@pytest.mark.parametrize("second", ["marbles", "tattle"])
def test_being_asked_again_tells_nothing_about_a_hand(second):
    game = facing("S" * 9, "S").give(1, "big-sister", second).order(1, ask=True).attack().do("big sister")
    assert (game.due, game.state.asked) == ([1], Ask.REACTION)


@pytest.mark.rule("PGE-28")
@by_edition(2, 6)
def test_standing_orders_play_every_armed_card_and_stuns_add_up(edition, expected):
    game = facing("S" * 9, "S", "yellow", "green", "pink", edition=edition).give(1, "marbles", "pitfall")
    game.order(1, armed=((game["pitfall"], Armed.ALWAYS),)).attack()
    assert f"Ann has {expected} sluggers stunned.\n🎲 Clash 1," in game.told()


@pytest.mark.rule("PGE-7")
@by_edition("1 plan", "3 plans")
def test_only_the_hand_limits_the_plans_bought(edition, expected):
    game = Empires(edition=edition).bare()
    ann = game.empires[0]
    ann.popularity, ann.side = 12, ann.side.model_copy(update={"limits": ann.side.limits | {"plan": 1}})
    assert game.asks(0, "0 throwers", "0 sluggers")[0] == expected


@pytest.mark.rule("PGE-7", "PGE-8")
def test_five_plans_are_the_most():
    game = Empires().bare().give(0, "dogpile")
    game.empires[0].popularity = 60
    game.play(0, "0 throwers 0 sluggers 4 plans")
    assert (len(game.empires[0].plans), game.empires[0].popularity) == (5, 44)
    assert "your hand is full" in game.refusal(0, "buy plan")


@pytest.mark.rule("PGE-7")
def test_a_plan_is_drawn_as_it_is_bought_and_can_be_played_at_once():
    game = Empires().bare()
    game.load("bake-sale")
    game.do("buy plan")
    assert (game.empires[0].plans, game.empires[0].popularity, game.due[0]) == ((game["bake-sale"],), 0, 0)
    game.do("bake sale", "1 thrower 1 slugger", NOTHING, NOTHING, NOTHING)
    assert game.there("c2") == (0, "TS", "")


@pytest.mark.rule("PGE-8")
@by_edition(False, True)
def test_whoever_may_change_a_purchase_may_discard(edition, expected):
    game = Empires(edition=edition).bare().give(0, "dogpile").do("0 throwers 2 sluggers")
    assert ("discard" in game.open(0)) == expected


@pytest.mark.rule("PGE-8", "PGE-9")
def test_and_then_spends_what_that_brings():
    game = Empires().bare().give(0, "dogpile").do("0 throwers 2 sluggers")
    game.play(0, "discard dogpile")
    assert game.due == [0, 1, 2, 3]
    assert game.do("0 throwers 3 sluggers", NOTHING, NOTHING, NOTHING).there("c2") == (0, "SSS", "")


def with_no_deck(game):
    game.state.pack = game.pack.model_copy(update={"plans": game.empires[0].plans})
    return game


@pytest.mark.rule("PGE-28")
@by_edition(["gossip"], [])
def test_gossip_cannot_draw_itself(edition, expected):
    game = with_no_deck(Empires(edition=edition).bare().give(0, "gossip")).do("gossip")
    assert [plan.id for plan in game.empires[0].plans] == expected


@pytest.mark.rule("PGE-8")
def test_nor_does_a_plan_come_round_again_before_the_phase_is_over():
    game = with_no_deck(Empires().bare().give(0, "bake-sale")).do("bake sale")
    assert "none is left" in game.refusal(0, "buy plan")
    game.put(0, a1="S").do(NOTHING, NOTHING, NOTHING, NOTHING).moving().do("a1 k all", "end")
    assert game.empires[0].plans == (game["bake-sale"],)


@pytest.mark.rule("PGE-12", "PGE-34")
@by_edition(0, 1)
def test_a_knight_knocked_out_by_bombardment_scores_1(edition, expected):
    game = facing("T", "K", "yellow", "blue", "grey", edition=edition).lay(b2="hill").moving()
    assert game.roll(8).do("bombard b2 b3").points[0] == expected


@pytest.mark.rule("PGE-34")
def test_but_not_one_knocked_out_by_a_card():
    game = facing("T", "K", "yellow", "blue", "grey").give(0, "stink-bomb").moving().do("stink bomb b3")
    assert (game.there("b3")[1], game.empires[0].earned[Source.KNOCKOUTS]) == ("", 0)


@pytest.mark.rule("PGE-1")
@pytest.mark.parametrize(("players", "units"), [(2, "LLTTTSSSS"), (4, "LLTTTSSSS"), (6, "LLTTTSSS")])
def test_starting_forces_depend_on_the_number_of_players(players, units):
    game = Empires(*("grey", "yellow", "pink", "green", "blue", "orange")[:players])
    assert game.state.active[game.state.ground.homes[0]] == squad(units)


@pytest.mark.rule("PGE-22")
@by_edition((False, "S"), (True, ""))
def test_the_player_whose_turn_it_is_gets_asked_before_retreating(edition, expected):
    game = facing("S", "SS", edition=edition).order(0, away=False, retreat=Retreat.HOPELESS).attack(1, 1, 1)
    assert (game.state.asked is Ask.RETREAT and game.due == [0], game.there("b2")[1]) == expected


@pytest.mark.rule("PGE-22")
def test_orders_answer_for_an_attacker_who_is_away_and_for_the_defender():
    game = facing("S", "SS").order(0, away=False, retreat=Retreat.HOPELESS).moving()
    game.play(0, "orders mode away")
    assert game.attack(1, 1, 1).there("b2")[1] == "S"
    game = facing("SS", "S").put(1, b4="").order(1, away=False, retreat=Retreat.HOPELESS).attack(1, 1, 1)
    assert game.there("b4") == (1, "S", "")


@pytest.mark.rule("PGE-19")
@pytest.mark.parametrize(("answer", "left"), [("1 thrower", "SS"), ("usual", "TS"), ("to the end", "TS")])
def test_the_attacker_chooses_their_losses(answer, left):
    game = facing("TSS", "T").order(0, away=False).attack(1, 8, 6, 1, 1).do(answer)
    assert game.there("b3") == (0, left, "")


def test_to_the_end_asks_nothing_more():
    game = facing("TSS", "TS").order(0, away=False, retreat=Retreat.ALWAYS)
    assert game.attack(1, 8, 1, 1, 8, 1, 6, 1, card="to the end").state.fight is None
    assert "retreats" not in game.told()


def risen(edition=2):
    game = Empires(edition=edition).bare().put(1, c2="LS", b1="SS", c3="")
    return game.order(1, away=False).roll(1)


@pytest.mark.rule("PGE-33")
def test_whoever_an_uprising_drives_out_says_where_to():
    game = risen().prestige()
    assert (game.due, game.open(1)) == ([1], ["b1", "c3"])
    game.do("c3 some 1 leader 0 sluggers", "b1 all")
    assert (game.there("b1")[1], game.there("c3")[1], game.state.round) == ("SSS", "L", 2)


@pytest.mark.rule("PGE-33")
def test_unless_they_are_away():
    for game in (risen().order(1, away=True), risen(edition=1)):
        assert game.prestige().there("b1")[1] == "LSSS"


@by_edition(0, 1)
def test_ice_pack_answers_an_ambush(edition, expected):
    game = facing("S", "S", edition=edition).give(0, "ambush").give(1, "ice-pack").attack(1, 6, card="ambush")
    assert game.there("b3")[0] == expected


@pytest.mark.rule("PGE-22")
@by_edition((1, "S", ""), (1, "", ""))
def test_nobody_retreats_into_a_puddle(edition, expected):
    game = facing("SS", "S", edition=edition).put(1, b4="").order(1, retreat=Retreat.ALWAYS)
    game.give(0, "garden-hose").moving().roll(1, 1, 1, 6, 6, 1).do(
        "garden hose b4", "b2 b3 all", "end", "fight"
    )
    assert game.there("b4") == expected


@pytest.mark.rule("PGE-7")
@by_edition(2, 1)
def test_two_discounts_add_up(edition, expected):
    game = Empires("pink", "grey", "yellow", edition=edition).bare().scored(7).give(0, "bulk-order")
    assert recruiting.Purchase(game.do("bulk order").state, 0).prices["thrower"] == expected


@by_edition(True, False)
def test_water_balloons_does_not_undo_an_umbrella(edition, expected):
    game = facing("T", "S", edition=edition).lay(b2="hill").give(0, "water-balloons").give(1, "umbrella")
    assert ("b2" in game.moving().do("bombard b2 b3").asks(0, "water-balloons")) == expected


def test_more_shooters_come_from_high_ground_only_and_count_once():
    game = (
        facing("TTTT", "S", "orange", "grey", "pink")
        .lay(b2="hill")
        .put(0, b1="TTTT")
        .give(0, "water-balloons")
    )
    game.empires[0].plans += (Card(id="perch", name="Perch", when="turn", does=Boost(boost=Perk(shots=2))),)
    game.moving().do("water balloons b1", "perch")
    assert (game.state.shots[game.at("b2")], game.state.shots[game.at("b1")]) == (4, 4)


@pytest.mark.rule("PGE-7")
def test_the_last_to_finish_can_use_a_plan_that_came_with_their_units():
    game = Empires().bare().do(NOTHING, NOTHING, NOTHING)
    game.load("bake-sale")
    game.do("0 throwers 0 sluggers 1 plan")
    assert (game.due, game.open(3)[0]) == ([3], "done")
    assert game.do("bake sale", "1 thrower 1 slugger").there("c15") == (3, "TS", "")


@pytest.mark.parametrize(("attackers", "kept"), [("S", ["big-sister"]), ("L", ["marbles"]), ("SSS", [])])
def test_standing_orders_play_no_card_that_has_nothing_to_work_on(attackers, kept):
    game = facing(attackers, "S").give(1, "marbles", "big-sister").attack()
    assert [plan.id for plan in game.empires[1].plans] == kept


@by_edition(True, False)
def test_extra_credit_is_not_thrown_away_on_a_full_hand(edition, expected):
    game = (
        Empires(edition=edition)
        .bare()
        .give(1, "extra-credit", "tattle", "ambush", "dogpile", "marbles", "umbrella")
    )
    assert ("extra-credit" in game.open(1)) == expected


@pytest.mark.rule("PGE-33", "PGE-35")
@by_edition("S", "")
def test_the_neutral_empire_does_not_flee_an_uprising(edition, expected):
    game = Empires("yellow", "grey", edition=edition).bare().put(2, c2="S", b1="").roll(1)
    exile.begin_prestige(game.state, game.referee)
    assert (game.there("c2")[0], game.there("b1")[1]) == (0, expected)
