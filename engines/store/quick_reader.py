"""A second connection to a SQLite file, which reads on the event loop and never waits."""

import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path

from engines.store.backend import Row

_QUICK_SECONDS, _STEPS_BETWEEN_LOOKS = 0.002, 50  # the steps are those of SQLite's virtual machine


class QuickReader:
    """The trip to a thread takes several times as long as a look-up by key.

    With a write-ahead log, it sees all that is committed and nothing else, and waits for no writer.
    """

    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(path, isolation_level=None, timeout=0, check_same_thread=False)
        self._connection.row_factory = sqlite3.Row
        self._connection.execute("PRAGMA query_only = ON")
        self._until = 0.0
        self._connection.set_progress_handler(lambda: time.perf_counter() > self._until, _STEPS_BETWEEN_LOOKS)

    def rows(self, sql: str, values: Sequence[object]) -> list[Row] | None:
        """None if the query takes more than a moment, or fails."""
        self._until = time.perf_counter() + _QUICK_SECONDS
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error:
            return None

    def close(self) -> None:
        self._connection.close()
