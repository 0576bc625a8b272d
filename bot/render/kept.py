"""What has been painted or encoded, kept for the next time within a limit on memory."""

from collections.abc import Hashable
from operator import itemgetter
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class Kept(Generic[T]):
    def __init__(self, most_bytes: int) -> None:
        self._cache: LRUCache[Hashable, tuple[T, int]] = LRUCache(most_bytes, itemgetter(1))
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            try:
                return self._cache[key][0]
            except KeyError:
                return None

    def put(self, key: Hashable, value: T, size: int) -> None:
        """`size` counts the key's bytes too. What would push out over a quarter of the rest is not kept."""
        if size <= self._cache.maxsize / 4:
            with self._lock:
                self._cache[key] = value, size

    def clear(self) -> None:
        with self._lock:
            self._cache.clear()
