"""What a player is shown of a table that waits for them, here and in their inbox."""

from bot.features.board.controls import ShowBoard
from bot.features.move.controls import MyMove
from bot.messages import text
from bot.messages.controls import Control
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables.people.waits import Wait


def control_for(wait: Wait, *, in_place: bool = False) -> Control:
    """The control that shows its person, in private, what the table waits for."""
    return ShowBoard(wait.table.id) if wait.for_a_vote else MyMove(wait.table.id, in_place)


def plan_news(table: Table, seat: int, longest: int = 400, *, unsaved: bool = True) -> list[str]:
    """What the seat's plan has done, and why it does no more. For the seat's own eyes."""
    plan, lines = table.seats[seat].plan, []
    if plan.played:
        lines.append(
            f"-# 📝 Your plan has played: {text.told(shorten('; '.join(plan.played), longest // 2), table)}"
        )
    if plan.stopped:
        lines.append(f"📝 **Your plan has stopped.** {text.told(shorten(plan.stopped, longest), table)}")
    elif unsaved and plan.draft and not plan.steps:
        what = "The rest of your plan is on hold" if plan.held else "You have a plan that is not saved"
        lines.append(f"-# 📝 {what}. To have it played, save it under **Plan ahead**.")
    return lines
