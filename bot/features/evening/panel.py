"""The pop-up for a table's time, and the notices about it, which are classic so that a notification has words."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from discord import ButtonStyle, ui

from bot.features.evening.controls import CheckIn, SetTime
from bot.features.lobby import times
from bot.features.lobby.controls import Join, Leave, NewTable
from bot.messages import pop_ups
from bot.messages.markdown import Markup
from bot.messages.post import Post, rows
from bot.messages.text import moment, person
from bot.messages.titles import go_to, title
from bot.messages.writer import MarkdownWriter
from engines.core import dates, zones
from engines.core.game import AnyGame
from engines.core.messages import Duration, Joined, Listing, Message, Plural, Text
from engines.store.models.table import Table
from engines.tables.timing import appointments


def time_form(say: MarkdownWriter, table: Table, zone: str, *, is_own: bool) -> ui.Modal:
    """`zone` is the one in which a time would be read, and `is_own` says whether the host has chosen it."""
    present = None
    if table.appointment:
        present = f"{datetime.fromtimestamp(table.appointment.at, ZoneInfo(zone)):%Y-%m-%d %H:%M}"
    when: ui.TextInput[Any] = ui.TextInput(
        custom_id="time",
        default=present,
        placeholder=say.plain(dates.EXAMPLE),
        required=False,
        max_length=times.LONGEST,
    )
    where: ui.TextInput[Any] = ui.TextInput(
        custom_id="zone", default=zones.shown(zone) if is_own else None, required=False, max_length=100
    )
    about_zone = Message("A city, a country or an offset. It is kept in your settings")
    if not is_own:
        about_zone = Message(
            "A city, a country or an offset. Without one I use {zone}", zone=zones.shown(zone)
        )
    return pop_ups.pop_up(
        say,
        Message("Set a time"),
        SetTime(table.id),
        (Message("When"), Message("A day and a time. Leave it empty for no set time"), when),
        (Message("Your time zone"), about_zone, where),
    )


def _notice(say: MarkdownWriter, words: Text, *buttons: ui.Button[Any]) -> Post:
    return Post([say(words), *rows(*buttons)], plain=True)


def _here(say: MarkdownWriter, table: Table) -> ui.Button[Any]:
    return say.button(CheckIn(table.id, off_lobby=True), Message("I’m here"), ButtonStyle.success)


def _leave(say: MarkdownWriter, table: Table) -> ui.Button[Any]:
    return say.button(Leave(table.id, off_lobby=True), Message("Leave"))


def time_changed(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    name = title(game, table)
    if table.appointment:
        time = moment(table.appointment.at, "F")
        return _notice(
            say, Message("{table} is now set for {time}.", table=name, time=time), _leave(say, table)
        )
    if table.not_started:
        kept = Message("You keep your seats, and the host can start it or set a new time.")
        return _notice(
            say, Joined([Message("{table} has not started.", table=name), table.not_started, kept])
        )
    return _notice(say, Message("{table} has no set time any more.", table=name), _leave(say, table))


def check_in(say: MarkdownWriter, game: AnyGame, table: Table, until: float) -> Post:
    words = Message(
        "⏰ {table} is about to start. To keep your seat, say by {time} that you are here.",
        table=title(game, table),
        time=moment(until, "t"),
    )
    return _notice(say, words, _here(say, table), _leave(say, table))


def answered(say: MarkdownWriter, game: AnyGame, table: Table, until: float, awaited: Sequence[int]) -> Post:
    """The roll call, with who has answered it so far."""
    here = [person(seat.name) for seat in table.seats if seat.person and seat.here]
    asking, *buttons = check_in(say, game, table, until).parts
    lines = [
        Message("Here: {people}", people=Listing(here)) if here else "",
        Message("Not yet: {people}", people=_mentions(awaited)) if awaited else "",
    ]
    return Post([asking, say.lines(lines), *buttons], awaited, plain=True)


def started(say: MarkdownWriter, game: AnyGame, table: Table, place: int) -> Post:
    """What the roll call becomes."""
    values = {"table": title(game, table), "players": Listing(map(person, table.names))}
    words = Message("{table} has started with {players}.", **values)
    if table.absent:
        words = Message(
            "{table} has started with {players}, and without {absent}, who did not check in.",
            absent=_mentions(table.absent),
            **values,
        )
    return Post([say(words), *rows(go_to(say, table, place))], table.absent, plain=True)


def _mentions(user_ids: Sequence[int]) -> Text:
    return Listing(Markup(f"<@{user_id}>") for user_id in user_ids)


def too_few(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    words = Plural(
        "{table} needs {n} more player. It waits {time} for latecomers, and then closes.",
        "{table} needs {n} more players. It waits {time} for latecomers, and then closes.",
        appointments.missing(table, game),
        table=title(game, table),
        time=Duration(appointments.FOR_LATECOMERS),
    )
    buttons = [_here(say, table)]
    if table.free_seats or table.held:
        buttons.append(say.button(Join(table.id, off_lobby=True), Message("Join")))
    return _notice(say, words, *buttons)


def closed(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    words = Message("{table} is closed, since too few came.", table=title(game, table))
    return _notice(say, words, say.button(NewTable(game=game.key), Message("New table")))
