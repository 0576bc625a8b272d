import pytest

from tests.engines.games.wroth.table import CRAG, DUNES, FEN, MOOR, SHORES, SPIRE, VALE, Wroth


def turn(*dice, **more):
    return Wroth("thorn", "forge", "tide").acting(*dice, **more)


@pytest.mark.rule("WRO-9", "WRO-11")
def test_a_turn_spends_one_die_and_those_without_one_are_skipped():
    game = turn("mine", "mine", "battle").put(0, CRAG, 1).put(2, FEN, 1)
    game.armies[1].dice, game.armies[1].corra = (), 5
    game.play(0, "waste battle")
    assert game.due == [2]
    assert game.game.menu(game.state, 1) is None
    game.play(2, "mine")
    assert game.armies[2].corra == 1
    game.play(2, "end")
    game.play(0, "mine")
    assert "mine" not in game.open(0)
    game.play(0, "end")
    assert (game.due, game.state.round) == ([0], 2)
    game.play(0, "waste mine")
    assert game.state.round == 2  # the turn is not over while Corra can be spent
    game.play(0, "end")
    assert game.state.round == 3


@pytest.mark.rule("WRO-10")
def test_everything_else_happens_around_the_die():
    game = turn("mine", "mine", eye="mine", corra=3, feat="wild-seeds").put(0, CRAG, 1)
    for move in ("sprout crag 1", "eye mine", "sprout crag 1"):
        game.play(0, move)
    assert not {"end", "eye mine"} & set(game.open(0))
    for move in ("mine", "buy warden shores", "wild seeds fen 3"):
        game.play(0, move)
    assert game.open(0) == ["sprout", "end"]
    assert game.armies[0].troops == [1, 3, 0, 0, 3, 0, 0, 0, 0]


@pytest.mark.rule("WRO-12")
def test_maneuver():
    game = turn("maneuver").put(0, CRAG, 3, "warden").put(0, SHORES, 1)
    assert game.open(0, "move crag") == ["moor", "vale", "spire"]
    assert game.open(0, "move shores") == ["crag", "moor", "dunes", "fen", "wood", "vale"]
    assert game.open(0, "move crag moor no elites") == game.open(0, "deploy") == ["2", "1"]
    assert (
        game.says(0, "move crag moor warden 1") == "You would control Moor. Scoring would pay you 6, not 3."
    )
    game.play(0, "move crag moor warden 1")
    assert (game.at(CRAG)[0], game.at(MOOR)[0], game.armies[0].pieces[0].region) == (2, 2, MOOR)
    game = turn("maneuver")
    game.play(0, "deploy 2")
    assert game.at(SHORES) == [2, 0, 0]


@pytest.mark.rule("WRO-13")
def test_extend():
    game = turn("extend").put(0, SHORES, 1).put(0, FEN, 0, "warden").put(1, CRAG, 1)
    assert game.open(0, "extend") == ["shores", "fen"]
    game.armies[0].reserve = 1
    assert game.asks(0, "extend", "fen") == ["1"]
    game.play(0, "extend fen 1")
    assert (game.at(FEN)[0], game.armies[0].reserve) == (2, 0)


@pytest.mark.rule("WRO-14")
def test_battle_reaches_into_and_next_to_your_regions():
    game = turn("battle").put(0, SHORES, 1)
    for region in range(9):
        game.put(1, region, 1)
    assert "no enemy is in or next to" in game.refusal(0, "battle")
    game.put(0, MOOR, 1).put(2, MOOR, 1)
    assert game.open(0, "battle") == ["crag", "moor", "dunes", "spire"]
    assert game.open(0, "battle moor") == ["1 forge", "1 tide"]
    assert game.says(0, "battle crag 1 forge").startswith("1 Smith falls. Nobody would control Crag.")


@pytest.mark.rule("WRO-15", "WRO-17")
def test_damage_is_divided_within_one_faction():
    game = turn("battle", "mine", eye="assault").put(0, CRAG, 1).put(1, CRAG, 1, "cannon").put(2, CRAG, 1)
    assert game.open(0, "assault crag") == ["1 forge 1 cannon", "2 cannon", "1 tide"]
    forge, reserve = game.armies[1], game.armies[1].reserve
    game.play(0, "assault crag 1 forge 1 cannon")
    assert (forge.discard, forge.reserve, forge.pieces[0].vitality) == (1, reserve, 1)
    game.play(0, "battle crag 1 cannon-v1")
    assert (game.at(CRAG), forge.discard) == ([1, 0, 1], 1)
    forge.corra = 2
    game.play(1, "buy cannon shores")
    assert forge.pieces[0].vitality == 2


@pytest.mark.rule("WRO-16")
def test_strike_needs_no_neighbour():
    game = turn("mine", eye="strike").put(1, FEN, 2).put(1, SHORES, 1)
    assert game.asks(0, "strike") == ["fen"]
    game.play(0, "strike fen 1 forge")
    assert game.at(FEN) == [0, 1, 0]


@pytest.mark.rule("WRO-18")
def test_double_comes_straight_after_a_resolved_die():
    def after(*moves):
        game = turn("extend", "mine", eye="double", corra=2).put(0, CRAG, 1).put(0, FEN, 1)
        for move in moves:
            game.play(0, move)
        return game

    for moves in ([], ["waste extend"], ["extend crag 2", "sprout crag 1"]):
        assert "only straight after" in after(*moves).refusal(0, "double")
    game = after("extend crag 2", "double extend fen 1")
    assert (game.at(CRAG)[0], game.at(FEN)[0], game.armies[0].eye) == (3, 2, None)


@pytest.mark.rule("WRO-19")
def test_exodus_and_a_second_one():
    assert "needs two dice" in turn("mine").put(0, CRAG, 1).refusal(0, "exodus")
    game = turn("mine", "battle", eye="double").put(0, CRAG, 8).put(0, FEN, 3)
    assert game.open(0, "exodus") == ["battle eye", "mine eye", "battle mine"]
    for move in ("exodus battle mine crag vale 4", "spire 3", "done"):
        game.play(0, move)
    assert game.open(0, "double exodus") == ["fen", "vale", "spire"]
    game.play(0, "double exodus fen dunes 3")
    assert [game.at(region)[0] for region in (CRAG, VALE, SPIRE, FEN, DUNES)] == [1, 4, 3, 0, 3]
    assert (game.due, game.armies[0].dice, game.armies[0].corra) == ([1], (), 0)


@pytest.mark.rule("WRO-20")
def test_elites_cost_corra_and_are_limited():
    game = Wroth("ash", "tide").acting("mine", corra=6).put(0, CRAG, 1)
    pool = game.state.corra
    assert game.asks(0, "buy firebrand") == ["shores"]
    for _ in range(2):
        game.play(0, "buy firebrand shores")
    assert (game.armies[0].corra, game.state.corra) == (2, pool + 4)
    assert "none is left" in game.refusal(0, "buy firebrand")
    assert "costs 3 Corra, you have 2" in game.refusal(0, "buy drake")


@pytest.mark.rule("WRO-21")
def test_gathering_takes_from_reserve_map_and_discard_once():
    game = Wroth("barrow", "tide").acting("mine", feat="rising").put(0, CRAG, 5, "wraith")
    army = game.armies[0]
    army.discard, army.reserve, game.state.round = 3, 4, 1
    assert "not before round 2" in game.refusal(0, "rising")
    game.state.round = 2
    game.play(0, "rising spire discard 3")
    game.play(0, "reserve 4")
    assert game.open(0, "crag") == ["3", "2", "1"]
    game.play(0, "crag 3")
    assert (game.at(SPIRE)[0], game.at(CRAG)[0], army.discard, army.reserve) == (10, 3, 0, 0)
    assert "rising" not in game.open(0)
