"""Talking to PostgreSQL: its placeholders, its locks' keys and its failures."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import asyncpg

from engines.store.backend import Row
from engines.store.errors import StoreTrouble

STATEMENT_SECONDS = 30
_TRANSIENT = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.InvalidTransactionStateError,
    asyncpg.LockNotAvailableError,
    asyncpg.PostgresSystemError,
)


@contextmanager
def transient_errors() -> Iterator[None]:
    try:
        yield
    except _TRANSIENT as error:
        # Players read this, so it has none of the error's own words, which can name a host or a user.
        raise StoreTrouble(f"{type(error).__name__} from PostgreSQL") from error


def lock_key(name: str) -> int:
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)


@lru_cache(1024)
def numbered(sql: str) -> str:
    """SQLite's placeholders as PostgreSQL writes them.

    >>> numbered("a = ? AND b IN (?3, ?1, ?)")
    'a = $1 AND b IN ($3, $1, $4)'
    """
    highest = 0

    def mark(found: re.Match[str]) -> str:
        nonlocal highest
        number = int(found[1] or highest + 1)
        highest = max(highest, number)
        return f"${number}"

    return re.sub(r"\?(\d*)", mark, sql)


def _storable(values: Iterable[Any]) -> list[Any]:
    """The values without the character zero, which PostgreSQL's text cannot hold."""
    return [value.replace("\0", "") if isinstance(value, str) else value for value in values]


class Session:
    """One of asyncpg's connections, as the stores use one."""

    def __init__(self, connection: "asyncpg.pool.PoolConnectionProxy[asyncpg.Record]") -> None:
        self.raw = connection

    async def execute_fetchall(self, sql: str, values: Iterable[Any] = (), /) -> list[Row]:
        return await self.raw.fetch(numbered(sql), *_storable(values))

    async def executemany(self, sql: str, rows: Iterable[Iterable[Any]], /) -> None:
        await self.raw.executemany(numbered(sql), map(_storable, rows))
