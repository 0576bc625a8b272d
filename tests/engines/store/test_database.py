import asyncio
import sqlite3
from contextlib import closing

import pytest

from engines.core.errors import Conflict
from engines.store import database as module
from engines.store import quick_reader
from engines.store.database import Database, UnusableDatabase


def ask(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


async def reopen(path):
    database = Database(path)
    await database.open()
    await database.close()


async def test_a_new_database_is_in_wal_mode_and_fully_migrated(tmp_path):
    await reopen(path := tmp_path / "new folder" / "games.db")
    assert ask(path, "PRAGMA journal_mode") == [("wal",)]
    assert ask(path, "PRAGMA user_version") == [(len(module.MIGRATIONS),)]
    assert [int(file.name[:4]) for file in module.MIGRATIONS] == list(range(1, len(module.MIGRATIONS) + 1))


async def test_a_migration_applies_once_and_whole_or_not_at_all(tmp_path, monkeypatch):
    await reopen(path := tmp_path / "games.db")
    script = tmp_path / "next.sql"
    monkeypatch.setattr(module, "MIGRATIONS", [*module.MIGRATIONS, script])
    script.write_text("INSERT INTO notes VALUES ('a', 'b'); NONSENSE;")
    with pytest.raises(UnusableDatabase):
        await reopen(path)
    assert ask(path, "SELECT * FROM notes") == []
    script.write_text("INSERT INTO notes VALUES ('a', 'b');")
    await reopen(path)
    await reopen(path)
    assert ask(path, "SELECT * FROM notes") == [("a", "b")]


async def test_a_newer_database_or_another_file_is_refused_untouched(tmp_path):
    ask(newer := tmp_path / "newer.db", "PRAGMA user_version = 999")
    (other := tmp_path / "letter.txt").write_text("Dear reader, " * 50)
    for path, cause in ((newer, "newer release"), (other, "not a database")):
        before = path.read_bytes()
        with pytest.raises(UnusableDatabase, match=cause):
            await reopen(path)
        assert path.read_bytes() == before


NOTE = "INSERT INTO notes VALUES (?, 'b')"


async def test_a_read_sees_a_change_once_it_is_committed_and_does_not_wait_for_it(tmp_path, monkeypatch):
    monkeypatch.setattr(quick_reader, "_QUICK_SECONDS", 60)
    async with Database(tmp_path / "games.db") as database:
        async with database.transaction() as connection:
            await connection.executemany(NOTE, [("a",)])
            assert await database.column("SELECT * FROM notes") == []
        assert await database.column("SELECT * FROM notes") == ["a"]


async def test_a_long_read_leaves_the_event_loop_free(tmp_path, monkeypatch):
    monkeypatch.setattr(quick_reader, "_QUICK_SECONDS", 0)
    counting = "WITH n(x) AS (SELECT 1 UNION SELECT x + 1 FROM n WHERE x < 1000) SELECT sum(x) FROM n"
    async with Database(tmp_path / "games.db") as database:
        asyncio.get_running_loop().call_soon((other_work := asyncio.Event()).set)
        assert await database.column(counting) == [500_500]
        assert other_work.is_set()


async def test_a_commit_stores_nothing_if_its_claim_or_any_statement_fails(tmp_path):
    async with Database(tmp_path / "games.db") as database:
        with pytest.raises(Conflict):
            await database.commit((NOTE, [("a",)]), claim=("SELECT * FROM notes", ()))
        with pytest.raises(sqlite3.IntegrityError):
            await database.commit((NOTE, [("a",), ("a",)]), claim=(f"{NOTE} RETURNING 1", ("c",)))
        assert await database.column("SELECT * FROM notes") == []
