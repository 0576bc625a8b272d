"""The one way to run work in another process."""

import logging
import time
from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from loky import cpu_count

from engines.core.errors import Refusal
from engines.core.messages import Joined, Message, Text
from engines.workers.fair_queue import FairQueue, Owner
from engines.workers.lanes import FILES, Lane
from engines.workers.process import OutOfMemory, WorkerDied, WorkerProcess

log = logging.getLogger(__name__)

T = TypeVar("T")
IDLE_SECONDS = 120
_NOBODY = Owner()
_MOST_UNASKED = 8  # processes in a lane: one event loop cannot keep more of them busy
_RUSH = 10  # pictures and computer moves that are waiting

# All bots in a program share the processes that have nothing to do. In each lane, the oldest stands last and is
# taken first, since it has cached the most.
_idle: defaultdict[Lane, list[WorkerProcess]] = defaultdict(list)


class Workers:
    """A pool of processes that run jobs.

    Processes start when they are needed. One that dies or overruns costs only its own job, and is replaced.
    """

    def __init__(self, processes: int | None = None) -> None:
        """Makes an empty pool. `processes` is the most for each lane that would otherwise follow the cores."""
        self._processes = processes
        self._queues: dict[Lane, FairQueue] = {}
        self._busy: defaultdict[Lane, set[WorkerProcess]] = defaultdict(set)

    async def run(
        self,
        seconds: float,
        job: Callable[..., T],
        *arguments: Any,
        lane: Lane = FILES,
        owner: Owner = _NOBODY,
        urgent: bool = False,
    ) -> T:
        """Returns or raises what the job does; or `TimeoutError`, `OutOfMemory` or `WorkerDied`.

        The seconds count from the job's turn. It must change nothing, as it is run again if its process dies.
        """
        queue = self._queue(lane)
        if lane.most_waiting is not None and queue.waiting(owner.server) >= lane.most_waiting:
            raise Refusal(Message("Too many requests like that are waiting here. Try again in a minute."))
        attempt = partial(self._attempt, lane, owner, seconds, job, *arguments)
        async with queue.turn(owner, urgent=urgent):
            try:
                return await attempt()
            except OutOfMemory:
                raise
            except WorkerDied:
                return await attempt()

    async def _attempt(
        self, lane: Lane, owner: Owner, seconds: float, job: Callable[..., T], *arguments: Any
    ) -> T:
        self._busy[lane].add(process := _take(lane))
        try:
            return await process.run(seconds, job, *arguments)
        except (TimeoutError, WorkerDied) as error:
            log.warning("A worker of the lane “%s” failed for %s: %s", lane.name, owner, error)
            raise
        finally:
            self._busy[lane].discard(process)
            if process.usable:
                insort(_idle[lane], process, key=lambda each: -each.started_at)

    def processes(self, lane: Lane) -> int:
        if not lane.follows_cores:
            return lane.processes
        return self._processes or max(lane.processes, min(cpu_count(), _MOST_UNASKED))

    def _queue(self, lane: Lane) -> FairQueue:
        if lane not in self._queues:
            self._queues[lane] = FairQueue(
                self.processes(lane),
                quick=lane.quick,
                patience=lane.patience,
                linger=lane.linger,
                ready=lambda: len(_idle[lane]) + len(self._busy[lane]),
                work_above=lambda: lane.makes_way and self._backlog > _RUSH,
            )
        return self._queues[lane]

    @property
    def _backlog(self) -> int:
        return sum(queue.waiting() for lane, queue in self._queues.items() if not lane.makes_way)

    def release_idle(self) -> None:
        """Gives back the memory of processes that are not needed now. Where jobs are quick, one stays ready."""
        for lane, processes in _idle.items():
            kept = 1 if lane.quick and not self._busy[lane] else 0
            while len(processes) > kept and time.monotonic() - processes[0].last_used > IDLE_SECONDS:
                processes.pop(0).kill()

    def stop(self) -> None:
        """Ends the idle processes. Cancelling a job ends its own."""
        for processes in _idle.values():
            while processes:
                processes.pop().kill()


@contextmanager
def refusing_overruns(gave_up: Text, advice: Text = "") -> Iterator[None]:
    """Turns running past a cap into a refusal. In work that a member asked for, it is no bug of ours.

    `gave_up` is a sentence that says on what. The log has the cap.
    """
    try:
        yield
    except TimeoutError:
        raise Refusal(Joined([gave_up, Message("It took too long."), advice])) from None
    except OutOfMemory:
        raise Refusal(Joined([gave_up, Message("It took too much memory."), advice])) from None


def _take(lane: Lane) -> WorkerProcess:
    while _idle[lane]:
        if (process := _idle[lane].pop()).fit:
            return process
        log.warning("An idle worker of the lane “%s” has died, stopped or grown too large.", lane.name)
        process.kill()
    return WorkerProcess(lane.niceness, lane.megabytes)
