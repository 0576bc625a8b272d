"""A database in a SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

from engines.core.errors import Refusal
from engines.store.backend import Connection, Query, Row, Statement
from engines.store.errors import StoreTrouble, UnusableDatabase
from engines.store.peers import Peers
from engines.store.sqlite_connections import QuickReader, ThreadConnection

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


class Sqlite:
    """Every use of the thread's connection takes the lock, so nobody ever reads a change that is not committed."""

    def __init__(self, path: Path, migrations: Sequence[Path]) -> None:
        require_recent_sqlite()
        self.peers = Peers()
        self._path, self._migrations = path, migrations
        self._connection: ThreadConnection | None = None
        self._reader: QuickReader | None = None
        self._lock = asyncio.Lock()

    async def open(self, *, migrate: bool) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = ThreadConnection(self._path)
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

    async def _migrate(self, connection: ThreadConnection) -> None:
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
            return await connection.execute_fetchall(sql, values)

    async def commit(self, statements: Sequence[Statement], claim: Query | None) -> None:
        async with self.reading() as connection:
            await connection.commit_all(statements, claim)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[ThreadConnection]:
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
    async def transaction(self, lock: str = "") -> AsyncIterator[ThreadConnection]:
        async with self.reading() as connection:
            try:
                await connection.execute_fetchall("BEGIN IMMEDIATE")
                yield connection
                await connection.run(sqlite3.Connection.commit)
            except BaseException:
                await asyncio.shield(connection.run(sqlite3.Connection.rollback))
                raise

    def snapshot(self) -> AbstractAsyncContextManager[ThreadConnection]:
        return self.transaction()

    async def batches(self, connection: ThreadConnection, sql: str) -> AsyncIterator[Sequence[Row]]:
        cursor = await connection.run(lambda opened: opened.execute(sql))
        while rows := await connection.run(lambda _: cursor.fetchmany(_BATCH)):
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
