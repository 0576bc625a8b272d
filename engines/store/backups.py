"""Backups, which are SQLite files whatever the database is: one on demand, and one a day in rotation."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

from engines.store import copying, upkeep
from engines.store.database import Database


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

    async def back_up_if_due(self, wall: float) -> None:
        """Backs up once each day of UTC, as soon as there is a table. Older copies go only after a new one is whole."""
        today = self._folder / f"{self._stem}-{datetime.fromtimestamp(wall, UTC):%Y-%m-%d}.db"
        if today.exists() or not await self._database.rows("SELECT 1 FROM tables LIMIT 1"):
            return
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        await back_up(self._database, today)
        own = (file for file in self._folder.glob("*-????-??-??.db") if file.stem[:-11] == self._stem)
        for old in sorted(set(own) - {today}, reverse=True)[self._kept - 1 :]:
            old.unlink()
