import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from functools import partial
from pickle import PicklingError

import psutil
import pytest

from engines.core import incidents
from engines.core.errors import Refusal
from engines.workers import pool
from engines.workers.fair_queue import Owner
from engines.workers.lanes import FILES, MOVES
from engines.workers.pool import Workers
from engines.workers.process import OutOfMemory, WorkerDied
from engines.workers.serving import framed
from tests.support.wire.host import until

HOSTILE, OTHER = Owner(1), Owner(2)


@pytest.fixture
def lane(monkeypatch):
    """With processes of its own, so that the tests' other workers stay warm."""
    monkeypatch.setattr(pool, "_idle", type(pool._idle)(list))
    yield replace(FILES, megabytes=80, patience=0, niceness=0)
    Workers().stop()


def gone(pid):
    return not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


async def cancelled(*tasks):
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def hoard():
    kept = [b"x" * 10**7 for _ in range(12)]
    time.sleep(len(kept))


@pytest.mark.parametrize(
    ("seconds", "job", "failure", "cause"),
    [
        (30, lambda: os._exit(7), WorkerDied, "exit code 7"),
        (0.2, lambda: time.sleep(60), TimeoutError, "more than 0.2 seconds"),
        (30, hoard, OutOfMemory, "more than 80 MB"),
        pytest.param(
            30,
            lambda: os.kill(os.getpid(), signal.SIGSTOP),
            WorkerDied,
            "was stopped",
            marks=pytest.mark.posix,
        ),
    ],
    ids=["dies", "overruns", "hoards", "is stopped"],
)
async def test_a_worker_that_fails_costs_only_its_job_and_the_log_says_why(
    lane, caplog, seconds, job, failure, cause
):
    workers = Workers()
    first = await workers.run(30, os.getpid, lane=lane)
    with pytest.raises(failure):
        await workers.run(seconds, job, lane=lane, owner=Owner(5, 6))
    assert cause in caplog.text
    assert "server 5, table 6" in caplog.text
    assert await workers.run(30, os.getpid, lane=lane) not in (first, os.getpid())
    await until(lambda: gone(first))


@pytest.mark.parametrize("fate", [pytest.param("suspend", marks=pytest.mark.posix), "kill"])
async def test_an_idle_worker_that_is_stopped_or_killed_costs_no_job_however_large(lane, fate):
    workers = Workers()
    getattr(psutil.Process(await workers.run(30, os.getpid, lane=lane)), fate)()
    assert await workers.run(30, len, bytes(10**6), lane=lane) == 10**6


@pytest.mark.parametrize(
    ("seconds", "then", "failure"),
    [(0.5, lambda: time.sleep(60), TimeoutError), (30, lambda: os._exit(1), WorkerDied)],
    ids=["hangs", "dies"],
)
@pytest.mark.posix
async def test_an_answer_that_is_cut_short_leaves_no_thread_waiting(lane, seconds, then, failure):
    def stop_in_the_middle():
        sys._getframe(2).f_locals["connection"].sendall(framed(bytes(10**6))[:100])
        then()

    workers, before = Workers(), set(threading.enumerate())
    await workers.run(30, os.getpid, lane=lane)
    with pytest.raises(failure):
        await workers.run(seconds, stop_in_the_middle, lane=lane)
    await until(lambda: set(threading.enumerate()) <= before)


@pytest.mark.parametrize("size", [1, 10**7], ids=["sent", "half sent"])
async def test_a_job_that_is_cancelled_ends_its_process_quietly(lane, caplog, size):
    workers = Workers()
    pid = await workers.run(30, os.getpid, lane=lane)
    job = asyncio.create_task(workers.run(30, lambda _: time.sleep(60), bytes(size), lane=lane))
    await asyncio.sleep(0)
    await cancelled(job)
    await until(lambda: not psutil.pid_exists(pid))
    assert caplog.text == ""


async def test_a_job_or_an_answer_that_cannot_be_sent_costs_no_process(lane):
    workers = Workers()
    pid = await workers.run(30, os.getpid, lane=lane)
    for job in (partial(id, threading.Lock()), threading.Lock):
        with pytest.raises(PicklingError):
            await workers.run(30, job, lane=lane)
    assert await workers.run(30, os.getpid, lane=lane) == pid


async def test_a_bug_comes_back_with_its_stack_and_is_logged_without_its_message(lane, caplog):
    def buggy(hand):
        raise KeyError(hand)

    with pytest.raises(KeyError) as raised:
        await Workers().run(30, buggy, "a secret".upper(), lane=lane)
    incidents.report(pool.log, "It failed", raised.value)
    assert "in buggy" in caplog.text
    assert "A SECRET" not in caplog.text


async def test_one_server_s_replays_hold_up_neither_moves_nor_another_server_s(lane):
    workers = Workers()
    replays = [
        asyncio.create_task(workers.run(60, time.sleep, 60, lane=lane, owner=HOSTILE)) for _ in range(6)
    ]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="Too many requests like that are waiting"):
        await workers.run(60, abs, -1, lane=lane, owner=HOSTILE)
    assert await workers.run(30, abs, -1, lane=MOVES, owner=HOSTILE) == 1
    assert await workers.run(30, abs, -2, lane=lane, owner=OTHER) == 2
    assert not any(replay.done() for replay in replays)
    await cancelled(*replays)


async def test_quick_jobs_share_one_process_and_idle_ones_are_let_go(lane, monkeypatch):
    workers, lane = Workers(), replace(lane, patience=30)
    jobs = (workers.run(30, os.getpid, lane=lane, owner=Owner(server)) for server in range(4))
    [pid] = set(await asyncio.gather(*jobs))
    workers.release_idle()
    assert await workers.run(30, os.getpid, lane=lane) == pid
    monkeypatch.setattr(pool, "IDLE_SECONDS", -1)
    workers.release_idle()
    await until(lambda: gone(pid))


async def test_a_job_waits_a_moment_for_the_oldest_process_although_another_is_free(lane):
    def pid_after(seconds):
        time.sleep(seconds)
        return os.getpid()

    async def both(lane):
        workers = Workers()
        return await asyncio.gather(
            *(workers.run(30, pid_after, 0.05 * n, lane=lane, owner=Owner(n)) for n in (1, 2))
        )

    oldest, _ = await both(lane)
    lingering = replace(lane, linger=20, patience=30)
    pool._idle[lingering] = pool._idle.pop(lane)
    assert await both(lingering) == [oldest, oldest]


async def test_a_process_that_is_nearly_full_is_replaced_before_its_next_job(lane):
    workers = Workers()
    pid = await workers.run(30, os.getpid, lane=lane)
    await workers.run(
        30, lambda: setattr(sys, "kept", b"x" * (76 * 10**6 - psutil.Process().memory_info().rss)), lane=lane
    )
    assert await workers.run(30, os.getpid, lane=lane) != pid


def test_a_host_s_script_runs_once_and_its_workers_have_no_token_and_end_with_it(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(
        "import asyncio, os\n"
        "from engines.workers.pool import Workers\n"
        "def job(): return os.getpid(), os.environ['DISCORD_TOKEN']\n"
        "print(*asyncio.run(Workers().run(30, job)), flush=True)\n"
        "os.kill(os.getpid(), 9)\n"
    )
    environment = os.environ | {"DISCORD_TOKEN": "secret"}
    # The pipe closes only when every process that inherited it has ended.
    ran = subprocess.run(
        [sys.executable, script], env=environment, capture_output=True, text=True, timeout=60
    )
    [pid] = ran.stdout.split()
    assert int(pid) != os.getpid()
