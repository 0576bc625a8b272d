"""What a person is asked and told: forms, shortcuts, outcomes, warnings, events, marks, hints and lessons."""

import pytest

from engines.core import lookup, orders
from engines.core.words import who
from engines.games.rococo.phases import forecasts, scoring
from engines.games.rococo.state import Spot
from engines.tables import account
from tests.engines.games.rococo.table import Game, Table, names
from tests.support.driver import say


def outcomes(table, text):
    return {say(choice.label): say(choice.outcome) for choice in table.step(0, text).menu.answers()}


def hint(table, text):
    return say(table.game.advice(table.game.view(table.state, 0).known, 0, table.step(0, text)))


def test_a_hand_is_picked_in_one_list():
    game = Game()
    step = game.step(0)
    [field] = (form := orders.form_of(step)).fields
    assert (field.least, field.most, len(field.answers), form.replaces) == (3, 3, 5, True)
    move = orders.fill(step, [[orders.answer_key(answer) for answer in field.answers[2:]]]).first
    game.game.play(game.state, move, game.referee)
    assert names(game.state.shops[0].hand) == ["runner", "stitcher", "sweeper"]


def test_a_pick_that_leaves_one_card_out_takes_one_tap():
    game = Game()
    shop = game.state.shops[0]
    shop.supply = shop.supply[:4]
    [first, *others] = game.step(0).menu.shortcuts()
    assert (say(first.label), first.tokens, len(others)) == (
        "All but the Couturier",
        ("cutter", "runner", "stitcher"),
        3,
    )


def test_a_button_keeps_a_tile_and_one_list_has_every_swap_that_can_be_paid():
    table = Table(livre=1)
    table.drawer(1, None, 5, None)
    step = table.step(0, "couturier acquire")
    assert [(say(each.label), each.tokens) for each in step.menu.shortcuts()] == [
        ("2 yellow silk (A1)", ("a1", "keep")),
        ("2 yellow silk (A3)", ("a3", "keep")),
    ]
    assert [say(answer.label) for answer in orders.form_of(step).fields[0].answers] == [
        "1 thread (A1)",
        "1 lace (A1)",
        "1 thread and 1 lace (A3)",
    ]


def test_a_tile_names_the_garments_that_it_completes():
    table = Table("runner", window="amber-gown")
    table.drawer(1, None, None, None)
    detail = say(table.step(0, "runner acquire a1 keep").taken[-1].detail)
    assert detail == "It is free. Enough for the Amber Gown."
    assert say(table.step(0, "runner acquire a1 lace").taken[-1].detail) == "It is free."
    table.play(0, "runner no action")
    assert table.step(0).menu.secret


def test_a_tile_says_what_it_would_waste_before_it_is_bought():
    table = Table(window="amber-gown")
    table.drawer(7, None, None, None)  # 3 yellow, for a gown that takes 2
    detail = say(table.step(0, "couturier acquire a1 keep").taken[-1].detail)
    assert detail == "It is free. Enough for the Amber Gown (1 bale wasted)."


def test_renting_says_what_livre_and_thimbles_are_worth():
    table = Table(rack="1", window="amber-gown")
    assert "10 unspent Livre score just 1" in say(table.step(0, "couturier tailor amber gown").menu.prompt)
    assert "Thimbles win" in say(table.step(0, "couturier tailor amber gown rent royal hall").menu.prompt)


@pytest.mark.parametrize("words", ["keep the silk", "keep 2 yellow silk", "swap for 1 lace"])
def test_keeping_and_swapping_can_be_typed(words):
    table = Table()
    table.drawer(1, 2, 3, 4)
    assert table.step(0, f"couturier acquire a1 {words}").whole


def test_a_lost_majority_is_told_with_what_decided_it():
    table = Table(livre=13)
    table.fund(1, "firework", 0)
    assert "Rivals can take" in say(table.step(0, "couturier fund firework").menu.prompt)
    assert table.refusal(0, "couturier fund firework 24") == "24 Livre: you have only 13."
    table.play(0, "couturier fund firework 13")
    told = "Fireworks majority: −6 prestige for Bob. The dearest firework wins the tie."
    assert table.outcomes()[-1].startswith(told)


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("no action", ["Bonus only: Ann gains 2 Livre."]),
        ("depute confirm", ["Ann lets the Sweeper go: +4 Livre.", "Bonus: Ann gains 2 Livre."]),
    ],
)
def test_a_bonus_that_comes_unasked_is_news(action, told):
    table = Table("sweeper")
    table.play(0, f"sweeper {action}")
    assert table.outcomes()[1:] == told


def test_a_bonus_tile_brings_no_lesson_on_the_halls():
    table = Table("runner")
    table.play(0, "runner acquire a1 keep")
    assert (table.due, "halls" in taught(table)) == ([0], False)


def test_a_plus_means_and_and_or_is_a_word():
    table = Table()
    assert say(table["tile-9"].face) == "1 yellow + 1 green"
    assert say(table["tile-9"].summary) == "It gives 1 yellow and 1 green silk, or else 1 thread or 1 lace."


def test_a_halls_button_gives_all_the_prestige_that_it_adds():
    table = Table(rack="1", window="amber-gown")
    table.fund(0, "firework", 3)
    table.fund(0, "statue", 0)
    table.rent(1, "mint-gown", 1, 0)
    table.rent(1, "mint-coat", 1, 2)
    assert forecasts.of_renting(table.state, 0, table["amber-gown"], 0, 2, 0).parts == (
        (2, "garment"),
        (5, "majority"),
        (4, "balcony"),
        (2, "statue set"),
    )
    offered = outcomes(table, "couturier tailor")
    assert (offered["Royal Hall"], offered["Mirror Hall"]) == ("+13 prestige", "+4 prestige")
    before = table.game.result(table.state).totals[0]
    table.play(0, "couturier tailor rent royal hall plain")
    assert table.game.result(table.state).totals[0] == before + 13


@pytest.mark.parametrize(("tokens", "gain"), [(2, 2 + 6), (1, 2)])
def test_a_forecast_counts_all_halls_only_with_a_token_for_it(tokens, gain):
    table = Table(tokens=tokens)
    for hall in range(4):
        table.rent(0, "amber-gown", hall, 2)
    assert forecasts.of_funding(table.state, 0, 4, 0).total == gain


def test_a_discount_shows_in_the_label_and_in_the_event():
    table = Table("steward", livre=4)
    table.play(0, "steward no action")
    assert outcomes(table, "firework") == {"9 − 5 = 4 Livre": "+9 prestige"}
    table.play(0, "firework 9")
    assert "Ann saves 5 Livre.\nBonus only: Ann funds a firework for 4 Livre: +9 prestige." in table.told()


@pytest.mark.parametrize(
    ("number", "gain", "rest"),
    [(1, 10, " and 6 for the majority"), (7, 9, ", 6 for the majority and −1 for the Livre left")],
)
def test_a_button_its_event_and_the_standing_agree(number, gain, rest):
    table = Table(livre=28)
    table.state.round = number
    table.fund(1, "firework", 0)
    before = scoring.standing(table.state).totals[0]
    assert ("for the Livre left" in hint(table, "couturier fund firework 13")) is (number == 7)
    assert outcomes(table, "couturier fund firework")["13 Livre"] == f"+{gain} prestige"
    table.play(0, "couturier fund firework 13")
    assert scoring.standing(table.state).totals[0] == before + gain
    assert f"Ann funds a firework for 13 Livre: +{gain} prestige." in table.outcomes()
    assert f"That is 4 for the decoration{rest}. The dearest firework wins the tie." in table.told()


def test_a_rented_garments_event_gives_the_sum_the_tie_and_the_reward():
    table = Table(rack="1", window="amber-gown")
    table.rent(1, "mint-gown", 1, 2)
    table.play(0, "couturier tailor rent mirror hall thimble 2 livre")
    assert table.told().splitlines()[-4:] == [
        "Ann takes this space: Thimble, +2 Livre.",
        "Ann rents out the Amber Gown in the Mirror Hall: +6 prestige.",
        "That is 2 for the garment and 4 for the majority. Thimbles win the tie.",
        "Mirror Hall majority: −4 prestige for Bob. Thimbles win the tie. Ann now leads, with 6.",
    ]
    assert [event.vital for event in table.referee.events[-4:]] == [False, True, False, True]
    assert len(table.outcomes()) == 3  # with the round's heading


def test_a_shared_first_place_is_not_called_the_lead():
    table = Table(rack="1", window="amber-gown")
    table.rent(1, "mint-gown", 0, 2)
    table.play(0, "couturier tailor rent royal hall plain")
    assert table.told().splitlines()[-2:] == [
        "That is 2 for the garment and 5 for a shared majority.",
        "Ann and Bob share the lead, with 7.",
    ]


def test_a_lead_that_a_bonus_brings_is_told():
    table = Table("portraitist", prestige=0)
    table.rent(0, "amber-gown", 3, 1)
    table.rent(0, "amber-coat", 3, 2)
    table.shops[1].prestige = 7
    table.play(0, "portraitist no action")
    assert table.outcomes()[-2:] == ["Bonus only: Ann gains 1 prestige.", "Ann now leads, with 8."]


def test_picking_and_skipping_are_no_news():
    game = Game()
    for seat in (0, 1):
        game.play(seat, "cutter runner sweeper")
    [seat] = game.due
    game.play(seat, "cutter favor")
    game.play(seat, "skip")
    assert [say(event.text) for event in account.so_far(game.referee.events)][1:] == [
        f"{say(who(seat))} takes the Queen's Favor: +5 Livre."
    ]


@pytest.mark.parametrize(("number", "shown"), [(6, 0), (7, 2 + 3)])
def test_livre_and_the_favor_are_shown_as_prestige_only_in_the_last_round(number, shown):
    table = Table(livre=15)
    table.state.round = number
    table.play(0, "couturier favor")
    assert scoring.standing(table.state).totals[0] == shown
    assert table.game.result(table.state).totals[0] == 2 + 3


def test_the_first_pick_explains_the_actions_and_what_becomes_of_the_others():
    game = Game()
    menu = game.step(0).menu
    assert say(menu.prompt).endswith("The other 2 work next round.")
    said = " ".join(say(choice.detail) for choice in menu.answers())
    assert {"Acquire", "Tailor", "Hire"} <= {
        say(term.name) for term in lookup.terms_in(game.game, game.pack, said)
    }


def taught(game):
    return {topic for _, topic in game.referee.topics} | {game.game.topic(game.state)}


def test_what_a_first_turn_can_do_is_taught_before_it():
    game = Game()
    assert taught(game) == {"pick"}
    for seat in (0, 1):
        game.play(seat, "cutter runner sweeper")
    assert taught(game) == {"act", "decorations"}
    said = " ".join(say(game.game.lessons_for(game.pack)[topic]) for topic in ("pick", "act", "decorations"))
    assert all(word in said for word in ("hire", "silk", "firework"))


@pytest.mark.parametrize(
    ("move", "topics"), [("acquire a1 keep", {"garments", "halls"}), ("depute confirm", {"statue"})]
)
def test_a_lesson_comes_before_the_first_turn_that_has_the_means_for_it(move, topics):
    table = Table("couturier stitcher")
    table.play(0, f"couturier {move}")
    assert not topics & taught(table)
    table.play(1, "stitcher no action")
    assert topics <= taught(table)


def test_a_lesson_comes_before_a_bonus_that_needs_it():
    table = Table("seamstress")
    table.play(0, "seamstress acquire a1 keep")
    assert (table.due, "garments" in taught(table)) == ([0], True)


def test_neither_an_employee_nor_an_action_is_lost_with_one_tap():
    table = Table()
    depute = table.step(0, "couturier depute")
    assert not depute.whole
    assert "for the rest of the game" in say(depute.menu.prompt)
    assert "you lose this turn’s action" in say(table.step(0, "couturier no action").warning)


@pytest.mark.parametrize(("card", "warned"), [("haberdasher", True), ("cutter", False)])
def test_skipping_a_bonus_asks_first_if_it_is_a_gift(card, warned):
    table = Table(card)
    table.play(0, f"{card} no action")
    assert bool(table.step(0, "skip").warning) is warned


def test_what_has_no_alternative_is_told_as_such():
    table = Table("runner", livre=0)
    table.shop.supply.pop()
    assert "No action is open" in say(table.step(0, "runner").warning)
    table.play(0, "runner")
    assert table.told().splitlines()[-2:] == [
        "Ann takes no action.",
        "Ann gets no bonus, since they cannot pay for it.",
    ]


def test_having_no_action_does_not_tell_what_a_rack_lacks():
    table = Table("stitcher", rack="40", window="amber-gown", livre=0)
    table.shop.supply.pop()
    table.state.favor = 1
    table.play(0, "stitcher")
    assert table.told().endswith("Ann takes no action.")


def test_bonuses_income_and_majorities_give_their_arithmetic():
    table = Table("bookkeeper")
    table.state.round = 7
    table.fund(0, "left kitchen", 0)
    table.fund(0, "right kitchen", 0)
    table.rent(0, "amber-gown", 0, 2)
    table.rest_round()
    for sentence in (
        "The Bookkeeper counts 6 employees.\nBonus only: Ann gains 3 Livre.",
        "Ann’s kitchens pay 3 Livre of that, for 2 decorations and 1 rented garment.",
        "Royal Hall: 5 prestige to Ann.",
    ):
        assert sentence in table.told()


def test_what_rivals_did_stays_new_until_the_viewers_next_turn_even_across_rounds():
    table = Table(players=3)
    table.shops[1].picked += table.cards("fitter")

    def new(seat):
        return [(change.seat, change.spot) for change in table.state.latest(seat)]

    table.play(0, "couturier no action")
    table.play(1, "stitcher fund musician card room")
    table.play(2, "stitcher acquire b1 keep")
    assert new(None) == new(1) == [(2, Spot(drawer=1))]
    table.play(1, "fitter fund musician garden hall")
    assert table.state.round == 2
    assert new(0) == [(1, Spot(site=4)), (2, Spot(drawer=1)), (1, Spot(site=3))]
    assert (new(1), new(2)) == ([], [(1, Spot(site=3))])
    table.rest_round()
    assert table.state.changes == []


def test_hints_give_a_reason_from_the_position():
    table = Table(rack="1", window="honey-gown", lace=0)
    table.drawer(3, 2, 4, 5)
    table.state.for_hire = table.cards("fitter")
    assert hint(table, "couturier acquire a1 lace") == (
        "With your Couturier: Take tile A1 for its 2 lace. You then have all that the Honey Gown takes."
    )
    assert hint(table, "couturier fund firework 9").endswith("3 for the decoration and 6 for the majority.")
    assert "Hire the Fitter for free. You get an extra turn" in hint(table, "couturier hire fitter")
    assert "Depute your Couturier: gain 10 Livre" in hint(table, "couturier depute confirm")


def test_a_hint_counts_the_livre_that_a_garment_still_needs():
    table = Table(livre=4)
    table.drawer(1, 2, 3, 4)
    table.state.windows = [table["amber-gown"], *[None] * 5]
    assert hint(table, "couturier acquire a1 keep").endswith("For the Amber Gown you then lack only 4 Livre.")


def test_a_closed_action_says_what_is_missing():
    table = Table(rack="1", livre=2)
    table.state.windows = [table["amber-gown"], table["ruby-gown"], *[None] * 4]
    assert [table.refusal(0, f"couturier {action}") for action in ("tailor", "hire", "fund")] == [
        "Tailor: for the Amber Gown you lack 4 Livre.",
        "Hire: costs 5 Livre, and you have 2.",
        "Fund: the cheapest costs 6 Livre, and you have 2.",
    ]


def test_one_deed_at_two_prices_or_by_two_cards_is_one_idea():
    table = Table("couturier courtier")

    def ideas(*texts):
        return len({table.game.idea(table.state, table.step(0, text).path) for text in texts})

    assert ideas("couturier fund firework 9", "courtier fund firework 13") == 1
    assert ideas("couturier fund firework 9", "couturier fund left kitchen 8", "couturier favor") == 3
    assert ideas("couturier depute confirm", "courtier depute confirm") == 1
    table.play(0, "courtier no action")
    assert ideas("1 prestige for 4 livre", "3 prestige for 12 livre") == 1


@pytest.mark.parametrize(("word", "said"), [("majority", "The most garments"), ("balcony", "multiplies")])
def test_lookup_defines_the_ways_to_score(word, said):
    game = Game()
    first = lookup.find(game.game, game.pack, word)[0]
    assert say(first.name).lower() == word
    assert said in say(first.text)


def test_every_way_to_score_is_taught_by_mid_game_and_in_short_lessons():
    game = Game(3)
    for _ in range(4):
        game.rest_round()
    assert taught(game) >= {"garments", "halls", "decorations", "statue", "all halls", "money"}
    while not any(card.crown for card in game.state.for_hire):
        game.rest_round()
    assert "crowns" in {topic for _, topic in game.referee.topics}
    assert max(len(say(lesson)) for lesson in game.game.lessons_for(game.pack).values()) < 220


def test_income_is_one_line_that_is_not_routine():
    table = Table()
    table.fund(0, "left kitchen", 0)
    table.rest_round()
    assert [line for line in table.outcomes() if "Income" in line] == [
        "Income in Livre: 6 for Ann, 5 for Bob."
    ]


def test_a_statue_without_garments_scores_by_itself():
    table = Table(livre=20)
    table.play(0, "couturier fund statue 20")
    assert "funds a statue for 20 Livre: +2 prestige." in table.told()


@pytest.mark.parametrize(("hand", "only"), [("stitcher sweeper", True), ("stitcher cutter", False)])
def test_a_hint_to_depute_says_if_no_tailor_is_left_in_hand(hand, only):
    assert ("only one in your hand who can tailor" in hint(Table(hand), "stitcher depute confirm")) is only
