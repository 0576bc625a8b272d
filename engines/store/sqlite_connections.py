"""The two connections to a SQLite file: one in a thread that may wait, and one on the event loop that never does."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from engines.core.errors import Conflict
from engines.store.backend import Query, Row, Statement
from engines.workers.thread import CallThread

T = TypeVar("T")
_BUSY_SECONDS = 2
_QUICK_SECONDS, _STEPS_BETWEEN_LOOKS = 0.002, 50  # the steps are those of SQLite's virtual machine


def _connect(path: Path, busy_seconds: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=busy_seconds, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    return connection


class ThreadConnection:
    """Makes every change. Its calls run in their order, in a thread of its own."""

    def __init__(self, path: Path) -> None:
        self._connection = _connect(path, _BUSY_SECONDS)
        self._thread = CallThread("sqlite")

    def run(self, work: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        return self._thread.run(partial(work, self._connection))

    async def execute_fetchall(self, sql: str, values: Iterable[Any] = (), /) -> list[Row]:
        return await self.run(lambda connection: connection.execute(sql, tuple(values)).fetchall())

    async def executemany(self, sql: str, rows: Iterable[Any], /) -> None:
        await self.run(lambda connection: connection.executemany(sql, rows).close())

    async def executescript(self, script: str) -> None:
        await self.run(lambda connection: connection.executescript(script).close())

    async def commit_all(self, statements: Sequence[Statement], claim: Query | None) -> None:
        """A whole transaction, in one trip to the thread."""

        def work(connection: sqlite3.Connection) -> None:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if claim and not connection.execute(*claim).fetchall():
                    raise Conflict
                for statement in statements:
                    connection.executemany(*statement)

        await self.run(work)

    async def close(self) -> None:
        closing = self.run(sqlite3.Connection.close)
        self._thread.stop()
        await closing


class QuickReader:
    """Reads on the event loop, since the trip to a thread takes several times as long as a look-up by key.

    With a write-ahead log, it sees all that is committed and nothing else, and waits for no writer.
    """

    def __init__(self, path: Path) -> None:
        self._connection = _connect(path, busy_seconds=0)
        self._connection.execute("PRAGMA query_only = ON")
        self._until = 0.0
        self._connection.set_progress_handler(lambda: time.perf_counter() > self._until, _STEPS_BETWEEN_LOOKS)

    def rows(self, sql: str, values: Sequence[object]) -> list[Row] | None:
        """None if the query takes more than a moment, or fails."""
        self._until = time.perf_counter() + _QUICK_SECONDS
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error:
            return None

    def close(self) -> None:
        self._connection.close()
