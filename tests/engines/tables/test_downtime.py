import pytest

from engines.store.notes import NoteStore
from engines.tables.clock import BEAT, HOUR, MINUTE, Clock
from tests.engines.tables.support import move, started, wait


async def awaited(tables):
    return next(seat for seat in (await tables.get(1)).seats if seat.awaited)


@pytest.mark.parametrize("jump", [5 * HOUR, -5 * HOUR], ids=["asleep", "set back"])
@pytest.mark.parametrize("moves_first", [False, True])
async def test_a_jump_of_the_wall_clock_leaves_the_time_and_the_deadline_true(
    tables, wall, jump, moves_first
):
    await tables.clock.beat()
    await started(tables, pace="live", timeout="computer")
    wall.now += jump
    if moves_first:
        await move(tables)
    await wait(tables, 0)
    left = 10 * MINUTE - BEAT * (not moves_first)
    assert (await awaited(tables)).deadline == wall.now + left
    await wait(tables, left - 1)
    assert not (await awaited(tables)).overdue
    await wait(tables, 1)
    assert (await awaited(tables)).overdue


@pytest.mark.parametrize(("gap", "counted"), [(15, 15), (60, 60), (61, BEAT)])
async def test_late_beats_slow_the_clock_and_never_stop_it(tables, wall, gap, counted):
    await tables.clock.beat()
    start = tables.clock.now()
    for _ in range(3):
        wall.now += gap
        await tables.clock.beat()
    assert tables.clock.now() == start + 3 * counted


async def test_the_clock_never_runs_backwards(tables, wall):
    await tables.clock.beat()
    readings = []
    for step in (50, 50, -200, 10):
        wall.now += step
        readings.append(tables.clock.now())
    await tables.clock.resume()
    assert [*readings, tables.clock.now()] == [readings[0]] * 5


async def test_only_the_first_beat_and_downtime_wake_the_tables(tables, wall):
    woken = []

    async def wake(now):
        woken.append(now)

    clock, start = Clock(NoteStore(tables.store._database), wall, wake), wall.now
    for gap in (0, 15, 15, HOUR, 15):
        wall.now += gap
        await clock.beat()
    assert woken == [start, start + 30 + BEAT]
