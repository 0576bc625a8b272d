"""One pass over one table's audiences, and the few things that every audience needs from Discord."""

import hashlib
from dataclasses import dataclass, field, replace

import discord

from bot.delivery.clicked import ClickedMessages
from bot.panels.emoji import NONE, Emoji
from bot.panels.post import Post
from engines.core.events import Event
from engines.store.deliveries import DeliveryStore
from engines.store.records import Delivery, Entry, Person, Table
from engines.tables import history
from engines.tables.clock import is_quiet
from engines.tables.service import Tables

LOBBY, BOARD = "lobby", "board"

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_MANY_EDITS = 10003, 10008, 30046
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005
_PAST_EDITING = (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_MANY_EDITS, THREAD_ARCHIVED, THREAD_LOCKED)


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
    _log: list[Entry] = field(default_factory=list)
    _read_after: int | None = None

    def last(self, audience: str) -> Delivery:
        return self.delivered.get(audience) or Delivery(audience)

    @property
    def place(self) -> int:
        """The thread or channel in which the table plays."""
        return self.last(BOARD).channel_id or self.table.channel_id

    async def entries(self, after: int, until: int) -> list[Entry]:
        """The audiences ask for much the same, so each entry is read once."""
        unread = self.table.revision if self._read_after is None else self._read_after
        if after < unread:
            self._log[:0], self._read_after = await self.tables.store.log(self.table.id, after, unread), after
        return [entry for entry in self._log if after < entry.revision <= until]

    async def events(self, seat: int, after: int) -> list[Event]:
        return history.told(await self.entries(after, self.table.revision), seat)

    async def record(self, *deliveries: Delivery, done: str = "") -> None:
        await self.store.record(self.table.id, *deliveries, done=done)
        self.delivered.pop(done, None)
        self.delivered.update({delivery.audience: delivery for delivery in deliveries})

    async def send(self, channel_id: int, post: Post, purpose: str, *, silent: bool = False) -> int:
        """Discord drops a second message with the same purpose, for a few minutes: a retry posts no double."""
        nonce = hashlib.sha256(self.table.seed + f"nonce {channel_id} {purpose}".encode()).hexdigest()[:24]
        channel = self.client.get_partial_messageable(channel_id)
        post = self.emoji.added_to(replace(post, pings=self._pinged(post)))
        quiet = [is_quiet(self.people[user_id], self.tables.clock.wall()) for user_id in post.pings]
        silent = silent or (bool(quiet) and all(quiet))
        try:
            return (await channel.send(nonce=nonce, silent=silent, **post.to_send())).id
        except discord.HTTPException as error:
            if error.code != THREAD_ARCHIVED:
                raise
        await self.client.http.edit_channel(channel_id, archived=False)
        return (await channel.send(nonce=nonce, silent=silent, **post.to_send())).id

    async def send_as(self, call: Post, post: Post, purpose: str) -> int:
        """Posts to the table, with the call's words for a notification: the call is sent, and turned into it."""
        if not self._pinged(call):
            return await self.send(self.place, post, purpose)
        message_id = await self.send(self.place, call, purpose)
        message = self.client.get_partial_messageable(self.place).get_partial_message(message_id)
        await message.edit(
            content=None, **self.emoji.added_to(replace(post, pings=self._pinged(post))).to_edit()
        )
        return message_id

    def _pinged(self, post: Post) -> list[int]:
        return [user_id for user_id in post.pings if self.people[user_id].pings]

    async def edit(self, delivery: Delivery, post: Post) -> bool:
        """False if there is no message, or it cannot be edited any more."""
        if delivery.channel_id is None or delivery.message_id is None:
            return False
        channel, post = self.client.get_partial_messageable(delivery.channel_id), self.emoji.added_to(post)
        if await self.clicked.edit(delivery.message_id, post):
            return True
        try:
            await channel.get_partial_message(delivery.message_id).edit(**post.to_edit())
        except discord.HTTPException as error:
            if error.code in _PAST_EDITING:
                return False
            raise
        return True
