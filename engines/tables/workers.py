"""Processes for heavy thinking, so that it never delays a click, and can be cut off."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from pebble import ProcessPool

T = TypeVar("T")
WORKERS = 2


def _settle_in() -> None:
    """A worker yields to the bot, leaves Ctrl+C to it, and does not outlive it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=follow, daemon=True).start()


class Workers:
    """They start with the first job. One that dies or overruns fails its own job only, and is replaced."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self._free = asyncio.Semaphore(WORKERS)

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        async with self._free:
            if self._pool is None or not self._pool.active:
                context: Any = multiprocessing.get_context("spawn")
                self._pool = ProcessPool(WORKERS, initializer=_settle_in, context=context)
            future: Future[T] = self._pool.schedule(job, list(arguments), timeout=seconds)
            try:
                return await asyncio.to_thread(future.result, seconds + 30)
            finally:
                future.cancel()

    async def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)
