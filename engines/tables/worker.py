"""A worker's own side: it answers pickled jobs from the bot, until the bot's end of the pipe closes."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    if hasattr(os, "nice"):
        os.nice(5)
    answers, sys.stdout = os.fdopen(sys.stdout.fileno(), "wb", closefd=False), sys.stderr
    while True:
        job, arguments = pickle.load(sys.stdin.buffer)
        try:
            answer = pickle.dumps((None, job(*arguments)))
        except Exception as error:
            vars(error)["remote_stack"] = traceback.format_tb(error.__traceback__)
            answer = _failure(error)
        answers.write(answer)
        answers.flush()


def _failure(error: Exception) -> bytes:
    with suppress(Exception):
        pickle.loads(answer := pickle.dumps((error, None)))
        return answer
    return pickle.dumps((RuntimeError(type(error).__name__), None))


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        main()
    os._exit(0)
