"""Notices that a table's thread has been deleted or locked, and moves the table out of it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import discord

from bot.delivery import thread_names, trouble
from bot.delivery.codes import PLACE_LOST, THREAD_LOCKED
from bot.delivery.notes import (
    IN_DIGEST,
    IN_SINCE,
    MessageNote,
    Note,
)
from bot.delivery.patience import ask
from bot.delivery.table_update import TableUpdate
from engines.tables import options
from engines.tables.services import admission

_PUBLIC, _PRIVATE = "public", "private"


class Lost(Note, name="lost"):
    """This place has been deleted or locked, and the table is to leave it."""

    channel_id: int | None
    code: Annotated[int, IN_SINCE]  # with which Discord refuses a post there


class Left(Note, name="moved"):
    """The table has left this lost place, and has yet to say why."""

    channel_id: int | None
    code: Annotated[int, IN_SINCE]


class Parent(Note, name="parent"):
    """The channel around the thread in which the table was opened. Discord no longer tells once that is deleted."""

    channel_id: int | None
    thread_id: Annotated[int, IN_SINCE]
    thread_kind: Annotated[str, IN_DIGEST]  # public or private


async def note_parent(update: TableUpdate, channel: object) -> None:
    """Notes the channel around the table's own, if that is this thread."""
    if isinstance(channel, discord.Thread) and channel.id == update.table.channel_id:
        found = Parent(channel.parent_id, channel.id, _PRIVATE if channel.is_private() else _PUBLIC)
        if found != update.find(Parent):
            await update.record(found)


async def post_at_table(update: TableUpdate, work: Callable[[], Awaitable[None]]) -> None:
    """Runs work that posts at the table's place. If that turns out to be lost, the next update leaves it."""
    try:
        await work()
    except discord.HTTPException as error:
        if error.code not in PLACE_LOST or _refuge(update) is None:
            raise
        await update.record(Lost(update.place, error.code))
        update.again = True


async def look_up(client: discord.Client, channel_id: int) -> discord.abc.Snowflake | int | None:
    """The channel, or the code of its loss, or None if Discord will not say.

    The gateway names every channel and active thread, so only an archived or deleted one costs a request.
    """
    try:
        channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    except discord.HTTPException as error:
        return error.code if error.code in PLACE_LOST else None
    return THREAD_LOCKED if isinstance(channel, discord.Thread) and channel.locked else channel


def _parent_of_home(update: TableUpdate) -> Parent | None:
    around = update.find(Parent)
    return around if around and around.thread_id == update.table.channel_id else None


def _must_stay_private(update: TableUpdate) -> bool:
    """Whether the table is private, or its channel is a thread that is not known to be public."""
    around = _parent_of_home(update)
    return options.is_private(update.table) or (around is not None and around.thread_kind != _PUBLIC)


def in_own_private_thread(update: TableUpdate) -> bool:
    """Whether only the bot can add people to the table's place."""
    table = update.table
    return options.is_private(table) or (_must_stay_private(update) and update.place != table.channel_id)


def _refuge(update: TableUpdate) -> int | None:
    """The channel in which the table goes on if its thread is lost, or None if there is none that would do."""
    around = _parent_of_home(update)
    channel_id = around.channel_id if around else update.table.channel_id
    kind = getattr(update.client.get_channel(channel_id or 0), "type", discord.ChannelType.text)
    if _must_stay_private(update):
        suits = kind is discord.ChannelType.text
    else:
        suits = kind not in (discord.ChannelType.forum, discord.ChannelType.media)
    return channel_id if suits and channel_id != update.place else None


async def open_private_thread(update: TableUpdate, channel_id: int) -> int:
    """Opens a private thread, and returns its id. Only the bot, and Discord's moderators, can add anyone to it."""
    thread = await ask(
        update.client.http.start_thread_without_message(
            channel_id,
            # The players come with a rename, so that no notice of the new thread in its channel can name them.
            name=thread_names.without_players(update.say.plain, update.game, update.table),
            auto_archive_duration=10080,
            type=discord.ChannelType.private_thread.value,
            invitable=False,
        )
    )
    await update.record(thread_names.Named(int(thread["id"]), players=""))
    for user_id in admission.present(update.table):
        # Before any ping, which reaches nobody outside. Whoever is missed here is added later in the update.
        with suppress(discord.HTTPException):
            await ask(update.client.http.add_user_to_thread(thread["id"], user_id))
    return int(thread["id"])


async def leave_if_lost(update: TableUpdate, last: MessageNote) -> None:
    """Moves the board, or the open lobby, and says why. With nowhere to go, it is posted anew, to be refused."""
    table, lost = update.table, update.find(Lost)
    await note_parent(update, update.client.get_channel(table.channel_id))
    if lost and lost.channel_id != update.place:
        await update.record(drop=lost)
    elif lost and (to := _refuge(update)):
        to = await open_private_thread(update, to) if _must_stay_private(update) else to
        moved = replace(last, channel_id=to, message_id=None)
        await update.record(moved, Left(lost.channel_id, lost.code), drop=lost)
    elif lost:
        await update.record(replace(last, message_id=None), drop=lost)
    if left := update.find(Left):
        why = trouble.moved(update.say, update.game, table, locked=left.code == THREAD_LOCKED)
        await update.send(update.place, why, f"moved {left.channel_id} {table.postings}")
        await update.record(drop=left)


async def refusal_in(client: discord.Client, channel_id: int) -> int | None:
    """The code with which Discord would refuse a post there. Permissions do not show that a thread is closed to us."""
    with suppress(discord.DiscordServerError):
        try:
            await ask(client.http.send_typing(channel_id))
        except (discord.Forbidden, discord.NotFound) as error:
            return error.code
    return None
