"""Processor time, and the table in which it is printed."""

import resource
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

import psutil

from bench.commands.inputs import Size
from bench.peer import peer_seconds


def seconds_of_children() -> float:
    """The processor time of all processes below this one, also of those that have ended."""
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = ended.ru_utime + ended.ru_stime
    for child in psutil.Process().children(recursive=True):
        with suppress(OSError):  # it has just ended
            seconds += time.clock_gettime(~child.pid << 3 | 2)  # Linux's clock of it. psutil counts in 10 ms
    return seconds


class NotDone(Exception):
    """The product has refused or failed, so the time is not that of the work."""


class Time(NamedTuple):
    seconds: float
    part: str
    note: str  # the game, or how far a long command was run


@dataclass
class Sheet:
    """For each name and size, the slowest time that was seen."""

    rows: defaultdict[str, dict[Size, Time]] = field(default_factory=lambda: defaultdict(dict))
    faults: list[str] = field(default_factory=list)  # what was refused or failed, and so has no time
    _peer: list[float] = field(default_factory=list)

    def add(self, name: str, size: Size, new: Time) -> None:
        self.rows[name][size] = max(new, self.rows[name].get(size, new))

    def time_the_peer(self) -> None:
        self._peer.append(peer_seconds())

    def lines(self) -> list[str]:
        """A Markdown table, the slowest first."""
        peer = median(self._peer)
        lines = [
            f"Processor time in ms. The ratio is of the slower time to the peer's {peer * 1000:.0f} ms.\n",
            _line("Name", "Small", "Largest", "Ratio", "Part", "Slowest with"),
            _line(*["---"] * 6),
        ]
        for name, times in sorted(self.rows.items(), key=lambda row: max(row[1].values()), reverse=True):
            small, largest = (f"{times[size].seconds * 1000:,.0f}" if size in times else "–" for size in Size)
            worst = max(times.values())
            lines.append(_line(name, small, largest, f"{worst.seconds / peer:.2f}", worst.part, worst.note))
        return lines


def _line(name: str, small: str, largest: str, ratio: str, part: str, note: str) -> str:
    return f"| {name:<32} | {small:>7} | {largest:>7} | {ratio:>6} | {part:<15} | {note} |"
