"""Posts a reminder when the clock has made one due, and deletes it once it is answered."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from bot.delivery import membership, places
from bot.delivery.notes import (
    IN_DIGEST,
    IN_NAME,
    MessageNote,
    Note,
)
from bot.delivery.presence import Presence
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.features.reminders import panel
from engines.store.models.table import Table
from engines.tables.people.waits import called_at_table
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines


class Reminded(Note, name="reminder", each="seat"):
    seat: Annotated[int, IN_NAME]
    latest: Annotated[
        str, IN_DIGEST
    ]  # when the seat's wait began, and how many reminders have been due since


class ReminderMessage(MessageNote, name="posted reminder", each="message_id"):
    """It is deleted once it has been answered."""

    wait: Annotated[str, IN_DIGEST] = ""


def tasks(presence: Presence, update: TableUpdate, sitting: Sitting) -> Iterator[DeliveryTask]:
    for seat in update.served_seats:
        if update.table.seats[seat].reminders:
            remind = partial(places.post_at_table, update, partial(_remind, presence, update, sitting, seat))
            yield DeliveryTask(TaskStage.REMINDERS, f"reminder {seat}", remind)
    yield DeliveryTask(TaskStage.TIDYING, "old reminders", partial(_remove_answered, update))


async def _remind(presence: Presence, update: TableUpdate, sitting: Sitting, number: int) -> None:
    seat = update.table.seats[number]
    reminded = Reminded(number, f"{seat.since} {seat.reminders}")
    if update.find(Reminded, number) == reminded or await membership.release_if_left(update, number):
        return
    at_table = called_at_table(update.people[seat.user_id or 0], update.table)
    if not at_table and seat.reminders != len(deadlines.pace_of(update.table).reminders):
        # Their inbox reminds them. The table only needs to hear that time is up.
        await update.record(reminded)
        return
    post = await update.run_rules(panel.reminder, update.say, sitting, number)
    is_there = presence.is_looking(seat.user_id or 0, update.table, update.place)
    message_id = await update.send(update.place, post, f"{reminded.key} {reminded.latest}", silent=is_there)
    await update.record(reminded, ReminderMessage(update.place, message_id, _wait(update.table, number)))


async def _remove_answered(update: TableUpdate) -> None:
    waits = {_wait(update.table, number) for number in range(len(update.table.seats))}
    for old in update.find_all(ReminderMessage):
        if old.wait not in waits:
            await update.delete(old)


def _wait(table: Table, number: int) -> str:
    """Names the table's present wait for a seat."""
    return f"{number} {table.seats[number].since}"
