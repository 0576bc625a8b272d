"""Random moves a second in each game, against catanatron's random games: `python -m bench.playouts [GAME…]`."""

import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count

import catanatron

from engines.core.game import AnyGame
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players.simulation import Match

PLAYERS, ROUNDS, SECONDS = 4, 7, 0.7


def _catanatron(seed: int) -> int:
    random.seed(seed)
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def _ours(game: AnyGame, seed: int) -> int:
    return Match(game, Setup(PLAYERS), ["random"] * PLAYERS, seed).play().moves


def _rate(play: Callable[[int], int]) -> float:
    began, moves, seeds = time.process_time(), 0, count(1)
    while (spent := time.process_time() - began) < SECONDS:
        moves += play(next(seeds))
    return moves / spent


def main() -> None:
    for game in (GAMES[key] for key in sys.argv[1:] or GAMES):
        _ours(game, 0)  # reads the pack
        # Taking turns with the peer keeps a busy moment of the machine out of the ratio.
        rounds = [(_rate(partial(_ours, game)), _rate(_catanatron)) for _ in range(ROUNDS)]
        ours, peer = (statistics.median(rates) for rates in zip(*rounds, strict=True))
        ratio = statistics.median(own / other for own, other in rounds)
        print(
            f"{game.title}: {ours:,.0f} moves/s, catanatron {peer:,.0f}, ratio {ratio:.2f} (wanted: 1.5 or more)"
        )


if __name__ == "__main__":
    main()
