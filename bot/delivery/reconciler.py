"""The one loop behind all background work: wake it for a key, and it brings that key up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from bot.delivery.retries import report

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)


class Reconciler(Generic[K]):
    """Runs `work(key)` in the background, once at a time for each key, and once more if it was woken meanwhile.

    Nothing is queued, so the work must find in the store what there is to do. A failure is logged, with `what` for
    the name of the work, in which `{}` stands for the key.
    """

    def __init__(self, what: str, work: Callable[[K], Awaitable[None]]) -> None:
        self._what, self._work = what, work
        self.running: dict[K, asyncio.Task[None]] = {}
        self.wanted: set[K] = set()  # the keys whose work is to run again
        self._stopped = False

    def wake(self, key: K) -> None:
        if self._stopped:
            return
        self.wanted.add(key)
        if key not in self.running:
            self.running[key] = asyncio.create_task(self._run(key))

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self.running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.running.clear()

    async def _run(self, key: K) -> None:
        try:
            while key in self.wanted:
                self.wanted.remove(key)
                try:
                    await self._work(key)
                except Exception as error:
                    report(log, self._what.format(key), error)
        finally:
            del self.running[key]
