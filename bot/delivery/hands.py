"""Keeps each person's hand current in their direct messages."""

import logging
from dataclasses import replace
from functools import partial

import discord
from discord import ui

from bot.delivery import reminders
from bot.delivery.codes import DMS_CLOSED
from bot.delivery.round import Round
from bot.jobs import drawing
from bot.panels import hand as panel
from bot.panels import text
from bot.panels.post import PAGE_LENGTH
from bot.render.artist import Picture
from engines.core import incidents
from engines.store.deliveries import Delivery, hand_of, is_hand
from engines.store.models import Table
from engines.tables.sitting import Sitting

log = logging.getLogger(__name__)

# In place of a digest, for a person whose direct messages are closed: before and after they are told.
_UNTOLD, CLOSED = "closed, not told", "closed"
_OVER = "over"  # in place of a digest, once the buttons are gone
_REPLACED = "replaced"  # begins the record of a hand that is to be deleted


def audience(table: Table, seat: int) -> str:
    return hand_of(table.seats[seat].user_id or 0)


async def update(round_: Round, sitting: Sitting, seat: int) -> None:
    last = round_.last(audience(round_.table, seat))
    if not round_.people[round_.table.seats[seat].user_id or 0].direct_messages:
        return
    if last.digest not in (_UNTOLD, CLOSED) and not await send(round_, sitting, seat, last):
        if await reminders.release_if_left(round_, seat):
            return
        await round_.record(replace(last, digest=_UNTOLD))
    if round_.last(last.audience).digest == _UNTOLD:
        await round_.send(round_.place, panel.dms_closed_notice(round_.table, seat), f"closed {seat}")
        await round_.record(replace(last, digest=CLOSED))


async def send(round_: Round, sitting: Sitting, seat: int, last: Delivery) -> bool:
    """Sends the seat its hand. Returns False if the person's direct messages are closed."""
    try:
        await _show(round_, sitting, seat, last)
    except discord.HTTPException as error:
        if error.code not in DMS_CLOSED:
            raise
        return False
    return True


async def tidy(round_: Round, sitting: Sitting) -> None:
    """Deletes the hands that newer ones have replaced, and closes those of people who no longer play."""
    playing = {audience(round_.table, seat) for seat in _served(round_)}
    for name, old in list(round_.delivered.items()):
        if name.startswith(_REPLACED):
            await round_.delete(old)
        elif (
            sitting.over and is_hand(name) and name not in playing and old.message_id and old.digest != _OVER
        ):
            await round_.edit(old, panel.closed(sitting))
            await round_.record(replace(old, digest=_OVER))


def _served(round_: Round) -> list[int]:
    table = round_.table
    return [seat for seat in table.people if round_.people[table.seats[seat].user_id or 0].direct_messages]


async def _show(round_: Round, sitting: Sitting, seat: int, last: Delivery) -> None:
    """Shows the hand in one message, with the private notes of the round. It makes no sound.

    Where the boards go to the same place, each round brings it down to them.
    """
    table, place = round_.table, None if round_.table.direct else round_.place
    digest = _OVER if sitting.over else await round_.run_rules(panel.digest, sitting, seat)
    news = await round_.events(seat, last.revision)
    restored = any(last.revision <= each.until for each in table.earlier_seeds)  # it may show a lost move
    if digest == last.digest and not restored and all(event.only_for is None for event in news):
        return
    new_round = any(event.headline for event in news)
    since = last.revision if new_round else last.since
    notes = [event for event in await round_.events(seat, since) if event.only_for is not None]
    story = text.paginate(text.event_lines(notes, table), PAGE_LENGTH) or [""]
    post = panel.hand(sitting, await _picture(round_, sitting, seat), story[-1], place=place)
    if sitting.over:
        post = replace(post, parts=[part for part in post.parts if not isinstance(part, ui.ActionRow)])
    shown = replace(last, since=since, revision=table.revision, digest=digest)
    if not (table.direct and new_round) and await round_.edit(last, post):
        await round_.record(shown)
        return
    channel_id = await round_.direct_channel(table.seats[seat].user_id or 0)
    message_id = await round_.send(channel_id, post, f"hand {table.revision}", silent=True)
    replaced = [replace(last, audience=f"{_REPLACED} {last.message_id}")] * (
        last.message_id not in (None, message_id)
    )
    await round_.record(replace(shown, channel_id=channel_id, message_id=message_id), *replaced)


async def _picture(round_: Round, sitting: Sitting, seat: int) -> Picture | str:
    try:
        return (await drawing.draw(round_.tables, round_.table, partial(panel.scene, sitting, seat)))[0]
    except Exception as error:
        reference = incidents.report(log, f"A hand at table {round_.table.id} could not be drawn", error)
        return f"-# I could not draw your hand: press As text. The host can look up `{reference}` in the log."
