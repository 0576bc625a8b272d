"""Each game's small and largest input: a pack, a number of players, and a game that was played with those."""

from collections import deque
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from itertools import cycle, islice
from typing import Any, NamedTuple

from bench.vandals import dense_shelf
from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.core.walking import random_move
from engines.store.models.table import Seat, Table
from engines.store.packs import hash_of
from engines.tables.packed_view import parsed
from engines.tables.play.ending import stop_game
from engines.tables.play.moves import play_move
from engines.tables.play.sitting import Sitting
from engines.tables.play.starting import start_game
from engines.tables.records import record
from tests.support.packs import changed

_EARLY, _LEFT = 12, 25  # moves, from a game's start and to its end
# A game on the fullest shelf takes over 3,000 moves, and longer to review than all else together. It is stopped early.
_MOST_MOVES, _MOST_WITH_AN_UPLOAD = 5000, 250
Entries = list[dict[str, Any]]


class Size(StrEnum):
    SMALL = "small"
    LARGEST = "largest"


def _filled_to(most: int) -> Callable[[Entries], Entries]:
    def fill(entries: Entries) -> Entries:
        copies = enumerate(islice(cycle(entries), most - len(entries)))
        return [*entries, *(entry | {"id": f"{entry['id'][:16]}-x{n}"} for n, entry in copies)]

    return fill


# From docs/packs.md. A goal in points stays as it is, so the rules can still end a game before its last round.
_AT_THE_LIMITS: dict[str, dict[str, Any]] = {
    "peloponnes": {
        "civilisations": lambda old: [each | {"order": n} for n, each in enumerate(_filled_to(24)(old), 1)],
        "buildings": _filled_to(100),
        "lands": _filled_to(100),
        "numbers.rounds": [*"AAAABBBBCCCC"],
        "numbers.blank_chits": 9,
    },
    "rococo": {
        "starting_staff": _filled_to(16),
        "employees": _filled_to(100),
        "garments": _filled_to(200),
        "tiles": _filled_to(200),
        "numbers.hand": 8,
        "numbers.smallest_staff": 8,
        "numbers.rounds": 20,
    },
    "wroth": {"tokens": _filled_to(40), "numbers.last_round": 99},
    "empires": {"plans": _filled_to(60), "minors": _filled_to(10), "numbers.last_round": 40},
    "playmobattle": {"catalogue": _filled_to(1000)},
}


@cache
def pack_text(game: AnyGame, size: Size) -> str:
    if size is Size.SMALL:
        return game.house_pack_text
    text: str = changed(game.key, _AT_THE_LIMITS.get(game.key, {}))
    return text


def upload(game: AnyGame, size: Size) -> bytes:
    assert game.upload
    return game.upload.template().encode() if size is Size.SMALL else dense_shelf()


def own_words(size: Size, longest: int) -> str:
    return "Some words." if size is Size.SMALL else ("Some *more* words. " * longest)[:longest]


def players(game: AnyGame, size: Size) -> int:
    return max(2, game.players[0]) if size is Size.SMALL else game.players[-1]


class Played(NamedTuple):
    """Three moments of one game of random moves."""

    pack_text: str
    early: Sitting
    late: Sitting
    over: Sitting

    @property
    def record(self) -> bytes:
        return record.dump(record.of_table(self.over.table, self.over.played.entries, self.pack_text))


@cache
def played(game: AnyGame, size: Size) -> Played:
    text = pack_text(game, size)
    if game.upload and size is Size.LARGEST:
        text = game.upload.added_to(text, upload(game, size))
    seats = [Seat(f"Player {n + 1}", n + 1) for n in range(players(game, size))]
    table = Table(0, game.key, 1, 1, len(seats), hash_of(text), bytes(32), seats=seats, uploaded=False)
    sitting, chance = start_game(table, game, parsed(game, text)), FastChance(1)
    first: list[Sitting] = []
    last = deque[Sitting](maxlen=_LEFT)
    for _ in range(_MOST_WITH_AN_UPLOAD if game.upload else _MOST_MOVES):
        last.append(sitting.fork())
        if len(first) < _EARLY:
            first.append(last[-1])
        play_move(sitting, sitting.awaited[0], random_move(sitting.question(sitting.awaited[0]), chance))
        if sitting.over:
            break
    else:
        stop_game(sitting, "Time is up.")
    return Played(text, first[-1], last[0], sitting)
