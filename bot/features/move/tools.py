"""The tool buttons that stand by a move: four at most. All others are behind More."""

from enum import Enum, auto
from typing import Any

from discord import ui

from bot.features.board.controls import ExplainBoard, ShowBoard, ShowScores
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
    SHARED_ROW = auto()  # they follow the answers
    NO_HINT = auto()  # the same, and a learner's Hint is behind More
    FEWEST = auto()  # and so is Explain


def explain(say: MarkdownWriter, control: Choose) -> Button:
    return say.button(control.as_a(Explain), Message("Explain"))


def explain_board(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(ExplainBoard(table_id), Message("Explain"))


def scores(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(ShowScores(table_id), Message("Scores"))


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
    """At most what fills one row of a phone. A plan has no More, so it keeps Explain."""
    if control.plan:
        return [explain(say, control), board(say, control.table)]
    always = [board(say, control.table), more(say, control.table)]
    return always if room is Tools.FEWEST else [explain(say, control), *always]


def for_a_learner(say: MarkdownWriter, control: Choose, room: Tools) -> list[Button]:
    """Hint, which follows the answers, since the row of tools is full."""
    table, has_room = say.table, room in (Tools.OWN_ROW, Tools.SHARED_ROW) and not control.plan
    wanted = table is not None and table.is_for_learning and options.has_hints(table)
    return [hint(say, control.table)] if wanted and has_room else []


def while_waiting(say: MarkdownWriter, table_id: int) -> list[Button]:
    return [tool(say, table_id) for tool in (explain_board, board, more)]
