from collections import Counter

import pytest

from engines.games.rococo.phases import rounds
from tests.engines.games.rococo.table import Game, Table, names


@pytest.mark.rule("ROC-1")
def test_everyone_starts_alike_on_the_side_for_their_number():
    for players, fireworks in ((2, (6, 2)), (3, (6, 2)), (4, (7, 3)), (5, (7, 3))):
        state = Game(players).state
        assert state.side.firework_prizes == fireworks
        assert {(len(s.staff), s.tokens, s.livre, s.lace, s.thread) for s in state.shops} == {
            (5, 20, 15, 1, 1)
        }
    assert {Game(3, seed).state.first for seed in range(20)} == {0, 1, 2}


@pytest.mark.rule("ROC-1")
def test_without_tokens_a_garment_can_only_be_sold_and_nothing_funded():
    table = Table(rack="1", window="amber-gown", tokens=0)
    assert table.open(0, "couturier tailor") == ["sell"]
    assert "fund" not in table.open(0, "couturier")


def test_the_house_pack_is_as_the_brief_asks():
    pack = Game().pack
    assert (len(pack.garments), len(pack.tiles), len(pack.employees)) == (42, 48, 28)
    assert {g.prestige for g in pack.garments} == {2, 3, 4}
    assert (min(g.value for g in pack.garments), max(g.value for g in pack.garments)) == (6, 28)
    assert Counter(card.rank for card in pack.starting_staff) == {
        "master": 2,
        "journeyman": 1,
        "apprentice": 2,
    }
    assert len({card.text for card in pack.employees if card.bonus}) >= 16
    assert len({(c.text, c.level, c.rank) for c in pack.employees if c.crown and c.level == 6}) == 4


@pytest.mark.rule("ROC-2", "ROC-4")
def test_four_new_employees_a_round_come_out_by_level():
    game, shown = Game(), []
    while game.due:
        assert len(game.state.for_hire) == 4
        shown += game.state.for_hire
        game.rest_round()
    assert len(set(shown)) == 28
    assert [card.level for card in shown] == sorted(card.level for card in shown)
    assert {card.level for card in shown} == {1, 2, 3, 4, 5, 6}
    assert len({tuple(Game(seed=seed).state.for_hire) for seed in range(5)}) > 1


@pytest.mark.rule("ROC-3", "ROC-11")
def test_the_queens_favor_pays_five_once_a_round_and_makes_the_start_player():
    table = Table()
    table.play(0, "couturier no action")
    table.shops[0].picked = table.cards("cutter")
    table.play(1, "stitcher favor")
    assert table.shops[1].livre == 20
    assert "Bob has it this round" in table.refusal(0, "cutter favor")
    table.rest_round()
    assert (table.state.first, table.state.favor) == (1, None)
    table.rest_round()
    assert table.state.first == 1


@pytest.mark.rule("ROC-5")
def test_empty_drawer_spaces_are_refilled_from_the_bag_and_then_the_discards():
    table = Table()
    table.drawer(1, None, None, None)
    table.state.tile_bag, table.state.tile_discards = [table["tile-2"]], [table["tile-3"]]
    rounds.prepare(table.state, table.referee)
    assert names(table.state.drawers[0]) == ["tile-1", "tile-2", "tile-3", None]


@pytest.mark.rule("ROC-6")
def test_the_two_rightmost_garments_leave_and_the_rest_slide_right():
    table = Table()
    a, b, c, d, e = table.pack.garments[:5]
    table.state.windows, table.state.garment_bag = [a, None, b, None, None, c], [d, e]
    table.load(d, e)
    table.state.deck = []
    rounds.prepare(table.state, table.referee)
    assert table.state.windows == [None, c, e, d, a, b]


@pytest.mark.rule("ROC-7")
def test_a_pick_is_secret_and_can_be_changed_until_the_last_one():
    game = Game(3)
    assert game.due == [0, 1, 2]
    game.play(1, "cutter runner sweeper")
    game.play(1, "cutter stitcher couturier")
    game.play(0, "cutter runner sweeper")
    assert game.due == [2]
    assert game.told().count("has picked") == 2
    assert "Cutter" not in game.told()
    assert game.game.view(game.state, 0).known.shops[1].hand == []
    game.play(2, "cutter runner sweeper")
    assert names(game.state.shops[1].hand) == ["cutter", "stitcher", "couturier"]
    assert sorted(names(game.state.shops[1].supply)) == ["runner", "sweeper"]
    assert [seat for seat in range(3) if game.game.menu(game.state, seat)] == [game.state.first]


@pytest.mark.rule("ROC-8")
def test_a_short_supply_is_taken_whole_and_the_discards_make_up_the_rest():
    game = Game()
    game.rest_round()
    shop = game.state.shops[0]
    assert (names(shop.hand), shop.discards) == (["stitcher", "sweeper"], [])
    assert game.open(0) == ["couturier", "cutter", "runner"]
    assert game.step(0, "runner").whole


@pytest.mark.rule("ROC-8")
def test_a_supply_of_exactly_three_leaves_the_discards_until_a_card_is_needed():
    table = Table("couturier stitcher")
    table.rest_round()
    assert (len(table.shop.hand), table.shop.supply, len(table.shop.discards)) == (3, [], 2)
    assert table.due == [1]
    table.rest_round()
    assert (len(table.open(0)), table.shop.discards) == (5, [])


@pytest.mark.rule("ROC-9")
def test_turns_go_clockwise_and_skip_empty_hands():
    table = Table("couturier stitcher", players=3)
    order = []
    for text in ("couturier", "stitcher", "stitcher", "stitcher"):
        order += table.due
        assert table.state.round == 1
        table.play(order[-1], f"{text} no action")
    assert (order, table.state.round) == ([0, 1, 2, 0], 2)


@pytest.mark.rule("ROC-22")
@pytest.mark.parametrize(
    ("kitchens", "income"), [([], 5), (["left"], 7), (["right"], 8), (["left", "right"], 11)]
)
def test_income_is_five_and_more_with_kitchens_in_the_last_round_too(kitchens, income):
    table = Table(livre=0)
    table.state.round = 7
    table.fund(0, "statue", 0)
    for space in range(3):
        table.rent(0, "amber-gown", 0, space)
    for kitchen in kitchens:
        table.fund(0, f"{kitchen} kitchen", 0)
    table.rest_round()
    assert (table.shop.livre, table.due) == (income, [])
