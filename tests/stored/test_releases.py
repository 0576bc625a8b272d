"""What earlier releases stored. These files are never remade: a change to the format must read them."""

import gzip
from functools import partial
from pathlib import Path

import pytest

from bot.panels import board
from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.store.database import Database
from engines.tables import record
from engines.tables.service import Tables

HERE = Path(__file__).parent


@pytest.mark.parametrize("frozen", sorted(HERE.glob("*.db.gz")), ids=lambda file: file.name)
async def test_every_stored_table_is_played_to_its_end(frozen, tmp_path):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress(frozen.read_bytes()))
    await database.open()
    try:
        tables, find = Tables(database), partial(random_move, chance=FastChance(2))
        running = await tables.store.of_user(1)
        assert {table.game for table in running} >= {
            "peloponnes",
            "rococo",
            "wroth",
            "empires",
            "playmobattle",
        }
        assert [rating.games for rating in await tables.people.ratings(1, user_id=1)] == [1] * len(running)
        assert len(await tables.servers.audit(1, 100)) == 2 * len(running)
        assert (await tables.people.settings([1]))[1].quiet == (22, 7)
        for table in running:
            sitting = await tables.open(table)
            assert board.pictures(sitting)
            assert await tables.events(table, 0)
            while not sitting.over:
                sitting, _ = await tables.submit(table.id, sitting.awaited[0] + 1, find)
    finally:
        await database.close()


@pytest.mark.parametrize("frozen", sorted(HERE.glob("*.json.gz")), ids=lambda file: file.name)
def test_every_stored_record_is_still_verified(frozen):
    *_, last = record.replay(record.read(gzip.decompress(frozen.read_bytes())))
    assert not last.game.due(last.state)
