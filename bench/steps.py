"""Games played through, for the benchmark of taps."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.core.walking import Step
from engines.players import AGENTS
from engines.store.models.table import Seat, Table
from engines.tables.play.moves import play_move
from engines.tables.play.sitting import Sitting
from engines.tables.play.starting import start_game

NAMES = ("Annika", "Bob", "Cyrus", "Di", "Edward", "Flo")


@dataclass(frozen=True, slots=True)
class Decision:
    """Good until the next one is asked for, since the move is played then."""

    sitting: Sitting
    seat: int
    move: Step


def decisions(game: AnyGame, players: int, agent: str, number: int) -> Iterator[Decision]:
    """Of one game. Whoever has just moved goes on, if they can."""
    seats = [Seat(NAMES[seat], seat + 1) for seat in range(players)]
    table = Table(1, game.key, 1, 1, players, "", number.to_bytes(32), seats=seats)
    sitting, chance, seat = start_game(table, game, game.house_pack), FastChance(number), 0
    while not sitting.over:
        seat = seat if seat in sitting.awaited else sitting.awaited[0]
        move = AGENTS[agent].choose(game, sitting.question(seat), partial(sitting.view, seat), chance)
        yield Decision(sitting, seat, move)
        play_move(sitting, seat, move)
