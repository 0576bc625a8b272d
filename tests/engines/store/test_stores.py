"""The queries that only the bot uses, on both databases."""

from dataclasses import replace

import pytest

from engines.store.dailies import Challenge, DailyStore
from engines.store.database import Database
from engines.store.deliveries import Delivery, DeliveryStore
from engines.store.inboxes import InboxState, InboxStore
from engines.store.personal import PersonalStore
from engines.tables.service import Tables
from engines.tables.timing.deadlines import HOUR
from tests.engines.tables.support import started

SNOWFLAKE = 2**62 + 1


@pytest.fixture
async def database(location):
    async with Database(location) as database:
        yield database


async def test_a_delivery_replaces_the_one_before_and_a_table_is_behind_until_settled(database):
    table, store = (await started(tables := Tables(database))).table, DeliveryStore(database)
    await store.record(1, Delivery("board", 5), Delivery("lobby", 6))
    await store.record(1, board := Delivery("board", SNOWFLAKE, 7, 1, 2, "digest"), drop="lobby")
    assert await store.of_table(1) == {"board": board}
    assert await store.places(table.guild_id) == {SNOWFLAKE: [1]}
    assert await tables.directory.tables_at(SNOWFLAKE, table.game) == [table]
    assert await store.behind_by_server() == [(1, table.guild_id, table.revision)]
    await store.settle(1, table.revision)
    assert await store.behind() == []


async def test_an_inbox_counts_changes_and_knows_who_comes_daily(database):
    store = InboxStore(database)
    for _ in range(2):
        await store.touch(SNOWFLAKE)
    inbox = replace(await store.get(SNOWFLAKE), shown=InboxState(message_id=3))
    assert (inbox.changes, await store.behind(0)) == (2, [SNOWFLAKE])
    await store.settle(inbox, 100.5)
    assert [await store.behind(now) for now in (100, 101)] == [[], [SNOWFLAKE]]
    for hours, regular in ((100, False), (120, True), (160, False)):
        await store.visit({SNOWFLAKE: hours * HOUR, 9: hours * HOUR})
        assert await store.regulars([SNOWFLAKE, 9], hours * HOUR) == (
            {SNOWFLAKE: 32 * HOUR} if regular else {}
        )
    assert await store.regulars([], 0) == {}


async def test_a_days_first_challenge_stands_and_loses_its_key_when_posted(database):
    store, first = DailyStore(database), Challenge(SNOWFLAKE, 3, 1, "peloponnes", "hash", 30, b"seed", b"key")
    for challenge in (first, replace(first, par=99)):
        await store.add(challenge)
    assert await store.unposted() == [first]
    await store.mark_posted(first)
    assert (await store.get(SNOWFLAKE, 3), await store.unposted()) == (replace(first, key=b""), [])


async def test_a_persons_data_has_their_result(database):
    await started(tables := Tables(database))
    await tables.moves.resign(1, 0)
    [table] = (await PersonalStore(database).about(1))["tables"]
    assert [(each["user_id"], each["place"]) for each in table["results"]] == [(1, 1)]
