"""What a table is called, and what it has been opened for."""

from bot.messages.text import moment
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Text
from engines.store.models.table import Status, Table
from engines.tables import options
from engines.tables.results import forfeits
from engines.tables.timing import deadlines


def title(game: AnyGame, table: Table) -> Text:
    if table.daily:
        return Message("{game} · table {table} (daily)", game=game.title, table=table.id)
    return Message("{game} · table {table}", game=game.title, table=table.id)


def occasion(table: Table) -> list[Text]:
    """Lines on what a league, the queue or the daily challenge has opened the table for, and on what terms."""
    if not table.occasion:
        return []
    line = Joined([Message("{occasion}.", occasion=table.occasion), _closing(table)])
    if not deadlines.pace_of(table).limit:
        return [line]
    pace = options.PACE.value(table.options.get(options.PACE.key))
    clock = Message(
        "You have {time}. Miss {n}, and you lose the game.", time=pace.detail, n=forfeits.MOST_MISSED
    )
    return [line, clock]


def _closing(table: Table) -> Text:
    if not table.closes_at or table.status is not Status.RUNNING:
        return ""
    if table.daily:
        return Message(
            "Finish by {time}. This attempt counts, and has no undo or hints.",
            time=moment(table.closes_at, "t"),
        )
    return Message(
        "If it is not over by {time}, the score decides it. Downtime is added.",
        time=moment(table.closes_at, "f"),
    )
