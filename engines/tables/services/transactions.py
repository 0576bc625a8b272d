"""Every change to a table: loaded under its lock, checked, and stored in one database transaction."""

import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engines.core import incidents
from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Joined, Message
from engines.store.database import StoreTrouble
from engines.store.models.log import EntryKind, LogBatch
from engines.store.models.table import Motion, Status, Table
from engines.store.peers import Peers
from engines.store.table_writes import ExtraWrite
from engines.store.tables import TableStore
from engines.tables import game_log
from engines.tables.people import voting
from engines.tables.plans import playing
from engines.tables.play import undo
from engines.tables.play.sitting import Sitting
from engines.tables.services.admission import Admission, present
from engines.tables.services.directory import Directory
from engines.tables.services.loader import Loader
from engines.tables.services.scorekeeper import Scorekeeper
from engines.tables.timing import deadlines
from engines.tables.timing.timekeeping import Clock

_log = logging.getLogger(__name__)


class Baseline(NamedTuple):
    """A table as it was loaded, for a save to compare it with. Take it before changing the table."""

    revision: int
    people: Collection[int]

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(table.revision, present(table))


def _version(table: Table) -> object:
    """Differs after any change. Editing a plan leaves the revision alone, since buttons show that to everyone."""
    return table.revision, [seat.plan for seat in table.seats]


def _note_private_question(sitting: Sitting) -> None:
    """Notes that the mover's private panel asks their next question. After a headline, the board does."""
    seat = sitting.moved_in_private
    if seat in sitting.awaited and not any(
        e.headline for e in game_log.events_for(sitting.played.entries, seat)
    ):
        sitting.table.asked_in_private_at = sitting.table.revision


@dataclass(eq=False)
class Transactions:
    _store: TableStore
    _peers: Peers
    _directory: Directory
    _loader: Loader
    _admission: Admission
    _scorekeeper: Scorekeeper
    _clock: Clock
    on_change: list[Callable[[Table], None]] = field(default_factory=list)  # told of each stored revision

    @asynccontextmanager
    async def locked(self, table_id: int) -> AsyncIterator[Table]:
        """A fresh copy of the table, which nobody else changes meanwhile. Changes are lost unless they are saved."""
        async with self._peers.lock(f"table {table_id}"):
            table = await self._directory.get(table_id)
            try:
                yield table
            except Refusal as refusal:
                refusal.names = table.names
                raise

    @asynccontextmanager
    async def running_game(self, table_id: int, *also: ExtraWrite) -> AsyncIterator[Sitting]:
        """Locks and loads a running game, and commits it after the block if that changed it."""
        async with self.locked(table_id) as table:
            before, version = Baseline.of(table), _version(table)
            sitting = await self._loader.open(table)
            if sitting.over:
                raise OutOfDate(Message("This game is over."))
            yield sitting
            await self.settle_vote(sitting)
            if _version(table) != version:
                await self.commit(sitting, before, *also)

    async def add(
        self, table: Table, pack_text: str, played: LogBatch | None = None, *also: ExtraWrite
    ) -> None:
        """Stores a new table. `engines.tables.opening` makes them."""
        await self._admission.check(table)
        table.lost_time = self._clock.of(table.guild_id).lost_time()
        await self.schedule(table)
        self._note_start(table, played)
        await self._store.create(table, pack_text, played, *also)
        self._notify(table)

    async def save(
        self, table: Table, before: Baseline, played: LogBatch | None = None, *also: ExtraWrite
    ) -> None:
        """Checks bans and blocks, saves a locked table, and notifies listeners if the revision changed."""
        await self._admission.check(table, before.people)
        self._note_start(table, played)
        await self._store.save(table, played, *also)
        if table.revision != before.revision:
            self._notify(table)

    async def commit(self, sitting: Sitting, before: Baseline, *also: ExtraWrite) -> None:
        """Plays due plans, sets the deadlines, saves a locked game, and records its result if it is over."""
        await self._play_plans(sitting)
        table = sitting.table
        await self.schedule(table)
        _note_private_question(sitting)
        table.ended_at = self._clock.wall() if sitting.over else None
        await self.save(table, before, sitting.played, *also)
        if sitting.over:
            with suppress(StoreTrouble):  # the move stands, and whoever next asks for the outcome records it
                await self._scorekeeper.record(table, sitting.game, sitting.result())

    async def schedule(self, table: Table) -> None:
        """Sets the table's deadlines, and when it next needs a tick."""
        people = await self._directory.people_at(table) if table.status is Status.RUNNING else None
        deadlines.schedule(table, self._clock.of(table.guild_id), people)

    async def settle_vote(self, sitting: Sitting) -> None:
        """Carries out the open vote if it has passed, or drops it if it has lapsed."""
        if (vote := sitting.table.vote) is None:
            return
        if vote.motion is Motion.UNDO and sitting.played.snapshots:
            voting.describe_undo(sitting, await self._loader.plan_rollback(sitting, vote.target))
        if (target := voting.settle(sitting)) is not None:
            rollback = await self._loader.plan_rollback(sitting, target)
            news = Joined([Message("All agree."), rollback.announcement(vote.by)])
            await self._loader.run_rules(sitting.table, undo.roll_back, sitting, rollback, news)

    async def _play_plans(self, sitting: Sitting) -> None:
        """Plays due plans in the same transaction, so nobody is called in between. One that fails is only stopped."""
        while playing.due(sitting.table):
            fork = sitting.fork()
            try:
                while due := playing.due(fork.table):
                    await self._loader.run_rules(fork.table, playing.play_next, fork, due[0])
            except Exception as error:
                incidents.report(_log, f"A plan at table {fork.table.id} failed", error)
                playing.stop(sitting.table, due[0], playing.FAILED)
            else:
                sitting.adopt(fork)
        playing.clear_away(sitting.table)

    def _note_start(self, table: Table, played: LogBatch | None) -> None:
        if played and played.entries and played.entries[0].kind is EntryKind.START:
            table.started_at = self._clock.wall()

    def _notify(self, table: Table) -> None:
        for listener in self.on_change:
            listener(table)
