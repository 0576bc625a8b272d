"""What Playground Empires' pictures show."""

from dataclasses import replace
from itertools import pairwise
from math import dist

from bot.render.colours import rgb
from bot.render.games.empires import ARTIST, hexmap, pieces, style
from bot.render.games.empires.territory import Marking
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.setup import Setup
from engines.games import GAMES
from engines.games.empires.state import Trail
from engines.games.empires.units import Squad, Unit
from tablekeeper.contract.positions import asked_steps
from tests.engines.games.empires.table import Empires
from tests.support.driver import NAMES, say

SIX = ("blue", "yellow", "grey", "pink", "green", "orange")


def written(game, text="", seat=0):
    sheet = ARTIST.draw_step(game.game.view(game.state, seat), NAMES, seat, game.step(seat, text))
    assert sheet.canvas.flaws() == []
    return [line.text for line in sheet.canvas.written]


def key(game, text="", seat=0):
    sheet = ARTIST.draw_step(game.game.view(game.state, seat), NAMES, seat, game.step(seat, text))
    return [say(meaning) for _, meaning in sheet.key]


def test_the_teacher_covers_no_count():
    game = Empires(*SIX).put(0, b4="S" * 18)
    state, drawn = game.state, []
    for state.teacher in (game.at("b4"), game.at("b11")):
        canvas, playground = (
            PhoneCanvas.blank(TALLEST, "#000000"),
            hexmap.HexMap(state, hexmap.in_play(state), plain=True),
        )
        playground.fit(0, playground.least_room)
        playground.draw(canvas)
        [box] = [line.box for line in canvas.written if line.text == "18"]
        drawn.append(canvas.painted().crop((box.x, box.y, box.right, box.bottom)).tobytes())
    assert drawn[0] == drawn[1]


def test_a_retreat_shows_the_dice_what_they_needed_and_that_staying_is_a_choice():
    game = Empires().bare().put(0, b2="TS").put(1, b3="S").order(0, away=False).attack(6, 2, 3)
    assert {"Stay", "B2", "needed 7+, rolled", "needed 5+, rolled", "6", "2", "3"} <= set(written(game))


def test_a_destination_is_large_with_its_odds():
    game = Empires().bare().put(0, b2="SSSSSS").put(1, b3="S").lay(b1="sandbox").moving()
    assert {"B3", "Sandbox", ">95%"} <= set(written(game, "b2"))


def test_the_table_says_why_the_empire_gets_more():
    game = Empires("yellow", "grey")
    lines = [
        line.text for line in ARTIST.draw_table(game.game.view(game.state, None), NAMES[:2]).canvas.written
    ]
    assert "+2" in lines
    assert "It gets +2 for Kidopolis, and wins ties." in " ".join(lines)


def test_an_army_shows_each_of_its_kinds_and_no_other():
    assert set(pieces.members(Squad(leaders=1, sluggers=9))) == {Unit.LEADER, Unit.SLUGGER}
    assert set(pieces.members(Squad(1, 1, 1, 1))) == set(Unit)
    assert pieces.members(Squad(throwers=1)) == (Unit.THROWER,)


def whole_map(game, markings=None):
    canvas = PhoneCanvas.blank(TALLEST, "#000000")
    playground = hexmap.HexMap(game.state, hexmap.in_play(game.state), plain=True)
    playground.fit(0, TALLEST)
    playground.draw(canvas, markings=markings)
    return canvas, playground


def paint_of(game, name, markings=None):
    """The colour of a hex's ground, beside its name."""
    canvas, playground = whole_map(game, markings)
    spot = playground.spot(game.at(name))
    return canvas.painted().getpixel((spot.x - spot.width * 2 // 5, spot.y - spot.height // 8))[:3]


def test_a_hexs_ground_tells_its_owner_whatever_its_terrain():
    game = Empires().bare().lay(b1="sandbox", b2="tree", b3="tree").put(0, b1="S", b2="S").put(1, b3="S")
    game.state.teacher = game.at("b8")
    assert paint_of(game, "b1") == paint_of(game, "b2") != paint_of(game, "b3")


def test_hexes_that_are_no_answer_fade():
    game = Empires().bare().put(0, b1="S", b2="S")
    game.state.teacher = game.at("b8")
    markings = {game.at("b1"): Marking("B1")}
    option, usual, other = (
        paint_of(game, "b1", markings),
        paint_of(game, "b2"),
        paint_of(game, "b2", markings),
    )
    assert sum(option) < sum(usual) < sum(other)


def test_the_first_four_sides_lands_differ_in_grey():
    game = Empires(*SIX[:4]).bare().put(0, b1="S").put(1, b2="S").put(2, b3="S").put(3, b4="S")
    game.state.teacher = game.at("b8")
    paints = (paint_of(game, name) for name in ("b1", "b2", "b3", "b4", "b5"))
    greys = sorted(0.299 * red + 0.587 * green + 0.114 * blue for red, green, blue in paints)
    assert all(lighter - darker > 15 for darker, lighter in pairwise(greys))


def test_a_free_hex_shows_what_it_pays_while_an_army_is_taking_it():
    game = Empires().bare().lay(b2="sandbox")
    game.state.invaders[game.at("b2")] = Squad(sluggers=4)
    canvas, playground = whole_map(game)
    spot = playground.spot(game.at("b2"))
    foot = canvas.painted().crop((spot.x - 50, spot.y + spot.height // 3, spot.x, spot.y + spot.height // 2))
    colours = foot.convert("RGB").getcolors(foot.width * foot.height)
    assert any(dist(colour, rgb(style.POPULARITY)) < 10 for _, colour in colours)


def test_a_battle_stays_marked_after_the_next_side_has_marched():
    game = Empires().bare()
    b2, b3, b8, b9 = map(game.at, ("b2", "b3", "b8", "b9"))
    march = Trail(1, (b8, b9))
    game.state.trails = [Trail(0, ()), Trail(0, (b2, b3)), Trail(0, (b3,)), Trail(1, ()), march]
    assert hexmap.news(game.state) == [Trail(0, (b3,)), march]


def test_names_and_counts_stay_inside_their_hex():
    game = Empires(*SIX).bare().put(0, c18="S" * 18)
    canvas, playground = whole_map(game, {game.at("c18"): Marking("C18")})
    spot = playground.spot(game.at("c18"))
    for box in (line.box for line in canvas.written if line.text in ("C18", "18")):
        assert spot.x - spot.width / 2 < box.x < box.right < spot.x + spot.width / 2
        assert spot.y - spot.height / 2 < box.y < box.bottom < spot.y + spot.height / 2


def test_the_fullest_shop_keeps_its_key():
    game = Empires(*SIX).give(0, "bake-sale")
    assert "popularity" in key(game)


def test_the_key_explains_a_counter_and_names_every_terrain():
    game = Empires("yellow", "grey")
    [sheet] = ARTIST.draw_board(game.game.view(game.state, None), NAMES[:2])
    meanings = {say(meaning) for _, meaning in sheet.key}
    assert {"3 units", "Sandbox: playground", "Jungle gym: playground", "Hill: shoot from here"} <= meanings


def test_every_step_shows_the_standings():
    game = GAMES["empires"]
    for state, seat, step in asked_steps(game, Setup(3), 30, 1):
        sheet = ARTIST.draw_step(game.view(state, seat), NAMES, seat, step)
        at_the_top = [line.text for line in sheet.canvas.written if 80 < line.middle < 130]
        names = ["You" if each == seat else NAMES[each] for each in range(3)]
        assert sorted(at_the_top) == sorted([*names, *(str(empire.points) for empire in state.empires)])


def test_the_shop_shows_the_whole_map():
    game = Empires(*SIX)
    assert set(game.state.ground.layout.names) <= set(written(game))
    assert key(game) == ["popularity", "3 units"]


def test_the_fullest_map_and_hand_still_fit():
    game = Empires(*SIX)
    state = game.state
    for place in state.ground.places:
        state.occupy(place % 6, place, Squad(0, 0, 1, 1))
    state.occupy(0, 0, Squad(2, 8, 12, 14))
    game.empires[0].plans, game.empires[0].minor = game.pack.plans[8:13], game["chess-club"]
    game.empires[1].orders = replace(game.empires[1].orders, ask=True)
    game.moving()
    for text in ("", "k", "k a6", "box fort"):
        written(game, text)
    view = game.game.view(state, 0)
    sheets = [*ARTIST.draw_board(view, NAMES), ARTIST.draw_table(view, NAMES)]
    for canvas in (ARTIST.draw_hand(view, NAMES), *(sheet.canvas for sheet in sheets)):
        assert canvas.flaws() == []


def test_an_exiles_questions_have_pictures():
    game = Empires().bare().put(1, c2="S").put(0, b2="L", b5="L")
    game.empires[0].popularity = 4
    assert {"B2", "B5", "Some to each"} <= set(written(game, "0 throwers 2 sluggers 0 plans"))
    game = Empires().bare().put(1, c2="S").put(0, b2="S", b5="S").prestige()
    assert (game.state.asked, {"B2", "B5"} <= set(written(game))) == ("return", True)
    game = Empires().bare().put(1, c2="LL", b1="S", b2="S").order(1, away=False).prestige()
    assert (game.state.asked, {"B1", "B2"} <= set(written(game, seat=1))) == ("flight", True)
    assert "All" in written(game, "b1", seat=1)


def test_the_turn_shows_the_best_enemy_score_stunned_units_and_a_faction_cards_price():
    game = Empires().bare().put(0, b2="S").put(1, stunned="SS", b3="").give(0, "stampede").scored(7, 10)
    lines = written(game.moving())
    assert lines[2:6] == ["10", "Bob", "7", "You"]
    assert "stunned" in key(game)
    assert "your other faction cards" in " ".join(lines)


def test_a_shot_is_not_marked_as_a_battle():
    game = Empires().bare().put(0, b2="TT").put(1, b3="SS").lay(b2="slide").moving()
    words = key(game.roll(1).do("bombard b2 b3"))
    assert "shot at" in words
    assert "fought" not in words


def test_popularity_that_an_order_has_spent_is_not_there_to_lose():
    game = Empires().bare()
    game.empires[0].popularity = 6
    assert "6 popularity: spend it or lose it" in written(game)
    assert "3 popularity left" in written(game, "1 thrower")[:2]
    game.play(0, "0 throwers 1 slugger 1 plan")
    assert "0 popularity left" in written(game)
    assert "0 popularity · income 4" in in_words(ARTIST.hand_text(game.game.view(game.state, 0)))


def test_the_shop_gives_the_limit_the_woken_ability_and_what_was_ordered():
    # The Big Shots buy 3 throwers and 2 sluggers a round. Their d8 hits on 5, and rolls +1 once someone has 7 points.
    game = Empires("orange", "grey", "pink").scored(7)
    game.empires[0].popularity = 11
    assert {"limit 3 a round", "limit 2 a round", "hits on 4 or more"} <= set(written(game))
    game.play(0, "1 thrower 2 sluggers 0 plans")
    assert {"1 ordered", "2 ordered"} <= set(written(game))


def test_losses_mark_no_answer_that_has_no_button():
    game = Empires().bare().put(0, b2="TSS").put(1, b3="T").order(0, away=False).attack(1, 6)
    assert "0 throwers" not in written(game)


def in_words(sections):
    return "\n".join(say(text) for section in sections for text in (section.title, *section.lines))


def test_a_turn_is_whole_in_words_and_names_each_free_terrain_once():
    game = Empires(*SIX).put(1, a1="SS").scored(3, 5).moving()
    sheet = ARTIST.draw_step(game.game.view(game.state, 0), NAMES, 0, game.step(0))
    said = in_words(sheet.text)
    assert said.startswith("Round 1 · Moving\nRace to 15: Bob (5), Ann (3),")
    assert "Ann holds C1 Home with 2 leaders and 1 thrower. They can reach " in said
    assert "Bob holds A1 Ditch (2 units)" in said
    assert (said.count("Tree"), len(said) < 2500) == (1, True)
