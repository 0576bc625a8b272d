"""Who waits in a server's queue, and for what."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

from engines.store.database import Statement, Store
from engines.store.models.table import LostTime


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
    lost_time: LostTime = field(default_factory=LostTime)


_TICKET = TypeAdapter(Ticket)


def using_up(ticket: Ticket) -> Statement:
    return "DELETE FROM tickets WHERE id = ?", [(ticket.id,)]


class TicketStore(Store):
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

    async def servers(self, user_id: int | None = None) -> list[int]:
        """The servers in which anyone waits, or this person."""
        query = "SELECT DISTINCT guild_id FROM tickets WHERE user_id = coalesce(?, user_id)"
        return await self._database.column(query, user_id)

    async def drop(self, guild_id: int, user_ids: Iterable[int]) -> None:
        await self._database.commit(
            ("DELETE FROM tickets WHERE guild_id = ? AND user_id = ?", [(guild_id, n) for n in user_ids])
        )
