"""The balance of Wroth's house pack between computer players: `python -m bench.wroth [GAMES]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from statistics import mean

from engines.core.setup import Setup
from engines.games.wroth import Wroth
from engines.players.simulation import Match

GAME = Wroth()


def _play(setup: Setup, seed: int) -> tuple[tuple[int, ...], int]:
    state = Match(GAME, setup, ["normal"] * setup.players, f"{setup.factions} {seed}").play().state
    return GAME.result(state).winners, state.round


def _lengths(rounds: list[int]) -> str:
    return f"{mean(rounds):.1f} rounds on average, {mean(4 <= r <= 7 for r in rounds):.0%} within 4 to 7"


def main(games: int = 20) -> None:
    """That many games for each pairing in each seat order, and for each scenario at each player count."""
    pack, seeds = GAME.house_pack, range(games)
    with ProcessPoolExecutor() as pool:
        wins, rounds = Counter[str](), []
        for pair in permutations([faction.id for faction in pack.factions], 2):
            for winners, length in pool.map(_play, [Setup(2, factions=pair)] * games, seeds):
                wins.update(pair[seat] for seat in winners if len(winners) == 1)
                rounds.append(length)
        played = 2 * len(rounds) / len(pack.factions)
        print(", ".join(f"{faction.name} {wins[faction.id] / played:.0%}" for faction in pack.factions))
        print(f"2 players: {_lengths(rounds)}")
        for players in (3, 4):
            ends = pool.map(_play, [Setup(players)] * games * 3, range(games * 3))
            print(f"{players} players: {_lengths([length for _, length in ends])}")
        for key, (_, scenario) in pack.scenarios.items():
            tables = [
                pool.map(_play, [Setup(players, {"mode": key})] * games, seeds) for players in GAME.players
            ]
            rates = [f"{mean(bool(winners) for winners, _ in table):.0%}" for table in tables]
            print(f"| {scenario.name} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
