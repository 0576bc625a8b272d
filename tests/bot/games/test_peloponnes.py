"""What the pictures of Peloponnes say."""

import tomllib

import pytest
import tomli_w

from bot.render.games.peloponnes import ARTIST, city_row, faces, table_mats, text
from bot.render.games.peloponnes.art import buildings, lands, paintings, tokens
from bot.render.painting import Piece
from engines.core.chance import FastChance
from engines.core.setup import Setup
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.state import Stage
from engines.players.simulation import Match
from tablekeeper.contract.positions import steps
from tests.engines.games.peloponnes.table import Table
from tests.engines.games.peloponnes.test_powers import GAME, with_expansion
from tests.support.driver import say

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def written(canvas):
    assert canvas.flaws() == []
    return " | ".join(line.text for line in canvas.written)


def worded(sections):
    return "\n".join(say(line) for section in sections for line in (section.title, *section.lines))


def board(table):
    return written(ARTIST.draw_board(GAME.view(table.state, None), NAMES)[0].canvas)


def step_sheet(table, typed=""):
    return ARTIST.draw_step(GAME.view(table.state, 0), NAMES, 0, table.step(0, typed))


def step(table, typed=""):
    return written(step_sheet(table, typed).canvas)


def key(table):
    return [say(meaning) for _, meaning in step_sheet(table).key]


def pieces(drawing):
    """Every piece on the canvas or piece, and those on them."""
    found = []
    for *_, recipe in (drawing if isinstance(drawing, Piece) else drawing.cut()).marks:
        if isinstance(recipe, tuple) and isinstance(piece := recipe[1], Piece):
            found += [piece, *pieces(piece)]
    return found


@pytest.mark.parametrize(
    ("rival", "said"),
    [
        (
            {"coins": 30, "inhabitants": 1},
            "Ann | 6 | Leader | 6 | Prestige | 9 | Population",
        ),
        (
            {"coins": 33, "inhabitants": 3},
            "Bob | 9 | Leader | 11 | Prestige | 9 | Population",
        ),
        ({"coins": 30, "inhabitants": 2}, "Bob leads a tie at 6, on prestige."),
        ({"coins": 18, "inhabitants": 3, "luxury": 1}, "Bob leads a tie at 6, on luxury."),
        ({"coins": 18, "inhabitants": 3}, "Bob | 6 | Score"),
    ],
)
def test_the_overview_says_who_leads_and_why(rival, said):
    assert said in board(Table({"coins": 18, "inhabitants": 3}, rival))


def test_wins_and_losses_stay_marked_until_everyone_has_bid_again():
    table = Table({"coins": 9}, {"coins": 9, "inhabitants": 6}).auction("meadow well", then=[Stage.PLACEMENT])
    table.play(0, "meadow 2")
    table.play(1, "pass")
    table.strike(Disaster.PLAGUE)
    for city in table.cities:
        city.bid = None
    table.auction("orchard quarry")
    table.state.waiting = [1]
    assert "Won Meadow" in board(table)
    table.state.waiting = [0]
    table.play(0, "orchard 3")
    assert "| Ann | bids 3 |" in board(table)
    assert "Bids 3" in board(table)
    assert "lost | 2 |" in board(table)  # a third of Bob’s six inhabitants
    assert board(table).count("lost") == 2
    table.play(1, "pass")
    assert "lost" not in board(table)


def test_an_income_of_choice_has_a_key():
    assert "your choice" in key(Table({"coins": 9}, {}).auction("harbour well"))
    assert "your choice" not in key(Table({"coins": 9}, {}).auction("meadow well"))


def test_the_auction_names_the_score_and_what_coins_are_worth():
    table = Table({"coins": 8, "inhabitants": 3}, {}).auction("meadow well")
    assert "2 | Meadow | land | 1 | 1 | 1 | Min. bid | 1" in step(table)
    assert "Well | safe from drought |" in step(table)
    assert "Ann | 2 | Leader | 9 | Population | 2 | Prestige" in step(table)
    assert {"coins (3 = 1 prestige)", "inhabitant: 3 population", "safe from drought"} <= set(key(table))
    assert "3 | Score | 3 | Population | 4 | Prestige" in step(
        Table({"coins": 12, "inhabitants": 1}).auction("well")
    )


def test_an_income_is_shown_whole_with_what_will_overflow():
    table = Table({"lands": "cropland", "food": 12}, {}).auction("meadow well")
    view = GAME.view(table.state, 0)
    assert "Next income: 1 coin and 2 food." in worded(text.hand(table.state, 0))
    assert "1 food of income will become luxury." in worded(text.hand(table.state, 0))
    for canvas in (ARTIST.draw_table(view, NAMES).canvas, ARTIST.draw_hand(view, NAMES)):
        assert "1 food of income will become luxury." in written(canvas).replace(" | ", " ")
    assert "1 food of income will become luxury." in worded(text.table(table.state, None))


def test_each_step_shows_its_arithmetic():
    bidding = Table({"coins": 4}, {"coins": 7}).auction("orchard well")
    assert "You bid | and keep | 2 | 2 | 3 | 1 | 4 | 0 |" in step(bidding, "orchard")
    assert "1 rival bids after you, and can pay up to 7." in step(bidding, "orchard")
    assert "Build now | 3 − 2 = 1" in step(
        Table({"won": "walls", "stone": 3, "coins": 1}).run(Stage.PLACEMENT)
    )
    hungry = step(Table({"inhabitants": 6, "food": 3, "luxury": 5}).run(Stage.SUPPLY))
    assert "6 inhabitants − 3 food = 3 unfed" in hungry
    assert "Feed 2 | 5 − 4 = 1 | 6 − 1 = 5 | 15" in hungry
    shaken = Table({"buildings": "well market", "wood": 3, "stone": 1, "luxury": 2}).strike(
        Disaster.EARTHQUAKE
    )
    assert "Keep all | 3 − 2 = 1 | 1 − 1 = 0 | 2 − 2 = 0" in step(shaken)


def test_the_last_auction_forecasts_food_after_the_disasters_that_are_left():
    table = Table({"coins": 9, "inhabitants": 10, "food": 9}, {"coins": 9, "inhabitants": 1})
    table.state.round, table.state.chit_bag = 8, [Disaster.DROUGHT, None]
    shown = step(table.auction("meadow well"))
    assert "Drought will strike this round." in shown
    assert "Last supply: expect 6 food for 10 inhabitants after the drought." in shown.replace(" | ", " ")
    assert "3 | Ann | 3 | Bob" in shown
    with_well = step(table, "well").replace(" | ", " ")  # it protects
    assert "Win it for 1, and expect 10 food for 11 inhabitants at the last supply." in with_well
    assert "Drought, without it: Lose 1/3 of your food" in with_well


def test_the_last_supply_is_forecast_as_soon_as_it_is_the_next():
    table = Table({"coins": 9, "inhabitants": 9, "food": 1}, {})
    table.state.round, table.state.chit_bag = 7, [None] * 4
    assert "They eat again after round 8." in step(table.auction("meadow well")).replace(" | ", " ")
    table.state.unseen = []
    assert "Last supply: expect 1 food for 9 inhabitants." in step(table).replace(" | ", " ")


def test_the_auction_says_which_lands_fit_the_last_one_won():
    table = Table({"coins": 9}, {"coins": 9}).auction("meadow well", then=[Stage.PLACEMENT])
    table.play(0, "meadow 2")
    table.play(1, "pass")
    for city in table.cities:
        city.bid = None
    shown = step(table.auction("orchard quarry"))
    assert "Orchard | fits your lands" in shown
    assert "Quarry | no fit: gives no food" in shown


def test_the_auction_is_brief_about_food_that_is_enough():
    table = Table({"coins": 9, "inhabitants": 2, "food": 5}, {})
    table.state.round, table.state.chit_bag = 7, [None] * 4
    assert "| Supply soon: expect 5 food for 2 inhabitants. | Ann" in step(table.auction("meadow well"))
    assert "They eat again after round 8." in worded(step_in_words(table))


def test_the_close_of_an_auction_leaves_the_hand_of_one_who_passed_alone():
    table = Table({"lands": "meadow"}, {"coins": 9}).auction("orchard well", then=[Stage.PLACEMENT])
    table.play(0, "pass")
    before = text.hand(table.state, 0)
    table.play(1, "well 1")
    assert (table.state.stage, text.hand(table.state, 0)) == (Stage.PLACEMENT, before)


def test_the_hand_promises_no_income_after_the_last():
    table = Table({"civilisation": "sparta"})
    table.state.round = 8
    assert "next" not in written(ARTIST.draw_hand(GAME.view(table.run(Stage.INCOME).state, 0), NAMES))
    whole = ARTIST.draw_table(GAME.view(table.state, 0), NAMES)
    assert "Next income" not in worded(whole.text)
    assert "Wood | +1" not in written(whole.canvas)


def test_the_hand_shows_a_tile_that_waits_to_be_built():
    table = Table({"won": "walls", "stone": 2, "coins": 1}, {}).run(Stage.PLACEMENT)
    shown = written(ARTIST.draw_hand(GAME.view(table.state, 0), NAMES))
    assert paintings.subject(table["walls"]) in pieces(ARTIST.draw_hand(GAME.view(table.state, 0), NAMES))
    assert "You have won Walls. It takes 2 stone to build." in shown
    assert "Walls (won, not yet built): 3 prestige" in worded(text.hand(table.state, 0))


def test_the_last_building_is_not_promised_luxury_that_the_decline_takes():
    table = Table({"won": "walls", "coins": 1, "luxury": 6, "food": 3}, {})
    table.state.round, table.state.chit_bag = 8, [Disaster.DECLINE, None]
    table.run(Stage.PLACEMENT)
    sheet = ARTIST.draw_step(GAME.view(table.state, 0), NAMES, 0, table.step(0))
    for shown in (written(sheet.canvas).replace(" | ", " "), worded(sheet.text)):
        assert "Decline strikes first. Expect 0 stone and 0 luxury by then: too little." in shown


def test_an_auction_in_words_starts_with_a_summary_and_is_enough_to_bid_by():
    table = Table({"coins": 9, "lands": "meadow"}, {"coins": 3}).auction("quarry well")
    sections = ARTIST.draw_step(GAME.view(table.state, 0), NAMES, 0, table.step(0)).text
    assert worded(sections[:1]).startswith("Round 1 of 8 · Auction\nAnn leads with 0")
    for said in ("Quarry (land that does not fit, bids from 2)", "takes 1 stone to build", "9 coins"):
        assert said in worded(sections)


def largest_pack():
    """12 rounds of 8 tiles, 4 chits a disaster, and 14 civilisations."""
    data = tomllib.loads(with_expansion())
    data["numbers"] |= {"rounds": ["A"] * 12, "tiles_per_round": 8, "chits_per_disaster": 4, "blank_chits": 4}
    for kind in ("buildings", "lands"):
        data[kind] = [
            tile | {"id": f"{tile['id']}-{copy}", "stack": "A"} for tile in data[kind] for copy in "ab"
        ]
    return GAME.pack_type.parse(tomli_w.dumps(data))


@pytest.mark.parametrize("players", [1, 5])
def test_the_largest_pack_stays_inside_its_pictures(players):
    pack = largest_pack()
    match = Match(GAME, Setup(players), ["random"] * players, 3)
    match.state = state = GAME.start(pack, Setup(players), match.referee)
    while due := GAME.due(state):
        view = GAME.view(state, due[0])
        sheets = [*ARTIST.draw_board(view, NAMES)]
        if match.moves % 12 == 0:
            sheets.append(ARTIST.draw_table(view, NAMES))
        sheets += [
            ARTIST.draw_step(view, NAMES, due[0], each)
            for each in steps(GAME.menu(state, due[0]), FastChance(1), 1)
        ]
        for canvas in (ARTIST.draw_hand(view, NAMES), *(sheet.canvas for sheet in sheets)):
            assert [flaw for flaw in canvas.flaws() if "runs" in flaw] == []
        match.play(1)


def step_in_words(table):
    return step_sheet(table).text


def test_a_threat_counts_the_income_that_is_about_to_be_chosen():
    city = {"buildings": "well market shrine", "wood": 1, "stone": 2, "luxury": 5, "choices": 1}
    table = Table(city, {})
    table.state.stage, table.state.waiting, table.state.chit_bag = Stage.INCOME, [0], [Disaster.EARTHQUAKE]
    said = "pay 3 wood and 3 stone. Take 1 wood or 1 stone to save 1 building."
    assert said in worded(step_in_words(table))


def test_food_after_a_tempest_is_not_called_the_food_in_hand():
    table = Table({"lands": "meadow pasture", "coins": 4, "food": 13, "inhabitants": 7}, {})
    assert "You would have 11 food left" in worded(step_in_words(table.strike(Disaster.TEMPEST)))


def test_a_tile_promises_no_safety_from_a_disaster_that_is_over():
    table = Table({"coins": 9}, {}).auction("well meadow")
    assert tokens.shield(Disaster.DROUGHT) in pieces(step_sheet(table).canvas)
    table.state.chit_bag = [chit for chit in table.state.chit_bag if chit is not Disaster.DROUGHT]
    assert tokens.shield(Disaster.DROUGHT) not in pieces(step_sheet(table).canvas)
    assert "safe from drought" not in key(table)
    assert "Already over: drought." in worded(step_in_words(table))


def test_an_auction_in_words_gives_the_income_and_ends_with_the_tiles():
    sections = step_in_words(Table({"coins": 9, "lands": "meadow"}, {}).auction("well quarry"))
    assert str(sections[-1].title) == "On offer"
    assert "Next income:" in worded(sections)
    assert "earthquake 0" not in worded(sections)


def test_buildings_grow_to_the_left_of_the_civilisation_and_lands_to_the_right():
    table = Table({"civilisation": "sparta", "buildings": "well walls", "lands": "meadow orchard"})
    row = table_mats.row_of(table.cities[0], [table["quarry"], table["mint"]])
    assert " ".join(each.id for each in row) == "mint walls well sparta meadow orchard quarry"


def test_no_amount_on_a_tile_of_the_house_pack_is_left_out():
    for tile in (*GAME.house_pack.buildings, *GAME.house_pack.lands):
        assert "…" not in step(Table({"coins": 20}, {}).auction(tile.id))


def test_an_unfinished_building_stands_in_scaffolding():
    for unfinished in ("well", ""):
        table = Table({"buildings": "well", "unfinished": unfinished}, {})
        [sheet] = ARTIST.draw_board(GAME.view(table.state, None), NAMES)
        assert (faces.scaffold() in pieces(sheet.canvas)) == bool(unfinished)


@pytest.mark.parametrize(
    ("buildings", "lands"), [("well walls", "meadow"), ("well walls mint baths granary", "")]
)
def test_buildings_lie_left_of_the_civilisation_and_lands_right(monkeypatch, buildings, lands):
    table, places = Table({"civilisation": "sparta", "buildings": buildings, "lands": lands}, {}), {}
    monkeypatch.setattr(city_row, "_tile", lambda _, state, city, tile, box: places.update({tile.id: box.x}))
    monkeypatch.setattr(city_row, "_emblem", lambda _, state, own, box: places.update({own.id: box.x}))
    board(table)
    row = [each for each in sorted(places, key=places.get) if each in f"sparta {buildings} {lands}".split()]
    assert row == [*reversed(buildings.split()), "sparta", *lands.split()]


def test_the_key_names_the_disaster_of_each_shield():
    assert {"safe from drought", "safe from plague"} <= set(
        key(Table({"coins": 9}, {}).auction("well baths"))
    )


def test_a_tile_on_offer_shows_its_price_or_whose_bid_stands():
    table = Table({"coins": 5}, {"coins": 9}).auction("meadow well", "orchard acropolis")
    table.state.order, table.state.waiting = [1, 0], [1]
    table.play(1, "well 4")
    for price in ("Min. bid | 1", "Bob | bids 4", "Conquer | 5", "9 | Conquer | too dear"):
        assert price in step(table)


@pytest.mark.parametrize(
    ("table", "typed"),
    [
        (lambda rival: Table({"coins": 4}, rival).auction("orchard well"), ""),
        (lambda rival: Table({"coins": 4}, rival).auction("orchard well"), "orchard"),
        (lambda rival: Table({"coins": 4, "lands": "meadow"}, rival).auction("quarry well"), "quarry 2"),
        (lambda rival: Table({"won": "walls", "stone": 3, "coins": 1}, rival).run(Stage.PLACEMENT), ""),
        (lambda rival: Table({"buildings": "harbour"}, rival).run(Stage.INCOME), ""),
        (lambda rival: Table({"inhabitants": 6, "luxury": 5}, rival).run(Stage.SUPPLY), ""),
        (
            lambda rival: Table({"buildings": "well", "unfinished": "well", "stone": 1}, rival).run(
                Stage.SUPPLY
            ),
            "",
        ),
        (lambda rival: Table({"buildings": "well", "luxury": 4}, rival).strike(Disaster.EARTHQUAKE), ""),
    ],
)
def test_every_step_shows_the_standings(table, typed):
    assert "| 12 | Bob |" in step(table({"coins": 60, "inhabitants": 4, "food": 9}), typed)


def test_each_tile_of_the_house_pack_has_a_painting_and_any_other_gets_one():
    pack = GAME.house_pack
    assert {tile.icon for tile in pack.buildings} == set(buildings.PAINTERS)
    assert {tile.icon for tile in pack.lands} == set(lands.PAINTERS)
    for tile in (pack.buildings[0], pack.lands[0]):
        for icon in ("dolphin", "no-such-icon", None):
            own = tile.model_copy(update={"icon": icon})
            assert paintings.subject(own) != paintings.subject(tile)
            assert paintings.subject(own) in pieces(ARTIST.draw_component(pack, own))


def test_the_finale_is_the_winners_city():
    table = Table({"buildings": "well"}, {"buildings": "palace harbour", "lands": "olives"})
    shown = pieces(ARTIST.draw_finale(GAME.view(table.state, None), NAMES, [1]))
    standing = [
        name for name in ("well", "palace", "harbour", "olives") if paintings.subject(table[name]) in shown
    ]
    assert standing == ["palace", "harbour", "olives"]
