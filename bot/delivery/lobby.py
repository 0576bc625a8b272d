"""Keeps the lobby message current, and opens the table's thread from it."""

import logging

import discord

from bot.delivery import channels, places
from bot.delivery.patience import ask
from bot.delivery.round import BOARD, LOBBY, Round
from bot.jobs import drawing
from bot.panels import lobby as panel
from bot.panels.post import Post
from bot.render.artist import Picture
from engines.club import history
from engines.core import incidents
from engines.store.deliveries import Delivery
from engines.store.models import Status, Table
from engines.tables import options
from engines.tables.service import Tables

log = logging.getLogger(__name__)

_THREAD_EXISTS = 160004


async def update(round_: Round) -> None:
    table, waiting = round_.table, round_.table.status is Status.LOBBY
    if table.status is not Status.CANCELLED:
        await find_home(round_)
    if waiting:
        await places.leave_if_lost(round_, LOBBY)
    last, digest = round_.last(LOBBY), "" if waiting else f"{table.status} {round_.place}"
    current = last.revision == table.revision and last.message_id if waiting else last.digest == digest
    if current and all(each.until < last.revision for each in table.earlier_seeds):
        return
    post = await compose(round_.tables, table, round_.place)
    message_id = last.message_id
    if not await round_.edit(last, post) and waiting:
        message_id = await round_.send(round_.place, post, f"lobby {table.revision}")
    await round_.record(Delivery(LOBBY, _home(round_), message_id, revision=table.revision, digest=digest))


async def compose(tables: Tables, table: Table, place: int | None = None, *, now: bool = False) -> Post:
    """The lobby's post. If drawing fails, it goes without its picture."""
    game, pack = tables.games[table.game], await tables.pack(table)
    preview: list[Picture] = []
    if table.status is Status.LOBBY:
        try:
            preview = await drawing.preview(tables, table, now=now)
        except Exception as error:
            incidents.report(log, f"The lobby of table {table.id} could not be drawn", error)
    return await tables.run_rules(
        table, panel.lobby, game, pack, table, place, preview, await _records(tables, table)
    )


async def _records(tables: Tables, table: Table) -> dict[int, history.Reliability]:
    shown = table.status is Status.LOBBY and options.chosen(table, options.RELIABILITY) == "on"
    return {
        seat.user_id: history.reliability(
            await tables.directory.games_of(table.guild_id, seat.user_id), seat.user_id
        )
        for seat in table.seats
        if shown and seat.user_id is not None
    }


async def find_home(round_: Round) -> None:
    """Opens a private table's thread, which it has from the beginning, and which its lobby is in."""
    if options.is_private(round_.table) and LOBBY not in round_.delivered:
        await round_.record(
            Delivery(LOBBY, await places.open_private_thread(round_, round_.table.channel_id))
        )


async def find_place(round_: Round) -> None:
    """Settles where a started table plays: in a thread of its own, or else in the channel."""
    if BOARD not in round_.delivered:
        await find_home(round_)
        if round_.table.occasion and LOBBY not in round_.delivered:
            place = await open_arranged_table(round_)
        else:
            place = await _open_thread(round_) or _home(round_)
        await round_.record(Delivery(BOARD, place))


async def open_arranged_table(round_: Round) -> int:
    """Opens the thread of a table that had no lobby, and returns its place. A thread needs a message to start from."""
    channel_id = round_.table.channel_id
    if round_.last(LOBBY).channel_id != channel_id:
        post = await compose(round_.tables, round_.table)
        await round_.record(Delivery(LOBBY, channel_id, await round_.send(channel_id, post, LOBBY)))
    return await _open_thread(round_) or channel_id


def _home(round_: Round) -> int:
    return round_.last(LOBBY).channel_id or round_.table.channel_id


async def _open_thread(round_: Round) -> int | None:
    table, message_id = round_.table, round_.last(LOBBY).message_id
    channel = await channels.find(round_.client, table.guild_id, _home(round_))
    if not isinstance(channel, discord.TextChannel) or message_id is None:
        return None
    allowed = await channels.own_permissions(round_.client, channel)
    if not (allowed.create_public_threads and allowed.send_messages_in_threads):
        return None
    name = panel.title(round_.tables.games[table.game], table)
    try:
        message = channel.get_partial_message(message_id)
        thread = await ask(message.create_thread(name=name, auto_archive_duration=10080))
    except discord.DiscordServerError:
        raise
    except discord.HTTPException as error:
        # A thread that starts from a message has that message's id.
        return message_id if error.code == _THREAD_EXISTS else None
    return thread.id
