"""`tablekeeper migrate`: copies the SQLite database to PostgreSQL, and checks the copy. The file stays as it is."""

import asyncio
import tempfile
from argparse import Namespace
from pathlib import Path

from bot.cli import hosting
from engines.core.errors import Refusal
from engines.core.words import count
from engines.store import copying, location, upkeep
from engines.store.database import Database


def main(options: Namespace) -> None:
    source = options.source or hosting.read_settings().database
    if not isinstance(source, Path):
        raise Refusal("TABLEKEEPER_DATABASE names PostgreSQL already. Name the SQLite file with --from.")
    if not options.to.strip().startswith(location.POSTGRESQL):
        raise Refusal("--to takes an address such as postgresql://USER:PASSWORD@HOST/NAME.")
    with hosting.refusing_database_faults():
        if upkeep.examine(source) is None:
            raise Refusal(f"There is no database at {source}.")
        with upkeep.claimed(source), tempfile.TemporaryDirectory(dir=source.parent) as folder:
            upkeep.copy_file(
                source, copy := Path(folder) / "copy.db"
            )  # this one is brought to the newest schema
            rows = asyncio.run(_copy(copy, options.to))
    print(
        f"Copied {count(rows['tables'], 'game')} to {location.describe(options.to)}, and read all "
        f"{sum(rows.values()):,} rows back unchanged.\n"
        "Set TABLEKEEPER_DATABASE to the address that you gave, and start the bot."
    )


async def _copy(file: Path, address: str) -> dict[str, int]:
    async with Database(file) as source, Database(address) as target:
        return await copying.copy(source, target)
