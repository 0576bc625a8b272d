"""What the processes on one database share: locks, news and Discord's shards."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary


class Shards(NamedTuple):
    """The shards of all processes together."""

    claimed: frozenset[int]
    connected: frozenset[int]


class ShardsTaken(Exception):
    """Another process runs shards that this one wants. The message says which."""


class Peers:
    """A process that has its database to itself. PostgreSQL's are in `engines.store.postgres.peers`."""

    shared = False

    def __init__(self) -> None:
        self.listeners: list[Callable[[str, Sequence[int]], None]] = []  # given what the others `tell`
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, name: str) -> asyncio.Lock:
        """The lock of that name, which one task of one process holds at a time."""
        if (lock := self._locks.get(name)) is None:
            lock = self._locks[name] = self._new_lock(name)
        return lock

    def _new_lock(self, name: str) -> asyncio.Lock:
        return asyncio.Lock()

    def tell(self, topic: str, *numbers: int) -> None:
        """Notifies the other processes. A notification can be lost, so a periodic sweep must find the same work."""

    async def hold(self, count: int, own: Collection[int], *, connected: bool) -> Shards:
        """Claims these of so many shards, or renews the claim. Raises `ShardsTaken` unless it gets them all."""
        return Shards(frozenset(own), frozenset(own if connected else ()))
