"""The real bot under load, against the fake Discord: `python -m bench.load --help`."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import PurePath
from statistics import mean

from loky import ProcessPoolExecutor

from bench.crowd import Crowd, read_options, seat, staged
from bench.meter import BENCHMARK, BOT
from bench.peer import peer_seconds
from bench.stock import stock
from engines.workers.lanes import PICTURES

_WANTED = 0.45  # of the peer's board, for a whole move
_PEER_BOARDS = 10


@asynccontextmanager
async def _timing_the_peer(seconds: float) -> AsyncIterator[list[float]]:
    """Times the peer's boards during the block, so that they meet the same machine as the moves.

    They are drawn in a process of their own, or they would hold up the fake Discord.
    """
    loop, taken = asyncio.get_running_loop(), list[float]()

    async def draw_boards() -> None:
        for _ in range(_PEER_BOARDS):
            taken.append(await loop.run_in_executor(process, peer_seconds))
            await asyncio.sleep(seconds / _PEER_BOARDS)

    with ProcessPoolExecutor(1) as process:
        await loop.run_in_executor(process, peer_seconds)  # loads its libraries
        drawing = asyncio.create_task(draw_boards())
        yield taken
        await drawing


def _report_cost(used: Counter[str], moves: int, peer: float) -> None:
    """`used` runs from the first move until all is current: waiting, sweeps and new workers count too."""
    bot, drawing = used[BOT] / moves, used[PICTURES.name] / moves
    whole = (used.total() - used[BENCHMARK]) / moves
    print(
        f"Processor time of a move: {whole * 1000:.1f} ms (the bot {bot * 1000:.1f}, "
        f"drawing {drawing * 1000:.1f}, other workers {(whole - bot - drawing) * 1000:.1f})"
    )
    print(f"The peer's board: {peer * 1000:.0f} ms, ratio {whole / peer:.2f} (wanted: {_WANTED} or less)")


def _report_pictures(files: Sequence[tuple[str, int]], moves: int) -> None:
    names = Counter(PurePath(name).stem for name, _ in files)
    each = ", ".join(f"{name} {number / moves:.2f}" for name, number in names.most_common())
    kilobytes = sum(size for _, size in files) / 1000
    print(f"Pictures a move: {len(files) / moves:.2f} ({each}), {kilobytes / moves:.0f} KB in all")


async def main() -> None:
    options = read_options()
    async with staged(options) as (discord, host):
        parties = [seat(discord, table) for table in await stock(host.database, options.tables)]
        await host.start()
        began = time.monotonic()
        await host.settled(options.tables, every=1)
        print(f"Catching up: {len(discord.requests) / (time.monotonic() - began):.0f} requests/s")
        crowd, sent = Crowd(discord, host, parties), len(discord.world.uploaded)
        async with _timing_the_peer(options.seconds) as peer:
            before = crowd.meter.cpu_seconds()
            print(
                f"Starting and catching up took {before.total() - before[BENCHMARK]:.1f} s of processor time"
            )
            await crowd.play(options.seconds, options.rate)
            ended = time.monotonic()
            await host.settled(600, every=1)
            print(
                f"All boards and hands were current {time.monotonic() - ended:.0f} s after the last move began"
            )
        await crowd.report()
        await host.settled(600, every=1)
        moves = len(crowd.stored())
        _report_pictures(discord.world.uploaded[sent:], moves)
        _report_cost(crowd.meter.cpu_seconds() - before, moves, mean(peer))


if __name__ == "__main__":
    asyncio.run(main())
