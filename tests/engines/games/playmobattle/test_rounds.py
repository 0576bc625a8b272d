import pytest

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.games import GAMES
from engines.games.playmobattle.pack import Colour, Kind
from engines.games.playmobattle.phases import paths
from engines.games.playmobattle.state import Phase
from engines.store.models.table import Seat, Table
from engines.tables import options
from tests.engines.games.playmobattle.table import HOUSE, Shop

ROW = "1111 1111 1111 1111 1111"


@pytest.mark.rule("PMB-1")
def test_a_box_is_read_from_its_number_and_price():
    game = Shop("3750/$13 70123")
    assert (game.stats("a1"), game.unit("a1").hit_points, game.stats("a2")) == ("3750", 13, "0123")
    assert game.playing("a1", "a2").change("a1", damage=4).next_round().unit("a1").hit_points == 9


@pytest.mark.rule("PMB-2")
def test_a_corner_is_not_enough():
    game = Shop("1111 1111 1111", "1111 1111/w3 1111")
    assert [game.neighbours(name) for name in ("a1", "b2", "b3")] == ["a2 b1", "a2 a3 b1 b3", "a3 b2"]


def test_the_catalogue():
    boxes = HOUSE.catalogue
    assert len({box.name for box in boxes}) >= 120
    assert ({box.colour for box in boxes}, {box.kind for box in boxes}) == (set(Colour), set(Kind))
    assert any(box.sale for box in boxes)


@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_every_generated_shelf_is_playable(size):
    for seed in range(40):
        players = 2 + seed % 5
        state = GAMES["playmobattle"].start(HOUSE, Setup(players, {"size": size}), Referee(FastChance(seed)))
        shelf, start = state.shelf, len(state.shelf.rack)
        assert all(
            unit.box.size <= space.width
            for unit, space in zip(state.units[start:], shelf.spaces[start:], strict=True)
        )
        assert len(paths.Paths(shelf.near_bits, start, 99).ends) + 1 == len(shelf.spaces) - start
        assert sum((unit.box.sale or unit.box.price) <= state.money[0] for unit in state.units) >= 2 * players
        assert any(
            paths.from_space(shelf.near_bits, a, 6).can_lock(b)
            for a in range(start, len(shelf.near))
            for b in shelf.near[a]
        )


@pytest.mark.rule("PMB-4")
def test_the_opening_purchases():
    assert Shop(*[ROW] * 4).state.money == [200 * 32 // 100 // 2] * 2
    game = Shop(ROW, options={"money": "25"})
    [first] = game.due
    game.do("pass", "a5", "a1", "pass", "a3")  # a pass is not for good
    assert (game.state.owned(first), game.state.money[first], game.state.round) == ([0, 2], 5, 0)
    assert game.do("pass").state.round == 1


@pytest.mark.rule("PMB-5")
def test_the_richest_leads_and_the_others_follow_by_last_name():
    seats = [Seat(name, 1) for name in ("Ann young", "Bob Zed", "Éclair", "Di van Berg")]
    roll_call = options.roll_call(Table(1, "", 1, 1, 4, "", b"", seats=seats))
    assert roll_call == (3, 2, 0, 1)
    game = Shop(ROW, players=4, roll_call=roll_call).playing("a1", "a2", "a3", "a4").change("a1", marked=True)
    game.state.money = [3, 1, 2, 0]
    assert (game.next_round().state.order, game.unit("a1").marked) == ((0, 1, 3, 2), False)
    game.state.money = [3, 3, 3, 0]
    assert game.next_round().due == [2]


@pytest.mark.rule("PMB-6")
def test_locked_units_act_first_without_a_marker():
    game = (
        Shop("3111/orange 4911 5111 2111/orange")
        .change("a2", given_lock=True)
        .playing("a1 a2 a3", "a4", phase=Phase.LOCKED)
    )
    assert game.open(0) == ["a1", "a2", "collect"]
    assert game.open(0, "a2") == ["collect", "guard", "focus", "done"]
    game.do("a2 collect", "a1 collect", "collect")
    assert (game.state.money, game.state.phase, game.open(0)) == (
        [7, 2],
        Phase.ACTIONS,
        ["a1", "a2", "a3", "pass"],
    )


@pytest.mark.rule("PMB-7")
@pytest.mark.parametrize("moves", [("a2 collect", "strike a3"), ("a2 strike a3", "collect")])
def test_an_activation_is_a_tactical_action_and_an_attack(moves):
    game = Shop("1111 3511 1111 1111").playing("a1 a2", "a3 a4").do(*moves)
    assert (game.state.money[0], game.unit("a3").hit_points, game.due) == (3, 5, [1])
    assert game.do("pass").open(0) == ["a1", "pass"]
    assert game.do("a1 done").due == [1]


@pytest.mark.rule("PMB-8")
def test_recruitment_starts_with_the_poorest_and_needs_a_neighbour():
    game = Shop(ROW).playing("a1", "a5")
    game.state.money = [30, 20]
    assert game.do("pass", "pass").open(1) == ["a4", "pass"]
    assert game.do("a4", "pass").open(1) == ["a3", "pass"]


@pytest.mark.rule("PMB-19")
def test_mercenaries():
    game = (
        Shop("1111 1111/$20/sale6 1111 1111").playing("a1", "a4", phase=Phase.RECRUITMENT, money=12).do("a2")
    )
    assert (game.state.money[0], game.unit("a2").hit_points, game.open(1)) == (6, 20, ["a3", "pass"])
    game.change("a2", damage=3).next_round().do("pass", "pass")
    assert game.open(1, "a2") == ["11", "12"]
    game.do("a2 11")
    assert (game.state.money, game.unit("a2").owner, game.unit("a2").hit_points) == ([6, 1], 1, 17)


@pytest.mark.rule("PMB-28")
def test_grey_units_make_their_neighbours_cheaper():
    game = Shop("2111/grey 1111 3111/grey 1111/$2 1111").playing(
        "a1 a3", "a5", phase=Phase.RECRUITMENT, money=8
    )
    assert game.do("a2", "pass", "a4").state.money[0] == 8 - 5 - 1


@pytest.mark.rule("PMB-21")
def test_simulated_customers_visit_between_rounds():
    game = Shop(ROW, options={"customers": "simulated"}).playing("a1 a2", "a5")
    game.load(0, 4, 3)
    game.roll(1, 6).next_round()
    assert [unit and unit.owner for unit in game.state.units] == [None, 0, None, 1, None]
    assert (game.unit("a1"), game.game.result(game.state).totals) == (None, (10, 10))
    assert all(Shop(ROW).playing("a1", "a5").next_round().state.units)


@pytest.mark.rule("PMB-3", "PMB-21")
def test_the_host_reports_real_customers_in_public():
    game = (
        Shop("3511 1111 1111/x3 1111", options={"customers": "reported"}, host=1)
        .playing("a1", "a2")
        .do("a1 collect")
    )
    assert game.open(1, "a1 moved") == ["a2", "a4"]
    game.play(1, "a1 moved a2")
    assert game.open(0, "strike") == ["a1"]
    game.play(1, "a2 bought")
    assert (game.due, game.unit("a2")) == ([1], None)
    assert "A customer buys Ann’s A2 Box: −10 HP. Bob reports it." in game.told()
    assert game.game.menu(game.state, 0) is None


@pytest.mark.rule("PMB-30")
def test_the_last_one_in_wins():
    game = Shop(ROW, players=3).playing("a1", "", "a3").next_round()
    assert 1 not in game.state.order
    game.change("a1", owner=None).next_round()
    assert (game.due, game.game.result(game.state).places) == ([], (2, 3, 1))


@pytest.mark.rule("PMB-30")
@pytest.mark.parametrize(
    ("damage", "money", "winners"), [(1, [5, 0], (1,)), (0, [5, 0], (0,)), (0, [5, 5], (0, 1))]
)
def test_the_shop_closes_after_round_eight(damage, money, winners):
    game = Shop(ROW).playing("a1", "a5").change("a1", damage=damage)
    game.state.money = money
    while game.due:
        game.next_round()
    assert (game.state.round, game.game.result(game.state).winners) == (8, winners)
