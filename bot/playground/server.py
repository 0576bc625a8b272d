"""simcord's in-memory Discord, given a running clock, a memory on disk and unread marks."""

import asyncio
import time
from collections import deque
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import discord
from simcord import _clock
from simcord.backend import Backend
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Guild, GuildEmoji, Interaction, Message, User

from bot.interactions import permissions
from bot.playground.saving import Folder, SavedMessage, SavedServer
from bot.playground.unread import Unread, Urgency

PEOPLE, MODERATOR = ("Ann", "Bob", "Cy", "Mo"), "Mo"
_PRIVATE_REPLIES_KEPT = 200  # they and their pictures live in memory alone
_SILENT = discord.MessageFlags.suppress_notifications.flag


class SkippingClock(_clock.Clock):
    """The real time, plus whatever has been skipped."""

    skipped = 0.0

    def time(self) -> float:
        return time.time() + self.skipped

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), UTC)


class SimulatedServer(Backend):
    clock: SkippingClock

    def __init__(self, folder: Folder) -> None:
        super().__init__(clock=SkippingClock())
        self._folder = folder
        self._private_replies = deque[Message]()
        self.emoji_pictures: dict[int, str] = {}  # each as a data: address
        self.unread = Unread()
        self.commands_answered: dict[int, str] = {}  # who used which, by the id of its answer
        self.watchers: set[asyncio.Event] = set()  # set whenever something visible changes
        if saved := folder.load_server():
            self._restore(saved)
        else:
            folder.clear()
            self._found()
        self.subscribers.append(self._on_event)

    @property
    def guild(self) -> Guild:
        return next(iter(self.guilds.values()))

    @property
    def home(self) -> Channel:
        """The server's one channel."""
        return self.channels[self.guild.channel_ids[0]]

    @property
    def people(self) -> list[User]:
        return [user for user in self.users.values() if user.name in PEOPLE]

    def can_see(self, person: User, channel_id: int) -> bool:
        return channel_accessible(self, channel_id, person.id)

    def history(self, person: User, channel: Channel) -> list[Message]:
        """What the person sees in the channel, oldest first, without Discord's own notices."""
        return [
            message
            for message in self.messages[channel.id].values()
            if message.visible_to(person.id) and message.system_metadata is None
        ]

    def skip(self, seconds: float) -> None:
        self.clock.skipped += seconds
        self.save()

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def save(self) -> None:
        saved = SavedServer(
            self.application_id,
            self.bot_user.id,
            self.users,
            self.guilds,
            self.channels,
            self.application_emojis,
            self.emoji_pictures,
            self.clock.skipped,
        )
        self._folder.save_server(saved)
        self.changed()

    def _found(self) -> None:
        """Makes the server, in which the bot has only the permissions that its invitation asks for."""
        self.bot_user.name = "tablekeeper"
        guild = self.create_guild("Playground")
        [bot_role] = guild.members[self.bot_user.id].role_ids
        guild.roles[bot_role].permissions = permissions.WANTED.value
        moderators = self.create_role(
            guild.id, "Moderators", permissions=discord.Permissions.manage_guild.flag
        )
        self.create_channel(guild.id, "games")
        for name in PEOPLE:
            person = self.make_user(name)
            self.add_member(guild.id, person.id, roles=[moderators.id] if name == MODERATOR else [])
            self.get_dm_channel(person.id)
        self.save()

    def _restore(self, saved: SavedServer) -> None:
        self.application_id, self.bot_user = saved.application_id, saved.users[saved.bot_id]
        self.users, self.guilds, self.channels = saved.users, saved.guilds, saved.channels
        self.application_emojis, self.emoji_pictures = saved.emoji, saved.emoji_pictures
        self.clock.skipped = saved.seconds_skipped
        for channel in self.channels.values():
            self.messages[channel.id] = {}
            self.dm_channels.update(dict.fromkeys(channel.recipient_ids, channel.id))
        for each in self._folder.load_messages():
            self.messages.setdefault(each.message.channel_id, {})[each.message.id] = each.message
            self.cdn._blobs.update(each.files)

    def _on_event(self, event: str, payload: Mapping[str, Any]) -> None:
        # simcord logs every request and event for a test to read. Here that would only fill the memory.
        self.http_requests.clear()
        self.transcript.clear()
        if event.startswith(("CHANNEL_", "THREAD_")):
            self.save()

    # What follows overrides simcord.

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        message = super().commit_message(message, broadcast=broadcast)
        if message.is_ephemeral:
            self._keep_private_reply(message)
        elif message.system_metadata is None:
            self._mark_unread(message)
        self._save_message(message)
        return message

    def edit_message(self, channel_id: int, message_id: int, fields: dict[str, Any]) -> Message:
        before = self._files_of(self.get_message(channel_id, message_id))
        message = super().edit_message(channel_id, message_id, fields)
        for address in before.keys() - self._files_of(message):
            del self.cdn._blobs[address]
        self._save_message(message)
        return message

    def delete_message(self, channel_id: int, message_id: int) -> None:
        message = self.get_message(channel_id, message_id)
        super().delete_message(channel_id, message_id)
        for address in self._files_of(message):
            del self.cdn._blobs[address]
        for person in self.people:
            self.unread.mark_read(person.id, channel_id, [message_id])
        self._folder.delete_message(message)
        self.changed()

    def require_permissions(
        self, guild_id: int | None, user_id: int, channel_id: int | None, *names: str
    ) -> None:
        """On Discord, whoever has opened a thread may rename it. simcord asks for Manage Channels."""
        if channel_id is not None and self.get_channel(channel_id).owner_id == user_id:
            names = tuple(name for name in names if name != "manage_channels")
        super().require_permissions(guild_id, user_id, channel_id, *names)

    def create_application_emoji(self, name: str, *, animated: bool = False) -> GuildEmoji:
        emoji = super().create_application_emoji(name, animated=animated)
        # simcord throws the picture away, but its log still has the request that is being answered.
        self.emoji_pictures[emoji.id] = dict(self.http_requests[-1].json or {})["image"]
        self.save()
        return emoji

    def new_interaction(self, type: int, channel_id: int, user_id: int, guild_id: int | None) -> Interaction:
        interaction = super().new_interaction(type, channel_id, user_id, guild_id)
        interaction.initial_response_deadline = None  # a busy laptop may miss Discord's three seconds
        return interaction

    def _files_of(self, message: Message) -> dict[str, bytes]:
        return {each["url"]: self.cdn._blobs[each["url"]] for each in message.attachments}

    def _save_message(self, message: Message) -> None:
        if not message.is_ephemeral:
            self._folder.save_message(SavedMessage(message, self._files_of(message)))
        self.changed()

    def _keep_private_reply(self, message: Message) -> None:
        self._private_replies.append(message)
        if len(self._private_replies) > _PRIVATE_REPLIES_KEPT:
            oldest = self._private_replies.popleft()
            if oldest.id in self.messages[oldest.channel_id]:
                self.delete_message(oldest.channel_id, oldest.id)

    def _mark_unread(self, message: Message) -> None:
        channel = self.channels[message.channel_id]
        for person in self.people:
            if person.id == message.author_id or not self.can_see(person, channel.id):
                continue
            pinged = person.id in message.ping_user_ids
            if pinged and channel.is_thread:  # as on Discord
                self.add_thread_member(channel.id, person.id)
            if not pinged and channel.guild_id:
                self.unread.add(person.id, message, Urgency.ORDINARY)
            else:
                self.unread.add(
                    person.id, message, Urgency.PERSONAL if message.flags & _SILENT else Urgency.NOTIFIED
                )
