"""Has the computer move before a table is shown, so that its answers share a post with the move before them."""

import time

from engines.store.models.table import Table
from engines.tables.service import Tables
from engines.tables.services.computer import computers_due

_BATCH_SECONDS = 1.5  # after which the table is shown, even if more computers are to move


class ComputerTurns:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def is_due(self, table: Table) -> bool:
        return bool(computers_due(table))

    async def move(self, table_id: int) -> bool:
        until = time.perf_counter() + _BATCH_SECONDS
        while await self._tables.computer.play(table_id):
            if time.perf_counter() > until:
                return True
        return False
