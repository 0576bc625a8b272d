"""How the computer's levels fare against each other: `python -m bench.strength [GAMES] [GAME…]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from engines.core.setup import Setup
from engines.games import GAMES
from engines.players.simulation import interval, simulate

# The agent whose wins are counted comes first. At four players it sits with three of the other.
_MATCHES = (("easy", "random"), ("normal", "random"), ("normal", "easy"), ("hard", "normal"))
_AT_FOUR = (("normal", *["random"] * 3), ("hard", *["normal"] * 3))


def _wins(key: str, agents: tuple[str, ...], number: int) -> int:
    return simulate(GAMES[key], Setup(len(agents)), agents, 1, [number]).wins_by_agent[agents[0]]


def main(games: int, keys: list[str]) -> None:
    """That many games at two players and a fifth as many at four, with the seats swapped round."""
    with ProcessPoolExecutor() as pool:
        for key in keys:
            cells = []
            for agents in (*_MATCHES, *_AT_FOUR):
                number = games if len(agents) == 2 else max(4, games // 5)
                wins = sum(pool.map(partial(_wins, key, agents), range(number)))
                low, high = interval(wins, number)
                cells.append(f"{wins / number:.0%} ({100 * low:.0f}–{100 * high:.0f})")
            print(f"| {GAMES[key].title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:] or list(GAMES))
