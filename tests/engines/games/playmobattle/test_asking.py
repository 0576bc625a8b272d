"""What the buttons, forms, events and hints say."""

import pytest

from engines.core import lookup, orders
from engines.core.choices import Tone
from engines.core.errors import Refusal
from engines.games.playmobattle.state import Phase
from engines.store.models.table import Seat, Status, Table
from engines.tables.play.moves import play_order
from engines.tables.play.sitting import Sitting
from tests.engines.games.playmobattle.table import Shop
from tests.support.driver import NAMES, say


def warning(game, move):
    return say(game.step(game.due[0], move).warning)


def outcomes(game, text=""):
    return {choice.token: say(choice.outcome) for choice in game.step(game.due[0], text).menu.answers()}


def split(game, text, *labels):
    """Fills the form with these answers, and plays it."""
    seats = [Seat(name, n, awaited=not n) for n, name in enumerate(NAMES[:2])]
    table = Table(1, game.key, 1, 1, 2, "", bytes(32), Status.RUNNING, seats=seats)
    step = game.step(0, text)
    [field] = orders.form_of(step).fields
    answers = {say(answer.label).partition(",")[0]: answer for answer in field.answers}
    picks = [[orders.answer_key(answers[label]) for label in labels]]
    play_order(Sitting(table, game.game, game.pack, game.state), 0, orders.fill(step, picks))
    return game


def test_a_guard_says_what_it_changes_and_warns_where_that_helps_the_enemy():
    game = Shop("0900 0600 0000").playing("a1 a2", "a3")
    assert outcomes(game, "a2 guard") == {"a1": "9 → 6, weakens yours", "a3": "0 → 6, protects an enemy"}
    assert "Bob’s A3 Box harder to Strike" in warning(game, "a2 guard a3")
    assert "your own A1 Box easier to Strike" in warning(game, "a2 guard a1")
    assert warning(game, "a1 guard a2") == ""


def test_no_button_guards_the_only_neighbour_unasked():
    step = Shop("0600 0000").playing("a1", "a2").step(0, "a1")
    assert step.presumed(next(choice for choice in step.choices() if choice.token == "guard")) is None


def test_passing_warns_of_unused_boxes():
    game = Shop("3111 4111 1111").playing("a1 a2", "a3")
    assert warning(game, "pass").startswith("If the others pass too, that ends this round’s actions")
    game.change("a3", marked=True)
    assert (
        warning(game, "pass")
        == "Passing now ends this round’s actions, with 2 boxes unused. That leaves $7 uncollected."
    )


def test_passing_up_a_purchase_warns_only_where_it_cannot_be_made_good():
    assert "you are out" in warning(Shop("1111 1111"), "pass")
    game = Shop("1111 1111/$12 1111").playing("a1", "a3", phase=Phase.RECRUITMENT, money=20)
    assert warning(game, "pass") == ""
    game.state.round = 8
    assert "You could still buy 12 HP" in warning(game, "pass")


def test_stopping_warns_of_money_and_damage_that_are_given_up():
    game = Shop("3510 1100 1111").playing("a1", "a2")
    assert "gives up $3 and a Strike on A2" in warning(game, "a1 done")
    assert "gives up a Strike on A2" in warning(game.do("a1 collect"), "done")
    assert warning(Shop("3010 1100 1111").playing("a1", "a2").do("a1 collect"), "done") == ""


@pytest.mark.parametrize(
    ("row", "own", "move", "words"),
    [
        ("0003/green 1111", "a1", "a1 focus a2 combat 3", "strengthens Bob’s A2"),
        ("0500 1111 1911", "a1", "a1 reach", "no Attack would work"),
        ("0050 1111 1111", "a1", "a1 evade a2 a3 lock", "gives Bob’s A2 Box a free Tactical action"),
        ("0050/red 1111/orange 1111 1111", "a1 a2", "a1 evade a2 a4 lock", "destroys your own A2"),
    ],
)
def test_other_moves_that_backfire_warn(row, own, move, words):
    others = " ".join(f"a{n + 1}" for n in range(len(own.split()), len(row.split())))
    assert words in warning(Shop(row).playing(own, others), move)


@pytest.mark.rule("PMB-19", "PMB-28")
def test_a_price_comes_with_its_sum():
    game = Shop("4111/grey 1111/$25/sale18 1111").playing("a1", "a3", phase=Phase.RECRUITMENT, money=20)
    assert outcomes(game)["a2"] == "25 HP for $14, can be outbid"
    assert "The price of A2 is $25 − $7 on sale − $4 neighbour discount = $14." in game.do("a2").told()
    assert game.outcomes()[0] == "Ann buys A2 Box for $14: +25 HP."


@pytest.mark.rule("PMB-26", "PMB-29")
def test_a_test_is_told_with_what_it_needed():
    game = Shop("0200/purple 1311/blue 1111").playing("a1", "a2 a3").do("a1 strike a2")
    assert game.outcomes() == [
        "Ann’s A1 strikes Bob’s A2 Box: −2 HP. Combat 9 (its power) beats 5 (3 + its power)."
    ]


@pytest.mark.rule("PMB-11", "PMB-13", "PMB-24")
@pytest.mark.parametrize(
    ("row", "moves", "told"),
    [
        ("0404 0700 0000", ["a1 focus combat 4", "strike a2"], "−8 HP. Combat 8 (earlier Focus) beats 7."),
        ("0400 0000 0300", ["a1 reach", "strike a3"], "−4 HP. With Reach, Combat 4 beats 3."),
        ("0200/purple 0900 0000", ["a1 guard a2", "strike a2"], "Combat 9 (its power) beats 2 (guarded)."),
        ("0400 0300 0000", ["a1 strike a2"], "−4 HP."),
    ],
)
def test_a_strike_is_told_with_any_cause_that_the_printed_numbers_hide(row, moves, told):
    assert Shop(row).playing("a1", "a2 a3").do(*moves).outcomes()[-1].endswith(told)


@pytest.mark.rule("PMB-25")
def test_a_focus_stays_in_the_news_after_the_attack_that_follows():
    game = Shop("S 1111", "0008/green 3000 1111").playing("a1 a2", "s1 a3")
    told = game.do("a1 focus a2 influence 8", "topple s1").outcomes()
    assert told[0] == "Ann’s A1 focuses on A2 Box: Influence +8."


def test_a_box_with_no_enemy_near_is_asked_only_about_a_push():
    game = Shop("3020 0000 0000").playing("a1", "a3").do("a1 collect")
    assert say(game.step(0, "").menu.prompt) == "No enemy is near A1. Does it push a neighbour away?"


def test_a_button_that_opens_a_question_does_not_read_like_a_move():
    game = Shop("5555 1111 1111 1111").playing("a1", "a2")
    for text in ("", "a1", "a1 evade", "a1 intimidate", "a1 move", "a1 strike"):
        for choice in game.step(0, text).menu.answers():
            assert say(choice.outcome).endswith("…") == bool(choice.then)


def test_an_evade_with_no_enemy_to_push_is_quiet():
    for enemy, tone in (("a2", Tone.USUAL), ("a4", Tone.QUIET)):
        assert Shop("0020 1111 1111 1111").playing("a1", enemy).step(0, "a1").find("evade").tone is tone


@pytest.mark.rule("PMB-21")
def test_a_customers_roll_says_what_was_needed():
    game = Shop("1111 1111 1111 1111 1111", options={"customers": "simulated"}).playing("a1 a2", "a5")
    game.load(0, 4, 3)
    told = game.roll(2, 3).next_round().told()
    assert "rolls 2. A roll of up to 2 buys.\nA customer buys Ann’s A1 Box: −10 HP." in told
    assert "rolls 3. A roll of up to 2 buys.\nA customer swaps Bob’s A5 Box with A4 Box." in told


def test_who_must_pass_is_logged_once_a_phase():
    game = Shop("1000 1000 1000 1000 1000").playing("a1 a2 a3 a4", "a5")
    game.do("a1 collect", "a5 collect", "a2 collect", "a3 collect")
    assert game.told().count("Bob must pass, with no box left to activate.") == 1
    assert "Bob’s A5 has no Attack that would work." in game.told()
    assert game.outcomes() == []


@pytest.mark.rule("PMB-13")
def test_a_split_of_all_points_is_one_form_and_keeps_the_attack():
    game = split(Shop("1115 2113").playing("a1", "a2"), "a1 focus", "Combat +3", "Agility +2")
    assert (game.stats("a1"), game.due) == ("1435", [0])
    assert "strike" in game.open(0)


@pytest.mark.rule("PMB-13")
def test_a_split_that_is_the_last_action_drops_what_is_left_over():
    game = Shop("1115 2113").playing("a1", "a2").do("a1 collect")
    split(game, "intimidate a2", "Influence −2", "Willpower −1")
    assert (game.stats("a2"), game.due) == ("0112", [1])


@pytest.mark.rule("PMB-25")
def test_a_green_box_splits_its_points_on_a_neighbour():
    game = Shop("1111 0004/green 1111").playing("a1 a2", "a3")
    assert split(game, "a2 focus a1", "Influence +1", "Combat +3").stats("a1") == "2411"


def test_a_split_of_too_many_points_is_refused():
    with pytest.raises(Refusal, match=r"3 \+ 3 = 6 points, and you have 5"):
        split(Shop("1115 2113").playing("a1", "a2"), "a1 focus", "Combat +3", "Agility +3")


def test_a_hint_gives_its_reason_and_bids_are_one_idea():
    game = Shop("0700 1411").playing("a1", "a2")
    advice = game.game.advice(game.state, 0, game.step(0, "a1 strike a2"))
    assert say(advice) == "Strike Bob’s A2 Box with A1. They lose 7 HP."
    assert game.game.idea(game.state, ("a1", "collect")) != game.game.idea(game.state, ("a1", "strike", "a2"))
    game.state.phase = Phase.RECRUITMENT
    assert game.game.idea(game.state, ("a2", "10")) == game.game.idea(game.state, ("a2", "11"))


def test_lookup_describes_a_box_in_sentences():
    game = Shop("1111 1111").game
    assert say(lookup.find(game, game.house_pack, "fjord scout")[0].text) == (
        "This box has Influence 3, Combat 6, Agility 2 and Willpower 8. "
        "It is on sale for $9, and has 15 HP. Its power is Logistics, and its size is 2."
    )


@pytest.mark.rule("PMB-18")
def test_a_guard_on_a_special_is_said_to_be_of_no_use():
    game = Shop("S 0000", "0600 1111").playing("s1 a1", "a2")
    assert outcomes(game, "a1 guard")["s1"] == "no effect"
    assert "a Special falls to any Attack" in warning(game, "a1 guard s1")


def test_a_focus_is_not_said_to_help_a_collect_that_it_replaces():
    game = Shop("1115 1111").playing("a1", "a2")
    assert say(game.step(0, "a1 focus").choices()[0].detail) == "for Manipulate, and to defend"


def test_no_form_gets_round_the_warning_against_strengthening_an_enemy():
    assert orders.form_of(Shop("0003/green 1111").playing("a1", "a2").step(0, "a1 focus a2")) is None


@pytest.mark.rule("PMB-9", "PMB-13")
def test_a_split_names_the_amount_that_wins_a_test():
    [field] = orders.form_of(Shop("1419 1611").playing("a1", "a2").step(0, "a1 focus")).fields
    assert "Combat +3, to 7: beats A2" in [say(answer.label) for answer in field.answers[:3]]
    assert len(field.answers) == 25


def test_a_split_takes_one_amount_for_a_statistic():
    with pytest.raises(Refusal, match="one amount for each"):
        split(Shop("1115 2113").playing("a1", "a2"), "a1 focus", "Combat +1", "Combat +2")


@pytest.mark.rule("PMB-11")
def test_a_strike_says_what_the_target_loses():
    game = Shop("0100/$9 0500 0100/$3").playing("a2", "a1 a3")
    assert outcomes(game, "a2 strike") == {"a1": "5 damage", "a3": "destroys 3 HP"}


def test_an_action_of_no_use_is_quiet_and_a_useful_guard_names_its_box():
    game = Shop("0600 0200 0000 0900").playing("a1 a2", "a4")
    assert outcomes(game, "a1")["guard"] == "A2 defends with 6, not 2…"
    quiet = {choice.token for choice in game.step(0, "a2").choices() if choice.tone is Tone.QUIET}
    assert quiet == {"guard", "reach", "done"}


@pytest.mark.rule("PMB-19")
def test_a_box_on_sale_tells_its_catch_before_it_is_bought():
    game = Shop("1111/$12/sale8 1111")
    assert "A rival can take it for $13" in say(game.step(game.due[0]).choices()[0].detail)


@pytest.mark.rule("PMB-14")
def test_a_move_says_whom_it_brings_in_reach_and_where_both_boxes_went():
    game = Shop("0520 0000 0000 0100").playing("a1", "a4")
    assert outcomes(game, "a1 move") == {"a2": "", "a3": "can Strike A4"}
    assert "Ann moves A1 Box to A3. A3 Box goes to A1." in game.do("a1 move a3").told()


def test_income_is_routine_and_a_strike_is_not():
    game = Shop("3500 1100").playing("a1", "a2").do("a1 collect", "strike a2")
    *_, income, test, strike = game.referee.events
    assert (income.routine, test.log_only, strike.vital) == (True, True, True)


def test_the_parts_of_an_intimidate_are_one_line():
    game = Shop("1115 2113").playing("a1", "a2").do("a1 intimidate a2 influence 2", "willpower 3")
    assert game.outcomes() == ["Ann’s A1 intimidates Bob’s A2 Box: Influence −2 and Willpower −3."]


@pytest.mark.parametrize(
    ("price", "told"), [(12, "Bob leads with 12 HP."), (10, "Ann and Bob share the lead, with 10 HP.")]
)
def test_each_round_opens_with_the_lead(price, told):
    game = Shop(f"1111 1111/$50 1111/${price}").playing("a1", "a3").next_round()
    assert game.outcomes() == ["Round 2 of 8", told]


def lessons(game):
    return {topic for _, topic in game.referee.topics}


@pytest.mark.rule("PMB-18", "PMB-19")
def test_lessons_come_before_the_decisions_that_they_explain():
    game = Shop("S 1111/$3", "1111 1111/sale5").change("a2", bid=5)
    assert lessons(game) == set()
    assert lessons(game.playing("a1", "a2", phase=Phase.RECRUITMENT, money=10)) == {
        "bids",
        "neighbours",
        "special",
    }
    assert lessons(Shop("1111 1111").playing("a1", "a2")) == {"attacks"}
    assert "actions" in lessons(Shop("1111 1111").playing("a1", "a2").next_round())
