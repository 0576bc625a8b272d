"""The database as the stores see it, whichever kind it is."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

from engines.store.backend import Backend, Connection, Row
from engines.store.backend import Query as Query
from engines.store.backend import Statement as Statement
from engines.store.errors import StoreTrouble as StoreTrouble
from engines.store.errors import UnusableDatabase as UnusableDatabase
from engines.store.location import Location, describe, parse
from engines.store.sqlite import Sqlite

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9][0-9][0-9][0-9]_*.sql"))  # SQLite's


def _backend(location: Location) -> Backend:
    if isinstance(location, Path):
        return Sqlite(location, MIGRATIONS)
    if find_spec("asyncpg") is None:
        raise UnusableDatabase('PostgreSQL needs the postgres extra. Run: pip install "asyncpg>=0.30"')
    from engines.store.postgres.backend import Postgres

    return Postgres(location)


class Database:
    def __init__(self, path: Location) -> None:
        """Picks the backend for `path`, which is a SQLite file or an address that begins with `postgresql://`."""
        self.path = parse(path)
        self.backend = _backend(self.path)
        self.peers = self.backend.peers

    async def open(self, *, migrate: bool = True) -> None:
        try:
            await self.backend.open(migrate=migrate)
        except UnusableDatabase as error:
            await self.close()
            raise UnusableDatabase(
                f"The database {describe(self.path)} cannot be used: {str(error).rstrip('.')}."
            ) from error

    async def close(self) -> None:
        await self.backend.close()

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def reading(self) -> AbstractAsyncContextManager[Connection]:
        return self.backend.reading()

    def transaction(self, lock: str = "") -> AbstractAsyncContextManager[Connection]:
        """Opens a transaction.

        Name a lock if its writes depend on its reads, since PostgreSQL runs several at once.
        """
        return self.backend.transaction(lock)

    async def commit(self, *statements: Statement, claim: Query | None = None) -> None:
        """Runs the statements in one transaction. A claim runs first, and raises `Conflict` if it gives no row."""
        if (wanted := [(sql, values) for sql, values in statements if values]) or claim:
            await self.backend.commit(wanted, claim)

    async def rows(self, sql: str, *values: object) -> Sequence[Row]:
        """The answer to a query that changes nothing."""
        return await self.backend.rows(sql, values)

    async def column(self, sql: str, *values: object) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in await self.rows(sql, *values)]

    async def write(self, sql: str, *values: object) -> None:
        """Runs one statement, which is a transaction by itself."""
        async with self.reading() as connection:
            await connection.execute_fetchall(sql, values)


class Store:
    """The base of the classes that each hold the queries for one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database
