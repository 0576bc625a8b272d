"""One worker process, which is killed if its job takes too long or too much memory.

loky starts it. Unlike `multiprocessing`, it does not run the script of whoever embeds the bot again. Jobs and answers
go over a socket on the event loop, since an executor's two threads would cost as much as some jobs do.
"""

import asyncio
import os
import pickle
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import psutil
from loky.backend.process import LokyProcess

from engines.workers.serving import LENGTH_BYTES, framed, serve

T = TypeVar("T")

_LOOK_EVERY, _TO_START, _TO_EXIT = 0.05, 30, 1  # seconds
_FULL = 0.9  # of its memory. Beyond that, an ordinary job might pass the limit
_SOCKET_BUFFER = 2**20  # so that a picture usually crosses in one piece
# glibc would hand each picture's memory back to the system, and fetching it again is a fifth of the drawing.
_MALLOC = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "4000000",
    "MALLOC_TRIM_THRESHOLD_": "16000000",
}
_WITHHELD = dict.fromkeys(("DISCORD_TOKEN", "TABLEKEEPER_DATABASE", "PGPASSWORD", "POSTGRES_PASSWORD"), "")
_ENVIRONMENT = {**_WITHHELD, "PYTHONSAFEPATH": "1", "OPENBLAS_NUM_THREADS": "1", **_MALLOC}


class WorkerDied(Exception):
    """The process ended, or was stopped, in the middle of a job. The message says how."""


class OutOfMemory(WorkerDied):
    """The job took more memory than its lane allows."""


class WorkerProcess:
    """One process that runs jobs. It ends with the program at the latest."""

    def __init__(self, niceness: int, megabytes: int) -> None:
        self._socket, other_end = socket.socketpair()
        self._socket.setblocking(False)
        with other_end:
            other_end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER)
            self._child = LokyProcess(
                target=serve, args=(other_end, os.getpid(), niceness), env=_ENVIRONMENT, daemon=True
            )
            self._child.start()
        self._process = psutil.Process(self._child.pid)
        self._megabytes = megabytes
        self._has_answered = False
        self._watchdog: asyncio.TimerHandle | None = None
        self._failure: Exception | None = None  # for which the watchdog has ended the job
        self.started_at = self.last_used = time.monotonic()
        self.usable = True

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        if not self._has_answered:
            await self._ask(_TO_START, os.getpid)
            self._has_answered = True
        try:
            return await self._ask(seconds, job, *arguments)
        finally:
            self.last_used = time.monotonic()

    async def _ask(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        request = framed((job, arguments), is_answer=False)
        self._watch_later(seconds, time.monotonic() + seconds)
        try:
            received = await self._exchange(request)
        except BaseException:
            self.kill()
            raise
        finally:
            if self._watchdog:
                self._watchdog.cancel()
        if self._failure:  # the answer came all the same
            self.kill()
        answer: T
        answer, error = pickle.loads(received)
        if error is not None:
            raise error
        return answer

    async def _exchange(self, request: bytes) -> bytearray:
        try:
            await asyncio.get_running_loop().sock_sendall(self._socket, request)
            return await self._receive(int.from_bytes(await self._receive(LENGTH_BYTES)))
        except (EOFError, ConnectionError):
            raise self._failure or await self._death() from None

    async def _receive(self, length: int) -> bytearray:
        missing = memoryview(received := bytearray(length))
        while missing:
            if not (arrived := await asyncio.get_running_loop().sock_recv_into(self._socket, missing)):
                raise EOFError
            missing = missing[arrived:]
        return received

    async def _death(self) -> WorkerDied:
        thread = ThreadPoolExecutor(1)
        ended = thread.submit(self._child.join, _TO_EXIT)  # its socket closes a moment before that
        thread.shutdown(wait=False)
        await asyncio.wrap_future(ended)
        return WorkerDied(f"its process ended with exit code {self._child.exitcode}")

    def _watch_later(self, seconds: float, deadline: float) -> None:
        self._watchdog = asyncio.get_running_loop().call_later(_LOOK_EVERY, self._watch, seconds, deadline)

    def _watch(self, seconds: float, deadline: float) -> None:
        """Kills the process if it is in trouble or its job is late. That closes its socket, which ends the wait."""
        if time.monotonic() > deadline:
            self._failure = TimeoutError(f"it took more than {seconds:g} seconds")
        else:
            self._failure = self._trouble(self._megabytes)
        if self._failure:
            self._end_process()
        else:
            self._watch_later(seconds, deadline)

    def _trouble(self, megabytes: float) -> WorkerDied | None:
        with suppress(psutil.NoSuchProcess):
            if self._process.status() == psutil.STATUS_STOPPED:
                return WorkerDied("its process was stopped")
            if self._process.memory_info().rss > megabytes * 10**6:
                return OutOfMemory(f"it took more than {megabytes:g} MB")
        return None

    @property
    def fit(self) -> bool:
        """Whether it can take another job."""
        return self.usable and self._child.is_alive() and self._trouble(_FULL * self._megabytes) is None

    def kill(self) -> None:
        if not self.usable:
            return
        self.usable = False
        self._end_process()
        self._socket.close()
        threading.Thread(target=self._child.join, daemon=True).start()  # or it would stay as a zombie

    def _end_process(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
