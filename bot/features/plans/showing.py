"""Carries out a click on a plan, and answers with the panel that comes of it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.features.move import news
from bot.features.move.onward import onward
from bot.features.move.showing import picture_of
from bot.features.move.waiting import plan_news
from bot.features.plans.controls import Aim
from bot.features.plans.overview_panel import overview
from bot.features.plans.panel import Panel
from bot.features.plans.question_panel import question
from bot.interactions.reply import Reply, refusal_line
from bot.messages.controls import AtTable
from bot.messages.post import Part, Post
from bot.messages.writer import UNSTATED
from engines.core.errors import OutOfDate
from engines.core.words import count
from engines.tables import game_log
from engines.tables.plans.editing import PlanEditor
from engines.tables.play.sitting import Sitting


def opening(editor: PlanEditor) -> Panel:
    """The panel that a plan opens at: its overview, or the first question if it is empty."""
    fresh = not (editor.steps or editor.plan.steps or editor.plan.stopped) and editor.copy().decision
    return question(editor, Aim()) if fresh else overview(editor)


async def carry_out(
    reply: Reply, control: AtTable, edit: Callable[[PlanEditor], Panel], lead: str = ""
) -> Post:
    def edited(editor: PlanEditor) -> tuple[Panel, bool]:
        return edit(editor), editor.to_move and bool(editor.plan.steps)

    sitting, (panel, played) = await reply.tables.moves.plan(control.table, reply.user_id, edited)
    if played:
        return Post(await _played(reply, sitting))
    first, *rest = panel.parts
    drawn = [await picture_of(reply, sitting.table, lambda: scene)] if (scene := panel.scene) else []
    further = await onward(reply, sitting.table, offer_plan=False) if panel.done else []
    return Post([lead, first, *drawn, *rest, *further])


async def _played(reply: Reply, sitting: Sitting) -> list[Part]:
    """The report on a plan that was saved on its owner's turn, and so played at once."""
    table, entries = sitting.table, sitting.played.entries
    seat = table.seat_of(reply.user_id)
    assert seat is not None
    left = sum(not step.played for step in table.seats[seat].plan.steps)
    saved = [f"-# ✅ Saved for later: {count(left, 'more move')}."] if left else []
    below = [*plan_news(UNSTATED, table, seat), *saved, *await onward(reply, table)]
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
        await reply.show(await carry_out(reply, control, opening, refusal_line(UNSTATED, refusal)))
