"""`tablekeeper sim`: games between computer players, on every core."""

import json
import os
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from statistics import mean
from typing import Any

from tqdm import tqdm

from bot.cli import files
from bot.cli.game_arguments import setup_from
from engines.core.words import count, listing
from engines.games import GAMES
from engines.players.report import Report
from engines.players.simulation import Summary, interval, simulate
from engines.tables.packed_view import parsed


def _play(options: Namespace, pack_text: str, numbers: range) -> tuple[Summary, Report]:
    report, game = Report(), GAMES[options.game]
    watching, pack = report if options.report else None, parsed(game, pack_text)
    return simulate(game, setup_from(options), options.agents, options.seed, numbers, watching, pack), report


def main(options: Namespace) -> None:
    game, jobs = GAMES[options.game], min(options.games, options.jobs or os.cpu_count() or 1)
    pack_text = files.pack_text(game, getattr(options, "pack", None))
    game.complete(parsed(game, pack_text), setup_from(options))
    summary, report = _play(options, pack_text, range(0))
    size = max(1, options.games // (20 * jobs))
    batches = [range(start, min(start + size, options.games)) for start in range(0, options.games, size)]
    with ProcessPoolExecutor(jobs) as pool:
        played = (pool.map if jobs > 1 else map)(partial(_play, options, pack_text), batches)
        for part, seen in tqdm(played, total=len(batches), unit="batch", disable=None, leave=False):
            summary.add(part)
            report.add(seen)
    if options.json:
        print(json.dumps(asdict(summary) | ({"report": report.as_json()} if options.report else {})))
        return
    print(
        f"{game.title}, {count(summary.players, 'player')}: {summary.finished} of {summary.games} games finished"
    )
    print(f"{summary.moves} moves in {summary.cpu_seconds:.2f} s of processor time")
    print(
        "Wins by seat: "
        + ", ".join(
            f"{n}: {won} ({won / summary.games:.0%})" for n, won in enumerate(summary.wins_by_seat, 1)
        )
    )
    print(
        "Wins by agent: "
        + ", ".join(f"{agent}: {_share(won, summary.games)}" for agent, won in summary.wins_by_agent.items())
    )
    if sum(summary.wins_by_seat) > summary.games:
        print("A shared win counts for each seat in it.")
    if options.report:
        _print_report(report, report.as_json())


def _share(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins} ({wins / games:.0%}, 95% interval {low:.0%} to {high:.0%})"


def _print_report(report: Report, figures: dict[str, Any]) -> None:
    for faction, games in sorted(report.led.items()):
        print(f"Wins of {faction} in {count(games, 'game')}: {_share(report.won[faction], games)}")
    lengths = ", ".join(f"{rounds}: {games}" for rounds, games in figures["rounds"].items())
    print(f"Rounds: {mean(report.rounds.elements()):.1f} on average ({lengths})")
    print(f"Never chosen: {listing(figures['never_chosen'], empty='none')}")
    print(f"Chosen whenever offered: {listing(figures['always_chosen'], empty='none')}")
