"""What a moderator can do to a table. Each deed is announced there, and is audited in the same transaction."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from engines.core.errors import OutOfDate, Refusal
from engines.core.words import listing, who
from engines.store.database import Statement
from engines.store.records import Deed, Entry, Pause, Server, Status, Table
from engines.store.servers import auditing
from engines.tables import history, seats, voting
from engines.tables.service import Tables
from engines.tables.sitting import Sitting

_WHO = "A moderator"


@dataclass(frozen=True, slots=True)
class Moderator:
    """Someone whom the caller has found to be a moderator of this server. No other server's table is theirs."""

    tables: Tables
    guild_id: int
    user_id: int
    name: str | None = None  # for the audit

    def _deed(self, what: str, table_id: int | None = None) -> Deed:
        return Deed(self.guild_id, round(self.tables.clock.wall()), self.user_id, table_id, what, self.name)

    async def table(self, table_id: int) -> Table:
        table = await self.tables.store.get(table_id)
        if table is None or table.guild_id != self.guild_id:
            raise Refusal(f"This server has no table {table_id}.")
        return table

    async def set_up(self, what: str, change: Callable[[Server], Server], *also: Statement) -> Server:
        async with self.tables.server_lock(self.guild_id):
            server = change(await self.tables.servers.get(self.guild_id))
            await self.tables.servers.set(server, self._deed(what), *also)
        return server

    @asynccontextmanager
    async def _acting(self, table_id: int, what: str) -> AsyncIterator[Sitting]:
        await self.table(table_id)
        async with self.tables.changing(table_id, auditing(self._deed(what, table_id))) as sitting:
            yield sitting

    async def pause(self, table_id: int, *, paused: bool) -> None:
        async with self._acting(table_id, "paused it" if paused else "ended its pause") as sitting:
            if sitting.table.paused is (Pause.MODERATOR if paused else None):
                raise Refusal(f"Table {table_id} is {'paused already' if paused else 'not paused'}.")
            voting.set_pause(sitting, Pause.MODERATOR if paused else None, _WHO)

    async def end(self, table_id: int) -> None:
        def close(table: Table) -> None:
            if table.status is not Status.LOBBY:
                raise OutOfDate(f"Table {table_id} has just started. Ask again.")
            table.status, table.ending = Status.CANCELLED, f"{_WHO} closed this lobby."

        if (await self.table(table_id)).status is Status.LOBBY:
            await self.tables.change_lobby(
                table_id, close, auditing(self._deed("closed the lobby", table_id))
            )
            return
        async with self._acting(table_id, "ended it") as sitting:
            await self.tables.run_rules(sitting.table, sitting.end, f"{_WHO} ended the game.")

    async def replace(self, table_id: int, seat: int, tenure: int, newcomer: tuple[int, str] | None) -> None:
        """Without a newcomer, the computer plays the seat. `tenure` is the seat's when the moderator was asked."""
        if newcomer and newcomer[0] == self.user_id:
            raise Refusal("You cannot give a seat to yourself: that would show you its hand.")
        async with self._acting(
            table_id, f"{'replaced' if newcomer else 'removed'} the player in seat {seat + 1}"
        ) as sitting:
            table = sitting.table
            if seat >= len(table.seats) or table.seats[seat].tenure != tenure or table.seats[seat].resigned:
                raise OutOfDate("That seat has changed hands, or its player has resigned.")
            gone = table.seats[seat].user_id
            if newcomer:
                seats.seat_person(sitting, seat, *newcomer, by=_WHO)
                table.seats[seat].lender = None
            else:
                seats.remove(sitting, seat)
                sitting.note(f"{_WHO} removed the player in seat {seat + 1}. {seats.who_plays_on(table)}")
            if gone is not None:
                table.barred[gone] = None
            table.barred.setdefault(self.user_id, table.seat_of(self.user_id))

    async def force(self, table_id: int, revision: int) -> None:
        async with self._acting(table_id, "had the computer make the awaited decision") as sitting:
            sitting.check_running()
            late = [
                n
                for n in sitting.awaited
                if (seat := sitting.table.seats[n]).person and seat.asked_at <= revision
            ]
            if not late:
                raise OutOfDate("The table no longer waits for that decision.")
            for number in late:
                sitting.table.seats[number].overdue = True
            sitting.note(f"{_WHO} has the computer decide for {listing(map(who, late))}.")

    async def moves(self, table_id: int) -> list[Entry]:
        """Those that a game can be rewound to."""
        table = await self.table(table_id)
        return history.standing(await self.tables.store.log(table_id, 0, table.revision))[:-1]

    async def rewind(self, table_id: int, target: int) -> None:
        async with self._acting(table_id, f"rewound it to move {target}") as sitting:
            if target not in [entry.revision for entry in await self.moves(table_id)]:
                raise Refusal(
                    f"Move {target} is not an earlier move of table {table_id}. Pick one of the suggestions."
                )
            sitting.table.unrated = True
            await self.tables.run_rules(
                sitting.table,
                sitting.go_back,
                await self.tables.way_back(sitting, target, rewind=True),
                f"{_WHO} rewound the game to move {target}.",
            )

    async def move(self, table_id: int, channel_id: int) -> None:
        async with self._acting(table_id, "moved it to another channel") as sitting:
            sitting.move_to(channel_id, _WHO)
