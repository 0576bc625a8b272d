"""Playmobattle's pictures, on shelves of every size that can be uploaded."""

import pytest

from bot.features.move.offers import offers
from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import rgb
from bot.render.games.playmobattle import ARTIST, boxes, changes, packaging, style, toys
from bot.render.games.playmobattle.changes import Badge
from bot.render.games.playmobattle.display import PLAIN, Display
from bot.render.layout import Box
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games import GAMES
from engines.games.playmobattle import price_list
from engines.games.playmobattle.pack import Colour, Shelved
from engines.games.playmobattle.state import Change, Phase
from tablekeeper.contract.positions import asked_steps
from tests.engines.games.playmobattle.table import HOUSE, Shop
from tests.support.driver import say

GAME = GAMES["playmobattle"]
NAMES = ["Wolfgang Maximilian Wittelsbach", *(f"Computer {n}" for n in range(1, 6))]
LONG_NAME = "Замок рыцарей with a Drawbridge!"


def uploaded(rows, specials=0, price=10):
    """`rows` gives the widths of the spaces on each shelf, by its number."""
    lines = ["Name,Part number,Price,Sale price,Colour,Size,Shelf,Kind"]
    boxes = [(0, 1)] * specials + [(row, width) for row, widths in rows.items() for width in widths]
    for n, (row, width) in enumerate(boxes):
        sale, kind = str(price // 2) * (n % 7 == 0), "special" * (not row)
        lines.append(
            f"{LONG_NAME},{1000 + n * 613 % 9000},{price},{sale},{[*Colour][n % 8]},{width},{row},{kind}"
        )
    shelf = tuple(Shelved(**box) for box in price_list.read("\n".join(lines).encode()))
    return HOUSE.model_copy(update={"shelf": shelf})


SHELVES = {
    "the most boxes": lambda: uploaded({row: [1] * 52 for row in range(1, 19)}, specials=60),
    "one long row": lambda: uploaded({1: [2] * 1000}),
    "one tall column": lambda: uploaded({row: [3] for row in range(1, 19)}),
    "slivers and giants": lambda: uploaded({1: [999, 1, 1, 500], 2: [1, 999, 3], 18: [7, 7]}, specials=1),
    "only a rack": lambda: uploaded({}, specials=12),
    "dear boxes": lambda: uploaded({row: [2, 3, 2, 4, 2, 3] for row in range(1, 5)}, specials=2, price=999),
}


def written(sheet):
    return [line.text for line in sheet.canvas.written]


def meanings(sheet):
    return [say(meaning) for _, meaning in sheet.key]


def board_sheet(game, viewer=None):
    [board] = ARTIST.draw_board(GAME.view(game.state, viewer), NAMES[: len(game.state.money)])
    return board


def step_sheet(game, text=""):
    seat = game.due[0]
    return ARTIST.draw_step(
        GAME.view(game.state, seat), NAMES[: len(game.state.money)], seat, game.step(seat, text)
    )


@pytest.mark.parametrize("shelf", SHELVES)
def test_every_picture_of_an_uploaded_shelf_fits_a_phone(shelf):
    pack, chance = SHELVES[shelf](), FastChance(1)
    referee = Referee(chance, silent=True)
    state = GAME.start(
        pack, Setup(6, {"rounds": "3", "money": "usual" if shelf == "dear boxes" else "25"}), referee
    )
    assert [flaw for sheet in ARTIST.draw_lobby(pack, {}) for flaw in sheet.canvas.flaws()] == []
    for move in range(70):
        if not state.waiting:
            break
        seat = state.waiting[0]
        view, step, sheets = GAME.view(state, seat), Step(GAME.menu(state, seat)), []
        while not step.whole:
            sheets += [ARTIST.draw_step(view, NAMES, seat, step)] if move % 3 == 0 else []
            step = step.take(chance.pick(step.menu.open_choices()))
        if move % 20 == 19:
            sheets += [*ARTIST.draw_board(view, NAMES), ARTIST.draw_table(view, NAMES)]
            assert ARTIST.draw_hand(view, NAMES).flaws() == []
        assert [flaw for sheet in sheets for flaw in sheet.canvas.flaws()] == []
        GAME.play(state, step, referee)


def test_a_step_on_a_huge_shelf_shows_the_part_that_matters():
    game = Shop(*[" ".join(["1120"] * 50)] * 18).playing("i45", "a1")
    assert {"I45", "I43", "I47", "G45", "K45"} <= set(written(step_sheet(game, "i45 move")))


def test_choices_that_are_out_of_view_are_counted():
    game = Shop(*[" ".join(["1111"] * 50)] * 18)
    lines = written(step_sheet(game))
    shown = sum(line in game.state.shelf.names for line in lines)
    assert f"Out of view: {900 - shown} more choices" in lines


def test_a_long_name_leaves_room_for_the_price_and_can_still_be_typed():
    game = Shop("1111 1111")
    game.state = GAME.start(uploaded({1: [2] * 9}), Setup(2, {"money": "25"}), game.referee)
    offer = offers(game.step(game.due[0]), presume=True)[1]
    assert say(offer.words) == f"A2 {LONG_NAME}: 10 HP for $10"
    assert offer.on_button(say) == "A2: 10 HP for $10"
    assert game.step(game.due[0], f"A2 {LONG_NAME}").path == ("a2",)


def test_a_card_shows_name_statistics_power_and_the_sum_behind_its_price():
    game = Shop("4111/grey 3750/pink/$18 1111").playing("a1", "a3", phase=Phase.RECRUITMENT, money=20)
    wanted = {
        "Box",
        "3",
        "7",
        "5",
        "0",
        "earns $10 a time",
        "18 HP",
        "$14",
        "$18 − $4 neighbour discount = $14",
    }
    assert wanted <= set(written(step_sheet(game)))


def test_the_actions_say_how_each_test_goes():
    game = Shop("3750 5421/blue").playing("a1", "a2")
    wanted = {"your 3 can’t beat 5 + 1", "10 HP"}
    sheet = step_sheet(game, "a1")
    assert wanted <= set(written(sheet))
    assert {"7 beats 4 + 1: 3 HP left", "5 beats 2 + 1: push it 2"} <= {
        line.removeprefix("your ") for line in written(sheet)
    }
    assert "Solidarity adds to its defence" in meanings(sheet)


@pytest.mark.rule("PMB-11")
def test_a_strike_names_the_guard_that_it_beats():
    game = Shop("0700 0200/$30").playing("a1", "a2").change("a2", guarded=True, guard=5)
    assert "beats 5 (Guard): 23 HP left" in " ".join(written(step_sheet(game, "a1")))


@pytest.mark.rule("PMB-11")
def test_a_guard_says_whom_it_helps_or_harms():
    game = Shop("0600 0700 0900").playing("a1", "a2 a3")
    assert "weakens enemy A2: 7 → 6" in written(step_sheet(game, "a1"))
    game = Shop("0600 0400 0900").playing("a1 a2", "a3")
    assert "protects your A2: 4 → 6" in written(step_sheet(game, "a1"))


def test_the_key_of_a_map_begins_with_the_statistics_and_has_no_power_that_is_out_of_sight():
    key = meanings(step_sheet(Shop("1111/orange 1111/pink 1111").playing("a1", "a2", phase=Phase.LOCKED)))
    assert key[:4] == ["Influence", "Combat", "Agility", "Willpower"]
    assert not {"earns $10 a time", "colour = power"} & set(key)


def test_a_buyer_sees_the_faces_of_a_pink_box_and_of_one_that_costs_too_much():
    game = Shop("2222/pink 1111 1111 1111", "1111 1111 1111 1111", "1111 1111 1111 7777/$90")
    game.state.money = [20, 20]
    sheet = step_sheet(game)
    assert [written(sheet).count(text) for text in ("7", "10")] == [4, 0]
    assert "Box" in print_on(game, 220, Display(options=[game.at("a1")], boasts=True))
    assert meanings(sheet)[4:6] == ["colour = power", "earns $10 a time"]


def test_a_box_that_was_just_bought_keeps_its_name():
    game = Shop("1111 1111").playing("a1", "a2")
    display = Display(changes.Changes({game.at("a1"): Badge(Change.BOUGHT)}, []))
    assert {"bought", "Box"} <= set(print_on(game, 220, display))


@pytest.mark.rule("PMB-13")
def test_an_intimidate_has_one_line_for_each_statistic():
    game = Shop("1003 0512 0300").playing("a1 a3", "a2").change("a2", marked=True)
    wanted = {"is 0 already", "5 → 2: A3 can beat it", "1 → 0: weaker defence"}
    assert wanted <= set(written(step_sheet(game, "a1 intimidate a2")))


def test_an_attack_is_named_though_its_only_target_finds_no_room():
    game = Shop("5500/large/x12", "9100 9100 9100 9100 9100 1900").playing("a1", "b1 b2 b3 b4 b5 b6")
    assert {"Manipulate", "works on another enemy"} <= set(written(step_sheet(game, "a1")))


def test_an_owned_box_is_framed_in_its_owners_colour_and_no_other_is():
    game = Shop("1111/blue 1111/red 1111/red").playing("a1", "a2")
    for space, paint in (("a1", seats.LOOKS[0].colour), ("a2", seats.LOOKS[1].colour), ("a3", None)):
        canvas = Canvas.blank(180, "#000000", 160)
        boxes.draw(canvas, game.state, game.at(space), canvas.bounds)
        rim = {canvas.painted().getpixel(point) for point in ((8, 80), (151, 80), (80, 8))}
        assert rim == {rgb(paint)} if paint else min(map(min, rim)) > 150


@pytest.mark.parametrize("players", [2, 6])
def test_a_narrow_box_has_room_for_its_padlock_its_tick_and_its_sale(players):
    game = Shop("S 1111", "1111/orange/sale6" + " 1111" * 6, *["1111 1111"] * 3, players=players)
    game.playing("a1", "a2").change("a1", marked=True)
    assert {"Locked: cannot move", "go used", "can be outbid in recruitment"} <= set(
        meanings(board_sheet(game))
    )


def test_the_overview_gives_each_players_hit_points_and_money():
    game = Shop("1111/$12 1111/$30 1111/$7").playing("a1 a3", "a2", money=4).change("a2", damage=5)
    assert {"19 HP", "25 HP", "$4"} <= set(written(board_sheet(game)))
    assert "leads" in meanings(board_sheet(game))


@pytest.mark.rule("PMB-1")
@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_the_board_shows_every_boxs_space_figures_and_price(size):
    state = GAME.start(HOUSE, Setup(6, {"size": size}), Referee(FastChance(1)))
    [board] = ARTIST.draw_board(GAME.view(state, None), NAMES)
    lines = written(board)
    assert "".join(filter(str.isdecimal, lines)) == "".join(unit.box.number for unit in state.units)
    assert {*state.shelf.names, *(f"${unit.box.sale or unit.box.price}" for unit in state.units)} <= set(
        lines
    )


def print_on(game, width, display=PLAIN):
    canvas = Canvas(width, 181)
    boxes.draw(canvas, game.state, game.at("a1"), canvas.bounds, display)
    return {line.text: line for line in canvas.written}


def test_a_narrow_box_has_its_figures_two_by_two_and_a_name_that_can_be_read():
    game = Shop("7450 1111").playing("a1", "a2")
    game.change("a1", box=game.unit("a1").box.model_copy(update={"name": "Drawbridge Guard"}))
    lines = print_on(game, 136)
    assert lines["7"].middle == lines["4"].middle < lines["5"].middle == lines["0"].middle
    [name] = [line for text, line in lines.items() if text.startswith("Draw") and text.endswith("…")]
    assert name.size >= 27


def test_a_destroyed_box_is_shown_as_restocked():
    game = Shop("1111 1111")
    display = Display(changes.Changes({game.at("a1"): Badge(Change.DESTROYED)}, []))
    assert "restocked" in print_on(game, 164, display)


@pytest.mark.parametrize("players", [3, 4, 6])
def test_a_step_names_every_player(players):
    names = ["Ann", "Bob", "Cy", "Dee", "Eve", "Finn"][:players]
    state = GAME.start(HOUSE, Setup(players), Referee(FastChance(1)))
    seat = state.waiting[0]
    sheet = ARTIST.draw_step(GAME.view(state, seat), names, seat, Step(GAME.menu(state, seat)))
    assert set(names) <= set(written(sheet))


def face(unit):
    canvas = Canvas(280, 204)
    packaging.draw(canvas, unit, Box(0, 0, 280, 204))
    return canvas


def test_a_box_has_its_name_and_keeps_its_colour_whoever_owns_it():
    game = Shop("3750/pink 3750/pink 3750/pink 3750/green").playing("a1", "a2")
    anns, bobs, neutral, green = (face(unit).cut() for unit in game.state.units)
    assert anns == bobs == neutral != green
    assert [line.text for line in face(game.unit("a1")).written] == ["3", "7", "5", "0", "Box"]


@pytest.mark.parametrize("icon", ["castle", "anvil", "no-such-icon", ""])
def test_a_box_with_any_icon_has_a_toy(icon):
    toy = toys.toy(HOUSE.catalogue[0].model_copy(update={"icon": icon}))
    cover = Canvas(200, 200)
    cover.fit(toy, cover.bounds)
    assert len(cover.painted().getcolors(40_000)) > 50


@pytest.mark.rule("PMB-13")
def test_a_box_shows_its_figures_as_they_are_now():
    game = Shop("3759 1111").playing("a1", "a2").do("a1 focus combat 9")
    assert [line.text for line in face(game.unit("a1")).written][:4] == ["3", "16", "5", "9"]


@pytest.mark.parametrize("offered", [1, 4, 7])
def test_a_buyer_sees_the_shelf_and_the_figures_of_what_is_on_offer(offered):
    game = Shop(" ".join(["7000/$5"] * offered), *["1111/$90 1111/$90 1111/$90"] * 4)
    game.state.money = [20, 20]
    lines = written(step_sheet(game))
    assert set(game.state.shelf.names) <= set(lines)
    assert lines.count("7") == offered


def test_every_step_shows_the_standings():
    for state, seat, step in asked_steps(GAME, Setup(3), 40, 1):
        lines = ARTIST.draw_step(GAME.view(state, seat), NAMES[:3], seat, step).canvas.written
        at_the_top = {line.text for line in lines if line.middle < 180}
        assert {f"${state.money[seat]}", *(f"{state.score(each)} HP" for each in range(3))} <= at_the_top


def test_ones_own_table_says_what_ones_boxes_would_win():
    game = Shop("0700 9499").playing("a1", "a2")
    public, own = (ARTIST.draw_table(GAME.view(game.state, seat), NAMES[:2]) for seat in (None, 0))
    assert "Wins: Strike on A2" in " ".join(written(own))
    assert "Wins" not in " ".join(written(public))


def test_lookup_shows_a_box_with_its_prices():
    canvas = Canvas(1000, 520)
    canvas.fit(ARTIST.draw_component(HOUSE, HOUSE.component("fjord-scout")), canvas.bounds)
    assert [line.text for line in canvas.written] == ["3", "6", "2", "8", "Fjord Scout", "$15", "$9"]
    assert ARTIST.draw_component(HOUSE, HOUSE.sizes[0]) is None


def test_a_special_on_a_ticket_of_one_line_claims_no_solidarity():
    game = Shop("S 2930/blue", " ".join(["1111"] * 7), *["1111/$90"] * 3)
    game.state.money = [20, 20]
    lines = written(step_sheet(game))
    assert "easily destroyed" in lines
    assert "harder to attack" not in lines


def test_the_window_shows_the_winners_boxes():
    game = Shop("1234 5678 9999").playing("a1", "a2")

    def figures(*winners):
        scene = Canvas(1080, 820)
        scene.fit(ARTIST.draw_finale(GAME.view(game.state, None), NAMES[:2], winners), scene.bounds)
        return "".join(line.text for line in scene.written if line.text.isdecimal())

    assert (figures(1), figures(0, 1)) == ("5678", "12345678")


def test_packaging_is_too_pale_to_be_taken_for_a_seats_colour():
    paints = [paint for livery in style.LIVERIES.values() for paint in (livery.paint, livery.pale)]
    assert min(min(rgb(paint)) for paint in paints) > max(min(rgb(look.colour)) for look in seats.LOOKS) + 60


def test_no_sign_has_a_seats_colour():
    for paint in (style.SALE, style.NEW, style.GREY_PRICE):
        for look in seats.LOOKS:
            assert sum(abs(a - b) for a, b in zip(rgb(paint), rgb(look.colour), strict=True)) > 150


def test_all_that_rivals_did_stays_marked_and_follows_a_box_that_moves():
    game = Shop("1000 1000 0400 2020 3000", players=3).playing("a1 a2", "a3", "a4 a5")
    game.do("a1 collect", "a3 strike a2", "done", "a4 move a2", "done")
    assert changes.since(game.state, 0).badges == {
        game.at("a2"): Badge(Change.MOVED),
        game.at("a3"): Badge(),
        game.at("a4"): Badge(Change.DAMAGED, 4),
    }
    assert changes.since(game.state, None) == changes.since(game.state, 0)
    assert changes.since(game.state, 2).badges == {}


def test_a_rounds_last_move_is_still_marked_in_the_next():
    game = Shop("5000 1111/$50 3000").playing("a1", "a3").do("a1 collect", "a3 collect")
    assert (game.state.round, game.due) == (2, [0])
    assert changes.since(game.state, 0).badges == {game.at("a3"): Badge(Change.COLLECTED, 3)}


def test_a_crowded_shelf_gives_the_buyers_own_prices():
    game = Shop("S 4111/grey", *["1111/x4/$18 1111/x4/$18 1111/x4/sale6"] * 4).change("d3", bid=6)
    game.playing("s1", "d3", phase=Phase.RECRUITMENT, money=20)
    assert {"$18−4 = $14", "bid $11"} <= set(written(step_sheet(game)))
    assert "less your discount" in meanings(step_sheet(game))


def test_a_step_shows_the_best_rivals_score():
    game = Shop("1111 1111 1111/$30 1111/$7", players=3).playing("a1", "a3", "a4")
    assert "30 HP" in written(step_sheet(game, "a1"))


def test_a_box_is_offered_with_its_best_strike():
    game = Shop("3207 0400/$9 2500").playing("a1 a3", "a2")
    wanted = {"It can destroy A2 instead, after a Focus", "It can also Strike A2 for 5 damage", "9 HP"}
    assert wanted <= set(written(step_sheet(game)))


def test_a_promised_target_is_shown_with_what_it_takes_first():
    game = Shop("1900/$50 7464/large/x6 1900/$50", "1900/$50 1900/$50 1900/$50 1900/$8 1900/$50")
    game.playing("a2", "a1 a3 b2 b3 b4")
    assert say(game.step(0).choices()[0].outcome) == "can destroy B4 after 2 Focuses…"
    strike = next(choice for choice in game.step(0, "a2").choices() if choice.token == "strike")
    assert say(strike.reason) == "it works on B4 after 2 Focuses"
    lines = written(step_sheet(game, "a2"))
    assert "Combat +4 to hit B4" in lines
    assert {"B4", "8 HP"} <= set(lines)
    assert "next to all beneath it" in meanings(step_sheet(game, "a2"))


def test_a_special_on_offer_shows_its_danger_and_claims_no_solidarity():
    game = Shop("S 2930/blue", " ".join(["1111"] * 6))
    game.state.money = [20, 20]
    lines = written(step_sheet(game))
    assert "Specials: next to all, easily destroyed" in lines
    detail = say(game.step(game.due[0]).choices()[0].detail)
    assert "Any enemy can destroy it" in detail
    assert "harder to attack" not in " ".join([detail, *lines, *meanings(step_sheet(game))])


def test_a_crowded_card_keeps_its_name():
    game = Shop("7464/large/orange/$45/sale29 1900/$8").change("a1", bid=29).playing("a1", "a2")
    game.change("a1", box=game.unit("a1").box.model_copy(update={"name": "Grand Citadel"}))
    assert "Grand Citadel" in written(step_sheet(game))


def test_eight_boxes_on_offer_keep_the_map():
    game = Shop(*["1111 1111 1111 1111"] * 4).playing("a1 a2 a3 a4 b1 b2 b3 b4", "d4")
    assert {"D4", "Collect $1"} <= set(written(step_sheet(game)))


def test_a_box_bought_on_sale_shows_what_a_rival_must_pay():
    game = Shop("1111/sale6 1111 1111").change("a1", bid=6).playing("a1", "a3")
    assert "Rivals can recruit it for $11" in written(step_sheet(game))


def test_the_key_has_no_mark_that_is_out_of_sight():
    game = Shop("3020 0000 0000").playing("a1", "a3").do("a1 collect")
    key = meanings(step_sheet(game))
    assert "this box" in key
    assert "just changed" not in key


def test_a_go_is_shown_as_used_only_once_it_is_over():
    game = Shop("3020 0000 0000").playing("a1", "a3").do("a1 collect")
    assert "go used" not in meanings(step_sheet(game))
    assert "go used" in meanings(step_sheet(game.do("done")))


@pytest.mark.rule("PMB-15")
def test_a_move_marks_where_the_box_could_strike_or_be_locked():
    game = Shop("0590 1111 1111 1111/orange").playing("a1", "a4")
    assert "can Strike from there" in meanings(step_sheet(game, "a1 move"))
    game = Shop("0590 1111 1111").playing("a1", "a2")
    assert "may be Locked there" in meanings(step_sheet(game, "a1 move"))


def test_a_topple_is_not_said_to_need_a_higher_number():
    lines = written(step_sheet(Shop("S 9999", "1111 1111").playing("a1", "s1 a2"), "a1"))
    assert {"Topple", "always destroys an enemy’s Special"} <= set(lines)


def test_an_arrow_across_a_plank_leaves_the_tag_whole():
    game = Shop(*[" ".join(["0100/$18"] * 3 + ["0400/$18"] * 3)] * 2).playing("a4 a1", "b3 b4")
    game.change("b4", box=game.unit("b3").box).do("a4 strike b4", "done")
    board = board_sheet(game, 1)
    image, tags = board.canvas.painted(), [line.box for line in board.canvas.written if line.text == "18 HP"]
    assert "acted on" in meanings(board)
    for tag in tags:
        assert rgb(style.NEW) not in {image.getpixel((x, tag.middle))[:3] for x in range(tag.x, tag.right)}


@pytest.mark.rule("PMB-11")
def test_a_card_of_one_line_keeps_the_strike():
    game = Shop(*["1705 1705 1100/$30"] * 4).playing("a1 b1 c1 d1 a2 b2 c2 d2", "a3 b3 c3 d3")
    assert written(step_sheet(game)).count("+$1 and 7 damage") == 4


def text_of(sheet):
    return {say(section.title): [*map(say, section.lines)] for section in sheet.text}


def test_a_step_is_whole_in_words():
    game = Shop("3750 5421/blue/$12 1111/pink").playing("a1", "a2", money=4)
    assert text_of(step_sheet(game)) == {
        "Round 1 of 8 · Actions": [
            "Bob: 12 HP in 1 box, $4.",
            "Ann: 10 HP in 1 box, $4.",
            "Do you activate A1?",
        ],
        "Choices": ["Ann’s A1 Box: 10 HP, 3/7/5/0, Mobility. It collects $3. A Strike takes 7 HP from A2."],
        "Enemies in reach": ["Bob’s A2 Box: 12 HP, 5/4/2/1, Solidarity."],
        "Key": [
            "A box’s four numbers are its Influence, Combat, Agility and Willpower.",
            "Mobility: can attack 2 away · Solidarity: harder to attack",
        ],
    }


def test_a_run_of_amounts_is_one_line_of_text():
    game = Shop("1119 1111").playing("a1", "a2")
    assert text_of(step_sheet(game, "a1 focus combat"))["Choices"] == ["Any amount from 1 to 9."]


def test_the_boards_text_has_every_space_of_the_largest_generated_shelf():
    state = GAME.start(HOUSE, Setup(2, {"size": "large"}), Referee(FastChance(1)))
    [board] = ARTIST.draw_board(GAME.view(state, None), NAMES[:2])
    begun = {line.split()[0] for lines in text_of(board).values() for line in lines}
    assert set(state.shelf.names) <= begun


def test_choices_that_mean_the_same_share_a_line_of_text():
    game = Shop("1502 0100 1111").playing("a1", "a2 a3").do("a1 strike a2")
    assert text_of(step_sheet(game, "focus"))["Choices"] == [
        "Influence (1 → 3), Combat (5 → 7), Agility (0 → 2) and Willpower (2 → 4): only to defend."
    ]


@pytest.mark.rule("PMB-7")
def test_a_focus_shows_no_test_once_the_attack_is_used():
    game = Shop("1502 0100 1111").playing("a1", "a2 a3")
    assert "your 5 beats 1: 5 HP left" in written(step_sheet(game, "a1 focus"))
    assert "your 5" not in " ".join(written(step_sheet(game.do("a1 strike a2"), "focus")))
