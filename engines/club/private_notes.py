"""Each player's private notes for a table. They are the person's, and do not pass on with the seat."""

from dataclasses import dataclass

from engines.club import own_words
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.table import Table
from engines.store.private_notes import CHANGES as CHANGES
from engines.store.private_notes import PrivateNoteStore
from engines.tables.service import Tables

LONGEST = 500  # characters


def seat_with_notes(table: Table, user_id: int) -> int:
    """The person's seat. Notes are shown with the hand, so it refuses someone who has none."""
    if (seat := table.seat_with_hand(user_id)) is None:
        raise Refusal(Message("Only those who play at this table have notes here."))
    return seat


@dataclass
class PrivateNotes:
    _tables: Tables
    _store: PrivateNoteStore

    async def read(self, table_id: int, user_id: int) -> str:
        return await self._store.get(table_id, user_id)

    async def write(self, table_id: int, user_id: int, typed: str) -> Table:
        """Replaces the person's notes. The table's revision stays, so nobody else can tell."""
        words = own_words.tidy(typed, LONGEST)
        # Under the table's lock, so that nothing is stored for someone who is being forgotten.
        async with self._tables.locked(table_id) as table:
            await self._store.set(table_id, seat_with_notes(table, user_id), user_id, words)
        return table
