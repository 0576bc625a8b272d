"""Notices that a table's thread has been deleted or locked, and moves the table out of it."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.codes import PLACE_LOST, THREAD_LOCKED
from bot.delivery.patience import ask
from bot.delivery.round import Round
from bot.panels import trouble
from bot.panels.lobby import title
from engines.store.deliveries import Delivery
from engines.store.models import Table
from engines.tables import admission, options

# Records that are no audience: a place to be left, a move to be explained, and the channel around the thread in
# which the table was opened, which Discord no longer tells once that is deleted.
_LOST, _MOVED, _PARENT = "lost", "moved", "parent"
_PUBLIC, _PRIVATE = "public", "private"  # that thread's kind, in the record of its parent


def loss(channel_id: int, code: int) -> Delivery:
    return Delivery(_LOST, channel_id, since=code)


def parent(table: Table, channel: object) -> list[Delivery]:
    """The record of the channel around the table's own, if that is a thread."""
    if not isinstance(channel, discord.Thread) or channel.id != table.channel_id:
        return []
    kind = _PRIVATE if channel.is_private() else _PUBLIC
    return [Delivery(_PARENT, channel.parent_id, since=channel.id, digest=kind)]


async def look_up(client: discord.Client, channel_id: int) -> discord.abc.Snowflake | int | None:
    """The channel, or the code of its loss, or None if Discord will not say.

    The gateway names every channel and active thread, so only an archived or deleted one costs a request.
    """
    try:
        channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    except discord.HTTPException as error:
        return error.code if error.code in PLACE_LOST else None
    return THREAD_LOCKED if isinstance(channel, discord.Thread) and channel.locked else channel


def _parent_of_home(round_: Round) -> Delivery | None:
    """The record of the channel around the table's own, if that is a thread."""
    around = round_.last(_PARENT)
    return around if around.since == round_.table.channel_id else None


def _must_stay_private(round_: Round) -> bool:
    """Whether the table is private, or its channel is a thread that is not known to be public."""
    around = _parent_of_home(round_)
    return options.is_private(round_.table) or (around is not None and around.digest != _PUBLIC)


def in_own_private_thread(round_: Round) -> bool:
    """Whether only the bot can add people to the table's place."""
    table = round_.table
    return options.is_private(table) or (_must_stay_private(round_) and round_.place != table.channel_id)


def refuge(round_: Round) -> int | None:
    """The channel in which the table goes on if its thread is lost, or None if there is none that would do."""
    around = _parent_of_home(round_)
    channel_id = around.channel_id if around else round_.table.channel_id
    kind = getattr(round_.client.get_channel(channel_id or 0), "type", discord.ChannelType.text)
    if _must_stay_private(round_):
        suits = kind is discord.ChannelType.text
    else:
        suits = kind not in (discord.ChannelType.forum, discord.ChannelType.media)
    return channel_id if suits and channel_id != round_.place else None


async def open_private_thread(round_: Round, channel_id: int) -> int:
    """Opens a private thread, and returns its id. Only the bot, and Discord's moderators, can add anyone to it."""
    thread = await ask(
        round_.client.http.start_thread_without_message(
            channel_id,
            name=title(round_.tables.games[round_.table.game], round_.table),
            auto_archive_duration=10080,
            type=discord.ChannelType.private_thread.value,
            invitable=False,
        )
    )
    for user_id in admission.present(round_.table):
        # Before any ping, which reaches nobody outside. Whoever is missed here is added later in the round.
        with suppress(discord.HTTPException):
            await ask(round_.client.http.add_user_to_thread(thread["id"], user_id))
    return int(thread["id"])


async def leave_if_lost(round_: Round, audience: str) -> None:
    """Moves the board, or the open lobby, and says why. With nowhere to go, it is posted anew, to be refused."""
    table, last, lost = round_.table, round_.last(audience), round_.delivered.get(_LOST)
    for found in parent(table, round_.client.get_channel(table.channel_id)):
        if found != round_.last(_PARENT):
            await round_.record(found)
    if lost and lost.channel_id != round_.place:
        await round_.record(done=_LOST)
    elif lost and (to := refuge(round_)):
        to = await open_private_thread(round_, to) if _must_stay_private(round_) else to
        moved = Delivery(_MOVED, lost.channel_id, since=lost.since)
        await round_.record(replace(last, channel_id=to, message_id=None), moved, done=_LOST)
    elif lost:
        await round_.record(replace(last, message_id=None), done=_LOST)
    if left := round_.delivered.get(_MOVED):
        why = trouble.moved(round_.tables.games[table.game], table, locked=left.since == THREAD_LOCKED)
        await round_.send(round_.place, why, f"moved {left.channel_id} {table.postings}")
        await round_.record(done=_MOVED)


async def refusal_in(client: discord.Client, channel_id: int) -> int | None:
    """The code with which Discord would refuse a post there. Permissions do not show that a thread is closed to us."""
    with suppress(discord.DiscordServerError):
        try:
            await ask(client.http.send_typing(channel_id))
        except (discord.Forbidden, discord.NotFound) as error:
            return error.code
    return None
