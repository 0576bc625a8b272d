"""Gets messages to the person behind an interaction, in whichever way Discord will still take them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus

import discord

from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Text

_UNKNOWN_MESSAGE, _UPLOADS_LIMITED = 10008, 400001


def _needs_a_new_message(error: discord.HTTPException) -> bool:
    refused = error.status == HTTPStatus.BAD_REQUEST and error.code != _UPLOADS_LIMITED
    return refused or error.code == _UNKNOWN_MESSAGE


class Responder:
    def __init__(self, interaction: discord.Interaction, say: MarkdownWriter) -> None:
        self.interaction = interaction
        self.say = say  # words what this person is sent
        self._thinking = False  # Discord shows a placeholder until it is filled or removed
        self._public = False  # the next message is for everyone
        self._panel_gone = False
        self._stopgap: int | None = None  # a new private message that the next one is to replace

    @property
    def on_private_panel(self) -> bool:
        """Whether this is a click on a message that only this person sees, and that may be replaced."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def in_private(self) -> bool:
        """Whether this is a command, or a click on a private panel, and so not a click on the board."""
        return self.interaction.message is None or self.on_private_panel

    @property
    def owes_an_answer(self) -> bool:
        """Whether a command still has nothing to show. A click may be answered by the board."""
        return self._thinking or not (self.interaction.response.is_done() or self.interaction.message)

    @property
    def _from_a_list(self) -> bool:
        return dict(self.interaction.data or {}).get("component_type") == discord.ComponentType.select.value

    async def acknowledge(self, *, public: bool = False) -> None:
        """Acknowledges the interaction, before any work. A command shows that it is thinking; a click shows nothing."""
        if not (self._from_a_list and await self._clear_list()):
            thinking = public or self.interaction.message is None
            await self.interaction.response.defer(ephemeral=not public, thinking=thinking)
            self._thinking = thinking
        self._public = public

    async def _clear_list(self) -> bool:
        """Clears a list's pick with an edit, and returns whether Discord accepted that.

        A list does not send the option that it shows as picked, and shows it until its message is edited. This edit
        changes nothing, so it cannot put back a board that has moved on since the pick.
        """
        assert self.interaction.message is not None
        kept = discord.AllowedMentions(everyone=False, roles=False, users=self.interaction.message.mentions)
        try:
            await self.interaction.response.edit_message(allowed_mentions=kept)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            return False
        return True

    async def refuse(self, text: Text) -> None:
        """Sends a refusal in private, even if the answer was going to be public."""
        if self._public and self._thinking:
            await self._remove_placeholder()
        self._public = False
        await self.send(Post([self.say(text)]))

    async def send(self, post: Post) -> int:
        """Sends a new message, private unless acknowledged as public. Returns its id."""
        return await self._deliver(self._send, post)

    async def show(self, post: Post) -> None:
        """Shows the post in place of the private panel that was clicked, or else as a new private message."""
        await self._show(post)

    async def show_for_now(self, post: Post) -> None:
        """Shows a word on work in progress, as `show` does. What is shown next takes its place."""
        self._stopgap = await self._show(post)

    async def _show(self, post: Post) -> int:
        if self.on_private_panel and not self._panel_gone:
            return await self._deliver(self._replace_panel, post)
        return await self._deliver(self._replace_stopgap if self._stopgap else self._send, post)

    async def _replace_stopgap(self, post: Post) -> int:
        assert self._stopgap is not None
        try:
            return (await self.interaction.followup.edit_message(self._stopgap, **post.to_edit())).id
        except discord.HTTPException as error:
            if not _needs_a_new_message(error):
                raise
        return await self._send(post)

    def _dressed(self, post: Post) -> Post:
        """The post as it is to appear."""
        return post

    async def _deliver(self, way: Callable[[Post], Awaitable[int]], post: Post) -> int:
        try:
            return await way(self._dressed(post))
        except discord.HTTPException as error:
            if error.code != _UPLOADS_LIMITED:
                raise
        return await way(self._dressed(post.without_files(self.say)))

    async def _send(self, post: Post) -> int:
        interaction = self.interaction
        if self._from_a_list and not interaction.response.is_done():
            await self._clear_list()
        if not interaction.response.is_done():
            return (await interaction.response.send_message(ephemeral=True, **post.to_send())).message_id or 0
        message_id = await self._edit(post) if self._thinking else None
        if message_id is None:
            if self._thinking:
                await self._remove_placeholder()
            sent = await interaction.followup.send(ephemeral=not self._public, wait=True, **post.to_send())
            message_id = sent.id
        self._thinking = self._public = False
        return message_id

    async def _replace_panel(self, post: Post) -> int:
        if (message_id := await self._edit(post)) is None:
            message_id, self._panel_gone = await self._send(post), True
            with suppress(discord.HTTPException):
                await self.interaction.delete_original_response()
        return message_id

    async def _edit(self, post: Post) -> int | None:
        """Edits the original response, and returns its id.

        It returns None if the message is gone, or if Discord refuses the edit, as it has been reported to for a
        picture.
        """
        try:
            return (await self.interaction.edit_original_response(**post.to_edit())).id
        except discord.HTTPException as error:
            if _needs_a_new_message(error):
                return None
            raise

    async def _remove_placeholder(self) -> None:
        """Deletes the placeholder. It is filled first, or Discord would take the next follow-up as an edit of it."""
        self._thinking = False
        with suppress(discord.HTTPException):
            await self.interaction.edit_original_response(content="…")
        with suppress(discord.HTTPException):
            await self.interaction.delete_original_response()
