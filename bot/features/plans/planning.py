"""Opening a plan, and answering the questions of its copy of the game."""

from functools import partial

from bot.commands import choosing
from bot.commands.reply import Reply
from bot.features.plans.controls import Aim, check_stamp
from bot.features.plans.overview_panel import overview
from bot.features.plans.panel import Panel
from bot.features.plans.question_panel import confirmation, question
from bot.features.plans.showing import carry_out, opening, or_current
from bot.features.plans.step_panel import one_step
from bot.panels.controls import Action, Control
from bot.panels.explain import explanation
from engines.core.errors import Refusal
from engines.core.walking import Step
from engines.tables.plans.editing import Editor


async def clicked(reply: Reply, control: Control) -> None:
    if not control.plan:
        await (reply.show if control.in_place else reply.send)(await carry_out(reply, control, opening))
        return
    async with or_current(reply, control):
        if control.action not in (Action.OPEN_FORM, Action.EXPLAIN):
            await reply.show(await carry_out(reply, control, partial(_choose, reply, control)))
            return
        sitting, step = await reply.tables.plan(control.table, reply.user_id, partial(_asked, control))
        if control.action is Action.OPEN_FORM:
            await choosing.pop_up(reply, control, step)
        else:
            await reply.show(await reply.run_rules(explanation, sitting, step, control, own=True))


def _asked(control: Control, editor: Editor) -> Step:
    check_stamp(editor, control)
    return choosing.unfinished(control.key, editor.decision(Aim.of(control).step).menu)


def _choose(reply: Reply, control: Control, editor: Editor) -> Panel:
    check_stamp(editor, control)
    aim = Aim.of(control)
    order = choosing.order_of(reply, control, editor.decision(aim.step).menu)
    if not order.first.whole:
        return question(editor, aim, order.first, choosing.page_of(control))
    if choosing.needs_confirming(order, control):
        return confirmation(editor, aim, order.first)
    if aim.step is None:
        return _after(editor, editor.add(order))
    if order.later:
        raise Refusal("Here you can choose only one move, so pick one thing.")
    change = editor.choose_again if aim.replaces else editor.add_fallback
    return one_step(editor, change(aim.step, order.first))


def _after(editor: Editor, added: int) -> Panel:
    """The panel to show after a step has been added.

    A bid is likely to need a fallback. The end of a round is a good place to stop.
    """
    step, copy = editor.step(added), editor.copy()
    if step.moves[-1].bid:
        return one_step(editor, added)
    if copy.decision is None or copy.state.round > step.round:
        return overview(editor)
    return question(editor, Aim(), added=added)
