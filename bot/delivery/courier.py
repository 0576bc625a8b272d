"""Reconciles Discord with the store. Nothing is queued: whatever is behind is brought up to date."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.delivery import board, hands, lobby, reminders
from bot.delivery.clicked import ClickedMessages
from bot.delivery.round import BOARD, LOBBY, Round
from bot.panels.emoji import NONE, Emoji
from engines.core import incidents
from engines.store.database import StoreTrouble
from engines.store.deliveries import DeliveryStore
from engines.store.records import Delivery, Status, Table
from engines.tables.service import Tables, computers_due

log = logging.getLogger(__name__)

SWEEP_SECONDS = 15
# Sweeps to sit out after a failure: at first, and at most. Discord bans a bot that keeps being refused.
_AFTER_A_FAULT, _AFTER_A_REFUSAL = (1, 20), (40, 5760)
# Computers that answer within this time share one post with the move before theirs.
_BATCH_SECONDS = 1.5
_SWEPT_AT_ONCE, _DELIVERED_AT_ONCE = 8, 32
# With more tables than this being delivered, boards come first, and hands that nobody needs yet wait for a sweep.
_RUSH = 20


@dataclass(slots=True)
class _Backoff:
    length: int
    left: int


class Courier:
    def __init__(self, client: discord.Client, tables: Tables, store: DeliveryStore) -> None:
        self._client = client
        self._tables = tables
        self._store = store
        self.emoji: dict[str, Emoji] = {}  # by game, once they are uploaded
        self.clicked = ClickedMessages()
        self._running: dict[int, asyncio.Task[None]] = {}
        self._places = asyncio.Semaphore(_DELIVERED_AT_ONCE)
        self._delivering = 0
        self._wanted: set[int] = set()
        self._in_private: set[int] = set()
        self._backoff: dict[int, _Backoff] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def nudge(self, table_id: int, *, asked_in_private: bool = False) -> None:
        """Call after every change to a table, and say if a private panel goes on with the next question."""
        (self._in_private.add if asked_in_private else self._in_private.discard)(table_id)
        self._wanted.add(table_id)
        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(self._run(table_id))

    @property
    def backlog(self) -> int:
        return len(self._running)

    async def keep_time(self) -> None:
        """Lets the clock act wherever something has fallen due. The next sweep delivers it."""
        await self._tables.clock.beat()
        for table_id in await self._tables.store.to_wake(self._tables.clock.now()):
            await self._attempt(table_id, partial(self._tables.tick, table_id))

    async def sweep(self) -> None:
        """Picks up what a failure or a restart left behind, a few tables at a time."""
        behind = await self._store.behind()
        started: set[asyncio.Task[None]] = set()
        for table_id in behind:
            if self._delivering > _RUSH:
                return
            if (backoff := self._backoff.get(table_id)) and backoff.left > 1:
                backoff.left -= 1
            elif table_id not in self._running:
                self.nudge(table_id)
                started.add(self._running[table_id])
                if len(started) >= _SWEPT_AT_ONCE:
                    _, started = await asyncio.wait(started, return_when=asyncio.FIRST_COMPLETED)

    async def stop(self) -> None:
        running = list(self._running.values())
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        self._running.clear()

    async def adopt_lobby(self, table: Table, posting: Awaitable[int]) -> None:
        """Takes as the lobby's message one that is being posted as the answer to a command."""
        async with self._lock(table.id):
            await self._store.record(
                table.id, Delivery(LOBBY, table.channel_id, await posting, 0, table.revision)
            )

    async def place_of(self, table: Table) -> int | None:
        shown = (await self._store.of_table(table.id)).get(BOARD)
        return shown.channel_id if shown else None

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
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _round(self, table_id: int) -> Round:
        table = await self._tables.get(table_id)
        people = await self._tables.people.settings([s.user_id for s in table.seats if s.user_id is not None])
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
            asked_in_private=table_id in self._in_private,
        )

    async def _run(self, table_id: int) -> None:
        try:
            while table_id in self._wanted:
                self._wanted.discard(table_id)
                await self._attempt(table_id, partial(self._catch_up, table_id))
        finally:
            self._running.pop(table_id, None)
            self._in_private.discard(table_id)

    async def _let_computers_move(self, table_id: int) -> None:
        until = time.perf_counter() + _BATCH_SECONDS
        while await self._tables.play_computer(table_id):
            if time.perf_counter() > until:
                self._wanted.add(table_id)
                break

    async def _catch_up(self, table_id: int) -> None:
        done = [await self._attempt(table_id, partial(self._let_computers_move, table_id))]
        # The table is read only once it has a place, so in a burst it is drawn as it stands by then.
        async with self._place(), self._lock(table_id):
            round_, rush = await self._round(table_id), self._delivering > _RUSH
            # One audience's trouble does not keep the others waiting.
            done += [await self._attempt(table_id, errand) for errand in await self._errands(round_, rush)]
        if round_.again:
            self._wanted.add(table_id)
        if all(done):
            self._backoff.pop(table_id, None)
            if round_.table.status is Status.FINISHED:
                await self._tables.store.prune(table_id)
            if not (rush or computers_due(round_.table)):
                await self._store.settle(table_id, round_.table.revision)

    @asynccontextmanager
    async def _place(self) -> AsyncIterator[None]:
        self._delivering += 1
        try:
            async with self._places:
                yield
        finally:
            self._delivering -= 1

    async def _errands(self, round_: Round, rush: bool) -> list[Callable[[], Awaitable[None]]]:
        table = round_.table
        if table.status in (Status.LOBBY, Status.CANCELLED):
            return [partial(lobby.update, round_)]
        sitting = await self._tables.open(table)
        shown = [partial(board.update, round_, sitting)]
        own = [
            partial(errand, round_, sitting, n)
            for errand in (hands.update, reminders.update)
            for n in table.people
            if table.seats[n].awaited or not rush
        ]
        return [
            # Where both go to one place, the board stays the last message.
            *(own + shown if table.direct else shown + own),
            partial(board.retire_old_boards, round_),
            partial(lobby.update, round_),
        ]

    async def _attempt(self, table_id: int, errand: Callable[[], Awaitable[None]]) -> bool:
        try:
            await errand()
        except (discord.HTTPException, aiohttp.ClientError, OSError, StoreTrouble) as error:
            log.warning("Table %s is behind, and will be tried again: %s", table_id, error)
            refused = isinstance(error, discord.Forbidden | discord.NotFound)
            self._wait(table_id, *(_AFTER_A_REFUSAL if refused else _AFTER_A_FAULT))
        except Exception as error:
            incidents.report(log, f"Table {table_id} could not be brought up to date", error)
            self._wait(table_id, *_AFTER_A_REFUSAL)
        else:
            return True
        return False

    def _wait(self, table_id: int, first: int, most: int) -> None:
        earlier = self._backoff.get(table_id)
        length = max(first, min(most, 2 * earlier.length if earlier else 0))
        self._backoff[table_id] = _Backoff(length, length)
