"""Every elite, ability and feat of the house pack does what its text says."""

from pathlib import Path

import pytest

from tests.engines.games.wroth.table import CRAG, FEN, MOOR, RUINS, SHORES, SPIRE, Wroth


def leading(faction, *dice, against=None, **more):
    return Wroth(faction, against or ("ash" if faction == "tide" else "tide")).acting(
        *dice or ["mine"], **more
    )


def test_nothing_in_the_pack_goes_untested():
    tests = Path(__file__).read_text(encoding="utf-8").replace("-", " ")
    for faction in leading("ash").pack.factions:
        assert (len(faction.feats), len(faction.scenarios)) == (3, 3)
        for thing in (*faction.elites, *faction.abilities, *faction.feats):
            assert thing.text
            assert thing.id.replace("-", " ") in tests


@pytest.mark.parametrize(
    ("faction", "elite", "places"),
    [
        ("barrow", "wraith", ["shores", "fen"]),
        ("barrow", "barrow-king", ["shores"]),
        ("tide", "skipper", ["shores"]),
        ("tide", "leviathan", ["shores", "crag"]),
        ("forge", "drill", ["shores", "crag"]),
        ("forge", "cannon", ["shores", "crag"]),
        ("forge", "colossus", ["shores", "crag"]),
        ("thorn", "warden", ["shores", "crag"]),
        ("thorn", "elder", ["shores", "crag"]),
        ("ash", "drake", ["shores", "crag", "moor", "dunes", "fen", "wood", "vale", "spire", "ruins"]),
    ],
)
def test_where_an_elite_may_deploy(faction, elite, places):
    game = leading(faction, corra=4).put(0, CRAG, 1).put(1, CRAG, 1).put(1, FEN, 1)
    assert game.asks(0, f"buy {elite}") == places


def test_harvest():
    game = leading("barrow", corra=3).put(0, CRAG, 1).put(1, CRAG, 2, "skipper").put(1, MOOR, 1)
    game.armies[0].discard = 1
    assert game.asks(0, "harvest") == ["crag"]
    game.play(0, "harvest crag tide")
    assert (game.at(CRAG), game.armies[0].corra, game.armies[0].discard) == ([2, 2], 2, 0)
    game.play(0, "harvest crag tide")
    assert game.at(CRAG) == [2, 1]
    assert "no enemy basic troop" in game.refusal(0, "harvest")


def test_the_barrow_king_and_the_restless_dead_revive_each_round():
    game = leading("barrow", feat="restless").put(0, CRAG, 0, "barrow-king")
    game.armies[0].discard = 5
    assert game.score()[0] == 2 + 1 + 1
    assert (game.at(CRAG)[0], game.at(SHORES)[0], game.armies[0].discard) == (2, 2 + 2, 2)


def test_the_rising_gathers_into_any_region():
    game = leading("barrow", feat="rising").put(1, RUINS, 3)
    game.play(0, "rising ruins reserve 4")
    game.play(0, "done")
    assert game.at(RUINS) == [4, 3]


@pytest.mark.parametrize(
    ("faction", "feat", "elite", "cost"),
    [
        ("barrow", "grave-goods", "wraith", 1),
        ("forge", "mass-casting", "colossus", 2),
        ("forge", "mass-casting", "drill", 1),
    ],
)
def test_discounts(faction, feat, elite, cost):
    game = leading(faction, corra=3, feat=feat)
    game.play(0, f"buy {elite} shores")
    assert game.armies[0].corra == 3 - cost


def test_a_skipper_and_a_firebrand_act_on_moving_and_not_on_deploying():
    game = leading("tide", corra=3)
    game.play(0, "buy skipper shores")
    assert game.at(SHORES) == [1, 0]
    game.play(0, "riptide shores crag skipper 0")
    assert game.at(CRAG) == [2, 0]
    game = leading("ash", "maneuver").put(0, SHORES, 0, "firebrand").put(1, CRAG, 2)
    game.play(0, "move shores crag firebrand 0")
    assert game.at(CRAG) == [1, 1]


def test_a_drake_acts_on_deploying_and_not_on_moving():
    game = leading("ash", "maneuver", corra=3).put(1, SPIRE, 2).put(1, RUINS, 2)
    game.play(0, "buy drake spire")
    game.play(0, "move spire ruins drake 0")
    assert (game.at(SPIRE), game.at(RUINS)) == ([0, 1], [1, 2])


@pytest.mark.parametrize(("faction", "elite", "points"), [("tide", "leviathan", 3), ("thorn", "warden", 2)])
def test_elites_that_win_ties(faction, elite, points):
    game = leading(faction).put(0, CRAG, 1, elite).put(1, CRAG, 2).put(0, MOOR, 1).put(1, MOOR, 1)
    assert game.score() == [points, 0]


def test_deep_roots_win_ties_unless_the_other_side_does_too():
    game = leading("thorn", feat="deep-roots").put(0, CRAG, 1).put(1, CRAG, 1)
    assert game.put(0, MOOR, 1).put(1, MOOR, 0, "leviathan").score() == [2, 0]


def test_deep_roots_add_to_domination_and_overgrowth_gives_corra():
    assert leading("thorn", feat="deep-roots").put(0, CRAG, 1).score() == [2 + 1 + 1, 0]
    game = leading("thorn", feat="overgrowth")
    game.score()
    assert [army.corra for army in game.armies] == [2, 1]


def test_a_drill_mines_each_round():
    game = leading("forge").put(0, CRAG, 0, "drill")
    game.score()
    assert [army.corra for army in game.armies] == [2, 1]


def test_a_cannon_adds_damage_in_its_own_region():
    game = leading("forge", "battle").put(0, CRAG, 0, "cannon").put(1, CRAG, 3).put(1, MOOR, 3)
    assert (game.open(0, "battle crag"), game.open(0, "battle moor")) == (["2 tide"], ["1 tide"])


def test_a_colossus_can_only_be_attacked_from_its_region():
    game = leading("ash", "battle", eye="strike", against="forge").put(0, MOOR, 1).put(1, CRAG, 1, "colossus")
    assert not {"battle", "strike"} & set(game.open(0))
    assert game.put(0, CRAG, 1).asks(0, "battle") == ["crag"]


def test_an_elder_leaves_saplings_when_it_falls():
    game = leading("ash", eye="assault", against="thorn").put(0, CRAG, 1).put(1, CRAG, 0, "elder")
    game.play(0, "assault crag 2 elder")
    assert (game.at(CRAG), game.armies[1].pieces) == ([1, 2], ())


@pytest.mark.parametrize(
    ("faction", "feat", "die", "move", "region", "troops", "corra"),
    [
        ("tide", "fair-winds", "maneuver", "move crag moor 3", MOOR, [3, 0], 2),
        ("tide", "great-wave", "mine", "great wave crag moor 4 ash", MOOR, [0, 4], 2),
        ("tide", "sea-roads", "mine", "sea roads crag ruins 4", RUINS, [4, 0], 2),
        ("tide", None, "mine", "riptide crag moor 2", MOOR, [2, 0], 1),
        ("forge", "deep-veins", "mine", "mine", CRAG, [5, 5], 4),
        ("forge", "meltdown", "mine", "meltdown crag 4 tide", CRAG, [5, 1], 2),
        ("thorn", "overgrowth", "extend", "extend crag 3", CRAG, [8, 5], 2),
        ("thorn", "wild-seeds", "mine", "wild seeds ruins 3", RUINS, [3, 0], 2),
        ("thorn", None, "mine", "sprout crag 1", CRAG, [6, 5], 1),
        ("ash", "bloodlust", "battle", "battle crag 2 tide", CRAG, [5, 3], 2),
        ("ash", "plunder", "battle", "battle crag 1 tide", CRAG, [5, 4], 3),
        ("ash", "firestorm", "mine", "firestorm fen 4 tide", FEN, [0, 1], 2),
        ("ash", None, "mine", "volley crag 1 tide", CRAG, [5, 4], 0),
    ],
)
def test_feats_and_abilities(faction, feat, die, move, region, troops, corra):
    game = leading(faction, die, feat=feat, corra=2).put(0, CRAG, 5).put(1, CRAG, 5).put(1, FEN, 5)
    game.play(0, move)
    assert (game.at(region), game.armies[0].corra) == (troops, corra)
