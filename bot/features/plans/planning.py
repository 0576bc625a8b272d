"""Opening a plan, and answering the questions of its copy of the game."""

from functools import partial

from bot.features.move import choosing
from bot.features.move.controls import AtQuestion, Explain, OpenForm
from bot.features.move.explain import explanation, key_picture
from bot.features.plans.controls import Aim, OpenPlan, check_stamp
from bot.features.plans.overview_panel import overview
from bot.features.plans.panel import AnyPanel
from bot.features.plans.question_panel import confirmation, question
from bot.features.plans.showing import carry_out, opening, or_current
from bot.features.plans.step_panel import one_step
from bot.interactions.reply import Reply
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.core.walking import Step
from engines.tables.plans.editing import PlanEditor


async def open_plan(reply: Reply, control: OpenPlan) -> None:
    await (reply.show if control.in_place else reply.send)(await carry_out(reply, control, opening))


async def choose(reply: Reply, control: AtQuestion) -> None:
    async with or_current(reply, control):
        await reply.show(await carry_out(reply, control, partial(_choose, reply, control)))


async def open_form(reply: Reply, control: OpenForm) -> None:
    async with or_current(reply, control):
        _, step = await reply.tables.moves.plan(control.table, reply.user_id, partial(_asked, control))
        await choosing.pop_up(reply, control, step)


async def explain(reply: Reply, control: Explain) -> None:
    def with_key(editor: PlanEditor) -> tuple[Step, Scene]:
        step, copy = _asked(control, editor), editor.copy(Aim.of(control).step)
        return step, Scene(
            copy.game, copy.view, partial(scenes.key_to_step, reply.say.plain, copy.seat, step.path)
        )

    async with or_current(reply, control):
        sitting, (step, scene) = await reply.tables.moves.plan(control.table, reply.user_id, with_key)
        key = await key_picture(reply, sitting, lambda: scene)
        await reply.show(await reply.run_rules(explanation, reply.say, sitting, step, control, key, own=True))


def _asked(control: AtQuestion, editor: PlanEditor) -> Step:
    check_stamp(editor, control.revision, of_copy=True)
    return choosing.unfinished(control.key, editor.decision(Aim.of(control).step).menu)


def _choose(reply: Reply, control: AtQuestion, say: MarkdownWriter, editor: PlanEditor) -> AnyPanel:
    check_stamp(editor, control.revision, of_copy=True)
    aim = Aim.of(control)
    order = choosing.order_of(reply, control, editor.decision(aim.step).menu)
    if not order.first.whole:
        return question(say, editor, aim, order.first, choosing.page_of(control))
    if choosing.needs_confirming(order, control):
        return confirmation(say, editor, aim, order.first)
    if aim.step is None:
        return _after(say, editor, editor.add(order))
    if order.later:
        raise Refusal(Message("Here you can choose only one move, so pick one thing."))
    change = editor.choose_again if aim.replaces else editor.add_fallback
    return one_step(say, editor, change(aim.step, order.first))


def _after(say: MarkdownWriter, editor: PlanEditor, added: int) -> AnyPanel:
    """The panel to show after a step has been added.

    A bid is likely to need a fallback. The end of a round is a good place to stop.
    """
    step, copy = editor.step(added), editor.copy()
    if step.moves[-1].bid:
        return one_step(say, editor, added)
    if copy.decision is None or copy.state.round > step.round:
        return overview(say, editor)
    return question(say, editor, Aim(), added=added)
