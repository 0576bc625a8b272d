"""What the lobby's buttons and lists do."""

from collections.abc import Callable
from functools import partial

from bot.features.lobby import commands, controls, host_panels, lists
from bot.interactions import permissions, venues
from bot.interactions.reply import Reply, number_in
from bot.messages.controls import AtTable
from bot.messages.post import Post
from bot.messages.text import moment
from bot.messages.titles import title
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message, Plural, Text
from engines.core.packs import Pack
from engines.store.models.table import Status, Table
from engines.tables import invitations, lobby, opening, options, rematches
from engines.tables.opening import TableRequest


async def new_table(reply: Reply, control: controls.NewTable) -> None:
    await commands.open_table(reply, reply.tables.loader.game(control.game), TableRequest())


async def learn(reply: Reply, control: controls.Learn) -> None:
    await commands.learn(reply, reply.tables.loader.game(control.game or reply.picked))


async def rematch(reply: Reply, control: controls.Rematch) -> None:
    who = await venues.for_rematch(reply, await reply.tables.directory.get(control.table))
    table, new = await rematches.open_lobby(reply.tables, control.table, who)
    if not new and table.seat_of(reply.user_id) is None:
        await join(reply, controls.Join(table.id))
        table = await reply.tables.directory.get(table.id)
    if new and table.held:
        invited = Message("The others are invited to a rematch at {table}.", table=_title(reply, table))
        await commands.point_to(reply, table, invited)
    else:
        await point_to_seat(reply, table)


def _title(reply: Reply, table: Table) -> Text:
    return title(reply.tables.loader.game(table.game), table)


async def point_to_seat(reply: Reply, table: Table) -> None:
    if table.appointment:
        time = moment(table.appointment.at, "F")
        words = Message("You have a seat at {table}, set for {time}.", table=_title(reply, table), time=time)
    elif table.status is Status.LOBBY:
        words = Message("You have a seat at {table}.", table=_title(reply, table))
    else:
        words = Message("{table} has begun.", table=_title(reply, table))
    await commands.point_to(reply, table, words)


async def _change(reply: Reply, control: AtTable, change: Callable[[Table, int], None]) -> Table:
    return await reply.tables.lobby.change(control.table, lambda table: change(table, reply.user_id))


async def join(reply: Reply, control: controls.Join) -> None:
    if not control.off_lobby:
        await permissions.require_access(reply.interaction)
    table = await reply.tables.directory.get(control.table)
    if table.seat_of(reply.user_id) is None:
        await opening.check_room_for(reply.tables, table.guild_id, reply.user_id)
    table = await _change(reply, control, partial(lobby.join, name=reply.name))
    if control.off_lobby:
        await point_to_seat(reply, table)


async def leave(reply: Reply, control: controls.Leave) -> None:
    table = await _change(reply, control, lobby.leave)
    if control.off_lobby:
        await reply.show(Post([reply.say(Message("You have left {table}.", table=_title(reply, table)))]))


async def decline(reply: Reply, control: controls.DeclineInvitation) -> None:
    await _change(reply, control, invitations.decline)
    if control.off_lobby:
        await reply.show(Post([reply.say(Message("You have declined, and the host is told."))]))


async def add_computer(reply: Reply, control: controls.AddComputer) -> None:
    await _change(reply, control, lobby.add_computer)


async def remove_computer(reply: Reply, control: controls.RemoveComputer) -> None:
    await _change(reply, control, lobby.remove_computer)


async def start(reply: Reply, control: controls.Start) -> None:
    if not control.off_lobby:
        await permissions.require_access(reply.interaction)
    sitting = await reply.tables.lobby.start(control.table, reply.user_id)
    if control.off_lobby:
        await point_to_seat(reply, sitting.table)


def _hosts(reply: Reply, table: Table) -> bool:
    return table.status is Status.LOBBY and table.seat_of(reply.user_id) == lobby.host(table)


async def players(reply: Reply, control: AtTable, news: Text = "") -> None:
    table = await reply.tables.directory.get(control.table)
    if table.status is Status.RUNNING:
        await reply.show(Post([reply.say(Message("The game has started."))]))
        return
    if not _hosts(reply, table):
        lobby.check_open(table)
        host = table.seats[lobby.host(table)].name
        raise Refusal(Message("Only {host}, the host, can invite and remove people.", host=host))
    await reply.show(host_panels.players(reply.say, reply.tables.loader.game(table.game), table, news))


async def invite(reply: Reply, control: controls.Invite) -> None:
    guests = [commands.guest(reply, member) for member in reply.picked_members]

    def change(table: Table) -> None:
        lobby.check_host(table, reply.user_id)
        for guest_id, name in guests:
            invitations.invite(table, reply.user_id, reply.tables.loader.game(table.game), guest_id, name)

    before = await reply.tables.directory.get(control.table)
    table = await reply.tables.lobby.change(control.table, change)
    await players(reply, control, _changed_by_inviting(before, table))


def _changed_by_inviting(before: Table, table: Table) -> Text:
    seats = Plural("{n} seat", "{n} seats", table.capacity)
    if options.chosen(before, options.ACCESS) != options.chosen(table, options.ACCESS):
        return Message(
            "The table is now by invitation, with {seats}. You can change both above.", seats=seats
        )
    return Message("The table now has {seats}.", seats=seats) if table.capacity != before.capacity else ""


async def set_seats(reply: Reply, control: controls.SetSeats) -> None:
    def change(table: Table) -> None:
        lobby.set_seats(table, reply.user_id, reply.tables.loader.game(table.game), number_in(reply.picked))

    await reply.tables.lobby.change(control.table, change)
    await players(reply, control)


async def uninvite(reply: Reply, control: controls.Uninvite) -> None:
    remove = partial(invitations.remove, user_id=reply.user_id, guest_id=number_in(reply.picked))
    await reply.tables.lobby.change(control.table, remove)
    await players(reply, control)


async def set_option(reply: Reply, control: controls.SetOption) -> None:
    await _pick(reply, control, partial(lobby.set_option, key=control.setting, value=reply.picked))
    if reply.on_private_panel:
        await (players if control.among_players else settings)(reply, control)


async def pick_faction(reply: Reply, control: controls.PickFaction) -> None:
    faction = "" if reply.picked == lists.DRAWN else reply.picked
    await _pick(reply, control, partial(lobby.pick_faction, faction=faction))


async def _pick(reply: Reply, control: AtTable, change: Callable[[Table, int, AnyGame, Pack], None]) -> None:
    table = await reply.tables.directory.get(control.table)
    game, pack = reply.tables.loader.game(table.game), await reply.tables.loader.pack(table)
    await _change(reply, control, lambda table, user_id: change(table, user_id, game, pack))


async def settings(reply: Reply, control: AtTable) -> None:
    table = await reply.tables.directory.get(control.table)
    game, pack = reply.tables.loader.game(table.game), await reply.tables.loader.pack(table)
    post = await reply.run_rules(
        host_panels.settings, reply.say, game, pack, table, may_change=_hosts(reply, table)
    )
    await reply.show(post)
