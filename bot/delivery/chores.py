"""Work that follows from what is stored: woken by a change, and by every sweep."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.delivery.backoff import EXPECTED
from engines.core import incidents
from engines.store.peers import Peers

log = logging.getLogger(__name__)


class Chore:
    """Background work that runs once at a time among the peers, and once more if it was woken meanwhile."""

    def __init__(self, what: str, work: Callable[[], Awaitable[None]], peers: Peers | None = None) -> None:
        self._what, self._work, self._lock = what, work, (peers or Peers()).lock(what)
        self._wanted = False
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._wanted = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self) -> None:
        while self._wanted:
            self._wanted = False
            try:
                async with self._lock:
                    await self._work()
            except EXPECTED as error:
                log.warning("%s failed, and will be tried again: %s", self._what, error)
            except Exception as error:
                incidents.report(log, f"{self._what} failed, and will be tried again", error)
