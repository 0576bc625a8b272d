"""Who waits in a server's queue, and for what."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from engines.store.database import Database, Statement


@dataclass(frozen=True, slots=True)
class Ticket:
    guild_id: int
    user_id: int
    name: str
    games: tuple[str, ...]
    pace: str
    players: int
    channel_id: int  # where they asked
    sees: tuple[int, ...] = ()  # the other channels that they could play in
    until: float = 0  # on the wall clock
    id: int = 0  # the lower, the longer they have waited


_TICKET = TypeAdapter(Ticket)


def using_up(ticket: Ticket) -> Statement:
    return "DELETE FROM tickets WHERE id = ?", [(ticket.id,)]


class TicketStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, ticket: Ticket) -> None:
        """Stores the ticket in place of the person's earlier one."""
        who = (ticket.guild_id, ticket.user_id)
        await self._database.commit(
            ("DELETE FROM tickets WHERE guild_id = ? AND user_id = ?", [who]),
            (
                "INSERT INTO tickets (guild_id, user_id, body) VALUES (?, ?, ?)",
                [(*who, _TICKET.dump_json(ticket).decode())],
            ),
        )

    async def of_server(self, guild_id: int) -> list[Ticket]:
        rows = await self._database.rows(
            "SELECT id, body FROM tickets WHERE guild_id = ? ORDER BY id", guild_id
        )
        return [replace(_TICKET.validate_json(body), id=number) for number, body in rows]

    async def servers(self) -> list[int]:
        return [row[0] for row in await self._database.rows("SELECT DISTINCT guild_id FROM tickets")]

    async def drop(self, user_id: int, guild_id: int | None = None) -> None:
        await self._database.write(
            "DELETE FROM tickets WHERE user_id = ?1 AND guild_id = coalesce(?2, guild_id)", user_id, guild_id
        )

    async def drop_expired(self, guild_id: int, now: float) -> None:
        await self._database.commit(
            *(using_up(each) for each in await self.of_server(guild_id) if each.until <= now)
        )
