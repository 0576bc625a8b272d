"""Two services on one database, and what a change announces."""

import asyncio
import re
from functools import partial
from pathlib import Path

import pytest

import bot
from engines.core.errors import Conflict
from engines.games import GAMES
from engines.store.database import Database
from engines.tables import lobby, opening
from engines.tables.service import Tables
from tests.engines.tables.support import move, started

ANN = opening.Requester(1, 1, 0, "Ann")


@pytest.fixture
async def second(tables, location, wall):
    database = Database(location)
    await database.open()
    yield Tables(database, wall=wall)
    await database.close()


async def test_joins_through_two_services_all_count(tables, second):
    await opening.create(tables, GAMES["peloponnes"], ANN, opening.TableRequest())
    await asyncio.gather(
        *(
            service.lobby.change(1, partial(lobby.join, user_id=user, name="P"))
            for user, service in enumerate([tables, second] * 2, 1)
        )
    )
    assert sorted(seat.user_id for seat in (await tables.directory.get(1)).seats) == [0, 1, 2, 3, 4]


async def test_a_stale_copy_cannot_be_saved_even_if_the_revision_has_not_moved(tables, second):
    await started(tables)
    stale = await second.directory.get(1)
    await tables.lobby.rename(1, 0, "Renamed")
    with pytest.raises(Conflict):
        await second._store.save(stale)
    assert ((now := await tables.directory.get(1)).revision, now.names[0]) == (stale.revision, "Renamed")


async def test_a_fixture_opens_one_table_whoever_asks(tables, second):
    fixture = opening.ArrangedGame("match 1", 1, 1, [(7, "Ann"), (5, "Bob")], {"pace": "live"}, "A cup")
    opened = await asyncio.gather(
        *(opening.start_arranged(s, GAMES["wroth"], fixture) for s in (tables, second))
    )
    assert [(table.id, table.status, table.names) for table in opened] == [(1, "running", ["Ann", "Bob"])] * 2
    assert await tables.directory.count_open() == 1


async def test_every_new_revision_is_announced_once_it_is_stored(tables):
    heard = []
    tables.transactions.on_change.append(lambda table: heard.append(table.status))
    await started(tables)
    await move(tables)
    await tables.lobby.rename(1, 0, "Renamed")
    await tables.moves.resign(1, 0)
    assert heard == ["lobby", "lobby", "running", "running", "finished"]


def test_the_bot_reaches_into_no_store():
    for file in Path(bot.__file__).parent.rglob("*.py"):
        assert not re.search(r"tables\.(_store|servers)\b", file.read_text("utf-8")), file


def test_only_the_play_package_touches_a_game_s_state():
    root = Path(bot.__file__).parents[1]
    for file in (*root.glob("bot/**/*.py"), *root.glob("engines/**/*.py")):
        if file.parent != root / "engines/tables/play":
            assert not re.search(r"sitting\)?\._state\b", file.read_text("utf-8")), file
