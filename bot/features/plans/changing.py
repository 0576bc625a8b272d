"""The buttons and lists that change a plan, save it or drop it."""

from collections.abc import Callable
from functools import partial

from bot.features.plans.controls import Aim, Edit, EditPlan, check_stamp
from bot.features.plans.overview_panel import overview
from bot.features.plans.panel import AnyPanel
from bot.features.plans.question_panel import question
from bot.features.plans.showing import carry_out, or_current
from bot.features.plans.step_panel import one_step
from bot.interactions.reply import Reply
from bot.messages.writer import MarkdownWriter
from engines.store.models.plan import Caution
from engines.tables.plans.editing import PlanEditor

_OF_THE_PLAN: dict[str, Callable[[PlanEditor], None]] = {
    Edit.SAVE: PlanEditor.save,
    Edit.DISCARD: PlanEditor.discard_changes,
    Edit.DROP: PlanEditor.drop,
    Edit.PASS_PHASE: PlanEditor.pass_phase,
}
_OF_A_STEP: dict[str, Callable[[PlanEditor, int], None]] = {
    Edit.PASS: PlanEditor.switch_passing,
    Edit.REPEAT: PlanEditor.switch_repeating,
}
# These mean the same however the plan has changed.
_NEVER_STALE = (Edit.SHOW, Edit.GO_ON, Edit.DROP, Edit.DISCARD, Edit.CAUTION)


async def clicked(reply: Reply, control: EditPlan) -> None:
    async with or_current(reply, control):
        await reply.show(await carry_out(reply, control, partial(_edit, control, reply.picked)))


def _edit(control: EditPlan, picked: str, say: MarkdownWriter, editor: PlanEditor) -> AnyPanel:
    edit, number = control.edit, int(picked) if picked and control.edit == Edit.STEP else control.step
    if edit not in _NEVER_STALE:
        check_stamp(editor, control.stamp, of_copy=edit == Edit.PASS_PHASE)
    if edit == Edit.GO_ON:
        return question(say, editor, Aim())
    if edit in (Edit.FALLBACK, Edit.AGAIN):
        return question(say, editor, Aim(number, replaces=edit == Edit.AGAIN))
    if edit in _OF_A_STEP:
        _OF_A_STEP[edit](editor, number)
    elif edit == Edit.UP_TO:
        editor.bid_between(number, *map(int, picked.split("-")))
    if edit in (Edit.STEP, Edit.UP_TO, *_OF_A_STEP):
        return one_step(say, editor, number)
    if edit in _OF_THE_PLAN:
        _OF_THE_PLAN[edit](editor)
    elif edit == Edit.REMOVE:
        editor.remove(number)
    elif edit == Edit.CAUTION:
        editor.set_caution(Caution(picked))
    return overview(say, editor)
