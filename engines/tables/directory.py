"""Everything that can be looked up without a lock. It changes nothing."""

from collections.abc import Collection

from engines.store.models import AuditEntry, Entry, Person, Rating, Server, Table
from engines.store.names import NameStore
from engines.store.people import PeopleStore
from engines.store.results import Outcome, ResultStore
from engines.store.servers import ServerStore
from engines.store.tables import TableStore


class Directory:
    def __init__(
        self,
        tables: TableStore,
        people: PeopleStore,
        servers: ServerStore,
        names: NameStore,
        results: ResultStore,
    ) -> None:
        self._tables, self._people, self._servers = tables, people, servers
        self._names, self._results = names, results

    async def table(self, table_id: int) -> Table | None:
        return await self._tables.get(table_id)

    async def table_for(self, origin: str) -> Table | None:
        return await self._tables.of_origin(origin)

    async def tables_of(self, user_id: int) -> list[Table]:
        """Every open table at which the person sits, newest first."""
        return await self._tables.of_user(user_id)

    async def tables_expecting(self, user_id: int) -> list[Table]:
        """The open tables at which the person sits, is invited, or has lent or lost a seat."""
        return await self._tables.open_naming(user_id)

    async def tables_in(self, guild_id: int) -> list[Table]:
        """A server's lobbies and running games, newest first."""
        return await self._tables.of_server(guild_id)

    async def tables_at(self, channel_id: int, game: str) -> list[Table]:
        """The running tables that play in this channel or thread, or else the last one that did."""
        return await self._tables.started_in(channel_id, game)

    async def count_open(self, guild_id: int | None = None) -> int:
        return await self._tables.count_open(guild_id)

    async def due(self, now: float) -> list[int]:
        """The tables at which the clock has something to do."""
        return await self._tables.to_wake(now)

    async def log(self, table: Table, after: int = 0, until: int | None = None) -> list[Entry]:
        """The log as of this copy of the table. It holds every seat's secrets."""
        return await self._tables.log(table.id, after, table.revision if until is None else until)

    async def pack_text(self, table: Table) -> str:
        return await self._tables.pack_text(table.pack_hash)

    async def person(self, user_id: int) -> Person:
        return (await self._people.settings([user_id]))[user_id]

    async def people(self, user_ids: Collection[int]) -> dict[int, Person]:
        return await self._people.settings(user_ids)

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Each one's name at their newest table there. Whoever has no seat there is left out."""
        return await self._names.in_server(guild_id, user_ids)

    async def server(self, guild_id: int) -> Server:
        return await self._servers.get(guild_id)

    async def audit(self, guild_id: int, most: int) -> list[AuditEntry]:
        """The server's audit entries, the latest first."""
        return await self._servers.audit(guild_id, most)

    async def ratings(
        self, guild_id: int, *, game: str | None = None, user_id: int | None = None
    ) -> list[Rating]:
        """The server's ratings, the best first."""
        return await self._people.ratings(guild_id, game=game, user_id=user_id)

    async def games_of(self, guild_id: int, user_id: int) -> list[Outcome]:
        """The person's finished games in a server, the latest first."""
        return await self._results.of_user(guild_id, user_id)
