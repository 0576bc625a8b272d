"""What each audience of a table has been shown."""

from dataclasses import astuple

from engines.store.database import Database
from engines.store.records import Delivery

_COLUMNS = "audience, channel_id, message_id, since, revision, digest"


class DeliveryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_table(self, table_id: int) -> dict[str, Delivery]:
        rows = await self._database.rows(f"SELECT {_COLUMNS} FROM deliveries WHERE table_id = ?", table_id)
        return {row["audience"]: Delivery(*row) for row in rows}

    async def record(self, table_id: int, *deliveries: Delivery) -> None:
        async with self._database.transaction() as connection:
            await connection.executemany(
                f"INSERT OR REPLACE INTO deliveries (table_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
                [(table_id, *astuple(delivery)) for delivery in deliveries],
            )

    async def forget(self, table_id: int, audience: str) -> None:
        await self._database.write(
            "DELETE FROM deliveries WHERE table_id = ? AND audience = ?", table_id, audience
        )

    async def settle(self, table_id: int, revision: int) -> None:
        """Nothing more is owed for this revision."""
        await self._database.write("UPDATE tables SET settled = ? WHERE id = ?", revision, table_id)

    async def behind(self) -> list[int]:
        return [row[0] for row in await self._database.rows("SELECT id FROM tables WHERE settled < revision")]
