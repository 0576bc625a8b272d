"""What the fake Discord knows: one server, its channels and messages, and open interactions."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from simcord.components import validate_message_state, walk_components

BOT, GUILD, CHANNEL = 900, 901, 902
PERMISSIONS = str(1 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 35 | 1 << 38)
EPHEMERAL, STAMP = 64, "2026-01-01T00:00:00+00:00"
LARGEST_FILE = 10 * 2**20


class Refused(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"P{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT,
    }


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": STAMP, "flags": 0, "permissions": PERMISSIONS}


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
    def __init__(self):
        self.ids = count(10**17)
        self.channels = {CHANNEL: self._channel(CHANNEL, 0)}
        self.messages = defaultdict(dict)
        self.pictures = defaultdict(list)  # the times at which each channel has been shown any
        self.next_picture = defaultdict(asyncio.Event)
        self.interactions, self.nonces, self.commands, self.emoji = {}, {}, [], []

    @staticmethod
    def _channel(channel_id, kind, **more):
        return {
            "id": str(channel_id),
            "type": kind,
            "guild_id": str(GUILD),
            "name": "games",
            "position": 0,
            "permission_overwrites": [],
            **more,
        }

    def guild(self):
        role = {
            "id": str(GUILD),
            "name": "@everyone",
            "permissions": PERMISSIONS,
            "position": 0,
            "color": 0,
            "colors": {"primary_color": 0},
        }
        return {
            "id": str(GUILD),
            "name": "Server",
            "owner_id": "1",
            "roles": [role],
            "channels": [self.channels[CHANNEL]],
            "members": [member(BOT)],
            "member_count": 1,
        }

    def open_thread(self, message_id):
        if message_id in self.channels:
            raise Refused(400, 160004)
        metadata = {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": STAMP}
        counts = {"message_count": 0, "member_count": 1}
        self.channels[message_id] = self._channel(
            message_id, 11, parent_id=str(CHANNEL), owner_id=str(BOT), thread_metadata=metadata, **counts
        )
        return self.channels[message_id]

    def open_dm(self, user_id):
        """A person's direct messages have the person's own id."""
        return self.channels.setdefault(
            user_id, {"id": str(user_id), "type": 1, "recipients": [user(user_id)]}
        )

    def write(self, channel_id, body, files, message=None):
        """A new message, or a change to one. Only messages that everyone sees are kept in the channel."""
        if channel_id not in self.channels:
            raise Refused(404, 10003)
        if (
            message is None
            and body.get("enforce_nonce")
            and (earlier := self.nonces.get((channel_id, body["nonce"])))
        ):
            return earlier
        new = message or {
            "id": str(next(self.ids)), "channel_id": str(channel_id), "author": user(BOT), "type": 0, "content": "",
            "timestamp": STAMP, "edited_timestamp": None, "tts": False, "pinned": False, "mention_everyone": False,
            "mentions": [], "mention_roles": [], "embeds": [], "attachments": [], "components": [], "flags": 0,
        }  # fmt: skip
        changes = {key: body[key] for key in ("content", "components") if body.get(key) is not None}
        changes |= {"content": ""} if body.get("content", "") is None else {}
        changes["flags"] = new["flags"] | body.get("flags", 0)
        changes["attachments"] = [
            {"id": "1", "filename": n, "size": size, "url": "", "proxy_url": ""} for n, size in files
        ]
        _check_limits(new | changes, body)
        new.update(changes)
        if "nonce" in body:
            self.nonces[channel_id, body["nonce"]] = new
        if not new["flags"] & EPHEMERAL:
            self.messages[channel_id][int(new["id"])] = new
            if files:
                self.pictures[channel_id].append(time.monotonic())
                self.next_picture.pop(channel_id, asyncio.Event()).set()
        return new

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
