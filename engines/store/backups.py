"""Backups, which are SQLite files whatever the database is: one on demand, and one a day in rotation."""

import asyncio
import glob
import logging
from datetime import UTC, datetime
from pathlib import Path

from engines.core.errors import Refusal
from engines.store import copying, upkeep
from engines.store.database import Database, StoreTrouble, UnusableDatabase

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


class Rotation:
    def __init__(self, database: Database, folder: Path, kept: int) -> None:
        self._database, self._folder, self._kept = database, folder, kept
        self._stem = database.path.stem if isinstance(database.path, Path) else "tablekeeper"
        self._not_before = 0.0

    async def back_up_if_due(self, wall: float) -> None:
        """Makes one each day of UTC, as soon as there is a table. Older copies go only after a new one is whole.

        After a failure it waits an hour, so that it does not fill a nearly full disk again and again.
        """
        today = self._folder / f"{self._stem}-{datetime.fromtimestamp(wall, UTC):%Y-%m-%d}.db"
        if (
            wall < self._not_before
            or today.exists()
            or not await self._database.rows("SELECT 1 FROM tables LIMIT 1")
        ):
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
