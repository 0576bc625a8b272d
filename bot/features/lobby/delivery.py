"""Keeps the lobby message current, and opens the table's thread from it."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import discord

from bot import drawing
from bot.delivery import blocked, channels, places, thread_names
from bot.delivery.courier import Courier
from bot.delivery.notes import BoardMessage, LobbyMessage
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.features.lobby import guests, notices, panel
from bot.messages.post import Post
from bot.render.artist import Picture
from engines.club import history
from engines.core import incidents
from engines.store.models.table import Status, Table
from engines.tables import options, server_packs
from engines.tables.play.sitting import Sitting
from engines.tables.service import Tables

log = logging.getLogger(__name__)

_THREAD_EXISTS = 160004


def tasks_in_lobby(update: TableUpdate) -> Iterator[DeliveryTask]:
    yield DeliveryTask(
        TaskStage.MAIN, LobbyMessage.name, partial(blocked.show, update, partial(_show, update))
    )
    yield DeliveryTask(TaskStage.TIDYING, "guests", partial(guests.let_in, update))
    yield DeliveryTask(TaskStage.LAST, "notices", partial(notices.post_new, update))
    yield _tidying_notices(update)


def tasks_in_game(update: TableUpdate, sitting: Sitting) -> Iterator[DeliveryTask]:
    if not sitting.over:  # then the board's feature makes it the result
        yield DeliveryTask(TaskStage.LAST, LobbyMessage.name, partial(_show, update))
    yield _tidying_notices(update)


def _tidying_notices(update: TableUpdate) -> DeliveryTask:
    return DeliveryTask(TaskStage.LAST, "spent notices", partial(notices.remove_spent_buttons, update))


async def _show(update: TableUpdate) -> None:
    table, waiting = update.table, update.table.status is Status.LOBBY
    if table.status is not Status.CANCELLED:
        await find_home(update)
    if waiting:
        await places.leave_if_lost(update, update.lobby)
    last, ending = update.lobby, "" if waiting else f"{table.status} {update.place} {_seating(table)}"
    current = last.revision == table.revision and last.message_id if waiting else last.ending == ending
    if current and all(each.until < last.revision for each in table.earlier_seeds):
        return
    post, message_id = (
        await compose(update, update.place if update.place != _home(update) else None),
        last.message_id,
    )
    if waiting:
        message_id = await update.edit_or_post(last, update.place, post, f"lobby {table.revision}")
    else:
        await update.edit(last, post)
    await update.record(LobbyMessage(_home(update), message_id, table.revision, ending))


def _seating(table: Table) -> str:
    """A digest that changes when a seat changes hands."""
    return hashlib.sha256(repr(table.names).encode()).hexdigest()[:12]


async def home_of(courier: Courier, table: Table) -> int:
    """The place where the table's lobby or board is, or is about to be. If it is to have a thread, this opens that."""
    async with courier.updating(table.id) as update:
        await find_home(update)
        if update.table.status is Status.RUNNING and not update.find(BoardMessage):
            with suppress(discord.HTTPException):  # delivery tries again, and tells the players if it fails
                return await _open_place(update)
        return update.board.channel_id or _home(update)


async def compose(update: TableUpdate, place: int | None = None, *, now: bool = False) -> Post:
    """The lobby's post. `place` is where the game plays, if that is elsewhere. If drawing fails, it has no picture."""
    tables, table, game, say = update.tables, update.table, update.game, update.say
    if table.status is Status.CANCELLED:
        return panel.closed(say, game, table)
    pack = await tables.loader.pack(table)
    if table.status is not Status.LOBBY:
        return await update.run_rules(panel.started, say, game, pack, table, place)
    preview: list[Picture] = []
    try:
        preview = await drawing.preview(tables, table, say.plain, now=now)
    except Exception as error:
        incidents.report(log, f"The lobby of table {table.id} could not be drawn", error)
    records, packs = await _records(tables, table), await server_packs.choices(tables, table)
    return await update.run_rules(panel.lobby, say, game, pack, table, preview, records, packs)


async def _records(tables: Tables, table: Table) -> dict[int, history.Reliability]:
    shown = options.shows_reliability(table)
    return {
        seat.user_id: history.reliability(
            await tables.directory.games_of(table.guild_id, seat.user_id), seat.user_id
        )
        for seat in table.seats
        if shown and seat.user_id is not None
    }


async def find_home(update: TableUpdate) -> None:
    """Opens a private table's thread, which it has from the beginning, and which its lobby is in."""
    if options.is_private(update.table) and not update.find(LobbyMessage):
        await update.record(LobbyMessage(await places.open_private_thread(update, update.table.channel_id)))


async def find_place(update: TableUpdate) -> None:
    """Settles where a started table plays: in a thread of its own, or else in the channel."""
    if not update.find(BoardMessage):
        await find_home(update)
        await update.record(BoardMessage(await _open_place(update)))


async def _open_place(update: TableUpdate) -> int:
    if update.table.occasion and not update.find(LobbyMessage):
        return await open_arranged_table(update)
    return await _open_thread(update) or _home(update)


async def open_arranged_table(update: TableUpdate) -> int:
    """Opens the thread of a table that had no lobby, and returns its place. A thread needs a message to start from."""
    channel_id = update.table.channel_id
    if update.lobby.channel_id != channel_id:
        post = await compose(update)
        await update.record(LobbyMessage(channel_id, await update.send(channel_id, post, "lobby")))
    return await _open_thread(update) or channel_id


def _home(update: TableUpdate) -> int:
    return update.lobby.channel_id or update.table.channel_id


async def _open_thread(update: TableUpdate) -> int | None:
    table, message_id = update.table, update.lobby.message_id
    channel = await channels.find(update.client, table.guild_id, _home(update))
    if not isinstance(channel, discord.TextChannel) or message_id is None:
        return None
    if channel.get_thread(message_id):  # a thread that starts from a message has that message's id
        if not update.find(thread_names.Named):  # the request that opened it seemed to fail
            await update.record(thread_names.note(table, message_id))
        return message_id
    allowed = await channels.own_permissions(update.client, channel)
    if not (allowed.create_public_threads and allowed.send_messages_in_threads):
        return None
    create = partial(channel.get_partial_message(message_id).create_thread, auto_archive_duration=10080)
    try:
        await thread_names.with_name(update, lambda name: create(name=name))
    except discord.DiscordServerError:
        raise
    except discord.HTTPException as error:
        if error.code != _THREAD_EXISTS:
            return None
    await update.record(thread_names.note(table, message_id))
    return message_id
