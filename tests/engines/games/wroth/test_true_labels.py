"""What buttons, questions and the lobby promise is what there is."""

import pytest

from engines.core.messages import WithSign, parts_of
from engines.core.orders import form_of
from engines.core.walking import forced_move
from engines.games import GAMES
from engines.games.wroth.effects import Face
from tests.engines.games.wroth.table import CRAG, FEN, MOOR, SHORES, Wroth
from tests.engines.games.wroth.test_telling import outcomes, turn
from tests.support.driver import say


@pytest.mark.parametrize(("crag", "fen", "said"), [(2, 0, "2 troops"), (1, 1, "1 troop"), (5, 1, "3 troops")])
def test_a_move_counts_the_troops_that_one_place_has(crag, fen, said):
    game = Wroth("tide", "ash").acting("maneuver", feat="fair-winds").put(0, CRAG, crag).put(0, FEN, fen)
    assert outcomes(game)["Move"] == said


def test_a_power_says_what_it_does_and_what_it_costs():
    game = Wroth("tide", "ash").acting("mine", corra=1, feat="great-wave").put(0, CRAG, 3).put(1, CRAG, 2)
    said = outcomes(game)
    assert (said["Riptide"], said["Great Wave"]) == ("move 2 troops, pay 1 Corra", "push 2, once")


def test_a_mine_an_attack_and_a_deployment_count_what_is_there():
    game = Wroth("forge", "ash").acting("mine", "extend", eye="assault", feat="deep-veins")
    game.put(0, CRAG, 1).put(1, CRAG, 1)
    game.state.corra = game.armies[0].reserve = 1
    said = outcomes(game)
    assert (said["Mine"], said["Extend"], said["Assault"]) == ("+1 Corra", "+1 to an army", "1 damage")


def test_a_gathering_asks_for_no_more_than_is_left():
    game = Wroth("barrow", "tide").acting("mine", feat="rising").put(0, CRAG, 2)
    game.armies[0].reserve = 6
    assert outcomes(game)["The Rising"] == "gather 8, once"
    game.play(0, "rising spire reserve 6")
    assert game.prompt(0) == "From where do you take up to 2 more?"
    assert "gather 2 more" in say(game.step(0, "done").warning)


def test_a_gatherings_list_asks_for_no_more_than_is_left():
    game = Wroth("barrow", "tide").acting("mine", feat="rising").put(0, CRAG, 2)
    game.armies[0].reserve = 1
    assert say(form_of(game.step(0, "rising spire")).title) == "Gather up to 3"


def test_no_button_of_the_fullest_turn_is_bare():
    game = Wroth("tide", "ash").acting(
        "maneuver", "extend", "battle", "mine", eye="mine", corra=9, feat="sea-roads"
    )
    game.put(0, CRAG, 3).put(1, MOOR, 2)
    assert [label for label, outcome in outcomes(game).items() if not outcome] == ["Waste a die…"]


@pytest.mark.rule("WRO-9")
def test_nobody_is_asked_about_a_lone_die_that_can_do_nothing():
    game = turn("battle").put(0, CRAG, 1)
    move = forced_move(game.step(0).menu)
    assert move.path == ("waste", "battle")
    game.game.play(game.state, move, game.referee)
    assert (game.outcomes()[-1], game.due) == ("Ann has no use for the battle die.", [1])


@pytest.mark.parametrize("more", [{"corra": 1}, {"eye": "mine"}, {"feat": "wild-seeds"}])
def test_a_player_with_something_else_to_do_is_asked_before_a_die_is_wasted(more):
    game = turn("battle", **more).put(0, CRAG, 1)
    assert forced_move(game.step(0).menu) is None
    assert not game.step(0, "waste").whole


def test_a_double_that_could_do_nothing_is_not_warned_of():
    game = turn("battle", eye="double", corra=1).put(0, CRAG, 1).put(1, CRAG, 1)
    game.play(0, "battle crag 1 forge")
    assert not game.step(0, "sprout crag 1").warning


def test_the_lobby_names_a_scenarios_regions_as_the_map_does():
    game = GAMES["wroth"]
    [mode] = game.settings(game.house_pack)
    assert say(mode.value("sea-wall").detail) == (
        "Tide Clans · Control Moor and Dunes at 3 scorings, before the automaton has 30 points."
    )
    assert max(len(say(value.detail)) for value in mode.values) <= 100


@pytest.mark.parametrize(
    ("players", "mode", "aim"),
    [
        (1, "last-lantern", "Control Spire at 3 scorings, before the automaton has 30 points."),
        (2, "scrap-metal", "Defeat 4 elites, before the automaton has 40 points."),
        (1, "wildfire", "Score 30 and lead, before the automaton has 30 points."),
    ],
)
def test_a_scenarios_aim_is_its_own(players, mode, aim):
    game = Wroth(*[""] * players, mode=mode)
    assert say(game.game.aim_in(game.state)).startswith(aim)


def test_every_aim_is_as_short_as_a_lesson():
    for mode in ("versus", *GAMES["wroth"].house_pack.scenarios):
        game = Wroth("", "", mode=mode)
        assert len(say(game.game.aim_in(game.state))) <= 260


def test_only_a_die_or_corra_has_a_sign():
    game = turn("mine", eye="strike").put(1, FEN, 1).put(0, SHORES, 1)
    game.play(0, "strike fen 1 forge")
    signed = [
        (event.log_only, part.sign)
        for event in game.referee.events
        for part in parts_of(event.text)
        if isinstance(part, WithSign)
    ]
    assert signed == [(True, Face.STRIKE)]


def test_a_button_with_a_lower_number_than_its_rule_says_why():
    game = turn("maneuver", eye="assault").put(0, CRAG, 1).put(1, CRAG, 1)
    details = {choice.token: say(choice.detail) for choice in game.step(0).menu.answers()}
    assert "No target can take more than 1. Deal up to 2 damage" in details["assault"]
    assert "Your largest group has 1 troop." in details["move"]


def test_a_split_marks_every_number_that_takes_control():
    game = turn("mine", "battle").put(0, SHORES, 5).put(1, MOOR, 1)
    [field] = form_of(game.step(0, "exodus")).fields
    marked = [bool(answer.detail) for answer in field.answers if answer.tokens[0] == "moor"]
    assert marked == [False, True, True, True]


def test_the_black_die_can_be_typed_by_either_name():
    game = turn("mine", eye="mine")
    assert game.step(0, "all-seeing mine").path == game.step(0, "black-die mine").path == ("eye mine",)
