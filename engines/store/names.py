"""What people are called in a server. The names come from their seats, and so go when they are forgotten."""

import json
from collections.abc import Collection

from engines.store.database import Database

_LATEST = """
SELECT person.value, (
    SELECT json_extract(seat.value, '$.name')
    FROM named CROSS JOIN tables ON tables.id = named.table_id, json_each(tables.body, '$.seats') AS seat
    WHERE named.user_id = person.value AND tables.guild_id = ?
        AND json_extract(seat.value, '$.user_id') = person.value
    ORDER BY named.table_id DESC LIMIT 1
) FROM json_each(?) AS person
"""


class NameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def in_server(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Each one's name at their newest table there. Whoever has no seat there is left out."""
        rows = await self._database.rows(_LATEST, guild_id, json.dumps(list(user_ids)))
        return {user_id: name for user_id, name in rows if name is not None}
