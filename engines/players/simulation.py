"""Games between computer players, with no table and no Discord."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt

from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.core.words import listing
from engines.players import AGENTS
from engines.players.base import Player
from engines.players.report import Observer, Report

# Far beyond any real game: a game that gets here is reported as unfinished instead of running for ever.
MOST_MOVES = 20_000


class Match:
    """One seeded game, played a move at a time."""

    def __init__(
        self,
        game: AnyGame,
        setup: Setup,
        agents: Sequence[str | Player],
        seed: int | str,
        pack: Pack | None = None,
    ) -> None:
        self.game = game
        self.referee = Referee(FastChance(f"table {seed}"), silent=True)
        self.state = game.start(pack or game.house_pack, setup, self.referee)
        self.moves = 0
        self.observer: Observer | None = None
        self._players = [AGENTS[agent] if isinstance(agent, str) else agent for agent in agents]
        self._whims = FastChance(f"players {seed}")

    @property
    def over(self) -> bool:
        return not self.game.due(self.state)

    def play(self, moves: int = MOST_MOVES) -> "Match":
        """Plays that many more moves, or to the end if it comes first."""
        game, state, referee, whims = self.game, self.state, self.referee, self._whims
        looks = [partial(game.view, state, seat) for seat in range(len(self._players))]
        for _ in range(moves):
            due = game.due(state)
            if not due:
                break
            seat = due[0]
            menu = game.menu(state, seat)
            assert menu is not None
            move = self._players[seat].choose(game, menu, looks[seat], whims)
            if self.observer:
                self.observer.see(Step(menu), move, game.components_at(state))
            game.play(state, move, referee)
            self.moves += 1
        return self


@dataclass(slots=True)
class Summary:
    """The totals of some simulated games.

    A shared win counts once for each winning seat, and once for each agent among them.
    """

    game: str
    players: int
    games: int
    finished: int
    moves: int
    cpu_seconds: float
    wins_by_seat: list[int]
    wins_by_agent: dict[str, int]

    def add(self, other: "Summary") -> None:
        self.games, self.finished = self.games + other.games, self.finished + other.finished
        self.moves, self.cpu_seconds = (
            self.moves + other.moves,
            round(self.cpu_seconds + other.cpu_seconds, 4),
        )
        self.wins_by_seat = [a + b for a, b in zip(self.wins_by_seat, other.wins_by_seat, strict=True)]
        self.wins_by_agent = {
            agent: won + other.wins_by_agent[agent] for agent, won in self.wins_by_agent.items()
        }


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate of wins.

    >>> [round(end, 3) for end in interval(50, 100)]
    [0.404, 0.596]
    """
    z = 1.96
    middle, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (middle - spread) / (games + z * z)), (middle + spread) / (games + z * z)


def seat_agents(agents: Sequence[str], players: int) -> list[str]:
    """One agent a seat, from one name for all or one name each."""
    for agent in agents:
        if agent not in AGENTS:
            raise Refusal(f"There is no agent “{agent}”. Choose {listing(AGENTS, 'or')}.")
    if len(agents) not in (1, players):
        raise Refusal(f"Name one agent for all seats, or one for each of the {players}, not {len(agents)}.")
    return list(agents) * (players // len(agents))


def simulate(
    game: AnyGame,
    setup: Setup,
    agents: Sequence[str],
    seed: int,
    numbers: Iterable[int],
    report: Report | None = None,
    pack: Pack | None = None,
) -> Summary:
    """Plays the numbered games. The agents move on one seat each game, so that none keeps a good seat."""
    game.check_players(setup.players)
    seated = seat_agents(agents, setup.players)
    summary = Summary(game.key, setup.players, 0, 0, 0, 0.0, [0] * setup.players, dict.fromkeys(seated, 0))
    began = time.process_time()
    for number in numbers:
        shift = -number % setup.players
        order = seated[shift:] + seated[:shift]
        match = Match(game, setup, order, f"{seed}/{number}", pack)
        match.observer = Observer(game, pack) if report else None
        match.play()
        if report and match.observer:
            report.add(match.observer.report(match.state, setup.players))
        summary.games += 1
        summary.moves += match.moves
        if match.over:
            summary.finished += 1
            winners = game.result(match.state).winners
            for seat in winners:
                summary.wins_by_seat[seat] += 1
            for agent in {order[seat] for seat in winners}:
                summary.wins_by_agent[agent] += 1
    summary.cpu_seconds = round(time.process_time() - began, 4)
    return summary
