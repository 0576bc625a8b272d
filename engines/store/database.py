"""The connection, its transactions, and the numbered migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9][0-9][0-9][0-9]_*.sql"))


class UnusableDatabase(Exception):
    """The file cannot serve as the bot's database. The message says why."""


class StoreTrouble(Exception):
    """The disk is full, or something else holds the database. Nothing was changed, and it may pass."""


# SQL, and the values of each time that it is run.
Statement = tuple[str, Sequence[Sequence[object]]]
_PASSING = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


class Database:
    """One connection. Every use takes the lock, so nobody ever reads a change that is not committed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        self._lock = asyncio.Lock()

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = connection = await aiosqlite.connect(
                self.path, isolation_level=None, timeout=2
            )
            connection.row_factory = sqlite3.Row
            await self._migrate(connection)
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            await self.close()
            raise UnusableDatabase(f"The database {self.path} cannot be used: {error}.") from error

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
            if connection:
                await connection.close()

    @staticmethod
    async def _migrate(connection: aiosqlite.Connection) -> None:
        [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise UnusableDatabase("it was written by a newer release of tablekeeper")
        # FULL: a committed move survives a power cut, not only a crash of the process.
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            steps = script.read_text(encoding="utf-8")
            await connection.executescript(
                f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {number}; COMMIT;"
            )

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._connection is None:
                raise UnusableDatabase("The database is not open.")
            try:
                yield self._connection
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF in _PASSING:
                    raise StoreTrouble(str(error)) from error
                raise

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self.reading() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await asyncio.shield(connection.rollback())
                raise

    async def commit(self, *statements: Statement) -> None:
        wanted = [(sql, values) for sql, values in statements if values]
        match wanted:
            case [(sql, [row])]:
                await self.write(sql, *row)  # one trip to the connection's thread in place of three
            case _:
                async with self.transaction() as connection:
                    for statement in wanted:
                        await connection.executemany(*statement)

    async def rows(self, sql: str, *values: object) -> Sequence[sqlite3.Row]:
        async with self.reading() as connection:
            return list(await connection.execute_fetchall(sql, values))

    async def write(self, sql: str, *values: object) -> None:
        """One statement, which is a transaction by itself."""
        await self.rows(sql, *values)
