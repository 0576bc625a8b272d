"""A database full of tables, for the benchmarks of the whole bot."""

from itertools import cycle
from pathlib import Path

from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.database import Database
from engines.store.deliveries import DeliveryStore
from engines.store.records import Delivery, Seat, Table
from engines.store.tables import TableStore, hash_of
from engines.tables.sitting import Sitting
from tests.support.wire.world import CHANNEL, GUILD


async def add_table(
    database: Database, game: AnyGame, number: int, moves: int, *, computer: bool = False
) -> Table:
    """Three seats, after that many random moves. Its lobby is dealt with, and it has a thread."""
    store, chance = TableStore(database), FastChance(number)
    seats = [Seat(f"P{user_id}", user_id) for user_id in range(10_000 + 3 * number, 10_003 + 3 * number)]
    seats[2] = Seat("Computer 1", agent="normal") if computer else seats[2]
    table = Table(
        0, game.key, GUILD, CHANNEL, 3, hash_of(game.house_pack_text), number.to_bytes(32), seats=seats
    )
    await store.create(table, game.house_pack_text)
    sitting = Sitting.start(table, game, game.house_pack)
    for _ in range(moves):
        if not sitting.over:
            sitting.play(sitting.awaited[0], random_move(sitting.question(sitting.awaited[0]), chance))
    await store.save(table, sitting.played)
    board = Delivery(
        "board", CHANNEL + 10**6 + table.id, since=table.revision - 1, revision=table.revision - 1
    )
    await DeliveryStore(database).record(table.id, board)
    return table


async def stock(path: Path, tables: int) -> list[Table]:
    """All five games, at every stage up to the 40th move. One table in eleven has a computer seat."""
    database = Database(path)
    await database.open()
    try:
        games = zip(range(tables), cycle(GAMES.values()))
        return [await add_table(database, game, n, n % 41, computer=n % 11 == 0) for n, game in games]
    finally:
        await database.close()
