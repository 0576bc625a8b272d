"""How often computer players win each of Wroth's scenarios: `python -m bench.wroth [GAMES]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from engines.core.setup import Setup
from engines.games.wroth import Wroth
from engines.players.simulation import Match

GAME = Wroth()


def _won(setup: Setup, seed: int) -> bool:
    return bool(GAME.result(Match(GAME, setup, ["normal"] * setup.players, seed).play().state).winners)


def main(games: int = 20) -> None:
    """That many games for each scenario at each player count."""
    with ProcessPoolExecutor() as pool:
        for key, (_, scenario) in GAME.house_pack.scenarios.items():
            setups = [Setup(players, {"mode": key}) for players in GAME.players]
            rates = [f"{mean(pool.map(_won, [setup] * games, range(games))):.0%}" for setup in setups]
            print(f"| {scenario.name} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
