"""Deprecated, and no longer started by the bot: use `engines.workers`."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any


def _call(job: Callable[..., object], arguments: tuple[Any, ...]) -> object:
    try:
        return None, job(*arguments)
    except Exception as error:
        return error, None


def main(answer: Callable[[Any, Any], object] = _call) -> None:
    """Answers pickled pairs from standard input, until that closes."""
    with suppress(EOFError):
        while True:
            pickle.dump(answer(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
