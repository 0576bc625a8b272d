"""Processes for heavy thinking, so that it never delays a click, and can be cut off.

They are plain subprocesses: `multiprocessing` would run the script of whoever embeds the bot again in each.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")
WORKERS = 2
_WORTH_WAITING = 2.0


class WorkerDied(Exception):
    pass


def spawn(module: str, **environment: str) -> subprocess.Popen[bytes]:
    """Runs a module with our imports, without the token, and with a pipe each way."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "DISCORD_TOKEN": "", **environment},
    )


class _Worker:
    def __init__(self) -> None:
        self._process = spawn("engines.tables.worker")

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, seconds: float, question: bytes) -> Any:
        """Blocks until the answer, or until the worker is no more."""
        process, late = self._process, threading.Event()
        assert process.stdin
        assert process.stdout

        def cut_off() -> None:
            late.set()
            process.kill()

        timer = threading.Timer(seconds, cut_off)
        timer.start()
        try:
            process.stdin.write(question)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.stop()
            raise TimeoutError if late.is_set() else WorkerDied from None
        finally:
            timer.cancel()

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.__exit__(None, None, None)


class Workers:
    """They start when they are needed. One that dies or overruns fails its own job only, and is replaced."""

    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._free = asyncio.Semaphore(WORKERS)
        self._alone = asyncio.Lock()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """Most jobs end sooner than another worker would start, so a job first waits a while for the one before."""
        async with self._free, AsyncExitStack() as held:
            if not (self._idle and self._alone.locked()):
                with suppress(TimeoutError):
                    async with asyncio.timeout(_WORTH_WAITING):
                        await held.enter_async_context(self._alone)
            yield

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        question = pickle.dumps((job, arguments))
        async with self._turn():
            self._idle = [worker for worker in self._idle if worker.alive]
            worker = self._idle.pop() if self._idle else _Worker()
            try:
                error, result = await asyncio.to_thread(worker.ask, seconds, question)
            except BaseException:
                worker.stop()
                raise
            self._idle.append(worker)
        if error:
            raise error
        answer: T = result
        return answer

    def stop(self) -> None:
        while self._idle:
            self._idle.pop().stop()
