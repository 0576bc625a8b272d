from functools import cache

from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.models.table import Seat, Table
from engines.tables.play.moves import play_move
from engines.tables.play.starting import start_game
from engines.tables.records import record


@cache
def finished_record(key):
    """Of a game between two people who move at random."""
    game, chance = GAMES[key], FastChance(1)
    table = Table(1, key, 1, 1, 2, "", bytes(32), seats=[Seat("Ann", 1), Seat("Bob", 2)])
    sitting = start_game(table, game, game.house_pack)
    while not sitting.over:
        play_move(sitting, sitting.awaited[0], random_move(sitting.menu(sitting.awaited[0]), chance))
    return record.dump(record.of_table(table, sitting.played.entries, game.house_pack_text))
