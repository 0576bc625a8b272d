"""Keeps one live board at the table: edited within a turn, and posted anew, with a ping, when the turn passes."""

import asyncio
from dataclasses import replace

import discord

from bot.delivery import lobby
from bot.delivery.round import BOARD, THREAD_LOCKED, UNKNOWN_CHANNEL, Round
from bot.panels import board as panel
from bot.panels import text
from bot.panels.post import PAGE_LENGTH, Post
from engines.store.records import Delivery, Kind
from engines.tables.sitting import Sitting

_RETIRED = "retired"


async def update(round_: Round, sitting: Sitting) -> None:
    await lobby.find_place(round_)
    if round_.last(BOARD).revision >= round_.table.revision:
        return
    try:
        await _show(round_, sitting)
    except discord.HTTPException as error:
        if error.code not in (UNKNOWN_CHANNEL, THREAD_LOCKED) or round_.place == round_.table.channel_id:
            raise
        # The thread is gone for good, so the game goes on in its channel.
        await round_.record(replace(round_.last(BOARD), channel_id=round_.table.channel_id, message_id=None))
        await _show(round_, sitting)


async def retire_old_boards(round_: Round) -> None:
    """An earlier post keeps its account of what happened, and loses its picture and buttons."""
    for audience, old in round_.delivered.items():
        if audience.startswith(_RETIRED):
            story = await _story(round_, old.since, old.revision)
            await round_.edit(old, Post([story[-1] if story else "-# The game goes on below."]))
            await round_.store.forget(round_.table.id, audience)


async def _show(round_: Round, sitting: Sitting) -> None:
    table, last = round_.table, round_.last(BOARD)
    digest = panel.digest(sitting)
    if last.message_id and digest == last.digest and not await _story(round_, last.revision, table.revision):
        # Only something private has changed, and even an edit would tell of it.
        await round_.record(replace(last, revision=table.revision))
        return
    drawn = await asyncio.to_thread(panel.pictures, sitting)
    if not await _turn_has_passed(round_, sitting):
        story = await _story(round_, last.since, table.revision)
        if len(story) <= 1 and await round_.edit(last, panel.board(sitting, drawn, "".join(story))):
            await round_.record(replace(last, revision=table.revision, digest=digest))
            return
    *earlier, latest = await _story(round_, last.revision, table.revision) or [""]
    for number, page in enumerate(earlier):
        await round_.send(round_.place, Post([page]), f"story {last.revision} {number}")
    post = panel.board(sitting, drawn, latest, everyone=sitting.over or not last.revision)
    message_id = await round_.send(round_.place, post, f"board {table.revision}")
    retired = [replace(last, audience=f"{_RETIRED} {last.message_id}")] if last.message_id else []
    await round_.record(
        Delivery(BOARD, round_.place, message_id, last.revision, table.revision, digest), *retired
    )


async def _turn_has_passed(round_: Round, sitting: Sitting) -> bool:
    """Whether there is news that an edit, which notifies nobody, would let someone miss."""
    table, shown = round_.table, round_.last(BOARD).revision
    entries = await round_.tables.store.log(table.id, shown, table.revision)
    if sitting.over or any(event.headline for entry in entries for event in entry.events):
        return True
    movers = {entry.seat for entry in entries if entry.kind is not Kind.RESIGNATION}
    return any(
        seat.person and seat.awaited and seat.asked_at > shown and movers != {number}
        for number, seat in enumerate(table.seats)
    )


async def _story(round_: Round, after: int, until: int) -> list[str]:
    events = await round_.tables.events(replace(round_.table, revision=until), None, after)
    return text.paginate(text.event_lines(events, round_.table), PAGE_LENGTH)
