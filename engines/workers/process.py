"""One worker process, which is killed if its job takes too long or too much memory.

loky starts it. Unlike `multiprocessing`, it does not run the script of whoever embeds the bot again.
"""

import asyncio
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import psutil
from loky import ProcessPoolExecutor

T = TypeVar("T")

_LOOK_EVERY, _TO_START, _TO_TELL_OF_AN_END = 0.05, 30, 1.0
# glibc would hand each picture's memory back to the system, and fetching it again is a fifth of the drawing.
_MALLOC = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "16000000",
    "MALLOC_TRIM_THRESHOLD_": "32000000",
}
_WITHHELD = dict.fromkeys(("DISCORD_TOKEN", "TABLEKEEPER_DATABASE", "PGPASSWORD", "POSTGRES_PASSWORD"), "")
_ENVIRONMENT = {**_WITHHELD, "PYTHONSAFEPATH": "1", "OPENBLAS_NUM_THREADS": "1", **_MALLOC}


class WorkerDied(Exception):
    """The process ended, or was stopped, in the middle of a job. The message says how."""


class OutOfMemory(WorkerDied):
    """The job took more memory than its lane allows."""


class WorkerProcess:
    """One process that runs jobs. It starts with its first job, and ends with the program at the latest."""

    def __init__(self, niceness: int, megabytes: int) -> None:
        self._executor = ProcessPoolExecutor(
            1, initializer=_settle_in, initargs=(os.getpid(), niceness), env=_ENVIRONMENT
        )
        self._megabytes = megabytes
        self._process: psutil.Process | None = None
        self.last_used = time.monotonic()
        self.usable = True

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        if self._process is None:
            self._process = psutil.Process(await self._ask(_TO_START, os.getpid))
        try:
            return await self._ask(seconds, _with_stack, job, *arguments)
        finally:
            self.last_used = time.monotonic()

    async def _ask(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        deadline, seen_alive = time.monotonic() + seconds, time.monotonic()
        try:
            answer: Future[T] = self._executor.submit(job, *arguments)
            answered = _when_done(answer)
            try:
                while not (await asyncio.wait([answered], timeout=_LOOK_EVERY))[0]:
                    self._check()
                    if self._alive:
                        seen_alive = time.monotonic()
                    elif time.monotonic() > seen_alive + _TO_TELL_OF_AN_END:
                        raise WorkerDied("its process ended in the middle of an answer")
                    if time.monotonic() > deadline:
                        raise TimeoutError(f"it took more than {seconds:g} seconds")
            except BaseException:
                # While our copy of this pipe is open, loky waits for ever for the rest of an answer that was cut
                # short. Once it has seen an end, it closes the pipe itself, and two threads must not both do so.
                if not answer.done() and (self._alive or time.monotonic() > seen_alive + _TO_TELL_OF_AN_END):
                    self._executor._result_queue._writer.close()
                self.kill()
                raise
            return answer.result()
        except BrokenExecutor as error:
            self.kill()
            raise WorkerDied(" ".join(str(error).split())) from None

    def _check(self) -> None:
        """Raises if the process has been stopped, or takes too much memory.

        If the process has ended, loky tells how.
        """
        with suppress(psutil.NoSuchProcess):
            if self._process and self._process.status() == psutil.STATUS_STOPPED:
                raise WorkerDied("its process was stopped")
            if self._process and self._process.memory_info().rss > self._megabytes * 10**6:
                raise OutOfMemory(f"it took more than {self._megabytes} MB")

    @property
    def _alive(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            return self._process is None or self._process.status() != psutil.STATUS_ZOMBIE
        return False

    @property
    def fit(self) -> bool:
        """Whether it can take another job."""
        with suppress(WorkerDied):
            self._check()
            return self.usable and self._alive
        return False

    def kill(self) -> None:
        if not self.usable:
            return
        self.usable = False
        with suppress(psutil.NoSuchProcess):
            if self._process:
                self._process.kill()
        self._executor.shutdown(wait=False, kill_workers=True)


def _when_done(answer: Future[T]) -> asyncio.Future[None]:
    """A future of the event loop that is done when loky's is.

    `asyncio.wrap_future` would pass a cancellation on to loky's future. That must never be cancelled: at shutdown
    loky sets an exception on every unfinished future, and its manager thread crashes on a cancelled one.
    """
    loop = asyncio.get_running_loop()
    done: asyncio.Future[None] = loop.create_future()

    def wake(_: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(done.set_result, None)

    answer.add_done_callback(wake)
    return done


def _settle_in(parent: int, niceness: int) -> None:
    def end_with_parent() -> None:
        while (found := psutil.Process().parent()) and found.pid == parent:
            time.sleep(1)
        os._exit(0)

    sys.path.sort(
        key=lambda place: Path(place, "bot.py").exists()
    )  # a host's script must not hide our package
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _with_stack(job: Callable[..., T], *arguments: Any) -> T:
    """Runs the job, and puts the stack into any exception.

    `incidents.report` logs the stack, which would not travel with the exception.
    """
    try:
        return job(*arguments)
    except Exception as error:
        vars(error)["remote_stack"] = traceback.format_tb(error.__traceback__)
        raise
