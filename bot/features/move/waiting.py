"""What a player is shown of a table that waits for them, here and in their inbox."""

from bot.features.board.controls import ShowBoard
from bot.features.move.controls import MyMove
from bot.messages.controls import Control
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Joined, Message
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables.people.waits import Wait


def control_for(wait: Wait, *, in_place: bool = False) -> Control:
    """The control that shows its person, in private, what the table waits for."""
    return ShowBoard(wait.table.id) if wait.for_a_vote else MyMove(wait.table.id, in_place)


def plan_news(
    say: MarkdownWriter, table: Table, seat: int, longest: int = 400, *, unsaved: bool = True
) -> list[str]:
    """What the seat's plan has done, and why it does no more. For the seat's own eyes."""
    say, plan, lines = say.at(table), table.seats[seat].plan, list[str]()
    if plan.played:
        moves = shorten(say.plain(Joined(plan.played, "; ")), longest // 2)
        lines.append(say.small(Message("📝 Your plan has played: {moves}", moves=moves)))
    if plan.stopped:
        why = shorten(say.plain(plan.stopped), longest)
        lines.append(say(Message("📝 **Your plan has stopped.** {why}", why=why)))
    elif unsaved and plan.draft and not plan.steps:
        held = Message(
            "📝 The rest of your plan is on hold. To have it played, save it under **Plan ahead**."
        )
        new = Message(
            "📝 You have a plan that is not saved. To have it played, save it under **Plan ahead**."
        )
        lines.append(say.small(held if plan.held else new))
    return lines
