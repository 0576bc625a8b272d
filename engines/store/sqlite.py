"""A database in a SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path

import aiosqlite

from engines.core.errors import Conflict, Refusal
from engines.store.backend import Connection, Query, Row, Statement
from engines.store.errors import StoreTrouble, UnusableDatabase
from engines.store.peers import Peers
from engines.store.quick_reader import QuickReader

_TRANSIENT = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)
_BATCH = 500
_OLDEST = (3, 37)  # the first with STRICT tables


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise Refusal(
            f"This Python uses SQLite {sqlite3.sqlite_version}, and tablekeeper needs"
            f" {_OLDEST[0]}.{_OLDEST[1]} or newer. Upgrade the system's SQLite, or use a Python that brings its own."
        )


class _Writer(aiosqlite.Connection):
    async def commit_all(self, statements: Sequence[Statement], claim: Query | None) -> None:
        """A whole transaction in one trip to aiosqlite's thread, since a trip costs more than most statements."""
        await self._execute(_commit, self._conn, statements, claim)  # type: ignore[no-untyped-call]


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement], claim: Query | None) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if claim and not connection.execute(*claim).fetchall():
            raise Conflict
        for sql, values in statements:
            connection.executemany(sql, values)


class Sqlite:
    """Every use of the connection that writes takes the lock, so nobody ever reads a change that is not committed."""

    def __init__(self, path: Path, migrations: Sequence[Path]) -> None:
        require_recent_sqlite()
        self.peers = Peers()
        self._path, self._migrations = path, migrations
        self._connection: _Writer | None = None
        self._reader: QuickReader | None = None
        self._lock = asyncio.Lock()

    async def open(self, *, migrate: bool) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            connect = partial(sqlite3.connect, self._path, isolation_level=None, timeout=2)
            await (writer := _Writer(connect, _BATCH))
            self._connection = writer
            self._connection.row_factory = sqlite3.Row
            if migrate:
                await self._migrate(self._connection)
            self._reader = QuickReader(self._path)
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase(str(error)) from error

    async def close(self) -> None:
        async with self._lock:
            reader, connection = self._reader, self._connection
            self._reader = self._connection = None
            if reader:
                reader.close()
            if connection:
                await connection.close()

    async def _migrate(self, connection: aiosqlite.Connection) -> None:
        [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
        if version > len(self._migrations):
            raise UnusableDatabase("it was written by a newer release of tablekeeper")
        # FULL: a committed move survives a power cut, not only a crash of the process.
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(self._migrations[version:], start=version + 1):
            steps = script.read_text(encoding="utf-8")
            await connection.executescript(
                f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {number}; COMMIT;"
            )

    async def rows(self, sql: str, values: Sequence[object]) -> Sequence[Row]:
        if self._reader and (rows := self._reader.rows(sql, values)) is not None:
            return rows
        async with self.reading() as connection:
            return list(await connection.execute_fetchall(sql, values))

    async def commit(self, statements: Sequence[Statement], claim: Query | None) -> None:
        async with self.reading() as connection:
            await connection.commit_all(statements, claim)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[_Writer]:
        async with self._lock:
            if self._connection is None:
                raise UnusableDatabase("The database is not open.")
            try:
                yield self._connection
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF in _TRANSIENT:
                    raise StoreTrouble(str(error)) from error
                raise

    @asynccontextmanager
    async def transaction(self, lock: str = "") -> AsyncIterator[aiosqlite.Connection]:
        async with self.reading() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await asyncio.shield(connection.rollback())
                raise

    def snapshot(self) -> AbstractAsyncContextManager[aiosqlite.Connection]:
        return self.transaction()

    async def batches(self, connection: aiosqlite.Connection, sql: str) -> AsyncIterator[Sequence[Row]]:
        async with connection.execute(sql) as cursor:
            while rows := list(await cursor.fetchmany(_BATCH)):
                yield rows

    async def last_ids(self, connection: Connection) -> dict[str, int]:
        return dict(await connection.execute_fetchall("SELECT name, seq FROM sqlite_sequence"))

    async def continue_ids(self, connection: Connection, last: Mapping[str, int]) -> None:
        await connection.execute_fetchall("DELETE FROM sqlite_sequence")
        await connection.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", list(last.items()))

    async def scrub(self) -> None:
        """Empties the write-ahead log, in which old pages would otherwise linger."""
        async with self.reading() as connection:
            await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
