from collections import Counter

import pytest

from engines.core.errors import Refusal
from engines.games.wroth.effects import Face
from engines.games.wroth.state import Phase
from tests.engines.games.wroth.table import CRAG, DUNES, FEN, MOOR, RUINS, SHORES, SPIRE, Wroth

FOUR = ("tide", "ash", "thorn", "barrow")


def draft(game):
    order = []
    while game.state.phase is Phase.DRAFT:
        order += game.due
        game.play(order[-1], game.open(order[-1])[0])
    return order


@pytest.mark.rule("WRO-1")
def test_the_map_and_its_tokens():
    game = Wroth("tide", "ash")
    near = game.pack.neighbours
    assert near[SHORES] == (1, 2, 3, 4, 5, 6)
    assert near[SPIRE] == (1, 2, 6, 8)  # three borders and a bridge
    assert all(a in near[b] for a in range(1, 9) for b in near[a])
    assert len(set(game.state.tokens)) == 8
    assert game.state.tokens != Wroth("tide", "ash", seed=2).state.tokens
    assert {token.points for token in game.pack.tokens} == {1, 2, 3}


@pytest.mark.rule("WRO-2")
def test_factions_are_picked_or_drawn_and_start_on_the_shores():
    games = [Wroth("", "ash", "", seed=seed) for seed in range(12)]
    assert {game.state.first for game in games} == {0, 1, 2}
    assert len({game.armies[0].faction for game in games}) > 2
    for game in games:
        assert game.armies[1].faction.id == "ash"
        assert len({army.faction for army in game.armies}) == 3
        assert game.at(SHORES) == [3, 3, 3]
    with pytest.raises(Refusal, match="no two seats"):
        Wroth("ash", "ash")


@pytest.mark.rule("WRO-2", "WRO-6")
def test_scarce_corra_and_troops_go_in_turn_order():
    game = Wroth(*FOUR[:3]).acting()
    game.state.corra, game.armies[0].reserve = 2, 1
    game.score()  # Bob is first now
    assert [army.corra for army in game.armies] == [0, 1, 1]
    assert game.at(SHORES) == [1, 2, 2]


@pytest.mark.rule("WRO-3")
def test_feats_are_secret_until_all_have_picked():
    game = Wroth("tide", "ash")
    assert game.due == [0, 1]
    game.play(1, "plunder")
    game.play(1, "firestorm")
    assert game.game.view(game.state, 0).known.armies[1].feat is None
    assert game.game.view(game.state, 1).known.armies[1].feat is game["firestorm"]
    assert "Firestorm" not in game.told(0)
    game.play(0, "sea roads")
    assert "Bob reveals Firestorm" in game.told()
    assert "Plunder" not in game.told()


@pytest.mark.rule("WRO-4", "WRO-6")
def test_a_round_opens_with_a_new_first_player_and_the_groundwork():
    game = Wroth("tide", "ash")
    first = game.state.first
    game.pick_feats()
    assert (game.state.first, game.at(SHORES), [a.corra for a in game.armies]) == (first, [5, 5], [1, 1])
    game.load(Face.STRIKE, Face.DOUBLE)
    game.score()
    assert game.state.first == 1 - first
    assert [game.armies[seat].eye for seat in (1 - first, first)] == ["strike", "double"]


@pytest.mark.rule("WRO-5")
def test_spoils_go_in_region_order_and_give_no_points():
    game = Wroth("tide", "ash").acting().put(1, CRAG, 1).put(0, MOOR, 1).put(0, DUNES, 1).put(1, FEN, 1)
    game.state.tokens = (game["watchtower"], game["village"], game["seam"], *game.state.tokens[3:])
    assert game.score() == [4, 5]
    assert game.due == [1]
    game.play(1, "battle moor 1 tide")  # Ann loses the Moor before its turn comes
    assert game.state.phase is Phase.DRAFT
    assert [(army.points, army.corra) for army in game.armies] == [(4, 2), (5, 1)]


@pytest.mark.rule("WRO-7")
@pytest.mark.parametrize(("players", "rolled", "each"), [(2, 7, 3), (3, 7, 2), (4, 9, 2)])
@pytest.mark.parametrize("tied", [False, True])
def test_the_draft(players, rolled, each, tied):
    game = Wroth(*FOUR[:players]).pick_feats()
    for army in game.armies[1 + tied :]:
        army.earned = (1, 0, 0, 0)
    assert len(game.state.pool) == rolled
    assert draft(game) == [(game.state.first + n) % players for n in range(players * each)]
    assert [len(army.dice) for army in game.armies] == [each + (not tied)] + [each] * (players - 1)


@pytest.mark.rule("WRO-8")
def test_the_faces_of_the_dice():
    numbers = Wroth("tide", "ash").pack.numbers
    assert Counter(numbers.action_die) == {"mine": 1, "extend": 1, "maneuver": 2, "battle": 2}
    assert Counter(numbers.all_seeing_die) == {"mine": 1, "strike": 1, "assault": 2, "double": 2}


@pytest.mark.rule("WRO-22", "WRO-23")
def test_control_and_domination():
    game = Wroth(*FOUR[:3]).acting().put(0, SHORES, 9)
    game.put(0, CRAG, 2).put(1, CRAG, 1, "firebrand").put(2, CRAG, 1)  # a tie: the elite counts as one
    game.put(1, MOOR, 2).put(0, MOOR, 1).put(2, MOOR, 1)
    game.put(2, RUINS, 1)
    assert game.score() == [0, 2, 3]


@pytest.mark.rule("WRO-24")
def test_a_star_counts_once_in_each_controlled_region():
    def scored(*regions):
        game = Wroth("forge", "ash").acting().put(1, FEN, 2)
        for region in regions:
            game.put(0, region, 0, "colossus")
        game.score()
        return game.armies[0].earned[2]

    assert [scored(CRAG, CRAG), scored(CRAG, MOOR), scored(CRAG, FEN)] == [1, 2, 1]


def ending(points, *regions):
    game = Wroth(*FOUR[: len(points)]).acting()
    for army, had in zip(game.armies, points, strict=True):
        army.earned = (had, 0, 0, 0)
    for region, seat in enumerate(regions, 1):
        game.put(seat, region, 1)
    game.score()
    return game


@pytest.mark.rule("WRO-25")
def test_the_end_and_its_tie_break():
    assert ending([26, 0], 0).due
    assert ending([27, 28], 0, 1).game.result(ending([27, 28], 0, 1).state).places == (2, 1)
    game = ending([24, 27], 0, 0, 1)
    assert (game.due, game.game.result(game.state).places) == ([], (1, 2))
    game = Wroth("tide", "ash").acting().put(1, CRAG, 1)
    game.state.round = 20
    game.score()
    assert (game.due, game.game.result(game.state).winners) == ([], (1,))


@pytest.mark.rule("WRO-25")
def test_tied_players_share_the_win_if_all_agree():
    game = ending([30, 29, 30])
    game.play(2, "share")
    assert game.due == [0]
    game.play(0, "share")
    assert (game.due, game.game.result(game.state).winners) == ([], (0, 2))


@pytest.mark.rule("WRO-25")
def test_otherwise_they_play_rock_paper_scissors_in_secret():
    game = ending([30, 30, 30])
    game.play(0, "share")
    game.play(1, "duel")
    game.play(0, "rock")
    assert game.game.view(game.state, 1).known.armies[0].throw is None
    assert "shows" not in game.told(1)
    for seat, throw in [(1, "paper"), (2, "scissors"), (0, "rock"), (1, "rock"), (2, "scissors")]:
        game.play(seat, throw)
    assert game.due == [0, 1]
    game.play(0, "rock")
    game.play(1, "paper")
    assert (game.due, game.game.result(game.state).winners) == ([], (1,))
