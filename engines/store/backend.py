"""What the stores need of a kind of database. Queries mark their values with `?` or `?1`, as SQLite does."""

from collections.abc import AsyncIterator, Awaitable, Iterable, Mapping, Sequence, Sized
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from engines.store.peers import Peers

Row = Any  # it unpacks like a tuple, and gives a column by its number or its name
Query = tuple[str, Sequence[object]]  # SQL, and its values
Statement = tuple[str, Sequence[Sequence[object]]]  # SQL, and the values of each time that it is run


class Connection(Protocol):
    def execute_fetchall(self, sql: str, values: Iterable[Any] = ..., /) -> Awaitable[Iterable[Row]]: ...

    def executemany(self, sql: str, rows: Iterable[Iterable[Any]], /) -> Awaitable[object]: ...


class Backend(Protocol):
    peers: Peers

    async def open(self, *, migrate: bool) -> None:
        """Connects, and with `migrate` brings the schema up to date."""

    async def close(self) -> None: ...

    async def rows(self, sql: str, values: Sequence[object]) -> Sequence[Row]:
        """The answer to a query that changes nothing."""

    async def commit(self, statements: Sequence[Statement], claim: Query | None) -> None:
        """Runs the statements in one transaction. A claim runs first, and raises `Conflict` if it gives no row."""

    def reading(self) -> AbstractAsyncContextManager[Connection]: ...

    def transaction(self, lock: str = "") -> AbstractAsyncContextManager[Connection]:
        """Opens a transaction. Of those that name the same lock, one runs at a time."""

    def snapshot(self) -> AbstractAsyncContextManager[Connection]:
        """A connection whose reads all see the same moment."""

    def batches(self, connection: Any, sql: str) -> AsyncIterator[Sequence[Row]]:
        """The rows of a query, a few at a time. The connection is a transaction's or a snapshot's."""

    async def last_ids(self, connection: Connection) -> dict[str, int]:
        """The highest id that each SQL table has given out, whether or not its row is still there."""

    async def continue_ids(self, connection: Connection, last: Mapping[str, int]) -> None: ...

    async def scrub(self) -> None:
        """Rids the database's files of what has been deleted, as far as its kind allows."""


def placeholders(values: Sized) -> str:
    """The placeholders for `IN (…)`. PostgreSQL allows no empty list.

    >>> placeholders("ab"), placeholders("")
    ('?, ?', 'NULL')
    """
    return ", ".join("?" * len(values)) or "NULL"


def replacing(table: str, key: str, others: str) -> str:
    """The statement that stores a row in place of the one with its key. The columns are lists with commas."""
    changes = ", ".join(f"{column} = excluded.{column}" for column in others.split(", "))
    values = placeholders(f"{key}, {others}".split(", "))
    return (
        f"INSERT INTO {table} ({key}, {others}) VALUES ({values}) ON CONFLICT ({key}) DO UPDATE SET {changes}"
    )
