"""Following a table, to be told how it ends. The caller checks that the person may see it."""

from dataclasses import dataclass

from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Message, Plural
from engines.store.models.table import Status, Table
from engines.store.spectators import Spectator as Spectator
from engines.store.spectators import SpectatorStore
from engines.tables.service import Tables

MOST_FOLLOWED = 25


def plays_at(table: Table, user_id: int) -> bool:
    """Whether the person is still in the game, and so hears of its end at the table."""
    return table.seat_with_hand(user_id) is not None


@dataclass
class Spectators:
    _tables: Tables
    _store: SpectatorStore

    async def followed_by(self, user_id: int) -> set[int]:
        """The ids of the tables that the person follows."""
        return await self._store.tables_of(user_id)

    async def toggle(self, table_id: int, user_id: int) -> bool:
        """Has the person follow the table, or stop. Returns whether they now follow it."""
        async with self._tables.peers.lock(f"spectator {user_id}"):
            table, followed = await self._tables.directory.get(table_id), await self.followed_by(user_id)
            if table.status is not Status.RUNNING:
                raise OutOfDate(Message("No game is running at table {table}.", table=table_id))
            if table_id in followed:
                await self._store.remove(Spectator(table_id, user_id))
                return False
            await self._check(table, user_id, len(followed))
            await self._store.add(Spectator(table_id, user_id))
            return True

    async def _check(self, table: Table, user_id: int, followed: int) -> None:
        if plays_at(table, user_id):
            raise Refusal(Message("You play at this table, so you will see how it ends."))
        if not (await self._tables.directory.person(user_id)).direct_messages:
            raise Refusal(Message("The result comes by direct message. Switch those on in /settings first."))
        if followed >= MOST_FOLLOWED:
            raise Refusal(
                Plural(
                    "You can follow at most {n} table. Unfollow one in /watch first.",
                    "You can follow at most {n} tables. Unfollow one in /watch first.",
                    MOST_FOLLOWED,
                )
            )

    async def untold(self) -> list[Spectator]:
        """Those whose game has ended."""
        return await self._store.of_finished_games()

    async def dismiss(self, spectator: Spectator) -> None:
        """Forgets a spectator who has been told, or cannot be."""
        await self._store.remove(spectator)
