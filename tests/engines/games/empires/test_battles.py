import pytest

from engines.games.empires.phases.combat import odds
from engines.games.empires.state import Armed, Losses, Retreat
from tests.engines.games.empires.table import Empires, squad


def facing(attackers, defenders, foe=1):
    return Empires().bare().put(0, b2=attackers).put(foe, b3=defenders)


@pytest.mark.rule("PGE-19", "PGE-21")
def test_a_battle_is_ranged_and_then_melee_with_both_sides_at_once():
    game = facing("TTS", "TSS").attack(8, 6, 6, 5, 1, 8)
    # Ranged: Bob loses a slugger, and stuns Ann's. Melee: only Bob's slugger is left to roll, and stuns a thrower.
    assert (
        "🎲 Clash 1, ranged. Ann needs 7+ and rolls 8, 6: 1 knockout.\n"
        "🎲 Clash 1, ranged. Bob needs 6+ and rolls 6: 1 stun.\n"
        "Ann has 1 slugger stunned.\nBob has 1 slugger knocked out.\n"
        "🎲 Clash 1, melee. Bob needs 5+ and rolls 5: 1 stun.\nAnn has 1 thrower stunned." in game.told()
    )
    assert (game.there("b3"), game.points[:2]) == ((1, "TS", ""), [0, 0])


@pytest.mark.rule("PGE-19")
@pytest.mark.parametrize(
    ("terrain", "roll", "left"), [("sandbox", 5, "S"), ("gym", 5, "SS"), ("ditch", 4, "S")]
)
def test_terrain_changes_the_attackers_rolls(terrain, roll, left):
    assert facing("S", "SS").lay(b3=terrain).attack(roll, 6, 1).there("b3")[:2] == (1, left)


@pytest.mark.rule("PGE-19")
def test_the_attacker_picks_the_order_and_knockouts_come_before_stuns():
    game = facing("SSSS", "LS").put(1, a1="S").moving().do("b2 b3 half", "b2 a1 all", "end")
    assert game.open(0) == ["a1", "b3"]
    game.roll(1, 6, 5, 6, 6).do("b3 fight")
    assert game.there("b3") == (1, "L", "")


@pytest.mark.rule("PGE-20", "PGE-21")
@pytest.mark.parametrize(("foe", "points"), [(1, 1 + 1), (2, 2 + 1)])
def test_only_leaders_score_and_the_winner_keeps_its_stunned(foe, points):
    # Cy's faction takes 1 off ranged rolls, and the ditch gives it back.
    game = facing("TTTS", "LS", foe).lay(b3="ditch").attack(8, 8, 1, 7)
    assert (game.there("b3"), game.points[0]) == ((0, "TTT", "S"), points)


@pytest.mark.rule("PGE-21")
def test_when_both_fall_the_defender_holds():
    game = facing("S", "S").attack(5, 5)
    assert (game.there("b3"), game.state.supply(0).sluggers) == ((1, "", "S"), 24)
    game = facing("S", "S").attack(5, 1)
    assert (game.there("b3"), game.state.supply(1).sluggers) == ((0, "S", ""), 24)


@pytest.mark.rule("PGE-22")
def test_retreating_by_hand():
    game = facing("SSS", "SSS").put(0, a2="", b4="").lay(b4="mud").order(0, ask=True).attack(1, 1, 1, 5, 1, 1)
    assert game.open(0) == ["stay", "to the end", "a2", "b2"]
    assert game.asks(0, "a2", "some", "1 slugger") == ["1 slugger", "0 sluggers"]
    game.do("a2 some 1 slugger 1 slugger").roll(1, 1, 1, 1).do("stay", "b2 all")
    assert "🎲 Clash 2, melee" in game.told()
    assert [game.there(name) for name in ("a2", "b2", "b3")] == [(0, "S", "S"), (0, "S", ""), (1, "SSS", "")]


@pytest.mark.rule("PGE-22")
def test_those_who_retreat_may_fight_again():
    game = facing("SSSS", "S").put(1, a2="S").order(1, retreat=Retreat.HOPELESS)
    game.moving().do("b2 b3 half", "b2 a2 all", "end").roll(1, 1, 1).do("b3 fight")
    assert (game.there("b3"), game.there("a2")) == ((0, "SS", ""), (1, "SS", ""))
    assert ("A2" in game.prompt(0), game.there("a2")) == (True, (1, "SS", ""))


@pytest.mark.parametrize(
    ("order", "left"), [(Losses.SLUGGERS, "LT"), (Losses.THROWERS, "LS"), (Losses.LEADERS, "TS")]
)
def test_the_order_of_losses(order, left):
    assert facing("T", "LTS").order(1, losses=order).attack(8, 8, 8).there("b3")[1] == left


def test_ask_me_asks_for_losses():
    game = facing("TT", "LTS").order(1, ask=True).attack(8, 7, 8, 8).do("no card")
    assert game.due == [1]
    assert game.do("1 leader 0 throwers 0 sluggers 1 thrower").there("b3") == (1, "S", "T")


@pytest.mark.parametrize("cards", [(), ("marbles",)])
def test_waiting_tells_nothing_about_a_hand(cards):
    assert facing("S" * 9, "S").give(1, *cards).order(1, ask=True).attack().state.fight
    assert not facing("S" * 9, "S").give(1, *cards).attack().state.fight


@pytest.mark.parametrize(
    ("trigger", "defenders", "played"),
    [
        (Armed.ALWAYS, "SS", True),
        (Armed.NEVER, "S", False),
        (Armed.VITAL, "S", False),
        (Armed.OUTNUMBERED, "S", True),
        (Armed.OUTNUMBERED, "SS", False),
    ],
)
def test_a_card_is_played_when_it_is_armed_for_that(trigger, defenders, played):
    game = facing("SS", defenders).give(1, "marbles").moving()
    told = game.told(0)
    game.play(1, f"arm marbles {trigger}")
    assert (game.told(0), game.due) == (told, [0])
    assert ("Bob plays Marbles" in game.attack().told()) == played


def test_the_odds_are_shown_before_an_attack():
    game = facing("S", "S").moving()
    # Each hits one time in three, and a double hit is the defender's: (1/3 · 2/3) / (1 − 4/9) = 2/5.
    assert odds.chance(game.state, game.at("b3"), squad("S")) == pytest.approx(0.4, abs=0.05)
    assert "The odds to win are about 40%" in game.says(0, "b2 b3 all")
    assert "over 95%" in facing("T" * 9, "S").moving().says(0, "b2 b3 some 8 throwers attack")
