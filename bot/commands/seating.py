"""Opening a table, and its lobby."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.commands import permissions, venues
from bot.commands.reply import Reply, number_in
from bot.delivery.lobby import compose
from bot.panels import lobby as panel
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.store.models import DIRECT, Status, Table
from engines.tables import invitations, lobby, opening, options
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
    private = isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()
    return Opener(interaction.guild_id, interaction.channel_id, reply.user_id, reply.name, parent_id, private)


async def open_table(
    reply: Reply, game: AnyGame, wish: Wish, file: discord.Attachment | None = None
) -> Table:
    """Opens a table. Call it unacknowledged: a refusal is private, and an ordinary lobby is the public answer."""
    who = opener(reply, alone=wish.learning)
    private = wish.options.get(options.ACCESS.key) == options.PRIVATE
    opening.seats_for(game, wish)
    if private:
        permissions.require_private_threads(reply.interaction)
    if file and game.upload:
        check_size(file.size, game.upload.most_bytes)
    await reply.acknowledge(public=not private)
    await permissions.require_access(reply.interaction)
    table = await opening.create(
        reply.tables, game, who, replace(wish, upload=await file.read()) if file else wish
    )
    if private:
        await _point_to(reply, table, "Your private table is open, and only those whom you invite can see it")
        return table

    async def post_lobby() -> int:
        await reply.courier.note_parent(table, reply.interaction.channel)
        return await reply.send(await compose(reply.tables, table, now=True))

    # Nothing may be awaited before this, or delivery would post the lobby too.
    await reply.courier.adopt_lobby(table, post_lobby())
    return table


def guest(reply: Reply, user: discord.Member) -> tuple[int, str]:
    if user.bot:
        raise Refusal("A bot cannot be invited. Add computer gives a seat to the computer.")
    channel = reply.interaction.channel
    if (
        isinstance(channel, discord.abc.GuildChannel | discord.Thread)
        and not channel.permissions_for(user).view_channel
    ):
        raise Refusal(
            f"{lobby.tidy_name(user.display_name)} cannot see this channel, and so could not answer."
        )
    return user.id, user.display_name


async def _point_to(reply: Reply, table: Table, words: str) -> None:
    place = await reply.courier.home_of(table)
    name = panel.title(reply.tables.game(table.game), table)
    await reply.send(Post([f"{words}: [{name}]({text.link(table, place)})."]))
    reply.courier.heard_from(table.id, reply.interaction)


async def new_table(reply: Reply, control: Control) -> None:
    await open_table(reply, reply.tables.game(control.key), Wish())


async def pick_lesson(reply: Reply, control: Control) -> None:
    await learn(reply, reply.tables.game(control.key or reply.picked))


async def learn(reply: Reply, game: AnyGame) -> None:
    gentle = {options.LEVEL.key: "easy", options.PACE.key: "none", options.HINTS.key: "on"}
    players = max(2, game.players[0])
    table = await open_table(reply, game, Wish(players, players - 1, gentle, learning=True))
    await reply.tables.start(table.id, reply.user_id)
    reply.courier.heard_from(table.id, reply.interaction)


async def rematch(reply: Reply, control: Control) -> None:
    who = await venues.for_rematch(reply, await reply.tables.get(control.table))
    table, new = await opening.rematch(reply.tables, control.table, who)
    if not new and table.seat_of(reply.user_id) is None:
        await lobby_click(reply, Control(Action.JOIN, table.id))
    await _point_to(reply, table, "The others are invited to a rematch" if new else "You sit at the rematch")


async def lobby_click(reply: Reply, control: Control) -> None:
    if control.action in (Action.JOIN, Action.START) and not control.off_lobby:
        await permissions.require_access(reply.interaction)
    if control.action is Action.START:
        table = (await reply.tables.start(control.table, reply.user_id)).table
    else:
        changes: dict[Action, Callable[[Table, int], None]] = {
            Action.JOIN: partial(lobby.join, name=reply.name),
            Action.LEAVE: lobby.leave,
            Action.TURN_DOWN: invitations.decline,
            Action.ADD_COMPUTER: lobby.add_computer,
            Action.REMOVE_COMPUTER: lobby.remove_computer,
        }
        table = await reply.tables.get(control.table)
        if control.action is Action.JOIN and table.seat_of(reply.user_id) is None:
            await opening.check_room_for(reply.tables, table.guild_id, reply.user_id)
        table = await reply.tables.change_lobby(
            table.id, lambda table: changes[control.action](table, reply.user_id)
        )
    if control.off_lobby and control.action is Action.JOIN:
        await _point_to(reply, table, "You have a seat, and I will ping you when the game starts")
    elif control.off_lobby and control.action is Action.TURN_DOWN:
        await reply.send(Post(["You have declined, and the host is told."]))


async def players(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    if table.status is Status.RUNNING:
        await reply.show(Post(["The game has started."]))
        return
    if table.status is not Status.LOBBY or table.seat_of(reply.user_id) != lobby.host(table):
        lobby.check_open(table)
        raise Refusal(f"Only {table.seats[lobby.host(table)].name}, the host, can invite and remove people.")
    await reply.show(panel.players(reply.tables.game(table.game), table))


async def invite(reply: Reply, control: Control) -> None:
    guests = [guest(reply, member) for member in reply.picked_members]

    def change(table: Table) -> None:
        lobby.check_host(table, reply.user_id, "invite people")
        for guest_id, name in guests:
            invitations.invite(table, reply.user_id, reply.tables.game(table.game), guest_id, name)

    await reply.tables.change_lobby(control.table, change)
    await players(reply, control)


async def set_seats(reply: Reply, control: Control) -> None:
    def change(table: Table) -> None:
        lobby.set_seats(table, reply.user_id, reply.tables.game(table.game), number_in(reply.picked))

    await reply.tables.change_lobby(control.table, change)
    await players(reply, control)


async def uninvite(reply: Reply, control: Control) -> None:
    remove = partial(invitations.remove, user_id=reply.user_id, guest_id=number_in(reply.picked))
    await reply.tables.change_lobby(control.table, remove)
    await players(reply, control)


async def lobby_pick(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    game, pack, value = reply.tables.game(table.game), await reply.tables.pack(table), reply.picked
    if control.action is Action.SET:
        change = partial(lobby.set_option, key=control.key, value=value)
    else:
        change = partial(lobby.pick_faction, faction="" if value == panel.DRAWN else value)
    await reply.tables.change_lobby(table.id, lambda table: change(table, reply.user_id, game, pack))
    if reply.on_private_panel:
        await (players if control.page else settings)(reply, control)


async def settings(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    game, pack = reply.tables.game(table.game), await reply.tables.pack(table)
    await reply.show(await reply.run_rules(panel.settings, game, pack, table))
