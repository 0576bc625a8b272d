"""A person's own settings, and being forgotten."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from discord import ButtonStyle

from bot.commands.reply import Reply
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Post, rows
from engines.core.errors import Refusal
from engines.core.typed import words_of
from engines.core.words import count, listing, shorten
from engines.store.records import Status


@cache
def _zones() -> dict[str, str]:
    return {zone: " ".join(words_of(zone)) for zone in sorted(available_timezones() - {"localtime"})}


def zones_like(typed: str) -> list[str]:
    wanted = " ".join(words_of(typed))
    named = [
        zone for zone, words in _zones().items() if wanted in (words, " ".join(words_of(zone.split("/")[-1])))
    ]
    exact = [zone for zone in named if zone.lower() == typed.strip().lower()]
    return exact or named or [zone for zone, words in _zones().items() if wanted in words]


async def settings(
    reply: Reply,
    direct_messages: bool | None,
    pings: bool | None,
    zone: str | None,
    quiet: tuple[int | None, int | None],
) -> None:
    person = before = (await reply.tables.people.settings([reply.user_id]))[reply.user_id]
    if direct_messages is not None:
        person = replace(person, direct_messages=direct_messages)
    if pings is not None:
        person = replace(person, pings=pings)
    if zone is not None:
        if len(found := zones_like(zone)) != 1:
            advice = f"It could be {listing(found[:5], 'or')}." if found else "Type your nearest large city."
            raise Refusal(f"“{shorten(zone, 40)}” names no one time zone. {advice}")
        person = replace(person, zone=found[0])
    if quiet != (None, None):
        start, end = quiet
        if start is None or end is None:
            raise Refusal(
                "Quiet hours need both quiet_from and quiet_until. The same hour for both ends them."
            )
        person = replace(person, quiet=None if start == end else (start, end))
    if person != before:
        await reply.tables.people.set(reply.user_id, person)
    lines = (
        "## Your settings",
        f"Hands by direct message: **{'on' if person.direct_messages else 'off'}**",
        f"Pings: **{'on' if person.pings else 'off'}**",
        f"Time zone: **{text.escape(person.zone)}**",
        f"Quiet hours: **{f'{person.quiet[0]}:00 to {person.quiet[1]}:00' if person.quiet else 'none'}**",
        "-# In quiet hours you get no reminders, and pings make no sound. Change these with the command's options.",
    )
    await reply.send(Post(["\n".join(lines)]))


async def ask_to_forget(reply: Reply) -> None:
    own = await reply.tables.store.of_user(reply.user_id)
    running = [str(table.id) for table in own if table.status is Status.RUNNING]
    games = f"The computer takes your seat for good in {count(len(running), 'running game')}"
    lines = (
        "This removes your name, your settings and your ratings from everything that I store, in every server.",
        f"{games}: table {shorten(listing(running), 600)}." if running else "You are in no running game.",
        f"You leave {count(len(own) - len(running), 'lobby', 'lobbies')}." * (len(own) > len(running)),
        "Messages that are already in Discord stay there. It cannot be undone.",
    )
    buttons = (
        Control(Action.FORGET).button("Forget me", ButtonStyle.danger),
        Control(Action.CANCEL).button("Cancel"),
    )
    await reply.send(Post(["\n".join(filter(None, lines)), *rows(*buttons)]))


async def forget(reply: Reply, control: Control) -> None:
    still_open = await reply.tables.store.of_user(reply.user_id)
    await reply.tables.forget(reply.user_id)
    for table in still_open:
        reply.courier.nudge(table.id)
    await reply.show(Post(["I have forgotten you."]))
