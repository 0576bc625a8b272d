"""Keeps every table's messages up to date with the store, through the tasks that features have added."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

import discord

from bot.delivery import blocked, patience, retries
from bot.delivery.messenger import Messenger
from bot.delivery.notes import BoardMessage, LobbyMessage, Note
from bot.delivery.presence import Presence
from bot.delivery.reconciler import Reconciler
from bot.delivery.retries import Backoff
from bot.delivery.roster import Roster
from bot.delivery.server_posts import ServerPosts
from bot.delivery.slots import Slots
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, Mover, TaskSources, TaskStage, Work
from bot.messages.writer import Writers
from engines.store.database import Database, StoreTrouble
from engines.store.deliveries import DeliveryStore
from engines.store.models.table import Status, Table
from engines.store.server_posts import ServerPostStore
from engines.tables.service import Tables

log = logging.getLogger(__name__)

N = TypeVar("N", bound=Note)
SWEEP_SECONDS = 15
_SWEPT_AT_ONCE = 8
# With more tables than this being updated, boards come first, and hands that nobody needs yet wait for a sweep.
_RUSH = 20
# Names of the back-offs for what is no task: the movers, telling people why nothing is shown, and a whole update.
_MOVERS, _ASKERS, _TABLE = "movers", "askers", "table"
_MOVED = "moved"  # the topic of news for the process that serves a table


@dataclass(slots=True)
class _Progress:
    """The state of one table's delivery, kept for as long as it is owed anything."""

    guild_id: int | None = None
    moved: bool = False  # the table has changed since its last update began
    under_way: set[str] = field(default_factory=set)  # the tasks that have not ended
    backoffs: dict[str, Backoff] = field(default_factory=dict)  # by task
    access_changes: int = 0  # how often the bot may have been let into the table's place
    skip_sweeps: tuple[int, float] = (0, 0)  # while the table has this revision, and until this time
    # A move sets this, so that its board need not wait for a slow task.
    stop_waiting: asyncio.Event | None = None
    askers: blocked.Askers = field(default_factory=blocked.Askers)


class Courier:
    def __init__(self, client: discord.Client, tables: Tables, database: Database, roster: Roster) -> None:
        self._client, self._tables, self._roster = client, tables, roster
        self._store = DeliveryStore(database)
        self.writers = Writers()
        self.messenger = Messenger(client, tables.clock.wall, self.writers)
        self.presence = Presence(tables.clock.wall)
        self.server_posts = ServerPosts(client, ServerPostStore(database), tables.clock.wall)
        self.tasks = TaskSources()
        self.movers: list[Mover] = []
        self.after_update: list[Callable[[TableUpdate], None]] = []
        self._reconciler = Reconciler("Table {}", self._reconcile)
        self._slots = Slots()
        self._progress: dict[int, _Progress] = {}
        self._started: set[asyncio.Task[None]] = set()  # a slow task outlives its update
        self._sweep_time = 0  # the back-offs' clock, in seconds. It advances once with each sweep
        tables.transactions.on_change.append(self.refresh)
        tables.peers.listeners.append(self._hear)

    def refresh(self, table: Table) -> None:
        """Has the table's messages brought up to date, by the process that serves it."""
        if self._roster.serves(table.guild_id):
            self._moved(table.id, table.guild_id)
        else:
            self._tables.peers.tell(_MOVED, table.id, table.guild_id)

    def _hear(self, topic: str, numbers: Sequence[int]) -> None:
        if topic == _MOVED and self._roster.serves(numbers[1]):
            self._moved(numbers[0], numbers[1])

    def _moved(self, table_id: int, guild_id: int) -> None:
        progress = self._wake(table_id)
        progress.guild_id, progress.moved = guild_id, True
        if progress.stop_waiting:
            progress.stop_waiting.set()

    def heard_from(self, table_id: int, interaction: discord.Interaction) -> None:
        """If the table cannot be shown, this person will be told why. Call it after answering their interaction."""
        if progress := self._progress.get(table_id):
            progress.askers.add(interaction)
            if progress.askers and progress.backoffs.keys() & {BoardMessage.name, LobbyMessage.name}:
                self._wake(table_id)

    @property
    def backlog(self) -> int:
        return len(self._reconciler.running)

    @property
    def backed_off(self) -> int:
        """How many tasks are waiting after a failure."""
        return sum(len(progress.backoffs) for progress in self._progress.values())

    async def sweep(self) -> None:
        """Picks up what a failure or a restart left behind, a few tables at a time."""
        self._sweep_time += retries.SHORTEST_WAIT
        self.server_posts.retry_due()
        running, started = self._reconciler.running, set[asyncio.Task[None]]()
        for table_id, guild_id, revision in await self._store.behind_by_server(self._tables.clock.wall()):
            skipped_at, until = self._progress[table_id].skip_sweeps if table_id in self._progress else (0, 0)
            skipped = skipped_at == revision and self._sweep_time < until
            busy = table_id in running or self._slots.crowded(guild_id, _RUSH)
            if self._roster.serves(guild_id) and not (skipped or busy):
                self._wake(table_id).guild_id = guild_id
                started.update(filter(None, [running.get(table_id)]))
                if len(started) >= _SWEPT_AT_ONCE:
                    _, started = await asyncio.wait(started, return_when=asyncio.FIRST_COMPLETED)

    def refused_in(self, guild_id: int) -> set[int]:
        """The server's tables that have a task waiting after a failure, or one under way that may be failing."""
        own = ((n, progress) for n, progress in self._progress.items() if progress.guild_id == guild_id)
        return {n for n, progress in own if progress.backoffs or progress.under_way}

    def try_again(self, table_id: int) -> None:
        """Tries the tasks at the table's place again at once."""
        progress = self._wake(table_id)
        progress.access_changes += 1
        progress.backoffs = {name: wait for name, wait in progress.backoffs.items() if wait.where is None}

    async def stop(self) -> None:
        await self._reconciler.stop()
        await self.server_posts.stop()
        for task in self._started:
            task.cancel()
        await asyncio.gather(*self._started, return_exceptions=True)

    async def place_of(self, table: Table) -> int | None:
        note = LobbyMessage if table.status is Status.LOBBY else BoardMessage
        return await self._store.channel_of(table.id, note.name)

    @asynccontextmanager
    async def updating(self, table_id: int) -> AsyncIterator[TableUpdate]:
        """The table and its notes, freshly read. No other update of it begins until the block ends."""
        async with self._lock(table_id):
            yield await self.read(table_id)

    async def read(self, table_id: int) -> TableUpdate:
        """The table and its notes, only to look at."""
        table = await self._tables.directory.get(table_id)
        people, rows = await self._tables.directory.people_at(table), await self._store.of_table(table_id)
        return TableUpdate(
            self._client, self.messenger, self._tables, self._store, table, rows, people, self.writers
        )

    async def note(self, table_id: int, kind: type[N], which: int | None = None) -> N | None:
        return kind.among(await self._store.of_table(table_id), which)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._tables.peers.lock(f"delivery {table_id}")

    def _wake(self, table_id: int) -> _Progress:
        progress = self._progress.setdefault(table_id, _Progress())
        progress.skip_sweeps = (0, 0)
        self._reconciler.wake(table_id)
        return progress

    async def _reconcile(self, table_id: int) -> None:
        progress = self._progress[table_id]
        moved = progress.moved
        for name, work in ((_MOVERS, self._let_movers_move), (_TABLE, self._update)):
            if not self._must_wait(progress, name, None, moved=moved):
                await self._attempt(table_id, name, partial(work, table_id))
        if not (progress.under_way or progress.backoffs or table_id in self._reconciler.wanted):
            del self._progress[table_id]

    async def _let_movers_move(self, table_id: int) -> None:
        for mover in self.movers:
            if await mover.move(table_id):
                self._wake(table_id)

    async def _update(self, table_id: int) -> None:
        """Runs the table's tasks. One that is slow or has failed is passed over, and keeps no other waiting."""
        progress = self._progress[table_id]
        if progress.guild_id is None:
            progress.guild_id = (await self._tables.directory.get(table_id)).guild_id
        # The table is read only once it has a slot, so in a burst it is drawn as it stands by then.
        async with self._slots.held(progress.guild_id), self._lock(table_id):
            # Tasks that are still running from the last update are skipped: their notes may not be saved yet.
            passed_over, moved, progress.moved = set(progress.under_way), progress.moved, False
            update = await self.read(table_id)
            update.rush = self._slots.crowded(progress.guild_id, _RUSH)
            owed = await self.tasks.owed(update) if update.table.game in self._tables.games else []
            for task in owed:
                waiting = self._must_wait(progress, task.name, task.where(update), moved=moved)
                if not (waiting or task.name in passed_over):
                    await self._run_task(update, progress, task)
            if (notice := blocked.notice(update)) and progress.askers and _ASKERS not in progress.under_way:
                telling = DeliveryTask(TaskStage.LAST, _ASKERS, partial(progress.askers.tell, notice))
                await self._run_task(update, progress, telling)
        for listener in self.after_update:
            listener(update)
        if not update.rush:
            for name in progress.backoffs.keys() - {_MOVERS, _TABLE, *(task.name for task in owed)}:
                del progress.backoffs[name]
        await self._conclude(update, progress, whole=not (update.rush or passed_over))

    async def _conclude(self, update: TableUpdate, progress: _Progress, *, whole: bool) -> None:
        """Notes in the store that the table is up to date, if it is. Otherwise a sweep will find it."""
        table = update.table
        if update.again:
            self._wake(table.id)
        if progress.under_way or table.id in self._reconciler.wanted:
            return
        progress.askers.dismiss()
        if waits := [wait.due for name, wait in progress.backoffs.items() if name != _TABLE]:
            progress.skip_sweeps = (table.revision, min(waits) if whole else 0)
        elif whole and not any(mover.is_due(table) for mover in self.movers):
            await self._tables.finished.prune_snapshots(table)
            await self._store.settle(table.id, table.revision)

    async def _run_task(self, update: TableUpdate, progress: _Progress, task: DeliveryTask) -> None:
        """Starts a task, and waits until it ends or Discord is slow about it.

        For any but the board, it waits only until the next move.
        """
        table_id, stop_waiting, outlasted_wait = update.table.id, asyncio.Event(), False

        async def run() -> None:
            try:
                await self._attempt(table_id, task.name, task.work, partial(task.where, update))
            finally:
                progress.under_way.discard(task.name)
            if outlasted_wait:
                self._wake(table_id)

        progress.under_way.add(task.name)
        self._started.add(started := patience.start(run(), stop_waiting.set))
        started.add_done_callback(self._started.discard)
        if task.name != BoardMessage.name:
            progress.stop_waiting = stop_waiting
            if progress.moved:
                asyncio.get_running_loop().call_soon(stop_waiting.set)
        await stop_waiting.wait()
        outlasted_wait, progress.stop_waiting = True, None

    def _must_wait(self, progress: _Progress, name: str, where: object, *, moved: bool) -> bool:
        wait = progress.backoffs.get(name)
        return wait is not None and wait.holds(where, self._sweep_time, moved=moved)

    async def _attempt(
        self, table_id: int, name: str, work: Work, where: Callable[[], object] = lambda: None
    ) -> None:
        progress = self._progress[table_id]
        access_changes = progress.access_changes
        try:
            await work()
        except Exception as error:
            if isinstance(error, retries.EXPECTED) or not await self._is_deleted(table_id):
                retries.report(log, f"Table {table_id} ({name.split()[0]})", error)
                progress.backoffs[name] = retries.after(
                    error, progress.backoffs.get(name), self._sweep_time, where()
                )
            if progress.access_changes != access_changes:  # it may have been refused just before that
                progress.backoffs.pop(name, None)
                self._wake(table_id)
        else:
            progress.backoffs.pop(name, None)

    async def _is_deleted(self, table_id: int) -> bool:
        """Whether the table is gone. One in direct messages is deleted when its person is forgotten, at any moment."""
        with suppress(StoreTrouble):
            return await self._tables.directory.table(table_id) is None
        return False
