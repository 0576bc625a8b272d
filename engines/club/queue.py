"""`/play`: people wait for any of several games, and are seated as soon as a table can be made."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.table import Table
from engines.store.tickets import Ticket, TicketStore
from engines.tables import opening, options
from engines.tables.results import rating
from engines.tables.service import Tables
from engines.tables.timing.deadlines import DAY, HOUR, PACES


class Seating(NamedTuple):
    spread: int  # of their ratings
    game: str
    channel_id: int
    tickets: list[Ticket]


def ticket_seconds(pace: str) -> int:
    """For how many seconds a ticket is good."""
    if pace == options.BLITZ:  # whoever is matched must be there within minutes
        return HOUR // 6
    return HOUR // 2 if PACES[pace].live else 6 * HOUR if PACES[pace].quick else 7 * DAY


def could_meet(one: Ticket, other: Ticket) -> bool:
    return (one.pace, one.players) == (other.pace, other.players) and not set(one.games).isdisjoint(
        other.games
    )


def best_seating(
    tickets: Sequence[Ticket], ratings: Mapping[tuple[str, int], int], blocks: Collection[tuple[int, int]]
) -> Seating | None:
    """The table whose ratings are nearest each other, for whoever has waited longest and can be seated."""
    for first in tickets:
        if found := list(_seatings(first, tickets, ratings, blocks)):
            return min(found, key=lambda seating: seating.spread)
    return None


def _seatings(
    first: Ticket,
    tickets: Sequence[Ticket],
    ratings: Mapping[tuple[str, int], int],
    blocks: Collection[tuple[int, int]],
) -> Iterator[Seating]:
    for game in first.games:
        rated = {each.user_id: ratings.get((game, each.user_id), rating.NEWCOMER) for each in tickets}
        others = [
            each for each in tickets if each is not first and game in each.games and could_meet(first, each)
        ]
        table = [first]
        for other in sorted(others, key=lambda each: abs(rated[each.user_id] - rated[first.user_id])):
            ids = [(other.user_id, each.user_id) for each in table]
            clash = any(pair in blocks or pair[::-1] in blocks for pair in ids)
            if len(table) < first.players and not clash and _meeting_place([*table, other]):
                table.append(other)
        if len(table) == first.players and (channel_id := _meeting_place(table)):
            seated = [rated[each.user_id] for each in table]
            yield Seating(max(seated) - min(seated), game, channel_id, table)


def _meeting_place(tickets: Sequence[Ticket]) -> int | None:
    """A channel in which one of them asked, and which all can see."""
    asked = (ticket.channel_id for ticket in tickets)
    return next((n for n in asked if all(n == each.channel_id or n in each.sees for each in tickets)), None)


class Queue:
    def __init__(self, tables: Tables, store: TicketStore) -> None:
        self._tables, self._store = tables, store

    async def waiting(self, guild_id: int) -> list[Ticket]:
        """The server's tickets that are still good, the one that has waited longest first."""
        return [each for each in await self._tickets(guild_id) if each.until > self._tables.clock.wall()]

    async def _tickets(self, guild_id: int) -> list[Ticket]:
        """The server's tickets, each put off by the downtime since it was made."""
        time = self._tables.clock.of(guild_id)
        return [
            replace(each, until=time.moved(each.until, each.lost_time), lost_time=time.lost_time())
            for each in await self._store.of_server(guild_id)
        ]

    async def waiting_with(self, guild_id: int, user_id: int) -> list[Ticket]:
        """The others who wait, without those whom a block keeps from this person."""
        others = [each for each in await self.waiting(guild_id) if each.user_id != user_id]
        blocks = await self._tables.admission.blocks([user_id, *(each.user_id for each in others)])
        return [
            each for each in others if blocks.isdisjoint([(user_id, each.user_id), (each.user_id, user_id)])
        ]

    async def join(self, ticket: Ticket) -> Table | None:
        """Queues the ticket in place of the person's earlier one. Returns their table, if one can be made at once."""
        tables = self._tables
        if ticket.players < 2 or not ticket.games:
            raise Refusal(Message("The queue needs a game, and a table for two or more."))
        for game in map(tables.loader.game, ticket.games):
            game.check_players(ticket.players)
            await opening.check(
                tables, game, opening.Requester(ticket.guild_id, ticket.channel_id, ticket.user_id, "")
            )
        time = tables.clock.of(ticket.guild_id)
        until = time.wall + ticket_seconds(options.PACE.value(ticket.pace).key)
        async with tables.servers.lock(ticket.guild_id):
            await self._store.put(replace(ticket, until=until, lost_time=time.lost_time()))
            opened = await self._seat(ticket.guild_id)
        return next((table for table in opened if table.seat_of(ticket.user_id) is not None), None)

    async def leave(self, user_id: int, guild_id: int | None = None) -> None:
        """Takes the person out of one server's queue, or out of all. No table opens for them afterwards."""
        for each in await self._store.servers(user_id) if guild_id is None else [guild_id]:
            async with self._tables.servers.lock(each):
                await self._store.drop(each, [user_id])

    async def seat_all(self) -> None:
        """Seats the queues of all servers, for what a crash, a full server or a block since lifted has held up."""
        for guild_id in await self._store.servers():
            async with self._tables.servers.lock(guild_id):
                tickets, time = await self._tickets(guild_id), self._tables.clock.of(guild_id)
                await self._store.drop(
                    guild_id, (each.user_id for each in tickets if each.until <= time.wall)
                )
                if not time.stopped:
                    await self._seat(guild_id)

    async def _seat(self, guild_id: int) -> list[Table]:
        """Opens every table that the server's queue can fill.

        A table uses up its tickets in the transaction that opens it.
        """
        tables, opened = self._tables, []
        while seating := await self._next_seating(guild_id):
            if gone := await tables.admission.gone(guild_id, [each.user_id for each in seating.tickets]):
                await self._store.drop(guild_id, gone)
                continue
            arranged = opening.ArrangedGame(
                f"queue {' '.join(str(each.id) for each in seating.tickets)}",
                guild_id,
                seating.channel_id,
                [(each.user_id, each.name) for each in seating.tickets],
                {options.PACE.key: seating.tickets[0].pace, options.TIMEOUT.key: options.STRICT},
                Message("Matched by /play"),
            )
            opened.append(
                await opening.start_arranged(
                    tables, tables.loader.game(seating.game), arranged, *seating.tickets
                )
            )
        return opened

    async def _next_seating(self, guild_id: int) -> Seating | None:
        directory, tickets = self._tables.directory, await self.waiting(guild_id)
        if len(tickets) < 2:
            return None
        server = await directory.server(guild_id)
        if await self._tables.directory.count_limited(guild_id) >= server.most_tables:
            return None
        allowed = self._tables.games.keys() - set(server.closed_games)
        tickets = [
            replace(each, games=tuple(key for key in each.games if key in allowed)) for each in tickets
        ]
        blocks = await self._tables.admission.blocks([each.user_id for each in tickets])
        if best_seating(tickets, {}, blocks) is None:
            return None
        ratings = {(r.game, r.user_id): rating.shown(r) for r in await directory.ratings(guild_id)}
        return best_seating(tickets, ratings, blocks) or best_seating(tickets, {}, blocks)
