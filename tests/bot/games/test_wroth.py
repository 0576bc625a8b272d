"""Wroth's pictures: their sums, their marks, and the steps that ordinary games seldom reach."""

import re
from itertools import pairwise

import pytest

from bot.render.games.wroth import ARTIST, plates
from bot.render.layout import Box
from engines.core.chance import FastChance
from engines.core.choices import Tone
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.typed import words_of
from engines.core.walking import Step, random_move
from engines.games import GAMES
from engines.games.wroth.effects import Face
from engines.games.wroth.state import Mark, Phase
from tests.engines.games.wroth.table import CRAG, MOOR, SHORES, SPIRE, Wroth
from tests.support.driver import NAMES, say


def written(sheet):
    assert sheet.canvas.flaws() == []
    return [line.text for line in sheet.canvas.written]


def overview(game):
    return written(ARTIST.draw_board(game.game.view(game.state, None), NAMES)[0])


def picture(game, text="", seat=0):
    step = game.step(seat, text)
    lines = written(ARTIST.draw_step(game.game.view(game.state, seat), NAMES, seat, step))
    heads = {
        frozenset(words_of(words)[0] for words in say.wordings(choice.label))
        for choice in step.menu.answers()
        if choice.tone is not Tone.QUIET
    }
    assert all(own & set(words_of(" ".join(lines))) for own in heads if not min(own).isdecimal())
    return lines


def test_a_regions_coins_add_up_to_what_is_due():
    lines = overview(Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1, "elder"))
    at = lines.index("Crag")
    assert lines[at + 1 : at + 4] == ["2", "+1", "+1"]
    assert {"+4 due", "if alone", "star"} <= set(lines)


def test_the_key_gives_no_number_for_being_alone_where_a_feat_changes_it():
    lines = overview(Wroth("thorn", "tide").acting("mine", feat="deep-roots").put(0, CRAG, 1))
    assert ("+2" in lines, lines[lines.index("if alone") - 1]) == (True, "+")


def test_a_rounds_last_attack_is_still_shown_to_its_victim():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1).put(1, CRAG, 1)
    game.armies[1].dice = (Face.BATTLE,)
    game.play(0, "waste mine")
    game.play(1, "battle crag 1 thorn")
    assert game.state.round == 3
    assert {"−1", "damage taken"} <= set(overview(game))
    assert "−1" in picture(game.acting("mine", clear=False))


@pytest.mark.parametrize("region", range(1, 9))
def test_five_armies_with_elites_and_news_fit_in_any_region(region):
    game = Wroth("thorn", "forge", "tide", "barrow", mode="two-towers").acting("battle", eye="assault")
    for seat, army in enumerate(game.armies):
        game.put(seat, region, 10, *(kind.id for kind in army.faction.elites))
        game.state.mark(Mark(seat, region, SHORES, amount=2))
        game.state.mark(Mark(4, region, hit=True, amount=2, victim=seat))
    assert overview(game).count("−2") == 5
    picture(game)
    picture(game, "assault")


def test_a_scenario_shows_its_goal_and_the_automatons_plan():
    game = Wroth("thorn", mode="last-lantern").acting("mine").put(0, CRAG, 1).put(1, SPIRE, 2)
    game.armies[1].dice = (Face.BATTLE,)
    assert {"Hold Spire at 3 scorings", "0 of 3", "It wins at 30."} <= set(overview(game))
    assert "The automaton plans to deal 1 damage in Crag." in picture(game)


def test_options_too_long_for_a_button_are_spelt_out_in_the_picture():
    game = Wroth("ash", "forge").acting("mine", "mine", feat="firestorm")
    game.put(0, CRAG, 2, "firebrand", "firebrand", "drake").put(1, MOOR, 3, "drill", "cannon")
    assert any(re.fullmatch("Plan .", line) for line in picture(game, "firestorm"))
    assert "Drake + 2× Firebrand. With up to 2 Riders." in picture(game, "exodus moor")


def test_the_rare_steps_have_pictures():
    game = Wroth("ash", "tide", "forge").acting("mine", corra=3).put(1, CRAG, 2).put(2, CRAG, 2)
    game.play(0, "buy drake crag")
    assert "1 Raider falls." in picture(game)
    game = Wroth("barrow", "tide").acting("mine", feat="rising").put(0, CRAG, 2)
    assert "Reserve" in picture(game, "rising spire")
    game = Wroth("tide", "ash").acting("mine", feat="great-wave").put(0, CRAG, 1).put(1, CRAG, 3)
    assert "3 Riders" in picture(game, "great wave moor")
    game.state.phase, game.state.contenders, game.state.waiting = Phase.VOTE, (0, 1), [0, 1]
    assert "Share the win" in picture(game)
    game.play(0, "duel")
    assert "beats scissors" in picture(game)


def test_a_servers_larger_pack_is_drawn_all_the_same():
    game, chance = GAMES["wroth"], FastChance(1)
    text = re.sub(r'name = "(\w+)"', r'name = "\1 of the Far Marches"', game.house_pack_text)
    for old, new in (
        ("[50, 37]", "[51, 12]"),
        ("[16, 28]", "[99, 0]"),
        ("roll = 9, each = 2", "roll = 12, each = 3"),
    ):
        text = text.replace(old, new)
    referee = Referee(chance, silent=True)
    state = game.start(game.pack_type.parse(text), Setup(4, {"mode": "co-op"}), referee)
    for number in range(60):
        if not (due := game.due(state)):
            break
        menu, view = game.menu(state, due[0]), game.view(state, due[0])
        move = random_move(menu, chance)
        for length in range(len(move.path) if number % 3 == 0 else 0):
            ARTIST.draw_step(view, NAMES, due[0], Step(menu).follow(move.path[:length]))
        game.play(state, move, referee)
    view = game.view(state, 0)
    assert all((ARTIST.board(view, NAMES), ARTIST.details(view, NAMES), ARTIST.hand(view, NAMES)))


def test_a_turn_shows_the_rule_of_an_elite_that_one_tap_buys_and_a_die_that_must_wait():
    game = Wroth("ash", "tide").acting("maneuver", "battle", eye="double", corra=2).put(0, SHORES, 2)
    said = " ".join(picture(game))
    assert f"Firebrand: {game['firebrand'].text}" in said
    assert "Black die: Repeat the die just used." in said


def test_an_empty_region_shows_the_sum_that_it_would_pay():
    game = Wroth("ash", "tide").acting("maneuver").put(0, SHORES, 2)
    assert "It can pay you 2 + 1 alone = 3." in picture(game, "move shores crag")


def test_name_plates_at_one_height_do_not_cover_each_other():
    boxes = plates.parted([Box(30, 500, 360, 56), Box(350, 510, 380, 56), Box(700, 490, 300, 56)])
    assert all(one.right < other.x for one, other in pairwise(boxes))


def test_a_later_draft_shows_the_island_and_the_players_dice():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1)
    game.score()
    assert game.state.phase is Phase.DRAFT
    assert {"Crag", "Your dice", "Others"} <= set(picture(game, seat=game.due[0]))


def test_spoils_do_not_offer_to_deploy_from_an_empty_reserve():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1)
    game.state.tokens, game.armies[0].reserve = (game["crossroads"],) * 8, 0
    game.score()
    said = " ".join(picture(game))
    assert "Reserve 0" in said
    assert "deploy" not in said.lower()


def test_arrivals_do_not_read_as_a_sum():
    game = Wroth("thorn", "tide").acting("maneuver").put(0, SHORES, 2)
    game.play(0, "move shores crag 2")
    assert {"(2)", "just arrived"} <= set(overview(game))


@pytest.mark.parametrize(
    ("rivals", "words"),
    [(["tide"], "Volley, for 2 Corra: Deal 1 damage"), (["tide", "barrow", "thorn"], "Volley")],
)
def test_the_details_give_each_armys_ability(rivals, words):
    game = Wroth("ash", *rivals).pick_feats()
    assert words in " ".join(written(ARTIST.draw_details(game.game.view(game.state, None), NAMES)[0]))


def in_words(game, text=""):
    sheet = ARTIST.draw_step(game.game.view(game.state, 0), NAMES, 0, game.step(0, text))
    return [[say(section.title), *map(say, section.lines)] for section in sheet.text]


def test_a_turn_is_whole_in_words_and_opens_with_the_standings():
    game = (
        Wroth("thorn", "tide")
        .acting("battle", "battle", eye="strike", corra=1)
        .put(0, CRAG, 2)
        .put(1, MOOR, 1)
    )
    summary, *rest = in_words(game)
    assert summary == [
        "Round 2 · Actions · Ann decides",
        "Ann has 0 points, and 3 due for Crag.",
        "Bob has 0 points, and 3 due for Moor.",
    ]
    assert {
        "Ann holds battle ×2 and black-die strike.",
        "Thorn Court: 1 Corra, reserve 22, discard 0.",
        "Moor (2 points; next to Crag, Dunes, Spire). Bob has 1 Raider. Bob controls it, for 3.",
    } <= {line for section in rest for line in section}


def test_a_lettered_plan_is_spelt_out_in_words():
    game = Wroth("ash", "forge").acting("mine", eye="assault").put(0, CRAG, 1).put(1, CRAG, 1, "drill")
    assert in_words(game, "assault")[-1][1].startswith(
        "Plan A (1 Smith, 1 on Drill): Drill and 1 Smith fall."
    )
