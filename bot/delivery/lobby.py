"""Keeps the lobby message current, and opens the table's thread from it."""

import discord

from bot.delivery.round import BOARD, LOBBY, Round
from bot.panels import lobby as panel
from bot.render import easel
from engines.store.records import Delivery, Status

_THREAD_EXISTS = 160004


async def update(round_: Round) -> None:
    table, last = round_.table, round_.last(LOBBY)
    waiting = table.status is Status.LOBBY
    digest = "" if waiting else f"{table.status} {round_.place}"
    if last.revision == table.revision if waiting else last.digest == digest:
        return
    game, pack = round_.tables.games[table.game], await round_.tables.pack(table)
    post = await easel.draw(panel.lobby, game, pack, table, round_.place)
    message_id = last.message_id
    if not await round_.edit(last, post) and waiting:
        message_id = await round_.send(table.channel_id, post, f"lobby {table.revision}")
    await round_.record(Delivery(LOBBY, table.channel_id, message_id, revision=table.revision, digest=digest))


async def find_place(round_: Round) -> None:
    """Settles where a started table plays: in a thread of its own, or else in the channel."""
    if BOARD not in round_.delivered:
        await round_.record(Delivery(BOARD, await _open_thread(round_) or round_.table.channel_id))


async def _open_thread(round_: Round) -> int | None:
    table, message_id = round_.table, round_.last(LOBBY).message_id
    channel = round_.client.get_channel(table.channel_id)
    if not isinstance(channel, discord.TextChannel) or message_id is None:
        return None
    allowed = channel.permissions_for(channel.guild.me)
    if not (allowed.create_public_threads and allowed.send_messages_in_threads):
        return None
    name = panel.title(round_.tables.games[table.game], table)
    try:
        thread = await channel.get_partial_message(message_id).create_thread(
            name=name, auto_archive_duration=10080
        )
    except discord.DiscordServerError:
        raise
    except discord.HTTPException as error:
        # A thread that starts from a message has that message's id.
        return message_id if error.code == _THREAD_EXISTS else None
    return thread.id
