"""Tells someone who has asked for it, and is away, that their turn comes after the present one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

import discord

from bot.delivery import sending
from bot.delivery.codes import is_refusal
from bot.delivery.notes import IN_NAME, IN_SINCE, MessageNote
from bot.delivery.presence import Presence
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.features.reminders import panel
from engines.tables import game_log
from engines.tables.people import next_up
from engines.tables.people.waits import called_at_table
from engines.tables.play.sitting import Sitting


class HeadsUp(MessageNote, name="heads up", each="seat"):
    """The seat has been told. The note outlasts its message until the seat's turn, so that it is told once."""

    seat: Annotated[int, IN_NAME] = 0
    after: Annotated[int, IN_SINCE] = 0  # the seat whose turn it was
    revision: int = 0


def tasks(presence: Presence, update: TableUpdate, sitting: Sitting) -> Iterator[DeliveryTask]:
    if update.find_all(HeadsUp) or any(person.heads_up for person in update.people.values()):
        yield DeliveryTask(TaskStage.TIDYING, "heads up", partial(_keep_current, presence, update, sitting))


async def _keep_current(presence: Presence, update: TableUpdate, sitting: Sitting) -> None:
    for told in update.find_all(HeadsUp):
        await _remove_if_spent(update, told)
    table = update.table
    away = [seat for seat in table.people if _is_to_be_told(presence, update, seat)]
    if away and update.board.revision == table.revision:
        for seat in sorted(await update.run_rules(next_up.after_this_turn, sitting, away)):
            await _tell(update, seat, sitting.awaited[0])


def _is_to_be_told(presence: Presence, update: TableUpdate, number: int) -> bool:
    user_id = update.table.seats[number].user_id or 0
    person = update.people[user_id]
    wanted = person.heads_up and person.pings and not sending.is_resting(person, update.tables.clock.wall())
    return wanted and not (update.find(HeadsUp, number) or presence.is_following(user_id, update.table))


async def _tell(update: TableUpdate, number: int, after: int) -> None:
    """Tells the person where they are told of their turns. If Discord refuses, they still get that call."""
    table, user_id = update.table, update.table.seats[number].user_id or 0
    post = panel.heads_up(update.say, update.game, table, number, after)
    told = HeadsUp(seat=number, after=after, revision=table.revision)
    try:
        at_table = called_at_table(update.people[user_id], table)
        channel_id = update.place if at_table else await update.direct_channel(user_id)
        message_id = await update.send(channel_id, post, f"heads up {number} {table.seats[number].asked_at}")
        told = replace(told, channel_id=channel_id, message_id=message_id)
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
    await update.record(told)


async def _remove_if_spent(update: TableUpdate, told: HeadsUp) -> None:
    table, seat = update.table, update.table.seats[told.seat]
    has_moved = game_log.last_moved(await update.entries(told.revision, table.revision), told.seat)
    wait_is_over = seat.awaited or has_moved or not seat.person
    if told.message_id and (wait_is_over or table.paused or not table.seats[told.after].awaited):
        await update.messenger.delete(told.channel_id, told.message_id)
        await update.record(replace(told, channel_id=None, message_id=None))
    if wait_is_over:
        await update.record(drop=told)
