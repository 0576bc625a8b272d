import pytest

from engines.store.database import StoreTrouble
from engines.store.models.settings import Person
from engines.tables.moderation import Moderator
from engines.tables.timing import time_off
from engines.tables.timing.deadlines import DAY, HOUR, MINUTE
from engines.tables.timing.timekeeping import BEAT
from tests.engines.tables.support import move, out_of_reach, started, wait


async def awaited(tables):
    return next(seat for seat in (await tables.directory.get(1)).seats if seat.awaited)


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
    assert readings == [readings[0]] * 4


async def test_only_the_first_beat_and_downtime_wake_the_tables(tables, wall):
    await started(tables, pace="daily")
    woken = []
    for gap in (0, 15, 15, HOUR, 15):
        wall.now += gap
        await tables.clock.beat()
        woken.append(await tables.directory.due(tables.clock.now()))
        await tables.scheduler.tick(1)
    assert woken == [[1], [], [], [1], []]


async def test_a_server_that_is_out_of_reach_stops_its_own_clock_alone(tables, wall):
    for guild_id in (1, 2):
        await started(tables, guild_id=guild_id, pace="live", timeout="computer")
    await wait(tables, 5 * MINUTE)
    await out_of_reach(tables, 40 * MINUTE)
    assert [any(seat.overdue for seat in (await tables.directory.get(n)).seats) for n in (1, 2)] == [
        False,
        True,
    ]
    assert (await awaited(tables)).deadline == wall.now + 5 * MINUTE
    await wait(tables, 5 * MINUTE - 1)
    assert not (await awaited(tables)).overdue
    await wait(tables, 1)
    assert (await awaited(tables)).overdue


async def test_the_clock_stands_while_the_database_is_away(tables, wall, monkeypatch):
    async def fail(*_):
        raise StoreTrouble

    await started(tables, pace="live", timeout="computer")
    await wait(tables, 9 * MINUTE)
    with monkeypatch.context() as broken:
        for way in ("rows", "write"):
            broken.setattr(tables._store._database, way, fail)
        for _ in range(11 * MINUTE // BEAT):
            wall.now += BEAT
            with pytest.raises(StoreTrouble):
                await tables.clock.beat()
    await wait(tables, 0)
    assert ((await awaited(tables)).overdue, (await awaited(tables)).deadline) == (False, wall.now + MINUTE)


async def test_nobodys_time_runs_while_the_board_cannot_be_posted(tables, wall):
    await started(tables, pace="live", timeout="computer")
    await wait(tables, MINUTE)
    await tables.scheduler.note_shown(1, shown=False)
    await wait(tables, HOUR)
    await tables.scheduler.note_shown(1, shown=True)
    seat = await awaited(tables)
    assert (seat.overdue, seat.reminders, seat.deadline) == (False, 0, wall.now + 9 * MINUTE)


@pytest.mark.parametrize("held", ["unshown", "paused"])
async def test_an_idle_table_that_stood_still_costs_nobody(tables, held):
    await started(tables, pace="none")
    await (
        tables.scheduler.note_shown(1, shown=False)
        if held == "unshown"
        else Moderator(tables, 1, 9).pause(1, paused=True)
    )
    for days in (30, 7):
        await wait(tables, days * DAY)
    outcome = await tables.finished.outcome(1)
    assert (outcome.rated, [placing.forfeit for placing in outcome.placings]) == (False, [None, None])


@pytest.mark.parametrize(
    ("pace", "limit", "by_a_holiday", "by_quiet_hours"),
    [("live", 10 * MINUTE, 0, 0), ("hourly", HOUR, 0, 8 * HOUR), ("daily", DAY, 14 * DAY, 0)],
)
async def test_a_rest_stops_only_a_clock_whose_pace_allows_for_it(
    tables, wall, pace, limit, by_a_holiday, by_quiet_hours
):
    await started(tables, pace=pace)
    user_id = (await awaited(tables)).user_id
    await tables.scheduler.set_person(user_id, time_off.on_holiday(Person(), 14, wall.now))
    assert (await awaited(tables)).deadline == wall.now + limit + by_a_holiday
    await tables.scheduler.set_person(user_id, Person(quiet=(0, 8)))
    assert (await awaited(tables)).deadline == wall.now + limit + by_quiet_hours
