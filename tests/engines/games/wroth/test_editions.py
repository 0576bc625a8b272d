"""What edition 2 of the rules corrects. Each test gives the right value, and what a table of edition 1 still does."""

import pytest

from engines.core import snapshots
from engines.games import GAMES
from tests.engines.games.wroth.table import CRAG, MOOR, SHORES, SPIRE, Wroth
from tests.engines.games.wroth.test_automaton import answer
from tests.support.driver import by_edition

PARTS = GAMES["wroth"].house_pack.components


def riders(edition=2):
    return Wroth("ash", "tide", "forge", edition=edition).acting("maneuver", "mine", corra=3)


@pytest.mark.rule("WRO-14")
@pytest.mark.parametrize(("victim", "left"), [("tide", [1, 1, 2]), ("forge", [1, 2, 1])])
def test_a_drakes_owner_chooses_among_equal_forces(victim, left):
    game = riders().put(1, CRAG, 2).put(2, CRAG, 2)
    game.play(0, "buy drake crag")
    game.state = snapshots.load(game.game, game.pack, snapshots.save(game.game, game.state))
    assert (game.due, game.open(0)) == ([0], ["tide", "forge"])
    game.play(0, victim)
    assert ([army.troops[CRAG] for army in game.state.armies], "mine" in game.open(0)) == (left, True)


@pytest.mark.rule("WRO-14")
@by_edition([1, 1, 1], [1, 1, 0])
def test_an_elite_does_not_shield_an_equal_force(edition, expected):
    game = riders(edition).put(1, CRAG, 0, "skipper").put(2, CRAG, 1)
    game.play(0, "buy drake crag")
    assert game.at(CRAG) == expected


@pytest.mark.rule("WRO-14")
def test_the_second_firebrand_hits_what_is_largest_after_the_first():
    game = riders().put(0, SHORES, 0, "firebrand", "firebrand").put(1, CRAG, 2).put(2, CRAG, 2)
    game.armies[0].corra = 0
    assert "equal force to hit. You would control Crag" in game.says(
        0, "move shores crag firebrand firebrand 0"
    )
    game.play(0, "move shores crag firebrand firebrand 0")
    assert game.due == [0]
    game.play(0, "forge")
    assert (game.at(CRAG), game.due) == ([2, 1, 1], [1])


@pytest.mark.rule("WRO-26")
@by_edition(MOOR, CRAG)
def test_an_automaton_that_wins_ties_needs_no_more_for_a_tie_than_for_an_empty_region(edition, expected):
    game = Wroth("", mode="iron-road", edition=edition).acting().put(0, CRAG, 1)
    assert answer(game, "maneuver").at(expected)[1] == 2


@pytest.mark.rule("WRO-26")
def test_unless_a_player_wins_ties_there_too():
    game = Wroth("thorn", mode="iron-road").acting().put(0, CRAG, 0, "warden")
    assert answer(game, "maneuver").at(MOOR) == [0, 2]


def test_great_wave_says_what_it_does():
    text = "Push up to 4 basic troops of one enemy out of a region that you share, to one next to it"
    assert str(PARTS["great-wave"].text) == f"Once: {text}."
    game = Wroth("tide", "ash", "forge").acting("mine", feat="great-wave").put(0, SPIRE, 1).put(0, SHORES, 1)
    game.put(1, SPIRE, 1).put(2, SPIRE, 1).put(1, SHORES, 3)
    assert (game.asks(0, "great-wave"), game.open(0, "great wave spire crag")) == (
        ["spire"],
        ["1 ash", "1 forge"],
    )


@pytest.mark.parametrize(("discard", "own"), [(0, 1), (1, 2)])
def test_harvest_says_what_it_does(discard, own):
    assert "in a region that you share, and if your discard has a troop, bring it there" in str(
        PARTS["harvest"].text
    )
    game = Wroth("barrow", "ash").acting("mine", corra=1).put(0, CRAG, 1).put(1, CRAG, 1)
    game.put(0, SHORES, 1).put(1, SHORES, 1).armies[0].discard = discard
    assert game.asks(0, "harvest") == ["crag"]
    game.play(0, "harvest crag ash")
    assert game.at(CRAG) == [own, 0]
