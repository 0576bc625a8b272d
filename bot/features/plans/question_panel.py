"""A question in a plan's copy of the game, asked as on a real turn."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle, ui

from bot.features.move import menu
from bot.features.plans.controls import Aim, Edit, asking, editing
from bot.features.plans.panel import Panel, save_button, step_in_words, unsaved
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import Part, packed
from bot.messages.writer import UNSTATED
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.walking import Step, first_question, passing_move
from engines.core.words import shorten
from engines.tables.plans.editing import PlanEditor
from engines.tables.plans.preview import PlanPreview


def question(
    editor: PlanEditor, aim: Aim, step: Step | None = None, page: int = 0, added: int | None = None
) -> Panel:
    """The panel that asks a step, or without one the first question.

    `added` is the number of the move that has just been planned.
    """
    table, copy = editor.sitting.table, editor.copy(aim.step)
    step = step or first_question(editor.decision(aim.step).menu)
    asked = menu.question(
        UNSTATED.at(table),
        editor.seat,
        step,
        page,
        lead=Markup(f"📝 **{_purpose(editor, aim)}**"),
        base=asking(editor, aim),
    )
    tools = [] if step.back() else _tools(editor, aim, added)
    return Panel([_above(editor, copy, aim, added), *asked, *tools], _scene(editor, copy, step))


def confirmation(editor: PlanEditor, aim: Aim, move: Step) -> Panel:
    table, copy = editor.sitting.table, editor.copy(aim.step)
    asked = menu.confirmation(UNSTATED.at(table), editor.seat, move, asking(editor, aim))
    step = move.back() or Step(editor.decision(aim.step).menu)
    return Panel([f"📝 **{_purpose(editor, aim)}**", *asked], _scene(editor, copy, step))


def _scene(editor: PlanEditor, copy: PlanPreview, step: Step) -> Scene:
    return Scene(
        copy.game,
        copy.view,
        partial(scenes.step, UNSTATED.at(editor.sitting.table).plain, editor.seat, step.path),
    )


def _purpose(editor: PlanEditor, aim: Aim) -> str:
    if (number := editor.copy().at if aim.step is None else aim.step) is None:
        return "Planning, on made-up draws:" if editor.copy().new_step().guessed else "Planning:"
    return f"In place of move {number + 1}:" if aim.replaces else f"If move {number + 1} fails:"


def _above(editor: PlanEditor, copy: PlanPreview, aim: Aim, added: int | None) -> str:
    table, lines = editor.sitting.table, []
    if added is not None:
        lines.append(
            f"-# Added as move {added + 1}: {text.escape(step_in_words(editor, editor.step(added), 150))}"
        )
    elif aim.step is not None:
        lines.append(
            f"Move {aim.step + 1} is: {text.escape(step_in_words(editor, editor.step(aim.step), 200))}"
        )
    elif not editor.steps:
        lines.append("Choose as on your turn. Once you save the plan, I play it when that turn comes.")
    if aim.step is None and copy.at is not None:
        lines.append(
            f"⚠️ Move {copy.at + 1} would fail here. {text.told(shorten(copy.next_move.reason, 300), table)}"
        )
    for forced in copy.forced[:1]:
        only = text.told(shorten(str(forced.trail), 80), table)
        lines.append(
            f"-# Before this, the copy left you only “{only}”. If you really have a choice, I call you."
        )
    if aim.step is None and copy.new_step().guessed:
        lines.append(
            "⚠️ This is a later round. A move that depends on what is drawn will most likely stop your plan."
        )
    made_up = "The others’ moves, rolls and draws" if copy.made_up else "The others’ moves"
    return "\n".join(
        [*lines, f"-# This is a copy of the game that only you see. {made_up} in it are made up."]
    )


def _tools(editor: PlanEditor, aim: Aim, added: int | None) -> list[Part]:
    if aim.step is not None:
        return packed(editing(editor, Edit.STEP, aim.step).button(f"‹ Back to move {aim.step + 1}"))
    buttons = save_button(editor)
    if added is not None:
        buttons.append(editing(editor, Edit.STEP, added).button(f"Fallback for move {added + 1}…"))
    if (passing := passing_move(editor.decision().menu)) and editor.copy().at is None:
        style = ButtonStyle.danger if passing.warning else ButtonStyle.secondary
        buttons.append(editing(editor, Edit.PASS_PHASE).button("Pass for the rest of this phase", style))
    if editor.steps:
        buttons.append(editing(editor, Edit.SHOW).button("My plan"))
    above: Sequence[Part] = unsaved(editor) or (ui.Separator(),)
    return [*above, *packed(*buttons)] if buttons else []
