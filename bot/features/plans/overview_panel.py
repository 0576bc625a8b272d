"""The list of a plan's moves, and whether it is saved."""

from typing import Any

from discord import SelectOption, ui

from bot.features.move.waiting import plan_news
from bot.features.plans.controls import Edit, editing
from bot.features.plans.panel import IN_A_LIST, Panel, save_button, step_in_words
from bot.messages import text
from bot.messages.post import Part, packed
from bot.messages.titles import title
from bot.messages.writer import UNSTATED
from engines.core.words import count, shorten
from engines.store.models.plan import Caution
from engines.tables.plans.editing import PlanEditor

_LONGEST_OPTION, _ROOM_FOR_STEPS = 100, 3000
_CAUTIONS = {
    Caution.CAREFUL: "Stop and call me if anything about a move has changed",
    Caution.NORMAL: "Stop and call me if a move has changed for the worse",
    Caution.BOLD: "Stop and call me only if a move is no longer allowed",
}


def overview(editor: PlanEditor) -> Panel:
    table, plan, steps, copy = editor.sitting.table, editor.plan, editor.steps, editor.copy()
    lines, room = [], _ROOM_FOR_STEPS // max(10, 2 * len(steps))
    for number, step in enumerate(steps):
        if not number or step.status != steps[number - 1].status:
            lines.append(f"-# {text.escape(shorten(step.status, room))}")
        lines.append(
            f"{number + 1}. {'⚠️ ' if number == copy.at else ''}{text.escape(step_in_words(editor, step, room))}"
        )
    later = copy.state.round > max([copy.first_round, *(step.round for step in steps)])
    more = "Plan the next round" if later else "Plan more" if steps else "Plan ahead"
    offers = (
        (Edit.GO_ON, more, copy.decision),
        (Edit.DISCARD, "Discard changes", plan.draft is not None and plan.steps),
        (Edit.DROP, "Drop plan", steps),
    )
    return Panel(
        [
            "\n".join(
                [f"**Your plan** · {title(copy.game, table)}", *text.paginate(lines, _ROOM_FOR_STEPS)[:1]]
            ),
            "\n".join([*plan_news(UNSTATED, table, editor.seat, unsaved=False), _standing(editor)]),
            *_lists(editor),
            *packed(
                *save_button(editor),
                *(editing(editor, edit).button(label) for edit, label, wanted in offers if wanted),
            ),
        ],
        done=plan.draft is None,
    )


def _standing(editor: PlanEditor) -> str:
    plan, copy = editor.plan, editor.copy()
    if plan.held and plan.draft and not plan.steps:
        words = "⏸️ These moves are on hold until you save them again."
    elif plan.draft is not None:
        meanwhile = (
            f"I go by the {count(len(plan.steps), 'move')} that you saved before"
            if plan.steps
            else "I play none of it"
        )
        words = f"✏️ **Not saved yet.** Until it is, {meanwhile}."
    elif plan.steps:
        words = (
            "✅ **Saved.** I play it in secret as your turns come, and call you when it runs out or stops."
        )
    else:
        words = "You have no plan, so I call you on your turn."
    if copy.at is not None:
        words += (
            f"\n-# ⚠️ As the game stands, move {copy.at + 1} would fail. Change it, or give it a fallback."
        )
    if plan.caution is not Caution.BOLD and any(step.guessed and step.moves for step in editor.steps):
        words += (
            "\n-# A later round’s move rests on made-up draws. It stops if the real ones offer anything new."
        )
    if any(not step.moves for step in editor.steps):
        words += "\n-# To pass is to give up every action that you are offered, even one that has a warning."
    return words


def _lists(editor: PlanEditor) -> list[Part]:
    steps = [
        SelectOption(
            label=f"{number + 1}. {step_in_words(editor, step, _LONGEST_OPTION - 4)}", value=str(number)
        )
        for number, step in enumerate(editor.steps)
    ]
    lists: list[ui.Select[Any]] = [
        ui.Select(
            custom_id=str(editing(editor, Edit.STEP, start)),
            placeholder=f"Change move {start + 1} or later…" if start else "Change a move…",
            options=steps[start : start + IN_A_LIST],
        )
        for start in range(0, len(steps), IN_A_LIST)
    ]
    cautions = ui.Select[Any](
        custom_id=str(editing(editor, Edit.CAUTION)),
        placeholder=f"How cautious: {editor.plan.caution}",
        options=[SelectOption(label=c.capitalize(), value=c, description=d) for c, d in _CAUTIONS.items()],
    )
    return [ui.ActionRow(each) for each in [*lists, cautions] if steps]
