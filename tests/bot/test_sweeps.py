"""What the bot does every 15 seconds must not grow with the games that are over."""

import sqlite3
from contextlib import closing

import aiosqlite

from engines.store.database import Database
from engines.store.sqlite import Sqlite

# These hold only what is open, waiting or pending.
SMALL = (
    "_behind",
    "_unposted",
    "tickets",
    "spectators",
    "downtime",
    "departures",
    "forgotten",
    "sqlite_sequence",
    "CONSTANT",
    "scorebooks",
    "alias",
)


async def test_no_query_of_a_sweep_reads_all_that_is_stored(server, monkeypatch, tmp_path):
    await server.start(server.ann, server.bob)
    await server.wait(1)
    asked = {}

    def noting(real):
        def ask(connection, sql, values=()):
            asked[sql] = values
            return real(connection, sql, values)

        return ask

    for kind, name in ((Sqlite, "rows"), (aiosqlite.Connection, "execute_fetchall")):
        monkeypatch.setattr(kind, name, noting(getattr(kind, name)))
    commit = Sqlite.commit

    def committing(database, statements, claim):
        asked.update((sql, rows[0]) for sql, rows in statements)
        return commit(database, statements, claim)

    monkeypatch.setattr(Sqlite, "commit", committing)
    await server.wait(1)
    monkeypatch.undo()
    async with Database(tmp_path / "plans.db"):
        pass
    with closing(sqlite3.connect(tmp_path / "plans.db")) as empty:
        steps = {
            (step, sql)
            for sql, values in asked.items()
            for *_, step in empty.execute(f"EXPLAIN QUERY PLAN {sql}", values)
        }
    assert any("tables_behind" in step for step, _ in steps)
    scans = [(step, sql) for step, sql in steps if step.startswith("SCAN")]
    assert [(step, sql) for step, sql in scans if not any(name in step for name in SMALL)] == []
