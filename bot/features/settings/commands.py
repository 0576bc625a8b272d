"""A person's own settings, and their holidays."""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.interactions import zone_option
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.post import Post
from bot.messages.titles import title
from engines.core import zones
from engines.core.errors import Refusal
from engines.core.words import count, listing, shorten
from engines.store.models.settings import Calls
from engines.store.models.table import Status
from engines.tables.timing import deadlines, time_off

CALLS = {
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
)
@app_commands.choices(calls=[Choice(name=words, value=str(way)) for way, words in CALLS.items()])
async def settings(
    reply: Reply,
    direct_messages: bool | None = None,
    pings: bool | None = None,
    time_zone: Range[str, 1, 100] | None = None,
    quiet_from: Range[int, 0, 23] | None = None,
    quiet_until: Range[int, 0, 23] | None = None,
    calls: str | None = None,
    digest_hour: Range[int, 0, 23] | None = None,
) -> None:
    person = before = await reply.tables.directory.person(reply.user_id)
    if direct_messages is not None:
        person = replace(person, direct_messages=direct_messages)
    if pings is not None:
        person = replace(person, pings=pings)
    if digest_hour is not None:
        person = replace(person, calls=Calls.DIGEST, digest_hour=digest_hour)
    if calls is not None:
        person = replace(person, calls=Calls(calls))
    if time_zone is not None:
        person = replace(person, zone=await zone_option.read(time_zone))
    if (quiet_from, quiet_until) != (None, None):
        if quiet_from is None or quiet_until is None:
            raise Refusal(
                "Quiet hours need both quiet_from and quiet_until. The same hour for both ends them."
            )
        person = replace(person, quiet=None if quiet_from == quiet_until else (quiet_from, quiet_until))
    if person != before:
        await reply.tables.scheduler.set_person(reply.user_id, person)
    away = time_off.holiday(person, wall := reply.tables.clock.wall())
    hour = f", at {person.digest_hour}:00" if person.calls is Calls.DIGEST else ""
    digest = (
        f"-# The next digest is <t:{int(time_off.next_hour(person, person.digest_hour, wall))}:R>. "
        "At a daily pace, little of a turn's time may be left by then. "
        "Live and hourly tables still ping you in their threads."
    )
    lines = (
        "## Your settings",
        f"Told of your turns: **{CALLS[person.calls].lower()}{hour}**",
        f"Hands and inbox by direct message: **{'on' if person.direct_messages else 'off'}**",
        f"Pings: **{'on' if person.pings else 'off'}**",
        f"Time zone: **{text.escape(zones.with_time(person.zone, wall))}**",
        f"Quiet hours: **{f'{person.quiet[0]}:00 to {person.quiet[1]}:00' if person.quiet else 'none'}**",
        f"Holiday: **{f'until <t:{int(away.end)}:f>' if away else 'none'}**",
        digest if person.calls is Calls.DIGEST else "",
        "-# In quiet hours you get no reminders, pings make no sound, and an hourly clock stops. "
        "A live table goes on, with its reminders. "
        "Change these with the command's options, and take days off with `/holiday`.",
    )
    await reply.send(Post(["\n".join(filter(None, lines))]))


@app_commands.describe(days=f"From now, at most {time_off.LONGEST_HOLIDAY}. 0 ends a holiday")
async def holiday(reply: Reply, days: Range[int, 0, time_off.LONGEST_HOLIDAY]) -> None:
    person, wall = (
        await reply.tables.directory.person(reply.user_id),
        reply.tables.clock.wall(),
    )
    await reply.tables.scheduler.set_person(reply.user_id, person := time_off.on_holiday(person, days, wall))
    if away := time_off.holiday(person, wall):
        words = (
            f"🏖️ You are on holiday until <t:{int(away.end)}:f>. Your clock stands still at tables whose pace is a day "
            "or more, unless your time there is already up, and nothing that I send makes a sound. You can still "
            "move, and your plans are still played. `/holiday days:0` ends it early.\n"
            f"{await _quick_tables(reply)}"
        )
    else:
        words = "You are not on holiday, so your clocks run."
    left = f"-# You have {count(time_off.days_left(person, wall), 'day')} left, of {time_off.HOLIDAYS_A_YEAR} a year."
    await reply.send(Post([f"{words}\n{left}"]))


async def _quick_tables(reply: Reply) -> str:
    """Says that a holiday stops no live or hourly table, and names those that the person is playing at."""
    own = sorted(await reply.tables.directory.tables_of(reply.user_id), key=lambda table: table.id)
    going_on = [
        str(title(reply.tables.games[table.game], table))
        for table in own
        if table.status is Status.RUNNING and deadlines.pace_of(table).quick
    ]
    if not going_on:
        return "At live and hourly tables your clock keeps running."
    return f"⚠️ At live and hourly tables your clock keeps running: {shorten(listing(going_on), 600)}."
