"""Buttons and forms: what they say, and that they make the moves that they name."""

import pytest

from engines.core import orders
from engines.core.errors import Refusal
from engines.games.empires.effects import Token
from engines.games.empires.state import Losses
from tests.engines.games.empires.table import Empires, squad
from tests.support.driver import say


def buttons(game, text=""):
    return {each.tokens: (say(each.label), say(each.outcome)) for each in game.step(0, text).menu.shortcuts()}


def send(game, text, *labels):
    """Fills the form with the answers that begin so, one for each field."""
    step = game.step(0, text)
    picks = [
        [orders.answer_key(next(answer for answer in field.answers if say(answer.label).startswith(label)))]
        for field, label in zip(orders.form_of(step).fields, labels, strict=True)
    ]
    order = orders.fill(step, picks)
    game.game.play(game.state, order.first, game.referee)
    for path in (*order.later, *[order.closing] * bool(order.closing)):
        game.game.play(game.state, game.step(0).reach(path), game.referee)
    return game


def test_a_destination_says_who_goes_and_the_odds():
    game = Empires().bare().put(0, b2="LLSSS").put(1, b3="S").moving()
    offered = buttons(game, "b2")
    assert offered["a2", "all"] == ("All 5 to A2", "")
    assert offered["k", "all"] == ("2 leaders to K", "")
    assert offered["b3", "all"] == ("All 5 to B3", ">95% to win")


def test_leaders_and_knights_that_go_ahead_are_counted():
    game = Empires("blue", "grey", "pink", "green").bare().put(0, b2="LKS").moving()
    assert buttons(game, "b2")["k", "all"] == ("2 of 3 to K", "")


def test_a_lone_unit_has_one_button_for_each_place():
    game = Empires().bare().put(0, c2="S").put(1, a1="L", b1="S").moving()
    [choice] = [choice for choice in game.step(0, "c2").choices() if choice.token == "b2"]
    assert (list(buttons(game, "c2")), say(choice.outcome)) == ([("b1", "all")], "+2 popularity")
    assert say(game.step(0, "c2 b2").warning) == say(choice.warning) != ""


def test_an_army_with_one_march_names_it_on_its_button():
    game = Empires("yellow", "grey", "pink").bare().put(0, c2="S")
    game.state.tokens = ((game.at("b1"), Token.PUDDLE),)
    assert say(game.moving().step(0, "c2").taken[0].outcome) == "goes to B2"


def test_a_likely_loss_asks_first():
    game = Empires().bare().put(0, b2="SSSS").put(1, b3="SS").moving()
    assert say(game.step(0, "b2 b3 all").warning) == ""
    assert "You will probably lose" in say(game.step(0, "b2 b3 one").warning)
    assert "You will probably lose" in game.prompt(0, "b2 b3 some 1 slugger")


def test_leaders_that_no_roll_can_remove_are_pointed_out():
    game = Empires().bare().lay(b3="tree").put(0, b2="T" * 9).put(1, b3="L").moving()
    assert "<5%. No roll can knock out a leader there" in say(game.step(0, "b2 b3 all").warning)


def test_emptying_the_home_is_said_and_asks_first_if_someone_can_walk_in():
    game = Empires().bare().put(0, c2="SS").moving()
    assert {outcome for _, outcome in buttons(game).values()} == {"+2 popularity"}
    assert "home" not in game.prompt(0, "c2")
    assert say(game.step(0, "c2 b1 all").warning) == ""
    game.put(1, a1="L")
    assert {outcome for _, outcome in buttons(game).values()} == {"risks home"}
    assert "An enemy can reach your home." in game.prompt(0, "c2")
    assert (
        say(game.step(0, "c2 b2 all").warning)
        == "This leaves your home empty, and the Teacher’s Pets can reach it."
    )
    assert say(game.step(0, "c2 b2 some 2 sluggers").warning)
    assert say(game.step(0, "c2 b2 one").warning) == ""


def test_a_march_does_not_give_up_shots_unawares():
    game = Empires().bare().lay(b2="slide").put(0, b2="TT", a1="S").put(1, b3="S").moving()
    assert buttons(game) == {("bombard", "b2", "b3"): ("Shoot at B3", "25% to hit")}
    assert "free shots" in say(game.step(0, "a1 k all").warning)
    assert orders.form_of(game.step(0)) is None


def test_one_form_orders_every_army_and_ends_the_turn():
    game = Empires().bare().put(0, b2="LLSS", b5="TT", c2="S").moving()
    send(game, "", "Stay", "2 leaders to K", "All 2 to A3")
    assert [game.there(name)[:2] for name in ("k", "a3", "b2", "c2")] == [
        (0, "LL"),
        (0, "TT"),
        (0, ""),
        (0, "S"),
    ]
    assert game.due == [1]


def test_the_form_opens_on_no_risk_and_on_no_order_that_may_be_out_of_view():
    game = Empires().bare().put(0, c2="SS", a2="S").put(1, k="SSSSS", b1="S").moving()
    first, second = orders.form_of(game.step(0)).fields
    [usual] = [answer for answer in first.answers if answer.usual]
    assert any(say(answer.label).startswith("⚠️") for answer in first.answers)
    assert not say(usual.label).startswith("⚠️")
    assert [say(answer.label) for answer in second.answers if answer.usual] == ["Stay"]


def test_the_marches_of_different_armies_have_the_same_effect_in_any_order():
    marches = ("b2 a2 half", "a2 k all", "a1 a2 all")
    one, other = (
        Empires().bare().put(0, b2="TTSS", a2="LS", a1="SS").moving().do(*order)
        for order in (marches, marches[::-1])
    )
    for part in ("active", "invaders", "moved"):
        assert getattr(one.state, part) == getattr(other.state, part)


def test_a_split_takes_one_form():
    game = Empires().bare().put(0, b2="LTTSSS").moving()
    with pytest.raises(Refusal, match="at least one"):
        send(game, "b2 a2", "0", "0", "0")
    assert send(game, "b2 a2", "0", "1", "2").there("b2") == (0, "LTS", "")


def test_recruits_take_one_button_or_one_form():
    game = Empires()
    game.empires[0].popularity = 9
    assert [label for label, _ in buttons(game).values()][:2] == ["1 thrower, 3 sluggers", "3 throwers"]
    with pytest.raises(Refusal, match="That costs 11 popularity, and you have 9"):
        send(game, "", "1", "2", "1")
    assert "lose the 6 popularity" in say(game.step(0, "1 thrower 0 sluggers 0 plans").warning)
    empire = send(game, "", "1", "1", "1").empires[0]
    assert (empire.cart.recruits, len(empire.plans)) == (squad("TS"), 1)


def test_losses_are_one_list_of_every_way():
    game = Empires().bare().put(0, b2="LTS").put(1, b3="TT").order(0, away=False).attack(1, 1, 8, 6)
    [field] = orders.form_of(game.step(0)).fields
    assert [say(answer.label) for answer in field.answers] == [
        "1 slugger out; 1 thrower stunned",
        "1 thrower out; 1 slugger stunned",
        "1 leader out; 1 slugger stunned",
        "1 leader out; 1 thrower stunned",
    ]
    assert all(game.step(0).reach(answer.tokens).whole for answer in field.answers)


def test_the_cheapest_losses_have_a_button():
    game = Empires().bare().put(0, b2="TSS").put(1, b3="T").order(0, away=False).attack(1, 6)
    assert list(buttons(game).values()) == [("1 slugger stunned", "")]


def test_odds_that_count_in_an_earlier_march_say_so():
    game = Empires().bare().put(0, a1="S" * 8, a2="S", b5="S").put(1, k="S").moving().do("a1 k all")
    assert buttons(game, "a2")["k", "all"][1] == "joins 8, >95% to win"
    labels = [say(answer.label) for answer in orders.form_of(game.step(0)).fields[0].answers]
    assert ">95% to win: 1 slugger with your 8 at K Kidopolis" in labels


def test_ending_the_turn_keeps_its_name_before_a_battle():
    game = Empires().bare().put(0, b2="SS").put(1, b3="S").moving().do("b2 b3 one")
    [end] = game.step(0, "fight 1 battle").taken
    assert (say(end.label), say(end.outcome)) == ("End turn", "fight 1 battle")


def test_an_attacker_is_warned_of_cards_only_if_the_defender_may_hold_one():
    game = Empires().bare().put(0, b2="S").put(1, b3="S").moving().do("b2 b3 all", "end")
    assert "cards" not in game.prompt(0)
    assert "cards may still change the odds" in game.give(1, "tattle").prompt(0)


def test_no_mix_is_offered_on_top_of_an_order():
    game = Empires()
    assert "1 plan" not in [label for label, _ in buttons(game).values()]
    game.play(0, "1 thrower")
    assert buttons(game) == {}


def test_a_faction_card_says_what_it_costs():
    game = Empires().bare().put(0, b2="S").give(0, "stampede", "sugar-rush").moving()
    assert say(game.step(0, "stampede").warning) == (
        "You then lose The Whole Class (“Recruit 3 sluggers free.”) and Hornets’ Nest (“Adds 4 sluggers.”)."
    )
    assert say(game.step(0, "sugar rush").warning) == ""


def test_a_march_says_how_many_go():
    game = Empires().bare().put(0, b2="SS").moving()
    assert say(game.step(0, "b2 a2 all").taken[-1].outcome) == "2 units go"


def test_an_armys_suggestion_stays_while_another_marches():
    game = Empires().bare().put(0, a1="S" * 8, a2="SS").put(1, k="S" * 5, a3="S").moving()
    assert list(buttons(game))[:2] == [("a1", "k", "all"), ("a2", "a3", "all")]
    assert next(iter(buttons(game.do("a1 k all")))) == ("a2", "a3", "all")


def test_the_turn_names_a_card_only_if_it_can_be_played():
    game = Empires().bare().put(3, b2="S").give(3, "mud-slinging").moving(3)
    assert game.prompt(3, "") == "Which army marches?"
    assert "Play Mud Slinging first" in game.put(1, b3="S").prompt(3, "")


def test_buttons_say_what_they_start():
    game = Empires().bare().put(0, b2="S").put(1, b3="S").give(0, "dogpile").moving()
    assert say(game.step(0, "b2").taken[0].label) == "B2 army…"
    assert say(game.step(0, "move b2").trail) == "B2 army…"


def test_an_attackers_card_does_not_promise_the_fight_that_is_still_to_be_chosen():
    game = Empires().bare().put(0, b2="S").put(1, b3="SS").give(0, "ambush", "dogpile").moving()
    [ambush] = game.do("b2 b3 all", "end").step(0, "ambush").taken
    assert (say(ambush.label), ambush.outcome) == ("Play Ambush", "")
    assert game.do("play ambush").state.fight.round == 0


def test_a_fight_offers_no_retreat_where_there_is_none():
    game = Empires().bare().put(0, b2="S").put(1, b3="S").order(0, away=False).moving().do("b2 b3 all", "end")
    assert "may retreat" in game.says(0, "fight")
    assert game.put(1, b2="").says(0, "fight") == "you have nowhere to retreat to"


@pytest.mark.parametrize("losses", list(Losses))
def test_losses_by_the_orders_name_no_kind_of_unit(losses):
    game = Empires().bare().put(0, b2="TSS").put(1, b3="T").order(0, away=False, losses=losses).attack(1, 8)
    [usual] = game.step(0, "usual").taken
    assert [say(words) for words in (usual.label, usual.outcome, usual.detail)] == [
        "Use standing orders",
        "",
        "they pick who is hit",
    ]


def test_a_reopened_purchase_shows_and_preselects_what_was_ordered():
    game = Empires("blue", "grey", "pink")
    game.empires[0].popularity = 11
    game.play(0, "0 throwers 2 sluggers 1 plan")
    assert game.prompt(0) == "You have ordered 2 sluggers. Change that?"
    opened = [a.tokens for field in orders.form_of(game.step(0)).fields for a in field.answers if a.usual]
    assert opened == [("0 throwers",), ("2 sluggers",), ("0 plans",)]


def test_every_suggested_march_is_marked_alike():
    game = Empires().bare().lay(b1="gym", c1="tree", c3="field").put(0, c2="LLTTTTSSSSSS").moving()
    assert [outcome for _, outcome in buttons(game).values()] == [
        "+3 popularity",
        "+2 popularity",
        "+1 popularity",
    ]


def test_a_second_march_to_a_place_promises_nothing_more():
    game = Empires().bare().put(0, a1="S", a2="S").moving()
    assert buttons(game)["a2", "k", "all"][1] == "scores 2"
    assert game.do("a1 k all").step(0, "a2 k").taken[1].outcome == ""


def test_one_who_can_buy_nothing_is_told_so():
    game = Empires().bare()
    game.empires[0].popularity = 1
    assert game.prompt(0) == "You can buy nothing with 1 popularity. Finish?"
    assert game.step(0, "buy nothing").whole


def test_an_attack_that_will_probably_be_lost_is_not_suggested():
    game = Empires().bare().put(0, a2="SS").put(2, k="LL").moving()
    assert ("a2", "k", "all") not in buttons(game)
    assert ("k", "all") in buttons(game, "a2")


@pytest.mark.parametrize(
    ("rolls", "told"),
    [((6, 1), "You attacked B3, and now hold it."), ((1, 6), "You attacked B3, but Bob holds it.")],
)
def test_the_next_round_begins_with_how_your_last_attack_went(rolls, told):
    game = Empires().bare().put(0, b2="S").put(1, b3="S").attack(*rolls).prestige()
    assert told in game.prompt(0)
    assert "attacked" not in game.prompt(1)
