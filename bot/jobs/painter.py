"""The studio's own side: it draws what the bot sends, until the bot's end of the pipe closes."""

import os
import pickle
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

_AT_ONCE = 5  # as many as the easel's threads can ask for


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    answers, sys.stdout = os.fdopen(sys.stdout.fileno(), "wb", closefd=False), sys.stderr
    threads, writing = ThreadPoolExecutor(_AT_ONCE), threading.Lock()

    def answer(number: int, order: bytes) -> None:
        drawn = None
        # The bot draws again whatever fails here, and reports that.
        with suppress(Exception):
            paint, parcel = pickle.loads(order)
            drawn = paint(*parcel.open())
        with writing:
            answers.write(pickle.dumps((number, drawn)))
            answers.flush()

    while True:
        threads.submit(answer, *pickle.load(sys.stdin.buffer))


if __name__ == "__main__":
    with suppress(EOFError, pickle.UnpicklingError):
        main()
    os._exit(0)
