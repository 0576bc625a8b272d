"""What each player has written down for themselves at a table."""

from engines.store.backend import replacing
from engines.store.database import Store
from engines.store.models.table import Status

# Delivery reads a table's `deliveries` at every move anyway. So a row there, named this and a seat, counts the
# changes to the seat's notes, and the notes themselves are read only when a hand is sent.
CHANGES = "notes"
_COUNTING = (
    "INSERT INTO deliveries (table_id, audience, since, revision, digest) VALUES (?, ?, 1, 0, '')"
    " ON CONFLICT (table_id, audience) DO UPDATE SET since = deliveries.since + 1"
)


class PrivateNoteStore(Store):
    async def get(self, table_id: int, user_id: int) -> str:
        query = "SELECT words FROM private_notes WHERE table_id = ? AND user_id = ?"
        return next(iter(await self._database.column(query, table_id, user_id)), "")

    async def set(self, table_id: int, seat: int, user_id: int, words: str) -> None:
        """Stores the notes, or deletes them if there are no words. A running table is marked as owing a delivery."""
        keeping = replacing("private_notes", "table_id, user_id", "words"), [(table_id, user_id, words)]
        deleting = "DELETE FROM private_notes WHERE table_id = ? AND user_id = ?", [(table_id, user_id)]
        await self._database.commit(
            keeping if words else deleting,
            (_COUNTING, [(table_id, f"{CHANGES} {seat}")]),
            ("UPDATE tables SET settled = 0 WHERE id = ? AND status = ?", [(table_id, Status.RUNNING)]),
        )
