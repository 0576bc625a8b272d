"""Where someone can go once they have done all that a table asks."""

from discord import ButtonStyle

from bot.features.inbox.controls import ShowNext
from bot.features.move.controls import MyMove
from bot.features.move.waiting import control_for
from bot.features.plans.controls import OpenPlan
from bot.interactions.reply import Reply
from bot.messages.post import Part, packed
from bot.messages.titles import title
from engines.core.messages import Message
from engines.store.models.table import Status, Table
from engines.tables import invitations
from engines.tables.people.waits import waits_for


def will_wait(table: Table, seat: int) -> bool:
    """Whether the seat has to wait for another person. Computers answer at once."""
    awaited = [number for number in table.people if table.seats[number].awaited]
    return table.status is Status.RUNNING and bool(awaited) and seat not in awaited


async def onward(reply: Reply, table: Table, *, offer_plan: bool = True) -> list[Part]:
    """Buttons to a plan for this table, and to the next decision: here if there is one, or else the most urgent.

    Away from the table, where no board follows, it also says if there is none.
    """
    seat, buttons = table.seat_of(reply.user_id), []
    if offer_plan and seat is not None and will_wait(table, seat):
        label = Message("My plan") if table.seats[seat].plan.steps else Message("Plan ahead")
        buttons.append(reply.say.button(OpenPlan(table.id, in_place=True), label))
    if not (waits := waits_for(reply.user_id, [table])):
        shared = [each for each in await reply.tables.directory.tables_of(reply.user_id) if not each.direct]
        waits = waits_for(reply.user_id, shared)
    for wait in waits[:1]:
        label = Message("Vote") if wait.for_a_vote else Message("My move")
        if wait.table is not table:
            label = Message("Next: {table}", table=title(reply.tables.games[wait.table.game], wait.table))
        buttons.append(reply.say.button(control_for(wait, in_place=True), label, ButtonStyle.primary))
    if waits or not reply.elsewhere:
        return packed(*buttons)
    if seat is not None and _comes_back_at_once(table, seat):
        again = reply.say.button(MyMove(table.id, in_place=True), Message("My move"), ButtonStyle.primary)
        return [reply.say(Message("The computer is moving.")), *packed(*buttons, again)]
    if await _more_waits(reply):
        return packed(*buttons, reply.say.button(ShowNext(), Message("What else waits"), ButtonStyle.primary))
    return [reply.say(Message("📭 Nothing else waits for you.")), *packed(*buttons)]


def _comes_back_at_once(table: Table, seat: int) -> bool:
    """Whether the seat's person is the only one at a running table, so that only computers move before them."""
    return table.status is Status.RUNNING and not table.paused and table.people == [seat]


async def _more_waits(reply: Reply) -> bool:
    """Whether `/next` has an invitation, or a game in direct messages, which `onward` does not lead to."""
    tables = await reply.tables.directory.tables_expecting(reply.user_id)
    return bool(invitations.unanswered(reply.user_id, tables) or waits_for(reply.user_id, tables))
