import asyncio
import threading

import pytest

from engines.workers import rules_threads
from engines.workers.fair_queue import Owner
from engines.workers.rules_threads import RulesThreads, TooSlow


def endless_search(stop=None):
    while not (stop and stop.is_set()):
        try:
            sum(range(100))
        except Exception:
            continue
    return "stopped"


async def test_the_job_s_answer_or_exception_comes_back_from_another_thread():
    rules = RulesThreads()
    assert await rules.run(Owner(1, 1), threading.get_ident) != threading.get_ident()
    with pytest.raises(ZeroDivisionError):
        await rules.run(Owner(1, 1), lambda: 1 / 0)


async def test_an_exhausted_iterator_fails_its_call_and_leaves_nobody_waiting():
    with pytest.raises(RuntimeError, match="StopIteration"):
        await RulesThreads().run(Owner(1, 1), lambda: next(iter(())))


async def test_a_search_that_runs_on_is_cut_off_and_the_log_says_where(caplog):
    with pytest.raises(TooSlow, match="nothing was changed"):
        await RulesThreads().run(Owner(1, 2), endless_search, 0.1)
    assert "server 1, table 2" in caplog.text
    assert "in endless_search" in caplog.text


async def test_other_tables_go_on_beside_a_slow_one_and_a_second_slow_one_makes_way(monkeypatch):
    monkeypatch.setattr(rules_threads, "_MAKE_WAY_AFTER", 0.1)
    monkeypatch.setattr(rules_threads, "_REST", 0)
    rules, stop = RulesThreads(), threading.Event()
    slow = asyncio.create_task(rules.run(Owner(1, 1), lambda: endless_search(stop), 60))
    await asyncio.sleep(0)
    assert await rules.run(Owner(1, 2), lambda: "played") == "played"
    with pytest.raises(TooSlow):
        await rules.run(Owner(1, 3), endless_search, 60)
    # From now on that table waits for the slow one, and the others do not wait for either.
    again = asyncio.create_task(rules.run(Owner(1, 3), lambda: "at last"))
    await asyncio.sleep(0)
    assert await rules.run(Owner(1, 2), lambda: "played") == "played"
    assert [slow.done(), again.done()] == [False, False]
    stop.set()
    assert [await slow, await again] == ["stopped", "at last"]


async def test_a_call_that_is_cancelled_does_not_run_on():
    began, ended = threading.Event(), threading.Event()

    def job():
        try:
            began.set()
            endless_search()
        finally:
            ended.set()

    task = asyncio.create_task(RulesThreads().run(Owner(), job))
    await asyncio.to_thread(began.wait)
    task.cancel()
    assert await asyncio.to_thread(ended.wait, 30)
