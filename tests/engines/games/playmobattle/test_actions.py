from dataclasses import astuple

import pytest

from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import targets
from tests.engines.games.playmobattle.table import Shop


def duel(own, foe, *more):
    return Shop(" ".join([own, foe, *more])).playing("a1", "a2")


@pytest.mark.rule("PMB-9")
def test_an_attack_needs_an_adjacent_enemy_and_a_higher_statistic():
    assert "Combat 5 is not above 5" in duel("1511", "1511").refusal(0, "a1 strike")
    game = Shop("1111 1511 1111 1111", "1111 1111").playing("a2 a1", "a3 a4")
    assert game.asks(0, "a2", "strike") == ["a3"]


@pytest.mark.rule("PMB-10", "PMB-27")
def test_influence():
    game = duel("4000", "3000").do("a1 collect", "manipulate a2")
    assert (game.state.money, game.state.round) == ([4, 0], 2)  # Bob had nothing left to activate
    assert duel("2000/pink", "3000").do("a1 collect").state.money[0] == 10


@pytest.mark.rule("PMB-11", "PMB-13")
def test_a_guard_lasts_for_the_round():
    game = Shop("0600 0100 0600").playing("a1 a2", "a3").do("a1 guard a2")
    assert "Combat 6 is not above 6" in game.refusal(1, "a3 strike")
    assert game.next_round().do("pass", "a3 strike a2").unit("a2").hit_points == 4


@pytest.mark.rule("PMB-12", "PMB-14")
def test_a_move_swaps_with_a_box_that_fits_and_is_not_locked():
    game = Shop("1140 1111/x3 1111/orange 2222/w3 1111 1111").playing("a1", "a6")
    assert game.open(0, "a1 move") == ["a4", "a5"]
    game.do("a1 move a4")
    assert (game.stats("a1"), game.stats("a4"), game.unit("a4").marked) == ("2222", "1140", True)


@pytest.mark.rule("PMB-12")
def test_an_evade_goes_as_far_as_the_test_was_won_by():
    game = duel("0050", "1130", "1111", "2222", "1111")
    assert game.open(0, "a1 evade a2") == ["a1", "a4"]  # A1 is a dead end on the way
    assert game.do("a1 evade a2 a4").unit("a4").owner == 1


@pytest.mark.rule("PMB-13")
def test_focus_and_intimidate():
    game = duel("1115", "2113").do("a1 focus combat 3", "agility 2")
    assert game.stats("a1") == "1435"
    assert game.open(0, "intimidate a2 influence") == ["2", "1"]
    game.do("intimidate a2 influence 2", "willpower 3")
    assert (game.stats("a2"), game.due) == ("0110", [1])
    assert (game.next_round().stats("a1"), game.stats("a2")) == ("1115", "2113")


@pytest.mark.rule("PMB-15", "PMB-16")
def test_the_lock():
    assert not duel("0020", "1111", "1111").step(0, "a1 move a3").menu  # no point is left over
    game = duel("0030", "0090", "1111").do("a1 move a3 lock")
    assert targets.refusal(game.state, game.at("a2"), game.at("a3"), Stat.AGILITY) is targets.Obstacle.LOCK
    assert "evade" not in game.open(1, "a2")
    assert game.open(1, "a2 move") == ["a1"]
    game = duel("0090", "1111").change("a1", given_lock=True)
    assert not {"move", "evade"} & set(game.open(0, "a1"))


@pytest.mark.rule("PMB-17")
def test_a_destroyed_unit_is_as_new():
    game = duel("0600", "1111").change("a2", damage=4, marked=True, given_lock=True)
    game.state.money = [10, 0]
    game.do("a1 strike a2")
    assert astuple(game.unit("a2"))[1:] == (None, 0, False, 0, 0, False, False, (0, 0, 0, 0), 0, False)
    assert game.do("done", "a2").unit("a2").hit_points == 10


@pytest.mark.rule("PMB-18")
def test_specials():
    game = Shop("S 9999 9999", "0000 1111 1191").playing("a1 a3", "s1")
    assert (game.neighbours("s1"), game.neighbours("a1")) == ("s2 a1 a2 a3", "s1 s2 a2")
    assert game.open(0, "a3 move") == ["a1", "a2"]
    assert game.do("a1 topple s1").unit("s1").owner is None
    assert "move" not in Shop("S 9999", "1111 1111").playing("s1", "a2").open(0, "s1")


@pytest.mark.rule("PMB-20")
def test_large_units():
    game = Shop("3000/x4/large 0090/red", "1111 1111 1111", "1111 1111 1111").playing("a1", "a2")
    assert (game.neighbours("a1"), game.neighbours("c2")) == ("a2 b1 b2 c1 c2", "a1 b2 c1 c3")
    assert game.unit("a1").locked
    assert game.do("a1 collect", "collect", "done").state.money[0] == 6
    assert "never moved" in game.refusal(1, "a2 evade a1")


@pytest.mark.rule("PMB-22", "PMB-23")
@pytest.mark.parametrize(("ending", "owner"), [("lock", None), ("no lock", 1)])
def test_authority_moves_a_locked_unit_and_a_second_lock_destroys_it(ending, owner):
    assert "it is Locked" in duel("0050", "1111/orange", "1111").refusal(0, "a1 evade")
    game = duel("1050/red", "1212/orange", "1111").do(f"a1 evade a2 a3 {ending}")
    assert (game.stats("a3"), game.unit("a3").owner) == ("1212", owner)


@pytest.mark.rule("PMB-23")
@pytest.mark.parametrize("locked", [False, True])
def test_fortification_locks_and_unlocks_friends(locked):
    game = Shop("1111 1111/orange 1111").playing("a1 a2", "a3").change("a1", given_lock=locked)
    assert game.open(0, "a2 fortify") == ["a1"]
    assert game.do("a2 fortify a1").unit("a1").locked != locked


@pytest.mark.rule("PMB-24")
def test_mobility_attacks_two_spaces_away():
    game = Shop("0500 1111 1111 1111").playing("a1", "a3 a4")
    assert "strike" not in game.open(0, "a1")
    assert game.do("a1 reach").open(0, "strike") == ["a3"]


@pytest.mark.rule("PMB-25")
def test_logistics_shares_its_focus():
    game = Shop("1111 0004/green 2222 1111").playing("a1 a2 a3", "a4")
    game.do("a2 focus a1 combat 2", "a3 agility 1", "a2 influence 1")
    assert [game.stats(name) for name in ("a1", "a2", "a3")] == ["1311", "1004", "2232"]


@pytest.mark.rule("PMB-26")
def test_ferocity_is_nine_in_tests_only():
    assert duel("0200/purple", "1811").do("a1 strike a2").unit("a2").hit_points == 8
    assert "Combat 9 is not above 9" in duel("0900", "1111/purple").refusal(0, "a1 strike")
    assert Shop("0200/purple 0100 0100").playing("a1 a2", "a3").do("a1 guard a2").unit("a2").guard == 2


@pytest.mark.rule("PMB-29")
def test_solidarity():
    assert "Combat 3 is not above 3" in duel("0300", "1211/blue", "1111").refusal(0, "a1 strike")
    game = Shop("4000 2111/blue 1111").playing("a1", "a2 a3")
    assert "Influence 4 is not above 4" in game.refusal(0, "a1 manipulate")
