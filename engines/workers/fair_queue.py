"""A queue that serves first whoever has recently used the least time."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import chain, count
from math import inf
from typing import NamedTuple

_HALF_LIFE, _FORGOTTEN = 15.0, 0.001
_HEAD_START = 1.0  # of an urgent job, in seconds of its server's use
_MODEST_USE, _LOOK_AGAIN_AFTER = 2.0, 1.0  # seconds


class Owner(NamedTuple):
    """Whom a job is charged to."""

    server: int = 0
    table: int = 0

    def __str__(self) -> str:
        return f"server {self.server}, table {self.table}"


class RecentUse:
    """Seconds charged to each key. They count half as much every quarter of a minute."""

    def __init__(self) -> None:
        self._seconds: dict[Hashable, float] = {}
        self._halved = time.monotonic()

    def __getitem__(self, key: Hashable) -> float:
        if (halvings := (time.monotonic() - self._halved) // _HALF_LIFE) > 0:  # a test may set the clock back
            self._halved += halvings * _HALF_LIFE
            faded = ((each, seconds * 0.5**halvings) for each, seconds in self._seconds.items())
            self._seconds = {each: seconds for each, seconds in faded if seconds > _FORGOTTEN}
        return self._seconds.get(key, 0.0)

    def charge(self, owner: Owner, seconds: float) -> None:
        """Charges the seconds to the owner, and to its server."""
        for key in (owner, owner.server):
            used = self[key]
            self._seconds[key] = used + seconds


@dataclass(eq=False, slots=True)
class _Waiter:
    owner: Owner
    urgent: bool
    admitted: asyncio.Future[None] = field(default_factory=asyncio.Future)
    waited: float = 0  # seconds, counted in steps


class FairQueue:
    """Shares `places` between servers, and each server's share between its tables.

    A server holds one place at most, unless its last job ended within `quick` seconds. A place beyond those that
    are `ready` costs something to open, so a job takes it only after waiting `patience` seconds for another.
    A second place that is ready, it takes only after waiting `linger` seconds for the first.
    While `work_above` waits for the cores, a server that has just had more than a little is not served.
    """

    def __init__(
        self,
        places: int,
        *,
        quick: float = inf,
        patience: float = 0,
        linger: float = 0,
        ready: Callable[[], int] = int,
        work_above: Callable[[], bool] = bool,
    ) -> None:
        self._places, self._quick, self._patience, self._ready = places, quick, patience, ready
        self._linger, self._work_above = linger, work_above
        self._waiting: list[_Waiter] = []
        self._holding = Counter[int]()
        self._trusted: set[int] = set()
        self._use = RecentUse()

    @property
    def idle(self) -> bool:
        return not (self._holding or self._waiting)

    def waiting(self, server: int | None = None) -> int:
        """How many jobs wait: those of one server, or all."""
        return sum(server in (None, waiter.owner.server) for waiter in self._waiting)

    @asynccontextmanager
    async def turn(self, owner: Owner, *, urgent: bool = False) -> AsyncIterator[None]:
        if self.idle and not self._work_above():
            self._holding[owner.server] = 1
        else:
            await self._enter(_Waiter(owner, urgent))
        began = time.monotonic()
        try:
            yield
        finally:
            self._use.charge(owner, took := time.monotonic() - began)
            (self._trusted.add if took < self._quick else self._trusted.discard)(owner.server)
            self._leave(owner)

    async def _enter(self, waiter: _Waiter) -> None:
        self._waiting.append(waiter)
        self._admit()
        later = count(self._patience + _LOOK_AGAIN_AFTER, _LOOK_AGAIN_AFTER)
        steps = filter(None, chain((self._linger, self._patience), later))
        try:
            while not waiter.admitted.done():
                await asyncio.wait([waiter.admitted], timeout=(until := next(steps)) - waiter.waited)
                waiter.waited = until
                self._admit()
        except asyncio.CancelledError:
            if waiter.admitted.done():
                self._leave(waiter.owner)
            else:
                self._waiting.remove(waiter)
            raise

    def _leave(self, owner: Owner) -> None:
        self._holding[owner.server] -= 1
        if not self._holding[owner.server]:
            del self._holding[owner.server]
        self._admit()

    def _admit(self) -> None:
        while self._waiting and (held := self._holding.total()) < self._places:
            making_way = self._work_above()
            allowed = [
                waiter
                for waiter in self._waiting
                if (waiter.owner.server in self._trusted or waiter.owner.server not in self._holding)
                and held < self._places_for(waiter)
                and not (making_way and self._use[waiter.owner.server] > _MODEST_USE)
            ]
            if not allowed:
                return
            first = min(allowed, key=self._claim)
            self._waiting.remove(first)
            self._holding[first.owner.server] += 1
            first.admitted.set_result(None)

    def _places_for(self, waiter: _Waiter) -> int:
        if waiter.waited >= self._patience:
            return self._places
        return max(1, self._ready()) if waiter.waited >= self._linger else 1

    def _claim(self, waiter: _Waiter) -> tuple[float, int]:
        """A waiter's place in the order, in which the least goes first.

        Tables that have had less than a second stay in their order of arrival.
        """
        return self._use[waiter.owner.server] - _HEAD_START * waiter.urgent, int(self._use[waiter.owner])
