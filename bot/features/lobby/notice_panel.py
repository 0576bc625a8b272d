"""What a lobby tells those concerned. They are classic messages, so that a notification has their words."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.lobby.controls import DeclineInvitation, Join, NewTable, Start
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import starts, title
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Duration, Listing, Message, Text
from engines.store.models.table import Invitation, Table
from engines.tables import options
from engines.tables.lobby import host
from engines.tables.timing.deadlines import LOBBY_LIFE


def _names(guests: Sequence[Invitation]) -> Text:
    return Listing(text.person(each.name) for each in guests)


def invited(say: MarkdownWriter, game: AnyGame, table: Table, guests: Sequence[Invitation]) -> Post:
    values = {
        "host": text.person(table.seats[host(table)].name),
        "guests": _names(guests),
        "table": title(game, table),
    }
    if table.repeats:
        words = Message("✉️ {host} asks {guests} for a rematch: {table}.", **values)
    else:
        words = Message("✉️ {host} invites {guests} to play: {table}.", **values)
    join = say.button(Join(table.id, off_lobby=True), Message("Join"), ButtonStyle.primary)
    decline = say.button(DeclineInvitation(table.id, off_lobby=True), Message("Decline"))
    pace = options.time_allowed(options.chosen(table, options.PACE))
    return Post([say.lines([words, starts(table), pace]), *rows(join, decline)], plain=True)


def declined(say: MarkdownWriter, game: AnyGame, table: Table, guests: Sequence[Invitation]) -> Post:
    words = Message(
        "{table}: {guests} declined the invitation.", table=title(game, table), guests=_names(guests)
    )
    return Post([say(words)], plain=True)


def full(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    start = say.button(Start(table.id, off_lobby=True), Message("Start"), ButtonStyle.success)
    return Post([say(Message("{table} is full.", table=title(game, table))), *rows(start)], plain=True)


def expired(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    words = Message(
        "{table} has expired: nobody touched its lobby for {time}.",
        table=title(game, table),
        time=Duration(LOBBY_LIFE),
    )
    return Post([say(words), *rows(say.button(NewTable(game=game.key), Message("New table")))], plain=True)
