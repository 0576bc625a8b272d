"""`tablekeeper sim`: games between computer players."""

import json
from argparse import Namespace
from dataclasses import asdict

from tqdm import tqdm

from bot.cli.main import setup_from
from engines.core.words import count
from engines.games import GAMES
from engines.players.simulation import simulate


def main(options: Namespace) -> None:
    game = GAMES[options.game]
    with tqdm(range(options.games), unit="game", disable=None, leave=False) as numbers:
        summary = simulate(game, setup_from(options), options.agents, options.seed, numbers)
    if options.json:
        print(json.dumps(asdict(summary)))
        return
    print(
        f"{game.title}, {count(summary.players, 'player')}: {summary.finished} of {summary.games} games finished"
    )
    print(f"{summary.moves} moves in {summary.cpu_seconds:.2f} s of processor time")
    for title, wins in (("seat", dict(enumerate(summary.wins_by_seat, 1))), ("agent", summary.wins_by_agent)):
        print(
            f"Wins by {title}: "
            + ", ".join(f"{key}: {won} ({won / summary.games:.0%})" for key, won in wins.items())
        )
