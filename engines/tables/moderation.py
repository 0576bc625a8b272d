"""What a moderator can do to a table. Each action is announced there, and is audited in the same transaction."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Listing, Message, Text
from engines.core.words import who
from engines.store.models.log import Entry
from engines.store.models.settings import AuditEntry, Server
from engines.store.models.table import Pause, Seat, Status, Table
from engines.tables import game_log, invitations, lobby, options
from engines.tables.people import seats, voting
from engines.tables.play.ending import call_off_game, void_game
from engines.tables.play.sitting import Sitting
from engines.tables.play.undo import roll_back
from engines.tables.service import Tables
from engines.tables.services.transactions import Baseline


@dataclass(frozen=True, slots=True)
class Moderator:
    """Acts for a moderator, on their own server's tables only. The caller checks that they are one."""

    tables: Tables
    guild_id: int
    user_id: int
    name: str | None = None  # for the audit
    dry_run: bool = False

    def checking(self) -> "Moderator":
        """One whose actions on a table are refused as this one's are, but store nothing. Use it before asking."""
        return replace(self, dry_run=True)

    def audit_entry(
        self, what: Text, table_id: int | None = None, subject: tuple[int, str] | None = None
    ) -> AuditEntry:
        at = round(self.tables.clock.wall())
        return AuditEntry(self.guild_id, at, self.user_id, table_id, what, self.name, subject)

    async def table(self, table_id: int) -> Table:
        table = await self.tables.directory.table(table_id)
        if table is None or table.guild_id != self.guild_id:
            raise Refusal(Message("This server has no table {table}.", table=table_id))
        return table

    async def set_up(self, what: Text, change: Callable[[Server], Server]) -> Server:
        """Changes the server's settings, with an audit entry."""
        async with self.tables.servers.lock(self.guild_id):
            server = change(await self.tables.directory.server(self.guild_id))
            await self.tables.servers.set(server, self.audit_entry(what))
        return server

    @asynccontextmanager
    async def _acting(self, table_id: int, what: Text) -> AsyncIterator[Sitting]:
        if (table := await self.table(table_id)).status is not Status.RUNNING:
            raise OutOfDate(Message("No game is running at table {table}.", table=table_id))
        if self.dry_run:
            before = Baseline.of(table)
            yield await self.tables.loader.open(table)
            await self.tables.admission.check(table, before.people)
        else:
            async with self.tables.transaction(table_id, self.audit_entry(what, table_id)) as sitting:
                yield sitting

    async def _change_lobby(self, table_id: int, what: Text, change: Callable[[Table], None]) -> None:
        table = await self.table(table_id)
        if self.dry_run:
            before = Baseline.of(table)
            lobby.check_open(table)
            change(table)
            await self.tables.admission.check(table, before.people)
        else:
            await self.tables.lobby.change(table_id, change, self.audit_entry(what, table_id))

    async def pause(self, table_id: int, *, paused: bool) -> None:
        what = Message("Paused the game.") if paused else Message("Ended the pause.")
        async with self._acting(table_id, what) as sitting:
            if paused and sitting.table.paused is Pause.MODERATOR:
                raise Refusal(Message("Table {table} is paused already.", table=table_id))
            if paused:
                voting.set_pause(sitting, Pause.MODERATOR, Message("A moderator paused the game."))
            elif sitting.table.paused:
                voting.set_pause(sitting, None, Message("A moderator ended the pause."))
            else:
                raise Refusal(Message("Table {table} is not paused.", table=table_id))

    async def end(self, table_id: int) -> None:
        def close(table: Table) -> None:
            table.status, table.ending = Status.CANCELLED, Message("A moderator closed this lobby.")

        if (await self.table(table_id)).status is Status.LOBBY:
            await self._change_lobby(table_id, Message("Closed the lobby."), close)
            return
        async with self._acting(table_id, Message("Ended the game.")) as sitting:
            news = Message("A moderator ended the game.")
            await self.tables.run_rules(sitting.table, call_off_game, sitting, news)

    async def replace(self, table_id: int, seat: int, tenure: int, newcomer: tuple[int, str] | None) -> None:
        """Takes a seat from its player, and gives it to the newcomer.

        Without a newcomer, the computer plays the seat. `tenure` is the seat's when the moderator was asked.
        """
        if newcomer and newcomer[0] == self.user_id:
            raise Refusal(Message("You cannot give a seat to yourself: that would show you its hand."))
        async with self._acting(table_id, _reseated(seat, replaced=bool(newcomer))) as sitting:
            table = sitting.table
            if seat >= len(table.seats) or table.seats[seat].tenure != tenure or table.seats[seat].resigned:
                raise OutOfDate(Message("That seat has changed hands, or its player has resigned."))
            gone = table.seats[seat].user_id
            if newcomer:
                seats.charge_removal(table.seats[seat])
                seats.seat_person(sitting, seat, *newcomer, by_moderator=True)
                table.seats[seat].lender = None
            else:
                seats.remove_by_moderator(sitting, seat)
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
                raise OutOfDate(
                    Message("Table {table} has changed since you asked. Ask again.", table=table_id)
                )
            gone = table.seats[seat].user_id
            if newcomer:
                if table.seat_of(newcomer[0]) is not None:
                    raise Refusal(seats.TWO_SEATS)
                invitations.withdraw(table, newcomer[0])
                table.barred.pop(newcomer[0], None)
                table.seats[seat] = Seat(lobby.tidy_name(newcomer[1]), newcomer[0])
            elif gone is None:
                del table.seats[seat]
            else:
                lobby.leave(table, gone)
            if gone is not None:
                table.barred[gone] = None

        await self._change_lobby(table_id, _reseated(seat, replaced=bool(newcomer)), change)

    async def void(self, table_id: int) -> None:
        """Makes a game unrated. If it is finished, ratings are worked out again without it."""
        await self.table(table_id)
        async with self.tables.locked(table_id) as table:
            before, sitting = Baseline.of(table), await self.tables.loader.open(table)
            if not options.is_rated(table):
                raise Refusal(Message("The game at table {table} is unrated already.", table=table_id))
            if sitting.over and table.ended_at is None:
                raise Refusal(
                    Message(
                        "Table {table} ended before changes to ratings were kept, so they cannot be undone.",
                        table=table_id,
                    )
                )
            if self.dry_run:
                return
            await self.tables.run_rules(
                table, void_game, sitting, Message("A moderator made the game unrated.")
            )
            entry = self.audit_entry(Message("Made the game unrated."), table_id)
            await self.tables.save(table, before, sitting.played, entry)
        if sitting.over:
            await self.tables.finished.outcome(table_id)

    async def force(self, table_id: int, revision: int) -> None:
        async with self._acting(table_id, Message("Had the computer make the awaited decision.")) as sitting:
            sitting.check_running()
            late = [
                n
                for n in sitting.awaited
                if (seat := sitting.table.seats[n]).person and seat.asked_at <= revision
            ]
            if not late and revision == sitting.table.revision:
                raise Refusal(Message("Table {table} waits for no person.", table=table_id))
            if not late:
                raise OutOfDate(Message("The table no longer waits for that decision."))
            for number in late:
                sitting.table.seats[number].overdue = True
            sitting.note(
                Message("A moderator has the computer decide for {players}.", players=Listing(map(who, late)))
            )

    async def moves(self, table_id: int) -> list[Entry]:
        """The entries that a game can be rewound to."""
        table = await self.table(table_id)
        return game_log.effective_entries(await self.tables.directory.log(table))[:-1]

    async def move_to_rewind_to(self, table_id: int, target: int) -> Entry:
        for entry in await self.moves(table_id):
            if entry.revision == target:
                return entry
        raise Refusal(
            Message(
                "Move {n} is not an earlier move of table {table}. Pick one of the suggestions.",
                n=target,
                table=table_id,
            )
        )

    async def rewind(self, table_id: int, target: int) -> None:
        async with self._acting(table_id, Message("Rewound the game to move {n}.", n=target)) as sitting:
            await self.move_to_rewind_to(table_id, target)
            sitting.table.unrated = sitting.table.voided = True
            await self.tables.run_rules(
                sitting.table,
                roll_back,
                sitting,
                await self.tables.loader.plan_rollback(sitting, target, rewind=True),
                Message("A moderator rewound the game to move {n}.", n=target),
            )

    async def move(self, table_id: int, channel_id: int) -> None:
        async with self._acting(table_id, Message("Moved the table to another channel.")) as sitting:
            seats.move_table(sitting, channel_id, None)


def _reseated(seat: int, *, replaced: bool) -> Text:
    if replaced:
        return Message("Replaced the player in seat {n}.", n=seat + 1)
    return Message("Removed the player in seat {n}.", n=seat + 1)
