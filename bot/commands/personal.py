"""A person's own settings, and being forgotten."""

from dataclasses import replace

from discord import ButtonStyle

from bot.commands import zone_option
from bot.commands.reply import Reply
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.lobby import title
from bot.panels.post import Post, rows
from engines.core import zones
from engines.core.errors import Refusal
from engines.core.words import count, listing, shorten
from engines.store.models import Calls, Status
from engines.tables import clock, rests

CALLS = {
    Calls.THREAD: "In the table’s thread",
    Calls.DIRECT: "By direct message",
    Calls.DIGEST: "In one daily digest",
}


async def settings(
    reply: Reply,
    direct_messages: bool | None,
    pings: bool | None,
    zone: str | None,
    quiet: tuple[int | None, int | None],
    calls: Calls | None = None,
    digest_hour: int | None = None,
) -> None:
    person = before = await reply.tables.directory.person(reply.user_id)
    if direct_messages is not None:
        person = replace(person, direct_messages=direct_messages)
    if pings is not None:
        person = replace(person, pings=pings)
    if digest_hour is not None:
        person = replace(person, calls=Calls.DIGEST, digest_hour=digest_hour)
    if calls is not None:
        person = replace(person, calls=calls)
    if zone is not None:
        person = replace(person, zone=await zone_option.read(zone))
    if quiet != (None, None):
        start, end = quiet
        if start is None or end is None:
            raise Refusal(
                "Quiet hours need both quiet_from and quiet_until. The same hour for both ends them."
            )
        person = replace(person, quiet=None if start == end else (start, end))
    if person != before:
        await reply.tables.set_person(reply.user_id, person)
    away = rests.holiday(person, wall := reply.tables.clock.wall())
    hour = f", at {person.digest_hour}:00" * (person.calls is Calls.DIGEST)
    digest = (
        f"-# The next digest is <t:{int(rests.next_hour(person, person.digest_hour, wall))}:R>. "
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
        digest * (person.calls is Calls.DIGEST),
        "-# In quiet hours you get no reminders, pings make no sound, and an hourly clock stops. "
        "A live table goes on, with its reminders. "
        "Change these with the command's options, and take days off with `/holiday`.",
    )
    await reply.send(Post(["\n".join(filter(None, lines))]))


async def holiday(reply: Reply, days: int) -> None:
    person, wall = (
        await reply.tables.directory.person(reply.user_id),
        reply.tables.clock.wall(),
    )
    await reply.tables.set_person(reply.user_id, person := rests.on_holiday(person, days, wall))
    if away := rests.holiday(person, wall):
        words = (
            f"🏖️ You are on holiday until <t:{int(away.end)}:f>. Your clock stands still at tables whose pace is a day "
            "or more, unless your time there is already up, and nothing that I send makes a sound. You can still "
            "move, and your plans are still played. `/holiday days:0` ends it early.\n"
            f"{await _quick_tables(reply)}"
        )
    else:
        words = "You are not on holiday, so your clocks run."
    left = (
        f"-# You have {count(rests.days_left(person, wall), 'day')} left, of {rests.HOLIDAYS_A_YEAR} a year."
    )
    await reply.send(Post([f"{words}\n{left}"]))


async def _quick_tables(reply: Reply) -> str:
    """Says that a holiday stops no live or hourly table, and names those that the person is playing at."""
    own = sorted(await reply.tables.directory.tables_of(reply.user_id), key=lambda table: table.id)
    going_on = [
        title(reply.tables.games[table.game], table)
        for table in own
        if table.status is Status.RUNNING and clock.pace_of(table).quick
    ]
    if not going_on:
        return "At live and hourly tables your clock keeps running."
    return f"⚠️ At live and hourly tables your clock keeps running: {shorten(listing(going_on), 600)}."


async def ask_to_forget(reply: Reply) -> None:
    own = await reply.tables.directory.tables_of(reply.user_id)
    shared = [table for table in own if not table.direct]
    running = [
        title(reply.tables.games[table.game], table)
        for table in sorted(shared, key=lambda table: table.id)
        if table.status is Status.RUNNING
    ]
    lines = [
        "This removes your name, settings, ratings, history, blocks and the names in files that you uploaded, in every "
        "server. It withdraws you from queues and leagues, and deletes your games in direct messages."
    ]
    if running:
        lines.append(
            f"You give up your seat for good in {count(len(running), 'running game')}: "
            f"{shorten(listing(running), 600)}. The computer plays it, and a league game counts as resigned. "
            "A game with no player left ends."
        )
    if lobbies := len(shared) - len(running):
        lines.append(f"You leave {count(lobbies, 'lobby', 'lobbies')}.")
    if not own:
        lines.append("You are at no open table.")
    lines += [
        "Afterwards you can join any game but the running ones that you had a part in.",
        "I keep a code made from your Discord id for a year, so that a restored backup forgets you too, and while "
        "such a game, a ban or a block lasts. It has no name, but whoever runs this bot could check if it is yours.",
        "Being forgotten cannot be undone. Messages that are already in Discord stay there.",
    ]
    buttons = (
        Control(Action.FORGET).button("Forget me", ButtonStyle.danger),
        Control(Action.CANCEL).button("Cancel"),
    )
    await reply.send(Post(["\n".join(lines), *rows(*buttons)]))


async def forget(reply: Reply, control: Control) -> None:
    await reply.tables.forget(reply.user_id)
    await reply.show(Post(["I have forgotten you."]))
