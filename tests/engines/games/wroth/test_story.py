"""What the channel keeps of a turn, and when lessons come."""

import json

import pytest

from engines.core import snapshots
from engines.games.wroth.effects import Face
from engines.tables import account
from tests.engines.games.wroth.table import CRAG, FEN, MOOR, SHORES, Wroth
from tests.engines.games.wroth.test_telling import turn
from tests.support.driver import say


def kept(game, *moves):
    game.referee.events.clear()
    for move in moves:
        game.play(0, move)
    return game.outcomes()


@pytest.mark.parametrize(("troops", "closing"), [(5, []), (6, ["done"])])
def test_an_exodus_is_one_line(troops, closing):
    game = turn("mine", "battle").put(0, SHORES, troops)
    assert kept(game, "exodus moor 1", "crag 2", "fen 1", "crag 1", *closing) == [
        "Ann’s exodus from the shores: 3 to Crag, 1 to Moor, 1 to Fen."
    ]


def test_an_exodus_counts_no_earlier_move_and_outlasts_a_save():
    game = Wroth("tide", "ash").acting("mine", "battle", corra=1).put(0, SHORES, 5)
    game.play(0, "riptide shores crag 2")
    game.play(0, "exodus shores crag 1")
    game.state = snapshots.load(game.game, game.pack, snapshots.save(game.game, game.state))
    assert kept(game, "moor 2") == ["Ann’s exodus from the shores: 2 to Moor, 1 to Crag."]


def test_an_exodus_that_an_earlier_release_began_tells_only_its_further_steps():
    game = turn("mine", "battle").put(0, SHORES, 3)
    game.play(0, "exodus crag 1")
    saved = json.loads(snapshots.save(game.game, game.state))
    del saved["state"]["marched"]
    game.state = snapshots.load(game.game, game.pack, json.dumps(saved))
    assert kept(game, "moor 2") == ["Ann’s exodus from the shores: 2 to Moor."]


def test_a_gathering_is_one_line():
    game = Wroth("barrow", "tide").acting("mine", feat="rising").put(0, CRAG, 2)
    assert kept(game, "rising spire reserve 3", "crag 2", "done") == [
        "Ann uses the feat The Rising.",
        "Ann gathers 5 Husks into Spire.",
    ]


def test_an_attack_by_an_ability_names_it_and_its_price():
    game = turn("battle", faction="ash", corra=2).put(0, CRAG, 1).put(1, CRAG, 2)
    assert kept(game, "battle crag 1 forge", "volley crag 1 forge") == [
        "Ann attacks Bob, who loses 1 Smith in Crag.",
        "Volley ability, for 2 Corra: Ann attacks Bob, who loses 1 more Smith in Crag.",
    ]


def test_the_scoring_is_still_the_latest_news_during_the_draft():
    game = Wroth("tide", "ash").acting().put(0, CRAG, 1)
    game.referee.events.clear()
    game.score()
    game.play(1, game.open(1)[0])
    assert [say(event.text) for event in account.so_far(game.referee.events)] == [
        "Points scored: Ann +3 (now 3), Bob +0 (now 0).",
        "Round 3",
    ]


def test_spoils_say_where_they_are_from_and_income_is_one_line():
    game = Wroth("tide", "ash", "thorn").acting().put(0, CRAG, 1).put(1, MOOR, 1)
    game.state.tokens, game.armies[2].reserve = (game["watchtower"], *game.state.tokens[1:]), 0
    game.score()
    assert kept(game, "battle moor 1 ash") == [
        "Free battle from Crag: Ann attacks Bob, who loses 1 Rider in Moor."
    ]
    assert say(account.so_far(game.referee.events)[-1].text).startswith("Free battle")
    assert "Income: 2 troops and 1 Corra for Bob and Ann; 1 Corra for Cy." in game.told()


def test_picking_a_feat_is_no_news():
    game = Wroth("tide", "ash")
    kept(game, "sea roads")
    assert (game.told(), account.so_far(game.referee.events)) == ("Ann has picked a feat.", [])


def test_abilities_and_elites_are_explained_before_they_can_be_chosen():
    def topics(**more):
        game = turn("battle", **more).put(0, CRAG, 1).put(1, FEN, 1)
        game.proceed()
        return {topic for _, topic in game.referee.topics} & {"elites", "abilities"}

    assert topics() == set()
    assert (topics(corra=1), topics(corra=2)) == ({"abilities"}, {"abilities", "elites"})


def test_control_and_attacks_are_explained_between_the_first_picks_and_the_first_move():
    game, taught = Wroth("tide", "ash").pick_feats(), []
    for _ in range(2):
        game.play(game.due[0], game.open(game.due[0])[0])
        taught.append({topic for _, topic in game.referee.topics} & {"control", "damage", "actions"})
    assert taught == [set(), {"control", "damage"}]


def test_the_draft_recalls_the_scoring_and_foretells_the_die_left_over():
    game, asked = Wroth("tide", "ash").acting().put(0, CRAG, 1), [[], []]
    game.state.tokens = (game["village"], *game.state.tokens[1:])  # 1 point, and a free extend
    game.score()
    game.play(0, "skip")
    for _ in range(6):
        seat = game.due[0]
        asked[seat].append(game.prompt(seat))
        game.play(seat, game.open(seat)[0])
    assert asked[0][0].startswith("After scoring, you lead 2 to 0.")
    assert asked[1][0].startswith("After scoring, you trail 0 to 2.")
    assert ["left over" in own[-1] for own in asked] == [False, True]
    assert [len(army.dice) for army in game.armies] == [3, 4]


def test_a_run_of_attacks_with_action_dice_is_one_line():
    game = Wroth("thorn", mode="wildfire").acting("mine").put(0, CRAG, 5).put(1, MOOR, 1)
    game.armies[1].dice = (Face.BATTLE, Face.BATTLE)
    assert kept(game, "waste mine")[0] == (
        "The automaton attacks Ann, who loses 2 Saplings in Crag and 2 more Saplings in Crag."
    )
