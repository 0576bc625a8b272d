"""Every plan, faction card, ability and minor faction of the house pack does what its text says."""

from pathlib import Path

import pytest

from engines.games import GAMES
from engines.games.empires.phases import recruiting, scoring
from engines.games.empires.phases.combat import dice
from engines.games.empires.state import Source
from tests.engines.games.empires.table import Empires, squad

PACK = GAMES["empires"].house_pack
OWNERS = {card.id: faction.id for faction in PACK.factions for card in faction.cards}


def leading(faction):
    """Ann leads that faction on B2. Bob, whose faction changes no roll of hers, is on B3."""
    foe = "orange" if faction == "grey" else "grey"
    others = [other for other in ("yellow", "pink", "green") if other != faction][:2]
    return Empires(faction, foe, *others).bare().put(0, b2="TS").put(1, b3="TTTSSS")


def holding(card):
    return leading(OWNERS.get(card, "grey")).give(0, card)


def bonuses(game, side):
    """Ann's ranged and melee bonus, and her enemy's, in the battle at hand or in one for B3."""
    place = game.state.fight.place if game.state.fight else game.at("b3")
    return tuple(
        dice.in_battle(game.state, place, s, ranged, 0).bonus
        for s in (side, 1 - side)
        for ranged in (True, False)
    )


def test_nothing_in_the_pack_goes_untested():
    tests = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    things = [
        *PACK.plans,
        *PACK.minors,
        *PACK.neutral.cards,
        *(card for f in PACK.factions for card in f.cards),
    ]
    assert [thing.id for thing in things if f'"{thing.id}"' not in tests] == []


@pytest.mark.rule("PGE-28")
def test_cards_keep_to_their_time_and_a_faction_card_takes_the_others_with_it():
    game = holding("stampede").give(0, "bake-sale", "dogpile", "tattle")
    assert {"bake-sale", "whole-class"} == set(game.open(0)) & set(PACK.components)
    assert game.empires[0].hand_size == 3
    game.do("whole class", "bake sale").moving()
    assert {"tattle"} == set(game.open(0)) & set(PACK.components)
    assert game.state.discards == (game["bake-sale"],)
    assert "tattle" not in game.do("b2 b1 one").open(0)


@pytest.mark.parametrize(
    ("card", "popularity", "plans", "free"),
    [
        ("bake-sale", 9, 0, ""),
        ("lunch-money", 10, 0, ""),
        ("gossip", 4, 2, ""),
        ("extra-credit", 4, 3, ""),
        ("new-kid", 4, 0, "TS"),
        ("whole-class", 4, 0, "SSS"),
        ("dubbing", 4, 0, "KKS"),
    ],
)
def test_recruiting_cards(card, popularity, plans, free):
    game = holding(card).do(card)
    ann = game.empires[0]
    assert (ann.popularity, len(ann.plans), recruiting.Purchase(game.state, 0).free) == (
        popularity,
        plans,
        squad(free),
    )


def test_a_bulk_order():
    game = holding("bulk-order").do("bulk order")
    game.empires[0].popularity = 8
    assert game.open(0)[0] == "4 throwers"


@pytest.mark.parametrize(
    ("card", "place", "after"),
    [
        ("late-bus", "b2", (0, "TSSS", "")),
        ("sleepover", "b2", (0, "TTTS", "")),
        ("stink-bomb", "b3", (1, "TTTS", "SS")),
        ("mud-slinging", "b3", (1, "TTT", "SSS")),
    ],
)
def test_turn_cards_that_change_a_territory(card, place, after):
    game = holding(card).moving().do(f"{card} {place}")
    assert (game.there(place), game.due) == (after, [0])


@pytest.mark.parametrize(
    ("card", "reached"), [("sugar-rush", "k"), ("stampede", "k"), ("rain-boots", "b1"), ("hall-pass", "b3")]
)
def test_turn_cards_that_open_a_way(card, reached):
    game = holding(card).lay(b1="mud").moving()
    game.state.teacher = game.at("b4")
    assert reached not in game.open(0, "b2")
    assert reached in game.do(card).open(0, "b2")


@pytest.mark.parametrize(("card", "last"), [("tattle", "b1"), ("raised-hand", "b6")])
def test_luring_the_teacher(card, last):
    game = holding(card).moving()
    assert game.open(0, card)[-1] == last
    assert game.do(f"{card} {last}").state.teacher == game.at(last)


@pytest.mark.parametrize(("card", "shots"), [("water-balloons", 4), ("barrage", 5)])
def test_volleys(card, shots):
    game = holding(card).moving().do(f"{card} b2").roll(*[1] * shots).do(*["bombard b2 b3"] * shots)
    assert "bombard" not in game.open(0)


def test_tokens():
    def after(card, place):
        return holding(card).moving().do(f"{card} {place}", "end").moving(1)

    assert dice.in_battle(after("box-fort", "b2").state, 8, 0, True, 0).bonus == -1
    assert "patrolled" in after("time-out", "b2").refusal(1, "b3 b2")
    assert "puddle" in after("garden-hose", "a2").refusal(1, "b3 a2")
    assert after("lemonade", "b2").prestige().empires[0].popularity == 4 + 2 + 3 + 4


@pytest.mark.parametrize(
    ("card", "rolls"),
    [
        ("dogpile", (0, 1)),
        ("spitballs", (2, 0)),
        ("war-paint", (1, 1)),
        ("joust", (0, 2)),
        ("fastball", (3, 0)),
    ],
)
def test_attack_cards_last_one_battle(card, rolls):
    game = holding(card).order(1, ask=True).attack(card=card)
    assert bonuses(game, 0)[:2] == rolls
    assert game.empires[0].boosts == ()


@pytest.mark.parametrize(("card", "stunned"), [("ambush", "S"), ("glitter-bomb", "SSS")])
def test_attack_cards_that_stun(card, stunned):
    assert (
        holding(card).order(1, ask=True, losses="sluggers").put(1, b3="SSSS").attack(card=card).there("b3")[2]
        == stunned
    )


def attacked(card):
    """Bob attacks B2, and Ann answers. Nothing after that has happened yet."""
    game = holding(card).put(0, "T", b2="TS").order(0, ask=True).moving(1).do("b3 b2 all", "end", "fight")
    game.step(0, card).taken[-1].play(game.referee)
    return game


@pytest.mark.parametrize(
    ("card", "units"),
    [("big-sister", "TSSS"), ("hornets-nest", "TSSSSS"), ("to-the-rescue", "KKKTS"), ("ice-pack", "TTS")],
)
def test_defence_cards_that_bring_help(card, units):
    assert attacked(card).there("b2")[1] == units


def test_other_defence_cards():
    assert [attacked(card).state.fight.hits[0].stuns for card in ("marbles", "pitfall")] == [2, 4]
    assert bonuses(attacked("bin-lids"), 1)[2:] == (-1, -1)
    game = attacked("cartwheels")
    throw = dice.in_battle(game.state, game.at("b2"), 0, False, 0)
    # Bob's 6 counts as a 5 now, which only stuns.
    assert (throw.stun, throw.knockout, throw.shrugged) == (6, 7, 2)


@pytest.mark.parametrize(("card", "after", "more"), [("umbrella", "TS", False), ("return-fire", "TT", True)])
def test_cards_against_bombardment(card, after, more):
    game = holding(card).lay(b3="hill").moving(1).roll(8).do("bombard b3 b2")
    assert (game.there("b2")[1], "bombard" in game.open(1)) == (after, more)


@pytest.mark.parametrize(
    ("card", "terrain", "points"),
    [("tree-house", "tree", 1), ("field-day", "gym", 1), ("gold-star", "tree", 2)],
)
def test_cards_that_score_only_when_earned(card, terrain, points):
    game = holding(card).lay(b1=terrain, b2=terrain).order(0, ask=True)
    assert "not hold enough" in game.prestige().refusal(0, card)
    assert game.put(0, b1="", k="").do(card).empires[0].earned[Source.CARDS] == points


def test_a_birthday_party_is_played_by_standing_orders():
    assert holding("birthday").prestige().empires[0].popularity == 4 + 2 + 3 + 4


def test_abilities():
    assert [dice.in_battle(leading("yellow").moving().state, 9, 0, False, lead).bonus for lead in (0, 1)] == [
        0,
        1,
    ]
    assert bonuses(leading("pink").moving(), 0) == (0, 0, -1, 0)
    assert (
        scoring.income(leading("grey").state, 0),
        recruiting.Purchase(leading("grey").state, 0).prices["plan"],
    ) == (9, 3)
    assert "b1" in leading("green").lay(b1="mud").moving().open(0, "b2")
    assert dice.in_battle(leading("green").moving(1).state, 8, 1, False, 0).bonus == 1
    game = leading("orange").lay(b2="hill").put(0, b2="TTTT").moving()
    assert (game.state.shots, dice.bombarding(game.state, 0).knockout) == ({8: 3}, 7)


@pytest.mark.rule("PGE-29")
@pytest.mark.parametrize(
    ("faction", "probe", "before", "after"),
    [
        ("yellow", lambda game: recruiting.Purchase(game.state, 0).free.sluggers, 0, 1),
        ("pink", lambda game: recruiting.Purchase(game.state, 0).prices["thrower"], 3, 2),
        ("grey", lambda game: bool(game.state.off_limits(0)), True, False),
        ("green", lambda game: dice.in_battle(game.state, 9, 1, True, 0).shrugged, 0, 1),
        ("blue", lambda game: bonuses(game, 0)[0], 0, 1),
        ("orange", lambda game: bonuses(game, 0)[0], 0, 1),
    ],
)
def test_after_seven_abilities_work_while_anyone_has_seven(faction, probe, before, after):
    game = leading(faction).moving()
    assert [probe(game.scored(0, 0, points)) for points in (6, 7, 6)] == [before, after, before]


@pytest.mark.parametrize(
    ("minor", "probe", "expected"),
    [
        ("kindergarten", lambda game: recruiting.Purchase(game.state, 0).free.sluggers, 2),
        (
            "chess-club",
            lambda game: (recruiting.Purchase(game.state, 0).prices["plan"], bonuses(game, 0)[3]),
            (3, -1),
        ),
        ("band", lambda game: "k" in game.open(0, "b2"), True),
        ("pitchers", lambda game: (bonuses(game, 0)[0], dice.bombarding(game.state, 0).bonus), (1, 1)),
        ("detention", lambda game: bonuses(game, 0)[1], 1),
    ],
)
def test_minor_factions(minor, probe, expected):
    game = leading("yellow").moving()
    game.empires[0].minor = game[minor]
    assert probe(game) == expected
