"""Small facts that the bot remembers between runs."""

from engines.store.backend import replacing
from engines.store.database import Store


class NoteStore(Store):
    async def get(self, key: str) -> str | None:
        rows = await self._database.rows("SELECT value FROM notes WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def set(self, key: str, value: str) -> None:
        await self._database.write(replacing("notes", "key", "value"), key, value)
