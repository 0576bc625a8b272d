"""Decides whose inbox is brought up to date when. Like a table's, what is owed is in the store."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery import backoff, patience
from bot.delivery.courier import Courier
from bot.delivery.round import Round
from bot.features.inbox.message import InboxMessage
from engines.core import incidents
from engines.store.database import StoreTrouble
from engines.store.models import Calls
from engines.tables.service import Tables

log = logging.getLogger(__name__)

_CALLS_AT_ONCE, _MOST_IN_A_SWEEP = 4, 2000
_RUSH = 10  # with more tables than this being delivered, an inbox that calls nobody can wait
_TRY_AGAIN_SECONDS = 120


class Postman:
    def __init__(self, client: discord.Client, tables: Tables, courier: Courier) -> None:
        self._client, self._tables, self._courier = client, tables, courier
        self._visits: dict[int, float] = {}  # not yet stored
        self._wanted: set[int] = set()
        self._running: dict[int, asyncio.Task[None]] = {}
        self._for_calls, self._for_the_rest = asyncio.Semaphore(_CALLS_AT_ONCE), asyncio.Semaphore(1)
        courier.after_round.append(self._table_changed)

    def visited(self, user_id: int) -> None:
        self._visits[user_id] = self._tables.clock.wall()

    async def store_visits(self) -> None:
        """Stores the visits that have been noted. Call it before the clock decides on reminders."""
        visits, self._visits = self._visits, {}
        await self._tables.inboxes.visit(visits)

    def _table_changed(self, round_: Round) -> None:
        """Wakes the inboxes of the table's players.

        Those who are called at the table have had their call, so their inbox waits for a sweep.
        """
        for seat in round_.table.seats:
            person = round_.people.get(seat.user_id or 0)
            if (
                seat.user_id
                and person
                and (person.calls is not Calls.THREAD or (seat.awaited and seat.plan.stopped))
            ):
                self._wake(seat.user_id, self._for_calls)

    async def sweep(self) -> None:
        behind = [
            n for n in await self._tables.inboxes.behind(self._tables.clock.wall()) if n not in self._running
        ]
        for start in range(0, len(behind), _MOST_IN_A_SWEEP):
            for user_id, person in (
                await self._tables.directory.people(behind[start : start + _MOST_IN_A_SWEEP])
            ).items():
                self._wake(user_id, self._for_the_rest if person.calls is Calls.THREAD else self._for_calls)

    async def stop(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, user_id: int, lane: asyncio.Semaphore) -> None:
        self._wanted.add(user_id)
        if user_id not in self._running:
            self._running[user_id] = asyncio.create_task(self._run(user_id, lane))

    async def _run(self, user_id: int, lane: asyncio.Semaphore) -> None:
        """Updates a person's inbox for as long as that is wanted. A slow request gives up its place in the lane."""
        work: asyncio.Task[None] | None = None
        try:
            while user_id in self._wanted:
                async with lane:
                    self._wanted.discard(user_id)
                    if lane is self._for_the_rest and self._courier.backlog > _RUSH:
                        return
                    work = patience.start(self._attempt(user_id), (go_on := asyncio.Event()).set)
                    await go_on.wait()
                await work
        finally:
            del self._running[user_id]
            if work:
                work.cancel()

    async def _attempt(self, user_id: int) -> None:
        try:
            async with self._tables.peers.lock(f"inbox {user_id}"):
                await self._update(user_id)
        except Exception as error:
            if isinstance(error, backoff.EXPECTED):
                log.warning("An inbox is behind, and will be tried again: %s", error)
            else:
                incidents.report(log, "An inbox could not be brought up to date", error)
            with suppress(StoreTrouble):
                later = self._tables.clock.wall() + _TRY_AGAIN_SECONDS
                await self._tables.inboxes.settle(await self._tables.inboxes.get(user_id), later)

    async def _update(self, user_id: int) -> None:
        inbox, due = await self._tables.inboxes.get(user_id), self._tables.clock.wall()
        if inbox.is_behind(due):
            seen = replace(inbox, seen_at=self._visits.get(user_id, inbox.seen_at))
            person = await self._tables.directory.person(user_id)
            await InboxMessage(self._client, self._tables, self._courier, seen, person).update()
