import asyncio
import os
import time

import pytest

from engines.tables.workers import WorkerDied, Workers
from tests.engines.tables.support import started


async def test_a_worker_that_dies_or_overruns_fails_only_its_own_job():
    workers = Workers()
    try:
        assert await workers.run(30, os.getpid) != os.getpid()
        with pytest.raises(WorkerDied):
            await workers.run(30, os._exit, 1)
        with pytest.raises(TimeoutError):
            await workers.run(0.2, time.sleep, 60)
        with pytest.raises(ValueError, match="invalid literal"):
            await workers.run(30, int, "x")
        assert await workers.run(30, abs, -3) == 3
    finally:
        workers.stop()


async def test_a_legal_move_is_played_when_the_worker_overruns(tables, monkeypatch):
    async def overrun(*_):
        raise TimeoutError

    monkeypatch.setattr(tables.workers, "run", overrun)
    sitting = await started(tables, people=1, computers=1, game=tables.games["wroth"], level="hard")
    assert await tables.play_computer(1)
    assert (await tables.open(await tables.get(sitting.table.id))).awaited == [0]


async def test_short_jobs_share_one_worker_and_a_long_one_holds_nobody_up(monkeypatch):
    workers = Workers()
    try:
        monkeypatch.setattr("engines.tables.workers._WORTH_WAITING", 30)
        [first] = set(await asyncio.gather(*(workers.run(30, os.getpid) for _ in range(4))))
        monkeypatch.setattr("engines.tables.workers._WORTH_WAITING", 0.01)
        long = asyncio.create_task(workers.run(60, time.sleep, 60))
        await asyncio.sleep(0.05)
        assert await workers.run(30, os.getpid) != first
        assert not long.done()
        long.cancel()
        await asyncio.gather(long, return_exceptions=True)
    finally:
        workers.stop()
