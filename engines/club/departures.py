"""A server's data is deleted 30 days after it has removed the bot, unless it takes the bot back."""

from collections.abc import Callable, Collection

from engines.store.departures import DepartureStore
from engines.tables.timing.deadlines import DAY
from engines.tables.timing.timekeeping import Clock

KEPT_FOR = 30 * DAY


class Departures:
    def __init__(self, store: DepartureStore, clock: Clock) -> None:
        self._store, self._clock = store, clock

    async def left(self, guild_id: int) -> None:
        await self._store.add([guild_id], self._clock.wall())

    async def came_back(self, guild_id: int) -> None:
        await self._store.withdraw([guild_id])

    async def take_stock(self, present: Collection[int], would_know: Callable[[int], bool]) -> None:
        """Finds who left or came back while the bot was away, among the servers that this process is told of."""
        await self._store.withdraw((await self._store.all()).keys() & present)
        missing = (await self._store.known_servers()).difference(present)
        await self._store.add(list(filter(would_know, missing)), self._clock.wall())

    async def delete_overdue(self) -> None:
        for guild_id, at in (await self._store.all()).items():
            if at + KEPT_FOR <= self._clock.wall():
                await self._store.purge(guild_id)
