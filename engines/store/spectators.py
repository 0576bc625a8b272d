"""Who follows which table, to be told how it ends."""

from typing import NamedTuple

from engines.store.database import Store
from engines.store.models.table import Status


class Spectator(NamedTuple):
    table_id: int
    user_id: int


class SpectatorStore(Store):
    async def add(self, spectator: Spectator) -> None:
        await self._database.write("INSERT INTO spectators VALUES (?, ?) ON CONFLICT DO NOTHING", *spectator)

    async def remove(self, spectator: Spectator) -> None:
        await self._database.write("DELETE FROM spectators WHERE table_id = ? AND user_id = ?", *spectator)

    async def tables_of(self, user_id: int) -> set[int]:
        return set(await self._database.column("SELECT table_id FROM spectators WHERE user_id = ?", user_id))

    async def of_finished_games(self) -> list[Spectator]:
        # CROSS JOIN has SQLite start from the few spectators, and not from the many finished tables.
        rows = await self._database.rows(
            "SELECT table_id, user_id FROM spectators CROSS JOIN tables"
            " WHERE tables.id = table_id AND status = ? ORDER BY 1, 2",
            Status.FINISHED,
        )
        return [Spectator(*row) for row in rows]
