"""Everything that can be looked up without a lock. It changes nothing."""

from collections.abc import Collection

from engines.core.errors import Refusal
from engines.core.events import Event
from engines.core.messages import Message, Text
from engines.store.database import Database
from engines.store.models.log import Entry
from engines.store.models.results import Outcome, Rating
from engines.store.models.settings import AuditEntry, Person, Server
from engines.store.models.table import Table
from engines.store.people import PeopleStore
from engines.store.results import ResultStore
from engines.store.servers import ServerStore
from engines.store.table_finder import TableFinder
from engines.store.tables import TableStore
from engines.tables import account, game_log
from engines.tables.play import undo

_ONE_TURN_EACH, _RECENT = 6, 60  # revisions


class Directory(TableFinder):
    def __init__(self, database: Database, store: TableStore) -> None:
        super().__init__(database)
        self._tables, self._people = store, PeopleStore(database)
        self._servers, self._results = ServerStore(database), ResultStore(database)

    async def get(self, table_id: int) -> Table:
        """Like `table`, but refuses if there is none."""
        if (table := await self.table(table_id)) is None:
            raise Refusal(Message("There is no table {table}.", table=table_id))
        return table

    async def log(self, table: Table, after: int = 0, until: int | None = None) -> list[Entry]:
        """The log as of this copy of the table. It holds every seat's secrets."""
        return await self._tables.log(table.id, after, table.revision if until is None else until)

    async def events(self, table: Table, seat: int | None, after: int = 0) -> list[Event]:
        """What the seat, or a spectator, has been told."""
        return game_log.events_for(await self.log(table, after), seat)

    async def news(self, table: Table, seat: int) -> list[Event]:
        """What has happened since the seat last moved, up to a few rounds of it."""
        for length in (_ONE_TURN_EACH, _RECENT):
            if game_log.last_moved(log := await self.log(table, max(0, table.revision - length)), seat):
                break
        return game_log.since_last_move(log, seat)

    async def lessons(self, table: Table, seat: int) -> list[Text]:
        """At a table for learning, the lessons that have come up since the seat last decided anything."""
        if not table.is_for_learning:
            return []
        log = await self.log(table, max(0, table.revision - _RECENT))
        since = game_log.last_decided(log, seat)
        return account.lessons(game_log.events_for([entry for entry in log if entry.revision >= since], seat))

    async def has_move_to_undo(self, table: Table, seat: int) -> bool:
        """Whether a decision of the seat still stands. The end of the log nearly always settles that."""
        for after in (max(0, table.revision - _RECENT), 0):
            log = await self.log(table, after)
            gone = game_log.undone(log)
            if any(undo.is_decision_of(entry, seat) and entry.revision not in gone for entry in log):
                return True
        return False

    async def pack_text(self, table: Table) -> str:
        return await self.pack_by_hash(table.pack_hash)

    async def pack_by_hash(self, pack_hash: str) -> str:
        return await self._tables.pack_text(pack_hash)

    async def person(self, user_id: int) -> Person:
        return (await self._people.settings([user_id]))[user_id]

    async def people(self, user_ids: Collection[int]) -> dict[int, Person]:
        return await self._people.settings(user_ids)

    async def people_at(self, table: Table) -> dict[int, Person]:
        return await self.people([seat.user_id for seat in table.seats if seat.user_id is not None])

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Each one's name at their newest table there. Whoever has no seat there is left out."""
        return await self._people.names(guild_id, user_ids)

    async def server(self, guild_id: int) -> Server:
        return await self._servers.get(guild_id)

    async def zone_for(self, guild_id: int, user_id: int) -> str:
        """The zone in which a person's typed times are read: their own, or the server's if they have set none."""
        own = (await self.person(user_id)).zone
        return (await self.server(guild_id)).zone if own == Person().zone else own

    async def audit(self, guild_id: int, most: int) -> list[AuditEntry]:
        """The server's audit entries, the latest first."""
        return await self._servers.audit(guild_id, most)

    async def ratings(
        self, guild_id: int, *, game: str | None = None, user_id: int | None = None
    ) -> list[Rating]:
        """The server's ratings, the best first."""
        return await self._people.ratings(guild_id, game=game, user_id=user_id)

    async def latest_results(self, guild_id: int, games: Collection[str], each: int) -> list[Outcome]:
        """So many of each game's last results in a server, the latest first."""
        found = [outcome for game in games for outcome in await self._results.latest(guild_id, game, each)]
        return sorted(found, key=lambda outcome: (outcome.ended_at, outcome.table_id), reverse=True)

    async def games_of(self, guild_id: int, user_id: int) -> list[Outcome]:
        """The person's finished games in a server, the latest first."""
        return await self._results.of_user(guild_id, user_id)
