"""One move of a plan, with its fallbacks."""

from collections.abc import Iterator
from typing import Any

from discord import SelectOption, ui

from bot.features.move import tools
from bot.features.plans.controls import Edit, editing
from bot.features.plans.panel import IN_A_LIST, Panel, cut, move_in_words, save_button
from bot.messages.post import Part, packed
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message, Text
from engines.store.models.plan import PlanStep
from engines.tables.plans.editing import MOST_FALLBACKS, PlanEditor

_LONGEST_MOVE = 200


def one_step(say: MarkdownWriter, editor: PlanEditor, number: int) -> Panel:
    step = editor.step(number)
    onward = [say.button(editing(editor, Edit.SHOW), Message("My plan"))]
    if editor.copy().decision:
        onward.append(say.button(editing(editor, Edit.GO_ON), Message("Plan more")))
    return Panel(
        [
            say.lines(_lines(say, step, number)),
            *_limits(say, editor, number),
            *packed(*(say.button(editing(editor, edit, number), label) for edit, label in _edits(step))),
            ui.Separator(),
            *packed(*onward, tools.board(say, editor.sitting.table.id), *save_button(say, editor)),
        ]
    )


def _lines(say: MarkdownWriter, step: PlanStep, number: int) -> Iterator[Text]:
    moves: list[Text] = [cut(say, move_in_words(move), _LONGEST_MOVE) for move in step.moves]
    first, *fallbacks = moves or [Message("Pass")]
    yield say.small(step.status)
    yield Message("📝 **Move {n}:** {move}", n=number + 1, move=first)
    yield from (Message("If that fails: {move}", move=fallback) for fallback in fallbacks)
    if step.moves:
        yield Message("If that fails, you pass.") if step.passes else Message("If that fails, I call you.")
    if step.repeats:
        yield Message("🔁 Again for as long as it is possible, in this phase.")


def _edits(step: PlanStep) -> Iterator[tuple[Edit, Text]]:
    yield Edit.REMOVE, Message("Remove")
    yield Edit.AGAIN, Message("Choose again")
    yield Edit.REPEAT, Message("Only once") if step.repeats else Message("Repeat while possible")
    if not step.moves:
        return
    if step.passes:
        yield Edit.PASS, Message("Stop if it fails")
    elif step.can_pass:
        yield Edit.PASS, Message("Pass if it fails")
    if len(step.moves) <= MOST_FALLBACKS:
        yield Edit.FALLBACK, Message("Add a fallback")


def _limits(say: MarkdownWriter, editor: PlanEditor, number: int) -> list[Part]:
    """The list of limits for a bid, which those who move before may have made dearer."""
    if not (amounts := [int(amount) for amount in editor.bids(number)]):
        return []
    bid = editor.step(number).moves[-1]
    own = bid.at_least or int(bid.path[-1])
    ranges = {(own, own): Message("Exactly {n}", n=own)}
    ranges |= {
        (own, n): Message("{least}, or up to {most} if needed", least=own, most=n) for n in amounts if n > own
    }
    if own > amounts[0]:
        ranges[0, own] = Message("The least that will do, up to {most}", most=own)
    if len(ranges) == 1:
        return []
    options = [SelectOption(label=say.plain(label), value=f"{a}-{b}") for (a, b), label in ranges.items()]
    listed = ui.Select[Any](
        custom_id=str(editing(editor, Edit.UP_TO, number)),
        placeholder=say.plain(Message("Bid limit, if others bid first…")),
        options=options[:IN_A_LIST],
    )
    return [ui.ActionRow(listed)]
