"""Tells those who signed up of a new time, asks whether they are there, and says if too few are. Each once."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from bot.delivery.notes import IN_DIGEST, MessageNote, Note
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.features.evening import panel, roll_call
from bot.features.lobby.notices import tell
from engines.store.models.table import Appointment, Seat, Stage, Status, Table
from engines.tables import lobby
from engines.tables.play.sitting import Sitting
from engines.tables.timing import appointments


class ToldTime(Note, name="time"):
    time: Annotated[str, IN_DIGEST] = ""  # as `_time_of` gives it


class ToldStage(Note, name="stage"):
    revision: int = 0  # at which the stage began


class TimeNotice(MessageNote, name="time notice", each="message_id"):
    """A notice that still has its buttons."""

    time: Annotated[str, IN_DIGEST] = ""  # that it is about


def tasks_in_lobby(update: TableUpdate) -> Iterator[DeliveryTask]:
    if update.table.appointment or update.find(ToldTime):
        yield DeliveryTask(TaskStage.REMINDERS, "time", partial(_post_new, update))
        yield from _tidying(update)


def tasks_in_game(update: TableUpdate, sitting: Sitting) -> Iterator[DeliveryTask]:
    if update.find(ToldTime):
        yield from _tidying(update)


def _time_of(table: Table) -> str:
    return str(table.appointment.at) if table.appointment else ""


def _ids(seats: Iterable[Seat]) -> list[int]:
    return [seat.user_id for seat in seats if seat.user_id is not None]


async def _post_new(update: TableUpdate) -> None:
    table, appointment = update.table, update.table.appointment
    if update.lobby.message_id is None:
        return
    if table.status is Status.LOBBY and update.find(ToldTime) != ToldTime(_time_of(table)):
        await _tell_time(update)
    if appointment and (table.is_checking_in or appointment.stage is Stage.CLOSED):
        if update.find(ToldStage) != ToldStage(appointment.since):
            await _tell_stage(update, appointment)
        if table.is_checking_in and appointment.ends_at is None:
            await update.tables.lobby.note_told(table.id, appointment.since)


async def _tell_time(update: TableUpdate) -> None:
    """A host who has changed the time knows of it, and a check-in that has begun tells it too."""
    table, time = update.table, _time_of(update.table)
    concerned = _ids(table.seats) if table.not_started else _ids(table.seats)[1:]
    notes: list[Note] = [ToldTime(time)]
    if concerned and not table.is_checking_in:
        notice = panel.time_changed(update.say, update.game, table)
        notes.append(TimeNotice(*await tell(update, f"time {table.time_set_at}", notice, concerned), time))
    await update.record(*notes)


async def _tell_stage(update: TableUpdate, appointment: Appointment) -> None:
    table, game, say = update.table, update.game, update.say
    purpose, told = f"stage {appointment.since}", ToldStage(appointment.since)
    if appointment.stage is Stage.CLOSED:
        waiting = _ids(seat for seat in table.seats if seat.here)
        await tell(update, purpose, panel.closed(say, game, table), waiting)
        await update.record(told)
        return
    if appointment.stage is Stage.CHECK_IN:
        notice = panel.check_in(
            say, game, table, appointments.answer_by(appointment, update.tables.clock.wall())
        )
    else:
        notice = panel.too_few(say, game, table)
    sent = await tell(update, purpose, notice, _ids(lobby.not_here(table)))
    await update.record(told, roll_call.RollCall(*sent, appointment.since))


def _tidying(update: TableUpdate) -> Iterator[DeliveryTask]:
    yield DeliveryTask(TaskStage.LAST, "old times", partial(_remove_spent_buttons, update))
    yield DeliveryTask(TaskStage.LAST, "roll call", partial(roll_call.keep_current, update))


async def _remove_spent_buttons(update: TableUpdate) -> None:
    for notice in update.find_all(TimeNotice):
        if update.table.status is not Status.LOBBY or notice.time != _time_of(update.table):
            await update.messenger.remove_buttons(notice)
            await update.record(drop=notice)
