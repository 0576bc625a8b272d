"""One pass that brings a table's messages up to date: the table as it was read, its notes, and ways to post."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import ParamSpec, TypeVar

import discord

from bot.delivery import sending
from bot.delivery.messenger import Messenger
from bot.delivery.notes import BoardMessage, CallMessage, LobbyMessage, MessageNote, Note
from bot.delivery.retries import EXPECTED
from bot.messages import text
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter, Writers
from engines.core.events import Event
from engines.core.game import AnyGame
from engines.store.deliveries import Delivery, DeliveryStore, hand_of
from engines.store.models.log import Entry
from engines.store.models.settings import Person
from engines.store.models.table import Status, Table
from engines.tables import game_log
from engines.tables.people.waits import called_at_table
from engines.tables.service import Tables

P = ParamSpec("P")
T = TypeVar("T")
N = TypeVar("N", bound=Note)


@dataclass(slots=True)
class TableUpdate:
    client: discord.Client
    messenger: Messenger
    tables: Tables
    store: DeliveryStore
    table: Table
    rows: dict[str, Delivery]  # the notes as they are stored, by key
    people: dict[int, Person]
    writers: Writers
    rush: bool = False  # so many tables are waiting that players who are not awaited can wait for a sweep
    again: bool = False  # this update has itself changed the table, so another must follow
    pinged: set[tuple[int, int]] = field(default_factory=set)  # in this update: each channel and person
    _reading: asyncio.Lock = field(default_factory=asyncio.Lock)
    _log: list[Entry] = field(default_factory=list)
    _read_after: int | None = None

    @property
    def game(self) -> AnyGame:
        return self.tables.games[self.table.game]

    @property
    def say(self) -> MarkdownWriter:
        """The writer of what the whole table reads."""
        return self.writers.public(self.table, self.people.values())

    def say_to(self, user_id: int) -> MarkdownWriter:
        return self.writers.private(self.people[user_id], self.table)

    @property
    def place(self) -> int:
        """The thread or channel in which the table plays."""
        lobby = self.lobby.channel_id if self.table.status is Status.LOBBY else None
        return self.board.channel_id or lobby or self.table.channel_id

    @property
    def served_seats(self) -> list[int]:
        """The seats whose own messages are to be updated now."""
        return [n for n in self.table.people if self.table.seats[n].awaited or not self.rush]

    @property
    def lobby(self) -> LobbyMessage:
        return self.find(LobbyMessage) or LobbyMessage()

    @property
    def board(self) -> BoardMessage:
        return self.find(BoardMessage) or BoardMessage()

    def find(self, kind: type[N], which: int | None = None) -> N | None:
        return kind.among(self.rows, which)

    def find_all(self, kind: type[N]) -> list[N]:
        return [kind.read(row) for key, row in self.rows.items() if kind.matches(key)]

    async def record(self, *notes: Note, drop: Note | None = None) -> None:
        """Stores the notes and deletes the one to `drop`, in one transaction."""
        rows, dropped = [note.stored() for note in notes], drop.key if drop else ""
        await self.store.record(self.table.id, *rows, drop=dropped)
        self.rows.pop(dropped, None)
        self.rows.update({row.audience: row for row in rows})

    async def entries(self, after: int, until: int) -> list[Entry]:
        """The log's entries between two revisions. The tasks ask for much the same, so each is read once."""
        async with self._reading:
            unread = self.table.revision if self._read_after is None else self._read_after
            if after < unread:
                self._log[:0] = await self.tables.directory.log(self.table, after, unread)
                self._read_after = after
        return [entry for entry in self._log if after < entry.revision <= until]

    async def events(self, seat: int, after: int) -> list[Event]:
        return game_log.events_for(await self.entries(after, self.table.revision), seat)

    async def run_rules(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        return await self.tables.run_rules(self.table, job, *arguments, **named)

    async def direct_channel(self, user_id: int) -> int:
        hand = self.rows.get(hand_of(user_id))
        known = self.table.channel_id if self.table.direct else hand and hand.channel_id
        return known or await self.messenger.direct_channel(user_id)

    async def send(self, channel_id: int, post: Post, purpose: str, *, silent: bool = False) -> int:
        """Posts a message, and returns its id. For a few minutes, a retry with the same purpose posts no double.

        Discord silences only whole messages, so people in quiet hours or on holiday get a separate, silent ping.
        """
        pings, wall = self.to_ping(post), self.tables.clock.wall()
        asleep = [] if silent else [n for n in pings if sending.is_resting(self.people[n], wall)]
        if asleep and asleep == pings:
            silent = True
        elif asleep:
            await self.send(
                channel_id, sending.silent_ping(self.say, asleep), f"{purpose} asleep", silent=True
            )
            pings = [user_id for user_id in pings if user_id not in asleep]
        post, key = self._dressed(replace(post, pings=pings)), self._key(channel_id, purpose)
        message_id = await self.messenger.post(channel_id, post, key, silent=silent)
        self.pinged.update((channel_id, user_id) for user_id in pings)
        return message_id

    async def ping_then_edit(self, call: Post | None, post: Post, purpose: str) -> int:
        """Posts at the table, with the call's words in the notification: the call is sent, and edited into the post.

        If that edit fails, the post follows without a sound. If that fails too, the call stays, and a retry goes on
        from it, so that nobody is pinged twice. With nobody to call, the post is sent as it is, without a sound.
        """
        if not (call and self.to_ping(call)):
            return await self.send(self.place, post, purpose, silent=True)
        present = (self.place, self.table.revision)
        sent = next((c for c in self.find_all(CallMessage) if (c.channel_id, c.revision) == present), None)
        if sent is None:
            sent = CallMessage(self.place, await self.send(self.place, call, purpose), self.table.revision)
        edited = False
        with suppress(*EXPECTED):
            edited = await self.edit_promptly(sent, post, content=None)
        if not edited:
            await self.record(sent)
            return await self.send(self.place, post, f"{purpose} after its call", silent=True)
        if sent.key in self.rows:
            await self.record(drop=sent)
        assert sent.message_id is not None
        return sent.message_id

    async def edit_or_post(
        self, old: MessageNote, channel_id: int, post: Post, purpose: str, **how: bool
    ) -> int:
        """`Messenger.edit_or_post`, for a post that pings nobody."""
        key = self._key(channel_id, purpose)
        return await self.messenger.edit_or_post(old, channel_id, self._dressed(post), key, **how)

    async def edit(self, old: MessageNote, post: Post) -> bool:
        return await self.messenger.edit(old, self._dressed(post))

    async def edit_promptly(self, old: MessageNote, post: Post, **more: None) -> bool:
        return await self.messenger.edit_promptly(old, self._dressed(post), **more)

    async def delete(self, old: MessageNote) -> None:
        """Deletes a message, and its note."""
        await self.messenger.delete(old.channel_id, old.message_id)
        await self.record(drop=old)

    def _key(self, channel_id: int, purpose: str) -> bytes:
        return self.table.seed + f"nonce {self.table.id} {channel_id} {purpose}".encode()

    def _dressed(self, post: Post) -> Post:
        return text.finished(self.say, replace(post, pings=self.to_ping(post)))

    def to_ping(self, post: Post) -> list[int]:
        """Those of the post's people who want to be pinged at the table."""
        return [n for n in post.pings if self.people[n].pings and called_at_table(self.people[n], self.table)]
