"""The words of a reminder, and of a heads-up."""

from discord import ButtonStyle

from bot.features.log.controls import ShowLog
from bot.features.move.controls import MyMove
from bot.features.table_actions.controls import More
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import title
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Text
from engines.store.models.table import Table
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines


def reminder(say: MarkdownWriter, sitting: Sitting, seat: int) -> Post:
    table, own = sitting.table, sitting.table.seats[seat]
    call = Message(
        "⏰ {player}, {table} waits for you. {status}.",
        player=say.mention(seat),
        table=title(sitting.game, table),
        status=sitting.status,
    )
    pace = deadlines.pace_of(table)
    urgency: Text = ""
    for_the_others: Text = ""
    if pace.limit and own.reminders > len(pace.reminders):
        urgency = Message("Another player has nudged you. If you cannot play on, see More.")
    elif pace.limit and own.reminders == len(pace.reminders):
        urgency = Message("Your time is up, but the table keeps waiting. If you cannot play on, see More.")
        if len(table.people) > 1:
            for_the_others = Message(
                "Other players: under More, you can nudge, let the computer decide, or open the seat."
            )
    elif own.deadline and deadlines.is_enforced(table):
        urgency = Message("The computer decides for you {time}.", time=text.moment(own.deadline))
    my_move = say.button(MyMove(table.id), Message("My move"), ButtonStyle.primary)
    tools = say.button(ShowLog(table.id), Message("Log")), say.button(More(table.id), Message("More"))
    return Post(
        [
            say.lines([Joined([call, urgency]), say.small(for_the_others)]),
            *rows(my_move, *tools),
        ],
        [own.user_id or 0],
        plain=True,
    )


def heads_up(say: MarkdownWriter, game: AnyGame, table: Table, seat: int, after: int) -> Post:
    words = Message(
        "{player}, you should be next at {table}, once {other} has finished.",
        player=say.mention(seat),
        table=title(game, table),
        other=table.seats[after].name,
    )
    return Post([say(words)], [table.seats[seat].user_id or 0], plain=True)
