"""Cuts earlier boards down to the outcomes that they told. The first of each round keeps a picture of the board."""

from dataclasses import replace
from functools import partial

from bot.delivery.notes import BoardMessage, CallMessage
from bot.delivery.table_update import TableUpdate
from bot.features.board import panel, story
from bot.features.board.notes import OldBoard, RoundBoard
from bot.features.move import pictures
from bot.messages.post import Part, Post
from bot.render.artist import Picture
from engines.store.models.log import MOVES, Entry, EntryKind
from engines.store.models.table import Status
from engines.tables import account, game_log
from engines.tables.play.sitting import Sitting


def retiring(last: BoardMessage) -> list[OldBoard]:
    return [OldBoard(last.channel_id, last.message_id, last.since, last.revision)] if last.message_id else []


async def retire(update: TableUpdate, sitting: Sitting) -> None:
    for old in sorted(update.find_all(OldBoard), key=lambda old: old.revision):
        if not await _keep_picture(update, sitting, old):
            await _cut_down(update, old)
        update.messenger.clicked.forget(old.message_id)
        await update.record(drop=old)
    for superseded in _superseded_calls(update):
        await update.delete(superseded)


async def _cut_down(update: TableUpdate, old: OldBoard | RoundBoard) -> None:
    """Leaves a board with its outcomes alone, if Discord allows. One that told none is deleted."""
    if told := _outcomes(update, await update.entries(old.since, old.revision)):
        await update.edit(old, Post([told]))
    else:
        await update.messenger.delete(old.channel_id, old.message_id)


def _outcomes(update: TableUpdate, entries: list[Entry]) -> str:
    return "".join(story.pages(update, entries, account.outcomes)[-1:])


async def _keep_picture(update: TableUpdate, sitting: Sitting, old: OldBoard) -> bool:
    """Makes the board its round's, if that has none yet. Returns False if it is still to be cut down.

    The edit that takes its buttons brings the overview, so it costs no further request.
    """
    entries = await update.entries(old.since, old.revision)
    later = await update.entries(old.revision, update.table.revision)
    if sitting.over and not any(entry.kind in MOVES for entry in later):
        return False  # the final picture shows the same, and earlier states may be gone
    kept = await _latest_kept(update, old, entries)
    if sitting.round <= kept.round or _goes_back_before(later, old.revision):
        return False
    then = await _as_it_stood(update, old.revision)
    if then.round <= kept.round:
        return False
    if (post := await _round_post(update, then, entries)) is None:
        return False
    if await update.edit(old, post):  # if Discord refuses, the round's next board is tried
        await update.record(
            RoundBoard(old.channel_id, old.message_id, old.since, old.revision, str(then.round))
        )
    return True


async def _latest_kept(update: TableUpdate, old: OldBoard, entries: list[Entry]) -> RoundBoard:
    """The latest round's board. If these entries have taken back what it shows, it gives up its picture."""
    kept = update.find(RoundBoard)
    if kept is None:  # a game that an earlier release began keeps boards from its next round on
        begins = any(entry.kind is EntryKind.START for entry in entries)
        kept = RoundBoard(number="0" if begins else str((await _as_it_stood(update, old.since)).round))
        await update.record(kept)
    elif _goes_back_before(entries, kept.revision) and kept.message_id != old.message_id:
        await _cut_down(update, kept)
        kept = RoundBoard(number=str(min(kept.round - 1, (await _as_it_stood(update, old.revision)).round)))
        await update.record(kept)
    return kept


def _goes_back_before(entries: list[Entry], revision: int) -> bool:
    return any(entry.kind is EntryKind.UNDO and entry.target < revision for entry in entries)


async def _as_it_stood(update: TableUpdate, revision: int) -> Sitting:
    return await update.tables.loader.open(replace(update.table, revision=revision, status=Status.RUNNING))


async def _round_post(update: TableUpdate, then: Sitting, entries: list[Entry]) -> Post | None:
    """The outcomes and the overview, if that can be drawn. Without a headline, the status names the round."""
    say = update.say
    drawn = await pictures.draw(say, update.tables, then, partial(panel.overview, say, then), now=False)
    if not all(isinstance(each, Picture) for each in drawn.pictures):
        return None
    parts: list[Part] = [_outcomes(update, entries)]
    if not any(event.headline for event in game_log.events_for(entries, None)):
        parts.append(say.small(await update.run_rules(lambda: then.status)))
    return Post([*parts, *drawn.pictures])


def _superseded_calls(update: TableUpdate) -> list[CallMessage]:
    """The calls that a board or a later call has replaced. Until then, people play by a call's buttons."""
    board, calls = update.board, update.find_all(CallMessage)
    return [
        old
        for old in calls
        if (board.message_id and board.revision >= old.revision)
        or any(other.revision > old.revision for other in calls)
    ]
