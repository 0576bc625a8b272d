from functools import cache

from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.models import Seat, Table
from engines.tables import record
from engines.tables.sitting import Sitting


@cache
def finished_record(key):
    """Of a game between two people who move at random."""
    game, chance = GAMES[key], FastChance(1)
    table = Table(1, key, 1, 1, 2, "", bytes(32), seats=[Seat("Ann", 1), Seat("Bob", 2)])
    sitting = Sitting.start(table, game, game.house_pack)
    while not sitting.over:
        sitting.play(sitting.awaited[0], random_move(sitting.menu(sitting.awaited[0]), chance))
    return record.dump(record.of_table(table, sitting.played.entries, game.house_pack_text))
