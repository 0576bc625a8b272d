"""A person's own settings, and their holidays."""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.features.settings import panel
from bot.features.settings.controls import SetHeadsUp, SetTextFirst, SetWholeTable
from bot.interactions import zone_option
from bot.interactions.reply import Reply
from bot.messages.titles import title
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.settings import Calls, Person
from engines.store.models.table import Status
from engines.tables.timing import deadlines, time_off

_CALLS = {
    Calls.THREAD: "In the table’s thread",
    Calls.DIRECT: "By direct message",
    Calls.DIGEST: "In one daily digest",
}


@app_commands.describe(
    direct_messages="Whether your hand and your inbox come by direct message",
    pings="Whether you are pinged on your turn",
    time_zone="A city, a country or an offset such as UTC+2, for your quiet hours and digest",
    quiet_from="The hour at which your quiet hours begin",
    quiet_until="The hour at which they end. The same as quiet_from means none",
    calls="Where I tell you that it is your turn",
    digest_hour="The hour of your daily digest, in your time zone",
    text_first="Whether boards and steps come as words, in place of pictures",
    whole_table="Whether every step comes with a picture of the whole table",
)
@app_commands.choices(calls=[Choice(name=words, value=str(way)) for way, words in _CALLS.items()])
async def settings(
    reply: Reply,
    direct_messages: bool | None = None,
    pings: bool | None = None,
    time_zone: Range[str, 1, 100] | None = None,
    quiet_from: Range[int, 0, 23] | None = None,
    quiet_until: Range[int, 0, 23] | None = None,
    calls: str | None = None,
    digest_hour: Range[int, 0, 23] | None = None,
    text_first: bool | None = None,
    whole_table: bool | None = None,
) -> None:
    person = before = await reply.tables.directory.person(reply.user_id)
    if direct_messages is not None:
        person = replace(person, direct_messages=direct_messages)
    if pings is not None:
        person = replace(person, pings=pings)
    if text_first is not None:
        person = replace(person, text_first=text_first)
    if whole_table is not None:
        person = replace(person, whole_table=whole_table)
    if digest_hour is not None:
        person = replace(person, calls=Calls.DIGEST, digest_hour=digest_hour)
    if calls is not None:
        person = replace(person, calls=Calls(calls))
    if time_zone is not None:
        person = replace(person, zone=await zone_option.read(time_zone))
    if (quiet_from, quiet_until) != (None, None):
        if quiet_from is None or quiet_until is None:
            raise Refusal(
                Message("Quiet hours need both quiet_from and quiet_until. The same hour for both ends them.")
            )
        person = replace(person, quiet=None if quiet_from == quiet_until else (quiet_from, quiet_until))
    if person != before:
        await reply.tables.scheduler.set_person(reply.user_id, person)
    await reply.send(panel.settings(reply.say, person, reply.tables.clock.wall()))


async def set_text_first(reply: Reply, control: SetTextFirst) -> None:
    await _switch(reply, replace(await reply.tables.directory.person(reply.user_id), text_first=control.on))


async def set_whole_table(reply: Reply, control: SetWholeTable) -> None:
    await _switch(reply, replace(await reply.tables.directory.person(reply.user_id), whole_table=control.on))


async def set_heads_up(reply: Reply, control: SetHeadsUp) -> None:
    await _switch(reply, replace(await reply.tables.directory.person(reply.user_id), heads_up=control.on))


async def _switch(reply: Reply, person: Person) -> None:
    await reply.tables.scheduler.set_person(reply.user_id, person)
    await reply.show(panel.settings(reply.say, person, reply.tables.clock.wall()))


@app_commands.describe(days=f"From now, at most {time_off.LONGEST_HOLIDAY}. 0 ends a holiday")
async def holiday(reply: Reply, days: Range[int, 0, time_off.LONGEST_HOLIDAY]) -> None:
    before, wall = await reply.tables.directory.person(reply.user_id), reply.tables.clock.wall()
    await reply.tables.scheduler.set_person(reply.user_id, person := time_off.on_holiday(before, days, wall))
    own = sorted(await reply.tables.directory.tables_of(reply.user_id), key=lambda table: table.id)
    quick = [
        title(reply.tables.games[table.game], table)
        for table in own
        if table.status is Status.RUNNING and deadlines.pace_of(table).quick
    ]
    await reply.send(panel.holiday(reply.say, person, wall, quick))
