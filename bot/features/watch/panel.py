"""The list of running games, and what a spectator is told."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from bot.features.board.controls import ShowBoard
from bot.features.open_seats.controls import ShowOpenSeats
from bot.features.watch.controls import Follow
from bot.messages import outcome, text
from bot.messages.post import Part, Post, rows
from bot.messages.titles import go_to, title
from bot.messages.writer import MarkdownWriter
from bot.render.scoresheet import VOIDED
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.words import shorten
from engines.store.models.table import Table

ON_A_PAGE = 4
_ROOM_FOR_NAMES = 54  # characters, which is about two lines on a phone


class Entry(NamedTuple):
    table: Table
    place: int | None
    follow: Follow | None  # a player has no use for it
    following: bool


def watchable(
    say: MarkdownWriter,
    games: Mapping[str, AnyGame],
    entries: Sequence[Entry],
    turners: Sequence[ui.Button[Any]],
    news: Text = "",
) -> Post:
    heading = say.heading(Message("Running games"))
    if not entries:
        none = Message("There is none to watch just now.")
        return Post([say.lines([heading, none]), *rows(say.button(ShowOpenSeats(), Message("Open seats")))])
    hint = say.small(Message("Follow one to be told how it ends."))
    top = "" if news else say.lines([heading, hint])  # a phone has no room for both
    listed = [part for entry in entries for part in _entry(say, games[entry.table.game], entry)]
    return Post([top, *listed, say(news), *rows(*turners)], titled=True)


def _entry(say: MarkdownWriter, game: AnyGame, entry: Entry) -> list[Part]:
    table = entry.table
    names = Listing((shorten(name, _ROOM_FOR_NAMES // len(table.seats)) for name in table.names), "commas")
    facts = Joined([Message("Paused") if table.paused else "", names], " · ")
    buttons = [say.button(ShowBoard(table.id), Message("Board"))]
    if entry.follow:
        buttons.append(_follow_button(say, entry.follow, following=entry.following))
    buttons.append(go_to(say, table, entry.place, Message("Visit")))
    return [say.lines([say.bold(title(game, table)), say.small(facts)]), *rows(*buttons)]


def _follow_button(say: MarkdownWriter, control: Follow, *, following: bool) -> ui.Button[Any]:
    if following:
        return say.button(control, Message("Unfollow"))
    return say.button(control, Message("Follow"), ButtonStyle.primary)


def confirmation(table_id: int, *, following: bool) -> Text:
    if following:
        return Message("I will tell you by direct message how table {table} ends.", table=table_id)
    return Message("You no longer follow table {table}.", table=table_id)


def followed(say: MarkdownWriter, control: Follow, *, following: bool) -> Post:
    board = say.button(ShowBoard(control.table), Message("Board"))
    buttons = rows(board, _follow_button(say, control, following=following))
    return Post([say(confirmation(control.table, following=following)), *buttons], titled=True)


def ending(say: MarkdownWriter, game: AnyGame, table: Table, place: int | None) -> Post:
    """A classic message, so that its notification has words. No other button would work outside the server."""
    assert table.result is not None
    lines = [Message("🏁 **{table}**, which you followed, is over.", table=title(game, table)), table.ending]
    if not table.called_off:
        lines.append(outcome.standings(say, table.result))
    if table.voided and not table.called_off:
        lines.append(say.small(VOIDED))
    return text.finished(say, Post([say.lines(lines), *rows(go_to(say, table, place))], plain=True))
