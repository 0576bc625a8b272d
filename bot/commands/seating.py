"""Opening a table, and its lobby."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.commands import permissions
from bot.commands.reply import Reply
from bot.delivery.lobby import compose
from bot.panels import lobby as panel
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.store.records import DIRECT, Table
from engines.tables import lobby, opening, options
from engines.tables.opening import Opener, Wish
from engines.uploads.sheets import check_size


def opener(reply: Reply, *, alone: bool = False) -> Opener:
    """The person, if this is a place where a game can be played. Direct messages are, for a game `alone`."""
    interaction = reply.interaction
    if alone and interaction.guild_id is None and interaction.channel_id is not None:
        return Opener(DIRECT, interaction.channel_id, reply.user_id, reply.name)
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal(
            "Tables are played in a server's channel, where others can join. Here you can Learn a game."
        )
    permissions.require(
        interaction.app_permissions, in_thread=isinstance(interaction.channel, discord.Thread)
    )
    parent_id = getattr(interaction.channel, "parent_id", None)
    return Opener(interaction.guild_id, interaction.channel_id, reply.user_id, reply.name, parent_id)


async def open_table(
    reply: Reply, game: AnyGame, wish: Wish, file: discord.Attachment | None = None
) -> Table:
    """Call it unacknowledged: a refusal is private, and the lobby is public."""
    who = opener(reply, alone=wish.learning)
    lobby.seats_for(game, wish.players, wish.computers)
    if file and game.upload:
        check_size(file.size, game.upload.most_bytes)
    await reply.acknowledge(public=True)
    await permissions.require_access(reply.interaction)
    table = await opening.create(
        reply.tables, game, who, replace(wish, upload=await file.read()) if file else wish
    )
    try:
        await reply.courier.note_parent(table, reply.interaction.channel)
        post = await compose(reply.tables, table, now=True)
        await reply.courier.adopt_lobby(table, reply.send(post))
    finally:
        reply.courier.nudge(table.id)
    return table


async def new_table(reply: Reply, control: Control) -> None:
    await open_table(reply, reply.tables.game(control.key), Wish())


async def pick_lesson(reply: Reply, control: Control) -> None:
    await learn(reply, reply.tables.game(control.key or reply.picked))


async def learn(reply: Reply, game: AnyGame) -> None:
    gentle = {options.LEVEL.key: "easy", options.PACE.key: "none", options.HINTS.key: "on"}
    players = max(2, game.players[0])
    table = await open_table(reply, game, Wish(players, players - 1, gentle, learning=True))
    await reply.tables.start(table.id, reply.user_id)
    reply.courier.nudge(table.id)
    reply.courier.heard_from(table.id, reply.interaction)


async def rematch(reply: Reply, control: Control) -> None:
    table, new = await opening.rematch(reply.tables, control.table, opener(reply))
    if not new and table.seat_of(reply.user_id) is None:
        await lobby_click(reply, Control(Action.JOIN, table.id))
    reply.courier.nudge(table.id)
    await reply.send(
        Post([f"You sit at [table {table.id}]({text.link(table, None)}). The others join with Rematch."])
    )
    reply.courier.heard_from(table.id, reply.interaction)


async def lobby_click(reply: Reply, control: Control) -> None:
    if control.action in (Action.JOIN, Action.START):
        await permissions.require_access(reply.interaction)
    if control.action is Action.START:
        await reply.tables.start(control.table, reply.user_id)
    else:
        changes: dict[Action, Callable[[Table, int], None]] = {
            Action.JOIN: partial(lobby.join, name=reply.name),
            Action.LEAVE: lobby.leave,
            Action.ADD_COMPUTER: lobby.add_computer,
            Action.REMOVE_COMPUTER: lobby.remove_computer,
        }
        table = await reply.tables.get(control.table)
        if control.action is Action.JOIN and table.seat_of(reply.user_id) is None:
            await opening.check_room_for(reply.tables, table.guild_id, reply.user_id)
        await reply.tables.change_lobby(table.id, lambda table: changes[control.action](table, reply.user_id))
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
    if reply.on_private_panel:
        await settings(reply, control)


async def settings(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    game, pack = reply.tables.game(table.game), await reply.tables.pack(table)
    await reply.show(await reply.run_rules(panel.settings, game, pack, table))
