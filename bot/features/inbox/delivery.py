"""Decides when each inbox is brought up to date. The store says which are behind."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery import patience, retries
from bot.delivery.courier import Courier
from bot.delivery.reconciler import Reconciler
from bot.delivery.table_update import TableUpdate
from bot.features.inbox.message import InboxMessage
from engines.store.database import StoreTrouble
from engines.store.inboxes import Inbox
from engines.store.models.settings import Calls
from engines.tables.service import Tables

log = logging.getLogger(__name__)

_CALLS_AT_ONCE, _SETTLED_AT_ONCE, _MOST_IN_A_SWEEP = 4, 100, 2000
_RUSH = 10  # with more tables than this being delivered, an inbox that calls nobody can wait


class Inboxes:
    def __init__(self, client: discord.Client, tables: Tables, courier: Courier) -> None:
        self._client, self._tables, self._courier = client, tables, courier
        self._visits: dict[int, float] = {}  # not yet stored
        self._reconciler = Reconciler("An inbox", self._take_turn)
        self._calling: set[int] = set()  # the people whose update may call them, and so goes first
        self._for_calls, self._for_the_rest = asyncio.Semaphore(_CALLS_AT_ONCE), asyncio.Semaphore(1)
        self._unchanged: list[Inbox] = []  # looked at, and not yet noted as current
        self._in_line = 0
        self._backoffs: dict[int, retries.Backoff] = {}

    def visited(self, user_id: int) -> None:
        self._visits[user_id] = self._tables.clock.wall()

    async def store_visits(self) -> None:
        """Stores the visits that have been noted. Call it before the clock decides on reminders."""
        visits, self._visits = self._visits, {}
        await self._tables.inboxes.visit(visits)

    def table_updated(self, update: TableUpdate) -> None:
        """Wakes the inboxes of the table's players.

        Those who are called at the table have had their call, so their inbox waits for a sweep.
        """
        for seat in update.table.seats:
            person = update.people.get(seat.user_id or 0)
            if (
                seat.user_id
                and person
                and (person.calls is not Calls.THREAD or (seat.awaited and seat.plan.stopped))
            ):
                self._wake(seat.user_id, calling=True)

    async def sweep(self) -> None:
        behind = [
            n
            for n in await self._tables.inboxes.behind(self._tables.clock.wall())
            if n not in self._reconciler.running
        ]
        for start in range(0, len(behind), _MOST_IN_A_SWEEP):
            for user_id, person in (
                await self._tables.directory.people(behind[start : start + _MOST_IN_A_SWEEP])
            ).items():
                self._wake(user_id, calling=person.calls is not Calls.THREAD)

    async def stop(self) -> None:
        await self._reconciler.stop()

    def _wake(self, user_id: int, *, calling: bool) -> None:
        if calling:
            self._calling.add(user_id)
        self._reconciler.wake(user_id)

    async def _take_turn(self, user_id: int) -> None:
        """Updates the inbox once its turn has come. A slow request gives up its turn, and goes on."""
        calling, go_on = user_id in self._calling, asyncio.Event()
        self._calling.discard(user_id)
        self._in_line += 1
        async with asyncio.TaskGroup() as group, self._for_calls if calling else self._for_the_rest:
            self._in_line -= 1
            if calling or self._courier.backlog <= _RUSH:
                patience.start(self._attempt(user_id), go_on.set, group.create_task)
                await go_on.wait()
        if not self._in_line or len(self._unchanged) >= _SETTLED_AT_ONCE:
            await self._settle_unchanged()

    async def _attempt(self, user_id: int) -> None:
        try:
            async with self._tables.peers.lock(f"inbox {user_id}"):
                await self._update(user_id)
        except Exception as error:
            retries.report(log, "An inbox", error)
            wait = retries.after(error, self._backoffs.get(user_id), self._tables.clock.wall())
            self._backoffs[user_id] = wait
            with suppress(StoreTrouble):
                await self._tables.inboxes.settle(await self._tables.inboxes.get(user_id), wait.due)
        else:
            self._backoffs.pop(user_id, None)

    async def _update(self, user_id: int) -> None:
        inbox, due = await self._tables.inboxes.get(user_id), self._tables.clock.wall()
        if inbox.is_behind(due):
            seen = replace(inbox, seen_at=self._visits.get(user_id, inbox.seen_at))
            person = await self._tables.directory.person(user_id)
            shown, look_again = await InboxMessage(
                self._client, self._tables, self._courier, seen, person
            ).update()
            if (shown, look_again) == (inbox.shown, inbox.due_at):
                self._unchanged.append(inbox)
            else:
                await self._tables.inboxes.settle(replace(inbox, shown=shown), look_again)

    async def _settle_unchanged(self) -> None:
        """Most looks change nothing, so they share one write. If that is lost, a sweep only looks again."""
        unchanged, self._unchanged = self._unchanged, []
        with suppress(StoreTrouble):
            await self._tables.inboxes.settle_unchanged(unchanged)
