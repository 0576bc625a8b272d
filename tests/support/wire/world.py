"""What the fake Discord knows: servers, their channels and messages, and open interactions."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import reduce
from itertools import count
from operator import or_

from simcord.components import validate_message_state, walk_components

from tests.support.wire.troubles import Refused, Troubles

BOT, GUILD, CHANNEL = 900, 901, 902
PERMISSIONS = str(1 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 35 | 1 << 36 | 1 << 38)
EPHEMERAL, STAMP = 64, "2026-01-01T00:00:00+00:00"
LARGEST_FILE = 10 * 2**20
ATTACH_FILES, MANAGE_SERVER, SILENT, LOADING = 1 << 15, 1 << 5, 1 << 12, 1 << 7
TEXT, VOICE, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 2, 11, 12, 15


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"P{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT,
    }


def member(user_id, *, manager=False):
    allowed = str(int(PERMISSIONS) | MANAGE_SERVER * manager)
    return {"user": user(user_id), "roles": [], "joined_at": STAMP, "flags": 0, "permissions": allowed}


def role(role_id, permissions):
    return {
        "id": str(role_id), "name": "Role", "permissions": str(permissions), "position": 0, "color": 0,
        "colors": {"primary_color": 0},
    }  # fmt: skip


def components(message, kind):
    return [part for part in walk_components(message["components"]) if part["type"] == kind]


def words(message):
    return "\n".join([message["content"], *(part["content"] for part in components(message, 10))]).strip()


@dataclass
class Interaction:
    id: int
    payload: dict
    sent: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    pictured: float | None = None  # when it was answered with a picture
    original: dict | None = None
    answers: list = field(default_factory=list)  # messages, or the choices of an autocomplete
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    def answer(self, what):
        self.answers.append(what)
        if isinstance(what, dict) and what.get("attachments"):
            self.pictured = time.monotonic()
        self.answered.set()


class World:
    """It starts with the server GUILD and its CHANNEL. Add other servers before the bot connects."""

    def __init__(self):
        self.ids = count(10**17)
        self.troubles = Troubles()
        self.servers, self.channels = [], {}
        self.without_bot = set()  # servers that have only the commands
        self.unavailable = set()  # servers that the gateway lists, and does not describe
        self.roles = {}  # by server, the permissions of each role. That of @everyone has the server's id
        self.bot_roles = defaultdict(set)  # by server
        self.managers = set()  # the people who have Manage Server
        self.messages = defaultdict(dict)
        self.posted = {}  # when, by message
        self.pings = []  # each as its channel, its person, and whether it made a sound
        self.thread_members = defaultdict(set)
        self.uploaded = []  # the name and size of every file that the bot has sent
        self.pictures = defaultdict(list)  # the times at which each channel has been shown any
        self.boards = defaultdict(float)  # when each channel was last shown a board, if only as text
        self.next_board = defaultdict(asyncio.Event)
        self.events = []  # for the gateway to send
        self.interactions, self.nonces, self.commands, self.emoji, self.uploads = {}, {}, [], [], {}
        self.server_commands, self.manages_threads = [], False
        self.add_server(GUILD, CHANNEL)

    def add_server(self, guild_id=None, channel_id=None):
        """Returns the id of its channel."""
        self.servers.append(guild_id := guild_id or next(self.ids))
        self.roles[guild_id] = {guild_id: int(PERMISSIONS)}
        return self.add_channel(guild_id, channel_id=channel_id)

    def bot_member(self, guild_id):
        return member(BOT) | {"roles": [str(role_id) for role_id in self.bot_roles[guild_id]]}

    def bot_permissions(self, guild_id):
        """In a server, or with 0 in direct messages."""
        if not guild_id:
            return int(PERMISSIONS)
        return reduce(or_, (self.roles[guild_id][n] for n in (guild_id, *self.bot_roles[guild_id])))

    def set_role(self, guild_id, role_id, permissions):
        name = "GUILD_ROLE_UPDATE" if role_id in self.roles[guild_id] else "GUILD_ROLE_CREATE"
        self.roles[guild_id][role_id] = permissions
        self.events.append((name, {"guild_id": str(guild_id), "role": role(role_id, permissions)}))

    def give_bot_roles(self, guild_id, *role_ids):
        """Discord tells a bot of changes to its own member, even without the members intent."""
        self.bot_roles[guild_id] = set(role_ids)
        self.events.append(("GUILD_MEMBER_UPDATE", {"guild_id": str(guild_id), **self.bot_member(guild_id)}))

    def add_channel(self, guild_id, kind=TEXT, channel_id=None, **more):
        channel_id = channel_id or next(self.ids)
        self.channels[channel_id] = {
            "id": str(channel_id), "type": kind, "guild_id": str(guild_id), "name": "games", "position": 0,
            "permission_overwrites": [], "bitrate": 64000, "user_limit": 0, **more,
        }  # fmt: skip
        return channel_id

    def server_of(self, channel_id):
        return int(self.channels[channel_id].get("guild_id", 0))

    def within(self, channel_id, places):
        channel = self.channels.get(channel_id, {})
        return any(int(channel.get(key, 0)) in places for key in ("id", "parent_id", "guild_id"))

    def thread_is(self, channel_id, state):
        return self.channels.get(channel_id, {}).get("thread_metadata", {}).get(state, False)

    def hidden(self, channel_id):
        """From the bot, whatever its permissions say."""
        private = self.channels[channel_id]["type"] == PRIVATE_THREAD
        return (private and BOT not in self.thread_members[channel_id]) or self.within(
            channel_id, self.troubles.no_access | self.without_bot
        )

    def guild(self, guild_id=GUILD):
        own = {n: channel for n, channel in self.channels.items() if self.server_of(n) == guild_id}
        return {
            "id": str(guild_id),
            "name": "Server",
            "owner_id": "1",
            "roles": [role(*each) for each in self.roles[guild_id].items()],
            "channels": [channel for channel in own.values() if "thread_metadata" not in channel],
            "threads": [
                thread
                for n, thread in own.items()
                if "thread_metadata" in thread and not (self.thread_is(n, "archived") or self.hidden(n))
            ],
            "members": [self.bot_member(guild_id)],
            "member_count": 1,
        }

    def open_thread(self, message_id, parent_id=CHANNEL, kind=PUBLIC_THREAD):
        if message_id in self.channels:
            raise Refused(400, 160004)
        metadata = {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 10080,
            "archive_timestamp": STAMP,
        }
        facts = {"parent_id": str(parent_id), "owner_id": str(BOT), "message_count": 0, "member_count": 1}
        self.add_channel(self.server_of(parent_id), kind, message_id, thread_metadata=metadata, **facts)
        self._announce("THREAD_CREATE", message_id, newly_created=True)
        return self.channels[message_id]

    def change_thread(self, thread_id, **states):
        self.channels[thread_id]["thread_metadata"].update(states)
        self._announce("THREAD_UPDATE", thread_id)
        return self.channels[thread_id]

    def delete_thread(self, thread_id):
        self._announce("THREAD_DELETE", thread_id)
        del self.channels[thread_id]
        self.messages.pop(thread_id, None)

    def add_to_thread(self, thread_id, user_id):
        self.thread_members[thread_id].add(user_id)
        if user_id == BOT:
            self._announce("THREAD_CREATE", thread_id)
            added = {"id": str(thread_id), "user_id": str(BOT), "join_timestamp": STAMP, "flags": 0}
            self._announce("THREAD_MEMBERS_UPDATE", thread_id, added_members=[added])

    def _announce(self, name, thread_id, **more):
        if not self.hidden(thread_id):
            self.events.append((name, self.channels[thread_id] | more))

    def admit(self, method, channel_id, files):
        """Refuses a request of the bot's own to a channel, as Discord would."""
        if channel_id not in self.channels:
            raise Refused(404, 10003)
        if self.hidden(channel_id):
            raise Refused(403, 50001)
        if files and not self.bot_permissions(self.server_of(channel_id)) & ATTACH_FILES:
            raise Refused(403, 50013)
        if method == "POST" and channel_id in self.troubles.dms_too_fast:
            raise Refused(403, 40003)
        if method == "POST" and channel_id in self.troubles.dms_closed:
            raise Refused(403, 50007)
        if method != "GET" and self.thread_is(channel_id, "locked"):
            raise Refused(403, 160005)

    def require_active(self, channel_id):
        if self.thread_is(channel_id, "archived"):
            raise Refused(400, 50083)

    def open_dm(self, user_id):
        """A person's direct messages have the person's own id."""
        if user_id in self.troubles.dms_too_fast:
            raise Refused(403, 40003)
        return self.channels.setdefault(
            user_id, {"id": str(user_id), "type": 1, "recipients": [user(user_id)]}
        )

    def write(self, channel_id, body, files, message=None):
        """A new message, or a change to one. Only messages that everyone sees are kept in the channel."""
        if channel_id not in self.channels:
            raise Refused(404, 10003)
        if message is None and body.get("enforce_nonce") and (earlier := self.nonces.get(body["nonce"])):
            # A nonce holds in every channel, and outlives its message: then the answer is 10008.
            return self.message(int(earlier["channel_id"]), int(earlier["id"]))
        self._check_troubles(channel_id, body, files, message)
        new = message or {
            "id": str(next(self.ids)), "channel_id": str(channel_id), "author": user(BOT), "type": 0, "content": "",
            "timestamp": STAMP, "edited_timestamp": None, "tts": False, "pinned": False, "mention_everyone": False,
            "mentions": [], "mention_roles": [], "embeds": [], "attachments": [], "components": [], "flags": 0,
        }  # fmt: skip
        changes = {key: body[key] for key in ("content", "components") if body.get(key) is not None}
        changes |= {"content": ""} if body.get("content", "") is None else {}
        changes["flags"] = new["flags"] & ~LOADING | body.get("flags", 0)
        self.uploaded += files
        changes["attachments"] = [
            {"id": "1", "filename": n, "size": size, "url": "", "proxy_url": ""} for n, size in files
        ]
        _check_limits(new | changes, body)
        new.update(changes)
        if "nonce" in body:
            self.nonces[body["nonce"]] = new
        if not new["flags"] & EPHEMERAL:
            self.messages[channel_id][int(new["id"])] = new
            if files:
                self.pictures[channel_id].append(time.monotonic())
            if not new["content"] and "tk:more:" in str(new["components"]):
                self.boards[channel_id] = time.monotonic()
                self.next_board.pop(channel_id, asyncio.Event()).set()
            if message is None:
                self._arrive(channel_id, new, body)
        return new

    def _check_troubles(self, channel_id, body, files, edited):
        troubles = self.troubles
        if files and self.within(channel_id, troubles.uploads_limited):
            raise Refused(403, 400001)
        if files and self.within(channel_id, troubles.uploads_failing):
            raise Refused(503, 0)
        if edited is None:
            return
        age = time.monotonic() - self.posted.get(edited["id"], float("inf"))
        if age > troubles.old_after and self.within(channel_id, troubles.old_edits_limited):
            raise Refused(429, 30046, retry_after=5.0)
        gallery = body.get("components") and components(body, 12)
        if gallery and edited["flags"] & LOADING and self.within(channel_id, troubles.galleries_refused):
            raise Refused(400, 50035)

    def _arrive(self, channel_id, message, body):
        """Only a new message pings, and a ping puts its person in the thread."""
        self.posted[message["id"]] = time.monotonic()
        if self.thread_is(channel_id, "archived"):
            self.change_thread(channel_id, archived=False)
        for user_id in map(int, (body.get("allowed_mentions") or {}).get("users", ())):
            if f"<@{user_id}>" in words(message):
                self.pings.append((channel_id, user_id, not message["flags"] & SILENT))
                if "thread_metadata" in self.channels[channel_id]:
                    self.add_to_thread(channel_id, user_id)

    def message(self, channel_id, message_id):
        if message_id not in self.messages[channel_id]:
            raise Refused(404, 10008 if channel_id in self.channels else 10003)
        return self.messages[channel_id][message_id]


def _check_limits(message, body):
    validate_message_state(
        message["components"], flags=message["flags"], content=message["content"] or None, embeds=[]
    )
    assert len(list(walk_components(message["components"]))) <= 40, "too many components"
    assert len(words(message)) <= 4040, "too much text"
    assert all(file["size"] <= LARGEST_FILE for file in message["attachments"]), "too large a file"
    assert len(str(body.get("nonce", ""))) <= 25, "too long a nonce"
