"""Wroth's pictures: their sums, their marks, and the steps that ordinary games seldom reach."""

import re
from itertools import combinations

import pytest

from bot.render.games.wroth import (
    ARTIST,
    arrows,
    counters,
    figures,
    island,
    land,
    plates,
    powers,
    ranks,
    warriors,
)
from bot.render.games.wroth.island import Focus
from bot.render.games.wroth.standing import meet
from bot.render.games.wroth.standings import BRIEF
from bot.render.layout import WIDTH, Box, between
from bot.render.lines import flattened
from bot.render.phone import PhoneCanvas
from engines.core.chance import FastChance
from engines.core.choices import Tone
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.typed import words_of
from engines.core.walking import Step, random_move
from engines.core.writer import Writer
from engines.games import GAMES
from engines.games.wroth.effects import Face
from engines.games.wroth.state import Mark, Phase
from engines.players.simulation import Match
from tablekeeper.contract.positions import asked_steps
from tests.engines.games.wroth.table import CRAG, MOOR, SHORES, SPIRE, Wroth
from tests.support.driver import NAMES, say


def written(sheet):
    assert sheet.canvas.flaws() == []
    return [line.text for line in sheet.canvas.written]


def board(game):
    return ARTIST.draw_board(game.game.view(game.state, None), NAMES)[0]


def overview(game):
    return written(board(game))


def meanings(sheet):
    return {say(meaning) for _, meaning in sheet.key}


def on_the_island(state, *focus):
    return island.standing(state, Writer(names=NAMES), state.marks, *focus)


def marches(state):
    return arrows.placed(state, state.marks, [each.box for each in on_the_island(state)])


def assert_nothing_is_covered(state, *focus):
    boxes = [each.box for each in on_the_island(state, *focus)]
    assert not any(meet(box, other) for arrow in marches(state) for box in arrow.covers for other in boxes)
    assert all(
        box.x >= 0 and box.y >= 0 and box.right <= WIDTH and box.bottom <= land.HEIGHT for box in boxes
    )
    for one, other in combinations(boxes, 2):
        assert one.right <= other.x or other.right <= one.x or one.bottom <= other.y or other.bottom <= one.y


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


def test_a_regions_token_and_bonus_add_up_to_what_is_due():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1, "elder")
    lines = overview(game)
    at = lines.index("Crag")
    assert lines[at + 1 : at + 3] == ["2", "+2"]
    assert "+4 due" in lines
    signs = {say(meaning): sign for sign, meaning in board(game).key}
    assert (
        signs["extra for being alone"] == signs["extra for an elite’s star"] == counters.coin_with_bonus(2, 2)
    )


def test_the_bonus_for_being_alone_follows_a_feat():
    game = Wroth("thorn", "tide").acting("mine", feat="deep-roots").put(0, CRAG, 1)
    assert "+2" in overview(game)
    assert "extra for being alone" in meanings(board(game))
    assert "extra for an elite’s star" not in meanings(board(game))
    assert "alone" not in overview(game)


@pytest.mark.parametrize(("seed", "mode"), [(1, "versus"), (2, "versus"), (3, "versus"), (4, "two-towers")])
def test_nothing_covers_anything_else_at_four_players(seed, mode):
    match = Match(GAMES["wroth"], Setup(4, {"mode": mode}), ["easy"] * 4, seed)
    while not match.play(2).over:
        assert_nothing_is_covered(match.state)


def test_only_the_latest_marches_have_arrows():
    game = Wroth("thorn", "tide").acting("mine")
    for region in range(1, 7):
        game.state.mark(Mark(region // 6, region, SHORES, amount=1))
    drawn = marches(game.state)
    assert len(drawn) == arrows.MOST
    looks = [counters.arrow(1, turn, length) for turn in range(-180, 181, 30) for length in arrows.LENGTHS]
    assert drawn[0].piece in looks


@pytest.mark.parametrize("source", [CRAG, SPIRE])
def test_an_arrow_runs_from_the_region_left_to_the_one_entered(source):
    game = Wroth("thorn", "tide").acting("mine").put(0, MOOR, 1)
    game.state.mark(Mark(0, MOOR, source, amount=1))
    [arrow], fields = marches(game.state), land.fields(game.state.pack.regions)
    head, foot, *_ = arrow.covers
    assert fields[source - 1].holds(foot.centre, foot.middle)
    assert fields[MOOR - 1].holds(head.centre, head.middle)


def test_an_exodus_under_way_says_where_it_is_from():
    game = Wroth("thorn", "tide").acting("mine", "mine").put(0, CRAG, 3)
    game.state.leaving = CRAG
    assert {"From Crag", "Exodus from Crag: send more, or stop."} <= set(picture(game))


@pytest.mark.parametrize(
    ("setup", "standings"), [(Setup(3), "Points"), (Setup(1, {"mode": "wildfire"}), "Goal")]
)
def test_every_step_shows_the_standings(setup, standings):
    game = GAMES["wroth"]
    for state, seat, step in asked_steps(game, setup, 25, 1):
        lines = ARTIST.draw_step(game.view(state, seat), NAMES, seat, step).canvas.written
        header = [line.text for line in lines if line.middle < BRIEF]
        assert any(line.startswith(standings) for line in header)
        if state.scenario:
            assert {f"{state.armies[-1].points}/30", NAMES[0]} <= set(header)
        else:
            assert header[2:] == [
                text
                for army, name in zip(state.armies, NAMES, strict=False)
                for text in (str(army.points), name)
            ]


def step_sheet(game, text=""):
    return ARTIST.draw_step(game.game.view(game.state, None), NAMES, 0, game.step(0, text))


def test_a_turn_stands_in_for_the_overview_only_if_it_shows_as_much():
    game = Wroth("thorn", "tide").acting("maneuver").put(0, CRAG, 1).put(1, MOOR, 1)
    game.state.mark(Mark(0, MOOR, hit=True, amount=1, victim=1))
    assert step_sheet(game).name == "board"
    assert {"Ann", "Bob", "+3 due", "Points: the race to 30", "−1"} <= set(picture(game))
    assert step_sheet(game, "move").name == "step"
    assert step_sheet(Wroth("thorn", mode="last-lantern").acting("mine")).name == "step"


@pytest.mark.parametrize("columns", [0, 1, 3])
@pytest.mark.parametrize("elites", [1, 2, 3, 5])
def test_elites_can_be_counted_however_crowded_they_are(columns, elites):
    force = figures.Force(0, 0, 6, (("anvil", 1),) * elites)
    pieces = [part.piece for part in figures.army(force, columns).parts]
    numbers = [line.text for piece in pieces for line in flattened(piece.lines)]
    assert pieces.count(figures.elite(0, "anvil", 1)) == elites or f"×{elites}" in numbers


def test_medals_have_their_owners_colour_and_stand_apart_in_one_row():
    parts = figures.army(figures.Force(0, 1, 5, (("anvil", 1),) * 3), 3).parts
    medals = [part for part in parts if part.piece == figures.elite(1, "anvil", 1)]
    assert figures.elite(1, "anvil", 1) != figures.elite(0, "anvil", 1)
    assert len(medals) == 3
    for one, other in combinations(medals, 2):
        assert one.y == other.y
        assert other.x - one.x > counters.MEDAL


@pytest.mark.parametrize("columns", [0, 1, 3])
@pytest.mark.parametrize("elites", [1, 2])
def test_an_army_of_elites_alone_shows_no_basic_troop(columns, elites):
    force = figures.Force(0, 0, elites, (("anvil", 1),) * elites)
    pieces = [part.piece for part in figures.army(force, columns).parts]
    assert warriors.warrior(0, 0) not in pieces
    assert not columns or pieces.count(figures.elite(0, "anvil", 1)) == elites


@pytest.mark.parametrize("region", range(1, 7))
@pytest.mark.parametrize("seat", [0, 1])
def test_an_arrow_from_the_shores_does_not_point_at_a_rival(seat, region):
    game = Wroth("thorn", "tide").acting("mine").put(0, region, 2).put(1, region, 1)
    game.state.mark(Mark(seat, region, SHORES, amount=1))
    [arrow], field = marches(game.state), land.fields(game.state.pack.regions)[region - 1]
    _, armies = ranks.in_region(ranks.at(game.state, region), field)
    head, foot, *_ = ((box.centre, box.middle) for box in arrow.covers)
    ahead = (Box.around(*map(round, between(foot, head, step / 4)), 2, 2) for step in range(4, 40))
    met = (owner for point in ahead for owner, army in enumerate(armies) if meet(point, army.box))
    assert next(met, seat) == seat


@pytest.mark.parametrize(
    ("card", "limit"),
    [
        ("grave-goods", "But at least 1"),
        ("rising", "Up to 10 basic troops"),
        ("great-wave", "Up to 4 basic troops"),
        ("firestorm", "4 damage to one foe"),
        ("firebrand", "Largest foe, not elites"),
        ("warden", "Wins ties in its region"),
        ("wraith", "Or on the shores"),
    ],
)
def test_a_card_prints_the_limit_of_its_power(card, limit):
    assert limit in [say(power.words) for power in powers.of(Wroth("thorn", "tide")[card])]


def test_the_key_explains_darkened_regions_and_an_elites_vitality():
    game = Wroth("barrow", "tide").acting("mine", corra=2).put(1, CRAG, 1)
    assert {"dark: not an option", "damage to defeat it"} <= meanings(step_sheet(game, "buy wraith"))


def test_control_is_on_the_banner():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1).put(1, CRAG, 2)
    pieces = [part.piece for each in on_the_island(game.state) for part in each.group.parts]
    assert (pieces.count(plates.crowned(0)), pieces.count(plates.crowned(1))) == (0, 1)


def test_the_first_draft_says_where_the_troops_are_and_what_the_black_die_is():
    game = Wroth("thorn", "tide").pick_feats()
    said = " ".join(picture(game, seat=game.due[0]))
    assert "On the shores you have 5 troops." in said
    assert "Your black die is an extra action." in said


def test_an_exodus_is_explained_on_the_turn_that_offers_it():
    game = Wroth("thorn", "tide").acting("mine", eye="double").put(0, CRAG, 2)
    assert "Exodus move many: 2 dice" in " ".join(picture(game))


def test_a_rounds_last_attack_is_still_shown_to_its_victim():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1).put(1, CRAG, 1)
    game.armies[1].dice = (Face.BATTLE,)
    game.play(0, "waste mine")
    game.play(1, "battle crag 1 thorn")
    assert game.state.round == 3
    assert "−1" in overview(game)
    assert "damage taken" in meanings(board(game))
    assert "−1" in picture(game.acting("mine", clear=False))


@pytest.mark.parametrize("region", range(1, 9))
def test_five_armies_with_elites_and_news_fit_in_any_region(region):
    game = Wroth("thorn", "forge", "tide", "barrow", mode="two-towers").acting("battle", eye="assault")
    for seat, army in enumerate(game.armies):
        game.put(seat, region, 10, *(kind.id for kind in army.faction.elites))
        game.state.mark(Mark(seat, region, SHORES, amount=2))
        game.state.mark(Mark(4, region, hit=True, amount=2, victim=seat))
    assert overview(game).count("−2") == 5
    assert_nothing_is_covered(game.state)
    picture(game)
    picture(game, "assault")


def test_full_regions_and_their_options_leave_each_other_room():
    game = Wroth("thorn", "forge", "tide", "barrow", mode="two-towers").acting("mine")
    game.state.tokens = (game["beacon"],) * 8
    for seat, army in enumerate(game.armies):
        for place in range(9):
            game.put(seat, place, 1 + seat, *(kind.id for kind in army.faction.elites))
    for seat in range(4):
        assert_nothing_is_covered(game.state, Focus(seat, dict(enumerate(game.state.pack.names))))


def test_a_scenario_shows_its_goal_and_the_automatons_plan():
    game = Wroth("thorn", mode="last-lantern").acting("mine").put(0, CRAG, 1).put(1, SPIRE, 2)
    game.armies[1].dice = (Face.BATTLE,)
    assert {"Hold Spire at 3 scorings", "0 of 3", "It wins at 30."} <= set(overview(game))
    assert "The automaton plans to deal 1 damage in Crag." in picture(game)


def test_options_too_long_for_a_button_are_spelt_out_in_the_picture():
    game = Wroth("ash", "forge").acting("mine", "mine", feat="firestorm")
    game.put(0, CRAG, 2, "firebrand", "firebrand", "drake").put(1, MOOR, 3, "drill", "cannon")
    assert any(re.fullmatch("Plan .", line) for line in picture(game, "firestorm"))
    assert "Drake + 2× Firebrand. With up to 2 Riders." in " ".join(picture(game, "exodus moor"))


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
    assert all((ARTIST.board(view, NAMES), ARTIST.table(view, NAMES), ARTIST.hand(view, NAMES)))


def test_a_turn_shows_the_rule_of_an_elite_that_one_tap_buys_and_a_die_that_must_wait():
    game = Wroth("ash", "tide").acting("maneuver", "battle", eye="double", corra=2).put(0, SHORES, 2)
    said = " ".join(picture(game))
    assert "Buy Firebrand −1 enemy if it moves" in said
    assert "Double (black die): repeat a die" in said


def test_an_empty_region_shows_the_sum_that_it_would_pay():
    game = Wroth("ash", "tide").acting("maneuver").put(0, SHORES, 2)
    assert "It can pay you 2 + 1 alone = 3." in picture(game, "move shores crag")


def test_a_later_draft_shows_the_island_and_the_players_dice():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1)
    game.score()
    assert game.state.phase is Phase.DRAFT
    seat = game.due[0]
    assert "Crag" in (lines := picture(game, seat=seat))
    assert any(line.startswith("Black die: ") for line in lines)
    rival, pictures = game.armies[1 - seat], set()
    for rival.dice in ((), (Face.BATTLE,), (Face.MINE,)):
        pictures.add(
            ARTIST.draw_step(game.game.view(game.state, seat), NAMES, seat, game.step(seat, "")).canvas.cut()
        )
    assert len(pictures) == 3


def test_spoils_do_not_offer_to_deploy_from_an_empty_reserve():
    game = Wroth("thorn", "tide").acting("mine").put(0, CRAG, 1)
    game.state.tokens, game.armies[0].reserve = (game["crossroads"],) * 8, 0
    game.score()
    said = " ".join(picture(game))
    assert "Reserve 0" in said
    assert "deploy" not in said.lower()


def test_arrivals_are_shown_without_a_number_that_reads_as_a_sum():
    game = Wroth("thorn", "tide").acting("maneuver", "extend").put(0, SHORES, 2)
    game.play(0, "move shores crag 2")
    assert "moved in from the shores" in meanings(board(game))
    game.state.mark(Mark(0, CRAG, amount=2))
    [force] = ranks.at(game.state, CRAG, game.state.marks)
    assert figures.army(force) != figures.army(force._replace(fresh=False))
    assert "new troops" in meanings(board(game))
    assert "+2" not in overview(game)


@pytest.mark.parametrize("rivals", [["tide"], ["tide", "barrow", "thorn"]])
def test_the_table_has_each_armys_cards(rivals):
    game = Wroth("ash", *rivals).pick_feats()
    lines = written(ARTIST.draw_table(game.game.view(game.state, None), NAMES))
    assert {"Volley", "1 damage", "In or by your regions", "Firestorm", "Drake", "Riptide"} <= set(lines)


def test_a_feat_lies_on_the_table_only_for_its_owner_until_all_have_picked():
    game = Wroth("ash", "tide")
    game.play(0, "firestorm")
    own, public = (written(ARTIST.draw_table(game.game.view(game.state, seat), NAMES)) for seat in (0, None))
    assert (own.count("A feat to pick"), public.count("A feat to pick")) == (1, 2)


def test_every_card_of_the_house_pack_can_be_read_whole():
    pack = GAMES["wroth"].house_pack
    for faction in pack.factions:
        for card in (*faction.elites, *faction.abilities, *faction.feats):
            canvas = PhoneCanvas.blank(400, "#000000")
            canvas.place(piece := ARTIST.draw_component(pack, card), 540, 200)
            assert [line.shown for line in canvas.written] == [line.text for line in flattened(piece.lines)]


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
