import asyncio
from types import SimpleNamespace

import pytest

from engines.workers import fair_queue
from engines.workers.fair_queue import FairQueue, Owner


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(fair_queue, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


async def served(queue, clock, jobs):
    """Each job is a name, an owner, its seconds and whether it is urgent. All arrive at once."""
    order = []

    async def run(name, owner, seconds, urgent=False):
        async with queue.turn(owner, urgent=urgent):
            order.append(name)
            await asyncio.sleep(0)
            clock.now += seconds

    await asyncio.gather(*(run(*job) for job in jobs))
    return "".join(order)


async def test_a_server_with_many_jobs_takes_turns_with_one_that_has_few(clock):
    jobs = [("a", Owner(1, table), 1) for table in range(5)] + [("b", Owner(2, 9), 1)] * 2
    assert await served(FairQueue(1), clock, jobs) == "ababaaa"


async def test_so_do_the_tables_of_one_server(clock):
    jobs = [("a", Owner(1, 1), 2)] * 4 + [("b", Owner(1, 2), 0.1)] * 2
    assert await served(FairQueue(1), clock, jobs) == "abbaaa"


async def test_an_urgent_job_goes_first_but_not_for_a_server_that_has_had_far_more(clock):
    board, click = ("b", Owner(1), 0.01), ("c", Owner(1), 0.01, True)
    assert await served(FairQueue(1), clock, [board, board, click]) == "bcb"
    hog = ("h", Owner(2), 2, True)
    assert await served(FairQueue(1), clock, [hog, hog, board]) == "hbh"


async def test_use_is_forgotten_in_time(clock):
    queue = FairQueue(1)
    await served(queue, clock, [("a", Owner(1), 10)])
    clock.now += 3600
    assert await served(queue, clock, [("c", Owner(3), 1), ("a", Owner(1), 1), ("b", Owner(2), 1)]) == "cab"


@pytest.mark.parametrize(("seconds", "at_once"), [(0.1, 2), (5, 1)])
async def test_only_a_server_with_quick_jobs_holds_every_place(clock, seconds, at_once):
    queue, holders = FairQueue(2, quick=1), []
    await served(queue, clock, [("a", Owner(1), seconds)])

    async def hold():
        async with queue.turn(Owner(1)):
            holders.append(1)
            await asyncio.Future()

    tasks = [asyncio.create_task(hold()) for _ in range(3)]
    await asyncio.sleep(0)
    assert len(holders) == at_once
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    assert queue.idle


async def test_in_a_rush_above_only_a_server_that_has_had_little_is_served(clock, monkeypatch):
    monkeypatch.setattr(fair_queue, "_LOOK_AGAIN_AFTER", 0.01)
    rush = [True]
    queue = FairQueue(1, work_above=lambda: bool(rush))
    assert await served(queue, clock, [("a", Owner(1), 10)]) == "a"
    second = asyncio.create_task(served(queue, clock, [("a", Owner(1), 1)]))
    await asyncio.sleep(0.05)
    assert await served(queue, clock, [("b", Owner(2), 1)]) == "b"
    assert queue.waiting() == 1
    rush.clear()
    assert await second == "a"
