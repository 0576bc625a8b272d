"""A click lets its message be edited or deleted for a quarter of an hour, at no cost in Discord's limit on requests."""

import time

import discord

from bot.delivery.codes import TOO_MANY_EDITS, UPLOADS_LIMITED
from bot.messages.post import Post

_GOOD_FOR = 14 * 60


class ClickedMessages:
    def __init__(self) -> None:
        self._clicks: dict[int, tuple[float, discord.Interaction]] = {}  # by message, the oldest first

    def note(self, click: discord.Interaction) -> None:
        """Keeps a click that has been acknowledged as an update of its message, to edit that message through."""
        assert click.message is not None
        click.message.components, click.message.attachments = [], []  # most of its memory, and needed no more
        self.forget(click.message.id)
        self._clicks[click.message.id] = (time.monotonic() + _GOOD_FOR, click)
        while (oldest := next(iter(self._clicks.items())))[1][0] < time.monotonic():
            self.forget(oldest[0])

    def forget(self, message_id: int | None) -> None:
        self._clicks.pop(message_id or 0, None)

    async def edit(self, message_id: int, post: Post) -> bool:
        """Edits the message through a click on it. Returns False if it has to be edited in the usual way."""
        if (click := self._click_on(message_id)) is None:
            return False
        try:
            await click.edit_original_response(**post.to_edit())
        except discord.HTTPException as error:
            if error.code in (UPLOADS_LIMITED, TOO_MANY_EDITS):
                raise  # the usual way would meet the same
            self.forget(message_id)
            return False
        return True

    async def delete(self, message_id: int) -> bool:
        """Deletes the message through a click on it. Returns False if it has to be deleted in the usual way."""
        if (click := self._click_on(message_id)) is None:
            return False
        self.forget(message_id)
        try:
            await click.delete_original_response()
        except discord.HTTPException:
            return False
        return True

    def _click_on(self, message_id: int) -> discord.Interaction | None:
        until, click = self._clicks.get(message_id, (0.0, None))
        return click if until >= time.monotonic() else None
