"""Brings one person's inbox up to date in their direct messages."""

import hashlib
from dataclasses import dataclass, replace

import discord

from bot.delivery import codes, sending
from bot.delivery.courier import Courier
from bot.features.inbox import calling, panel
from bot.features.inbox.calling import Cause
from bot.messages.post import Post
from engines.store.inboxes import Inbox, InboxState
from engines.store.models.log import EntryKind
from engines.store.models.settings import Calls, Person
from engines.store.models.table import Status, Table
from engines.tables.people.waits import Wait, waits_for
from engines.tables.service import Tables

_ENDED_FOR = 2 * 86400  # seconds for which a finished game is listed


@dataclass(frozen=True, slots=True)
class InboxMessage:
    client: discord.Client
    tables: Tables
    courier: Courier
    inbox: Inbox
    person: Person

    async def update(self) -> tuple[InboxState, float | None]:
        """Returns what the inbox shows now, and when it next needs a look."""
        shown = self.inbox.shown
        if self._wanted or (shown.message_id and not shown.closed):
            return await self._updated(self.tables.clock.wall())
        return shown, None

    @property
    def _wanted(self) -> bool:
        """Whether the person wants an inbox message. If not, one that is there already is still kept current."""
        return self.person.calls is not Calls.THREAD or (
            self.person.direct_messages and not self.inbox.shown.closed
        )

    async def _updated(self, wall: float) -> tuple[InboxState, float | None]:
        inbox, person = self.inbox, self.person
        own = await self.tables.directory.tables_of(inbox.user_id)
        running = [table for table in own if table.status is Status.RUNNING and not table.direct]
        waits, ended = waits_for(inbox.user_id, running), await self._ended(running, wall)
        causes = [cause for wait in waits for cause in await self._causes(wait)]
        causes += [cause for table, _ in ended for cause in calling.causes_of_end(table, person)]
        call = calling.decide(inbox, person, causes, wall, playing=bool(running or ended))
        shown = replace(
            call.shown,
            stops=tuple(f"{wait.table.id} {wait.seat.asked_at}" for wait in waits if wait.seat.plan.stopped),
            running=tuple(table.id for table in running),
            ended=tuple((table.id, at) for table, at in ended),
        )
        # A ping at the table cannot say why a plan has stopped, so that comes as a new message.
        stopped = person.calls is Calls.THREAD and not set(shown.stops) <= set(inbox.shown.stops)
        # For one table, and with the ping there, a list would add nothing.
        worth_having = bool(waits) and (len(running) > 1 or person.calls is not Calls.THREAD or stopped)
        try:
            if call.sounds or worth_having or shown.message_id:
                places = [(table, await self.courier.place_of(table)) for table, _ in ended]
                post = panel.inbox(
                    self.courier.writers.private(person),
                    self.tables.games,
                    running,
                    waits,
                    places,
                    calls_once=person.calls is Calls.DIRECT,
                )
                shown = await self._show(
                    shown, post, anew=call.sounds or (stopped and self._wanted), sounds=call.sounds
                )
        except discord.HTTPException as error:
            if error.code not in codes.DMS_CLOSED:
                raise
            shown = replace(shown, closed=True)
            await self._fall_back([wait.table for wait in waits] + [table for table, _ in ended])
        return shown, call.look_again

    async def _ended(self, running: list[Table], wall: float) -> list[tuple[Table, float]]:
        shown, still = self.inbox.shown, {table.id for table in running}
        since = dict(shown.ended) | {table_id: wall for table_id in shown.running if table_id not in still}
        found = [
            (await self.tables.directory.table(n), at) for n, at in since.items() if wall < at + _ENDED_FOR
        ]
        return [(table, at) for table, at in found if table and table.status is Status.FINISHED][
            -panel.MOST_ENDED :
        ]

    async def _causes(self, wait: Wait) -> list[Cause]:
        if self.person.calls is Calls.THREAD:
            return []
        before = await self.tables.directory.log(wait.table, wait.seat.asked_at - 1, wait.seat.asked_at)
        own_doing = any(e.kind is EntryKind.MOVE and e.seat == wait.number and not e.planned for e in before)
        return calling.causes_of(wait, self.person, own_doing=own_doing, not_before=await self._call_at(wait))

    async def _call_at(self, wait: Wait) -> float:
        """Someone who is at the table is called only once they have done nothing there for a while."""
        table, presence, user_id = wait.table, self.courier.presence, self.inbox.user_id
        place, time = await self.courier.place_of(table), self.tables.clock.of(table.guild_id)
        if not (seen := presence.seen_at(user_id, table, place)):
            return 0
        asked = seen if wait.seat.since is None else time.wall - (time.now - wait.seat.since)
        call_at = presence.call_at(user_id, table, place, asked)
        return call_at if call_at > asked else 0

    async def _show(self, shown: InboxState, post: Post, *, anew: bool, sounds: bool) -> InboxState:
        """Shows the inbox. An edit makes no sound, so a call is a new message, and the old one is deleted."""
        words = hashlib.sha256(f"{post.parts[0]}".encode()).hexdigest()[:16]
        messenger, changed = self.courier.messenger, words != shown.words
        if anew or (changed and self._wanted):
            channel_id = shown.channel_id or await messenger.direct_channel(self.inbox.user_id)
            key = f"{channel_id} {shown.message_id} {words} {sounds}".encode()
            sent = await messenger.edit_or_post(shown, channel_id, post, key, anew=anew, silent=not sounds)
            if sent != shown.message_id:
                replaced = (*shown.replaced, *filter(None, [shown.message_id]))
                shown = replace(
                    shown,
                    channel_id=channel_id,
                    message_id=sent,
                    replaced=replaced,
                    words=words,
                    closed=False,
                )
                await self.tables.inboxes.record(self.inbox.user_id, shown)
        elif changed:
            await messenger.edit(shown, post)
        for message_id in shown.replaced:
            await messenger.delete(shown.channel_id, message_id)
        return replace(shown, words=words, replaced=())

    async def _fall_back(self, listed: list[Table]) -> None:
        """Goes back to calls at the table for someone whose direct messages are closed, who would else get none."""
        user_id = self.inbox.user_id
        if self.person.calls is Calls.THREAD:
            return
        await self.tables.scheduler.set_person(user_id, replace(self.person, calls=Calls.THREAD))
        for table in listed[:1]:
            place = await self.courier.place_of(table) or table.channel_id
            key = f"back to threads {user_id} {self.inbox.changes}".encode()
            notice = panel.back_to_threads(self.courier.writers.public(), user_id)
            await sending.send(self.client, place, notice, key)
