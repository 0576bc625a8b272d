"""Notices that the database has been restored from a backup, and keeps what must outlive that.

A backup carries a note that says so. Beside a SQLite file there is also a witness file, which a restore leaves in
place. A database that is older than its witness file has been restored in some other way.
"""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from engines.store.backend import replacing
from engines.store.database import Database, Statement, StoreTrouble
from engines.store.notes import NoteStore

RESTORE_NOTE = "restore"  # holds a `Witness` until the bot has dealt with the restore
# The SQL tables that give out ids.
NUMBERED = ("tables", "happenings", "audit", "exclusions", "tickets", "leagues", "reports")
_GENERATION = "generation"
_SPARE_IDS = 1000  # more than are given out between two updates of the witness
_MARKS_KEPT = 365 * 86400  # seconds
_HOLDING_IDS = (
    "named",
    "people",
    "inboxes",
    "ratings",
    "audit",
    "exclusions",
    "tickets",
    "alerts",
    "aliases",
    "spectators",
    "private_notes",
    "reports",
)


@with_config(ConfigDict(ser_json_bytes="hex", val_json_bytes="hex"))
@dataclass(frozen=True, slots=True)
class Witness:
    """What is known of a database's latest state."""

    generation: int = 0  # rises all the time while the bot runs
    last_ids: dict[str, int] | None = None
    forgotten: list[tuple[bytes, float]] = field(default_factory=list)  # each mark, and when it was made


_WITNESS = TypeAdapter(Witness)


def witness_file(database: Path) -> Path:
    return database.with_name(f"{database.name}.witness")


def noting_restore(later: Witness) -> Statement:
    return replacing("notes", "key", "value"), [(RESTORE_NOTE, _WITNESS.dump_json(later).decode())]


class RestoreStore:
    def __init__(self, database: Database) -> None:
        self._database, self._notes = database, NoteStore(database)
        self._file = witness_file(database.path) if isinstance(database.path, Path) else None

    async def present(self) -> Witness:
        async with self._database.reading() as connection:
            last_ids = await self._database.backend.last_ids(connection)
        marks = await self._database.rows("SELECT mark, at FROM forgotten")
        return Witness(await self._generation(), last_ids, [(mark, at) for mark, at in marks])

    async def _generation(self) -> int:
        return int(await self._notes.get(_GENERATION) or 0)

    async def _witness_ahead(self) -> Witness | None:
        """The witness, if it has seen a later state than the database's."""
        with suppress(FileNotFoundError, ValidationError):
            if self._file:
                witness = _WITNESS.validate_json(await asyncio.to_thread(self._file.read_bytes))
                return witness if witness.generation > await self._generation() else None
        return None

    async def update_witness(self) -> None:
        """Call it often. It writes the database first, so only a restore makes that older than the witness."""
        async with self._database.peers.lock("witness"):
            if self._file is None or await self._witness_ahead():
                return
            await self._notes.set(_GENERATION, str(await self._generation() + 1))
            await asyncio.to_thread(_write, self._file, _WITNESS.dump_json(await self.present()))

    async def note_forgotten(self, mark: bytes, wall: float) -> None:
        await self._database.write("INSERT INTO forgotten VALUES (?, ?)", mark, wall)
        await self.update_witness()

    async def drop_old_marks(self, wall: float) -> None:
        await self._database.write("DELETE FROM forgotten WHERE at < ?", wall - _MARKS_KEPT)

    async def pending(self) -> Witness | None:
        """What is known of the state that was lost, if there has been a restore that is not yet dealt with."""
        noted = await self._notes.get(RESTORE_NOTE)
        return await self._witness_ahead() or (_WITNESS.validate_json(noted) if noted else None)

    async def skip_ids(self, later: Witness, seconds_lost: float) -> int:
        """Passes over the ids that posted buttons may hold, and returns the last of a table.

        Without a witness, it allows for one a second.
        """
        async with self._database.transaction() as connection:
            own = await self._database.backend.last_ids(connection)
            unknown = max(0, round(seconds_lost)) if later.last_ids is None else 0
            used: Mapping[str, int] = later.last_ids or {}
            last = {
                part: max(own.get(part, 0), used.get(part, 0)) + unknown + _SPARE_IDS for part in NUMBERED
            }
            await self._database.backend.continue_ids(connection, last)
        return last["tables"]

    async def known_people(self) -> set[int]:
        """Everyone whose id is stored."""
        rows = await self._database.rows(
            " UNION ".join(f"SELECT user_id FROM {part}" for part in _HOLDING_IDS)
            + " UNION SELECT owner_id FROM exclusions WHERE kind = 'block' UNION SELECT subject_id FROM audit"
        )
        leagues = await self._database.rows("SELECT body FROM leagues")
        entrants = {each["user_id"] for (body,) in leagues for each in json.loads(body)["entrants"]}
        return (entrants | {user_id for (user_id,) in rows}) - {None}

    async def finish(self, later: Witness) -> None:
        """Notes that the restore has been dealt with."""
        generation = max(later.generation, await self._generation())
        await self._database.commit(
            ("INSERT INTO forgotten VALUES (?, ?) ON CONFLICT DO NOTHING", later.forgotten),
            (replacing("notes", "key", "value"), [(_GENERATION, str(generation))]),
            ("DELETE FROM notes WHERE key = ?", [(RESTORE_NOTE,)]),
        )
        await self.update_witness()


def _write(file: Path, data: bytes) -> None:
    unfinished = file.with_name(f"{file.name}.unfinished")
    try:
        unfinished.touch(mode=0o600)
        unfinished.write_bytes(data)
        unfinished.replace(file)
    except OSError as error:
        raise StoreTrouble(f"{file} cannot be written: {error.strerror}") from error
