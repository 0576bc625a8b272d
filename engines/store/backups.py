"""Backups, which are SQLite files whatever the database is: one on demand, and one a day in rotation."""

import asyncio
import glob
import logging
from datetime import UTC, datetime
from pathlib import Path

from engines.core.errors import Refusal
from engines.store import copying, upkeep
from engines.store.database import Database, StoreTrouble, UnusableDatabase
from engines.store.location import Location
from engines.store.peers import ShardsTaken
from engines.store.restores import RESTORE_NOTE, RestoreStore, Witness, noting_restore, witness_file

log = logging.getLogger(__name__)

_AFTER_A_FAILURE = 3600  # seconds


async def back_up(database: Database, copy: Path) -> None:
    """Copies one moment of an open database to a new file, which appears whole or not at all."""
    if isinstance(database.path, Path):
        await asyncio.to_thread(upkeep.back_up, database.path, copy)
    else:
        with upkeep.new_file(copy) as unfinished:
            async with Database(unfinished) as target:
                await copying.copy(database, target)
                await target.commit(noting_restore(Witness()))


async def restore(backup: Path, location: Location, aside: Path, *, moving: bool) -> None:
    """Puts the backup, which is used up, in the database's place, and keeps what was there in `aside`.

    `moving` says that nothing has happened since the backup, so that the bot can go on as if there had been no restore.
    """
    if isinstance(location, Path):
        await _prepare(backup, None if moving else Witness())
        upkeep.replace_file(location, backup, aside)
        if moving:
            witness_file(location).unlink(missing_ok=True)
        return
    async with Database(location) as database:
        await _have_alone(database)
        used = bool(
            await database.rows(
                "SELECT 1 FROM notes WHERE key = 'beat' UNION ALL SELECT 1 FROM tables LIMIT 1"
            )
        )
        later = await RestoreStore(database).present() if used else Witness()
        await _prepare(backup, None if moving else later)
        if used:
            await back_up(database, aside)
        async with Database(backup) as source:
            await copying.copy(source, database, overwrite=True)


async def note_restored(location: Location) -> None:
    """Tells the bot of a restore that was made by other means, such as a provider's."""
    if isinstance(location, Path) and not location.is_file():
        raise UnusableDatabase(f"There is no database at {location}.")
    async with Database(location) as database:
        await _have_alone(database)
        await database.commit(noting_restore(await RestoreStore(database).pending() or Witness()))


async def _prepare(backup: Path, later: Witness | None) -> None:
    """Brings the backup to the newest schema, and notes in it what is known of the state that is lost."""
    async with Database(backup) as database:
        dropping = "DELETE FROM notes WHERE key = ?", [(RESTORE_NOTE,)]
        await database.commit(dropping if later is None else noting_restore(later))


async def _have_alone(database: Database) -> None:
    try:
        await database.peers.hold(1, [0], connected=False)
    except ShardsTaken:
        raise UnusableDatabase("The bot is running on this database. Stop all its processes first.") from None


class Rotation:
    def __init__(self, database: Database, folder: Path, kept: int) -> None:
        self._database, self._folder, self._kept = database, folder, kept
        self._stem = database.path.stem if isinstance(database.path, Path) else "tablekeeper"
        self._not_before = 0.0

    async def back_up_if_due(self, wall: float) -> None:
        """Makes one each day of UTC, from the first table on. Older copies go only after a new one is whole.

        After a failure it waits an hour, so that it does not fill a nearly full disk again and again.
        """
        today = self._folder / f"{self._stem}-{datetime.fromtimestamp(wall, UTC):%Y-%m-%d}.db"
        if wall < self._not_before or today.exists():
            return
        if not (self._own() or await self._database.rows("SELECT 1 FROM tables LIMIT 1")):
            return
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for cut_short in self._own(".unfinished*"):
                cut_short.unlink()
            await back_up(self._database, today)
            for old in sorted(self._own() - {today}, reverse=True)[self._kept - 1 :]:
                old.unlink()
        except (OSError, Refusal, StoreTrouble, UnusableDatabase) as error:
            self._not_before = wall + _AFTER_A_FAILURE
            log.warning("The daily backup failed, and will be tried again in an hour: %s", error)

    def _own(self, ending: str = "") -> set[Path]:
        return set(self._folder.glob(f"{glob.escape(self._stem)}-????-??-??.db{ending}"))
