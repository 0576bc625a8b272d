"""The work behind a menu is bounded, and what it leaves unlisted can still be played from a record."""

import pytest

from engines.core.errors import Unreadable
from engines.core.typed import read_move
from engines.core.walking import Step
from engines.games.playmobattle.phases import path_search, paths
from engines.games.playmobattle.state import Phase
from tests.engines.games.playmobattle.table import Shop

DENSE = [" ".join(["1101/x1"] * 90), " ".join(["1101/x1/w6"] * 15)] * 9
ORDINARY = [" ".join(["1101"] * 12)] * 8


@pytest.fixture(autouse=True)
def nothing_cached():
    paths.from_space.cache_clear()
    yield
    paths.from_space.cache_clear()


@pytest.fixture
def no_steps(monkeypatch):
    monkeypatch.setattr(paths, "STEPS_A_NEIGHBOUR", 0)
    monkeypatch.setattr(paths, "SHARED_STEPS", 0)


def first(shop):
    return Step(shop.game.menu(shop.state, 0))


def evading(rows, own, other, agility):
    shop = Shop(*rows).playing(own, other).change(own, changes=(0, 0, agility, 0))
    return first(shop).follow([own, "evade", other])


@pytest.mark.rule("PMB-31")
@pytest.mark.parametrize("agility", [18, 10**30])
def test_a_dense_shelf_is_searched_within_the_budget(monkeypatch, agility):
    spent, spend = [], path_search.Search._spend
    monkeypatch.setattr(path_search.Search, "_spend", lambda self, n: (spend(self, n), spent.append(n)))
    assert evading(DENSE, "i45", "i46", agility).menu.open_choices()
    # Two questions, about spaces that have fewer than 6 neighbours on average; and the target's own check.
    assert sum(spent) < 2 * 40 * 6 * 945 + 3 * 50_000


@pytest.mark.rule("PMB-15")
def test_agility_33_locks_anywhere_on_an_ordinary_shelf():
    """No space is more than 10 away, and the way round one takes at most 8 more."""
    choices = evading(ORDINARY, "d6", "d7", 33).choices()
    assert len(choices) == 95
    assert all(choice.then for choice in choices)


@pytest.mark.rule("PMB-31")
def test_answers_do_not_depend_on_the_order_of_asking():
    shop = Shop(*DENSE)
    one, other = (paths.Paths(shop.state.shelf.near_bits, shop.at("i46"), 18) for _ in range(2))
    answers = {end: one.can_lock(end) for end in one.ends}
    assert answers == {end: other.can_lock(end) for end in reversed(other.ends)}
    assert set(answers.values()) == {True, False, None}


@pytest.mark.rule("PMB-31")
@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize(("rest", "locked"), [((), False), (("no lock",), False), (("lock",), True)])
def test_a_lock_that_is_not_found_is_not_offered_but_its_record_plays(no_steps, edition, rest, locked):
    shop = Shop("1191 1101 1101", edition=edition).playing("a1", "a2")
    with pytest.raises(Unreadable, match="whole move already"):
        read_move(first(shop).menu, "a1 move a3 lock")
    shop.game.play(shop.state, first(shop).follow(["a1", "move", "a3", *rest]), shop.referee)
    assert (shop.unit("a3").owner, shop.unit("a3").locked) == (0, locked)


def test_a_record_cannot_lock_where_no_path_does():
    step = first(Shop("1191 1101 1101").playing("a1", "a2")).follow(["a1", "move", "a2"])
    assert step.taken[-1].former_question is None
    with pytest.raises(Unreadable):
        step.follow(["lock"])


@pytest.mark.rule("PMB-31")
def test_a_target_in_doubt_that_fits_nowhere_stays(no_steps):
    shop = Shop("1191 1101/x3 1101").playing("a1", "a2").do("a1 evade a2 stay")
    assert shop.unit("a2").owner == 1
    assert not shop.state.turn.attack


@pytest.mark.rule("PMB-13", "PMB-25")
def test_any_amount_of_a_vast_focus_can_be_typed():
    shop = Shop("1101 1101").playing("a1", "a2").change("a1", changes=(0, 0, 0, 10**30))
    listed = [choice.token for choice in first(shop).follow(["a1", "focus", "combat"]).choices()]
    assert (len(listed), listed[0], listed[-1]) == (300, str(10**30 + 1), "1")
    for wrong in ("0", "0777", str(10**30 + 2), "9" * 5000):
        with pytest.raises(Unreadable):
            first(shop).follow(["a1", "focus", "combat", wrong])
    assert shop.do("a1 focus combat 777").unit("a1").changes[1] == 777


@pytest.mark.rule("PMB-19")
@pytest.mark.parametrize("rest", [["500200"], ["from 500013", "500200"]])
def test_any_bid_from_a_vast_purse_can_be_made(rest):
    shop = Shop("1101 1101/sale8").change("a2", bid=8)
    shop.playing("a1", "a2", phase=Phase.RECRUITMENT, money=10**30)
    assert len(first(shop).follow(["a2"]).choices()) == 1200
    assert read_move(first(shop).menu, "a2 500200").path == ("a2", "500200")
    shop.game.play(shop.state, first(shop).follow(["a2", *rest]), shop.referee)
    assert (shop.unit("a2").owner, shop.unit("a2").bid) == (0, 500_200)
