"""What a button, a form or a hint promises is so."""

import pytest

from bot.features.move.menu import question
from bot.messages.post import items
from bot.messages.writer import MarkdownWriter
from engines.core import orders
from engines.core.choices import Description, Question
from engines.core.messages import Message
from engines.core.setup import Setup
from engines.games import GAMES
from engines.games.playmobattle.state import Phase
from engines.players.simulation import Match
from engines.store.models.table import Seat, Table
from tests.engines.games.playmobattle.table import Shop
from tests.support.driver import say


def choice(game, text, token):
    return game.step(0, text).find(token)


def splits(game, text):
    [field] = orders.form_of(game.step(0, text)).fields
    return [say(answer.label) for answer in field.answers]


@pytest.mark.rule("PMB-11", "PMB-13", "PMB-24")
@pytest.mark.parametrize(
    ("row", "promised", "moves", "left"),
    [
        ("1705 0100/$30 1111", "can Strike A2 for 7…", ["a1 strike a2"], 23),
        ("1705 0800/$30 1111", "can Strike after a Focus…", ["a1 focus combat 5", "strike a2"], 18),
        ("1705 0100/$7 1111", "can destroy A2…", ["a1 strike a2"], 0),
        ("1705 0100/$12 1111", "can destroy A2 after a Focus…", ["a1 focus combat 5", "strike a2"], 0),
    ],
)
def test_a_box_is_offered_with_the_strike_that_it_has(row, promised, moves, left):
    game = Shop(row).playing("a1", "a2")
    assert say(choice(game, "", "a1").outcome) == promised
    assert game.do(*moves).state.score(1) == left


@pytest.mark.rule("PMB-13")
def test_a_statistic_with_one_point_has_one_button():
    game = Shop("1115 2213").playing("a1", "a2")
    writer = MarkdownWriter().at(Table(1, game.key, 1, 1, 2, "", b"", seats=[Seat("Ann"), Seat("Bob")]))
    labels = [
        getattr(item, "label", "") for item in items(question(writer, 0, game.step(0, "a1 intimidate a2")))
    ]
    assert sorted(label for label in labels if "→" in label) == [
        "Agility: 1 → 0",
        "Combat: 2 → 0",
        "Influence: 2 → 0",
        "Willpower: 3 → 0",
    ]


@pytest.mark.rule("PMB-16", "PMB-22")
@pytest.mark.parametrize(
    ("own", "foe", "beaten"),
    [
        ("red", "yellow", True),
        ("yellow", "orange", False),
        ("red", "orange", True),
        ("orange", "yellow", False),
    ],
)
def test_a_focus_on_agility_beats_only_what_it_can_evade(own, foe, beaten):
    game = Shop(f"0014/{own} 9929/{foe} 1111").playing("a1", "a2")
    assert ("Agility +2, to 3: beats A2" in splits(game, "a1 focus")) is beaten
    assert ("beats" in say(game.game.advice(game.state, 0, game.step(0, "a1 focus agility 2")))) is beaten
    game.do("a1 focus agility 2", "done")
    assert (game.due == [0] and "evade" in game.open(0)) is beaten


@pytest.mark.rule("PMB-7", "PMB-10")
def test_a_focus_beats_nothing_that_has_had_its_go_and_nothing_after_the_attack():
    game = Shop("1504 2199 1111").playing("a1", "a2 a3")
    assert "Influence +2, to 3: beats A2" in splits(game, "a1 focus")
    assert "Influence +2, to 3" in splits(game.change("a2", marked=True), "a1 focus")
    game.change("a2", marked=False).do("a1 strike a2")
    assert "Influence +2, to 3" in splits(game, "focus")
    assert say(choice(game, "focus", "influence").detail) == "only to defend"


@pytest.mark.rule("PMB-16")
def test_an_intimidate_promises_no_evade_of_a_locked_box():
    game = Shop("0004 9931 0020").playing("a1 a3", "a2")
    assert "Agility −2, to 1: A3 can beat it" in splits(game, "a1 intimidate a2")
    assert "Agility −2, to 1" in splits(game.change("a2", given_lock=True), "a1 intimidate a2")


@pytest.mark.rule("PMB-16")
def test_agility_is_not_said_to_help_a_locked_box_move():
    game = Shop("1113/orange 1111").playing("a1", "a2", phase=Phase.LOCKED)
    assert say(choice(game, "a1 focus", "agility").detail) == "only to defend"
    assert say(choice(game, "a1 focus", "combat").detail) == "for Guard and Strike, and to defend"


@pytest.mark.rule("PMB-13")
def test_an_intimidate_promises_no_more_points_than_the_target_has():
    assert (
        say(choice(Shop("0009 1101").playing("a1", "a2"), "a1", "intimidate").outcome)
        == "statistics −3 in all…"
    )


@pytest.mark.rule("PMB-11", "PMB-29")
def test_a_guard_counts_solidarity():
    game = Shop("0200 0900/blue").playing("a1", "a2")
    assert say(choice(game, "a1 guard", "a2").outcome) == "10 → 3, weakens an enemy"


@pytest.mark.parametrize("customers", ["none", "simulated", "reported"])
def test_a_playout_builds_no_words(monkeypatch, customers):
    matches = [
        Match(GAMES["playmobattle"], Setup(4, {"customers": customers}), ["random"] * 4, n) for n in range(5)
    ]
    for wording, builder in ((Message, "_fill"), (Description, "__init__"), (Question, "__init__")):
        monkeypatch.setattr(wording, builder, None)
    assert all(match.play().over for match in matches)
