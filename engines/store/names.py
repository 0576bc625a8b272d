"""What people are called in a server. The names come from their seats, and so go when they are forgotten."""

from collections.abc import Collection

from engines.store.backend import marks
from engines.store.database import Database


class NameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def in_server(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Each one's name at their newest table there. Whoever has no seat there is left out."""
        rows = await self._database.rows(
            "SELECT user_id, name FROM named WHERE (table_id, user_id) IN ("
            " SELECT max(table_id), user_id FROM named CROSS JOIN tables WHERE id = table_id AND guild_id = ?"
            f" AND name IS NOT NULL AND user_id IN ({marks(user_ids)}) GROUP BY user_id)",
            guild_id,
            *user_ids,
        )
        return dict(rows)
