"""The words of a reminder."""

from bot.features.log.controls import ShowLog
from bot.features.move.controls import MyMove
from bot.features.table_actions.controls import More
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import title
from engines.core.words import sentence
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines


def reminder(sitting: Sitting, seat: int) -> Post:
    table, own = sitting.table, sitting.table.seats[seat]
    pace, asked, ending = deadlines.pace_of(table), text.escape(sentence(sitting.status)), ""
    if pace.limit and own.reminders > len(pace.reminders):
        ending = " Another player has nudged you. If you cannot play on, see More."
    elif pace.limit and own.reminders == len(pace.reminders):
        ending = " Your time is up, but the table keeps waiting. If you cannot play on, see More."
        if len(table.people) > 1:
            ending += (
                "\n-# Other players: under More, you can nudge, let the computer decide, or open the seat."
            )
    elif own.deadline and deadlines.is_enforced(table):
        ending = f" The computer decides for you <t:{own.deadline}:R>."
    buttons = (
        MyMove(table.id).button("My move"),
        ShowLog(table.id).button("Log"),
        More(table.id).button("More"),
    )
    return Post(
        [
            f"⏰ {text.mention(table, seat)}, {title(sitting.game, table)} waits for you. {asked}{ending}",
            *rows(*buttons),
        ],
        [own.user_id or 0],
        plain=True,
    )
