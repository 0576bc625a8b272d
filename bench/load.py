"""The real bot under load, against the fake Discord: `python -m bench.load --help`."""

import asyncio
import time

from bench.crowd import Crowd, read_options, seat, staged
from bench.stock import stock


async def main() -> None:
    options = read_options()
    async with staged(options) as (discord, host):
        parties = [seat(discord, table) for table in await stock(host.database, options.tables)]
        await host.start()
        began = time.monotonic()
        await host.settled(options.tables, every=1)
        print(f"Catching up: {len(discord.requests) / (time.monotonic() - began):.0f} requests/s")
        crowd = Crowd(discord, host, parties)
        await crowd.play(options.seconds, options.rate)
        ended = time.monotonic()
        await host.settled(600, every=1)
        print(f"All boards and hands were current {time.monotonic() - ended:.0f} s after the last move began")
        await crowd.report()


if __name__ == "__main__":
    asyncio.run(main())
