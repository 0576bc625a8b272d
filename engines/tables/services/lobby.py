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
from engines.tables.timing import appointments
from engines.tables.timing.timekeeping import Clock


@dataclass
class LobbyService:
    _transactions: Transactions
    _loader: Loader
    _clock: Clock

    @retried
    async def change(self, table_id: int, change: Callable[[Table], None], *also: ExtraWrite) -> Table:
        """Applies a function of `lobby` or `invitations`."""
        async with self._transactions.locked(table_id) as table:
            before = Baseline.of(table)
            lobby.check_open(table)
            await self._loader.run_rules(table, change, table)
            table.revision += 1
            await self.go_on(table, before, *also)
            return table

    async def go_on(self, table: Table, before: Baseline, *also: ExtraWrite) -> None:
        """Starts the game of a locked lobby if that is due, and saves the table."""
        if lobby.starts_itself(table) or await self._advance(table):
            await self._start(table, before, *also)
        else:
            await self._transactions.schedule(table)
            await self._transactions.save(table, before, None, *also)

    async def _advance(self, table: Table) -> bool:
        if table.appointment is None:
            return False
        game, pack = self._loader.game(table.game), await self._loader.pack(table)
        time = self._clock.of(table.guild_id)
        return await self._loader.run_rules(table, appointments.advance, table, game, pack, time)

    @retried
    async def note_told(self, table_id: int, since: int) -> None:
        """Starts the time to answer, now that people have been told of the stage that began at that revision."""
        async with self._transactions.locked(table_id) as table:
            appointment, before = table.appointment, Baseline.of(table)
            if appointment and appointment.since == since and appointment.ends_at is None:
                appointments.note_told(appointment, self._clock.of(table.guild_id))
                await self._transactions.schedule(table)
                await self._transactions.save(table, before)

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
