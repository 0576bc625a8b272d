"""Posting, editing and deleting the messages that the bot keeps current: boards, lobbies, hands, inboxes, leagues."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import discord

from bot.delivery import codes, sending
from bot.delivery.clicked import ClickedMessages
from bot.delivery.patience import ask, within
from bot.delivery.uploads import UploadLimits
from bot.messages.post import Post
from bot.messages.writer import Writers

# How long people are kept waiting for an edit. It is longer than a channel's ordinary rate limit delays one.
_EDIT_SECONDS = 7.0


class Sent(Protocol):
    """Any record of where a message is, if one has been posted."""

    @property
    def channel_id(self) -> int | None: ...

    @property
    def message_id(self) -> int | None: ...


class Messenger:
    """Where Discord limits uploads, its posts go as text."""

    def __init__(self, client: discord.Client, wall: Callable[[], float], writers: Writers) -> None:
        self._client, self._wall = client, wall
        self._uploads = UploadLimits(writers)
        self.clicked = ClickedMessages()

    async def edit_or_post(
        self,
        old: Sent,
        channel_id: int,
        post: Post,
        key: bytes,
        *,
        anew: bool = False,
        silent: bool = False,
        promptly: bool = False,
    ) -> int:
        """Edits the old message if it is in that channel and can be edited, or else posts. Returns the message's id.

        If that is a new one, record it first, and then `delete` the old. `anew` always posts.
        """
        edit = self.edit_promptly if promptly else self.edit
        if old.message_id and old.channel_id == channel_id and not anew and await edit(old, post):
            return old.message_id
        return await self.post(channel_id, post, key, silent=silent)

    async def post(self, channel_id: int, post: Post, key: bytes, *, silent: bool = False) -> int:
        """Returns the new message's id. For a few minutes, a retry with the same key posts no double."""
        send = partial(sending.send, self._client, channel_id, key=key, silent=silent)
        return await self._uploads.deliver(channel_id, post, send, self._wall())

    async def edit(self, old: Sent, post: Post, **more: None) -> bool:
        """Returns False if there is no message, or Discord refuses to edit it."""
        if old.channel_id is None or old.message_id is None:
            return False
        try:
            await self.edit_or_raise(old.channel_id, old.message_id, post, **more)
        except discord.HTTPException as error:
            if not codes.is_refusal(error):
                raise
            return False
        return True

    async def edit_or_raise(self, channel_id: int, message_id: int, post: Post, **more: None) -> None:
        """As `edit`, for a caller that needs to know why Discord refuses."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

        async def edit(post: Post) -> None:
            if post.plain:
                await ask(message.edit(**post.as_classic()))
            elif more or not await ask(self.clicked.edit(message_id, post)):
                await ask(message.edit(**dict[str, Any](post.to_edit(), **more)))

        await self._uploads.deliver(channel_id, post, edit, self._wall())

    async def edit_promptly(self, old: Sent, post: Post, **more: None) -> bool:
        """As `edit`, for what people are waiting to see. It also returns False if Discord is too slow."""
        return bool(await within(_EDIT_SECONDS, self.edit(old, post, **more)))

    async def remove_buttons(self, old: Sent) -> None:
        """Leaves a classic message with its words alone. One that Discord refuses to edit is left as it is."""
        channel = self._client.get_partial_messageable(old.channel_id or 0)
        try:
            await ask(channel.get_partial_message(old.message_id or 0).edit(view=None))
        except discord.HTTPException as error:
            if not codes.is_refusal(error):
                raise

    async def direct_channel(self, user_id: int) -> int:
        """Opens the person's direct messages, which costs a request, and returns the channel's id."""
        return (await ask(self._client.create_dm(discord.Object(user_id)))).id

    async def delete(self, channel_id: int | None, message_id: int | None) -> None:
        """Deletes a message. One that Discord refuses to delete is left."""
        if await ask(self.clicked.delete(message_id or 0)):
            return
        try:
            await ask(self._client.http.delete_message(channel_id or 0, message_id or 0))
        except discord.HTTPException as error:
            if not codes.is_refusal(error):
                raise
