"""Locks, news and shards among processes, by PostgreSQL's advisory locks and `LISTEN`.

They all use one connection, so the server releases them however the process ends.
"""

import asyncio
from collections.abc import AsyncIterator, Collection, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, Literal, TypeVar

from engines.core.words import listing
from engines.store.errors import StoreTrouble, UnusableDatabase
from engines.store.peers import Peers, Shards, ShardsTaken
from engines.store.postgres.connecting import RawConnection, connect, server_process
from engines.store.postgres.session import lock_key, transient_errors

T = TypeVar("T")

# A claim is the lock (count, shard). While its process reaches Discord, it also holds (count, count + shard).
CLAIMS = (
    "SELECT classid::bigint, objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
GATE = "claims and migrations"
_CHANNEL, _NEWS_AT_ONCE = "tablekeeper", 100  # a notification holds 8,000 bytes
_ANSWER_SECONDS, _SILENCE = 10, "30s"  # a process that renews no claim for the latter loses it
_FIRST_WAIT, _LONGEST_WAIT = 0.005, 0.2


class PostgresPeers(Peers):
    shared = True

    def __init__(self, address: str) -> None:
        super().__init__()
        self._address = address
        self._connection: RawConnection | None = None
        self._server_process = 0
        self._in_use = asyncio.Lock()
        self._closed = self._claimed = self._connected = False
        self._news: list[str] = []
        self._tasks: set[asyncio.Task[Any]] = set()

    async def open(self) -> None:
        """Connects now, so that a pooler through which locks would not hold is found before any work."""
        self._closed = False
        async with self._use_connection():
            pass

    async def close(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._closed = True
        if self._connection:
            with suppress(StoreTrouble), transient_errors():
                await self._connection.close(timeout=_ANSWER_SECONDS)

    @asynccontextmanager
    async def _use_connection(self) -> AsyncIterator[RawConnection]:
        """The connection. After any failure it is made anew, so that it holds no lock that is not known here."""
        async with self._in_use:
            if self._closed:
                raise UnusableDatabase("The database is not open.")
            try:
                with transient_errors():
                    if self._connection is None or self._connection.is_closed():
                        self._claimed = self._connected = False
                        self._connection = await connect(self._address, _ANSWER_SECONDS, for_locks=True)
                        self._server_process = await server_process(self._connection)
                        await self._connection.add_listener(_CHANNEL, self._on_notify)
                    yield self._connection
            except StoreTrouble:
                if self._connection:
                    self._connection.terminate()
                raise

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Runs the work as a task of its own.

        A query on the connection runs to its end, even if its caller is cancelled.
        """
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return task

    async def _ask(self, sql: str, *values: object) -> Any:
        async with self._use_connection() as connection:
            return await connection.fetchval(sql, *values)

    def _new_lock(self, name: str) -> asyncio.Lock:
        return _SharedLock(self, lock_key(name))

    async def try_lock(self, key: int) -> bool:
        trying = self._start(self._ask("SELECT pg_try_advisory_lock($1)", key))

        def give_back(_: object) -> None:
            if not trying.cancelled() and not trying.exception() and trying.result():
                self.unlock(key)

        try:
            return bool(await asyncio.shield(trying))
        except asyncio.CancelledError:
            trying.add_done_callback(give_back)
            raise

    def unlock(self, key: int) -> None:
        self._start(self._ask("SELECT pg_advisory_unlock($1)", key))

    def tell(self, topic: str, *numbers: int) -> None:
        if not self._news:
            self._start(self._send_news())
        self._news.append(" ".join([topic, *map(str, numbers)]))

    async def _send_news(self) -> None:
        """Sends the news to the other processes. What was told in one turn of the event loop arrives together."""
        news, self._news = self._news, []
        for start in range(0, len(news), _NEWS_AT_ONCE):
            await self._ask(
                "SELECT pg_notify($1, $2)", _CHANNEL, ",".join(news[start : start + _NEWS_AT_ONCE])
            )

    def _on_notify(self, connection: Any, sender: int, channel: str, news: object, /) -> None:
        for item in str(news).split(",") if sender != self._server_process else ():
            topic, *numbers = item.split()
            for listener in self.listeners:
                listener(topic, list(map(int, numbers)))

    async def hold(self, count: int, own: Collection[int], *, connected: bool) -> Shards:
        return await asyncio.shield(self._start(self._hold(count, sorted(own), connected)))

    async def _hold(self, count: int, own: list[int], connected: bool) -> Shards:
        async with self._use_connection() as connection:
            if not self._claimed:
                await _claim(connection, count, own)
                self._claimed = True
            if connected != self._connected:
                change = "pg_advisory_lock" if connected else "pg_advisory_unlock"
                await connection.executemany(
                    f"SELECT {change}($1, $2)", [(count, count + shard) for shard in own]
                )
                self._connected = connected
            held = [number for _, number in await connection.fetch(CLAIMS)]
        return Shards(
            frozenset(n for n in held if n < count), frozenset(n - count for n in held if n >= count)
        )


async def _claim(connection: RawConnection, count: int, own: list[int]) -> None:
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", lock_key(GATE))
        held = await connection.fetch(CLAIMS)
        if other := next((theirs for theirs, _ in held if theirs != count), None):
            raise ShardsTaken(f"other processes run with a shard count of {other}, and this one with {count}")
        if taken := sorted(str(shard) for _, shard in held if shard in own):
            raise ShardsTaken(f"another process runs shard {listing(taken)}")
        await connection.executemany("SELECT pg_advisory_lock($1, $2)", [(count, shard) for shard in own])
    await connection.execute(f"SET idle_session_timeout = '{_SILENCE}'")


class _SharedLock(asyncio.Lock):
    """A lock that all processes share.

    Tasks of this process queue here. Another process rarely has the lock, and is then polled.
    """

    def __init__(self, peers: PostgresPeers, key: int) -> None:
        super().__init__()
        self._peers, self._key = peers, key

    async def acquire(self) -> Literal[True]:
        await super().acquire()
        try:
            wait = _FIRST_WAIT
            while not await self._peers.try_lock(self._key):
                await asyncio.sleep(wait)
                wait = min(2 * wait, _LONGEST_WAIT)
        except BaseException:
            super().release()
            raise
        return True

    def release(self) -> None:
        self._peers.unlock(self._key)
        super().release()
