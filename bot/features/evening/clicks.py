"""Setting a table's time, and checking in."""

from dataclasses import replace
from functools import partial

from bot.features.evening import controls, panel
from bot.features.lobby import times
from bot.features.lobby.clicks import point_to_seat
from bot.interactions import zone_option
from bot.interactions.reply import Reply
from bot.messages.post import Post
from engines.core import zones
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.settings import Person
from engines.store.models.table import Status, Table
from engines.tables import lobby, options
from engines.tables.timing import appointments


async def _hosted(reply: Reply, table_id: int) -> Table:
    table = await reply.tables.directory.get(table_id)
    lobby.check_open(table)
    if table.seat_of(reply.user_id) != lobby.host(table):
        host = table.seats[lobby.host(table)].name
        raise Refusal(Message("Only {host}, the host, can set the time.", host=host))
    return table


async def ask_for_time(reply: Reply, control: controls.AskForTime) -> None:
    table, directory = await _hosted(reply, control.table), reply.tables.directory
    zone, person = (
        await directory.zone_for(table.guild_id, reply.user_id),
        await directory.person(reply.user_id),
    )
    form = panel.time_form(reply.say, table, zone, is_own=person.zone != Person().zone)
    await reply.interaction.response.send_modal(form)


async def set_time(reply: Reply, control: controls.SetTime) -> None:
    table, tables = await _hosted(reply, control.table), reply.tables
    if len(picks := reply.picks) != 2:
        raise Refusal(Message("That form is incomplete. Open it again."))
    typed, typed_zone = ("".join(each).strip() for each in picks)
    await _keep_zone(reply, typed_zone)
    if not typed:
        await tables.lobby.change(table.id, partial(appointments.clear_time, user_id=reply.user_id))
        await reply.show(Post([reply.say(Message("The table has no set time, and waits for Start."))]))
        return
    at = await times.read(reply, table.guild_id, typed)
    usual, earlier = (await tables.directory.server(table.guild_id)).pace, options.chosen(table, options.PACE)

    def change(table: Table) -> None:
        if table.appointment is None:
            table.options[options.PACE.key] = appointments.pace_for(
                options.chosen(table, options.PACE), usual
            )
        appointments.set_time(table, reply.user_id, int(at.timestamp()), tables.clock.wall())

    table = await tables.lobby.change(table.id, change)
    await reply.show(await times.understood(reply, table, typed, at, earlier))


async def _keep_zone(reply: Reply, typed: str) -> None:
    """Makes a zone that the host has typed their own."""
    person = await reply.tables.directory.person(reply.user_id)
    unchanged = person.zone != Person().zone and typed == zones.shown(person.zone)
    if typed and not unchanged:
        await reply.tables.scheduler.set_person(
            reply.user_id, replace(person, zone=await zone_option.read(typed))
        )


async def check_in(reply: Reply, control: controls.CheckIn) -> None:
    table = await reply.tables.lobby.change(control.table, partial(lobby.check_in, user_id=reply.user_id))
    if not control.off_lobby:
        return
    if table.status is Status.RUNNING:
        await point_to_seat(reply, table)
    else:
        await reply.show(Post([reply.say(Message("You are checked in."))]))
