"""What a table is called, the way to it, and the terms on which it was opened."""

from collections.abc import Sequence
from typing import Any

from discord import ui

from bot.messages.markdown import Markup
from bot.messages.text import link, moment
from bot.messages.writer import MarkdownWriter
from engines.core.chance import seal
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.store.models.table import Status, Table
from engines.tables import options
from engines.tables.records.record import seeds_of
from engines.tables.results import forfeits
from engines.tables.timing import deadlines


def title(game: AnyGame, table: Table) -> Text:
    if table.daily:
        return Message("{game} · table {table} (daily)", game=game.title, table=table.id)
    return Message("{game} · table {table}", game=game.title, table=table.id)


def some_of(titles: Sequence[Text], most: int) -> Text:
    """The first few of the tables' titles as a list, with a count of the rest."""
    if (rest := len(titles) - most) > 0:
        return Listing([*titles[:most], Plural("{n} more table", "{n} more tables", rest)])
    return Listing(titles)


def go_to(
    say: MarkdownWriter, table: Table, place: int | None, label: Text = "", *, message_id: int | None = None
) -> ui.Button[Any]:
    """A button that opens the thread or channel of the table, or a message there."""
    return ui.Button(label=say.plain(label or Message("Go to the table")), url=link(table, place, message_id))


def occasion(table: Table) -> list[Text]:
    """Lines on what a league, the queue or the daily challenge has opened the table for, and when it is stopped."""
    if not table.occasion:
        return [closing] if (closing := _closing(table)) else []
    line = Joined([Message("{occasion}.", occasion=table.occasion), _closing(table)])
    if not deadlines.pace_of(table).limit:
        return [line]
    pace = options.PACE.value(table.options.get(options.PACE.key))
    clock = Message(
        "You have {time}. Miss {n}, and you lose the game.", time=pace.detail, n=forfeits.MOST_MISSED
    )
    return [line, clock]


def starts(table: Table) -> Text:
    """For when a lobby is set, if it is."""
    if table.appointment is None:
        return ""
    return Message("Starts {time}", time=moment(table.appointment.at, "F"))


def when_and_pace(table: Table) -> Text:
    """What someone needs to know before they take a seat."""
    return Joined([starts(table), options.time_allowed(options.chosen(table, options.PACE))], " · ")


def sealed(table: Table) -> Text:
    """The hash of the seed, with which anyone can check afterwards that the draws were settled beforehand."""
    hashes = Listing((Markup(f"`{seal(seed)}`") for seed in seeds_of(table)), "or")
    return Message("Every draw comes from a seed with SHA-256 {hash}, shown at the end.", hash=hashes)


def _closing(table: Table) -> Text:
    if not table.closes_at or table.status is not Status.RUNNING:
        return ""
    if table.daily:
        return Message(
            "Finish by {time}. This attempt counts, and has no undo or hints.",
            time=moment(table.closes_at, "t"),
        )
    if table.time_limit:
        return Message(
            "If it is not over by {time}, the score decides it. Pauses and downtime are added.",
            time=moment(table.closes_at, "t"),
        )
    return Message(
        "If it is not over by {time}, the score decides it. Downtime is added.",
        time=moment(table.closes_at, "f"),
    )
