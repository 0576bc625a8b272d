"""One pass over one table's audiences, and the few things that every audience needs from Discord."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ParamSpec, TypeVar

import discord

from bot.delivery import codes, sending
from bot.delivery.backoff import EXPECTED
from bot.delivery.clicked import ClickedMessages
from bot.delivery.patience import ask, within
from bot.delivery.uploads import UploadLimits
from bot.panels import text
from bot.panels.call import silent_ping
from bot.panels.emoji import NONE, Emoji
from bot.panels.post import Post
from engines.core.events import Event
from engines.store.deliveries import Delivery, DeliveryStore, hand_of
from engines.store.models import Entry, Person, Status, Table
from engines.tables import history
from engines.tables.service import Tables
from engines.tables.waits import called_at_table

P = ParamSpec("P")
T = TypeVar("T")
LOBBY, BOARD = "lobby", "board"
CALL = "call"  # begins the record of a call that has not become the board

# Longer than a channel's ordinary rate limit makes an edit wait.
EDIT_SECONDS = 7.0


@dataclass(slots=True)
class Round:
    client: discord.Client
    tables: Tables
    store: DeliveryStore
    table: Table
    delivered: dict[str, Delivery]
    people: dict[int, Person]
    again: bool = False  # the round itself has changed the table
    emoji: Emoji = NONE
    clicked: ClickedMessages = field(default_factory=ClickedMessages)
    asked_in_private: bool = False  # a private panel shows the present question
    uploads: UploadLimits = field(default_factory=UploadLimits)
    pinged: set[tuple[int, int]] = field(default_factory=set)  # in this round: each channel and person
    _reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    _log: list[Entry] = field(default_factory=list)
    _read_after: int | None = None

    def last(self, audience: str) -> Delivery:
        return self.delivered.get(audience) or Delivery(audience)

    @property
    def place(self) -> int:
        """The thread or channel in which the table plays."""
        lobby = self.last(LOBBY).channel_id if self.table.status is Status.LOBBY else None
        return self.last(BOARD).channel_id or lobby or self.table.channel_id

    async def entries(self, after: int, until: int) -> list[Entry]:
        """The log's entries between two revisions. The audiences ask for much the same, so each is read once."""
        async with self._reading:
            unread = self.table.revision if self._read_after is None else self._read_after
            if after < unread:
                self._log[:0] = await self.tables.directory.log(self.table, after, unread)
                self._read_after = after
        return [entry for entry in self._log if after < entry.revision <= until]

    async def events(self, seat: int, after: int) -> list[Event]:
        return history.told(await self.entries(after, self.table.revision), seat)

    async def record(self, *deliveries: Delivery, done: str = "") -> None:
        await self.store.record(self.table.id, *deliveries, done=done)
        self.delivered.pop(done, None)
        self.delivered.update({delivery.audience: delivery for delivery in deliveries})

    async def run_rules(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        return await self.tables.run_rules(self.table, job, *arguments, **named)

    async def direct_channel(self, user_id: int) -> int:
        known = self.table.channel_id if self.table.direct else self.last(hand_of(user_id)).channel_id
        return known or (await ask(self.client.create_dm(discord.Object(user_id)))).id

    async def send(self, channel_id: int, post: Post, purpose: str, *, silent: bool = False) -> int:
        """Posts a message, and returns its id.

        A message sounds for all whom it pings or for none, so sleepers get a silent one of their own.
        """
        pings = self._pinged(post)
        if asleep := [] if silent else self._sleepers(pings):
            if asleep == pings:
                silent = True
            else:
                await self._post(channel_id, silent_ping(asleep), f"{purpose} asleep", silent=True)
                pings = [user_id for user_id in pings if user_id not in asleep]
        return await self._post(channel_id, replace(post, pings=pings), purpose, silent=silent)

    async def _post(self, channel_id: int, post: Post, purpose: str, *, silent: bool) -> int:
        """Posts one message, and returns its id.

        Discord drops a second message with the same purpose, for a few minutes: a retry posts no double.
        """
        key = self.table.seed + f"nonce {self.table.id} {channel_id} {purpose}".encode()
        send = partial(sending.send, self.client, channel_id, key=key, silent=silent)
        message_id = await self.uploads.deliver(
            channel_id, self._dressed(post), send, self.tables.clock.wall()
        )
        self.pinged.update((channel_id, user_id) for user_id in post.pings)
        return message_id

    async def send_as(self, call: Post, post: Post, purpose: str) -> int:
        """Posts to the table, with the call's words for a notification: the call is sent, and turned into it.

        If Discord will not turn it, the post follows without a sound. If that fails too, the call stays, and a retry
        goes on from it, so that nobody is pinged twice.
        """
        if not self._pinged(call):
            return await self.send(self.place, post, purpose)
        present = (self.place, self.table.revision)
        sent = next((each for each in self.calls if (each.channel_id, each.revision) == present), None)
        if sent is None:
            message_id = await self.send(self.place, call, purpose)
            sent = Delivery(f"{CALL} {message_id}", self.place, message_id, revision=self.table.revision)
        if not await self._turn_into(sent, post):
            await self.record(sent)
            return await self.send(self.place, post, f"{purpose} after its call", silent=True)
        if sent.audience in self.delivered:
            await self.record(done=sent.audience)
        assert sent.message_id is not None
        return sent.message_id

    async def _turn_into(self, call: Delivery, post: Post) -> bool:
        with suppress(*EXPECTED):
            return await self.edit_promptly(call, post, content=None)
        return False

    @property
    def calls(self) -> list[Delivery]:
        """The calls that have not become the board, and are still posted."""
        return [each for audience, each in self.delivered.items() if audience.startswith(CALL)]

    def _dressed(self, post: Post) -> Post:
        return self.emoji.added_to(text.naming_unpinged(replace(post, pings=self._pinged(post)), self.table))

    def _pinged(self, post: Post) -> list[int]:
        return [n for n in post.pings if self.people[n].pings and called_at_table(self.people[n], self.table)]

    def _sleepers(self, pings: list[int]) -> list[int]:
        wall = self.tables.clock.wall()
        return [n for n in pings if sending.is_resting(self.people[n], wall)]

    async def delete(self, delivery: Delivery) -> None:
        """Deletes a message that is no audience's any more, and its record. One that Discord refuses to is left."""
        try:
            await ask(self.client.http.delete_message(delivery.channel_id or 0, delivery.message_id or 0))
        except discord.HTTPException as error:
            if not codes.is_refusal(error):
                raise
        await self.record(done=delivery.audience)

    async def edit_promptly(self, delivery: Delivery, post: Post, **more: None) -> bool:
        """Edits as `edit` does, for what people are waiting to see. Also returns False if Discord is too slow."""
        return bool(await within(EDIT_SECONDS, self.edit(delivery, post, **more)))

    async def edit(self, delivery: Delivery, post: Post, **more: None) -> bool:
        """Edits the delivery's message. Returns False if there is none, or Discord refuses to edit it."""
        channel_id, message_id = delivery.channel_id, delivery.message_id
        if channel_id is None or message_id is None:
            return False
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)

        async def edit(post: Post) -> None:
            if more or not await ask(self.clicked.edit(message_id, post)):
                await ask(message.edit(**dict[str, Any](post.to_edit(), **more)))

        try:
            await self.uploads.deliver(channel_id, self._dressed(post), edit, self.tables.clock.wall())
        except discord.HTTPException as error:
            if not codes.is_refusal(error):
                raise
            return False
        return True
