"""Kills the real bot at seeded random moments during play: `python -m bench.crashes [KILLS]`."""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.support.wire.crashes import survive


def main(kills: int = 200) -> None:
    with tempfile.TemporaryDirectory() as folder:
        moves = asyncio.run(survive(Path(folder), kills))
    print(
        f"{kills} kills, {moves} confirmed moves: none lost, none doubled, and one current board at each table."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
