"""What only PostgreSQL has. The services' own tests run on both databases."""

import asyncio
import gzip
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.cli.main import main
from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store import copying, upkeep
from engines.store.database import MIGRATIONS, Database, StoreTrouble, UnusableDatabase
from engines.store.models.table import Status
from engines.store.peers import ShardsTaken
from engines.store.postgres import backend
from engines.store.table_events import TableEventKind, TableEventStore, noting
from engines.tables import opening
from engines.tables.service import Tables
from tests.engines.tables.support import started
from tests.support import postgres as server
from tests.support.wire.host import until

STORED = Path(__file__).parents[2] / "stored"


@pytest.fixture
async def two(postgres):
    async with Database(postgres) as one, Database(postgres) as other:
        yield one, other


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        return {part: set(connection.execute(f"SELECT * FROM {part}")) for part in copying.PARTS}


async def test_both_schemas_have_the_same_columns_and_all_are_copied(postgres, tmp_path):
    async with Database(postgres) as remote, Database(tmp_path / "a.db") as local:
        theirs = await remote.rows(
            "SELECT table_name, column_name, is_nullable FROM information_schema.columns"
            " WHERE table_schema = 'public' AND table_name <> 'schema_version' ORDER BY table_name, ordinal_position"
        )
        ours = await local.rows(
            "SELECT t.name, c.name, iif(c.\"notnull\" OR pk, 'NO', 'YES') FROM sqlite_schema AS t,"
            " pragma_table_info(t.name) AS c WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY 1, cid"
        )
    assert list(map(tuple, theirs)) == list(map(tuple, ours))
    assert {row[0] for row in ours} == set(copying.PARTS)
    assert backend.MIGRATIONS[-1].name[:4] == MIGRATIONS[-1].name[:4]


async def test_processes_that_start_together_migrate_once_and_a_newer_schema_is_refused(postgres):
    databases = [Database(postgres) for _ in range(3)]
    await asyncio.gather(*(each.open() for each in databases))
    await asyncio.gather(*(each.close() for each in databases))
    assert server.rows(postgres, "UPDATE schema_version SET number = 999 RETURNING 1") == [(1,)]
    with pytest.raises(UnusableDatabase, match="newer release"):
        await Database(postgres).open()


async def test_the_schema_does_not_change_under_a_running_process(two, tmp_path, monkeypatch):
    (script := tmp_path / "0999_next.sql").write_text("CREATE TABLE more ();")
    monkeypatch.setattr(backend, "MIGRATIONS", [*backend.MIGRATIONS, script])
    await two[0].peers.hold(1, [0], connected=True)
    with pytest.raises(UnusableDatabase, match="stop the other processes"):
        await Database(two[0].path).open()


@pytest.mark.parametrize("frozen", sorted(STORED.glob("*.db.gz")), ids=lambda file: file.name)
async def test_a_released_database_moves_across_plays_on_and_is_backed_up(
    frozen, postgres, tmp_path, capsys, monkeypatch
):
    (old := tmp_path / "test.db").write_bytes(stored := gzip.decompress(frozen.read_bytes()))
    assert await asyncio.to_thread(main, ["migrate", "--to", postgres]) == 0
    assert "rows back unchanged" in capsys.readouterr().out
    assert old.read_bytes() == stored
    assert await asyncio.to_thread(main, ["migrate", "--to", postgres]) == 1
    assert "in use already" in capsys.readouterr().err

    monkeypatch.setenv("TABLEKEEPER_DATABASE", postgres)
    assert await asyncio.to_thread(main, ["backup", "back.db"]) == 0
    async with Database(old), Database(postgres) as database:
        back = contents(tmp_path / "back.db")
        back["notes"] -= {note for note in back["notes"] if note[0] == "restore"}
        assert back == contents(old)
        tables, find = Tables(database), partial(random_move, chance=FastChance(2))
        assert {table.game for table in await tables.directory.tables_of(1)} == set(GAMES)
        for table in await tables.directory.tables_of(1):
            sitting = await tables.loader.open(table)
            after, _ = await tables.submit(table.id, sitting.awaited[0] + 1, find)
            assert after.table.revision > table.revision
        assert await tables.directory.names(1, [1, 2, 99]) == {1: "Ann", 2: "Bob"}
        new = await opening.create(
            tables, GAMES["wroth"], opening.Requester(1, 1, 7, "Di"), opening.TableRequest()
        )
        assert new.id == len(contents(old)["tables"]) + 1
    assert (await asyncio.to_thread(upkeep.examine, postgres)).tables == new.id


async def test_a_deleted_tables_id_is_not_given_out_after_the_move(postgres, tmp_path):
    open_one = partial(
        opening.create,
        game=GAMES["wroth"],
        requester=opening.Requester(1, 1, 7, "Di"),
        request=opening.TableRequest(),
    )
    async with Database(tmp_path / "a.db") as source, Database(postgres) as target:
        await Tables(source)._store.delete(await open_one(Tables(source)))
        await copying.copy(source, target)
        assert (await open_one(Tables(target))).id == 2


async def test_a_copy_that_differs_leaves_nothing(postgres, tmp_path):
    async with Database(tmp_path / "a.db") as source, Database(postgres) as target:
        await started(Tables(source))
        await source.write("INSERT INTO notes VALUES ('a', ?)", "PostgreSQL cannot hold \0")
        with pytest.raises(UnusableDatabase, match="“notes” differs"):
            await copying.copy(source, target)
        assert await target.rows("SELECT 1 FROM tables") == []


@pytest.mark.parametrize(
    "address", ["postgresql://ann:hunter2@127.0.0.1:1/games", "postgresql://ann:hunter2/x@127.0.0.1:1/games"]
)
async def test_a_failure_names_no_password(address):
    with pytest.raises(UnusableDatabase, match=r"127\.0\.0\.1:1/games cannot be used") as raised:
        await Database(address).open()
    assert "hunter2" not in str(raised.value)


async def test_a_lock_has_one_holder_and_goes_with_its_process(two):
    one, other = (database.peers.lock("a") for database in two)
    await one.acquire()
    waiting = asyncio.create_task(other.acquire())
    async with two[1].peers.lock("b"):
        assert not (await asyncio.wait([waiting], timeout=0.1))[0]
    await two[0].close()
    assert await waiting


async def test_a_wait_for_a_lock_that_is_cancelled_leaves_it_free(two):
    for turns in range(8):
        waiting = asyncio.create_task((lock := two[0].peers.lock("a")).acquire())
        for _ in range(turns):
            await asyncio.sleep(0)
        if not waiting.cancel():
            lock.release()
        await asyncio.gather(waiting, return_exceptions=True)
        async with asyncio.timeout(20), two[1].peers.lock("a"):
            assert not lock.locked()


async def test_shards_are_claimed_all_or_none_and_news_reaches_only_the_others(two):
    one, other = (database.peers for database in two)
    assert await one.hold(4, [0, 1], connected=True) == ({0, 1}, {0, 1})
    with pytest.raises(ShardsTaken, match="runs shard 1"):
        await other.hold(4, [1, 2], connected=False)
    with pytest.raises(ShardsTaken, match="shard count of 4"):
        await other.hold(8, [7], connected=False)
    assert await other.hold(4, [3], connected=False) == ({0, 1, 3}, {0, 1})
    heard = []
    for peers in (one, other):
        peers.listeners.append(lambda *news, by=peers: heard.append((by, *news)))
    one.tell("moved", 5, 2**62)
    assert await until(lambda: heard) == [(other, "moved", [5, 2**62])]


async def test_lost_connections_are_made_again(two):
    tables = Tables(two[0])
    sitting = await started(tables)
    server.cut_connections(two[0].path)
    move = partial(
        tables.submit, 1, sitting.awaited[0], partial(random_move, chance=FastChance(1)), request_id=9
    )
    for _ in range(10):
        try:
            await move()
            break
        except StoreTrouble:
            continue
    assert server.rows(two[0].path, "SELECT request_id FROM log WHERE request_id > 0") == [(9,)]


async def test_a_follower_cannot_pass_a_happening_that_is_still_being_stored(two):
    slow, quick = [
        (await started(Tables(two[0]))).table,
        await opening.create(
            Tables(two[0]), GAMES["wroth"], opening.Requester(1, 1, 7, "Di"), opening.TableRequest()
        ),
    ]
    slow.status = quick.status = Status.CANCELLED
    async with two[0].transaction() as connection:
        await connection.executemany(*noting(slow))
        overtaking = asyncio.create_task(two[1].commit(noting(quick)))
        await asyncio.wait([overtaking], timeout=0.2)
        assert await TableEventStore(two[1]).new_to("x", [TableEventKind.CLOSED], 9) == []
    await overtaking
    assert [
        each.table_id for each in await TableEventStore(two[1]).new_to("x", [TableEventKind.CLOSED], 9)
    ] == [1, 2]


def test_an_unused_database_is_not_backed_up_and_a_wrong_option_is_named(postgres, monkeypatch, capsys):
    for address, cause in ((postgres, "has never used it"), (f"{postgres}?sslmode=required", "`sslmode`")):
        monkeypatch.setenv("TABLEKEEPER_DATABASE", address)
        assert main(["backup", "copy.db"]) == 1
        assert cause in capsys.readouterr().err
