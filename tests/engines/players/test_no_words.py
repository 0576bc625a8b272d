"""The computer reads nothing that is meant for people, so its playouts build no words."""

import pytest

from engines.core.choices import _Field
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players import AGENTS
from engines.players.simulation import Match


@pytest.mark.parametrize("key", GAMES)
def test_no_player_reads_a_description_or_a_question(key, monkeypatch):
    def read(*_):
        raise AssertionError("words were read")

    monkeypatch.setattr(_Field, "__get__", read)  # behind `label`, `tone`, `prompt`, `about` and the like
    for agent in AGENTS:
        Match(GAMES[key], Setup(2), [agent, "random"], 1).play(8)
