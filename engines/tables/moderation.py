"""What a moderator can do to a table. Each action is announced there, and is audited in the same transaction."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from engines.core.errors import OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.words import listing, who
from engines.store.models.log import Entry
from engines.store.models.settings import AuditEntry, Server
from engines.store.models.table import Pause, Seat, Status, Table
from engines.store.packs import hash_of
from engines.tables import game_log, invitations, lobby, options
from engines.tables.people import seats, voting
from engines.tables.play.ending import call_off_game, void_game
from engines.tables.play.sitting import Sitting
from engines.tables.play.undo import roll_back
from engines.tables.service import Tables
from engines.tables.services.transactions import Baseline

_WHO = "A moderator"


@dataclass(frozen=True, slots=True)
class Moderator:
    """Acts for a moderator, on their own server's tables only. The caller checks that they are one."""

    tables: Tables
    guild_id: int
    user_id: int
    name: str | None = None  # for the audit

    def audit_entry(self, what: str, table_id: int | None = None) -> AuditEntry:
        return AuditEntry(
            self.guild_id, round(self.tables.clock.wall()), self.user_id, table_id, what, self.name
        )

    async def table(self, table_id: int) -> Table:
        table = await self.tables.directory.table(table_id)
        if table is None or table.guild_id != self.guild_id:
            raise Refusal(f"This server has no table {table_id}.")
        return table

    async def set_up(self, what: str, change: Callable[[Server], Server]) -> Server:
        """Changes the server's settings, with an audit entry."""
        async with self.tables.servers.lock(self.guild_id):
            server = change(await self.tables.directory.server(self.guild_id))
            await self.tables.servers.set(server, self.audit_entry(what))
        return server

    async def use_pack(self, game: AnyGame, pack_text: str) -> None:
        await self.tables.servers.keep_pack(pack_text)
        await self.set_up(
            f"uploaded a pack for {game.title}",
            lambda server: replace(server, packs=server.packs | {game.key: hash_of(pack_text)}),
        )

    @asynccontextmanager
    async def _acting(self, table_id: int, what: str) -> AsyncIterator[Sitting]:
        await self.table(table_id)
        async with self.tables.transaction(table_id, self.audit_entry(what, table_id)) as sitting:
            yield sitting

    async def pause(self, table_id: int, *, paused: bool) -> None:
        async with self._acting(table_id, "paused it" if paused else "ended its pause") as sitting:
            if sitting.table.paused is (Pause.MODERATOR if paused else None):
                raise Refusal(f"Table {table_id} is {'paused already' if paused else 'not paused'}.")
            voting.set_pause(sitting, Pause.MODERATOR if paused else None, _WHO)

    async def end(self, table_id: int) -> None:
        def close(table: Table) -> None:
            table.status, table.ending = Status.CANCELLED, f"{_WHO} closed this lobby."

        if (await self.table(table_id)).status is Status.LOBBY:
            await self.tables.lobby.change(table_id, close, self.audit_entry("closed the lobby", table_id))
            return
        async with self._acting(table_id, "ended it") as sitting:
            await self.tables.run_rules(sitting.table, call_off_game, sitting, f"{_WHO} ended the game.")

    async def replace(self, table_id: int, seat: int, tenure: int, newcomer: tuple[int, str] | None) -> None:
        """Takes a seat from its player, and gives it to the newcomer.

        Without a newcomer, the computer plays the seat. `tenure` is the seat's when the moderator was asked.
        """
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
                seats.charge_removal(table.seats[seat])
                seats.seat_person(sitting, seat, *newcomer, by=_WHO)
                table.seats[seat].lender = None
            else:
                seats.remove(sitting, seat)
                sitting.note(f"{_WHO} removed the player in seat {seat + 1}. {seats.who_plays_on(table)}")
            if gone is not None:
                table.barred[gone] = None
            table.barred.setdefault(self.user_id, table.seat_of(self.user_id))

    async def replace_in_lobby(
        self, table_id: int, seat: int, revision: int, newcomer: tuple[int, str] | None
    ) -> None:
        """Takes a lobby's seat from its player, and gives it to the newcomer.

        Without a newcomer, the seat is free. `revision` is the lobby's when the moderator was asked.
        """

        def change(table: Table) -> None:
            if table.revision != revision or seat >= len(table.seats):
                raise OutOfDate(f"Table {table_id} has changed since you asked. Ask again.")
            gone = table.seats[seat].user_id
            if newcomer:
                if table.seat_of(newcomer[0]) is not None:
                    raise Refusal("Nobody can have two seats at one table.")
                invitations.withdraw(table, newcomer[0])
                table.barred.pop(newcomer[0], None)
                table.seats[seat] = Seat(lobby.tidy_name(newcomer[1]), newcomer[0])
            elif gone is None:
                del table.seats[seat]
            else:
                lobby.leave(table, gone)
            if gone is not None:
                table.barred[gone] = None

        await self.table(table_id)
        what = f"{'replaced' if newcomer else 'removed'} the player in seat {seat + 1} of the lobby"
        await self.tables.lobby.change(table_id, change, self.audit_entry(what, table_id))

    async def void(self, table_id: int) -> None:
        """Makes a game unrated. If it is finished, ratings are worked out again without it."""
        await self.table(table_id)
        async with self.tables.locked(table_id) as table:
            before, sitting = Baseline.of(table), await self.tables.loader.open(table)
            if not options.is_rated(table):
                raise Refusal(f"The game at table {table_id} is unrated already.")
            if sitting.over and table.ended_at is None:
                raise Refusal(
                    f"Table {table_id} ended before changes to ratings were kept, so they cannot be undone."
                )
            await self.tables.run_rules(table, void_game, sitting, f"{_WHO} made the game unrated.")
            await self.tables.save(
                table, before, sitting.played, self.audit_entry("made it unrated", table_id)
            )
        if sitting.over:
            await self.tables.finished.outcome(table_id)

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
        """The entries that a game can be rewound to."""
        table = await self.table(table_id)
        return game_log.effective_entries(await self.tables.directory.log(table))[:-1]

    async def rewind(self, table_id: int, target: int) -> None:
        async with self._acting(table_id, f"rewound it to move {target}") as sitting:
            if target not in [entry.revision for entry in await self.moves(table_id)]:
                raise Refusal(
                    f"Move {target} is not an earlier move of table {table_id}. Pick one of the suggestions."
                )
            sitting.table.unrated = sitting.table.voided = True
            await self.tables.run_rules(
                sitting.table,
                roll_back,
                sitting,
                await self.tables.loader.plan_rollback(sitting, target, rewind=True),
                f"{_WHO} rewound the game to move {target}.",
            )

    async def move(self, table_id: int, channel_id: int) -> None:
        async with self._acting(table_id, "moved it to another channel") as sitting:
            seats.move_table(sitting, channel_id, _WHO)
