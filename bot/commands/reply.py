"""Answering an interaction: at once, in private, and with a plain message whatever goes wrong."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.delivery.courier import Courier
from bot.panels import text
from bot.panels.controls import Control
from bot.panels.emoji import NONE
from bot.panels.post import Post
from engines.core import incidents
from engines.core.errors import Refusal
from engines.core.snapshots import NewerFormat
from engines.core.words import shorten
from engines.store.database import StoreTrouble
from engines.store.records import DIRECT, Table
from engines.tables.lobby import tidy_name
from engines.tables.service import Tables
from engines.tables.sitting import Sitting

log = logging.getLogger(__name__)

TableNumber = app_commands.Range[int, 1, 10**12]
_AT_ONCE, _DRAIN_SECONDS = 3, 5  # of one person's requests; and for all to finish when the bot stops
_UNREACHABLE = (
    discord.HTTPException,
    discord.InteractionResponded,
    aiohttp.ClientError,
    TimeoutError,
    ConnectionError,
)


@dataclass(frozen=True, slots=True)
class Desk:
    """What every command works with."""

    tables: Tables
    courier: Courier
    busy: Counter[int] = field(default_factory=Counter)  # each person's requests that are under way
    outcomes: Counter[str] = field(default_factory=Counter)
    seen: deque[int] = field(default_factory=lambda: deque(maxlen=2000))

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Drops what is delivered twice, and refuses a flood from one person before it costs anything."""
        if interaction.id in self.seen:
            return False
        self.seen.append(interaction.id)
        if self.busy[interaction.user.id] < _AT_ONCE:
            return True
        self.outcomes["flood"] += 1
        with suppress(*_UNREACHABLE):
            await interaction.response.send_message(
                "⛔ I am still busy with your last clicks.", ephemeral=True
            )
        return False

    async def drain(self) -> None:
        for _ in range(_DRAIN_SECONDS * 20):
            if not self.busy:
                return
            await asyncio.sleep(0.05)


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, desk: Desk) -> None:
        super().__init__(client, allowed_installs=app_commands.AppInstallationType(guild=True))
        self._desk = desk

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        return interaction.type is discord.InteractionType.autocomplete or await self._desk.admit(interaction)


class Reply:
    def __init__(self, desk: Desk, interaction: discord.Interaction) -> None:
        self.tables = desk.tables
        self.courier = desk.courier
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.name = interaction.user.display_name
        self._thinking = self._public = False
        self._emoji = NONE

    async def meet(self, table: Table) -> None:
        """Call it with the table that the interaction is about. Discord tells of a new name only in this way."""
        self._emoji, seat = self.courier.emoji.get(table.game, NONE), table.seat_of(self.user_id)
        here = table.guild_id == (self.interaction.guild_id or DIRECT)
        if here and seat is not None and table.seats[seat].name != tidy_name(self.name):
            await self.tables.rename(table.id, self.user_id, self.name)
            self.courier.nudge(table.id)

    async def sitting(self, control: Control) -> Sitting:
        return await self.tables.open(await self.tables.get(control.table))

    @property
    def on_private_panel(self) -> bool:
        """Whether this is a click on a message that only this person sees, and that may be replaced."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def picked(self) -> str:
        """What was picked from a list."""
        values = dict(self.interaction.data or {}).get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    @property
    def picks(self) -> list[list[str]]:
        """What was picked in each field of a form."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        fields = (
            [label.get("component", {}) for label in data["components"]] if "components" in data else [data]
        )
        return [[field["value"]] if field.get("value") else field.get("values", []) for field in fields]

    async def acknowledge(self, *, public: bool = False) -> None:
        """Comes before any work. A command shows that it is thinking; a click shows nothing."""
        thinking = public or self.interaction.message is None
        await self.interaction.response.defer(ephemeral=not public, thinking=thinking)
        self._thinking, self._public = thinking, public
        if not (thinking or self.on_private_panel):
            self.courier.clicked.note(self.interaction)

    async def refuse(self, words: str) -> None:
        """In private, even if the answer was going to be public."""
        if self._public and self._thinking:
            self._thinking = False
            await self.interaction.edit_original_response(content="…")
            await self.interaction.delete_original_response()
        await self.send(Post([words]))

    async def send(self, post: Post) -> int:
        """A new message, private unless acknowledged as public. Returns its id."""
        interaction, post = self.interaction, self._emoji.added_to(post)
        if not interaction.response.is_done():
            return (await interaction.response.send_message(ephemeral=True, **post.to_send())).message_id or 0
        private = not (self._thinking and self._public)
        if self._thinking:
            self._thinking = False
            try:
                return (await interaction.edit_original_response(**post.to_edit())).id
            except discord.HTTPException as error:
                # Discord has been reported to refuse a picture that is edited into a deferred answer.
                if error.status != HTTPStatus.BAD_REQUEST:
                    raise
        return (await interaction.followup.send(ephemeral=private, wait=True, **post.to_send())).id

    async def show(self, post: Post) -> None:
        """In place of the private panel that was clicked, or else as a new private message."""
        if self.on_private_panel:
            await self.interaction.edit_original_response(**self._emoji.added_to(post).to_edit())
        else:
            await self.send(post)


def refusal_line(refusal: Exception) -> str:
    return f"⛔ {text.escape(shorten(str(refusal), 900))}"


@asynccontextmanager
async def answering(
    desk: Desk, interaction: discord.Interaction, *, acknowledge: bool = True
) -> AsyncIterator[Reply]:
    reply = Reply(desk, interaction)
    desk.busy[reply.user_id] += 1
    try:
        try:
            if acknowledge:
                await reply.acknowledge()
        except _UNREACHABLE as error:
            # Discord has lost patience or sent it twice. What was asked still counts, and counts once.
            log.warning("Could not acknowledge an interaction: %s", _cause(error))
        try:
            yield reply
            desk.outcomes["done"] += 1
        except _UNREACHABLE as error:
            log.warning("Discord failed in the middle of an interaction: %s", _cause(error))
            await reply.refuse(
                "Discord failed me just now. Nothing is lost: look at the board, and try again if need be."
            )
        except Exception as error:
            await reply.refuse(_explain(desk, error))
    except _UNREACHABLE as error:
        log.warning("Could not answer an interaction: %s", _cause(error))
    finally:
        desk.busy.subtract([reply.user_id])
        if not desk.busy[reply.user_id]:
            del desk.busy[reply.user_id]


def _cause(error: Exception) -> str:
    """A network error would name the address, which holds the interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def _explain(desk: Desk, error: Exception) -> str:
    if isinstance(error, Refusal | NewerFormat):
        desk.outcomes["refused"] += 1
        return refusal_line(error)
    desk.outcomes["failed"] += 1
    if isinstance(error, StoreTrouble):
        log.warning("The database cannot be written: %s", error)
        return f"⛔ I cannot save just now ({error}), so nothing was changed. Try again in a moment."
    reference = incidents.report(log, "An interaction failed", error)
    return (
        f"Something went wrong on my side. The game is safe. The host can look up `{reference}` in the log."
    )
