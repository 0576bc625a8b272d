"""A database on PostgreSQL, which several processes can share."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncpg

from engines.core.errors import Conflict
from engines.store.backend import Connection, Query, Row, Statement
from engines.store.errors import StoreTrouble, UnusableDatabase
from engines.store.peers import Peers
from engines.store.postgres.connecting import connect, explain
from engines.store.postgres.peers import CLAIMS, GATE, PostgresPeers
from engines.store.postgres.session import STATEMENT_SECONDS, Session, lock_key, transient_errors

# The first makes the whole schema as of its number. From there on, they match SQLite's one for one.
MIGRATIONS = sorted(
    (Path(__file__).parents[1] / "migrations" / "postgresql").glob("[0-9][0-9][0-9][0-9]_*.sql")
)
_OLDEST_SERVER, _CONNECTIONS, _BATCH = 14, 5, 500
_MIGRATION_SECONDS = 3600


async def _leave_as_it_is(_: object) -> None:
    """Does nothing, in place of asyncpg's reset, which costs every query a second trip.

    No query changes its session.
    """


async def _schema_version(connection: Connection) -> int:
    [(found,)] = await connection.execute_fetchall("SELECT to_regclass('schema_version')::text")
    [(version,)] = await connection.execute_fetchall("SELECT number FROM schema_version") if found else [(0,)]
    if version > int(MIGRATIONS[-1].name[:4]):
        raise UnusableDatabase("it was written by a newer release of tablekeeper")
    return int(version)


class Postgres:
    def __init__(self, address: str) -> None:
        self._address = address
        self._peers = PostgresPeers(address)
        self.peers: Peers = self._peers
        self._pool: asyncpg.Pool[asyncpg.Record] | None = None

    async def open(self, *, migrate: bool) -> None:
        try:
            await self._peers.open()
            self._pool = await asyncpg.create_pool(
                connect=lambda *_, **__: connect(self._address, STATEMENT_SECONDS),
                min_size=1,
                max_size=_CONNECTIONS,
                reset=_leave_as_it_is,
            )
            async with self.transaction(GATE) as session:
                await (self._migrate if migrate else _schema_version)(session)
        except StoreTrouble as trouble:
            raise UnusableDatabase(explain(trouble.__cause__ or trouble)) from trouble
        except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            raise UnusableDatabase(explain(error)) from error

    @staticmethod
    async def _migrate(session: Session) -> None:
        if session.raw.get_server_version().major < _OLDEST_SERVER:
            raise UnusableDatabase(f"it needs PostgreSQL {_OLDEST_SERVER} or newer")
        version = await _schema_version(session)
        for script in MIGRATIONS:
            if (number := int(script.name[:4])) > version:
                if await session.execute_fetchall(CLAIMS):
                    raise UnusableDatabase(
                        "this release changes its schema, so stop the other processes first"
                    )
                await session.raw.execute(script.read_text(encoding="utf-8"), timeout=_MIGRATION_SECONDS)
                await session.execute_fetchall("UPDATE schema_version SET number = ?", [number])

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        await self._peers.close()
        if pool:
            with suppress(TimeoutError):  # the pool then drops its connections
                await asyncio.wait_for(pool.close(), 5)

    async def rows(self, sql: str, values: Sequence[object]) -> Sequence[Row]:
        async with self.reading() as session:
            return list(await session.execute_fetchall(sql, values))

    async def commit(self, statements: Sequence[Statement], claim: Query | None) -> None:
        alone = not claim and len(statements) == 1  # one trip in place of three: `executemany` is atomic
        async with self.reading() if alone else self.transaction() as session:
            if claim and not await session.execute_fetchall(*claim):
                raise Conflict
            for statement in statements:
                await session.executemany(*statement)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Session]:
        if self._pool is None:
            raise UnusableDatabase("The database is not open.")
        with transient_errors():
            async with self._pool.acquire(timeout=STATEMENT_SECONDS) as connection:
                yield Session(connection)

    @asynccontextmanager
    async def transaction(self, lock: str = "") -> AsyncIterator[Session]:
        async with self.reading() as session, session.raw.transaction():
            if lock:
                await session.execute_fetchall("SELECT pg_advisory_xact_lock(?)", [lock_key(lock)])
            yield session

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Session]:
        async with self.reading() as session, session.raw.transaction(isolation="repeatable_read"):
            await session.execute_fetchall("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield session

    async def batches(self, connection: Session, sql: str) -> AsyncIterator[Sequence[Row]]:
        cursor = await connection.raw.cursor(sql)
        while rows := await cursor.fetch(_BATCH):
            yield rows

    async def last_ids(self, connection: Connection) -> dict[str, int]:
        rows = await connection.execute_fetchall(
            "SELECT replace(sequencename, '_id_seq', ''), coalesce(last_value, 0) FROM pg_sequences"
            " WHERE schemaname = current_schema()"
        )
        return dict(rows)

    async def continue_ids(self, connection: Connection, last: Mapping[str, int]) -> None:
        await connection.executemany(
            "SELECT setval(pg_get_serial_sequence(?, 'id'), ?)", [pair for pair in last.items() if pair[1]]
        )

    async def scrub(self) -> None:
        """Does nothing: the server's own vacuum sees to it."""
