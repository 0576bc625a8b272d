"""The processor time and memory of the bot and its workers."""

import time
from collections import Counter
from contextlib import suppress
from typing import Any

import psutil

from engines.workers.lanes import FILES, HINTS, MOVES, PICTURES

BOT, BENCHMARK = "the bot", "the fake Discord and its people"
_LANES = {lane.niceness: lane.name for lane in (PICTURES, MOVES, HINTS, FILES)}


class Meter:
    def __init__(self, host: Any) -> None:
        self._host = host
        self._cpu: dict[int, tuple[str, float]] = {}  # by process, also of those that have ended

    def resident(self) -> int:
        total = 0
        for process in self._host.processes():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total

    def cpu_seconds(self) -> Counter[str]:
        """So far: of the bot, of each lane, and of this benchmark."""
        for process in self._host.processes():
            with suppress(psutil.NoSuchProcess):
                name = _LANES.get(process.nice() - psutil.Process().nice(), BOT)
                self._cpu[process.pid] = name, sum(process.cpu_times()[:2])
        total = Counter({BENCHMARK: time.process_time()})
        for name, seconds in self._cpu.values():
            total.update({name: seconds})
        return total
