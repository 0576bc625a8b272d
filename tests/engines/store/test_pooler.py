"""PostgreSQL behind PgBouncer."""

import asyncio
from contextlib import AsyncExitStack

import asyncpg
import pytest
from yarl import URL

from engines.store.database import Database, StoreTrouble, UnusableDatabase
from engines.store.peers import ShardsTaken
from engines.store.postgres import connecting
from engines.tables.service import Tables
from tests.engines.tables.support import started
from tests.support.pgbouncer import pooling
from tests.support.wire.host import until


async def test_in_session_mode_settings_locks_claims_and_news_all_work(postgres):
    with pooling(postgres, "session") as address:
        async with Database(address) as one, Database(address) as other:
            await started(Tables(one))
            assert [tuple(row) for row in await one.rows("SHOW lock_timeout")] == [("5s",)]

            heard = []
            for database in (one, other):
                database.peers.listeners.append(lambda *news, by=database: heard.append((by, *news)))
            one.peers.tell("moved", 5)
            await until(lambda: heard)

            await one.peers.hold(1, [0], connected=True)
            with pytest.raises(ShardsTaken):
                await other.peers.hold(1, [0], connected=True)
            assert heard == [(other, "moved", [5])]

            await one.peers.lock("a").acquire()
            waiting = asyncio.create_task(other.peers.lock("a").acquire())
            assert not (await asyncio.wait([waiting], timeout=0.1))[0]
            await one.close()
            assert await asyncio.wait_for(waiting, 20)


async def open_server_connections(address, count):
    async with AsyncExitStack() as stack:
        for _ in range(count):
            client = await asyncpg.connect(address)
            stack.push_async_callback(client.close)
            await stack.enter_async_context(client.transaction())


@pytest.mark.parametrize(
    ("mode", "in_turn", "idle"),
    [
        ("transaction", 0, 0),
        ("transaction", 0, 3),
        ("transaction", 1, 2),
        ("transaction", 1, 4),
        ("statement", 0, 0),
    ],
)
async def test_other_modes_are_refused_and_their_sessions_are_left_as_they_were(
    postgres, mode, in_turn, idle
):
    with pooling(postgres, mode, server_round_robin=in_turn) as address:
        await open_server_connections(address, idle)
        with pytest.raises(UnusableDatabase, match=r"transaction or statement mode.*session mode"):
            await Database(address).open()
        client = await asyncpg.connect(address, statement_cache_size=0)
        left = await client.fetchrow(
            "SELECT current_setting('lock_timeout'), count(*) FROM pg_prepared_statements"
        )
        await client.close()
        assert tuple(left) == ("0", 0)


async def test_a_pooler_that_comes_back_in_transaction_mode_gives_no_lock(postgres):
    async with AsyncExitStack() as stack:
        with pooling(postgres, "session") as address:
            database = await stack.enter_async_context(Database(address))
        with pooling(postgres, "transaction", port=URL(address).port):
            with pytest.raises(StoreTrouble):  # the first try may only find that the connection is lost
                await database.peers.lock("a").acquire()
            with pytest.raises(StoreTrouble, match="transaction or statement mode"):
                await database.peers.lock("a").acquire()


async def test_a_pooler_with_one_connection_is_named(postgres):
    with (
        pooling(postgres, "session", default_pool_size=1) as address,
        pytest.raises(StoreTrouble, match="too few"),
    ):
        await connecting.connect(address, command_timeout=0.5, for_locks=True)
