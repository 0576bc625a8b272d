"""What the story, the glossary and the hints say, and which marches are news."""

from engines.core import lookup
from engines.core.words import with_names
from engines.games.empires.state import Retreat
from engines.games.empires.text import recent_moves
from tests.engines.games.empires.table import Empires
from tests.support.driver import NAMES


def facing(attackers, defenders):
    return Empires().bare().put(0, b2=attackers).put(1, b3=defenders)


def test_stuns_that_do_nothing_are_explained():
    told = facing("TT", "L").attack(7, 7, 1).told()
    assert "Ann needs 7+ and rolls 7, 7: 2 stuns" in told
    assert "Bob has only leaders standing, who cannot be stunned, so 2 stuns do nothing." in told


def test_a_roll_says_what_was_needed_with_the_ground_counted_in():
    told = facing("T", "S").lay(b3="gym").attack(8).told()
    assert "Ann needs 8+ (cannot knock out) and rolls 8: 1 stun; Bob has no thrower standing to roll." in told


def test_the_losers_stunned_units_are_told_as_lost():
    assert "Bob loses 1 stunned unit, left behind.\n⚔️ Ann takes B3" in facing("T", "S").attack(7).told()


def test_a_shot_says_what_was_needed_and_why_it_scores():
    told = facing("T", "SS").lay(b2="slide").moving().roll(8).do("bombard b2 b3").told()
    assert (
        "Ann needs 7+ and rolls 8: 1 knockout.\n"
        "Ann shoots at B3: Bob has 1 slugger knocked out, so Ann scores 1 for the knockout." in told
    )


def test_the_empires_awards_add_up():
    told = Empires("yellow", "grey").prestige().told()
    assert (
        "The Empire scores 2 for Kidopolis (double for the Empire) and 1 for most territories, and now has"
        in told
    )


def test_lookup_defines_after_7_and_says_each_fact_once():
    game = Empires()
    assert "7 or more points" in lookup.find(game.game, game.pack, "after 7")[0].text
    assert lookup.describe(game["bars"]) == "A territory that pays 3 popularity; a playground; high ground."


def test_a_hint_gives_a_reason_and_each_target_is_one_idea():
    game = Empires().bare().put(0, a2="SS").moving()
    assert game.game.advice(game.state, 0, game.step(0, "a2 k one")) == (
        "March 1 slugger from A2 Sandbox to K Kidopolis. "
        "Nobody defends it, and taking it scores 2 and pays 3 popularity a round."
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


def weighty(game):
    """What is told after the factions and the first round's heading, without the routine."""
    return [with_names(e.text, NAMES) for e in game.referee.events if not (e.routine or e.lesson)][5:]


def test_a_battle_is_one_sentence_with_all_its_points():
    # A territory scores 1, and so does a leader who is not the rival's.
    assert weighty(facing("T", "L").attack(8, 1)) == [
        "⚔️ Ann takes B3 Sandbox from Bob in one clash, losing no units and removing 1, and scores 1 + 1 for leaders."
    ]
    assert weighty(facing("L", "T").attack(1, 8)) == [
        "⚔️ Ann fails to take B3 Sandbox from Bob in one clash, losing 1 unit and removing none; "
        "Bob scores 1 for leaders."
    ]


def test_a_shot_that_misses_is_one_sentence():
    game = facing("T", "SS").lay(b2="slide").moving().roll(1).do("bombard b2 b3")
    assert weighty(game) == ["Ann shoots at B3 and misses (1, needs 7+)."]


def test_a_cancelled_stun_says_whose_ability_it_was():
    game = Empires().bare().put(0, b2="T").put(3, b3="T").scored(7).attack(7, 8)
    assert "rolls 7: no hit (an ability of Di cancels 1 stun)" in game.told()


def test_a_tied_award_says_what_broke_the_tie():
    game = Empires().bare().lay(b2="tree", b3="tree").put(0, b2="S").put(1, b3="S").prestige()
    assert "1 for most trees (all tied, won on income)" in game.told()


def test_the_result_gives_the_empires_place():
    game = Empires("yellow", "grey").scored(15, 1, 9)
    assert game.game.result(game.state).note == "The neutral Empire came second, with 9 points."
    assert "rival" not in game.told()


def test_a_hit_with_nobody_left_to_take_it_is_explained():
    told = facing("TT", "S").attack(8, 7).told()
    assert "Bob has 1 slugger knocked out; nobody is left standing for the other hit." in told


def test_a_turn_with_shots_counts_them_and_tells_armies_from_targets():
    game = facing("TT", "SS").lay(b2="slide").moving().roll(1).do("bombard b2 b3")
    assert game.prompt(0, "").startswith("1 shot left. Do you shoot, or move an army?")
    assert {"Move B2…", "Shoot at…"} <= {choice.label for choice in game.step(0, "").choices()}


def test_the_awards_count_in_a_card_that_scored():
    game = Empires().bare().put(0, b1="S", b2="S").give(0, "field-day").prestige()
    assert "Ann plays Field Day and scores 1." in weighty(game)
    assert "and with 1 from cards now has 3 points." in game.told()
