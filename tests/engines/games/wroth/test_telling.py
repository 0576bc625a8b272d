"""What buttons, warnings, forms, marks and the story say."""

import pytest

from engines.core import orders, snapshots
from engines.core.errors import Refusal
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import automaton
from engines.games.wroth.phases.outcomes import of_drafted
from tests.engines.games.wroth.table import CRAG, FEN, MOOR, SHORES, SPIRE, VALE, Wroth
from tests.support.driver import say


def turn(*dice, faction="thorn", **more):
    return Wroth(faction, "forge", "tide").acting(*dice, **more)


def outcomes(game, text=""):
    return {say(choice.label): say(choice.outcome) for choice in game.step(0, text).menu.answers()}


def shortcuts(game, text):
    return {say(each.label): say(each.outcome) for each in game.step(0, text).menu.shortcuts()}


def fill(game, text, *labels):
    step = game.step(0, text)
    fields = orders.form_of(step).fields
    picks = [[orders.answer_key(a) for a in field.answers if say(a.label) in labels] for field in fields]
    assert sum(map(len, picks)) == len(labels)
    usual = [[orders.answer_key(a) for a in field.answers if a.usual] for field in fields]
    order = orders.fill(step, [own or other for own, other in zip(picks, usual, strict=True)])
    game.game.play(game.state, order.first, game.referee)
    for path in (*order.later, *[order.closing] * (sum(game.at(SHORES)) > 0)):
        if game.due == [0] and path[0] in game.open(0):
            game.game.play(game.state, game.step(0).reach(path), game.referee)


def test_scoring_tells_its_sums():
    game = turn("mine").put(0, CRAG, 1, "elder").put(0, MOOR, 2).put(1, MOOR, 1)
    assert game.score() == [6, 0, 0]
    assert "Crag pays 2 + 1 alone + 1 star = 4; Moor pays 2." in game.told()
    scoring = "Points scored: Ann +6 (now 6), Bob +0 (now 0), Cy +0 (now 0)."
    assert game.outcomes()[-2:] == [scoring, "Round 3"]
    assert [say(event.text) for event in game.referee.events if event.vital] == [scoring]


def test_a_maneuver_is_named_once():
    game = turn("maneuver").put(0, CRAG, 2)
    assert outcomes(game)["Move"] == "2 troops"
    assert (
        say(game.step(0).follow(["move"]).taken[0].detail)
        == "Maneuver die. Move up to 2 troops to an adjacent region."
    )


def test_a_place_says_what_it_adds_and_offers_fewer_troops_that_score_more():
    game = turn("maneuver").put(0, FEN, 2).put(1, 3, 2).put(1, 5, 1)
    assert shortcuts(game, "move fen") == {
        "2 to Dunes": "−3 points, foe −3",
        "2 to Wood": "−1 point, foe −3",
        "2 to Ruins": "",
        "1 to Ruins": "+3 points",
    }


def test_an_attack_says_its_damage_and_what_falls():
    game = (
        turn("mine", eye="assault")
        .put(0, CRAG, 1)
        .put(1, CRAG, 1)
        .put(1, MOOR, 0, "colossus")
        .put(0, MOOR, 1)
    )
    assert outcomes(game)["Assault"] == "up to 2 damage"
    assert game.prompt(0, "assault") == "Where do you attack?"
    assert shortcuts(game, "assault") == {"Crag": "1 Smith falls, +3 points", "Moor": "wounds an elite"}
    game.play(0, "assault crag 1 forge")
    assert game.outcomes()[-1] == "Black die: Ann attacks Bob, who loses 1 Smith in Crag."
    assert "Ann uses black-die assault.\nThe attack has 1 damage left over." in game.told()


def test_an_elites_extra_damage_is_shown_as_a_sum():
    game = Wroth("forge", "thorn").acting("battle").put(0, CRAG, 0, "cannon").put(1, CRAG, 1, "warden")
    game.play(0, "battle crag 1 thorn 1 warden")
    assert "Ann deals 1 + 1 for an elite = 2 damage." in game.told()
    assert game.outcomes()[-2:] == [
        "Ann attacks Bob, who loses 1 Sapling in Crag.",
        "Ann wounds Bob’s Warden in Crag.",
    ]


def test_a_mine_says_when_the_pool_runs_short():
    game = Wroth("forge", "tide").acting("mine", feat="deep-veins")
    game.state.corra = 1
    game.play(0, "mine")
    assert "Ann takes the pool’s last 1 Corra." in game.told()


@pytest.mark.parametrize(
    ("dice", "eye", "warned"),
    [(["mine"], "strike", True), (["mine", "mine"], "strike", False), (["mine"], "assault", False)],
)
def test_ending_the_last_turn_warns_of_an_all_seeing_die_that_could_be_used(dice, eye, warned):
    game = turn(*dice, eye=eye, corra=2).put(1, FEN, 1)
    game.play(0, "mine")
    assert ("would be lost" in say(game.step(0, "end").warning)) == warned


@pytest.mark.parametrize(("points", "warned"), [(26, False), (27, True)])
def test_ending_the_games_last_turn_warns_of_a_feat_and_corra(points, warned):
    game = turn("mine", corra=1, feat="wild-seeds").put(1, FEN, 1)
    game.armies[1].earned = (points, 0, 0, 0)
    game.play(0, "mine")
    assert ("your 2 Corra and your feat Wild Seeds unused" in say(game.step(0, "end").warning)) == warned


def test_what_comes_between_the_last_die_and_its_double_is_warned_of():
    game = turn("extend", eye="double", corra=1).put(0, CRAG, 1)
    assert not game.step(0, "sprout crag 1").warning
    game.play(0, "extend crag 2")
    assert "Use it first" in say(game.step(0, "sprout crag 1").warning)
    assert not game.step(0, "double extend crag 2").warning


@pytest.mark.parametrize("basics", [3, 9], ids=["every number", "the smallest numbers"])
def test_one_form_splits_an_exodus_with_its_elites(basics):
    game = turn("mine", "battle").put(0, SHORES, basics, "warden")
    fill(game, "exodus", "1 Sapling to Crag", "1 Sapling to Vale", "Warden to Moor")
    assert [game.at(place)[0] for place in (SHORES, CRAG, MOOR, VALE)] == [basics - 2, 1, 1, 1]
    assert (game.due, game.armies[0].pieces[0].region) == ([1], MOOR)


@pytest.mark.parametrize(
    ("labels", "why"),
    [
        (("2 Saplings to Crag", "2 Saplings to Moor"), "That sends 4, but you have 3 Saplings there"),
        (("Warden to Crag", "Warden to Fen"), "only one region"),
    ],
)
def test_a_split_that_does_not_add_up_says_why(labels, why):
    with pytest.raises(Refusal, match=why):
        fill(turn("mine", "battle").put(0, SHORES, 3, "warden"), "exodus", *labels)


def test_one_form_gathers_from_several_places():
    game = turn("mine", faction="barrow", feat="rising").put(0, CRAG, 3).put(0, SHORES, 1)
    game.armies[0].discard, game.armies[0].reserve = 2, 4
    fill(game, "rising spire", "2 Husks from Discard", "3 Husks from Reserve", "1 Husk from Crag")
    assert (game.at(SPIRE)[0], game.at(CRAG)[0], game.state.gathering) == (6, 2, None)


def test_marks_stay_for_each_player_until_their_next_turn_has_ended():
    def marked(seat):
        return [(mark.seat, mark.region, mark.hit, mark.amount) for mark in game.state.marks_for(seat)]

    game = turn("maneuver").put(0, SHORES, 2).put(1, SHORES, 1).put(2, CRAG, 1)
    game.armies[1].dice, game.armies[2].dice = (Face.MANEUVER,), (Face.BATTLE,)
    game.play(0, "move shores crag 2")
    game.play(1, "move shores moor 1")
    game.play(2, "battle crag 1 thorn")
    game.state = snapshots.load(game.game, game.pack, snapshots.save(game.game, game.state))
    assert game.state.round == 3
    assert (marked(0), marked(1), marked(2)) == (
        [(1, MOOR, False, 1), (2, CRAG, True, 1)],
        [(2, CRAG, True, 1)],
        [],
    )
    assert len(game.state.marks) == 2


def test_the_automatons_next_move_is_foretold_and_then_marked():
    game = Wroth("thorn", mode="wildfire").acting("mine", "mine").put(0, CRAG, 3).put(1, MOOR, 1)
    game.armies[1].dice = (Face.BATTLE,)
    plan = automaton.next_move(game.state)
    assert (plan.region, plan.amount, plan.victim, game.at(CRAG)) == (CRAG, 2, 0, [3, 0])
    game.play(0, "waste mine")
    assert game.state.marks_for(0) == (plan,)


def test_a_hint_has_a_verb_and_a_reason_and_one_idea_a_place():
    game = turn("maneuver").put(0, SHORES, 2)
    move = game.step(0, "move shores crag 2")
    assert say(game.game.advice(game.state, 0, move)) == (
        "Use “Move” to send 2 troops from the shores to Crag. "
        "Then you control it, and scoring pays you 3 instead of 0 points."
    )
    ideas = [
        game.game.idea(game.state, ("move", "shores", *end))
        for end in (("crag", "2"), ("crag", "1"), ("fen", "2"))
    ]
    assert ideas[0] == ideas[1] != ideas[2]


def test_a_split_is_always_one_list_and_its_numbers_add_up():
    game = turn("mine", "battle").put(0, SHORES, 9, "warden")
    assert len(orders.form_of(game.step(0, "exodus")).fields) == 1
    fill(game, "exodus", "2 Saplings to Crag", "3 Saplings to Crag")
    assert game.at(CRAG)[0] == 5


def test_elites_that_the_list_has_no_room_for_can_be_sent_afterwards():
    game = turn("mine", "battle").put(0, SHORES, 4, "warden", "warden", "elder")
    form = orders.form_of(game.step(0, "exodus"))
    assert (len(form.fields[0].answers), form.closing) == (24, ())


def test_a_region_needs_fewer_with_an_elite_that_defeats_a_troop():
    game = turn("mine", "battle", faction="ash").put(0, SHORES, 4, "firebrand").put(1, VALE, 1)
    assert (outcomes(game, "exodus")["Vale"], outcomes(game, "exodus")["Crag"]) == (
        "needs 2, or 1 with elites",
        "needs 1",
    )


def test_an_attack_names_its_targets_and_both_sides_points():
    game = turn("mine", eye="assault").put(0, CRAG, 2).put(1, CRAG, 1, "drill", "cannon")
    said = outcomes(game, "assault crag")
    assert "1 on Cannon, 1 on Drill" in said
    assert said["1 Smith, 1 on Drill"] == "2 fall, +2 points, foe −2"
    assert game.step(0, "assault crag 1 Smith and 1 on Drill").path[-1] == "1 forge 1 drill"


def test_a_feats_share_of_a_die_is_explained():
    game = turn("battle", faction="ash", feat="bloodlust").put(0, CRAG, 1).put(1, CRAG, 1)
    assert say(game.step(0).follow(["battle"]).taken[0].detail).endswith("That is 1 + 1 for Bloodlust.")


def test_closed_choices_say_what_is_lacking():
    game = turn("maneuver", faction="ash", corra=1)
    game.armies[0].reserve = 0
    why = {say(choice.label): say(choice.reason) for choice in game.step(0).choices()}
    assert (why["Buy Drake"], why["Deploy"]) == (
        "costs 3 Corra, you have 1",
        "your reserve is empty, and does not refill",
    )
    assert say(of_drafted(game.state, 0, Face.EXTEND)) == "no reserve"


def test_a_bought_elite_is_introduced_and_a_turn_with_nothing_left_is_no_news():
    game = Wroth("forge", "tide").acting("maneuver", corra=2)
    game.put(0, CRAG, 1).play(0, "buy cannon crag")
    game.play(0, "waste maneuver")
    assert game.outcomes()[-1] == "Ann buys Cannon (+1 damage there) for Crag."
    assert [say(event.text) for event in game.referee.events if event.log_only] == [
        "Ann pays 2 Corra for the elite Cannon.",
        "Ann can do no more this turn.",
    ]


def test_a_hint_says_what_an_exodus_costs_and_that_it_can_be_split():
    game = turn("mine", "battle").put(0, SHORES, 5)
    hint = say(game.game.advice(game.state, 0, game.step(0, "exodus crag 5")))
    assert hint.startswith("Spend battle and mine on an exodus, to send 5 troops")
    assert hint.endswith("You control it with 1, so the rest could go to other regions.")


def test_a_crowded_button_keeps_its_points():
    game = turn("maneuver").put(0, SHORES, 2).put(1, CRAG, 2)
    [tie] = [each for each in game.step(0, "move shores").menu.shortcuts() if say(each.label) == "Crag"]
    assert say.wordings(tie.outcome) == ["foe −3 points", "foe −3"]


def test_a_button_names_all_who_go():
    game = turn("maneuver", faction="ash").put(0, SHORES, 2, "firebrand")
    assert list(shortcuts(game, "move shores fen")) == ["No elites, 2 Riders", "Firebrand + 1 Rider"]


def test_a_turn_says_what_is_an_extra():
    game = turn("mine", faction="ash", eye="strike", corra=2).put(1, CRAG, 1)
    assert game.prompt(0, "") == "Which action do you take?"
    extras = [say(c.label) for c in game.step(0).menu.answers() if say(c.detail).startswith("Extra")]
    assert extras == ["Strike", "Buy Firebrand"]


def test_a_hint_in_an_exodus_counts_the_troops_that_are_left():
    game = turn("mine", "battle").put(0, SHORES, 5)
    game.play(0, "exodus fen 2")
    hint = say(game.game.advice(game.state, 0, game.step(0, "crag 1")))
    assert hint.endswith("pays you 6 instead of 3, with 2 troops left to win more.")


def test_a_turns_buttons_tell_deploy_extend_and_exodus_apart():
    said = outcomes(turn("maneuver", "extend", "mine", eye="mine", corra=2).put(0, CRAG, 1))
    assert (said["Deploy"], said["Extend"]) == ("+2 to the shores", "+2 to an army")
    assert outcomes(turn("mine", "mine").put(0, CRAG, 1))["Exodus"] == "move many for 2 dice"


def test_a_split_says_that_it_ends_the_exodus():
    game = turn("mine", "battle").put(0, SHORES, 5)
    [field] = orders.form_of(game.step(0, "exodus")).fields
    assert (say(field.label), field.most) == ("Split troops (the rest stay)", 5)
    fill(game, "exodus", "1 Sapling to Crag", "1 Sapling to Fen")
    assert (game.at(SHORES)[0], game.state.leaving) == (3, None)


def test_a_die_that_must_be_wasted_says_why():
    assert say(turn("battle").step(0).follow(["waste"]).menu.prompt).startswith(
        "Your battle die can do nothing: no enemy is in or next to"
    )
    assert say(turn("battle", "mine").step(0).follow(["waste"]).menu.prompt).startswith("Which die")


def test_an_ability_is_logged_with_its_price_and_a_lasting_lack_comes_before_a_price():
    game = turn("mine", faction="ash", corra=2).put(0, CRAG, 1, "drake").put(1, CRAG, 1)
    assert {say(c.label): say(c.reason) for c in game.step(0).choices()}["Buy Drake"] == "none is left to buy"
    game.play(0, "volley crag 1 forge")
    assert "Ann pays 2 Corra for the ability Volley." in game.told()


def test_a_number_typed_after_an_elite_counts_basic_troops_though_it_has_a_twin():
    game = Wroth("tide", "forge").acting("maneuver").put(0, SHORES, 3, "skipper", "skipper")
    assert game.step(0, "move shores vale skipper 1").path[-2:] == ("skipper", "1")
    game.state.armies[0].feat = game["fair-winds"]
    assert game.step(0, "move shores vale skipper 2").path[-2:] == ("skipper", "2")
