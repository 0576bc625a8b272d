"""Tables, their seats, their logs and their packs."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import fields
from sqlite3 import Row

import aiosqlite
from pydantic import TypeAdapter

from engines.core.choices import Path
from engines.core.events import Event
from engines.store.database import Database
from engines.store.records import Entry, Kind, Seat, Status, Table

_PATH = TypeAdapter(Path)
_EVENTS = TypeAdapter(tuple[Event, ...])
_OUTCOMES = TypeAdapter(tuple[tuple[int, int], ...])
_SEAT_COLUMNS = [column.name for column in fields(Seat)]


def hash_of(pack_text: str) -> str:
    return hashlib.sha256(pack_text.encode()).hexdigest()


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, table: Table, pack_text: str) -> None:
        """Stores a new table, and gives it its id."""
        async with self._database.transaction() as connection:
            await connection.execute(
                "INSERT OR IGNORE INTO packs VALUES (?, ?)", (table.pack_hash, pack_text)
            )
            row = await connection.execute_insert(
                "INSERT INTO tables (game, guild_id, channel_id, capacity, pack_hash, seed, status, drawn,"
                " revision) VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)",
                (
                    table.game,
                    table.guild_id,
                    table.channel_id,
                    table.capacity,
                    table.pack_hash,
                    table.seed,
                    "",
                ),
            )
            assert row is not None
            table.id = row[0]
            await _update(connection, table)

    async def save(self, table: Table, played: Sequence[tuple[Entry, str]] = ()) -> None:
        """The table, and its new log entries with the snapshot after each, in one transaction."""
        async with self._database.transaction() as connection:
            await _update(connection, table)
            await connection.executemany(
                "INSERT INTO log (table_id, revision, kind, seat, path, events, outcomes, request_id, snapshot)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (
                        table.id,
                        entry.revision,
                        entry.kind,
                        entry.seat,
                        _PATH.dump_json(entry.path).decode(),
                        _EVENTS.dump_json(entry.events, exclude_defaults=True).decode(),
                        _OUTCOMES.dump_json(entry.outcomes).decode(),
                        entry.request_id,
                        zlib.compress(snapshot.encode()),
                    )
                    for entry, snapshot in played
                ],
            )

    async def get(self, table_id: int) -> Table | None:
        return next(iter(await self._select("id = ?", table_id)), None)

    async def of_user(self, user_id: int) -> list[Table]:
        """Every open table at which the person sits, newest first."""
        return await self._select(
            "id IN (SELECT table_id FROM seats WHERE user_id = ? AND NOT resigned) AND status IN (?, ?)",
            user_id,
            Status.LOBBY,
            Status.RUNNING,
        )

    async def started_in(self, channel_id: int, game: str) -> list[Table]:
        """The running tables that play in this channel or thread, or else the last one that did."""
        here = (
            "game = ? AND id IN (SELECT table_id FROM deliveries WHERE channel_id = ? AND audience = 'board')"
        )
        running = await self._select(f"{here} AND status = ?", game, channel_id, Status.RUNNING)
        return running or await self._select(
            f"id = (SELECT max(id) FROM tables WHERE {here})", game, channel_id
        )

    async def _select(self, condition: str, *values: object) -> list[Table]:
        tables: dict[int, Table] = {}
        query = f"SELECT * FROM tables JOIN seats ON table_id = id WHERE {condition} ORDER BY id DESC, seat"
        for row in await self._database.rows(query, *values):
            if row["id"] not in tables:
                tables[row["id"]] = _table(row)
            tables[row["id"]].seats.append(_seat(row))
        return list(tables.values())

    async def pack_text(self, pack_hash: str) -> str:
        [(body,)] = await self._database.rows("SELECT body FROM packs WHERE hash = ?", pack_hash)
        return str(body)

    async def snapshot(self, table: Table) -> str:
        """The state as of this copy of the table, whatever has been played since it was read."""
        [(packed,)] = await self._database.rows(
            "SELECT snapshot FROM log WHERE table_id = ? AND revision <= ? ORDER BY revision DESC LIMIT 1",
            table.id,
            table.revision,
        )
        return zlib.decompress(packed).decode()

    async def log(self, table_id: int, after: int, until: int) -> list[Entry]:
        rows = await self._database.rows(
            "SELECT revision, kind, seat, path, events, outcomes, request_id FROM log"
            " WHERE table_id = ? AND revision > ? AND revision <= ? ORDER BY revision",
            table_id,
            after,
            until,
        )
        return [_entry(row) for row in rows]

    async def has_played(self, request_id: int) -> bool:
        return bool(await self._database.rows("SELECT 1 FROM log WHERE request_id = ?", request_id))


async def _update(connection: aiosqlite.Connection, table: Table) -> None:
    await connection.execute(
        "UPDATE tables SET status = ?, drawn = ?, revision = ?, options = ? WHERE id = ?",
        (table.status, table.drawn, table.revision, json.dumps(table.options), table.id),
    )
    await connection.execute("DELETE FROM seats WHERE table_id = ?", (table.id,))
    await connection.executemany(
        f"INSERT INTO seats (table_id, seat, {', '.join(_SEAT_COLUMNS)})"
        f" VALUES (?, ?{', ?' * len(_SEAT_COLUMNS)})",
        [
            (table.id, number, *(getattr(seat, column) for column in _SEAT_COLUMNS))
            for number, seat in enumerate(table.seats)
        ],
    )


def _table(row: Row) -> Table:
    return Table(
        id=row["id"],
        game=row["game"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        capacity=row["capacity"],
        pack_hash=row["pack_hash"],
        seed=row["seed"],
        status=Status(row["status"]),
        drawn=row["drawn"],
        revision=row["revision"],
        options=json.loads(row["options"]),
    )


def _seat(row: Row) -> Seat:
    return Seat(
        name=row["name"],
        user_id=row["user_id"],
        agent=row["agent"],
        resigned=bool(row["resigned"]),
        awaited=bool(row["awaited"]),
        asked_at=row["asked_at"],
        faction=row["faction"],
    )


def _entry(row: Row) -> Entry:
    return Entry(
        revision=row["revision"],
        kind=Kind(row["kind"]),
        seat=row["seat"],
        path=_PATH.validate_json(row["path"]),
        events=_EVENTS.validate_json(row["events"]),
        outcomes=_OUTCOMES.validate_json(row["outcomes"]),
        request_id=row["request_id"],
    )
