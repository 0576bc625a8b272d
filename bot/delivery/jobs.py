"""Periodic jobs, such as running the leagues. Every sweep wakes them all, and a change can wake one sooner."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.delivery.reconciler import Reconciler
from engines.store.peers import Peers


class Jobs:
    """Each job runs in one process at a time."""

    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._work: dict[str, Callable[[], Awaitable[None]]] = {}
        self._reconciler = Reconciler("{}", self._run)

    def add(self, name: str, work: Callable[[], Awaitable[None]]) -> Callable[[], None]:
        """Adds a job, and returns a function that wakes it."""
        self._work[name] = work
        return partial(self._reconciler.wake, name)

    def wake_all(self) -> None:
        for name in self._work:
            self._reconciler.wake(name)

    async def stop(self) -> None:
        await self._reconciler.stop()

    async def _run(self, name: str) -> None:
        async with self._peers.lock(name):
            await self._work[name]()
