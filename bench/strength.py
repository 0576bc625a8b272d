"""How computer players fare against each other: `python -m bench.strength [GAMES] [GAME…] [--match A,B,…]`."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench.own_pack import own_pack
from bench.scripted import SCRIPTS
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players.simulation import Match, interval

# The agent whose wins are counted comes first. At four players it sits with three of the other.
_LADDER = (
    ("easy", "random"),
    ("normal", "easy"),
    ("hard", "normal"),
    ("expert", "hard"),
    ("hard", *["normal"] * 3),
    ("expert", *["hard"] * 3),
)


def _wins(key: str, agents: Sequence[str], altered: bool, number: int) -> bool:
    """The seeds are those of `tablekeeper sim`, and none of training's."""
    game, seat = GAMES[key], number % len(agents)
    players = [SCRIPTS[key].get(agent, agent) for agent in agents]
    seated, pack = players[-seat:] + players[:-seat], own_pack(game) if altered else None
    match = Match(game, Setup(len(agents)), seated, f"1/{number}", pack).play()
    return seat in game.result(match.state).winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", type=int, nargs="?", default=200, help="at two players; a fifth as many at more"
    )
    parser.add_argument("keys", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument(
        "--match", action="append", type=lambda text: text.split(","), help="levels or scripts"
    )
    parser.add_argument("--scripts", metavar="LEVEL", help="every script of the game against this level")
    parser.add_argument("--own-pack", action="store_true", help="with a third of the pack's numbers changed")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for key in options.keys:
            scripts = [(name, options.scripts) for name in SCRIPTS[key] if options.scripts]
            for agents in scripts or options.match or _LADDER:
                number = options.games if len(agents) == 2 else max(4, options.games // 5)
                wins = sum(pool.map(partial(_wins, key, agents, options.own_pack), range(number)))
                low, high = interval(wins, number)
                share = f"{wins / number:.0%} ({100 * low:.0f}–{100 * high:.0f})"
                print(f"{GAMES[key].title}, {', '.join(agents)}: {share} of {number}", flush=True)


if __name__ == "__main__":
    main()
