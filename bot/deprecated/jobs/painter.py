"""Deprecated, and no longer started by the bot: use `bot.jobs.drawing`."""

import pickle
from contextlib import suppress

from engines.deprecated.tables import worker


def _draw(number: int, order: bytes) -> object:
    with suppress(Exception):
        paint, parcel = pickle.loads(order)
        return number, paint(*parcel.open())
    return number, None


def main() -> None:
    worker.main(_draw)


if __name__ == "__main__":
    main()
