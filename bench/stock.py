"""A database full of tables, for the benchmarks of the whole bot."""

from collections.abc import Iterable, Sequence
from itertools import cycle, repeat
from pathlib import Path
from typing import NamedTuple

from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.core.typed import read_move
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.database import Database
from engines.store.deliveries import Delivery, DeliveryStore
from engines.store.models.table import Seat, Table
from engines.store.packs import hash_of
from engines.store.tables import TableStore
from engines.tables.packed_view import parsed
from engines.tables.play.moves import play_move
from engines.tables.play.starting import start_game
from tests.support.wire.world import CHANNEL, GUILD


class Home(NamedTuple):
    guild_id: int = GUILD
    channel_id: int = CHANNEL


_ONE_CHANNEL = Home()


def thread_of(table: Table) -> int:
    return 10**6 + table.id


def new_table(game: AnyGame, home: Home, seats: list[Seat], number: int, pack_text: str) -> Table:
    return Table(0, game.key, *home, len(seats), hash_of(pack_text), number.to_bytes(32), seats=seats)


async def start(
    database: Database, table: Table, pack_text: str, typed: Sequence[str] = (), at_random: int = 0
) -> Table:
    """Stores the table after these moves. Its lobby is dealt with, and it has a thread."""
    store, game, chance = TableStore(database), GAMES[table.game], FastChance(int.from_bytes(table.seed))
    await store.create(table, pack_text)
    sitting = start_game(table, game, parsed(game, pack_text))
    for move in typed:
        play_move(sitting, sitting.awaited[0], read_move(sitting.question(sitting.awaited[0]), move))
    for _ in range(at_random):
        if not sitting.over:
            play_move(sitting, sitting.awaited[0], random_move(sitting.question(sitting.awaited[0]), chance))
    await store.save(table, sitting.played)
    board = Delivery("board", thread_of(table), since=table.revision - 1, revision=table.revision - 1)
    await DeliveryStore(database).record(table.id, board)
    return table


async def add_table(
    database: Database,
    game: AnyGame,
    number: int,
    moves: int,
    *,
    computer: bool = False,
    home: Home = _ONE_CHANNEL,
) -> Table:
    """Three seats, after that many random moves."""
    seats = [Seat(f"P{user_id}", user_id) for user_id in range(10_000 + 3 * number, 10_003 + 3 * number)]
    seats[2] = Seat("Computer 1", agent="normal") if computer else seats[2]
    table = new_table(game, home, seats, number, game.house_pack_text)
    return await start(database, table, game.house_pack_text, at_random=moves)


async def stock(path: Path, tables: int, homes: Iterable[Home] | None = None) -> list[Table]:
    """All five games, at every stage up to the 40th move. One table in eleven has a computer seat."""
    database = Database(path)
    await database.open()
    try:
        return [
            await add_table(database, game, n, n % 41, computer=n % 11 == 0, home=home)
            for n, game, home in zip(range(tables), cycle(GAMES.values()), homes or repeat(_ONE_CHANNEL))
        ]
    finally:
        await database.close()
