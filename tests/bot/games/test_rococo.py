"""Rococo's pictures: their sums, their marks, and their limits."""

from itertools import islice

import pytest

from bot.render import fonts
from bot.render.artist import artist_for
from bot.render.colours import rgb
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import NEW
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games import GAMES
from engines.games.rococo.pack import RococoPack
from tests.engines.games.rococo.table import Game, Table
from tests.support.driver import NAMES

GAME = GAMES["rococo"]
ARTIST = artist_for(GAME)


def picture(table, text="", viewer=0):
    return ARTIST.draw_step(GAME.view(table.state, viewer), NAMES, 0, table.step(0, text)).canvas


def written(canvas):
    assert canvas.flaws() == []
    return [line.text for line in canvas.written]


def has_a_mark(canvas):
    return rgb(NEW) in {colour for _, colour in canvas.image.getcolors(2**24)}


def test_a_halls_sum_adds_up_to_its_button():
    table = Table(rack="7", window="amber-gown")
    table.fund(0, "firework", 0)
    lines = written(picture(table, "couturier tailor"))
    assert {"+9 = 2 for garment + 5 for majority + 2 for firework", "1 spare bale wasted"} <= set(lines)


def test_a_better_garment_is_said_to_replace_the_one_on_the_balcony():
    table = Table(rack="40 40", window="azure-gown")
    table.fund(0, "firework", 0)
    table.rent(0, "amber-gown", 0, 2)
    lines = written(picture(table, "couturier tailor"))
    assert {"+4 = 3 for garment + 1 for moving your firework to it", "Spaces and their rewards"} <= set(lines)


def test_the_overview_names_the_leader_and_marks_what_the_viewer_missed():
    table = Table("couturier stitcher")

    def overview(viewer):
        return ARTIST.draw_board(GAME.view(table.state, viewer), NAMES)[0].canvas

    assert "leads" not in written(overview(None))
    table.play(0, "couturier fund firework 9")
    assert "leads" in written(overview(None))
    assert [has_a_mark(overview(viewer)) for viewer in (None, 0, 1)] == [True, False, True]
    table.play(1, "stitcher no action")
    assert not has_a_mark(overview(1))
    table.shops[1].picked = table.cards("cutter")
    table.play(0, "stitcher favor")
    assert has_a_mark(overview(1))


def test_the_warehouse_says_or_in_a_word_and_hides_the_rack_from_the_channel():
    table = Table("runner", rack="40")
    table.drawer(1, 5, None, None)
    table.play(0, "runner no action")
    own, public = (written(picture(table, viewer=viewer)) for viewer in (0, None))
    assert "or" in own
    assert not any("/" in line for line in own)
    assert "you have it" in own
    assert "you have it" not in public
    assert {"Each garment uses up", "1 silk tile"} <= set(public)


def test_the_overview_gives_a_garments_colour_and_says_what_the_bars_are():
    table = Table()
    table.rent(0, "mint-gown", 0, 2)
    table.rent(1, "amber-gown", 1, 2)
    lines = written(ARTIST.draw_board(GAME.view(table.state, None), NAMES)[0].canvas)
    assert {"G", "Y", "silk colour", "Prestige so far. At the end, 1 more per 10 Livre"} <= set(lines)


def test_acquiring_shows_what_a_garment_costs_and_sells_for():
    table = Table(window="amber-gown")
    lines = written(picture(table, "couturier acquire"))
    assert {"Rent", "Sell", "18", "Nearly empty rows cost less. Tiles are spent whole."} <= set(lines)


def test_a_shared_lead_is_called_a_tie():
    table = Table(players=3)
    table.rent(0, "amber-gown", 3, 1)
    table.rent(1, "mint-gown", 4, 1)
    lines = written(ARTIST.draw_board(GAME.view(table.state, None), NAMES)[0].canvas)
    assert (lines.count("tied"), "leads" in lines) == (2, False)


@pytest.mark.parametrize("players", [3, 5])
def test_the_table_of_shops_tells_computers_apart(players):
    names, view = [f"Computer {n + 1}" for n in range(players)], GAME.view(Table(players=players).state, None)
    lines = ARTIST.draw_details(view, names)[-1].canvas.written
    drawn = {line.text: line.box.width for line in lines}
    assert all(drawn[name] >= fonts.width(name, SMALL) - 10 for name in names)


def test_the_boards_text_opens_with_the_standings_and_has_what_is_on_offer():
    table = Table(players=5, window="amber-gown")
    table.drawer(14, None, None, None)
    table.state.for_hire = table.cards("fitter")
    table.rent(1, "mint-gown", 0, 3)
    [board] = ARTIST.board(GAME.view(table.state, None), NAMES)
    said = "\n".join(line for section in board.text for line in section.lines)
    assert board.alt.startswith(
        "Round 1 of 7 · Actions: Prestige if the game ended now: 8 for Bob, 0 for Ann"
    )
    assert board.alt.endswith(".")
    for offer in ("Amber Gown: takes 2 yellow silk", "A1 has 2 green silk", "Fitter (Master)"):
        assert offer in said
    assert "6 spaces are free. 3 have a thimble." in said


def test_deputing_a_crown_shows_the_prestige_that_is_lost():
    table = Table("collector", thread=2, lace=3)
    assert {"You lose 4 prestige", "Staff: 6 − 1 = 5"} <= set(written(picture(table, "collector depute")))


@pytest.mark.parametrize("cards", [4, 6, 7, 8, 12, 25, 33])
def test_a_large_supply_fits_the_pick(cards):
    game = Game()
    game.state.shops[0].supply = supply = [*game.pack.starting_staff, *game.pack.employees][-cards:]
    lines = written(picture(game))
    assert {card.name for card in supply} <= set(lines)


def test_every_card_can_be_read_in_full_when_hired_played_or_deputed():
    for card in GAME.house_pack.employees:
        table = Table(f"couturier {card.id} cutter")
        table.state.for_hire = [card, *table.cards("fitter draper spinner")]
        for text in ("", "couturier hire", card.id, f"{card.id} depute"):
            assert str(card.text) in " ".join(written(picture(table, text)))
        written(ARTIST.draw_hand(GAME.view(table.state, 0), NAMES))


def test_the_warehouse_has_room_for_the_wordiest_employees_for_hire():
    table = Table()
    table.state.for_hire = cards = table.cards("embroiderer gossip portraitist matchmaker")
    sheets = {sheet.name: sheet for sheet in ARTIST.draw_details(GAME.view(table.state, None), NAMES)}
    assert all(str(card.text) in " ".join(written(sheets["warehouse"].canvas)) for card in cards)


def test_the_fullest_hand_fits():
    table = Table("embroiderer gossip portraitist", rack=" ".join(map(str, range(1, 13))))
    table.shop.supply, table.shop.discards = list(table.pack.employees[:9]), list(table.pack.employees[9:18])
    lines = " ".join(written(ARTIST.draw_hand(GAME.view(table.state, 0), NAMES)))
    assert all(str(card.text) in lines for card in table.shop.hand)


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
    assert len([*ARTIST.board(view, NAMES), *ARTIST.details(view, NAMES), ARTIST.hand(view, NAMES)]) == 5
