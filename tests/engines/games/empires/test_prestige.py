import pytest

from engines.games.empires.state import Source
from tests.engines.games.empires.table import Empires


def awards(game):
    return [empire.earned[Source.AWARDS] for empire in game.prestige().empires]


@pytest.mark.rule("PGE-23")
def test_units_recover_and_territories_pay():
    game = Empires().bare().lay(b1="gym").put(0, "TS", b1="L").put(0, b2="").prestige()
    assert (game.there("b1"), game.there("c2")) == ((0, "LTS", ""), (0, "L", ""))
    assert game.empires[0].popularity == 4 + 3 + 2


@pytest.mark.rule("PGE-24")
def test_awards():
    assert awards(Empires("yellow", "blue", "pink").bare()) == [0, 0, 0]
    game = Empires("yellow", "blue", "pink").bare().lay(b1="tree", b2="tree", b3="gym", b5="tree")
    game.put(0, b1="", b2="", b4="").put(1, b3="", k="", b5="")
    # Territories and playgrounds are tied, and Bob is more popular, 11 to 8.
    assert awards(game) == [1, 3, 0]


@pytest.mark.rule("PGE-25")
def test_everyone_in_last_place_draws():
    game = Empires().bare().scored(2, 5, 2, 3).prestige()
    assert [len(empire.plans) for empire in game.empires] == [1, 0, 1, 0]
    assert game.empires[0].plans[0].name in game.told(0)
    assert game.empires[0].plans[0].name not in game.told(1)


@pytest.mark.rule("PGE-26")
def test_the_end_and_its_tie_breaks():
    def winners(points, round_=1, **places):
        game = Empires("yellow", "blue", "pink").bare().lay(b1="hill", b2="field", b3="field").scored(*points)
        game.put(2, b2="", b3="", b4="").put(1, **places).state.round = round_
        return not game.prestige().due and game.game.result(game.state).winners

    assert not winners([14, 14, 0])
    assert winners([15, 14, 0], k="") == (1,)
    assert winners([15, 15, 0], b1="") == (1,)
    assert winners([15, 15, 0]) == (0,)
    assert winners([3, 4, 0], 20) == (1,)


@pytest.mark.rule("PGE-26")
def test_no_score_falls_below_zero():
    game = Empires().bare().put(0, a1="S").put(1, k="").moving().do("a1 k all", "end")
    assert game.points[:2] == [2, 0]


@pytest.mark.rule("PGE-27")
@pytest.mark.parametrize(("players", "die"), [(4, 6), (5, 8)])
def test_the_teacher_and_the_first_player_move_on(players, die):
    walks = set()
    for seed in range(50):
        game = Empires(*[""] * players, seed=seed)
        start, second = game.state.teacher, game.state.order()[1]
        walks.add((game.prestige().state.teacher - start) % len(game.state.ground.layout.middle))
        assert game.state.first == second
    assert walks == set(range(1, die + 1))


@pytest.mark.rule("PGE-31")
def test_where_an_exiles_leaders_return():
    assert Empires().bare().put(1, c2="").put(0, b1="L", k="").prestige().there("b1") == (0, "LL", "")
    game = Empires().bare().lay(b1="gym", b2="bars").put(1, c2="").put(0, b1="", b2="", b3="").prestige()
    assert game.open(0) == ["b1", "b2"]
    assert game.do("b2").there("b2") == (0, "LL", "")


@pytest.mark.rule("PGE-32")
def test_a_minor_faction_helps_until_the_home_is_held_again():
    game = Empires().bare().put(0, b5="S").put(1, a1="L").moving()
    game.load("lunch-table", "band")
    game.do("b5 c6 all", "end")
    assert (game.due, game.open(1)) == ([1], ["lunch-table", "band"])
    assert game.game.view(game.state, 0).known.empires[1].offer == ()
    assert game.do("cool table").prestige().empires[1].popularity == 2 + 3 + 5
    assert "Marching Band" not in game.told(0)
    assert game.put(1, c6="").prestige().empires[1].minor is None


@pytest.mark.rule("PGE-33")
@pytest.mark.parametrize(("haven", "fled"), [({"b1": ""}, (3, "LT", "")), ({}, (None, "", ""))])
def test_the_uprising(haven, fled):
    game = Empires("yellow", "grey", "pink", "blue").bare().put(3, c2="LKTTS", **haven).scored(5, 0, 0, 5)
    game.roll(4, 3, 6, 5).prestige()
    assert game.there("c2") == (0, "LL" + "T" * 7 + "S" * 8, "")
    assert game.there("b1") == fled
    assert game.empires[0].earned[Source.CONQUEST] == 5


def duel(card, *rolls):
    """Round 2 with that Empire card, up to the first player's turn."""
    game = Empires("yellow", "grey").bare().put(0, b1="SS").put(1, b5="S", b6="SSS", a4="SSSS").scored(3, 0)
    game.load(game.pack.plans[0], card)
    game.state.decrees = ()
    game.prestige().roll(*rolls).state.teacher = game.at("b10")
    return game.do(*["0 throwers 0 sluggers 0 plans"] * 2)


@pytest.mark.rule("PGE-35")
def test_the_neutral_empire_refills_scores_and_wins():
    game = Empires("yellow", "grey")
    assert game.state.territories(2) == tuple(range(7))
    game = duel("nap")
    assert (game.there("k"), game.there("a1"), game.there("a4")) == (
        (2, "TTSSS", ""),
        (2, "TSSS", ""),
        (1, "SSSS", ""),
    )
    game = Empires("yellow", "grey").bare().put(0, **{f"b{n}": "" for n in range(1, 7)}).scored(0, 0, 11)
    assert awards(game) == [0, 0, 2 + 1 + 1]
    result = game.game.result(game.state)
    assert (game.due, result.winners, str(result.verdict)) == ([], (), "The Empire wins.")


@pytest.mark.rule("PGE-35")
@pytest.mark.parametrize(
    ("card", "sign"),
    [
        ("land-grab", "Empire takes B2 Sandbox."),
        ("bully", "attacks B5"),
        ("tall-poppy", "attacks B1"),
        ("keep-out", "attacks A4"),
        ("pelting", "Empire aims at A4"),
    ],
)
def test_empire_cards_that_strike(card, sign):
    game = duel(card)
    assert sign in game.told()
    assert game.told().count("aims at") == 3 * (card == "pelting")


def test_empire_cards_that_do_not():
    assert "Empire marches" not in duel("nap").told()
    assert duel("parade").empires[2].earned[Source.CARDS] - duel("nap").empires[2].earned[Source.CARDS] == 1
    assert duel("draft").there("k") == (2, "TTSSSSS", "")
    game = duel("dig-in").put(2, a2="S").moving(0).put(0, b2="S").roll(1, 4).do("b2 a2 all", "end", "fight")
    assert "Empire needs 4+ and rolls 4: 1 stun." in game.told()
