"""Rococo's pictures: their sums, their marks, and their limits."""

from collections import Counter
from functools import partial
from itertools import combinations, islice, product
from math import dist

import numpy as np
import pytest

from bot.features.move.controls import Explain
from bot.features.move.explain import explanation
from bot.messages.writer import MarkdownWriter
from bot.render import finale, scoresheet, seats
from bot.render.artist import artist_for
from bot.render.canvas import Canvas
from bot.render.colours import rgb
from bot.render.games.rococo import cards, halls, plinths, powers, signs, warehouse, workshop
from bot.render.games.rococo.art import figures, ornaments, silks
from bot.render.games.rococo.style import SILKS
from bot.render.lines import flattened
from bot.render.painting import Piece
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.languages import ENGLISH
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games import GAMES
from engines.games.rococo.kinds import Colour, Ornament
from engines.games.rococo.pack import RococoPack
from engines.games.rococo.phases import picking
from engines.games.rococo.phases.scoring import standing
from engines.games.rococo.text.lessons import lessons_for
from tablekeeper.contract.positions import asked_steps, sitting_at
from tests.engines.games.rococo.table import Game, Table
from tests.support.driver import NAMES

GAME = GAMES["rococo"]
ARTIST = artist_for(GAME)


def step(table, text="", viewer=0):
    return ARTIST.draw_step(GAME.view(table.state, viewer), NAMES, 0, table.step(0, text))


def picture(table, text="", viewer=0):
    return step(table, text, viewer).canvas


def board(table, viewer=None, names=NAMES):
    return ARTIST.draw_board(GAME.view(table.state, viewer), names)[0]


def whole_table(table, viewer=None, names=NAMES):
    return ARTIST.draw_table(GAME.view(table.state, viewer), names).canvas


def written(canvas):
    assert canvas.flaws() == []
    return [line.text for line in canvas.written]


def meanings(sheet):
    return [str(meaning) for _, meaning in sheet.key]


def pieces(drawing):
    """Every piece on a canvas or a piece, at any depth."""
    marks = (drawing if isinstance(drawing, Piece) else drawing.cut()).marks
    placed = [
        part
        for *_, recipe in marks
        if isinstance(recipe, tuple)
        for part in recipe
        if isinstance(part, Piece)
    ]
    return [each for piece in placed for each in (piece, *pieces(piece))]


def has_a_mark(canvas):
    return signs.tag("new") in pieces(canvas)


def on_a_phone(piece):
    """The piece's pixels at the size that a phone shows, on grey."""
    canvas = Canvas.blank(piece.height, "#808080", piece.width)
    canvas.fit(piece, canvas.bounds)
    return canvas.painted().reduce(4)


def test_seats_differ_in_colour_from_the_silks_and_from_each_other():
    colours = ARTIST.theme.seat_colours
    assert len(colours) == 5
    for one, other in (*product(colours, SILKS.values()), *combinations(colours, 2)):
        assert dist(rgb(one), rgb(other)) > 60, (one, other)


def test_the_magenta_and_orange_seats_differ_in_grey():
    one, other = (np.asarray(on_a_phone(plinths.plinth(seat)).convert("L"), float) for seat in (0, 2))
    assert np.abs(one - other).mean() > 60


def test_closed_actions_follow_the_open_ones_without_their_art():
    canvas = picture(table := Table("runner"), "runner")
    lines = written(canvas)
    assert lines.index("Depute") < lines.index("Tailor") < lines.index("Hire")
    assert not any(halls.guest(garment) in pieces(canvas) for garment in table.state.windows)


def test_the_tailor_row_shows_no_garment_that_could_be_taken_for_an_option():
    table = Table(rack="7", window="amber-gown")
    assert not table.step(0, "couturier tailor").taken[-1].blocked
    assert halls.guest(table["amber-gown"]) not in pieces(picture(table, "couturier"))


def test_a_cost_is_a_count_and_one_roll_as_the_lesson_says():
    table = Table(window="amber-gown")
    two_yellow = signs.so_many(2, silks.bale(Colour.YELLOW))
    assert signs.too_few(two_yellow) in pieces(picture(table, "couturier acquire"))
    assert "the number by each roll" in str(lessons_for(table.pack)["act"])


def test_the_sign_for_too_few_has_no_colour_of_its_own():
    pixels = np.asarray(on_a_phone(signs.too_few(signs.space(56))).convert("RGB"), int)
    assert np.ptp(pixels, axis=2).max() < 30


def test_the_boards_key_explains_what_lies_around_the_halls():
    sheet = board(Table())
    named = {meaning.partition(":")[0] for meaning in meanings(sheet)}
    assert {"Firework", "Left kitchen", "Right kitchen", "All Halls"} <= named
    assert signs.coin(10) not in [sign for sign, _ in sheet.key]
    assert set(meanings(sheet)) <= set(written(ARTIST.key_to(sheet).canvas))


def test_a_card_tells_its_power_once():
    table = Table("runner stitcher")
    for text in ("", "runner"):
        lines = written(picture(table, text))
        assert "Acquire a tile at its price." in " ".join(lines)
        assert "buy" not in lines
    assert written(picture(table)).count("No bonus") == 1


def test_the_standings_have_their_shield_and_coin():
    table = Table(players=5)
    table.shop.livre = 77
    table.rent(0, "mint-gown", 0, 3)
    assert {signs.coin(77), signs.shield(8)} <= set(pieces(board(table).canvas))


def test_no_picture_shows_a_seats_own_colour():
    table = Table(players=5, rack="7", window="amber-gown")
    for seat in range(5):
        table.rent(seat, "mint-gown", seat, 2)
    view = GAME.view(table.state, 0)
    final = finale.draw(ARTIST, GAME.title, view, NAMES, GAME.result(table.state)).canvas
    score = scoresheet.draw(ARTIST.theme, GAME.title, GAME.result(table.state), Writer(names=NAMES)).canvas
    for canvas in (
        board(table).canvas,
        picture(table, "couturier tailor"),
        whole_table(table, 0),
        final,
        score,
    ):
        paints = {
            part for piece in {canvas.cut(), *pieces(canvas)} for mark in piece.marks for part in flat(mark)
        }
        assert not paints & {look.colour for look in seats.LOOKS}


def flat(values):
    for value in values:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple) and value and not isinstance(value[0], float):
            yield from flat(value)


@pytest.mark.parametrize("face", [silks.bale, partial(figures.guest, "gown"), partial(figures.guest, "coat")])
def test_silks_are_told_apart_in_grey_by_their_weave_alone(face):
    def weave(colour):
        grey = np.asarray(on_a_phone(face(colour)).convert("L"), float)
        rows, columns = grey.shape
        cloth = grey[rows // 2 : rows * 5 // 6, columns // 5 : columns * 4 // 5]
        return cloth - cloth.mean()

    assert not any(face(colour).lines for colour in Colour)
    for one, other in combinations(Colour, 2):
        assert np.abs(weave(one) - weave(other)).mean() > 12, (one, other)


def test_a_halls_sum_adds_up_to_its_button():
    table = Table(rack="7", window="amber-gown")
    table.fund(0, "firework", 0)
    lines = written(picture(table, "couturier tailor"))
    assert "+9 = 2 for garment + 5 for majority + 2 for firework" in lines
    assert {"1 spare bale wasted", "1 bale wasted"} & set(lines)


def test_a_better_garment_is_said_to_replace_the_one_on_the_balcony():
    table = Table(rack="40 40", window="azure-gown")
    table.fund(0, "firework", 0)
    table.rent(0, "amber-gown", 0, 2)
    assert "+4 = 3 for garment + 1 for moving your firework to it" in written(
        picture(table, "couturier tailor")
    )


def test_each_hall_says_how_much_comes_from_its_majority():
    lines = written(picture(Table(rack="7", window="amber-gown"), "couturier tailor"))
    assert lines.count("+6 prestige = 2 for garment + 4 for majority") == 2


def test_the_overview_names_the_leader_and_marks_what_the_viewer_missed():
    table = Table("couturier stitcher")

    def overview(viewer):
        return board(table, viewer).canvas

    assert "leads" not in meanings(board(table))
    table.play(0, "couturier fund firework 9")
    assert "leads" in written(overview(None))
    assert [has_a_mark(overview(viewer)) for viewer in (None, 0, 1)] == [True, False, True]
    table.play(1, "stitcher no action")
    assert not has_a_mark(overview(1))
    table.shops[1].picked = table.cards("cutter")
    table.play(0, "stitcher favor")
    assert has_a_mark(overview(1))


def test_the_warehouse_says_or_in_a_word_and_hides_the_rack_from_the_channel():
    table = Table("runner", rack="40", window="azure-gown")
    table.drawer(1, 5, None, None)
    table.play(0, "runner no action")
    own, public = (step(table, viewer=viewer) for viewer in (0, None))
    assert "or" in written(own.canvas)
    assert not any("/" in line for line in written(own.canvas))
    for secret in (signs.tick(), signs.so_many(2, silks.bale(Colour.BLUE), ARTIST.theme.paper)):
        assert [secret in pieces(sheet.canvas) for sheet in (own, public)] == [True, False]
    assert ["you have all it takes" in meanings(sheet) for sheet in (own, public)] == [True, False]
    assert {"Each garment uses up", "1 silk tile"} <= set(written(public.canvas))


def test_a_gown_keeps_its_silk_and_prestige_whoever_owns_it():
    for owner in range(2):
        table = Table()
        before = Counter(pieces(board(table).canvas))
        table.rent(owner, "azure-gown", 1, 2)
        added = Counter(pieces((sheet := board(table)).canvas)) - before
        assert {halls.guest(table["azure-gown"]), signs.shield(3), plinths.plinth(owner)} <= set(added)
        assert not {signs.token(1 - owner), plinths.plinth(1 - owner)} & set(added)
    assert {"prestige", "for every 10 Livre left at the end"} <= set(meanings(sheet))


def test_acquiring_shows_what_a_garment_costs_and_sells_for():
    sheet = step(Table(window="amber-gown"), "couturier acquire")
    assert {"Rent", "Sell", "18"} <= set(written(sheet.canvas))
    assert "less as a drawer empties" in meanings(sheet)


def test_a_shared_lead_is_called_a_tie():
    table = Table(players=3)
    table.rent(0, "amber-gown", 3, 1)
    table.rent(1, "mint-gown", 4, 1)
    assert {"tied", "leads"} & set(meanings(board(table))) == {"tied"}


@pytest.mark.parametrize("players", [3, 5])
def test_computers_are_told_apart(players):
    names, table = [f"Computer {n + 1}" for n in range(players)], Table(players=players)
    assert set(names) <= {line.shown for line in whole_table(table, names=names).written}
    shown = [line.shown for line in board(table, names=names).canvas.written if line.text.startswith("Co")]
    assert [name[-1] for name in shown] == [name[-1] for name in names]


def test_every_step_shows_the_standings():
    met = set()
    for state, seat, asked in asked_steps(GAME, Setup(3), 150, 1):
        if (subject := type(asked.menu.about)) not in met:
            met.add(subject)
            canvas = ARTIST.draw_step(GAME.view(state, seat), NAMES, seat, asked).canvas
            expected = [
                text for pair in zip(NAMES, map(str, standing(state).totals), strict=False) for text in pair
            ]
            assert written(canvas)[-6:] == expected
    assert len(met) >= 12


def test_a_turn_opens_with_what_its_lessons_talk_about():
    table = Table("couturier cutter runner")
    canvas = picture(table)
    assert {"Royal", "1st", "Statues", "Fireworks", "Rent", "Sell"} <= set(written(canvas))
    assert ornaments.decoration(Ornament.STATUE) in pieces(canvas)


def test_a_garment_that_cannot_be_made_says_why():
    table = Table("stitcher", rack="7 17")
    table.state.windows = [None, None, *table.cards("rose-gown jade-gown amber-gown mint-gown")]
    assert {"lacks", "needs a Master"} <= set(written(picture(table, "stitcher tailor")))


def test_the_whole_table_has_all_that_is_on_offer_and_only_the_viewers_secrets():
    table = Table("couturier herald", rack="47")
    state, public = table.state, whole_table(table)
    on_offer = [
        *(workshop.face(garment, ENGLISH, workshop.Size.WHOLE) for garment in state.windows),
        *(warehouse.face(tile, ENGLISH) for drawer in state.drawers for tile in drawer),
        *(cards.face(card, ENGLISH) for card in state.for_hire),
    ]
    assert len(on_offer) == 6 + 12 + 4
    assert set(on_offer) <= set(pieces(public))
    secrets = {cards.face(table["herald"], ENGLISH), warehouse.kept(table["tile-47"].silk)}
    assert [len(secrets & set(pieces(whole_table(table, seat)))) for seat in (None, 1, 0)] == [0, 0, 2]


def test_a_rivals_mat_shows_only_the_cards_that_everyone_knows():
    """ROC-8 forces the last two of a supply into the hand, in everyone's sight. The third is picked in secret."""
    game = Game()
    rival = game.state.shops[1]
    rival.supply, rival.discards = game.cards("herald gossip"), game.cards("valet dyer gilder")
    picking.begin(game.state, game.referee)
    before, tables = game.state, []
    for pick in ("valet", "dyer"):
        game.state = before.clone()
        game.play(1, pick)
        tables.append(whole_table(game, 0).cut())
    assert tables[0] == tables[1]
    faces = [cards.face(card, ENGLISH) for card in game.cards("herald gossip valet dyer gilder")]
    assert [face in pieces(tables[0]) for face in faces] == [True, True, False, False, False]


def test_the_board_labels_its_prizes_scores_and_money():
    table = Table(players=4)
    table.state.favor = 1
    lines = Counter(written(board(table).canvas))
    assert [lines[label] for label in ("1st", "2nd", "Prestige", "Livre", "Favor")] == [6, 6, 1, 1, 1]


def test_the_tiles_left_in_the_bag_do_not_count_hidden_racks():
    table = Table()
    table.shop.rack = [table.state.tile_bag.pop() for _ in range(3)]
    for viewer in (None, 0):
        assert f"{48 - 12 - 3} left, 0 discarded" in written(whole_table(table, viewer))


def test_the_ball_has_the_winners_garments_in_front():
    table = Table()
    table.rent(0, "azure-gown", 0, 2)
    table.rent(1, "rose-coat", 1, 2)
    for winner, garment in enumerate(table.cards("azure-gown rose-coat")):
        scene = ARTIST.draw_finale(GAME.view(table.state, None), NAMES, [winner])
        assert halls.guest(garment) in scene.marks[-1][-1]


def test_the_boards_text_opens_with_the_standings_and_has_what_is_on_offer():
    table = Table(players=5, window="amber-gown")
    table.drawer(14, None, None, None)
    table.state.for_hire = table.cards("fitter")
    table.rent(1, "mint-gown", 0, 3)
    [sent] = ARTIST.board(GAME.view(table.state, None), NAMES)
    said = "\n".join(line for section in sent.text for line in section.lines)
    assert sent.alt.startswith("Round 1 of 7 · Actions: Prestige if the game ended now: 8 for Bob, 0 for Ann")
    assert sent.alt.endswith(".")
    for offer in ("Amber Gown: takes 2 yellow silk", "A1 has 2 green silk", "Fitter (Master)"):
        assert offer in said
    assert "6 spaces are free. 3 have a thimble." in said


def test_deputing_a_crown_shows_the_prestige_that_is_lost():
    table = Table("collector", thread=2, lace=3)
    assert {"You lose 4 prestige", "Staff: 6 − 1 = 5"} <= set(written(picture(table, "collector depute")))


@pytest.mark.parametrize("number", [4, 6, 7, 8, 12, 16, 25, 33])
def test_a_large_supply_fits_the_pick(number):
    game = Game()
    game.state.shops[0].supply = supply = [*game.pack.starting_staff, *game.pack.employees][-number:]
    lines = written(picture(game))
    assert {card.name for card in supply} <= set(lines)


def test_each_power_has_signs_of_its_own_that_fit_its_card():
    staff = [*GAME.house_pack.starting_staff, *GAME.house_pack.employees]
    rows = {(card.bonus, card.crown): (bool(card.crown), *powers.of(card, Writer())) for card in staff}
    assert len(set(rows.values())) == len(rows)
    for card in staff:
        assert min(line.size for line in flattened(cards.face(card, ENGLISH).lines)) >= 39, card.name


def test_explain_gives_every_cards_sentence_when_it_is_picked_played_hired_or_deputed():
    def explained(table, text=""):
        sitting = sitting_at(GAME, NAMES[:2], table.state)
        say, asked = MarkdownWriter().at(sitting.table), table.step(0, text)
        post = explanation(say, sitting, asked, Explain(1), own=True)
        return say(card.text) in "".join(part for part in post.parts if isinstance(part, str))

    for card in GAME.house_pack.employees:
        table, game = Table(f"{card.id} couturier"), Game()
        table.state.for_hire = [card]
        game.state.shops[0].supply.insert(0, card)
        assert all(explained(table, text) for text in ("", "couturier hire", f"{card.id} depute")), card.name
        assert explained(game), card.name
        assert str(card.text) in " ".join(written(picture(table, card.id)))


def test_the_whole_table_has_room_for_the_wordiest_employees_for_hire():
    table = Table()
    table.state.for_hire = table.cards("embroiderer gossip portraitist matchmaker")
    assert all(str(card.text) in " ".join(written(whole_table(table))) for card in table.state.for_hire)


def test_the_fullest_hand_fits():
    table = Table("embroiderer gossip portraitist", rack=" ".join(map(str, range(1, 13))))
    table.shop.supply, table.shop.discards = list(table.pack.employees[:9]), list(table.pack.employees[9:18])
    canvas = ARTIST.draw_hand(GAME.view(table.state, 0), NAMES)
    assert {card.name for card in table.shop.hand} <= set(written(canvas))
    assert all(str(card.text) in " ".join(written(canvas)) for card in table.shop.hand)
    written(whole_table(table, 0))


def test_the_largest_pack_is_drawn_within_a_phones_limits():
    fields = GAME.house_pack.model_dump(mode="json")
    fields["numbers"] |= {"window_prices": [9] * 9, "start": {"livre": 99, "thread": 99, "lace": 99}}
    for part in ("garments", "tiles"):
        for thing in fields[part]:
            thing |= {"silk": (thing["silk"] * 5)[:5], "thread": 2, "lace": 2}
    for thing in (*fields["garments"], *fields["employees"], *fields["starting_staff"]):
        thing["name"] = thing["name"].ljust(32, "W")
    for side in fields["sides"]:
        for hall in side["halls"]:
            hall["spaces"] = [{"tile": True, "reward": {"livre": 90 + n, "lace": 9}} for n in range(7)]
    offers = [{"pay": {kind: 1}, "get": {"prestige": 9}} for kind in ("livre", "thread", "lace")]
    fields["starting_staff"][0]["bonus"] = {"trade": offers, "times": 5}
    pack, referee = RococoPack.model_validate(fields), Referee(FastChance(1))
    state = GAME.start(pack, Setup(5), referee)
    for seat in range(5):
        state.shops[seat].rack = list(pack.tiles[:24:2] + pack.tiles[24::4])
        GAME.play(state, Step(GAME.menu(state, seat)).follow(["couturier", "cutter", "runner"]), referee)
    seat, subjects = state.turn, set()

    def walk(step):
        if step.menu:
            subjects.add(type(step.menu.about).__name__)
            ARTIST.draw_step(GAME.view(state, seat), NAMES, seat, step)
            for choice in islice(step.menu.answers(), 7 if len(step.taken) == 1 else 1):
                walk(step.take(choice))

    walk(Step(GAME.menu(state, seat)))
    GAME.play(state, Step(GAME.menu(state, seat)).follow(["couturier", "no action"]), referee)
    walk(Step(GAME.menu(state, seat)))
    view = GAME.view(state, seat)
    assert subjects >= {"Workshop", "Payments", "Making", "Spaces", "Warehouse", "Trading", "Hiring", "Sites"}
    assert len([*ARTIST.board(view, NAMES), ARTIST.table(view, NAMES), ARTIST.hand(view, NAMES)]) == 3
