from dataclasses import replace

import pytest

from tests.engines.games.empires.table import Empires


def field(*factions):
    return Empires(*factions).bare()


@pytest.mark.rule("PGE-13")
def test_units_move_once_and_leaders_twice_as_far():
    game = field().put(0, k="LS").moving()
    assert game.open(0, "k") == [f"a{n}" for n in range(1, 7)] + [f"b{n}" for n in range(1, 13)]
    game.do("k b1 all")
    assert game.open(0, "k") == [f"a{n}" for n in range(1, 7)]
    game.do("k a1 all")
    assert game.open(0) == ["end"]
    game.do("end")
    assert [game.there(name) for name in ("k", "a1", "b1")] == [(0, "", ""), (0, "S", ""), (0, "L", "")]


@pytest.mark.rule("PGE-13", "PGE-17", "PGE-34")
@pytest.mark.parametrize("unit", ["L", "K"])
def test_enemy_units_stop_a_march_but_an_empty_territory_does_not(unit):
    assert "b1" not in field().put(0, k=unit).put(1, "S", a1="").moving().open(0, "k")
    game = field().put(0, k=unit).put(1, a1="").moving().do("k b1 all", "end")
    assert (game.there("a1")[0], game.there("b1")[0], game.points[0]) == (1, 0, 0)


def test_any_part_of_a_stack_can_go():
    game = field().put(0, b2="LTTSSS").moving().do("b2 b3 some 0 leaders 1 thrower 2 sluggers", "end")
    assert (game.there("b2"), game.there("b3")) == ((0, "LTS", ""), (0, "TSS", ""))
    assert field().put(0, b2="LS").moving().asks(0, "b2", "b3", "some", "0 leaders") == ["1 slugger"]


@pytest.mark.rule("PGE-14")
def test_mud_blocks_three_edges_both_ways():
    game = field().lay(b1="mud").put(0, b1="S", a1="S", c1="S").moving()
    assert game.open(0, "b1") == ["c1", "c2", "c18"]
    assert "mud is in the way" in game.refusal(0, "a1 b1")
    game.state.ground = replace(game.state.ground, outward=(game.at("b1"),))
    assert game.open(0, "b1") == ["a1", "b2", "b12"]
    assert "b1" not in game.open(0, "c1")


@pytest.mark.rule("PGE-15")
def test_open_fields_are_crossed_freely():
    game = field().lay(a1="field", a2="field", a3="field").put(0, a1="S", b1="S").moving()
    assert {"a3", "a4", "b6"} <= set(game.open(0, "a1"))
    assert "a5" not in game.open(0, "a1")
    assert "a2" not in game.open(0, "b1")
    assert "a3" not in game.put(1, a2="S").open(0, "a1")


@pytest.mark.rule("PGE-6", "PGE-16")
def test_no_battle_begins_under_the_teachers_eye():
    game = field().put(0, a1="S").put(1, b1="S", b2="S", a2="S").put(1, "S", b12="").moving()
    game.state.teacher = game.at("b1")
    assert "patrolled" in game.refusal(0, "a1 b1")
    assert game.open(0, "a1") == ["k", "a2", "a6", "b12"]


@pytest.mark.rule("PGE-17", "PGE-18")
def test_taking_territories_after_all_movement():
    game = field().put(0, a1="SSSS").put(2, "TT", b1="").put(1, b2="", k="").scored(0, 3).moving()
    game.do("a1 b1 one", "a1 b2 one", "a1 a2 one", "a1 k all")
    assert game.there("b1") == (2, "", "TT")
    game.do("end")
    assert game.there("b1") == (0, "S", "")
    assert (game.points, len(game.empires[0].plans)) == ([1 + 1 + 0 + 2, 2, 0, 0], 1)
    assert field().put(0, a1="S").moving().do("a1 k all", "end").points[0] == 2


@pytest.mark.rule("PGE-30")
@pytest.mark.parametrize(
    ("owner", "home", "source", "points"),
    [(1, "c6", "b5", [2, 0, 1]), (2, "c11", "b7", [3, 1, 0]), (2, "c6", "b5", [1, 1, 1])],
)
def test_taking_a_home(owner, home, source, points):
    game = field().put(owner, **{home: ""}).put(0, **{source: "S"}).scored(0, 1, 1).moving()
    assert game.do(f"{source} {home} all", "end").points[:3] == points


@pytest.mark.rule("PGE-10")
def test_who_may_bombard_and_what():
    game = field().lay(b2="hill", a1="tree", a3="hill").put(0, b2="LTTS", a4="T").put(0, "T", a3="S")
    game.put(1, b3="SS", a1="S", b1="S", b4="S").state.teacher = game.at("b12")
    game.moving()
    assert (game.asks(0, "bombard"), game.asks(0, "bombard", "b2")) == (["b2"], ["b3"])
    game.roll(6, 6).do("bombard b2 b3", "bombard b2 b3")  # a 6 misses on Ann's table, though not on Bob's
    assert game.there("b3") == (1, "SS", "")
    assert game.open(0) == ["a3", "a4", "b2", "end"]
    assert "bombard" not in game.moving().do("a4 a5 all").open(0)


@pytest.mark.rule("PGE-11", "PGE-12", "PGE-34")
@pytest.mark.parametrize(
    ("victim", "units", "stunned", "roll", "left", "points"),
    [
        (1, "LS", "", 7, ("L", "S"), 0),
        (1, "L", "", 7, ("L", ""), 0),
        (1, "T", "S", 8, ("", "S"), 1),
        (1, "L", "", 8, ("", ""), 2),
        (2, "L", "", 8, ("", ""), 3),
        (3, "K", "", 7, ("", ""), 1),
        (3, "K", "", 8, ("", ""), 1),
    ],
)
def test_what_a_shot_does(victim, units, stunned, roll, left, points):
    game = (
        field("yellow", "grey", "pink", "blue").lay(b2="hill").put(0, b2="T").put(victim, stunned, b3=units)
    )
    game.moving().roll(roll).do("bombard b2 b3")
    assert (game.there("b3"), game.points[0]) == ((victim, *left), points)
