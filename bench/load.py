"""The real bot under load, against the fake Discord: `python -m bench.load --help`."""

import asyncio
import gc
import random
import tempfile
import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles
from typing import Any

import psutil

from bench.stock import stock
from engines.games import GAMES
from tests.support.wire.discord import FakeDiscord
from tests.support.wire.host import Host
from tests.support.wire.people import Party
from tests.support.wire.world import CHANNEL, words

_PATIENCE = 120


@dataclass
class Tally:
    clicks: list[Any] = field(default_factory=list)  # the last of each attempt at a move
    to_board: list[float] = field(default_factory=list)
    resident: int = 0


def _objection(click: Any) -> str:
    """A move is confirmed with a tick or, if it was made on the board, with no words at all."""
    answer = words(click.answers[-1]) if click.answers else ""
    return "" if answer.startswith("-# ✓") else answer.split(".")[0]


async def _move(party: Any, idle: deque[Any], tally: Tally) -> None:
    click = await party.click_move(_PATIENCE)
    tally.clicks.append(click)
    if not _objection(click):
        # A move that changes nothing in public, such as a second secret pick, brings no new board.
        with suppress(TimeoutError):
            await asyncio.wait_for(party.shown_after(click), _PATIENCE / 2)
            tally.to_board.append(party.shown - click.sent)
    idle.append(party)


def _next_party(idle: deque[Any]) -> Any:
    """The one that has waited longest, of those whose board calls on a person."""
    for _ in range(len(idle)):
        if (party := idle.popleft()).over:
            continue
        if party.awaited:
            return party
        idle.append(party)
    return None


def _family(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def _cpu_seconds(pid: int) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _family(pid))


def _spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms"


async def _seat(discord: Any, host: Any, tables: int) -> list[Any]:
    """Starts the bot on tables that have not been shown yet, and waits until all are."""
    seeded = await stock(host.database, tables)
    places = [discord.world.open_thread(CHANNEL + 10**6 + table.id) for table in seeded]
    await host.start()
    began = time.monotonic()
    await host.settled(tables, every=1)
    print(f"Catching up: {len(discord.requests) / (time.monotonic() - began):.0f} requests/s")
    return [
        Party(discord, table.game, [s.user_id for s in table.seats if s.person], table.id, int(place["id"]))
        for table, place in zip(seeded, places, strict=True)
    ]


async def _run(discord: Any, host: Any, options: Namespace) -> None:
    parties, pid = await _seat(discord, host, options.tables), host.process.pid
    idle, tally, moves = deque(random.Random(1).sample(parties, len(parties))), Tally(), []
    before, began, spent = len(discord.requests), time.monotonic(), _cpu_seconds(pid)
    for number in range(options.seconds * options.rate):
        await asyncio.sleep(began + number / options.rate - time.monotonic())
        if party := _next_party(idle):
            moves.append(asyncio.create_task(_move(party, idle, tally)))
        if number % options.rate == 0:
            tally.resident = max(tally.resident, sum(process.memory_info().rss for process in _family(pid)))
    took, cores = time.monotonic() - began, (_cpu_seconds(pid) - spent) / options.seconds
    print(f"{len(_stored(host)) / took:.2f} moves/s stored in {took:.0f} s, on {cores:.2f} cores")
    print(f"Resident in all processes: at most {tally.resident / 1e6:.0f} MB")
    await host.settled(600, every=1)
    print(
        f"All boards and hands were current {time.monotonic() - began - took:.0f} s after the last move began"
    )
    await asyncio.gather(*moves)
    _report(discord, parties, tally, _stored(host), discord.requests[before:])


def _stored(host: Any) -> dict[int, str]:
    """The game of each click that the database holds as a move."""
    query = "SELECT request_id, game FROM log JOIN tables ON id = table_id WHERE request_id IS NOT NULL"
    return dict(host.rows(query))


def _report(
    discord: Any, parties: list[Any], tally: Tally, stored: dict[int, str], requests: list[tuple[str, str]]
) -> None:
    interactions = discord.world.interactions.values()
    acknowledged = [each.acknowledged - each.sent for each in interactions if each.acknowledged]
    print(f"Acknowledged {len(acknowledged)} of {len(interactions)}: {_spread(acknowledged)}")
    pictured = [each.pictured - each.sent for each in interactions if each.pictured]
    print(f"Click to a step's picture, of {len(pictured)}: {_spread(pictured)}")
    confirmed = {click.id for click in tally.clicks if not _objection(click)}
    print(f"Moves confirmed: {len(confirmed)}, of them lost: {len(confirmed - stored.keys())}")
    print(f"Other answers: {Counter(filter(None, map(_objection, tally.clicks))).most_common(5)}")
    print(f"Click to board, of {len(tally.to_board)}: {_spread(tally.to_board)}")
    games = {str(channel): party.game for party in parties for channel in (party.place, *party.people)}
    made, moves = Counter(games.get(path.split("/")[2]) for _, path in requests), Counter(stored.values())
    each = ", ".join(f"{game.title} {made[key] / moves[key]:.2f}" for key, game in GAMES.items())
    print(f"Requests a move: {len(requests) / len(stored):.2f} ({each})")
    print(f"Requests over a rate limit, or wrong: {len(discord.violations)}", *discord.violations[:3])


async def main() -> None:
    parser = ArgumentParser(formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("tables", type=int, nargs="?", default=1000, help="open tables")
    parser.add_argument("seconds", type=int, nargs="?", default=300, help="of play")
    parser.add_argument("rate", type=int, nargs="?", default=16, help="moves begun each second")
    parser.add_argument("--latency", type=float, default=0, help="seconds that Discord takes over a request")
    options = parser.parse_args()
    gc.disable()  # the fake keeps everything, and a pause of its own would count against the bot
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(check_spec=False, latency=options.latency) as discord:
            host = Host(discord, Path(folder), LOG_LEVEL="WARNING")
            try:
                await _run(discord, host, options)
            finally:
                await host.kill()
                print(*host.log.read_text().splitlines()[1:40], sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
