import pytest

from tests.engines.games.empires.table import Empires

NOTHING = "0 throwers 0 sluggers 0 plans"


@pytest.mark.rule("PGE-7")
def test_prices_limits_and_what_is_left_over():
    game = Empires().bare()
    assert game.open(0) == ["1 thrower", "0 throwers", "buy plan"]
    assert game.asks(0, "0 throwers") == ["2 sluggers", "1 slugger", "0 sluggers"]
    assert game.asks(0, "0 throwers", "0 sluggers") == ["1 plan", "0 plans"]
    game.empires[0].popularity = 60
    assert (game.open(0)[0], game.asks(0, "4 throwers")[0]) == ("4 throwers", "6 sluggers")
    game.put(0, b1="T" * 19)
    assert game.open(0)[0] == "1 thrower"
    game.do("1 thrower 6 sluggers 1 plan", NOTHING, NOTHING, NOTHING)
    assert (game.there("c2"), game.empires[0].popularity, len(game.empires[0].plans)) == (
        (0, "TSSSSSS", ""),
        0,
        1,
    )


@pytest.mark.rule("PGE-7")
def test_effects_end_with_the_round():
    game = (
        Empires()
        .bare()
        .give(0, "sugar-rush", "box-fort")
        .put(0, b2="S")
        .moving()
        .do("sugar rush", "box fort b2")
    )
    assert (len(game.empires[0].boosts), len(game.state.tokens)) == (1, 1)
    game.prestige()
    assert (game.empires[0].boosts, game.state.tokens) == ((), ())


@pytest.mark.rule("PGE-8")
def test_the_hand_limit_discards_and_the_deck():
    game = Empires().bare().give(0, "gossip", "dogpile", "ambush", "marbles", "tattle")
    assert game.asks(0, "0 throwers", "0 sluggers") == ["0 plans"]
    game.play(0, "gossip")
    assert len(game.empires[0].plans) == 5
    game.play(0, "discard dogpile")
    assert (len(game.empires[0].plans), game.empires[0].popularity) == (4, 6)
    game.state.discards = tuple(plan for plan in game.pack.plans if plan not in game.empires[0].plans)
    game.do("0 throwers 0 sluggers 1 plan", NOTHING, NOTHING, NOTHING)
    assert (len(set(game.empires[0].plans)), game.state.discards) == (5, (game["gossip"], game["dogpile"]))


@pytest.mark.rule("PGE-9")
def test_purchases_are_secret_and_arrive_together():
    game = Empires().bare().do("1 thrower")
    game.play(0, "0 throwers 2 sluggers")
    assert (game.due, game.there("c2")) == ([1, 2, 3], (0, "", ""))
    assert game.game.view(game.state, 1).known.empires[0].cart is None
    assert "slugger" not in game.told(1)
    game.do(NOTHING, NOTHING, NOTHING)
    assert game.there("c2") == (0, "SS", "")


@pytest.mark.rule("PGE-34")
def test_blue_gets_a_knight_every_round():
    game = Empires("blue", "grey", "pink").bare().do(NOTHING, NOTHING, NOTHING)
    assert game.there("c2") == (0, "K", "")


@pytest.mark.rule("PGE-31")
def test_an_exile_recruits_to_the_leaders():
    game = Empires().bare().put(1, c2="S").put(0, b2="L", b5="L", a1="S")
    assert game.asks(0, "0 throwers", "2 sluggers", "0 plans") == ["b2", "b5", "split"]
    game.do("0 throwers 2 sluggers split 1 slugger", NOTHING, NOTHING, NOTHING)
    assert (game.there("b2"), game.there("b5")) == ((0, "LS", ""), (0, "LS", ""))
