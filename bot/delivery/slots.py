"""How many tables are delivered at once, and how many of them may be one server's."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

_IN_ALL, _FOR_A_SERVER = 48, 32


class Slots:
    """The slots in which tables are delivered.

    A server's tables queue among themselves first, so a crowd of them never stands before another server's.
    """

    def __init__(self) -> None:
        self._all = asyncio.Semaphore(_IN_ALL)
        self._servers: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._wanted = Counter[int]()

    @asynccontextmanager
    async def held(self, guild_id: int) -> AsyncIterator[None]:
        own = self._servers.setdefault(guild_id, asyncio.Semaphore(_FOR_A_SERVER))
        self._wanted[guild_id] += 1
        try:
            async with own, self._all:
                yield
        finally:
            self._wanted[guild_id] -= 1
            if not self._wanted[guild_id]:
                del self._wanted[guild_id]

    def crowded(self, guild_id: int, limit: int) -> bool:
        """Whether more tables than that hold or want a slot. Another server counts for a quarter of it at most."""
        most = max(0, limit // 4)
        return sum(n if server == guild_id else min(n, most) for server, n in self._wanted.items()) > limit
