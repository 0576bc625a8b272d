"""Tables, their logs, their snapshots and their packs."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, TypeAdapter

from engines.core.errors import Conflict, OutOfDate
from engines.core.results import Result
from engines.store.backend import Connection
from engines.store.database import Database, Statement
from engines.store.deliveries import forgetting_hands
from engines.store.happenings import noting
from engines.store.inboxes import touching
from engines.store.models import AuditEntry, Entry, Kind, Status, Table
from engines.store.servers import auditing, keeping_pack_as
from engines.store.tickets import Ticket, using_up

PARTS_OF_A_TABLE = ("named", "log", "snapshots", "deliveries", "happenings", "results")  # by `table_id`
_OPEN = (Status.LOBBY, Status.RUNNING)
_PACKS_KEPT = 32
_ENTRY, _RESULT = TypeAdapter(Entry), TypeAdapter(Result)
_TABLES = TypeAdapter(list[Table], config=ConfigDict(ser_json_bytes="hex", val_json_bytes="hex"))


@dataclass(slots=True)
class Played:
    """New log entries, the state after each that changed it, and the request that brought the first."""

    entries: list[Entry] = field(default_factory=list)
    snapshots: dict[int, str] = field(default_factory=dict)
    request_id: int | None = None


@dataclass(frozen=True, slots=True)
class Rewritten:
    """A table's new pack, and its log as it is to read from now on."""

    table_id: int
    old_hash: str
    pack_text: str
    log: Sequence[Entry]


# What a table's transaction can also store: an audit line, that a ticket is used up, or a rewriting.
Extra = AuditEntry | Ticket | Rewritten


def hash_of(pack_text: str) -> str:
    return hashlib.sha256(pack_text.encode()).hexdigest()


def keeping_pack(text: str) -> Statement:
    return keeping_pack_as(hash_of(text), text)


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._pack_texts: dict[str, str] = {}

    async def create(self, table: Table, pack_text: str, played: Played | None = None, *also: Extra) -> None:
        """Stores a new table, and gives it its id. Raises `Conflict` if its origin has a table already."""
        async with self._database.transaction() as connection:
            await connection.executemany(*keeping_pack(pack_text))
            inserted = await connection.execute_fetchall(
                "INSERT INTO tables (game, guild_id, pack_hash, writes, origin) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT DO NOTHING RETURNING id",
                (table.game, table.guild_id, table.pack_hash, table.writes, table.origin),
            )
            if not inserted:
                raise Conflict
            [(table.id,)] = inserted
            await _write(connection, table, played or Played(), also)
        table.writes += 1

    async def save(self, table: Table, played: Played | None = None, *also: Extra) -> None:
        """Stores the table and what goes with it, all in one transaction.

        Raises `Conflict` if the table has been saved since this copy was read.
        """
        async with self._database.transaction() as connection:
            await _write(connection, table, played or Played(), also)
        table.writes += 1

    async def delete(self, table: Table) -> None:
        """Removes the table with all that is stored about it, and the file that was uploaded to it."""
        await self._database.commit(
            *((f"DELETE FROM {part} WHERE table_id = ?", [(table.id,)]) for part in PARTS_OF_A_TABLE),
            ("DELETE FROM tables WHERE id = ?", [(table.id,)]),
            *([] if table.uploaded is False else [_dropping_if_unused(table.pack_hash)]),
        )

    async def forget_hands(self, user_id: int) -> None:
        await self._database.commit(forgetting_hands(user_id))

    async def keep_result(self, table_id: int, result: Result) -> None:
        """Stores the result of a game that ended before results were stored.

        It touches nothing else, so it needs no lock.
        """
        for body, writes in await self._database.rows(
            "SELECT body, writes FROM tables WHERE id = ?", table_id
        ):
            kept = json.dumps(json.loads(body) | {"result": _RESULT.dump_python(result, mode="json")})
            await self._database.write(
                "UPDATE tables SET body = ? WHERE id = ? AND writes = ?", kept, table_id, writes
            )

    async def get(self, table_id: int) -> Table | None:
        return next(iter(await self._select("id = ?", table_id)), None)

    async def of_origin(self, origin: str) -> Table | None:
        return next(iter(await self._select("origin = ?", origin)), None)

    async def of_origins(self, start: str, user_id: int | None = None) -> list[Table]:
        """The tables whose origin begins so, or of them the ones that name a person."""
        within = "origin >= ?1 AND origin < ?1 || '~'"
        if user_id is None:
            return await self._select(within, start)
        return await self._select(
            f"id IN (SELECT table_id FROM named WHERE user_id = ?2) AND {within}", start, user_id
        )

    async def of_user(self, user_id: int) -> list[Table]:
        """Every open table at which the person sits, newest first."""
        return await self._select(
            "id IN (SELECT table_id FROM named WHERE user_id = ? AND playing = 1)", user_id
        )

    async def naming(self, user_id: int) -> list[int]:
        return [
            row[0]
            for row in await self._database.rows("SELECT table_id FROM named WHERE user_id = ?", user_id)
        ]

    async def all_naming(self, user_id: int) -> list[Table]:
        return await self._select("id IN (SELECT table_id FROM named WHERE user_id = ?)", user_id)

    async def open_naming(self, user_id: int) -> list[Table]:
        """The open tables at which the person sits, is invited, is barred or has lent their seat."""
        return await self._select(
            "id IN (SELECT table_id FROM named WHERE user_id = ?) AND status IN (?, ?)", user_id, *_OPEN
        )

    async def of_server(self, guild_id: int) -> list[Table]:
        return await self._select("guild_id = ? AND status IN (?, ?)", guild_id, *_OPEN)

    async def count_open(self, guild_id: int | None = None) -> int:
        where, values = ("", ()) if guild_id is None else (" AND guild_id = ?", (guild_id,))
        [(number,)] = await self._database.rows(
            f"SELECT count(*) FROM tables WHERE status IN (?, ?){where}", *_OPEN, *values
        )
        return int(number)

    async def count_limited(self, guild_id: int) -> int:
        """The server's open tables that count towards its limit: all but those of leagues."""
        [(number,)] = await self._database.rows(
            "SELECT count(*) FROM tables WHERE status IN (?, ?) AND guild_id = ?"
            " AND (origin IS NULL OR origin NOT LIKE 'league %')",
            *_OPEN,
            guild_id,
        )
        return int(number)

    async def open_ids(self) -> list[int]:
        return [
            row[0]
            for row in await self._database.rows("SELECT id FROM tables WHERE status IN (?, ?)", *_OPEN)
        ]

    async def open_games(self) -> set[str]:
        rows = await self._database.rows("SELECT DISTINCT game FROM tables WHERE status IN (?, ?)", *_OPEN)
        return {game for (game,) in rows}

    async def to_wake(self, now: float) -> list[int]:
        """The tables that are due by their server's clock, if the bot's clock reads so. A stopped server has none."""
        rows = await self._database.rows(
            "SELECT id FROM tables LEFT JOIN downtime ON downtime.guild_id = tables.guild_id"
            " WHERE wake_at <= ?1 AND since IS NULL AND wake_at <= ?1 - coalesce(lost, 0)",
            now,
        )
        return [row[0] for row in rows]

    async def wake_of_user(self, user_id: int) -> None:
        await self._database.write(
            "UPDATE tables SET wake_at = 0"
            " WHERE status = ? AND id IN (SELECT table_id FROM named WHERE user_id = ? AND playing = 1)",
            Status.RUNNING,
            user_id,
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
        rows = await self._database.rows(
            f"SELECT body, wake_at FROM tables WHERE {condition} ORDER BY id DESC", *values
        )
        tables = _TABLES.validate_json(f"[{','.join(body for body, _ in rows)}]")
        for table, (_, wake_at) in zip(tables, rows, strict=True):
            table.wake_at = wake_at  # waking a table leaves its body alone
        return tables

    async def pack_text(self, pack_hash: str) -> str:
        """The text of the pack with that hash.

        Every click needs it, and what a hash names never changes, so the latest few are kept.
        """
        if (text := self._pack_texts.pop(pack_hash, None)) is None:
            [(text,)] = await self._database.rows("SELECT body FROM packs WHERE hash = ?", pack_hash)
        self._pack_texts[pack_hash] = text
        if len(self._pack_texts) > _PACKS_KEPT:
            del self._pack_texts[next(iter(self._pack_texts))]
        return text

    async def snapshot(self, table: Table) -> str:
        """The state as of this copy of the table, whatever has been played since it was read."""
        rows = await self._database.rows(
            "SELECT state FROM snapshots WHERE table_id = ? AND revision <= ? ORDER BY revision DESC LIMIT 1",
            table.id,
            table.revision,
        )
        if not rows:
            raise OutOfDate("This game has just ended.")
        return zlib.decompress(rows[0][0]).decode()

    async def snapshots(self, table_id: int, since: int) -> dict[int, str]:
        query = "SELECT revision, state FROM snapshots WHERE table_id = ? AND revision >= ? ORDER BY revision"
        return {
            at: zlib.decompress(state).decode()
            for at, state in await self._database.rows(query, table_id, since)
        }

    async def prune(self, table_id: int) -> None:
        """Deletes all of a table's states but the last, which is all that a finished game needs."""
        await self._database.write(
            "DELETE FROM snapshots WHERE table_id = ?1"
            " AND revision < (SELECT max(revision) FROM snapshots WHERE table_id = ?1)",
            table_id,
        )

    async def log(self, table_id: int, after: int, until: int) -> list[Entry]:
        query = (
            "SELECT entry FROM log WHERE table_id = ? AND revision > ? AND revision <= ? ORDER BY revision"
        )
        return [
            _ENTRY.validate_json(entry)
            for (entry,) in await self._database.rows(query, table_id, after, until)
        ]

    async def has_played(self, request_id: int) -> bool:
        return bool(await self._database.rows("SELECT 1 FROM log WHERE request_id = ?", request_id))


async def _write(connection: Connection, table: Table, played: Played, also: Sequence[Extra]) -> None:
    body = _TABLES.dump_json([replace(table, writes=table.writes + 1)]).decode()[1:-1]
    timed = table.closes_at is not None or any(seat.deadline is not None for seat in table.seats)
    if not await connection.execute_fetchall(
        "UPDATE tables SET status = ?, revision = ?, wake_at = ?, timed = ?, body = ?, writes = writes + 1"
        " WHERE id = ? AND writes = ? RETURNING id",
        (table.status, table.revision, table.wake_at, timed, body, table.id, table.writes),
    ):
        raise Conflict
    under_way = table.status is Status.RUNNING and all(e.kind is not Kind.START for e in played.entries)
    news = [] if under_way else [noting(table)]
    extras = (statement for extra in also for statement in _statements(extra))
    for sql, values in (*_naming(table), *extras, *_logging(table, played), *news):
        if values:
            await connection.executemany(sql, values)


def _naming(table: Table) -> Sequence[Statement]:
    lenders = (seat.lender[0] for seat in table.seats if seat.lender)
    named = dict.fromkeys([*table.barred, *lenders, *(each.user_id for each in table.invitations)], False)
    if table.uploader is not None:
        named[table.uploader] = False
    named |= {
        s.user_id: table.status in _OPEN and not s.resigned for s in table.seats if s.user_id is not None
    }
    names = {seat.user_id: seat.name for seat in table.seats}
    return (
        ("DELETE FROM named WHERE table_id = ?", [(table.id,)]),
        (
            "INSERT INTO named VALUES (?, ?, ?, ?)",
            [(table.id, n, playing, names.get(n)) for n, playing in named.items()],
        ),
        touching(() if table.direct or table.status in (Status.LOBBY, Status.CANCELLED) else named),
    )


def _logging(table: Table, played: Played) -> Sequence[Statement]:
    entries = [
        (table.id, entry.revision, None if at else played.request_id, _ENTRY.dump_json(entry).decode())
        for at, entry in enumerate(played.entries)
    ]
    states = [(table.id, at, zlib.compress(text.encode())) for at, text in played.snapshots.items()]
    return ("INSERT INTO log VALUES (?, ?, ?, ?)", entries), (
        "INSERT INTO snapshots VALUES (?, ?, ?)",
        states,
    )


def _statements(extra: Extra) -> Sequence[Statement]:
    match extra:
        case AuditEntry():
            return [auditing(extra)]
        case Ticket():
            return [using_up(extra)]
        case Rewritten():
            entries = [(_ENTRY.dump_json(each).decode(), extra.table_id, each.revision) for each in extra.log]
            return [
                keeping_pack(extra.pack_text),
                (
                    "UPDATE tables SET pack_hash = ? WHERE id = ?",
                    [(hash_of(extra.pack_text), extra.table_id)],
                ),
                ("UPDATE log SET entry = ? WHERE table_id = ? AND revision = ?", entries),
                _dropping_if_unused(extra.old_hash),
            ]


def _dropping_if_unused(pack_hash: str) -> Statement:
    return (
        "DELETE FROM packs WHERE hash = ?1 AND NOT EXISTS (SELECT 1 FROM tables WHERE pack_hash = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM servers WHERE body LIKE ?2)"
        " AND NOT EXISTS (SELECT 1 FROM dailies WHERE body LIKE ?2)",
        [(pack_hash, f"%{pack_hash}%")],
    )
