"""Keeps the roll call true: it shows who has answered, and at last who plays. An edit makes no sound."""

from typing import Annotated

from bot.delivery.notes import IN_SINCE, MessageNote
from bot.delivery.table_update import TableUpdate
from bot.features.evening import panel
from engines.store.models.table import Appointment, Stage, Status
from engines.tables import lobby


class RollCall(MessageNote, name="roll call", each="message_id"):
    """A notice that asks who is there, and still has its buttons."""

    stage: Annotated[int, IN_SINCE] = 0  # the revision at which its stage began
    revision: int = 0  # that it shows


async def keep_current(update: TableUpdate) -> None:
    table, appointment = update.table, update.table.appointment
    for call in update.find_all(RollCall):
        if table.status in (Status.RUNNING, Status.FINISHED):
            if place := update.board.channel_id:
                await update.messenger.edit(call, panel.started(update.say, update.game, table, place))
                await update.record(drop=call)
        elif not (appointment and table.is_checking_in and appointment.since == call.stage):
            await update.messenger.remove_buttons(call)
            await update.record(drop=call)
        elif appointment.stage is Stage.CHECK_IN and call.revision != table.revision:
            await _show_answers(update, call, appointment)


async def _show_answers(update: TableUpdate, call: RollCall, appointment: Appointment) -> None:
    if appointment.deadline is None:
        return
    table = update.table
    awaited = [seat.user_id for seat in lobby.not_here(table) if seat.user_id is not None]
    post = panel.answered(update.say, update.game, table, appointment.deadline, awaited)
    await update.messenger.edit(call, post)
    await update.record(RollCall(call.channel_id, call.message_id, call.stage, table.revision))
