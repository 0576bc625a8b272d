"""Answering an interaction: at once, in private, and with a plain message whatever goes wrong."""

import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot.delivery.courier import Courier
from bot.panels import text
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.core.snapshots import NewerFormat
from engines.core.words import shorten
from engines.tables.service import Tables

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Desk:
    """What every command works with."""

    tables: Tables
    courier: Courier


class Reply:
    def __init__(self, desk: Desk, interaction: discord.Interaction) -> None:
        self.tables = desk.tables
        self.courier = desk.courier
        self.interaction = interaction
        self.user_id = interaction.user.id
        self._thinking = False

    @property
    def on_private_panel(self) -> bool:
        """Whether this is a click on a message that only this person sees, and that may be replaced."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def picked(self) -> str:
        """What was picked from a list."""
        values = dict(self.interaction.data or {}).get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    async def acknowledge(self, *, public: bool = False) -> None:
        """Comes before any work. A command shows that it is thinking; a click shows nothing."""
        self._thinking = public or self.interaction.message is None
        await self.interaction.response.defer(ephemeral=not public, thinking=self._thinking)

    async def send(self, post: Post) -> int:
        """A new message, private unless acknowledged as public. Returns its id."""
        interaction = self.interaction
        if not interaction.response.is_done():
            return (await interaction.response.send_message(ephemeral=True, **post.to_send())).message_id or 0
        if self._thinking:
            self._thinking = False
            return (await interaction.edit_original_response(**post.to_edit())).id
        return (await interaction.followup.send(ephemeral=True, wait=True, **post.to_send())).id

    async def show(self, post: Post) -> None:
        """In place of the private panel that was clicked, or else as a new private message."""
        if self.on_private_panel:
            await self.interaction.edit_original_response(**post.to_edit())
        else:
            await self.send(post)


def refusal_line(refusal: Exception) -> str:
    return f"⛔ {text.escape(shorten(str(refusal), 900))}"


@asynccontextmanager
async def answering(
    desk: Desk, interaction: discord.Interaction, *, acknowledge: bool = True
) -> AsyncIterator[Reply]:
    reply = Reply(desk, interaction)
    try:
        if acknowledge:
            await reply.acknowledge()
    except discord.HTTPException as error:
        # Discord has lost patience or sent it twice. What was asked still counts, and counts once.
        log.warning("Could not acknowledge an interaction: %s", error)
    try:
        yield reply
        return
    except (Refusal, NewerFormat) as refusal:
        message = refusal_line(refusal)
    except discord.HTTPException as error:
        log.warning("Could not answer an interaction: %s", error)
        return
    except Exception:
        reference = secrets.token_hex(4)
        log.exception("An interaction failed, reference %s", reference)
        message = f"Something went wrong on my side. The game is safe. The host can look up `{reference}` in the log."
    try:
        await reply.send(Post([message]))
    except discord.HTTPException as error:
        log.warning("Could not answer an interaction: %s", error)
