"""Simulated people who click through moves at many tables, and what they saw of the bot."""

import asyncio
import gc
import random
import re
import tempfile
import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import quantiles
from typing import Any

from bench.meter import Meter
from bench.stock import thread_of
from engines.games import GAMES
from engines.store.models.table import Table
from tests.support.wire.discord import FakeDiscord
from tests.support.wire.host import Host
from tests.support.wire.people import Party
from tests.support.wire.world import words

_PATIENCE, _WEIGH_EVERY = 600, 0.25


def read_options() -> Namespace:
    parser = ArgumentParser(formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("tables", type=int, nargs="?", default=1000, help="open tables")
    parser.add_argument("seconds", type=int, nargs="?", default=300, help="of play")
    parser.add_argument("rate", type=int, nargs="?", default=16, help="moves begun each second")
    parser.add_argument("--latency", type=float, default=0, help="seconds that Discord takes over a request")
    return parser.parse_args()


@asynccontextmanager
async def staged(options: Namespace) -> AsyncIterator[tuple[Any, Any]]:
    """The fake Discord, and a bot that has not been started."""
    gc.disable()  # the fake keeps everything, and a pause of its own would count against the bot
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(check_spec=False, latency=options.latency) as discord:
            host = Host(discord, Path(folder), LOG_LEVEL="WARNING")
            host.log.touch()
            try:
                yield discord, host
            finally:
                await host.kill()
                print(f"In the log: {_logged(host.log.read_text()).most_common(20)}")


def _logged(log: str) -> Counter[str]:
    lines = re.sub(r"\x1b\[[\d;]*m", "", log).splitlines()
    said = (line.split(maxsplit=4)[-1] for line in lines if "WARNING" in line or "ERROR" in line)
    return Counter(" ".join(word for word in line.split() if not word[0].isdigit())[:150] for line in said)


def seat(discord: Any, table: Table) -> Any:
    """Opens a stocked table's thread, and returns its people."""
    discord.world.open_thread(thread_of(table), table.channel_id)
    return Party(
        discord, table.game, [s.user_id for s in table.seats if s.person], table.id, thread_of(table)
    )


def spread(seconds: Iterable[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms"


def _objection(click: Any) -> str:
    """A move is confirmed with a tick or, if it was made on the board, with no words at all."""
    answer = words(click.answers[-1]) if click.answers else ""
    return "" if answer.startswith("-# ✓") else answer.split(".")[0].split("<")[0]


class Crowd:
    def __init__(self, discord: Any, host: Any, parties: list[Any]) -> None:
        self._discord, self._host, self.parties = discord, host, parties
        self.idle = deque(random.Random(1).sample(parties, len(parties)))
        self._moves: list[asyncio.Task[None]] = []
        self._clicks: list[Any] = []  # the last of each attempt at a move
        self._to_board: list[float] = []
        self.meter = Meter(host)
        self._before = len(discord.requests)

    async def play(self, seconds: int, rate: int) -> None:
        """Returns when the last move has begun."""
        began, resident = time.monotonic(), 0
        spent = used = self.meter.cpu_seconds()
        for number in range(seconds * rate):
            await asyncio.sleep(began + number / rate - time.monotonic())
            if party := self._next_party():
                self._moves.append(asyncio.create_task(self._move(party)))
            if number % max(1, round(rate * _WEIGH_EVERY)) == 0:
                resident = max(resident, self.meter.resident())
                used = self.meter.cpu_seconds()
        took = time.monotonic() - began
        print(f"{len(self.stored()) / took:.2f} moves/s stored in {took:.0f} s")
        print("Cores:", ", ".join(f"{name} {each / took:.2f}" for name, each in (used - spent).items()))
        print(f"Resident in all processes: at most {resident / 1e6:.0f} MB")

    def _next_party(self) -> Any:
        """The one that has waited longest, of those whose board calls on a person."""
        for _ in range(len(self.idle)):
            party = self.idle.popleft()
            if party.boards and party.over:
                continue
            if party.boards and party.awaited:
                return party
            self.idle.append(party)
        return None

    async def _move(self, party: Any) -> None:
        self._clicks.append(click := await party.click_move(_PATIENCE))
        if not _objection(click):
            # A move that changes nothing in public, such as a second secret pick, brings no new board.
            with suppress(TimeoutError):
                await asyncio.wait_for(party.shown_after(click), _PATIENCE / 4)
                self._to_board.append(party.shown - click.sent)
        self.idle.append(party)

    def stored(self) -> dict[int, str]:
        """The game of each of its clicks that the database holds as a move."""
        query = (
            "SELECT request_id, game, id FROM log JOIN tables ON id = table_id WHERE request_id IS NOT NULL"
        )
        own = {party.table for party in self.parties}
        return {request: game for request, game, table_id in self._host.rows(query) if table_id in own}

    async def report(self) -> None:
        await asyncio.gather(*self._moves)
        people, stored = {str(user_id) for party in self.parties for user_id in party.people}, self.stored()
        sent = [
            i
            for i in self._discord.world.interactions.values()
            if i.payload["member"]["user"]["id"] in people
        ]
        acknowledged = [each.acknowledged - each.sent for each in sent if each.acknowledged]
        print(f"Acknowledged {len(acknowledged)} of {len(sent)}: {spread(acknowledged)}")
        pictured = [each.pictured - each.sent for each in sent if each.pictured]
        print(f"Click to a step's picture, of {len(pictured)}: {spread(pictured)}")
        confirmed = {click.id for click in self._clicks if not _objection(click)}
        print(f"Moves confirmed: {len(confirmed)}, of them lost: {len(confirmed - stored.keys())}")
        print(f"Other answers: {Counter(filter(None, map(_objection, self._clicks))).most_common(5)}")
        print(f"Click to board, of {len(self._to_board)}: {spread(self._to_board)}")
        games = {str(place): party.game for party in self.parties for place in (party.place, *party.people)}
        requests, wrong = self._discord.requests[self._before :], self._discord.violations
        made, moves = Counter(games.get(path.split("/")[2]) for _, path in requests), Counter(stored.values())
        each = ", ".join(f"{game.title} {made[key] / moves[key]:.2f}" for key, game in GAMES.items())
        print(f"Requests a move: {len(requests) / len(stored):.2f} ({each})")
        print(f"Requests over a rate limit, or wrong: {len(wrong)}", *wrong[:3])
