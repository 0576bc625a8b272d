import gzip
from pathlib import Path

import pytest

from engines.store.database import Database
from engines.store.models.table import Status
from engines.tables.moderation import Moderator
from engines.tables.people import seats, voting
from engines.tables.service import Tables
from engines.tables.timing.deadlines import DAY
from tests.engines.tables.support import move, started, take, wait


async def last_word(tables):
    return str((await tables.directory.events(await tables.directory.get(1), None))[-1].text)


async def by_both(tables, deed):
    for user in (0, 1):
        await tables.moves.act(1, user, deed)


async def take_back(tables):
    async with tables.transaction(1) as sitting:
        seats.take_back(sitting, 0, "P0")


# How a table comes to stand, the remedy that its warning names, and that remedy.
STANDSTILLS = {
    "waiting": (lambda t: wait(t, 0), " moves.", move),
    "voted pause": (
        lambda t: by_both(t, voting.ask_to_pause),
        "the players end the pause.",
        lambda t: t.moves.act(1, 0, voting.ask_to_resume),
    ),
    "moderator's pause": (
        lambda t: Moderator(t, 1, 8).pause(1, paused=True),
        "a moderator ends the pause.",
        lambda t: Moderator(t, 1, 8).pause(1, paused=False),
    ),
    "all away": (lambda t: by_both(t, seats.hand_to_computer), "takes their seat back.", take_back),
}


@pytest.mark.parametrize("saved", [False, True])
@pytest.mark.parametrize("standstill", STANDSTILLS)
async def test_an_idle_table_is_warned_and_ends_unless_its_remedy_is_used(tables, standstill, saved):
    stop, named, remedy = STANDSTILLS[standstill]
    await started(tables, pace="none")
    await stop(tables)
    await wait(tables, 30 * DAY - 1)
    assert "the game ends" not in await last_word(tables)
    await wait(tables, 1)
    assert (await last_word(tables)).endswith(named)
    await wait(tables, 7 * DAY - 1)
    assert await tables.directory.count_open() == 1
    if saved:
        await remedy(tables)
    await wait(tables, 1)
    assert await tables.directory.count_open() == saved
    assert len(await tables.directory.ratings(1)) == (standstill == "waiting" and not saved), (
        "only a staller pays"
    )


async def test_the_computers_moves_keep_no_table_alive(tables):
    await started(tables, timeout="computer", level="easy")
    await wait(tables, 29 * DAY)
    assert await tables.computer.play(1)
    await wait(tables, DAY)
    assert (await tables.directory.get(1)).ends_at == tables.clock.now() + 7 * DAY


@pytest.mark.parametrize("saved", [False, True])
async def test_a_table_emptied_by_a_moderator_waits_a_day_for_a_substitute(tables, saved):
    await started(tables, people=1, computers=1)
    await Moderator(tables, 1, 8).replace(1, 0, 0, None)
    await wait(tables, 15)
    assert "In 1 day the game ends unrated. It goes on if someone takes a seat" in await last_word(tables)
    if saved:
        await take(tables, 0, 9)
    await wait(tables, DAY)
    assert await tables.directory.count_open() == saved


async def test_tables_stored_with_no_time_to_wake_end_too(tmp_path, wall):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress((Path(__file__).parents[2] / "stored/1.db.gz").read_bytes()))
    await database.open()
    try:
        await database.write("UPDATE tables SET wake_at = NULL, body = json_set(body, '$.wake_at', NULL)")
        tables, running = Tables(database, wall=wall), []
        for days in (0, 30, 7):
            await wait(tables, days * DAY)
            running.append(
                sum(table.status is Status.RUNNING for table in await tables.directory.tables_in(1))
            )
        assert running == [5, 5, 0]
    finally:
        await database.close()
