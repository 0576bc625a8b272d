"""Removing a person from everything that is stored, for /forget-me."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from engines.store.models.table import Status
from engines.store.people import PeopleStore
from engines.store.restores import RestoreStore
from engines.store.tables import TableStore
from engines.tables import marks, uploaded_files
from engines.tables.people import seats
from engines.tables.services.admission import Admission
from engines.tables.services.loader import Loader
from engines.tables.services.retrying import retried
from engines.tables.services.scorekeeper import Scorekeeper
from engines.tables.services.transactions import Baseline, Transactions
from engines.tables.timing.timekeeping import Clock


@dataclass
class Privacy:
    _transactions: Transactions
    _loader: Loader
    _store: TableStore
    _people: PeopleStore
    _restores: RestoreStore
    _admission: Admission
    _scorekeeper: Scorekeeper
    _clock: Clock
    # Whatever else stores personal data adds its own way to delete it.
    on_forget: list[Callable[[int], Awaitable[None]]] = field(default_factory=list)

    async def forget(self, user_id: int) -> None:
        """Erases the person, and notes that they must be erased again if an earlier backup is restored."""
        await self._restores.note_forgotten(marks.new_mark(user_id), self._clock.wall())
        await self.erase(user_id)

    async def erase(self, user_id: int) -> None:
        """Removes a person from the database. A table in their direct messages is deleted whole."""
        for forget in self.on_forget:
            await forget(user_id)
        for table_id in await self._store.naming(user_id):
            await self._erase_upload(table_id, user_id)
            await self._erase_from_table(table_id, user_id)
        await self._store.forget_hands(user_id)
        await self._admission.forget(user_id)
        await self._people.forget(user_id)

    @retried
    async def _erase_upload(self, table_id: int, user_id: int) -> None:
        async with self._transactions.locked(table_id) as table:
            before, game = Baseline.of(table), self._loader.games.get(table.game)
            if table.direct or uploaded_files.uploader(table) != user_id or game is None:
                return
            stored = (
                await self._store.pack_text(table.pack_hash),
                await self._store.log(table.id, 0, table.revision),
            )
            sitting = await self._loader.open(table) if table.status is Status.RUNNING else None
            rewrite = await self._loader.run_rules(table, uploaded_files.take_out_names, table, game, *stored)
            if rewrite and sitting:
                sitting.note(uploaded_files.UNNAMED)
            elif rewrite and table.status is Status.LOBBY:
                table.revision += 1
            also = [rewrite] if rewrite else []
            await self._transactions.save(table, before, sitting.played if sitting else None, *also)

    @retried
    async def _erase_from_table(self, table_id: int, user_id: int) -> None:
        async with self._transactions.locked(table_id) as table:
            if table.direct:
                await self._store.delete(table)
                return
            before = Baseline.of(table)
            await self._scorekeeper.forget(table_id, user_id)
            sitting = await self._loader.open(table) if table.status is Status.RUNNING else None
            await self._loader.run_rules(table, seats.forget, table, sitting, user_id)
            if sitting:
                await self._transactions.settle_vote(sitting)
                await self._transactions.commit(sitting, before)
            else:
                await self._transactions.schedule(table)
                await self._transactions.save(table, before)
