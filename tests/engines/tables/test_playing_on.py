"""A table that goes on from a moment of another."""

import pytest

from engines.store.models.table import EarlierSeed, Table
from engines.tables import opening, playing_on
from engines.tables.records import move_history, record
from engines.tables.services.transactions import Baseline
from tests.engines.tables.support import play_a_while, started

FIRST, SECOND = EarlierSeed(b"first", 5), EarlierSeed(b"second", 9)


@pytest.mark.parametrize(
    ("revision", "seeds"),
    [(5, (b"first", [])), (6, (b"second", [FIRST])), (10, (b"newest", [FIRST, SECOND]))],
)
def test_it_gets_the_seeds_that_had_been_used_by_then(revision, seeds):
    table = Table(1, "peloponnes", 1, 1, 2, "", b"newest", earlier_seeds=[FIRST, SECOND])
    assert playing_on.seeds_at(table, revision) == seeds


async def test_its_record_verifies_across_a_new_seed_and_it_keeps_the_uploader(tables):
    await started(tables)
    async with tables.locked(1) as old:
        old.earlier_seeds, old.seed = [EarlierSeed(old.seed, old.revision)], b"n" * 32
        old.uploaded, old.uploader = True, 1
        await tables.save(old, Baseline.of(old))
    await play_a_while(tables)
    await tables.moves.resign(1, 1)
    last = len(move_history.effective_moves(await tables.finished.record(1))) - 2
    for moves, earlier in ((0, []), (last, old.earlier_seeds)):
        new = await playing_on.play_on(tables, 1, moves, 0, opening.Requester(1, 1, 0, "P0"), private=False)
        assert (new.earlier_seeds, new.uploaded, new.uploader) == (earlier, True, 1)
        while await tables.computer.play(new.id):
            pass
        ended = await tables.moves.resign(new.id, 0)
        *_, moment = record.replay(await tables.finished.record(new.id))
        assert moment.entry.fingerprint == ended.table.fingerprint
