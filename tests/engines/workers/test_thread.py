import pytest

from engines.workers.thread import CallThread


async def test_calls_run_in_their_order_also_after_one_whose_answer_is_cancelled(caplog):
    thread, ran = CallThread("test"), []
    thread.run(lambda: ran.append(1)).cancel()
    last = thread.run(lambda: [*ran, 2])
    thread.stop()
    assert await last == [1, 2]
    assert caplog.text == ""


async def test_an_exhausted_iterator_fails_its_call_and_leaves_nobody_waiting():
    thread = CallThread("test")
    with pytest.raises(RuntimeError, match="StopIteration"):
        await thread.run(lambda: next(iter(())))
    thread.stop()
