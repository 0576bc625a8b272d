import sqlite3
from contextlib import closing

import pytest

from engines.store import database as module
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
