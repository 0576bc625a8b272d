"""Carries out a click on a plan, and answers with the panel that comes of it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.features.move import news
from bot.features.move.onward import onward
from bot.features.move.showing import panel_room, pictures_of
from bot.features.move.waiting import plan_news
from bot.features.plans.controls import Aim
from bot.features.plans.overview_panel import overview
from bot.features.plans.panel import AnyPanel, QuestionPanel
from bot.features.plans.question_panel import question
from bot.interactions.reply import Reply, refusal_line
from bot.messages import screen
from bot.messages.controls import AtTable
from bot.messages.post import Part, Post
from bot.messages.writer import MarkdownWriter
from engines.core.errors import OutOfDate
from engines.core.messages import Plural
from engines.tables import game_log
from engines.tables.plans.editing import PlanEditor
from engines.tables.play.sitting import Sitting


def opening(say: MarkdownWriter, editor: PlanEditor) -> AnyPanel:
    """The panel that a plan opens at: its overview, or the first question if it is empty."""
    fresh = not (editor.steps or editor.plan.steps or editor.plan.stopped) and editor.copy().decision
    return question(say, editor, Aim()) if fresh else overview(say, editor)


async def carry_out(
    reply: Reply, control: AtTable, edit: Callable[[MarkdownWriter, PlanEditor], AnyPanel], lead: str = ""
) -> Post:
    def edited(editor: PlanEditor) -> tuple[AnyPanel, bool]:
        return edit(reply.say.at(editor.sitting.table), editor), editor.to_move and bool(editor.plan.steps)

    sitting, (panel, played) = await reply.tables.moves.plan(control.table, reply.user_id, edited)
    if played:
        return Post(await _played(reply, sitting))
    if isinstance(panel, QuestionPanel):
        whole_table, picture = await pictures_of(reply, sitting, lambda: panel.scene)
        room = panel_room(reply) - screen.height([lead, panel.above, picture])
        return Post([whole_table, lead, panel.above, picture, *await reply.run_rules(panel.below, room)])
    further = await onward(reply, sitting.table, offer_plan=False) if panel.done else []
    return Post([lead, *panel.parts, *further])


async def _played(reply: Reply, sitting: Sitting) -> list[Part]:
    """The report on a plan that was saved on its owner's turn, and so played at once."""
    table, entries = sitting.table, sitting.played.entries
    seat = table.seat_of(reply.user_id)
    assert seat is not None
    left = sum(not step.played for step in table.seats[seat].plan.steps)
    saved = (
        Plural("✅ Saved for later: {n} more move.", "✅ Saved for later: {n} more moves.", left)
        if left
        else ""
    )
    below = [*plan_news(reply.say, table, seat), reply.say.small(saved), *await onward(reply, table)]
    told = news.above(reply.say, below, game_log.events_for(entries, seat), seat)
    return [told, *below]


@asynccontextmanager
async def or_current(reply: Reply, control: AtTable) -> AsyncIterator[None]:
    """Answers a stale click, which changes nothing, with the plan as it stands."""
    try:
        yield
    except OutOfDate as refusal:
        if not reply.interaction.response.is_done():
            await reply.acknowledge()
        await reply.show(await carry_out(reply, control, opening, refusal_line(reply.say, refusal)))
