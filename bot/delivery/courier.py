"""Reconciles Discord with the store. Nothing is queued: whatever is behind is brought up to date."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import discord

from bot.delivery import backoff, blocked, errands, hands, lobby, patience, places
from bot.delivery.backoff import Backoff
from bot.delivery.clicked import ClickedMessages
from bot.delivery.errands import Errand
from bot.delivery.roster import Roster
from bot.delivery.round import BOARD, LOBBY, Round
from bot.delivery.slots import Slots
from bot.delivery.uploads import UploadLimits
from bot.panels.emoji import NONE, Emoji
from engines.core import incidents
from engines.store.database import StoreTrouble
from engines.store.deliveries import Delivery, DeliveryStore
from engines.store.models import Status, Table
from engines.tables.service import Tables, computers_due

log = logging.getLogger(__name__)

SWEEP_SECONDS = 15
# Computers that answer within this time share one post with the move before theirs.
_BATCH_SECONDS = 1.5
_SWEPT_AT_ONCE = 8
# With more tables than this being delivered, boards come first, and hands that nobody needs yet wait for a sweep.
_RUSH = 20
_COMPUTERS, _ASKERS, _TABLE = "computers", "askers", "table"  # these fail and wait as an audience does
_MOVED, _IN_PRIVATE = "moved", "private"  # news for the process that serves a table


@dataclass(slots=True)
class _Progress:
    """The state of one table's delivery, kept for as long as it is owed anything."""

    guild_id: int | None = None
    wanted: bool = False  # another round
    moved: bool = False  # the table has changed since its last round began
    in_private: bool = False
    under_way: set[str] = field(default_factory=set)  # the audiences whose errand has not ended
    backoffs: dict[str, Backoff] = field(default_factory=dict)
    rests: tuple[int, int] = (0, 0)  # at this revision, no sweep before this one can do anything for it
    go_on: asyncio.Event | None = None  # ends the round's wait for an errand that a new board may overtake
    askers: blocked.Askers = field(default_factory=blocked.Askers)


class Courier:
    def __init__(
        self, client: discord.Client, tables: Tables, store: DeliveryStore, roster: Roster | None = None
    ) -> None:
        self._client = client
        self._roster = roster or Roster(tables.peers)
        self._tables = tables
        self._store = store
        self.emoji: dict[str, Emoji] = {}  # by game, once they are uploaded
        self.clicked = ClickedMessages()
        self.after_round: list[Callable[[Round], None]] = []  # for features that follow what tables do
        self._uploads = UploadLimits()
        self._slots = Slots()
        self._progress: dict[int, _Progress] = {}
        self._running: dict[int, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._sweeps = 0
        self._stopped = False
        tables.on_change.append(self._changed)
        tables.peers.listeners.append(self._hear)

    def _changed(self, table: Table) -> None:
        if self._roster.serves(table.guild_id):
            self.nudge(table.id)
        else:
            self._tables.peers.tell(_MOVED, table.id, table.guild_id)

    def _hear(self, topic: str, numbers: Sequence[int]) -> None:
        if topic == _MOVED and self._roster.serves(numbers[1]) and not self._stopped:
            self.nudge(numbers[0])
        elif topic == _IN_PRIVATE and numbers[0] in self._progress:
            self.asked_in_private(numbers[0])

    def nudge(self, table_id: int, *, asked_in_private: bool = False) -> None:
        """Starts a round for a table that has changed. `Tables` sees to that, so no command calls it."""
        progress = self._wake(table_id)
        progress.moved, progress.in_private = True, asked_in_private
        if progress.go_on:
            progress.go_on.set()

    def asked_in_private(self, table_id: int) -> None:
        """Notes that a private panel goes on with the next question. Call it straight after the move."""
        if progress := self._progress.get(table_id):
            progress.in_private = True
        else:
            self._tables.peers.tell(_IN_PRIVATE, table_id)

    def heard_from(self, table_id: int, interaction: discord.Interaction) -> None:
        """Has the person told why, if the table cannot be shown. Call it once their interaction has been answered."""
        if progress := self._progress.get(table_id):
            progress.askers.add(interaction)
            if progress.askers and progress.backoffs.keys() & {BOARD, LOBBY}:
                self._wake(table_id)

    @property
    def backlog(self) -> int:
        return len(self._running)

    @property
    def backed_off(self) -> int:
        """How many audiences are being left alone after a failure."""
        return sum(len(progress.backoffs) for progress in self._progress.values())

    async def sweep(self) -> None:
        """Picks up what a failure or a restart left behind, a few tables at a time."""
        self._sweeps += 1
        started: set[asyncio.Task[None]] = set()
        for table_id, guild_id, revision in await self._store.behind_by_server():
            rests_at, until = self._progress[table_id].rests if table_id in self._progress else (0, 0)
            resting = rests_at == revision and self._sweeps < until
            busy = table_id in self._running or self._slots.crowded(guild_id, _RUSH)
            if self._roster.serves(guild_id) and not (resting or busy):
                self._wake(table_id).guild_id = guild_id
                started.add(self._running[table_id])
                if len(started) >= _SWEPT_AT_ONCE:
                    _, started = await asyncio.wait(started, return_when=asyncio.FIRST_COMPLETED)

    def refused_in(self, guild_id: int) -> set[int]:
        """The server's tables that have an audience backed off."""
        return {
            n for n, progress in self._progress.items() if progress.guild_id == guild_id and progress.backoffs
        }

    def try_again(self, table_id: int) -> None:
        """Tries the audiences at the table's place again at once."""
        progress = self._wake(table_id)
        progress.backoffs = {name: wait for name, wait in progress.backoffs.items() if wait.where is None}

    async def stop(self) -> None:
        self._stopped = True
        while tasks := list(self._tasks):
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._tasks.difference_update(tasks)
        self._running.clear()

    async def adopt_lobby(self, table: Table, posting: Awaitable[int]) -> None:
        """Takes as the lobby's message one that is being posted as the answer to a command."""
        async with self._lock(table.id):
            await self._store.record(
                table.id, Delivery(LOBBY, table.channel_id, await posting, 0, table.revision)
            )

    async def note_parent(self, table: Table, channel: object) -> None:
        """Records the channel around the thread, if a table is opened in one. Call it with the table's channel."""
        if records := places.parent(table, channel):
            await self._store.record(table.id, *records)

    async def place_of(self, table: Table) -> int | None:
        return await self._store.channel_of(table.id, LOBBY if table.status is Status.LOBBY else BOARD)

    async def home_of(self, table: Table) -> int:
        """The place where the table's lobby is, or is about to be. For a private table that takes a new thread."""
        async with self._lock(table.id):
            await lobby.find_home(round_ := await self._round(table.id))
            return round_.last(BOARD).channel_id or round_.last(LOBBY).channel_id or round_.place

    async def dms_closed(self, table: Table, seat: int) -> bool:
        shown = (await self._store.of_table(table.id)).get(hands.audience(table, seat))
        return shown is not None and shown.digest == hands.CLOSED

    async def retry_dms(self, table: Table, seat: int) -> bool:
        """Tries a person's direct messages again, and says whether they are open."""
        async with self._lock(table.id):
            round_ = await self._round(table.id)
            last = replace(round_.last(hands.audience(table, seat)), message_id=None, digest="")
            return await hands.send(round_, await self._tables.open(round_.table), seat, last)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._tables.peers.lock(f"delivery {table_id}")

    async def _round(self, table_id: int) -> Round:
        table = await self._tables.get(table_id)
        people = await self._tables.settings_at(table)
        delivered, emoji = await self._store.of_table(table_id), self.emoji.get(table.game, NONE)
        return Round(
            self._client,
            self._tables,
            self._store,
            table,
            delivered,
            people,
            emoji=emoji,
            clicked=self.clicked,
            asked_in_private=table_id in self._progress and self._progress[table_id].in_private,
            uploads=self._uploads,
        )

    def _keep(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self._keep(asyncio.create_task(work))

    def _wake(self, table_id: int) -> _Progress:
        progress = self._progress.setdefault(table_id, _Progress())
        progress.wanted, progress.rests = True, (0, 0)
        if table_id not in self._running:
            self._running[table_id] = self._spawn(self._run(table_id, progress))
        return progress

    async def _run(self, table_id: int, progress: _Progress) -> None:
        try:
            while progress.wanted:
                moved, progress.wanted = progress.moved, False
                for name, work in ((_COMPUTERS, self._let_computers_move), (_TABLE, self._deliver)):
                    if not self._holds(progress, name, None, moved=moved):
                        await self._attempt(table_id, Errand(name, partial(work, table_id, progress), False))
        finally:
            self._running.pop(table_id, None)
            if BOARD not in progress.under_way:
                progress.in_private = False
            if not (progress.under_way or progress.backoffs):
                del self._progress[table_id]

    async def _let_computers_move(self, table_id: int, progress: _Progress) -> None:
        until = time.perf_counter() + _BATCH_SECONDS
        while await self._tables.play_computer(table_id):
            if time.perf_counter() > until:
                progress.wanted = True
                break

    async def _deliver(self, table_id: int, progress: _Progress) -> None:
        """Delivers one round. An audience that is slow or has failed is passed over, and keeps no other waiting."""
        if progress.guild_id is None:
            progress.guild_id = (await self._tables.get(table_id)).guild_id
        # The table is read only once it has a slot, so in a burst it is drawn as it stands by then.
        async with self._slots.held(progress.guild_id), self._lock(table_id):
            # What these errands record may come too late for this round to read.
            passed_over, moved, progress.moved = set(progress.under_way), progress.moved, False
            round_, rush = await self._round(table_id), self._slots.crowded(progress.guild_id, _RUSH)
            installed = round_.table.game in self._tables.games
            owed = await errands.owed(round_, rush=rush) if installed else []
            for errand in owed:
                name = errand.audience
                if not (
                    name in passed_over or self._holds(progress, name, errand.where(round_), moved=moved)
                ):
                    await self._run_errand(round_, progress, errand)
            if (notice := blocked.notice(round_)) and progress.askers and _ASKERS not in progress.under_way:
                await self._run_errand(
                    round_, progress, Errand(_ASKERS, partial(progress.askers.tell, notice))
                )
        for listener in self.after_round:
            listener(round_)
        if not rush:
            for name in progress.backoffs.keys() - {
                _COMPUTERS,
                _TABLE,
                *(errand.audience for errand in owed),
            }:
                del progress.backoffs[name]
        await self._conclude(round_, progress, whole=not (rush or passed_over))

    async def _conclude(self, round_: Round, progress: _Progress, *, whole: bool) -> None:
        table = round_.table
        progress.wanted |= round_.again
        if progress.under_way or progress.wanted:
            return
        progress.askers.dismiss()
        if waits := [wait.due for name, wait in progress.backoffs.items() if name != _TABLE]:
            progress.rests = (table.revision, min(waits) if whole else 0)
        elif whole and not computers_due(table):
            await self._tables.put_away(table)
            await self._store.settle(table.id, table.revision)

    async def _run_errand(self, round_: Round, progress: _Progress, errand: Errand) -> None:
        """Starts an errand, and waits until it ends or Discord is slow about it.

        For any but the board, it waits only until the next move.
        """
        table_id, go_on, left = round_.table.id, asyncio.Event(), False

        async def run() -> None:
            try:
                await self._attempt(table_id, errand, round_)
            finally:
                progress.under_way.discard(errand.audience)
            if left:
                self._wake(table_id)

        progress.under_way.add(errand.audience)
        self._keep(patience.start(run(), go_on.set))
        if errand.audience != BOARD:
            progress.go_on = go_on
            if progress.moved:
                asyncio.get_running_loop().call_soon(go_on.set)
        await go_on.wait()
        left, progress.go_on = True, None

    def _holds(self, progress: _Progress, audience: str, where: object, *, moved: bool) -> bool:
        wait = progress.backoffs.get(audience)
        return wait is not None and wait.holds(where, self._sweeps, moved=moved)

    async def _attempt(self, table_id: int, errand: Errand, round_: Round | None = None) -> None:
        progress, name = self._progress[table_id], errand.audience
        try:
            await errand.work()
        except Exception as error:
            if not isinstance(error, backoff.EXPECTED) and await self._is_deleted(table_id):
                return
            _report(table_id, name.split()[0], error)
            where = errand.where(round_) if round_ else None
            progress.backoffs[name] = backoff.after(error, progress.backoffs.get(name), where, self._sweeps)
        else:
            progress.backoffs.pop(name, None)

    async def _is_deleted(self, table_id: int) -> bool:
        """Whether the table is gone. One in direct messages goes when its person is forgotten, even in mid-round."""
        with suppress(StoreTrouble):
            return await self._tables.directory.table(table_id) is None
        return False


def _report(table_id: int, part: str, error: Exception) -> None:
    if isinstance(error, backoff.EXPECTED):
        log.warning("Table %s is behind (%s), and will be tried again: %s", table_id, part, error)
    else:
        incidents.report(log, f"Table {table_id} could not be brought up to date ({part})", error)
