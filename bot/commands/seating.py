"""Opening a table, its lobby, and leaving it."""

import asyncio
from functools import partial

import discord

from bot.commands.reply import Reply
from bot.panels import lobby as panel
from bot.panels.controls import Action, Control
from bot.panels.post import Post, rows
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.sheets import check_size
from engines.core.words import listing
from engines.store.records import Table
from engines.tables import lobby


async def open_table(
    reply: Reply,
    game: AnyGame,
    players: int | None = None,
    computers: int = 0,
    file: discord.Attachment | None = None,
) -> None:
    """Call it unacknowledged: a refusal is private and the lobby is public, and the checks need no waiting."""
    interaction = reply.interaction
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("Tables are opened in a server's channel, where others can join.")
    _check_permissions(interaction)
    lobby.seats_for(game, players, computers)
    if file and game.upload:
        check_size(file.size, game.upload.most_bytes)
    await reply.acknowledge(public=True)
    table = await reply.tables.create(
        game,
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        user_id=reply.user_id,
        name=interaction.user.display_name,
        players=players,
        computers=computers,
        upload=await file.read() if file else None,
    )
    try:
        post = await asyncio.to_thread(panel.lobby, game, await reply.tables.pack(table), table)
        await reply.courier.adopt_lobby(table, reply.send(post))
    finally:
        reply.courier.nudge(table.id)


def _check_permissions(interaction: discord.Interaction) -> None:
    allowed, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    needed = {
        "View Channel": allowed.view_channel,
        "Send Messages in Threads" if in_thread else "Send Messages": (
            allowed.send_messages_in_threads if in_thread else allowed.send_messages
        ),
        "Attach Files": allowed.attach_files,
    }
    if missing := [name for name, granted in needed.items() if not granted]:
        raise Refusal(f"I cannot run a game here without {listing(missing)}. A moderator can allow that.")


async def lobby_click(reply: Reply, control: Control) -> None:
    if control.action is Action.START:
        await reply.tables.start(control.table, reply.user_id)
    else:
        change = {
            Action.JOIN: partial(lobby.join, name=reply.interaction.user.display_name),
            Action.LEAVE: partial(lobby.leave),
            Action.ADD_COMPUTER: partial(lobby.add_computer),
            Action.REMOVE_COMPUTER: partial(lobby.remove_computer),
        }[control.action]
        await reply.tables.change_lobby(control.table, lambda table: change(table, reply.user_id))
    reply.courier.nudge(control.table)


async def lobby_pick(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    game, pack, value = reply.tables.game(table.game), await reply.tables.pack(table), reply.picked
    if control.action is Action.SET:
        change = partial(lobby.set_option, key=control.key, value=value)
    else:
        change = partial(lobby.pick_faction, faction="" if value == panel.DRAWN else value)
    await reply.tables.change_lobby(table.id, lambda table: change(table, reply.user_id, game, pack))
    reply.courier.nudge(table.id)


async def ask_to_resign(reply: Reply, table: Table) -> None:
    (await reply.tables.open(table)).seat_of(reply.user_id)
    question = (
        f"Resign from table {table.id}? You will come last, and cannot return. "
        "If others can still play on, the computer takes your seat."
    )
    resign = Control(Action.RESIGN, table.id).button("Resign", discord.ButtonStyle.danger)
    await reply.send(Post([question, *rows(resign, Control(Action.STAY, table.id).button("Keep playing"))]))


async def resign(reply: Reply, control: Control) -> None:
    await reply.tables.resign(control.table, reply.user_id)
    reply.courier.nudge(control.table)
    await reply.show(Post(["You have resigned."]))


async def stay(reply: Reply, control: Control) -> None:
    await reply.show(Post(["You are still in the game."]))
