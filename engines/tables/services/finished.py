"""A finished game's outcome and its record."""

from dataclasses import dataclass

from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.results import Outcome
from engines.store.models.table import Status, Table
from engines.store.results import ResultStore
from engines.store.tables import TableStore
from engines.tables.records.record import GameRecord, of_table
from engines.tables.services.directory import Directory
from engines.tables.services.loader import Loader
from engines.tables.services.scorekeeper import Scorekeeper
from engines.tables.services.transactions import Transactions
from engines.tables.timing.timekeeping import Clock


@dataclass
class FinishedGames:
    _transactions: Transactions
    _loader: Loader
    _directory: Directory
    _store: TableStore
    _results: ResultStore
    _scorekeeper: Scorekeeper
    _clock: Clock

    async def outcome(self, table_id: int) -> Outcome:
        """A finished game's outcome. If a crash or an earlier release has left it unrecorded, it is recorded now."""
        async with self._transactions.locked(table_id) as table:
            if table.status is not Status.FINISHED:
                raise Refusal(Message("No game has finished at table {table}.", table=table_id))
            stored = await self._results.get(table_id)
            if stored and not (stored.rated and table.voided):
                return stored
            result = table.result or (await self._loader.open(table)).result()
            return await self._scorekeeper.record(table, self._loader.game(table.game), result)

    async def record(self, table_id: int) -> GameRecord:
        table = await self._directory.get(table_id)
        time = self._clock.of(table.guild_id)
        if table.daily and time.wall < time.moved(table.closes_at or 0, table.lost_time):
            raise Refusal(
                Message(
                    "That would give away today’s draws, so it comes when the daily challenge has closed."
                )
            )
        log, pack_text = await self._directory.log(table), await self._directory.pack_text(table)
        return of_table(table, log, pack_text).among(self._loader.games)

    async def prune_snapshots(self, table: Table) -> None:
        """Drops all of a finished game's states but the last. Call it once the game has been shown."""
        if table.status is Status.FINISHED:
            await self._store.prune(table.id)
