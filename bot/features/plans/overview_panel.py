"""The list of a plan's moves, and whether it is saved."""

from typing import Any

from discord import SelectOption, ui

from bot.features.move.waiting import plan_news
from bot.features.plans.controls import Edit, editing
from bot.features.plans.panel import IN_A_LIST, Panel, cut, save_button, step_in_words
from bot.messages import text
from bot.messages.post import Part, packed
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message, Plural, Text
from engines.store.models.plan import Caution
from engines.tables.plans.editing import PlanEditor

_LONGEST_OPTION, _ROOM_FOR_STEPS = 100, 3000
_CAUTIONS = {
    Caution.CAREFUL: (Message("Careful"), Message("Stop and call me if any number of a move has changed")),
    Caution.NORMAL: (Message("Normal"), Message("Stop and call me if a move has changed for the worse")),
    Caution.BOLD: (Message("Bold"), Message("Stop and call me only if a move is no longer allowed")),
}


def overview(say: MarkdownWriter, editor: PlanEditor) -> Panel:
    table, plan, steps, copy = editor.sitting.table, editor.plan, editor.steps, editor.copy()
    buttons = []
    if steps:
        buttons.append(say.button(editing(editor, Edit.DROP), Message("Drop plan")))
    if plan.draft is not None and plan.steps:
        buttons.append(say.button(editing(editor, Edit.DISCARD), Message("Discard changes")))
    if copy.decision:
        buttons.append(say.button(editing(editor, Edit.GO_ON), _going_on(editor)))
    heading = say.bold(Message("Your plan"))
    return Panel(
        [
            "\n".join([heading, *text.paginate(_steps(say, editor), _ROOM_FOR_STEPS)[:1]]),
            "\n".join([*plan_news(say, table, editor.seat, unsaved=False), _standing(say, editor)]),
            *_lists(say, editor),
            *packed(*buttons, *save_button(say, editor)),
        ],
        done=plan.draft is None,
    )


def _steps(say: MarkdownWriter, editor: PlanEditor) -> list[str]:
    steps, failing = editor.steps, editor.copy().at
    lines, room = list[str](), _ROOM_FOR_STEPS // max(10, 2 * len(steps))
    for number, step in enumerate(steps):
        if not number or step.status != steps[number - 1].status:
            lines.append(say.small(cut(say, step.status, room)))
        mark = "⚠️ " if number == failing else ""
        lines.append(f"{number + 1}. {mark}{say(cut(say, step_in_words(step), room))}")
    return lines


def _going_on(editor: PlanEditor) -> Text:
    copy = editor.copy()
    if copy.state.round > max([copy.first_round, *(step.round for step in editor.steps)]):
        return Message("Plan the next round")
    return Message("Plan more") if editor.steps else Message("Plan ahead")


def _standing(say: MarkdownWriter, editor: PlanEditor) -> str:
    """Whether the plan is saved, and the one thing to beware of that matters most."""
    return say.lines([_whether_saved(editor), say.small(_caveat(editor))])


def _whether_saved(editor: PlanEditor) -> Text:
    plan = editor.plan
    if plan.draft is None and plan.steps:
        return Message("✅ **Saved.** I play it on your turns, and call you when it ends.")
    if plan.draft is None:
        return Message("You have no plan, so I call you on your turn.")
    if plan.steps:
        return Plural(
            "✏️ **Not saved yet.** I go by the {n} move that you saved before.",
            "✏️ **Not saved yet.** I go by the {n} moves that you saved before.",
            len(plan.steps),
        )
    if plan.held:
        return Message("⏸️ These moves are on hold until you save them again.")
    return Message("✏️ **Not saved yet.**")


def _caveat(editor: PlanEditor) -> Text:
    if (failing := editor.copy().at) is not None:
        return Message("⚠️ Move {n} would fail now. Change it, or give it a fallback.", n=failing + 1)
    if editor.plan.caution is not Caution.BOLD and any(step.guessed and step.moves for step in editor.steps):
        return Message("A later round’s draws may stop it.")
    if any(not step.moves for step in editor.steps):
        return Message("A pass gives up every action that you are offered.")
    return ""


def _lists(say: MarkdownWriter, editor: PlanEditor) -> list[Part]:
    if not editor.steps:
        return []
    steps = [
        SelectOption(
            label=f"{number + 1}. {cut(say, step_in_words(step), _LONGEST_OPTION - 4)}", value=str(number)
        )
        for number, step in enumerate(editor.steps)
    ]
    lists = [
        ui.Select[Any](
            custom_id=str(editing(editor, Edit.STEP, start)),
            placeholder=say.plain(
                Message("Change move {n} or later…", n=start + 1) if start else Message("Change a move…")
            ),
            options=steps[start : start + IN_A_LIST],
        )
        for start in range(0, len(steps), IN_A_LIST)
    ]
    cautions = ui.Select[Any](
        custom_id=str(editing(editor, Edit.CAUTION)),
        placeholder=say.plain(Message("How cautious: {caution}", caution=_CAUTIONS[editor.plan.caution][0])),
        options=[
            SelectOption(label=say.plain(name), value=caution, description=cut(say, detail, _LONGEST_OPTION))
            for caution, (name, detail) in _CAUTIONS.items()
        ],
    )
    return [ui.ActionRow(each) for each in [cautions, *lists]]
