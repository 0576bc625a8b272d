import pytest

from tests.engines.games.rococo.table import Table, names


@pytest.mark.rule("ROC-10")
@pytest.mark.parametrize(
    ("card", "actions"),
    [
        ("couturier", {"acquire", "tailor", "hire", "fund", "favor", "depute"}),
        ("stitcher", {"acquire", "tailor", "fund", "favor", "depute"}),
        ("sweeper", {"acquire", "fund", "depute"}),
    ],
)
def test_rank_decides_the_actions(card, actions):
    assert set(Table(card, rack="1", window="amber-gown").open(0, card)) == {*actions, "no action"}


@pytest.mark.rule("ROC-12")
@pytest.mark.parametrize(("tiles", "price"), [(4, 2), (3, 2), (2, 1), (1, 0)])
def test_a_tile_costs_less_as_its_drawer_empties(tiles, price):
    table = Table()
    table.drawer(*range(1, tiles + 1), *[None] * (4 - tiles))
    table.play(0, "couturier acquire a1 keep")
    assert (table.shop.livre, table.state.drawers[0][0]) == (15 - price, None)


@pytest.mark.rule("ROC-13")
@pytest.mark.parametrize(
    ("move", "goods", "rack"),
    [
        ("a1 keep", (14, 1, 1), ["tile-1"]),
        ("a1 thread", (14, 2, 1), []),
        ("a1 lace", (14, 1, 2), []),
        ("a2 both", (14, 2, 2), []),
    ],
)
def test_a_tile_is_kept_or_swapped(move, goods, rack):
    table = Table()
    table.drawer(1, 5, None, None)
    assert table.open(0, "couturier acquire a1") == ["keep", "thread", "lace"]
    table.play(0, f"couturier acquire {move}")
    assert (table.goods, names(table.shop.rack)) == (goods, rack)
    assert "yellow" not in table.told()


@pytest.mark.rule("ROC-14", "ROC-15")
def test_tailoring_takes_the_price_the_notions_and_whole_tiles():
    table = Table(rack="7 14")
    table.state.windows[0] = table["honey-gown"]
    table.state.windows[1:] = [None] * 5
    table.play(0, "couturier tailor honey-gown sell")
    assert (table.goods, names(table.shop.rack)) == ((15 - 6 + 22, 1, 0), ["tile-14"])
    assert names(table.state.garment_discards) == ["honey-gown"]
    assert (table.state.windows[0], table.shop.tokens) == (None, 20)


@pytest.mark.rule("ROC-14")
def test_only_payments_that_work_are_offered_and_none_twice():
    table = Table(rack="1 2 9 24 27", window="amber-gown")
    assert table.open(0, "couturier tailor") == ["2 yellow", "1 yellow/1 green and 1 yellow/1 red"]


@pytest.mark.rule("ROC-14")
def test_a_garment_that_cannot_be_made_says_why():
    table = Table("stitcher couturier", rack="1 14", window="amber-gown")
    table.state.windows[:2] = table.cards("jade-gown ruby-gown")
    assert "only a Master" in table.refusal(0, "stitcher tailor jade-gown")
    assert "you lack 3 red silk and 1 lace" in table.refusal(0, "couturier tailor ruby-gown")
    assert "jade-gown" in table.open(0, "couturier tailor")


@pytest.mark.rule("ROC-15", "ROC-16")
def test_renting_takes_an_empty_space_and_thimble_spaces_need_a_master():
    table = Table("stitcher couturier", rack="1", window="amber-gown")
    for space in (2, 3, 4):
        table.rent(1, "mint-gown", 0, space)
    assert "only thimble spaces are left" in table.refusal(0, "stitcher tailor rent royal hall")
    table.play(0, "couturier tailor rent royal hall")
    assert (table.state.seated(0)[0], table.shop.tokens, table.shop.livre) == (
        (0, table["amber-gown"]),
        19,
        15,
    )


@pytest.mark.rule("ROC-17")
@pytest.mark.parametrize(
    ("space", "goods"),
    [
        ("card room 2 livre", (17, 1, 1)),
        ("garden hall 1 thread", (15, 2, 1)),
        ("card room 1 lace", (15, 1, 2)),
    ],
)
def test_a_guest_space_gives_its_reward(space, goods):
    table = Table(rack="1", window="amber-gown")
    table.play(0, f"couturier tailor rent {space}")
    assert table.goods == goods


@pytest.mark.rule("ROC-17", "ROC-9")
def test_a_free_tile_comes_from_any_drawer_before_the_bonus():
    table = Table("cutter", rack="1", window="amber-gown", livre=1)
    table.play(0, "cutter tailor rent card room free tile")
    assert len(table.open(0)) == 12 + 1
    table.play(0, "c4 keep")
    assert (table.shop.livre, len(table.shop.rack)) == (1, 1)
    table.play(0, "skip")
    assert (table.goods, table.due) == ((1, 1, 1), [1])


@pytest.mark.rule("ROC-18")
@pytest.mark.parametrize(("shown", "price"), [(4, 5), (3, 3), (2, 1), (1, 0)])
def test_a_hired_employee_is_played_this_round(shown, price):
    table = Table()
    table.state.for_hire = table.cards("fitter draper spinner peddler")[:shown]
    table.play(0, "couturier hire fitter")
    table.play(1, "stitcher no action")
    assert (table.shop.livre, table.state.round, table.open(0)) == (15 - price, 1, ["fitter"])


@pytest.mark.rule("ROC-19")
@pytest.mark.parametrize(("card", "livre"), [("couturier", 10), ("stitcher", 7), ("sweeper", 4 + 2)])
def test_deputing_pays_by_rank_with_a_last_bonus_but_leaves_four(card, livre):
    table = Table(f"{card} runner", livre=0)
    table.play(0, f"{card} depute confirm")
    assert (table.shop.livre, table[card] in table.shop.staff) == (livre, False)
    table.play(1, "stitcher no action")
    assert "may not fall below 4" in table.refusal(0, "runner depute")


@pytest.mark.rule("ROC-20")
def test_funding_takes_a_free_space_and_one_in_each_kitchen():
    table = Table("couturier stitcher", livre=40)
    table.fund(1, "right kitchen", 0)
    table.play(0, "couturier fund left kitchen 8")
    table.play(1, "stitcher no action")
    assert (table.shop.livre, table.shop.tokens) == (32, 19)
    assert "you have a space there already" in table.refusal(0, "stitcher fund left kitchen")
    assert table.open(0, "stitcher fund right kitchen") == ["14"]
    assert table.open(0, "stitcher fund") == ["musician", "statue", "firework", "right kitchen"]


@pytest.mark.rule("ROC-21")
def test_all_halls_is_claimed_once_and_is_no_decoration():
    table = Table("couturier stitcher", livre=40)
    table.state.all_halls = []
    for hall in range(4):
        table.rent(0, "amber-gown", hall, 2)
    table.play(0, "couturier fund musician card room")
    table.play(1, "stitcher no action")
    table.play(0, "stitcher fund musician garden hall")
    assert (table.state.all_halls, table.shop.tokens, table.state.patrons.count(0)) == ([0], 17, 2)
    assert table.line("All Halls") == (6, 0)


def furnished(card):
    """3 garments (2 yellow, 1 green; 2 gowns) in 2 halls, 2 on thimbles; 4 decorations; 6 staff; 3 thread, 2 lace."""
    table = Table(card, rack="7", window="amber-gown", livre=20, thread=3, lace=2)
    table.shop.discards = table.cards("fitter") * (len(table.shop.staff) == 5)
    for garment, hall, space in (("honey-gown", 0, 0), ("honey-coat", 0, 1), ("mint-gown", 1, 2)):
        table.rent(0, garment, hall, space)
    table.fund(0, "firework", 0, 1, 2, 3)
    table.state.windows = [table["amber-gown"]] + [None] * 5
    table.state.for_hire = table.cards("dyer gossip valet")
    table.drawer(1, 2, 3, 4)
    return table


# Each card's text, the answer to its bonus, and the change in Livre, thread, lace, prestige and tiles.
BONUSES = {
    "cutter": ("Pay 1 Livre for 1 thread or 1 lace.", "1 lace for 1 livre", (-1, 0, 1, 0, 0)),
    "runner": ("Acquire a tile at its price.", "a1 keep", (-2, 0, 0, 0, 1)),
    "sweeper": ("Gain 2 Livre.", "", (2, 0, 0, 0, 0)),
    "draper": ("Acquire a tile for 1 Livre less.", "a1 keep", (-1, 0, 0, 0, 1)),
    "spinner": ("Gain 2 Livre and 1 thread.", "", (2, 1, 0, 0, 0)),
    "lacemaker": ("Gain 2 Livre and 1 lace.", "", (2, 0, 1, 0, 0)),
    "fitter": ("Gain 1 Livre.", "", (1, 0, 0, 0, 0)),
    "peddler": ("Draw 1 tile from the bag as silk.", "", (0, 0, 0, 0, 1)),
    "haberdasher": ("Gain 1 thread or 1 lace.", "1 thread", (0, 1, 0, 0, 0)),
    "bookkeeper": ("Gain 1 Livre per 2 employees of yours.", "", (3, 0, 0, 0, 0)),
    "seamstress": ("Tailor a garment for 3 Livre less.", "amber-gown sell", (18 - 3, 0, 0, 0, -1)),
    "steward": ("Fund a decoration for 5 Livre less.", "statue 24", (-19, 0, 0, 0, 0)),
    "mercer": ("Acquire a tile at its price.", "a2 thread", (-2, 2, 0, 0, 0)),
    "dyer": ("Gain 2 Livre per colour that you have rented.", "", (4, 0, 0, 0, 0)),
    "recruiter": ("Hire an employee for 2 Livre less.", "valet", (-1, 0, 0, 0, 0)),
    "milliner": ("Gain 1 thread and 1 lace.", "", (0, 1, 1, 0, 0)),
    "silk-broker": ("Discard a silk tile for 4 Livre per bale.", "3 yellow", (12, 0, 0, 0, -1)),
    "valet": ("Gain 1 Livre per rented garment.", "", (3, 0, 0, 0, 0)),
    "wigmaker": ("Gain 1 prestige per 2 decorations of yours.", "", (0, 0, 0, 2, 0)),
    "importer": ("Draw 2 tiles from the bag as silk.", "", (0, 0, 0, 0, 2)),
    "gilder": ("Gain 3 Livre per rented yellow garment.", "", (6, 0, 0, 0, 0)),
    "embroiderer": (
        "Pay 1 thread or 1 lace for 1 prestige. Up to 2 times.",
        "2 prestige for 1 thread and 1 lace",
        (0, -1, -1, 2, 0),
    ),
    "chamberlain": ("Fund a decoration for 9 Livre less.", "left kitchen 8", (0, 0, 0, 0, 0)),
    "gossip": ("Gain 1 prestige per 2 halls with a garment of yours.", "", (0, 0, 0, 1, 0)),
    "courtier": ("Pay 4 Livre for 1 prestige. Up to 3 times.", "3 prestige for 12 livre", (-12, 0, 0, 3, 0)),
    "court-tailor": ("Tailor a garment for 6 Livre less.", "amber-gown sell", (18, 0, 0, 0, -1)),
    "portraitist": ("Gain 1 prestige per 2 rented garments.", "", (0, 0, 0, 1, 0)),
}


def test_every_bonus_is_tested():
    pack = Table().pack
    assert set(BONUSES) == {card.id for card in (*pack.starting_staff, *pack.employees) if card.bonus}


@pytest.mark.rule("ROC-9")
@pytest.mark.parametrize("card", BONUSES)
def test_a_bonus_does_what_its_card_says(card):
    text, answer, change = BONUSES[card]
    table = furnished(card)
    table.play(0, f"{card} no action")
    if answer:
        table.play(0, answer)
    after = (*table.goods, table.shop.prestige, len(table.shop.rack))
    assert str(table[card].text) == text
    assert tuple(now - before for now, before in zip(after, (20, 3, 2, 0, 1), strict=True)) == change
    assert table.due == [1]


@pytest.mark.rule("ROC-24")
@pytest.mark.parametrize(
    ("card", "points"), [("matchmaker", 2), ("herald", 2), ("housekeeper", 3), ("collector", 4)]
)
def test_a_crown_scores_wherever_it_is_and_does_nothing_in_play(card, points):
    table = furnished(card)
    assert table.line("Crowns") == (points, 0)
    table.play(0, f"{card} no action")
    assert (table.line("Crowns"), table.goods, table.due) == ((points, 0), (20, 3, 2), [1])


def test_a_blind_draw_is_told_to_its_owner_alone():
    table = Table("peddler")
    table.state.tile_bag = [table["tile-40"]]
    table.play(0, "peddler no action")
    assert ["2 blue" in table.told(seat) for seat in (0, 1, None)] == [True, False, False]


def test_a_bonus_that_needs_silk_is_asked_whatever_is_on_the_rack():
    table = Table("seamstress", rack="40", window="amber-gown")
    table.play(0, "seamstress no action")
    assert (table.open(0), table.step(0).menu.secret) == (["skip"], True)
