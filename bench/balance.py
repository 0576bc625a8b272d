"""The balance of the house packs, with one level in every seat: `python -m bench.balance [GAMES] [GAME…]`."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from engines.core.game import AnyGame
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players import AGENTS
from engines.players.judge import wins
from engines.players.simulation import Match
from engines.players.training import QUICK_EXPERT

_LEVELS = AGENTS | {"quick": QUICK_EXPERT}
_INTENDED_ROUNDS = {"wroth": range(4, 8), "empires": range(4, 9), "playmobattle": range(8, 9)}


class _Ending(NamedTuple):
    shares: dict[str, float]  # of the win, for the first seat and each faction
    rounds: int
    closeness: float  # the last one's score, as a share of the winner's


def begun(game: AnyGame, level: str, players: int, number: int) -> Match:
    """At two players, the pairings of factions take turns."""
    pairs = list(permutations([faction.key for faction in game.factions(game.house_pack)], 2))
    setup = Setup(players, factions=pairs[number % len(pairs)] if pairs and players == 2 else ())
    return Match(game, setup, [_LEVELS[level]] * players, f"balance {number}")


def _play(key: str, level: str, players: int, number: int) -> _Ending:
    match = begun(game := GAMES[key], level, players, number)
    first = match.state.first if hasattr(match.state, "first") else match.state.order[0]
    result = game.result(state := match.play().state)
    won = wins(result).tolist()
    factions = {
        game.faction_of(state, seat): won[seat] for seat in range(players) if game.faction_of(state, seat)
    }
    return _Ending(
        {"first seat": won[first], **factions}, state.round, min(result.totals) / max(1, *result.totals)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=600)
    parser.add_argument("keys", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--level", choices=_LEVELS, default="expert", help="quick is its first opinion")
    parser.add_argument("--players", type=int, default=2)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for key in options.keys:
            ends = list(pool.map(partial(_play, key, options.level, options.players), range(options.games)))
            played, rounds = (
                Counter(name for end in ends for name in end.shares),
                [end.rounds for end in ends],
            )
            cells = [
                f"{name} {sum(end.shares.get(name, 0) for end in ends) / n:.0%}" for name, n in played.items()
            ]
            cells.append(f"{fmean(rounds):.1f} rounds")
            if intended := _INTENDED_ROUNDS.get(key):
                cells.append(f"{fmean(length in intended for length in rounds):.0%} of the intended length")
            cells.append(f"the last has {fmean(end.closeness for end in ends):.0%} of the winner's score")
            print(f"{GAMES[key].title}: {', '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
