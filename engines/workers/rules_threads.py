"""Runs rules code beside the event loop, and cuts it off if it runs on.

Menus hold functions, so they cannot be sent to another process. A thread takes turns with the event loop at the
interpreter, which is why only two run at once: one for all tables, and one for those that have been slow.
"""

import asyncio
import ctypes
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from typing import Generic, TypeVar

from engines.core import incidents
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.workers.fair_queue import FairQueue, Owner, RecentUse

log = logging.getLogger(__name__)

T = TypeVar("T")
SECONDS = 3.0
# A call is slow from this many seconds. Once a server has had a second of those, their tables are set apart.
_SLOW, _SERVER_ALLOWANCE = 0.1, 1.0
_MAKE_WAY_AFTER = 0.5  # for a slow call that cannot be set apart, as that thread is taken
_REST = 4  # before the next call of a table that is set apart: times the length of the last one
_LONGEST_REST = 6.0

_idle: list[ThreadPoolExecutor] = []  # each is one thread, shared by all bots in a program


class TooSlow(Refusal):
    """The rules were cut off. Whatever they were changing must be dropped."""


class _CutOff(BaseException):
    """The exception that cuts the rules off. It is raised inside the thread, past any `except Exception` in its way."""


class _Call(Generic[T]):
    def __init__(self, thread: ThreadPoolExecutor, job: Callable[[], T]) -> None:
        self.seconds = 0.0
        self._began = time.process_time()
        self._thread: int | None = None
        self._is_cut_off = False
        self._lock = threading.Lock()
        self.answer = asyncio.get_running_loop().run_in_executor(thread, self._work, job)

    def _work(self, job: Callable[[], T]) -> T:
        began = time.thread_time()
        try:
            self._thread = threading.get_ident()
            if self._is_cut_off:  # before it began
                raise _CutOff
            return job()
        except StopIteration as error:  # a future refuses it, and would then wait for ever
            raise RuntimeError("the rules raised StopIteration") from error
        finally:
            self.seconds = time.thread_time() - began
            with self._lock:
                self._thread = None

    @property
    def spent(self) -> float:
        """The program's processor time since the call began. A busy or sleeping machine adds none."""
        return time.process_time() - self._began

    async def goes_on(self) -> bool:
        """Waits a moment for its end."""
        return not (await asyncio.wait([self.answer], timeout=_SLOW))[0]

    def cut_off(self) -> None:
        with self._lock:
            self._is_cut_off = True
            if self._thread is not None:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self._thread), ctypes.py_object(_CutOff)
                )


class RulesThreads:
    def __init__(self) -> None:
        self._usual, self._apart = FairQueue(1), FairQueue(1)
        self._slow_use = RecentUse()
        self._rested_at = 0.0

    async def run(self, owner: Owner, job: Callable[[], T], seconds: float = SECONDS) -> T:
        """Returns or raises what the job does, or raises `TooSlow`."""
        apart = self._slow_use[owner] > _SLOW / 2 and self._slow_use[owner.server] > _SERVER_ALLOWANCE
        async with AsyncExitStack() as place:
            await place.enter_async_context((self._apart if apart else self._usual).turn(owner))
            if apart:
                await asyncio.sleep(self._rested_at - time.monotonic())
            call = _Call(thread := _idle.pop() if _idle else ThreadPoolExecutor(1, "rules"), job)
            try:
                while await call.goes_on():
                    if not apart and (apart := self._apart.idle):
                        await place.aclose()
                        await place.enter_async_context(self._apart.turn(owner))
                    if call.spent > (seconds if apart else _MAKE_WAY_AFTER):
                        call.cut_off()
            except asyncio.CancelledError:
                call.answer.cancel()
                call.cut_off()
                thread.shutdown(wait=False)
                raise
            _idle.append(thread)
            cut = error if isinstance(error := call.answer.exception(), _CutOff) else None
            self._charge(owner, max(call.seconds, 2 * _SERVER_ALLOWANCE if cut else 0), apart=apart)
        if cut:
            reference = incidents.report(log, f"The rules were cut off for {owner}", cut)
            raise TooSlow(
                Message(
                    "The rules took too long over that, so nothing was changed. Try again, or choose something else. "
                    "The host can look up {reference} in the log.",
                    reference=reference,
                )
            )
        return call.answer.result()

    def _charge(self, owner: Owner, seconds: float, *, apart: bool) -> None:
        if seconds > _SLOW:
            self._slow_use.charge(owner, seconds)
        if apart:
            self._rested_at = time.monotonic() + min(_REST * seconds, _LONGEST_REST)
