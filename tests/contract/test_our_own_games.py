"""What this repository asks of its own games, beyond the contract."""

import re
from pathlib import Path

from bot.render.artist import artist_for
from engines.core.choices import Description, Question
from engines.core.messages import Message
from engines.core.setup import Setup
from engines.players.judge import judge_of
from engines.players.simulation import Match, simulate
from tablekeeper.contract.positions import every_game


@every_game
def test_every_rule_is_defined_once_and_has_a_marked_test(game):
    root = Path(__file__).parents[2]
    definition = re.compile(r"^- \*\*([A-Z]{3}-\d+)\*\*", re.MULTILINE)
    ids = definition.findall((root / "docs" / "games" / f"{game.key}.md").read_text(encoding="utf-8"))
    prefix = ids[0][:3]
    assert ids == [f"{prefix}-{number}" for number in range(1, len(ids) + 1)]
    docs = "".join(file.read_text(encoding="utf-8") for file in (root / "docs").rglob("*.md"))
    assert [found for found in definition.findall(docs) if found.startswith(prefix)] == ids
    tests = "".join(file.read_text(encoding="utf-8") for file in (root / "tests").rglob("test_*.py"))
    assert set(re.findall(rf"{prefix}-\d+", "".join(re.findall(r"mark\.rule\(.*\)", tests)))) == set(ids)


@every_game
def test_it_has_signs_and_a_judge(game):
    assert artist_for(game).signs
    assert judge_of(game)


@every_game
def test_the_computer_beats_a_random_player_nine_times_in_ten(game):
    assert simulate(game, Setup(2), ["normal", "random"], 1, range(20)).wins_by_agent["normal"] >= 18


@every_game
def test_it_writes_messages_and_so_is_checked_in_another_language(game):
    assert not isinstance(game.aim, str)


@every_game
def test_each_lesson_fits_under_its_picture(game):
    assert [
        topic for topic, lesson in game.lessons_for(game.house_pack).items() if len(str(lesson)) > 260
    ] == []


@every_game
def test_a_playout_builds_no_wording(game, monkeypatch):
    def play():
        return [Match(game, Setup(players), ["random"] * players, 1).play().over for players in game.players]

    def refuse(*arguments, **named):
        raise AssertionError("a playout has built words")

    play()  # what is built once and kept costs nothing
    for kind, method in ((Message, "_fill"), (Description, "__init__"), (Question, "__init__")):
        monkeypatch.setattr(kind, method, refuse)
    assert all(play())
