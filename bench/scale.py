"""Start-up, memory and the cost of a move at 100 and at 10,000 running tables: `python -m bench.scale`.

Under `scripts/with_postgres` it measures PostgreSQL too, in turns with SQLite.
"""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from bench.stock import add_table, thread_of
from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store import copying
from engines.store.database import Database
from engines.store.tables import TableStore
from engines.tables.service import Tables
from tests.support import postgres
from tests.support.wire.discord import FakeDiscord
from tests.support.wire.host import Host

_FINISHED, _TIMED, _MANY, _WATCHED_SECONDS = 20, 100, 10_000, 15


async def _grow(database: Database, discord: Any, first: int, last: int) -> None:
    await database.write("PRAGMA synchronous = OFF")
    for number, game in zip(range(first, last), cycle(GAMES.values())):
        table = await add_table(database, game, number, 2)
        discord.world.open_thread(thread_of(table), table.channel_id)
    await database.write("PRAGMA synchronous = FULL")


async def _moves(databases: list[Database], first: int) -> list[float]:
    """The median seconds for a move on each, from its request to its commit. They play the same moves in turns."""
    services, times = [Tables(each) for each in databases], [list[float]() for _ in databases]
    for table_id in range(first, first + _TIMED):
        for tables, own in zip(services, times, strict=True):
            user_id = next(
                seat.user_id or 0 for seat in (await tables.directory.get(table_id)).seats if seat.awaited
            )
            began, move = time.perf_counter(), partial(random_move, chance=FastChance(table_id))
            [table] = await tables.directory.tables_of(user_id)
            await tables.submit(table.id, user_id, move, request_id=table_id)
            own.append(time.perf_counter() - began)
    return [median(each) for each in times]


async def _at_rest(database: Database, host: Any) -> str:
    """Start-up, and what the bot takes while every table waits for a person."""
    await database.write("UPDATE tables SET settled = revision, timed = 0, wake_at = ?", time.time() + 3600)
    await database.write("DELETE FROM happenings")
    await database.write("UPDATE inboxes SET settled = changes")
    began = time.perf_counter()
    await host.start()
    started, bot = time.perf_counter() - began, psutil.Process(host.process.pid)
    await asyncio.sleep(8)  # past its first sweep, and its emoji
    bot.cpu_percent()
    await asyncio.sleep(_WATCHED_SECONDS)
    used = f"{bot.memory_info().rss / 1e6:.0f} MB and {bot.cpu_percent():.1f}% of a core"
    await host.kill()
    return f"connected in {started:.1f} s, at rest {used}"


async def _measure(sqlite: Database, discord: Any, folder: Path, tables: int) -> None:
    async with AsyncExitStack() as stack:
        databases = {"SQLite": sqlite}
        if postgres.SERVER:
            databases["PostgreSQL"] = await stack.enter_async_context(Database(postgres.empty_database()))
            began = time.perf_counter()
            await copying.copy(sqlite, databases["PostgreSQL"])
            [(size,)] = await databases["PostgreSQL"].rows("SELECT pg_database_size(current_database())")
            print(f"{tables} tables: migrated in {time.perf_counter() - began:.1f} s, to {size / 1e6:.0f} MB")
            await databases["PostgreSQL"].write("ANALYZE")
        moves = await _moves(list(databases.values()), tables - _TIMED + 1)
        for (name, database), move in zip(databases.items(), moves, strict=True):
            resting = await _at_rest(database, Host(discord, folder, DATABASE=database.path, BACKUPS=0))
            print(
                f"{tables} tables, {name}: a move {move * 1e3:.1f} ms, ratio {move / moves[0]:.2f}; {resting}"
            )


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
        async with FakeDiscord(check_spec=False) as discord, Database(Path(folder) / "many.db") as sqlite:
            for first, last in ((0, _TIMED), (_TIMED, _MANY)):
                await _grow(sqlite, discord, first, last)
                await _measure(sqlite, discord, Path(folder), last)
        await _bytes_a_game(Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
