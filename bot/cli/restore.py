"""`tablekeeper restore`: puts a backup in the database's place. The bot sees to the rest when it next starts."""

import asyncio
import tempfile
from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.cli import hosting
from engines.core.errors import Refusal
from engines.core.words import count
from engines.store import backups, upkeep
from engines.store.location import describe

_NEXT = (
    "Start the bot. It posts each open table again, with a new seed, and running games become unrated. "
    "Whatever happened after the backup is lost."
)


def main(options: Namespace) -> None:
    location = hosting.read_settings().database
    with hosting.refusing_database_faults(), upkeep.claimed(location):
        if options.in_place:
            asyncio.run(backups.note_restored(location))
            print(_NEXT)
            return
        if isinstance(location, Path) and location.resolve() == options.file.resolve():
            raise Refusal(f"{options.file} is the database itself. If it is a restored copy, use --in-place.")
        if not options.file.is_file() or not (found := upkeep.examine(options.file)) or not found.ours:
            raise Refusal(f"{options.file} is not a backup of tablekeeper. Nothing was changed.")
        folder = (location if isinstance(location, Path) else options.file).parent
        aside = folder / f"replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"
        with tempfile.TemporaryDirectory(dir=folder) as temporary:
            upkeep.copy_file(options.file, copy := Path(temporary) / "restored.db")
            asyncio.run(backups.restore(copy, location, aside, moving=options.moving))
    print(f"Restored {count(found.tables, 'game')} to {describe(location)}.")
    if aside.exists():
        print(f"What was there is now {aside}. Delete that once all is well: it holds personal data.")
    print("Start the bot." if options.moving else _NEXT)
