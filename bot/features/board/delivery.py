"""Keeps one live board at the table: edited within a turn, and posted anew, with a ping, when the turn passes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import blocked, patience, places, thread_names
from bot.delivery.notes import (
    BoardMessage,
)
from bot.delivery.presence import Presence
from bot.delivery.table_update import TableUpdate
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.features.board import held_calls, members, old_boards, panel, result, story
from bot.features.board.call import call
from bot.features.board.controls import BoardAsText
from bot.features.board.notes import Relocations, Restores, ToldLast, Uncertain, Welcomed
from bot.features.lobby import delivery as lobby
from bot.features.move import pictures
from bot.features.move.asking import asked_in_public, people_to_move
from bot.features.table_actions.controls import More
from bot.render.artist import Picture
from engines.store.models.log import MOVES, Entry
from engines.tables import account, game_log
from engines.tables.play.sitting import Sitting

_LOOK_BACK = 50  # messages, for a board that arrived without our knowing


def tasks(presence: Presence, update: TableUpdate, sitting: Sitting) -> Iterator[DeliveryTask]:
    if thread_names.is_outdated(update):  # first, since Discord tells of it in the thread
        yield DeliveryTask(TaskStage.MAIN, "thread name", partial(thread_names.rename, update))
    show = partial(_show_or_hold_clocks, update, sitting, presence)
    yield DeliveryTask(TaskStage.MAIN, BoardMessage.name, show)
    yield from held_calls.tasks(update, sitting, presence)
    yield DeliveryTask(TaskStage.TIDYING, "members", partial(members.add_players, update))
    yield DeliveryTask(TaskStage.TIDYING, "old boards", partial(old_boards.retire, update, sitting))
    if sitting.over:
        yield DeliveryTask(TaskStage.LAST, "result", partial(result.show, update, sitting))
    for seat in update.table.people:
        warn = partial(blocked.warn, update, seat)
        yield DeliveryTask(TaskStage.LAST, f"warning {seat}", warn, at_the_table=False)


async def _show_or_hold_clocks(update: TableUpdate, sitting: Sitting, presence: Presence) -> None:
    async with blocked.holding_the_clocks(update):
        await blocked.show(update, partial(_place_and_show, update, sitting, presence))
    if update.table.unshown:
        await update.tables.scheduler.note_shown(update.table.id, shown=True)


async def _place_and_show(update: TableUpdate, sitting: Sitting, presence: Presence) -> None:
    await lobby.find_place(update)
    table = update.table
    if (update.find(Relocations) or Relocations()).followed < table.postings:
        # A league's tables come many at once, so each gets a thread again.
        place = await lobby.open_arranged_table(update) if table.league else table.channel_id
        moved = replace(update.board, channel_id=place, message_id=None)
        await update.record(moved, *old_boards.retiring(update.board), Relocations(table.postings))
    await places.leave_if_lost(update, update.board)
    if (update.find(Restores) or Restores()).followed < len(table.earlier_seeds):
        # The moves that the restore lost have left a board that we know nothing of.
        await update.record(Uncertain(update.place), Restores(len(table.earlier_seeds)))
    if update.board.revision < table.revision or update.board.message_id is None:
        await _show(update, sitting, presence)


async def _pictures(update: TableUpdate, sitting: Sitting, *, ask: bool) -> list[Picture | str]:
    """Whoever is asked on the board gets the whole table there if they have chosen that, but without their hand."""
    say, table = update.say, update.table
    wishing = [
        n for n in people_to_move(sitting) if update.people[table.seats[n].user_id or 0].gets_whole_table
    ]
    wanted = ask and bool(wishing) and await update.run_rules(asked_in_public, sitting) in wishing
    scene = partial(panel.scene, say, sitting, ask=ask)
    drawn = await pictures.draw(say, update.tables, sitting, scene, now=False, whole_table=wanted)
    return [drawn.whole_table, *drawn.pictures]


async def _show(update: TableUpdate, sitting: Sitting, presence: Presence) -> None:
    table, last, digest = update.table, update.board, await update.run_rules(panel.digest, sitting)
    news = await update.entries(last.revision, table.revision)
    if last.message_id and digest == last.digest and not game_log.events_for(news, None):
        earlier_state = await update.tables.loader.open(replace(table, revision=last.revision))
        if await update.run_rules(panel.look_alike, earlier_state, sitting):
            # Only something private has changed, and even an edit would tell of it.
            await update.record(replace(last, revision=table.revision))
            return
    last_ones = [
        ToldLast(n, seat.asked_at) for n, seat in enumerate(table.seats) if seat.last and seat.person
    ]
    passed = _turn_has_passed(update, sitting, news) or any(
        each != update.find(ToldLast) for each in last_ones
    )
    say, people = update.say, people_to_move(sitting)
    # Two sets of the same buttons would leave a player unsure which to use.
    ask = (passed or not table.is_asked_in_private) and not _needs_words(update, people)
    attempt, drawn = await _clear_up(update), await _pictures(update, sitting, ask=ask)
    lessons = await update.tables.directory.lessons(table, people[0]) if people else []
    outcome = await update.tables.finished.outcome(table.id) if sitting.over else None
    covered = news if passed else await update.entries(last.since, table.revision)
    told = game_log.events_for(covered, None)
    board = partial(panel.board, say, sitting, drawn, news=told, lessons=lessons, ask=ask, outcome=outcome)
    if not passed:
        pages = story.pages(update, covered)
        if len(pages) <= 1 and await update.edit_promptly(
            last, await update.run_rules(board, "".join(pages))
        ):
            await update.record(replace(last, revision=table.revision, digest=digest), drop=Uncertain())
            return
    if not last.revision and not update.find(Welcomed):
        await update.send(update.place, await update.run_rules(panel.welcome, say, sitting), "welcome")
        await update.record(Welcomed())
    *earlier, _ = story.pages(update, news, account.outcomes) or [""]
    await story.tell(update, earlier)
    latest = "\n".join(story.pages(update, news)[len(earlier) :])
    post = await update.run_rules(board, latest, everyone=sitting.over)
    # Everyone is called after a failure, since a call gets through where pictures do not, and from a lost thread.
    troubled = update.find(Uncertain) or last.revision == table.revision
    present = [] if troubled else held_calls.at_the_table(update, presence, update.to_ping(post))
    away = [user_id for user_id in post.pings if user_id not in present]
    calling = await update.run_rules(call, say, sitting, away) if away else None
    await update.record(Uncertain(update.place, attempt))
    message_id = await update.ping_then_edit(calling, post, f"board {table.revision} {attempt}")
    shown = BoardMessage(update.place, message_id, last.revision, table.revision, digest)
    held = held_calls.holding(update, shown, present)
    await update.record(shown, *old_boards.retiring(last), *last_ones, *held, drop=Uncertain())


def _needs_words(update: TableUpdate, seats: Sequence[int]) -> bool:
    """Whether someone who is to move gets no pictures, while others do. They are asked in private, in words."""
    user_ids = (update.table.seats[seat].user_id or 0 for seat in seats)
    return not update.say.text_first and any(update.people[user_id].text_first for user_id in user_ids)


async def _clear_up(update: TableUpdate) -> int:
    """Deletes a board that was posted although we never heard so, and returns the number of the next attempt.

    Without the channel's history, the attempt keeps its nonce, and Discord drops a double for a few minutes.
    """
    doubt, mine = update.find(Uncertain), {str(BoardAsText(update.table.id)), str(More(update.table.id))}
    if doubt is None or doubt.channel_id != update.place:
        return 0
    known = {row.message_id for row in update.rows.values()}
    channel, deleted = update.client.get_partial_messageable(update.place), False
    try:
        for message in await patience.ask(_latest(channel)):
            rows = (row for row in message.components if isinstance(row, discord.ActionRow))
            ours = any(getattr(item, "custom_id", None) in mine for row in rows for item in row.children)
            if (
                ours
                and message.author == update.client.user
                and message.id not in known
                and not message.flags.ephemeral
            ):
                await update.record(replace(doubt, attempt=doubt.attempt + 1))
                await patience.ask(message.delete())
                deleted = True
    except (discord.Forbidden, discord.NotFound):
        pass
    return doubt.attempt + 1 if deleted else doubt.attempt


async def _latest(channel: discord.abc.Messageable) -> list[discord.Message]:
    return [message async for message in channel.history(limit=_LOOK_BACK)]


def _turn_has_passed(update: TableUpdate, sitting: Sitting, news: list[Entry]) -> bool:
    """Whether there is news that an edit, which notifies nobody, would let someone miss."""
    if sitting.over or any(e.kind not in MOVES or any(event.headline for event in e.events) for e in news):
        return True
    movers, shown = {entry.seat for entry in news}, update.board.revision
    return any(
        seat.person and seat.awaited and seat.asked_at > shown and movers != {number}
        for number, seat in enumerate(update.table.seats)
    )
