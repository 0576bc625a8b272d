"""Each database's migration finds the ratings from before results were kept."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engines.store import copying, database
from engines.store.database import Database
from engines.store.models.results import Rating
from engines.store.results import ResultStore

postgres_backend = pytest.importorskip("engines.store.postgres.backend")
NEW_PARTS = (
    "scorebooks",
    "aliases",
    "aliased_seats",
    "spectators",
    "private_notes",
    "reports",
    "server_posts",
)
# Release 7's database, as if it had come from release 1: Peloponnes was played then and since, and Rococo only then.
UPGRADED = """
    UPDATE tables SET body = json_set(body, '$.ended_at', NULL) WHERE id IN (6, 7);
    DELETE FROM results WHERE table_id = 7;
    UPDATE results SET body = json_set(body, '$.placings[0].before.mu', 30.5, '$.placings[0].before.games', 4)
    WHERE table_id = 6;
    UPDATE tables SET body = json_set(body, '$.unrated', json('true'), '$.voided', json('true')) WHERE id = 8;
"""


async def test_starting_ratings_and_voids_are_carried_over(location, tmp_path, monkeypatch):
    old = tmp_path / "old.db"
    old.write_bytes(gzip.decompress((Path(__file__).parent / "7.db.gz").read_bytes()))
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(UPGRADED)
        rococo = {Rating(*row) for row in connection.execute("SELECT * FROM ratings WHERE game = 'rococo'")}
    with monkeypatch.context() as earlier:
        for backend in (database, postgres_backend):
            earlier.setattr(backend, "MIGRATIONS", [f for f in backend.MIGRATIONS if f.name < "0010"])
        earlier.setattr(copying, "PARTS", [part for part in copying.PARTS if part not in NEW_PARTS])
        async with Database(old) as source, Database(location) as target:
            await copying.copy(source, target)
    async with Database(location) as migrated:
        results = ResultStore(migrated)
        assert await results.starting_ratings(1, "peloponnes") == [
            Rating(1, "peloponnes", 1, 30.5, 25 / 3, 4, 0)
        ]
        assert set(await results.starting_ratings(1, "rococo")) == rococo
        assert await results.starting_ratings(1, "wroth") == []
        flags = [
            (each.rated, each.voided, each.called_off) for each in [await results.get(n) for n in (8, 9)]
        ]
        assert flags == [(False, True, False), (True, False, False)]
        assert 1 in await results.outdated_servers()
