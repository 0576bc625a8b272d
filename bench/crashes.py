"""Kills the real bot at seeded random moments during play: `python -m bench.crashes [KILLS] [--pair]`."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.support import postgres
from tests.support.wire.crashes import survive, survive_in_turn

_TABLES, _MOVES_A_SECOND = 300, 8  # the light load of `bench.load`


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--pair", action="store_true", help="two processes, under scripts/with_postgres")
    options, began = parser.parse_args(), time.monotonic()
    if options.pair and not postgres.SERVER:
        parser.error("--pair needs PostgreSQL: put scripts/with_postgres before the command")
    with tempfile.TemporaryDirectory() as folder:
        if options.pair:
            address, pause = postgres.empty_database(), _TABLES / _MOVES_A_SECOND
            moves, waits, wrong = asyncio.run(
                survive_in_turn(Path(folder), address, options.kills, _TABLES, pause)
            )
            print(f"Taken over in {median(waits):.1f} s at the median, and {max(waits):.1f} s at most.")
            print(f"Requests over a rate limit, or wrong: {len(wrong)}", *wrong[:3])
        else:
            moves = asyncio.run(survive(Path(folder), options.kills))
    print(
        f"{options.kills} kills in {time.monotonic() - began:.0f} s, {moves} confirmed moves: "
        "none lost, none doubled, and one current board at each table."
    )


if __name__ == "__main__":
    main()
