"""Posting a message so that a retry does not double it, and pinging people as they have asked to be."""

import hashlib
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import discord

from bot.delivery import codes
from bot.delivery.patience import ask
from bot.messages.markdown import Markup
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Joined, Message
from engines.store.models.settings import Person
from engines.tables.service import Tables
from engines.tables.timing.time_off import holiday, is_quiet

_NONCE_LENGTH, _NONCES_TRIED = 24, 5
# Nonces whose message was deleted. Discord forgets such a nonce before it forgets the one that replaced it, and a
# retry that used it then would post a double.
_spent: deque[str] = deque(maxlen=1000)


async def send(
    client: discord.Client, channel_id: int, post: Post, key: bytes, *, silent: bool = False
) -> int:
    """Sends the post, opening its thread if that is archived, and returns the message's id.

    For a few minutes, sending with the same key again returns the first message and posts no other. If the first has
    been deleted, Discord refuses its nonce, and the key's next nonce posts a new one.
    """
    *nonces, last = islice(_nonces(key), _NONCES_TRIED)
    for nonce in nonces:
        try:
            return await _send_with(client, channel_id, post, nonce, silent=silent)
        except discord.HTTPException as error:
            if error.code != codes.UNKNOWN_MESSAGE:
                raise
            _spent.append(nonce)
    return await _send_with(client, channel_id, post, last, silent=silent)


def _nonces(key: bytes) -> Iterator[str]:
    """The key's nonces that are not known to be spent. Every process tries them in the same order."""
    while True:
        key = hashlib.sha256(key).digest()
        if (nonce := key.hex()[:_NONCE_LENGTH]) not in _spent:
            yield nonce


async def _send_with(client: discord.Client, channel_id: int, post: Post, nonce: str, *, silent: bool) -> int:
    channel = client.get_partial_messageable(channel_id)
    try:
        return (await ask(channel.send(nonce=nonce, silent=silent, **post.to_send()))).id
    except discord.HTTPException as error:
        if error.code != codes.THREAD_ARCHIVED:
            raise
    await ask(client.http.edit_channel(channel_id, archived=False))
    return (await ask(channel.send(nonce=nonce, silent=silent, **post.to_send()))).id


def silent_ping(say: MarkdownWriter, sleepers: Sequence[int]) -> Post:
    """The sleepers' ping, which goes before a message that makes a sound for others."""
    mentions = Markup(" ".join(f"<@{user_id}>" for user_id in sleepers))
    words = Joined([mentions, Message("The next message is for you too.")])
    return Post([say.small(words)], sleepers, plain=True)


def is_resting(person: Person, wall: float) -> bool:
    return is_quiet(person, wall) or bool(holiday(person, wall))


async def tell(
    say: MarkdownWriter,
    client: discord.Client,
    tables: Tables,
    channel_id: int,
    notice: Post,
    user_ids: Sequence[int],
    key: str,
) -> int:
    """Posts a classic message, and returns its id.

    It pings these people, unless they want no pings, and silently if they rest.
    """
    people, wall = await tables.directory.people(user_ids), tables.clock.wall()
    wanted = [user_id for user_id in user_ids if people[user_id].pings]
    awake = [user_id for user_id in wanted if not is_resting(people[user_id], wall)]
    if awake and (asleep := [user_id for user_id in wanted if user_id not in awake]):
        await send(
            client, channel_id, silent_ping(say, asleep), f"{channel_id} {key} asleep".encode(), silent=True
        )
    words, *rest = notice.parts
    pings = awake or wanted
    post = replace(notice, parts=[" ".join([str(words), *(f"<@{n}>" for n in pings)]), *rest], pings=pings)
    return await send(client, channel_id, post, f"{channel_id} {key}".encode(), silent=not awake)
