"""What the story, the glossary and the hints say, and which marches are news."""

from engines.core import lookup
from engines.games.empires.phases import neutral
from engines.games.empires.state import Retreat
from engines.games.empires.text import recent_moves
from tests.engines.games.empires.table import Empires
from tests.support.driver import say


def facing(attackers, defenders):
    return Empires().bare().put(0, b2=attackers).put(1, b3=defenders)


def test_stuns_that_do_nothing_are_explained():
    told = facing("TT", "L").attack(7, 7, 1).told()
    assert "Ann needs 7+ and rolls 7, 7: 2 stuns" in told
    assert "Bob has only leaders standing, so 2 stuns do nothing." in told


def test_a_roll_says_what_was_needed_with_the_ground_counted_in():
    told = facing("T", "S").lay(b3="gym").attack(8).told()
    assert "Ann needs 8+ and rolls 8: 1 stun. Here even 8 only stuns." in told


def test_the_losers_stunned_units_are_told_as_lost():
    assert weighty(facing("T", "S").attack(7)) == ["⚔️ Ann takes B3 from Bob and scores 1. Bob loses 1 unit."]


def test_the_winners_losses_are_told_too():
    assert weighty(facing("SS", "S").attack(6, 1, 6)) == [
        "⚔️ Ann takes B3 from Bob and scores 1. Bob loses 1 unit, and Ann loses 1."
    ]
    assert weighty(facing("S", "SS").attack(6, 6, 1)) == [
        "⚔️ Bob holds B3 against Ann. Ann loses 1 unit, and Bob loses 1."
    ]


def test_the_empires_card_is_told_when_it_adds_its_units():
    game = Empires("yellow", "grey")
    state, cards = game.state, game.pack.neutral.cards
    state.decrees = tuple(card for card in cards if card.id != "draft")
    game.referee.events.clear()
    neutral.recruit(state, game.referee)
    assert sum(state.active[game.at("k")]) == 7 + 2
    assert game.told().count("The Empire plays Picking Teams") == 1
    neutral.tell_card(state, game.referee)
    assert game.told().count("The Empire plays Picking Teams") == 1


def test_a_shot_says_what_was_needed_and_why_it_scores():
    told = facing("T", "SS").lay(b2="slide").moving().roll(8).do("bombard b2 b3").told()
    assert "needs 7+ and rolls 8: 1 knockout.\nAnn shoots at B3 and scores 1. Bob loses 1 slugger." in told


def test_the_empires_awards_add_up():
    told = Empires("yellow", "grey").prestige().told()
    assert "Empire scores 2 for Kidopolis.\nEmpire scores 1 for most territories." in told
    assert "Awards: Empire +3 (centre, territories)." in told


def test_lookup_defines_after_7_and_says_each_fact_once():
    game = Empires()
    assert "7 or more points" in say(lookup.find(game.game, game.pack, "after 7")[0].text)
    assert (
        say(lookup.describe(game["bars"]))
        == "It pays 3 popularity a round. It is a playground. It is high ground."
    )


def test_a_hint_gives_a_reason_and_each_target_is_one_idea():
    game = Empires().bare().put(0, a2="SS").moving()
    assert say(game.game.advice(game.state, 0, game.step(0, "a2 k one"))) == (
        "March 1 slugger from A2 to Kidopolis. Taking it scores 2 and pays 3 popularity a round."
    )
    assert game.game.idea(game.state, ("a2", "k", "one")) == game.game.idea(game.state, ("a2", "k", "all"))


def test_every_rivals_march_and_retreat_since_ones_last_turn_is_news():
    game = Empires().bare().put(0, b2="SS", a2="S").put(1, b3="SSSS").put(2, b7="SSS").put(3, b9="SSS")
    game.order(0, retreat=Retreat.ALWAYS).moving().do("b2 b1 one", "end")
    game.roll(*[1] * 5).do("b3 b2 all", "end", "fight")
    names, acted = game.state.ground.layout.names, {2: "b7 b6 one", 3: "b9 b8 one", 1: "b2 b3 one"}
    while game.state.round < 2 or game.state.asked != "turn" or game.due != [0]:
        seat = game.due[0]
        if game.state.asked == "turn":
            game.do(acted[seat], "end")
        else:
            game.play(seat, "0 throwers 0 sluggers 0 plans")
    news = [
        (t.seat, *(names[p] for p in t.places), t.retreat)
        for t in recent_moves.since_last_turn(game.state, 0)
    ]
    # Ann went first and now goes last, so the others have each had two turns.
    assert (1, "B3", "B2", False) in news
    assert (1, "B2", "B3", False) in news
    assert (0, "B2", "A2", True) in news
    assert news.count((2, "B7", "B6", False)) == news.count((3, "B9", "B8", False)) == 2
    assert (0, "B2", "B1", False) not in news
    # Dee went just before her.
    latest = [(t.seat, *(names[p] for p in t.places)) for t in recent_moves.latest_turn(game.state)]
    assert latest == [(3, "B9", "B8")]


def weighty(game):
    """What stays in the channel, after the factions, the rivals and the first round's heading."""
    return game.outcomes()[6:]


def test_a_battle_is_one_line_with_all_its_points():
    # A territory scores 1, and so does a leader who is not the rival's.
    assert weighty(facing("T", "L").attack(8, 1)) == [
        "⚔️ Ann takes B3 from Bob and scores 1, plus 1 for leaders. Bob loses 1 unit."
    ]
    assert weighty(facing("L", "T").attack(1, 8)) == [
        "⚔️ Bob holds B3 against Ann and scores 1 for leaders. Ann loses 1 unit."
    ]


def test_a_retreat_and_the_attackers_cards_are_steps_of_the_battle():
    game = facing("SS", "S").put(1, b4="").order(1, retreat=Retreat.ALWAYS).give(0, "dogpile")
    assert weighty(game.attack(1, 1, 1, card="dogpile")) == ["⚔️ Ann takes B3 from Bob and scores 1."]
    assert "Bob retreats to B4 with 1 slugger." in game.told()


def test_all_that_is_taken_without_a_battle_is_one_line():
    game = Empires().bare().put(0, a1="SSS").put(1, "T", k="").put(2, b1="").scored(0, 3).moving()
    game.do("a1 b1 one", "a1 a2 one", "a1 k all", "end")
    assert weighty(game) == [
        "Ann takes A2 Sandbox, Bob’s Kidopolis and Cy’s B1 Sandbox, and scores 3. Bob loses 1 unit. "
        "Bob drops 1 point for losing the centre."
    ]


def test_every_point_is_in_a_vital_line():
    shot = facing("T", "SS").lay(b2="slide").moving().roll(8).do("bombard b2 b3")
    for game in (shot, facing("T", "S").attack(8), facing("L", "T").attack(1, 8), facing("S", "").prestige()):
        assert len([event for event in game.referee.events if event.vital]) == 1


def test_a_shot_that_misses_is_only_a_step():
    game = facing("T", "SS").lay(b2="slide").moving().roll(1).do("bombard b2 b3")
    assert weighty(game) == []
    assert game.told().endswith("🎲 Ann shoots at B3, needs 7+ and rolls 1: no hit.")


def test_finishing_a_purchase_is_no_news():
    game = Empires().do("1 thrower")
    assert [event.log_only for event in game.referee.events[6:]] == [True]


def test_a_cancelled_stun_says_whose_ability_it_was():
    game = Empires().bare().put(0, b2="T").put(3, b3="T").scored(7).attack(7, 8)
    assert "rolls 7: 1 stun. But the Mud Pies have the ability to ignore 1 stun." in game.told()


def test_a_tied_award_says_what_broke_the_tie():
    game = Empires().bare().lay(b2="tree", b3="tree").put(0, b2="S").put(1, b3="S").prestige()
    assert "Bob scores 1 for most trees. Most popularity breaks the tie." in game.told()


def test_the_result_gives_the_empires_place():
    game = Empires("yellow", "grey").scored(15, 1, 9)
    assert say(game.game.result(game.state).note) == "The neutral Empire came 2nd, with 9 points."
    assert "rival" not in game.told()


def test_a_hit_with_nobody_left_to_take_it_is_explained():
    told = facing("TT", "S").attack(8, 7).told()
    assert "Bob has 1 slugger knocked out.\nBob has no more units standing, so 1 hit does nothing." in told


def test_a_turn_with_shots_counts_them_and_tells_armies_from_targets():
    game = facing("TT", "SS").lay(b2="slide").moving().roll(1).do("bombard b2 b3")
    assert game.prompt(0, "") == "1 shot left. Shoot first, or march?"
    assert {"B2 army…", "Shoot at…"} <= {say(choice.label) for choice in game.step(0, "").choices()}
    assert say.wordings(game.step(0, "b2").taken[0].label) == ["B2 army…"]


def test_the_awards_are_one_line_that_counts_in_a_card_and_gives_the_lead():
    # Field Day scores 1, and most territories and most playgrounds 1 each.
    game = Empires().bare().put(0, b1="S", b2="S").give(0, "field-day").prestige()
    assert weighty(game) == ["Awards: Ann +3 (territories, playgrounds, cards). Ann leads with 3.", "Round 2"]
    assert "Ann plays Field Day and scores 1." in game.told()


def test_a_lead_that_the_awards_do_not_change_is_not_told_again():
    game = Empires().bare().put(0, b1="S").scored(5).prestige()
    assert weighty(game) == ["Awards: Ann +2 (territories, playgrounds).", "Round 2"]


def test_a_free_plan_says_why_it_came():
    game = Empires().bare().scored(0, 5, 5, 5).prestige()
    [drawn] = [say(event.text) for event in game.referee.events if event.only_for == 0]
    assert drawn.startswith("Last place earns you a plan to play later: ")


def test_a_defenders_card_is_never_cut_from_the_news():
    game = facing("T", "S").give(1, "big-sister").attack(1, 6, 6, 6)
    vital = [say(event.text) for event in game.referee.events if event.vital]
    assert vital == ["Bob plays Big Sister. Adds 2 sluggers."]


def test_the_empire_is_explained_at_the_first_turn():
    game = Empires("yellow", "grey")
    assert "empire" not in {topic for _, topic in game.referee.topics}
    game.do(*["0 throwers 0 sluggers 0 plans"] * 2)
    assert "empire" in {topic for _, topic in game.referee.topics}
    assert game.told().count("The Empire plays") == 1


def test_the_teacher_is_explained_when_an_enemy_is_shielded():
    for enemy, explained in (("b10", True), ("b8", False)):
        game = Empires().bare().put(0, b9="S", b7="S").put(1, **{enemy: "S"})
        game.do(*["0 throwers 0 sluggers 0 plans"] * 4)
        assert ("teacher" in {topic for _, topic in game.referee.topics}) == explained


def test_an_attack_is_explained_before_it_can_be_made():
    for enemies, explained in (({"b3": "S"}, True), ({"b6": "S"}, False)):
        game = Empires().bare().put(0, b2="S").put(1, **enemies).do(*["0 throwers 0 sluggers 0 plans"] * 4)
        assert ("attack" in {topic for _, topic in game.referee.topics}) == explained
