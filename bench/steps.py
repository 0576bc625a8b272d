"""Games played through, for the benchmarks that look at panels."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from bot.features.move import asking, news
from bot.features.move.turn import Turn
from bot.messages.post import Part
from bot.messages.writer import MarkdownWriter
from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.core.walking import Step, first_question
from engines.players import AGENTS
from engines.store.models.table import Seat, Table
from engines.tables import game_log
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

    def steps(self) -> list[Step]:
        """The questions that are asked on the way to the move."""
        first, asked, step = first_question(self.sitting.question(self.seat)), [], self.move
        for length in range(len(first.taken) + 1, len(step.taken)):
            if not (there := first.follow(step.path[len(first.taken) : length])).only_answer():
                asked.append(there)
        return [first, *asked]

    def panel(self, step: Step, *, first: bool) -> list[Part]:
        """As a private panel shows the step."""
        sitting, seat = self.sitting, self.seat
        say = MarkdownWriter().at(sitting.table)
        since = game_log.since_last_move(sitting.played.entries, seat) if first else []
        [picture] = asking.scene(say, sitting, seat, step).draw()
        asked = Turn(say, seat, step, picture, news.ROOM - news.latest_height(say, since)).parts()
        return [news.above(say, asked, since, seat), *asked]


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
