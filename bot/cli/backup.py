"""`tablekeeper backup`: a copy of the database, safe while the bot runs."""

import asyncio
from argparse import Namespace
from pathlib import Path

from bot.cli import hosting
from engines.core.errors import Refusal
from engines.store import backups, upkeep
from engines.store.database import Database
from engines.store.location import describe


def main(options: Namespace) -> None:
    with hosting.refusing_database_faults():
        if isinstance(location := hosting.read_settings().database, Path):
            upkeep.back_up(location, options.file)  # opening it would migrate it
        elif upkeep.examine(location) is None:
            raise Refusal(f"{describe(location)} is empty: the bot has never used it.")
        else:
            asyncio.run(_from_postgresql(location, options.file))
    print(options.file)


async def _from_postgresql(address: str, file: Path) -> None:
    async with Database(address) as database:
        await backups.back_up(database, file)
