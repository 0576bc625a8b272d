"""A question in a plan's copy of the game, asked as on a real turn."""

from functools import partial

from discord import ButtonStyle

from bot.features.move import menu
from bot.features.plans.controls import Aim, Edit, asking, editing
from bot.features.plans.panel import QuestionPanel, cut, save_button, step_in_words
from bot.messages import screen
from bot.messages.post import Part, packed
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.messages import Joined, Message, Text
from engines.core.walking import Step, first_question, passing_move
from engines.tables.plans.editing import PlanEditor
from engines.tables.plans.preview import PlanPreview

_LONGEST_MOVE, _LONGEST_REASON = 200, 300


def question(
    say: MarkdownWriter,
    editor: PlanEditor,
    aim: Aim,
    step: Step | None = None,
    page: int = 0,
    added: int | None = None,
) -> QuestionPanel:
    """The panel that asks a step, or without one the first question.

    `added` is the number of the move that has just been planned.
    """
    copy, asked = editor.copy(aim.step), step or first_question(editor.decision(aim.step).menu)
    lead, base, is_first = _purpose(editor, aim), asking(editor, aim), not asked.back()
    note, tools = (_guesswork(copy), _tools(say, editor, aim)) if is_first else ("", [])

    def below(room: int) -> list[Part]:
        room -= screen.height(tools)
        layout = partial(menu.question, say, editor.seat, asked, page, lead=lead, base=base, room=room)
        with_note = layout(note=note)
        return [*(with_note if screen.height(with_note) <= room else layout()), *tools]

    above = _above(say, editor, copy, aim, added) if is_first else ""
    return QuestionPanel(above, _scene(say, copy, asked), below)


def confirmation(say: MarkdownWriter, editor: PlanEditor, aim: Aim, move: Step) -> QuestionPanel:
    asked = [say(_purpose(editor, aim)), *menu.confirmation(say, editor.seat, move, asking(editor, aim))]
    step = move.back() or Step(editor.decision(aim.step).menu)
    return QuestionPanel("", _scene(say, editor.copy(aim.step), step), lambda _: asked)


def _scene(say: MarkdownWriter, copy: PlanPreview, step: Step) -> Scene:
    learning = say.table is not None and say.table.is_for_learning
    return Scene(
        copy.game, copy.view, partial(scenes.step, say.plain, copy.seat, step.path, learning=learning)
    )


def _purpose(editor: PlanEditor, aim: Aim) -> Text:
    if (number := editor.copy().at if aim.step is None else aim.step) is None:
        later = editor.copy().new_step().guessed
        return Message("📝 **Planning a later round:**") if later else Message("📝 **Planning:**")
    if aim.replaces:
        return Message("📝 **In place of move {n}:**", n=number + 1)
    return Message("📝 **If move {n} fails:**", n=number + 1)


def _guesswork(copy: PlanPreview) -> Text:
    """What the picture shows that has not really happened, if anything."""
    if copy.new_step().guessed:
        return Message("The real draws will differ, and may stop your plan.")
    if copy.made_up:
        return Message("The real rolls and draws will differ.")
    return Message("The others may play differently.") if copy.waited else ""


def _above(say: MarkdownWriter, editor: PlanEditor, copy: PlanPreview, aim: Aim, added: int | None) -> str:
    """One line: the most pressing thing to know."""

    def planned(number: int) -> str:
        return cut(say, step_in_words(editor.step(number)), _LONGEST_MOVE)

    if aim.step is not None:
        return say(Message("Move {n} is: {move}", n=aim.step + 1, move=planned(aim.step)))
    if copy.at is not None:
        fails = Message("⚠️ Move {n} would fail here.", n=copy.at + 1)
        return say(Joined([fails, cut(say, copy.next_move.reason, _LONGEST_REASON)]))
    if added is not None:
        return say.small(Message("✓ Move {n}: {move}", n=added + 1, move=planned(added)))
    return "" if editor.steps else say(Message("Choose now, and I play it on your turn."))


def _tools(say: MarkdownWriter, editor: PlanEditor, aim: Aim) -> list[Part]:
    if aim.step is not None:
        back = Message("‹ Back to move {n}", n=aim.step + 1)
        return packed(say.button(editing(editor, Edit.STEP, aim.step), back))
    buttons = []
    if (passing := passing_move(editor.decision().menu)) and editor.copy().at is None:
        style = ButtonStyle.danger if passing.warning else ButtonStyle.secondary
        buttons.append(
            say.button(editing(editor, Edit.PASS_PHASE), Message("Pass for the rest of this phase"), style)
        )
    if editor.steps:
        buttons.append(say.button(editing(editor, Edit.SHOW), Message("My plan")))
    return packed(*buttons, *save_button(say, editor))
