"""Keeps each person's hand current in their direct messages."""

import logging
from dataclasses import replace

import discord

from bot.delivery import reminders
from bot.delivery.round import Round
from bot.jobs import studio
from bot.panels import hand as panel
from bot.panels import text
from bot.panels.post import PAGE_LENGTH, Post
from bot.render.artist import Picture
from engines.core import incidents
from engines.store.deliveries import hand_of
from engines.store.records import Delivery, Table
from engines.tables.sitting import Sitting

log = logging.getLogger(__name__)

# In place of a digest, for a person whose direct messages are closed: before and after they are told.
_UNTOLD, CLOSED = "closed, not told", "closed"
_DMS_CLOSED = (50007, 50278)


def audience(table: Table, seat: int) -> str:
    return hand_of(table.seats[seat].user_id or 0)


async def update(round_: Round, sitting: Sitting, seat: int) -> None:
    last = round_.last(audience(round_.table, seat))
    if not round_.people[round_.table.seats[seat].user_id or 0].direct_messages:
        return
    if last.digest not in (_UNTOLD, CLOSED) and not await send(round_, sitting, seat, last):
        if await reminders.has_left(round_, seat):
            return
        await round_.record(replace(last, digest=_UNTOLD))
    if round_.last(last.audience).digest == _UNTOLD:
        await round_.send(round_.place, panel.dms_closed_notice(round_.table, seat), f"closed {seat}")
        await round_.record(replace(last, digest=CLOSED))


async def send(round_: Round, sitting: Sitting, seat: int, last: Delivery) -> bool:
    """False if the person's direct messages are closed."""
    try:
        await _show(round_, sitting, seat, last)
    except discord.HTTPException as error:
        if error.code not in _DMS_CLOSED:
            raise
        return False
    return True


async def _show(round_: Round, sitting: Sitting, seat: int, last: Delivery) -> None:
    """A new message for each round or private note, and an edit otherwise. The thread does the pinging."""
    table, digest = round_.table, panel.digest(sitting, seat)
    news, place = await round_.events(seat, last.revision), None if table.direct else round_.place
    whispers = [event for event in news if event.only_for is not None]
    if digest == last.digest and not whispers:
        return
    try:
        drawn: Picture | str = (await studio.draw(round_.tables, table, panel.scene(sitting, seat)))[0]
    except Exception as error:
        reference = incidents.report(log, f"A hand at table {table.id} could not be drawn", error)
        drawn = (
            f"-# I could not draw your hand: press As text. The host can look up `{reference}` in the log."
        )
    if (table.direct or not whispers) and not any(event.headline for event in news):
        told = [e for e in await round_.events(seat, last.since) if e.only_for is not None]
        story = text.paginate(text.event_lines(told, table), PAGE_LENGTH) or [""]
        if await round_.edit(last, panel.hand(sitting, drawn, story[-1], place=place)):
            await round_.record(replace(last, revision=table.revision, digest=digest))
            return
    user_id = table.seats[seat].user_id
    assert user_id is not None
    known = table.channel_id if table.direct else last.channel_id
    channel_id = known or (await round_.client.create_dm(discord.Object(user_id))).id
    *earlier, latest = text.paginate(text.event_lines(whispers, table), PAGE_LENGTH) or [""]
    # A substitute gets only the latest of the notes from before their time.
    for number, page in enumerate(earlier if last.revision else ()):
        await round_.send(channel_id, Post([page]), f"notes {last.revision} {number}", silent=True)
    post = panel.hand(sitting, drawn, latest, place=place)
    message_id = await round_.send(channel_id, post, f"hand {table.revision}", silent=True)
    await round_.record(
        Delivery(last.audience, channel_id, message_id, last.revision, table.revision, digest)
    )
