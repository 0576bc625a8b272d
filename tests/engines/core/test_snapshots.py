import json

import pytest

from engines.core import snapshots
from engines.games.peloponnes import Peloponnes
from tests.engines.games.peloponnes.table import Game


def test_an_old_snapshot_is_upgraded_and_a_newer_one_refused():
    class NextRelease(Peloponnes):
        upgrades = (lambda state: state.update(round=state["round"] + 100),)

    table, later = Game(), NextRelease()
    state = snapshots.load(later, table.pack, snapshots.save(table.game, table.state))
    assert state.round == 101
    saved = snapshots.save(later, state)
    assert json.loads(saved)["format"] == 2
    assert snapshots.load(later, table.pack, saved).round == 101
    with pytest.raises(snapshots.NewerFormat):
        snapshots.load(table.game, table.pack, saved)
