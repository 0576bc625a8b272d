"""Tells people why their table is not shown: in answer to what they did, by direct message, or at the table."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Annotated

import aiohttp
import discord

from bot.delivery import places, trouble
from bot.delivery.codes import DMS_CLOSED, INVALID_BODY
from bot.delivery.notes import IN_NAME, IN_SINCE, Note
from bot.delivery.patience import ask
from bot.delivery.retries import EXPECTED
from bot.delivery.table_update import TableUpdate
from bot.messages.post import Post
from engines.store.database import StoreTrouble
from engines.store.models.table import Status

_TOLD_AGAIN_AFTER = 60


class Blocked(Note, name="blocked"):
    """Discord refuses the board or the lobby in this place."""

    channel_id: int | None
    code: Annotated[int, IN_SINCE]


class Warned(Note, name="warned", each="seat"):
    """The seat's player has been told of that by direct message."""

    seat: Annotated[int, IN_NAME]
    channel_id: int | None
    tenure: Annotated[int, IN_SINCE]


class BugReported(Note, name="broken"):
    pass


async def show(update: TableUpdate, work: Callable[[], Awaitable[None]]) -> None:
    """Runs the work that shows the board or the open lobby, and notes whether Discord blocks it."""
    try:
        async with reporting_bugs(update):
            await places.post_at_table(update, work)
    except (discord.Forbidden, discord.NotFound) as error:
        if (found := Blocked(update.place, error.code)) != update.find(Blocked):
            await update.record(found)
        raise
    if block := update.find(Blocked):
        for note in (*update.find_all(Warned), block):
            await update.record(drop=note)
    if reported := update.find(BugReported):
        await update.record(drop=reported)


@asynccontextmanager
async def holding_the_clocks(update: TableUpdate) -> AsyncIterator[None]:
    """Stops the table's clocks if the block fails, since nobody has then been called to move."""
    try:
        yield
    except Exception:
        with suppress(StoreTrouble):
            await update.tables.scheduler.note_shown(update.table.id, shown=False)
        raise


@asynccontextmanager
async def reporting_bugs(update: TableUpdate) -> AsyncIterator[None]:
    """Tells the table, once, if a bug or slow rules keep the board from being made or accepted."""
    try:
        yield
    except Exception as error:
        table = update.table
        if _our_fault(error) and table.status is Status.RUNNING and not update.find(BugReported):
            with suppress(*EXPECTED):
                await update.send(
                    update.place, trouble.broken(update.say, update.game, table), f"broken {table.revision}"
                )
                await update.record(BugReported())
        raise


def _our_fault(error: Exception) -> bool:
    malformed = isinstance(error, discord.HTTPException) and error.code == INVALID_BODY
    return malformed or not isinstance(error, EXPECTED)


def notice(update: TableUpdate) -> Post | None:
    """A post on what is wrong and what to do, or None if nothing is."""
    if (block := update.find(Blocked)) is None or block.channel_id != update.place:
        return None
    return trouble.blocked(update.say, update.game, update.table, update.place, block.code)


async def warn(update: TableUpdate, seat: int) -> None:
    """Warns a player once, by direct message: nothing at the table can tell them that it waits for them."""
    table, user_id = update.table, update.table.seats[seat].user_id or 0
    warned = Warned(seat, update.place, table.seats[seat].tenure)
    wanted = table.status is Status.RUNNING and not table.direct and update.people[user_id].direct_messages
    if not wanted or warned == update.find(Warned, seat) or (post := notice(update)) is None:
        return
    try:
        await update.send(
            await update.direct_channel(user_id), post, f"blocked {update.place} {table.revision}"
        )
    except discord.HTTPException as error:
        if error.code not in DMS_CLOSED:
            raise
    await update.record(warned)


class Askers:
    """Those who have acted at one table, and wait to see the result."""

    def __init__(self) -> None:
        self._waiting: dict[int, discord.Webhook] = {}
        self._told: dict[int, float] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, interaction: discord.Interaction) -> None:
        if self._told.get(interaction.user.id, 0) <= time.monotonic():
            self._waiting[interaction.user.id] = interaction.followup

    def dismiss(self) -> None:
        self._waiting.clear()

    async def tell(self, post: Post) -> None:
        while self._waiting:
            user_id, followup = self._waiting.popitem()
            self._told[user_id] = time.monotonic() + _TOLD_AGAIN_AFTER
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
                await ask(followup.send(ephemeral=True, **post.to_send()))
