"""The inbox as a message. Its first line is what a phone's notification shows."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.evening.controls import CheckIn
from bot.features.lobby.controls import DeclineInvitation, Join
from bot.features.move.waiting import control_for, plan_news
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import Part, Post, rows
from bot.messages.titles import some_of, title, when_and_pace
from bot.messages.writer import MarkdownWriter
from bot.render.scoresheet import verdict
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables import lobby
from engines.tables.people.waits import Wait
from engines.tables.timing import deadlines

MOST_WAITS, MOST_ENDED = 8, 3
_MOST_INVITATIONS, _MOST_STARTING, _MOST_PAUSED, _MOST_OPPONENTS = 4, 2, 3, 2
# A classic message has 2,000 characters, and 5 rows.
_ROOM_FOR_WAITS, _ROOM_FOR_ENDED, _IN_A_ROW = 1100, 450, 2

Games = Mapping[str, AnyGame]


def inbox(
    say: MarkdownWriter,
    games: Games,
    running: Sequence[Table],
    waits: Sequence[Wait],
    ended: Sequence[tuple[Table, int | None]] = (),
    *,
    calls_once: bool = False,
) -> Post:
    """The direct message. `waits` are at some of the `running` tables. An ended table comes with its place."""
    entries = _entries(say, games, waits)
    endings = text.paginate([_ending(say, games, *each) for each in ended[-MOST_ENDED:]], _ROOM_FOR_ENDED)
    rest = _rest(games, running, waits, len(entries))
    if calls_once and 0 < len(waits) < len(running):
        rest.append(Message("Until you next play, further turns are added here without a sound."))
    headline = _headline(games, waits, after_a_game=bool(ended))
    words = say.lines([headline, *entries, *map(Markup, endings[-1:]), say.small(Joined(rest))])
    return Post([words, *_buttons(say, games, waits[: len(entries)])], plain=True)


def with_invitations(
    say: MarkdownWriter,
    games: Games,
    running: Sequence[Table],
    waits: Sequence[Wait],
    invited: Sequence[Table],
    starting: Sequence[Table] = (),
) -> Post:
    """The answer to `/next`. The turns come last, where a phone shows them.

    `starting` are the lobbies at which the person has yet to check in.
    """
    starting = starting[:_MOST_STARTING]
    room = _MOST_INVITATIONS - len(starting)
    parts = [part for table in invited[:room] for part in _invitation(say, games, table)]
    if (more := len(invited) - room) > 0:
        parts.append(
            say.small(Plural("{n} more invitation will follow.", "{n} more invitations will follow.", more))
        )
    parts += [part for table in starting for part in _check_in(say, games, table)]
    entries = _entries(say, games, waits)
    headline = "" if parts and not waits else _headline(games, waits)
    words = say.lines([headline, *entries, say.small(Joined(_rest(games, running, waits, len(entries))))])
    return Post([*parts, words, *_buttons(say, games, waits[: len(entries)])])


def _invitation(say: MarkdownWriter, games: Games, table: Table) -> list[Part]:
    host = text.person(table.seats[lobby.host(table)].name)
    words = Message(
        "✉️ {host} invites you to {table}.", host=host, table=say.bold(title(games[table.game], table))
    )
    join = say.button(Join(table.id, off_lobby=True), Message("Join"), ButtonStyle.success)
    decline = say.button(DeclineInvitation(table.id, off_lobby=True), Message("Decline"))
    return [say.lines([words, say.small(when_and_pace(table))]), *rows(join, decline)]


def _check_in(say: MarkdownWriter, games: Games, table: Table) -> list[Part]:
    words = Message("⏰ {table} is about to start.", table=say.bold(title(games[table.game], table)))
    here = say.button(CheckIn(table.id, off_lobby=True), Message("I’m here"), ButtonStyle.success)
    return [say(words), *rows(here)]


def _headline(games: Games, waits: Sequence[Wait], *, after_a_game: bool = False) -> Text:
    if moves := [wait for wait in waits if not wait.for_a_vote]:
        return Message("📬 **Your move** in {games}", games=_game_titles(games, moves))
    if waits:
        return Message("📬 **Your vote** in {games}", games=_game_titles(games, waits))
    if after_a_game:
        return Message("📭 **A game is over, and no table waits for you.**")
    return Message("📭 **No table waits for you.**")


def _game_titles(games: Games, waits: Sequence[Wait]) -> Text:
    return Listing(dict.fromkeys(games[wait.table.game].title for wait in waits[:MOST_WAITS]))


def _entries(say: MarkdownWriter, games: Games, waits: Sequence[Wait]) -> list[Markup]:
    """The most urgent waits, as many as there is room for."""
    entries = [_entry(say, games, wait) for wait in waits[:MOST_WAITS]]
    while len("\n".join(entries)) > _ROOM_FOR_WAITS and entries[1:]:
        entries.pop()
    return entries


def _buttons(say: MarkdownWriter, games: Games, waits: Sequence[Wait]) -> list[Part]:
    def button(wait: Wait) -> ui.Button[Any]:
        label = Joined([games[wait.table.game].title, wait.table.id], " · ")
        return say.button(
            control_for(wait), label, ButtonStyle.primary if wait is waits[0] else ButtonStyle.secondary
        )

    return [
        row
        for at in range(0, len(waits), _IN_A_ROW)
        for row in rows(*map(button, waits[at : at + _IN_A_ROW]))
    ]


def _rest(games: Games, running: Sequence[Table], waits: Sequence[Wait], listed: int) -> list[Text]:
    """Sentences on the running tables that have no entry."""
    waiting = {wait.table.id for wait in waits}
    others = [table for table in running if table.id not in waiting]
    paused = [title(games[table.game], table) for table in others if table.paused]
    found: list[Text] = []
    if unlisted := len(waits) - listed:
        found.append(Plural("{n} more will follow these.", "{n} more will follow these.", unlisted))
    if paused:
        found.append(
            Plural(
                "⏸️ {tables} is paused.",
                "⏸️ {tables} are paused.",
                len(paused),
                tables=some_of(paused, _MOST_PAUSED),
            )
        )
    if (going := len(others) - len(paused)) and (waits or paused):
        found.append(
            Plural(
                "At {n} other table it is someone else’s turn.",
                "At {n} other tables it is someone else’s turn.",
                going,
            )
        )
    elif going:
        found.append(
            Plural(
                "At {n} table it is someone else’s turn.", "At {n} tables it is someone else’s turn.", going
            )
        )
    return found


def _entry(say: MarkdownWriter, games: Games, wait: Wait) -> Markup:
    table = wait.table
    facts = (
        _opponents(wait),
        Message("your vote is needed") if wait.for_a_vote else _time_left(wait),
        Message("you are the last to choose") if wait.seat.last else "",
        Message("ends soon if nobody moves") if table.ends_at else "",
    )
    plan = map(Markup, plan_news(say, table, wait.number, 200))
    return say.lines([say.bold(title(games[table.game], table)), say.small(Joined(facts, " · ")), *plan])


def _opponents(wait: Wait) -> Text:
    names: list[Text] = [name for seat, name in enumerate(wait.table.names) if seat != wait.number]
    if (rest := len(names) - _MOST_OPPONENTS) > 0:
        names[_MOST_OPPONENTS:] = [Plural("{n} other", "{n} others", rest)]
    return Message("With {players}", players=Listing(names)) if names else ""


def _time_left(wait: Wait) -> Text:
    table, seat = wait.table, wait.seat
    if seat.deadline is None:
        if table.daily:
            return Message("the day ends {when}", when=text.moment(table.closes_at or 0))
        return Message("no clock")
    when = text.moment(seat.deadline)
    if wait.number in deadlines.late_seats(table):
        if seat.reminders > len(deadlines.pace_of(table).reminders):
            return Message("⏰ time ran out {when}, and you have been nudged", when=when)
        return Message("⏰ time ran out {when}", when=when)
    if deadlines.is_enforced(table):
        return Message("the computer decides {when}", when=when)
    return Message("due {when}", when=when)


def _ending(say: MarkdownWriter, games: Games, table: Table, place: int | None) -> str:
    name, link = title(games[table.game], table), Markup(text.link(table, place))
    outcome = shorten(say.at(table).plain(verdict(table.result)), 80) if table.result else ""
    return say(Joined([Message("🏁 [{table}](<{link}>) is over.", table=name, link=link), outcome]))


def back_to_threads(say: MarkdownWriter, user_id: int) -> Post:
    words = Message(
        "I cannot send you direct messages, so I call you at your tables again. `/next` lists them."
    )
    return Post([f"<@{user_id}> {say(words)}"], [user_id], plain=True)
