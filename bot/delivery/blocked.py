"""Tells people why their table is not shown: in answer to what they did, by direct message, or at the table."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import discord

from bot.delivery.backoff import EXPECTED
from bot.delivery.codes import (
    DMS_CLOSED,
    INVALID_BODY,
    NO_ACCESS,
    NO_PERMISSION,
    THREAD_LOCKED,
    UNKNOWN_CHANNEL,
)
from bot.delivery.patience import ask
from bot.delivery.round import Round
from bot.panels import trouble
from bot.panels.post import Post
from bot.panels.trouble import Obstacle
from engines.store.deliveries import Delivery
from engines.store.models import Status

_BLOCKED, _WARNED, _BROKEN = "blocked", "warned", "broken"
_OBSTACLES = {
    NO_ACCESS: Obstacle.NO_ACCESS,
    UNKNOWN_CHANNEL: Obstacle.DELETED,
    THREAD_LOCKED: Obstacle.LOCKED,
    NO_PERMISSION: Obstacle.NO_PERMISSION,
    **dict.fromkeys(DMS_CLOSED, Obstacle.DMS_CLOSED),
}
_TOLD_AGAIN_AFTER = 60


def obstacle(code: int) -> Obstacle:
    return _OBSTACLES.get(code, Obstacle.OTHER)


async def note(round_: Round, code: int) -> None:
    found = Delivery(_BLOCKED, round_.place, since=code)
    if found != round_.last(_BLOCKED):
        await round_.record(found)


async def clear(round_: Round) -> None:
    if _BLOCKED in round_.delivered:
        for audience in [*(a for a in round_.delivered if a.startswith(_WARNED)), _BLOCKED]:
            await round_.record(done=audience)
    if _BROKEN in round_.delivered:
        await round_.record(done=_BROKEN)


@asynccontextmanager
async def owning_up(round_: Round) -> AsyncIterator[None]:
    """Tells the table, once, if a bug or slow rules keep the board from being made or accepted."""
    try:
        yield
    except Exception as error:
        table = round_.table
        if _our_fault(error) and table.status is Status.RUNNING and _BROKEN not in round_.delivered:
            with suppress(*EXPECTED):
                post = trouble.broken(round_.tables.games[table.game], table)
                await round_.send(round_.place, post, f"broken {table.revision}")
                await round_.record(Delivery(_BROKEN))
        raise


def _our_fault(error: Exception) -> bool:
    malformed = isinstance(error, discord.HTTPException) and error.code == INVALID_BODY
    return malformed or not isinstance(error, EXPECTED)


def notice(round_: Round) -> Post | None:
    """A post on what is wrong and what to do, or None if nothing is."""
    block, table = round_.last(_BLOCKED), round_.table
    if block.channel_id != round_.place:
        return None
    return trouble.blocked(round_.tables.games[table.game], table, round_.place, obstacle(block.since))


async def warn(round_: Round, seat: int) -> None:
    """Warns a player once, by direct message: nothing at the table can tell them that it waits for them."""
    table, user_id = round_.table, round_.table.seats[seat].user_id or 0
    warned = Delivery(f"{_WARNED} {seat}", round_.place, since=table.seats[seat].tenure)
    wanted = table.status is Status.RUNNING and not table.direct and round_.people[user_id].direct_messages
    if not wanted or warned == round_.last(warned.audience) or (post := notice(round_)) is None:
        return
    try:
        await round_.send(
            await round_.direct_channel(user_id), post, f"blocked {round_.place} {table.revision}"
        )
    except discord.HTTPException as error:
        if error.code not in DMS_CLOSED:
            raise
    await round_.record(warned)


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
