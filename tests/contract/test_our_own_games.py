"""What this repository asks of its own games, beyond the contract."""

import re
from pathlib import Path

from bot.render.artist import artist_for
from engines.core.setup import Setup
from engines.players.judge import judge_of
from engines.players.simulation import simulate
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
