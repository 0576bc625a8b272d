"""Holds back the ping of someone who is at the table, and sends it after all if they turn out to have left."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from bot.delivery import places
from bot.delivery.notes import BoardMessage
from bot.delivery.presence import Presence, patience
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.features.board.call import call
from bot.features.board.notes import HeldCall, LateCall
from engines.store.models.table import Status, Table
from engines.tables.people import voting
from engines.tables.play.sitting import Sitting


def at_the_table(update: TableUpdate, presence: Presence, user_ids: Iterable[int]) -> list[int]:
    """Those of these people who will see a new board without a sound."""
    table, place, wall = update.table, update.place, update.tables.clock.wall()
    if table.status is Status.FINISHED:  # it asks for no answer, so nothing would show that they had left
        return [n for n in user_ids if presence.is_looking(n, table, place)]
    reminded = {seat.user_id for seat in table.seats if seat.reminders}
    return [n for n in user_ids if n not in reminded and presence.call_at(n, table, place, wall) > wall]


def holding(update: TableUpdate, board: BoardMessage, user_ids: list[int]) -> list[HeldCall]:
    """The note to store with a board that has made no sound for these people, if they are owed one."""
    table = update.table
    seats = [number for number, seat in enumerate(table.seats) if seat.user_id in user_ids]
    if not _unanswered(table, seats, board.revision):
        return []
    until = ceil(update.tables.clock.wall() + patience(table))
    return [HeldCall(board.message_id, until, board.revision, _written(seats))]


def tasks(update: TableUpdate, sitting: Sitting, presence: Presence) -> Iterator[DeliveryTask]:
    if update.find(HeldCall):
        work = partial(places.post_at_table, update, partial(_call_if_due, update, sitting, presence))
        yield DeliveryTask(TaskStage.REMINDERS, "held call", work)
    if update.find_all(LateCall):
        yield DeliveryTask(TaskStage.TIDYING, "late calls", partial(_remove_answered, update))


async def _call_if_due(update: TableUpdate, sitting: Sitting, presence: Presence) -> None:
    table, held, wall = update.table, update.find(HeldCall), update.tables.clock.wall()
    if held is None:
        return
    # A later board, or a reminder, has made its own call.
    seats = _unanswered(table, _read(held.seats), held.revision)
    owed = {n: table.seats[n].user_id or 0 for n in seats if not table.seats[n].reminders}
    if not owed or held.message_id != update.board.message_id:
        await update.record(drop=held)
        return
    if wall < held.until:
        return
    since = held.until - patience(table)
    times = {n: presence.call_at(user_id, table, update.place, since) for n, user_id in owed.items()}
    staying = {n: at for n, at in times.items() if at > wall}
    sent = []
    if gone := [n for n in owed if n not in staying]:
        post = await update.run_rules(call, update.say, sitting, [owed[n] for n in gone])
        message_id = await update.send(update.place, post, f"late call {held.revision} {gone}")
        sent.append(LateCall(update.place, message_id, held.revision, _written(gone)))
    if staying:
        await update.record(*sent, replace(held, until=ceil(min(staying.values())), seats=_written(staying)))
    else:
        await update.record(*sent, drop=held)


async def _remove_answered(update: TableUpdate) -> None:
    for old in update.find_all(LateCall):
        replaced = update.board.since >= old.revision
        if replaced or not _unanswered(update.table, _read(old.seats), old.revision):
            await update.delete(old)


def _unanswered(table: Table, seats: Iterable[int], revision: int) -> list[int]:
    """The seats whose people have yet to answer what they were asked at that revision."""
    voters = voting.unheard(table) if table.vote and table.vote.opened <= revision else []
    movers = [n for n in table.people if table.seats[n].awaited and table.seats[n].asked_at <= revision]
    return [seat for seat in seats if seat in voters or (seat in movers and not table.paused)]


def _written(seats: Iterable[int]) -> str:
    return " ".join(map(str, seats))


def _read(seats: str) -> list[int]:
    return [int(seat) for seat in seats.split()]
