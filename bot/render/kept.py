"""What has been painted or encoded, kept for the next time within a limit on memory.

Five games' art does not all fit, and dropping what was used longest ago would often drop a backdrop that takes 50 ms
to paint. So what saves the least time for its bytes goes first. The method is known as GreedyDual-Size-Frequency.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")
_ROOM_MADE = 0.1  # of the limit, at a time


@dataclass(slots=True)
class _Entry(Generic[T]):
    key: Hashable
    value: T
    size: int
    saving: float  # seconds for each byte and use
    uses: int
    worth: float


class Kept(Generic[T]):
    def __init__(self, most_bytes: int) -> None:
        self._entries: dict[Hashable, _Entry[T]] = {}
        self._most_bytes, self._bytes = most_bytes, 0
        self._floor = 0.0  # the worth of the last to go. As it rises, what is no longer used falls behind
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        if (entry := self._entries.get(key)) is None:
            return None
        entry.uses += 1
        entry.worth = self._floor + entry.uses * entry.saving
        return entry.value

    def put(self, key: Hashable, value: T, size: int, seconds: float) -> None:
        """`size` counts the key's bytes too. What would take over a quarter of the room is not kept."""
        with self._lock:
            if size > self._most_bytes / 4 or key in self._entries:
                return
            if self._bytes + size > self._most_bytes:
                self._drop_down_to(self._most_bytes * (1 - _ROOM_MADE) - size)
            self._entries[key] = _Entry(key, value, size, seconds / size, 1, self._floor + seconds / size)
            self._bytes += size

    @contextmanager
    def briefly(self, most_bytes: int) -> Iterator[None]:
        """Keeps no more than that during the block, and nothing after it."""
        usual, self._most_bytes = self._most_bytes, most_bytes
        try:
            yield
        finally:
            self.clear()
            self._most_bytes = usual

    def clear(self) -> None:
        with self._lock:
            self._drop_down_to(0)

    def _drop_down_to(self, most_bytes: float) -> None:
        for entry in sorted(self._entries.values(), key=attrgetter("worth")):
            if self._bytes <= most_bytes:
                break
            del self._entries[entry.key]
            self._bytes -= entry.size
            self._floor = entry.worth
