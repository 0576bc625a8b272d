"""Remembers where Discord limits uploads, so that a refused one is not tried again at every move."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.delivery.codes import UPLOADS_LIMITED
from bot.messages.post import Post
from bot.messages.writer import Writers

T = TypeVar("T")

_TRY_AGAIN_AFTER = 6 * 3600


class UploadLimits:
    def __init__(self, writers: Writers) -> None:
        self._writers = writers
        self._until: dict[int, float] = {}  # by channel

    async def deliver(
        self, channel_id: int, post: Post, way: Callable[[Post], Awaitable[T]], now: float
    ) -> T:
        """Delivers the post with its files if Discord takes them, and otherwise as text."""
        if self._until.get(channel_id, now) <= now:
            try:
                return await way(post)
            except discord.HTTPException as error:
                if error.code != UPLOADS_LIMITED:
                    raise
            self._until = {channel: until for channel, until in self._until.items() if until > now}
            self._until[channel_id] = now + _TRY_AGAIN_AFTER
        return await way(post.without_files(self._writers.public()))
