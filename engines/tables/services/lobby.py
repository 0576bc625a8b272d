"""Stores changes to a lobby, and starts its game. `engines.tables.lobby` has the rules for them."""

from collections.abc import Callable
from dataclasses import dataclass

from engines.store.models.table import Status, Table
from engines.store.table_writes import ExtraWrite
from engines.tables import lobby
from engines.tables.play.sitting import Sitting
from engines.tables.play.starting import start_game
from engines.tables.services.loader import Loader
from engines.tables.services.retrying import retried
from engines.tables.services.transactions import Baseline, Transactions


@dataclass
class LobbyService:
    _transactions: Transactions
    _loader: Loader

    @retried
    async def change(self, table_id: int, change: Callable[[Table], None], *also: ExtraWrite) -> Table:
        """Applies a function of `lobby` or `invitations`."""
        async with self._transactions.locked(table_id) as table:
            before = Baseline.of(table)
            lobby.check_open(table)
            await self._loader.run_rules(table, change, table)
            table.revision += 1
            if lobby.starts_itself(table):
                return (await self._start(table, before, *also)).table
            await self._transactions.schedule(table)
            await self._transactions.save(table, before, None, *also)
            return table

    @retried
    async def rename(self, table_id: int, user_id: int, name: str) -> None:
        """Changes the person's name at the table. A lobby shows it at once, and a started game with its next board."""
        async with self._transactions.locked(table_id) as table:
            if (seat := table.seat_of(user_id)) is not None:
                before = Baseline.of(table)
                table.seats[seat].name = lobby.tidy_name(name)
                if table.status is Status.LOBBY:
                    table.revision += 1
                await self._transactions.save(table, before)

    @retried
    async def start(self, table_id: int, user_id: int) -> Sitting:
        async with self._transactions.locked(table_id) as table:
            lobby.check_start(table, self._loader.games[table.game], user_id)
            return await self._start(table, Baseline.of(table))

    async def _start(self, table: Table, before: Baseline, *also: ExtraWrite) -> Sitting:
        game, pack = self._loader.games[table.game], await self._loader.pack(table)
        sitting = await self._loader.run_rules(table, start_game, table, game, pack)
        await self._transactions.commit(sitting, before, *also)
        return sitting
