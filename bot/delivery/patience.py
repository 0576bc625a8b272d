"""Stops waiting for a slow request, and leaves it to finish.

Nothing is cancelled: a request that discord.py has put to sleep for the global rate limit would, if cancelled, keep
every other request waiting for good.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

SLOW_SECONDS = 2.0
_on_slow: ContextVar[Callable[[], None]] = ContextVar("on_slow", default=lambda: None)
_left: set[asyncio.Task[Any]] = set()


def start(
    work: Coroutine[Any, Any, T],
    stop_waiting: Callable[[], None],
    create_task: Callable[[Coroutine[Any, Any, T]], asyncio.Task[T]] = asyncio.create_task,
) -> asyncio.Task[T]:
    """Starts the work, and calls `stop_waiting` when it ends, or when one of its requests is slow.

    Only requests count as slow, and drawing does not.
    """
    token = _on_slow.set(stop_waiting)
    task = create_task(work)
    _on_slow.reset(token)
    task.add_done_callback(lambda _: stop_waiting())
    return task


async def ask(request: Awaitable[T]) -> T:
    """Awaits a request, and reports if it is slow. Every request of delivery goes through this."""
    timer = asyncio.get_running_loop().call_later(SLOW_SECONDS, _on_slow.get())
    try:
        return await request
    finally:
        timer.cancel()


async def within(seconds: float, work: Coroutine[Any, Any, T]) -> T | None:
    """The work's result, or None if it takes longer."""
    _left.add(task := asyncio.create_task(work))
    task.add_done_callback(_left.discard)
    task.add_done_callback(lambda _: task.cancelled() or task.exception())
    try:
        await asyncio.wait([task], timeout=seconds)
    except asyncio.CancelledError:
        task.cancel()
        raise
    return task.result() if task.done() else None
