"""Acts on the passing of time: reminders, time limits, and lobbies that start or expire. `timing` has the rules."""

from dataclasses import dataclass

from engines.store.inboxes import InboxStore
from engines.store.models.settings import Person
from engines.store.models.table import Status
from engines.store.people import PeopleStore
from engines.store.tables import TableStore
from engines.tables import lobby
from engines.tables.services.directory import Directory
from engines.tables.services.loader import Loader
from engines.tables.services.lobby import LobbyService
from engines.tables.services.retrying import retried
from engines.tables.services.transactions import Baseline, Transactions
from engines.tables.timing import deadlines
from engines.tables.timing.timekeeping import Clock


@dataclass
class Scheduler:
    _transactions: Transactions
    _loader: Loader
    _directory: Directory
    _store: TableStore
    _people: PeopleStore
    _inboxes: InboxStore
    _clock: Clock
    _lobby: LobbyService

    @retried
    async def tick(self, table_id: int) -> None:
        """Does what the clock has made due at a table."""
        async with self._transactions.locked(table_id) as table:
            if table.wake_at is None or table.wake_at > self._clock.of(table.guild_id).now:
                return
            before = Baseline.of(table)
            if table.status is Status.LOBBY:
                if table.appointment is None:
                    lobby.expire(table)
                    table.revision += 1
                await self._lobby.go_on(table, before)
                return
            sitting, people = await self._loader.open(table), await self._directory.people_at(table)
            regulars = await self._inboxes.regulars(people, self._clock.wall())
            time = self._clock.of(table.guild_id)
            await self._loader.run_rules(table, deadlines.tick, sitting, time, people, regulars)
            await self._transactions.commit(sitting, before)

    @retried
    async def note_shown(self, table_id: int, *, shown: bool) -> None:
        """Stops the table's clocks while its board cannot be posted, and starts them again once it has been."""
        async with self._transactions.locked(table_id) as table:
            if table.status is Status.RUNNING and table.unshown == shown:
                before = Baseline.of(table)
                table.unshown = not shown
                await self._transactions.schedule(table)
                await self._transactions.save(table, before)

    async def set_person(self, user_id: int, person: Person) -> None:
        """Stores the person's settings, and updates their deadlines. Their inbox follows with the next sweep."""
        await self._people.set(user_id, person)
        await self._store.wake_of_user(user_id)
        await self._inboxes.touch(user_id)
        for table in await self._directory.tables_of(user_id):
            if table.status is Status.RUNNING:
                await self.tick(table.id)
