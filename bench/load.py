"""The real bot under load, against the fake Discord: `python -m bench.load [TABLES] [SECONDS] [MOVES_A_SECOND]`."""

import asyncio
import random
import sys
import tempfile
import time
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
from tests.support.wire.host import Host, until
from tests.support.wire.people import Party
from tests.support.wire.world import CHANNEL

_PATIENCE = 120


@dataclass
class Tally:
    moves: Counter[str] = field(default_factory=Counter)
    to_board: list[float] = field(default_factory=list)
    resident: int = 0


async def _move(party: Any, idle: deque[Any], tally: Tally) -> None:
    shown = party.shown
    try:
        click = await party.click_move(_PATIENCE)
    except AssertionError as error:
        print(f"Table {party.table} is left out from here on: {error}")
        return
    tally.moves[party.game] += 1
    # A move that changes nothing in public, such as a second secret pick, brings no new board.
    with suppress(AssertionError):
        await until(lambda: party.shown != shown, _PATIENCE / 4)
        tally.to_board.append(time.monotonic() - click.sent)
    if party.awaited and not party.over:
        idle.append(party)


def _family(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def _spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms"


async def _run(discord: Any, host: Any, tables: int, seconds: int, rate: int) -> None:
    seeded = await stock(host.database, tables)
    places = [discord.world.open_thread(CHANNEL + 10**6 + table.id) for table in seeded]
    parties = [
        Party(discord, table.game, [s.user_id for s in table.seats if s.person], table.id, int(place["id"]))
        for table, place in zip(seeded, places, strict=True)
    ]
    began = time.monotonic()
    await host.start()
    await host.settled(900)
    print(
        f"Catching up on {tables} tables: {len(discord.requests) / (time.monotonic() - began):.0f} requests/s"
    )
    random.Random(1).shuffle(parties)
    idle, tally, moves, before = (
        deque(p for p in parties if p.awaited and not p.over),
        Tally(),
        [],
        len(discord.requests),
    )
    began, spent = (
        time.monotonic(),
        sum(sum(process.cpu_times()[:2]) for process in _family(host.process.pid)),
    )
    for number in range(seconds * rate):
        await asyncio.sleep(began + number / rate - time.monotonic())
        if idle:
            moves.append(asyncio.create_task(_move(idle.popleft(), idle, tally)))
        if number % rate == 0:
            tally.resident = max(tally.resident, sum(p.memory_info().rss for p in _family(host.process.pid)))
    played, took = tally.moves.total(), time.monotonic() - began
    cores = (sum(sum(process.cpu_times()[:2]) for process in _family(host.process.pid)) - spent) / took
    await asyncio.gather(*moves)
    await host.settled(300)
    print(
        f"{played / took:.1f} moves/s for {took:.0f} s, on {cores:.2f} cores, in at most {tally.resident / 1e6:.0f} MB"
    )
    _report(discord, parties, tally, discord.requests[before:])


def _report(discord: Any, parties: list[Any], tally: Tally, requests: list[tuple[str, str]]) -> None:
    interactions = discord.world.interactions.values()
    acknowledged = [each.acknowledged - each.sent for each in interactions if each.acknowledged]
    print(f"Acknowledged {len(acknowledged)} of {len(interactions)}: {_spread(acknowledged)}")
    print(f"Click to board: {_spread(tally.to_board)}")
    games = {str(channel): party.game for party in parties for channel in (party.place, *party.people)}
    made = Counter(games.get(path.split("/")[2]) for _, path in requests)
    each = ", ".join(f"{game.title} {made[key] / tally.moves[key]:.2f}" for key, game in GAMES.items())
    print(f"Requests a move: {len(requests) / tally.moves.total():.2f} ({each})")
    print(
        f"Requests over a rate limit, or otherwise wrong: {len(discord.violations)}", *discord.violations[:3]
    )


async def main(tables: int = 1000, seconds: int = 300, rate: int = 16) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(check_spec=False) as discord:
            host = Host(discord, Path(folder), LOG_LEVEL="WARNING")
            try:
                await _run(discord, host, tables, seconds, rate)
            finally:
                await host.kill()
                print(*host.log.read_text().splitlines()[1:6], sep="\n")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
