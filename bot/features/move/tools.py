"""The tool buttons that stand by a move: four at most. All others are behind More."""

from enum import Enum, auto
from typing import Any

from discord import ui

from bot.features.board.controls import ShowBoard
from bot.features.hand.controls import ShowHand
from bot.features.log.controls import ShowLog
from bot.features.move.controls import Choose, Explain, Hint
from bot.features.table_actions.controls import More
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message
from engines.tables import options

Button = ui.Button[Any]


class Tools(Enum):
    """How much room a question gives its tools."""

    OWN_ROW = auto()
    SHARED_ROW = auto()  # they follow the answers. Only a learner keeps all three
    FEWEST = auto()


def explain(say: MarkdownWriter, control: Choose) -> Button:
    return say.button(control.as_a(Explain), Message("Explain"))


def more(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(More(table_id), Message("More"))


def log(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(ShowLog(table_id), Message("Log"))


def board(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(ShowBoard(table_id), Message("Board"))


def hand(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(ShowHand(table_id), Message("Hand"))


def hint(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(Hint(table_id), Message("Hint"))


def by_a_question(say: MarkdownWriter, control: Choose, room: Tools) -> list[Button]:
    """At most what fills one row. Someone who is learning needs Hint more than Log, and a plan has only Explain."""
    if control.plan:
        return [explain(say, control)]
    between = []
    if _is_learning(say) and room is not Tools.FEWEST:
        between.append(hint(say, control.table))
    elif room is Tools.OWN_ROW:
        between.append(log(say, control.table))
    return [explain(say, control), *between, more(say, control.table)]


def _is_learning(say: MarkdownWriter) -> bool:
    return say.table is not None and say.table.lessons is not None and options.has_hints(say.table)


def while_waiting(say: MarkdownWriter, table_id: int) -> list[Button]:
    return [tool(say, table_id) for tool in (hand, board, log, more)]
