"""What a worker process does: it answers the jobs that come over its socket, one at a time."""

import gc
import os
import pickle
import signal
import socket
import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path

import cloudpickle
import psutil

LENGTH_BYTES = 8
_BETWEEN_COLLECTIONS = 20_000  # new objects. With the usual 700, every picture would set off several


def framed(value: object, *, is_answer: bool = True) -> bytes:
    """The value, pickled, after its length."""
    pickled = _pickled(value, is_answer)
    return len(pickled).to_bytes(LENGTH_BYTES) + pickled


def _pickled(value: object, is_answer: bool) -> bytes:
    """cloudpickle is slow, so it is only for what the other process cannot import: a lambda, or the main script's."""
    with suppress(Exception):
        pickled = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        if is_answer or b"__main__" not in pickled:
            return pickled
    try:
        return bytes(cloudpickle.dumps(value))
    except Exception as error:
        raise pickle.PicklingError("it cannot be sent to another process") from error


def serve(connection: socket.socket, parent: int, niceness: int) -> None:
    _settle_in(parent, niceness)
    connection.setblocking(True)
    with suppress(ConnectionError), connection.makefile("rb") as requests:
        while length := int.from_bytes(requests.read(LENGTH_BYTES)):
            connection.sendall(_answer(requests.read(length)))


def _answer(request: bytes) -> bytes:
    """The job's result and None, or None and its exception."""
    try:
        job, arguments = pickle.loads(request)
        return framed((job(*arguments), None))
    except Exception as error:
        # `incidents.report` logs the stack, which would not travel with the exception.
        vars(error)["remote_stack"] = traceback.format_tb(error.__traceback__)
        try:
            return framed((None, error))
        except pickle.PicklingError as unsendable:
            return framed((None, unsendable))


def _settle_in(parent: int, niceness: int) -> None:
    def end_with_parent() -> None:
        while (found := psutil.Process().parent()) and found.pid == parent:
            time.sleep(1)
        os._exit(0)

    sys.path.sort(
        key=lambda place: Path(place, "bot.py").exists()
    )  # a host's script must not hide our package
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=end_with_parent, daemon=True).start()
