"""Start-up, memory and the cost of a move at 100 and at 10,000 stored tables: `python -m bench.scale`."""

import asyncio
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from bench.stock import add_table
from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.database import Database
from engines.store.tables import TableStore
from engines.tables.service import Tables
from tests.support.wire.discord import FakeDiscord
from tests.support.wire.host import Host

_FINISHED, _TIMED = 20, 100


async def _grow(database: Database, first: int, last: int) -> None:
    await database.write("PRAGMA synchronous = OFF")
    for number, game in zip(range(first, last), cycle(GAMES.values())):
        await add_table(database, game, number, 2)
    await database.write("PRAGMA synchronous = FULL")


async def _measure(database: Database, host: Any, first: int) -> tuple[float, float, float]:
    """Seconds to connect, bytes resident, and seconds for a move from its request to its commit."""
    tables, chance, times = Tables(database), FastChance(1), []
    for table_id in range(first, first + _TIMED):
        user_id = next(seat.user_id or 0 for seat in (await tables.get(table_id)).seats if seat.awaited)
        began = time.perf_counter()
        [table] = await tables.store.of_user(user_id)
        await tables.submit(table.id, user_id, partial(random_move, chance=chance), request_id=table_id)
        times.append(time.perf_counter() - began)
    await database.write("UPDATE tables SET settled = revision")
    began = time.perf_counter()
    await host.start()
    started = time.perf_counter() - began
    await asyncio.sleep(4)  # past its first sweep
    resident = psutil.Process(host.process.pid).memory_info().rss
    await host.kill()
    return started, resident, median(times)


async def _bytes_a_game(path: Path) -> None:
    for key, game in GAMES.items():
        database, sizes = Database(path / f"{key}.db"), []
        await database.open()
        for number in range(_FINISHED + 1):
            await TableStore(database).prune((await add_table(database, game, number, 10_000)).id)
            query = (
                "SELECT (page_count - freelist_count) * page_size"
                " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            )
            sizes.append((await database.rows(query))[0][0])
        await database.close()
        print(
            f"{game.title}: {(sizes[-1] - sizes[0]) / _FINISHED / 1000:.0f} KB for a finished three-player game"
        )


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(check_spec=False) as discord:
            host = Host(discord, Path(folder))
            database = Database(host.database)
            await database.open()
            await _grow(database, 0, _TIMED)
            few = await _measure(database, host, 1)
            await _grow(database, _TIMED, 10_000)
            many = await _measure(database, host, 5001)
            await database.close()
        for name, unit, scale, small, large in zip(
            ("Start-up", "Memory", "A move"), ("s", "MB", "ms"), (1, 1e-6, 1e3), few, many, strict=True
        ):
            print(
                f"{name}: {small * scale:.1f} {unit} at 100 tables, {large * scale:.1f} at 10,000, "
                f"ratio {large / small:.2f}"
            )
        await _bytes_a_game(Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
