"""Whether each way to play Rococo's house pack is part of winning: `python -m bench.rococo [GAMES]`."""

import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import Any

from engines.core.chance import Chance
from engines.core.choices import Menu, Path
from engines.core.game import AnyGame, View
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games.rococo import Rococo
from engines.games.rococo.kinds import Ornament
from engines.players.greedy import USUAL_MOVES, GreedyPlayer
from engines.players.simulation import Match

GAME, PLAYERS = Rococo(), 3
_HIRED = {card.id for card in GAME.house_pack.employees}
DEEDS: dict[str, Callable[[Path], bool]] = {
    "Renting": lambda path: any(token.startswith("rent ") for token in path),
    "Selling": lambda path: "sell" in path,
    "Decorating": lambda path: any(kind in path for kind in Ornament),
    "Hiring": lambda path: "hire" in path or (len(path) == 1 and path[0] in _HIRED),
}


class Counted(GreedyPlayer):
    """The usual computer player, counting its deeds and perhaps forswearing one."""

    def __init__(self, never: str = "") -> None:
        super().__init__(USUAL_MOVES)
        self.never = never
        self.done: Counter[str] = Counter()

    def consider(self, paths: list[Path]) -> list[Path]:
        return [path for path in paths if not (self.never and DEEDS[self.never](path))] or paths

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        move = super().choose(game, menu, look, chance)
        if not menu.any_order:
            self.done.update(deed for deed, fits in DEEDS.items() if fits(move.path))
        return move


def _play(seed: int, never: str) -> tuple[bool, Counter[str], int]:
    """Whether the forswearing seat won, and the winner's deeds and score."""
    players = [Counted(never if seat == seed % PLAYERS else "") for seat in range(PLAYERS)]
    result = GAME.result(Match(GAME, Setup(PLAYERS), players, seed).play().state)
    return seed % PLAYERS in result.winners, players[result.winners[0]].done, max(result.totals)


def main(games: int = 120) -> None:
    with ProcessPoolExecutor() as pool:
        plain = list(pool.map(_play, range(games), [""] * games))
        print(f"Winning score: {mean(score for _, _, score in plain):.0f}")
        for deed in DEEDS:
            times = [done[deed] for _, done, _ in plain]
            wins = mean(won for won, _, _ in pool.map(_play, range(games), [deed] * games))
            print(f"| {deed} | {mean(map(bool, times)):.0%} | {mean(times):.1f} | {wins:.0%} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
