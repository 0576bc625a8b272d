"""The balance of the Playground Empires house pack between computer players: `python -m bench.empires [GAMES]`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from engines.core.setup import Setup
from engines.games.empires import Empires
from engines.players.simulation import Match

GAME = Empires()


def _play(players: int, seed: int) -> tuple[list[str], tuple[int, ...], int]:
    state = Match(GAME, Setup(players), ["normal"] * players, seed).play().state
    return [GAME.faction_of(state, seat) for seat in range(players)], GAME.result(state).winners, state.round


def main(games: int = 100) -> None:
    """That many games at each player count, and four times as many at four players."""
    with ProcessPoolExecutor() as pool:
        for players in GAME.players:
            number = games * (4 if players == 4 else 1)
            ends = list(pool.map(_play, [players] * number, range(number)))
            rounds = [length for *_, length in ends]
            within, lost = mean(4 <= length <= 8 for length in rounds), mean(not won for _, won, _ in ends)
            print(
                f"| {players} | {mean(rounds):.1f} | {within:.0%} | won by no player: {lost:.0%}", flush=True
            )
            if players == 4:
                played = Counter(faction for factions, _, _ in ends for faction in factions)
                wins = Counter(factions[seat] for factions, winners, _ in ends for seat in winners)
                print(
                    ", ".join(f"{f.name} {wins[f.id] / played[f.id]:.0%}" for f in GAME.house_pack.factions)
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
