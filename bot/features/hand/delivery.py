"""Keeps each person's hand current in their direct messages."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import discord
from discord import ui

from bot import drawing
from bot.delivery import membership
from bot.delivery.codes import DMS_CLOSED
from bot.delivery.notes import Note
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.features.hand import panel
from bot.features.hand.notes import HandMessage, HandState, NotesChanged, OldHand
from bot.messages import text
from bot.messages.post import PAGE_LENGTH
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from engines.club.private_notes import PrivateNotes
from engines.core import incidents
from engines.tables.play.sitting import Sitting

log = logging.getLogger(__name__)


def tasks(notes: PrivateNotes, update: TableUpdate, sitting: Sitting) -> Iterator[DeliveryTask]:
    for seat in update.served_seats:
        work = partial(_keep_current, notes, update, sitting, seat)
        yield DeliveryTask(TaskStage.HANDS, last_sent(update, seat).key, work, at_the_table=False)
    yield DeliveryTask(TaskStage.TIDYING, "old hands", partial(_tidy, update, sitting), at_the_table=False)


def last_sent(update: TableUpdate, seat: int) -> HandMessage:
    user_id = update.table.seats[seat].user_id or 0
    return update.find(HandMessage, user_id) or HandMessage(user_id=user_id)


async def _keep_current(notes: PrivateNotes, update: TableUpdate, sitting: Sitting, seat: int) -> None:
    last = last_sent(update, seat)
    if not update.people[last.user_id].direct_messages or last.state is HandState.DMS_CLOSED:
        return
    if last.state is not HandState.DMS_CLOSED_UNTOLD:
        if await send(notes, update, sitting, seat, last) or await membership.release_if_left(update, seat):
            return
        await update.record(replace(last, state=HandState.DMS_CLOSED_UNTOLD))
    await update.send(update.place, panel.dms_closed_notice(update.say, update.table, seat), f"closed {seat}")
    await update.record(replace(last, state=HandState.DMS_CLOSED))


async def send(
    notes: PrivateNotes, update: TableUpdate, sitting: Sitting, seat: int, last: HandMessage
) -> bool:
    """Sends the seat its hand. Returns False if the person's direct messages are closed."""
    try:
        await _show(notes, update, sitting, seat, last)
    except discord.HTTPException as error:
        if error.code not in DMS_CLOSED:
            raise
        return False
    return True


async def _tidy(update: TableUpdate, sitting: Sitting) -> None:
    """Deletes the hands that newer ones have replaced. At the end, it closes those that are no longer kept current."""
    for old in update.find_all(OldHand):
        await update.delete(old)
    if not sitting.over:
        return
    playing = (update.table.seats[seat].user_id or 0 for seat in update.table.people)
    kept_current = {user_id for user_id in playing if update.people[user_id].direct_messages}
    for hand in update.find_all(HandMessage):
        if hand.user_id not in kept_current and hand.message_id and hand.state is not HandState.OVER:
            await update.edit(hand, panel.closed(update.say, sitting))
            await update.record(replace(hand, state=HandState.OVER))


async def _show(
    notes: PrivateNotes, update: TableUpdate, sitting: Sitting, seat: int, last: HandMessage
) -> None:
    """Shows the hand in one message, with the round's secret events and the player's notes. It makes no sound.

    In a game in direct messages it is posted anew each round, so that it stays near the board.
    The last one of a game has no notes, since it would not follow a change to them.
    """
    table, place = update.table, None if update.table.direct else update.place
    state = HandState.OVER if sitting.over else HandState.CURRENT
    digest = "" if sitting.over else await _digest(update, sitting, seat)
    news = await update.events(seat, last.revision)
    restored = any(last.revision <= each.until for each in table.earlier_seeds)  # it may show a lost move
    if (
        (state, digest) == (last.state, last.digest)
        and not restored
        and all(event.only_for is None for event in news)
    ):
        return
    new_round = any(event.headline for event in news)
    since = last.revision if new_round else last.since
    secrets = [event for event in await update.events(seat, since) if event.only_for is not None]
    if not secrets:
        since = table.revision  # so that the round's log is not read again
    say = update.say_to(last.user_id)
    story = text.last_page(text.event_lines(say, secrets), PAGE_LENGTH)
    drawn = await _picture(say, update, sitting, seat)
    changed = update.find(NotesChanged, seat)
    written = await notes.read(table.id, last.user_id) if changed and not sitting.over else ""
    post = panel.hand(say, sitting, drawn, story, notes=written, place=place)
    if sitting.over:
        post = replace(post, parts=[part for part in post.parts if not isinstance(part, ui.ActionRow)])
    board_follows = update.board.revision != table.revision
    channel_id, anew = await update.direct_channel(last.user_id), table.direct and new_round and board_follows
    message_id = await update.edit_or_post(
        last, channel_id, post, f"hand {table.revision}", anew=anew, silent=True
    )
    sent: list[Note] = [
        HandMessage(channel_id, message_id, last.user_id, since, table.revision, digest, state)
    ]
    if last.message_id not in (None, message_id):
        sent.append(OldHand(last.channel_id, last.message_id))
    await update.record(*sent)


async def _digest(update: TableUpdate, sitting: Sitting, seat: int) -> str:
    """Changes when the hand or its notes do."""
    digest, changed = await update.run_rules(panel.digest, sitting, seat), update.find(NotesChanged, seat)
    return f"{digest} {changed.times}" if changed else digest


async def _picture(say: MarkdownWriter, update: TableUpdate, sitting: Sitting, seat: int) -> Picture | str:
    try:
        return (await drawing.draw(update.tables, update.table, partial(panel.scene, say, sitting, seat)))[0]
    except Exception as error:
        reference = incidents.report(log, f"A hand at table {update.table.id} could not be drawn", error)
        return text.not_drawn(say, reference)
