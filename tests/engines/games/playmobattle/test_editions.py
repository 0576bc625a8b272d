"""What edition 2 of the rules corrects. Each test gives the right value, and what a table of edition 1 still does."""

import pytest

from engines.core.keys import path_key
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import contests
from engines.games.playmobattle.state import Phase
from tests.engines.games.playmobattle.table import Shop
from tests.support.driver import by_edition


def bidding(money, edition=2):
    game = Shop("1111 1111/sale5 1111", edition=edition).change("a2", bid=5)
    return game.playing("a1", "a2", phase=Phase.RECRUITMENT, money=money)


@pytest.mark.rule("PMB-19")
@by_edition(29, 100)
def test_any_affordable_bid(edition, expected):
    game = bidding(100, edition)
    assert game.open(0, "a2") == [str(dollars) for dollars in range(10, expected + 1)]
    assert (game.do(f"a2 {expected}").unit("a2").owner, game.state.money[0]) == (0, 100 - expected)


@pytest.mark.rule("PMB-19")
def test_even_from_a_huge_purse():
    game = bidding(200_000)
    keys = [path_key([token]) for token in game.open(0, "a2")]
    assert len(set(keys)) == len(keys) == 1000 + 199
    assert game.do("a2 from 199010 200000").unit("a2").bid == 200_000


@pytest.mark.rule("PMB-11")
@by_edition(["b2"], ["a1", "a3", "b2"])
def test_guard_reaches_any_neighbour(edition, expected):
    game = Shop("0500 0500 0900", "1111 0200 1111", edition=edition).playing("a2 b2", "a3")
    assert sorted(game.asks(0, "a2", "guard")) == expected


@pytest.mark.rule("PMB-11", "PMB-26", "PMB-29")
@pytest.mark.parametrize(
    ("guard", "ward", "resists"),
    [
        ("0200", "0900", 2),
        ("0000", "0900", 0),
        ("0500", "0500", 5),
        ("0200", "0100/purple", 2),
        ("0200", "0900/blue", 3),
    ],
)
def test_a_weak_guard_exposes_a_strong_enemy(guard, ward, resists):
    game = Shop(f"{guard} {ward} 0400").playing("a1 a3", "a2").do("a1 guard a2")
    assert contests.resistance(game.state, game.at("a2"), Stat.COMBAT) == resists


@pytest.mark.rule("PMB-11", "PMB-13")
def test_until_the_round_ends():
    game = Shop("0000 0900 0400").playing("a1 a3", "a2").do("a1 guard a2", "pass", "a3 strike a2")
    assert game.unit("a2").hit_points == 6
    assert contests.resistance(game.next_round().state, game.at("a2"), Stat.COMBAT) == 9


@pytest.mark.rule("PMB-9", "PMB-12")
@by_edition(["b2"], ["b2", "a1", "a3"])
def test_evade_may_aim_at_friends_and_neutral_boxes(edition, expected):
    game = Shop("0040 0950 0040", "1111 0040 1111", edition=edition).playing("a1 a2", "b2")
    assert (game.asks(0, "a2", "evade"), game.asks(0, "a2", "strike")) == (expected, ["b2"])


@pytest.mark.rule("PMB-9", "PMB-29")
def test_a_neutral_blue_box_has_no_friends():
    game = Shop("0050 0030/blue 1111 1111").playing("a1", "a4").do("a1 evade a2 a3")
    assert game.stats("a3") == "0030"


@pytest.mark.rule("PMB-25")
@by_edition(["a2", "a1"], ["a2", "a1", "a3"])
def test_green_may_focus_on_a_neutral_neighbour(edition, expected):
    game = Shop("1111 1113/green 1111", edition=edition).playing("a2", "a1")
    assert game.asks(0, "a2", "focus") == expected
    assert game.do(f"a2 focus {expected[-1]} combat 3").stats(expected[-1]) == "1411"
