"""Keeps one live board at the table: edited within a turn, and posted anew, with a ping, when the turn passes."""

import logging
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import lobby, patience, places
from bot.delivery.round import BOARD, Round
from bot.jobs import drawing
from bot.panels import board as panel
from bot.panels import text
from bot.panels.call import call
from bot.panels.controls import Action, Control
from bot.panels.post import PAGE_LENGTH, Post
from bot.render.artist import Picture
from engines.core import incidents
from engines.store.deliveries import Delivery
from engines.store.models import MOVES, Entry
from engines.tables import history
from engines.tables.service import Tables
from engines.tables.sitting import Sitting

log = logging.getLogger(__name__)

# Records that are no audience: a board to be retired, one whose posting may have been cut short, and how
# many of the table's moves to another channel have been followed.
_RETIRED, _UNCERTAIN, _POSTINGS = "retired", "uncertain", "postings"
_WELCOME, _LAST = "welcome", "last"  # the second says who has been told that the others have chosen
_STORY = "story"  # how many pages have been posted of what has happened since the board's revision
_RESTORES = "restores"  # how many restores from a backup have been followed
_LOOK_BACK = 50


async def update(round_: Round, sitting: Sitting) -> None:
    await lobby.find_place(round_)
    table = round_.table
    if round_.last(_POSTINGS).revision < table.postings:
        # A league's tables come many at once, so each gets a thread again.
        place = await lobby.open_arranged_table(round_) if table.league else table.channel_id
        await _leave_for(round_, place, Delivery(_POSTINGS, revision=table.postings))
    await places.leave_if_lost(round_, BOARD)
    if round_.last(_RESTORES).since < (restores := len(table.earlier_seeds)):
        # The lost moves have left a board that we know nothing of.
        await round_.record(Delivery(_UNCERTAIN, round_.place), Delivery(_RESTORES, since=restores))
    last = round_.last(BOARD)
    if last.revision < table.revision or last.message_id is None:
        await _show(round_, sitting)


async def _leave_for(round_: Round, channel_id: int, *also: Delivery) -> None:
    last = round_.last(BOARD)
    await round_.record(replace(last, channel_id=channel_id, message_id=None), *_retiring(last), *also)


def _retiring(last: Delivery) -> list[Delivery]:
    return [replace(last, audience=f"{_RETIRED} {last.message_id}")] if last.message_id else []


async def retire_old_boards(round_: Round) -> None:
    """Takes the picture and buttons off earlier posts, if Discord allows. Each keeps its account of what happened."""
    for audience, old in list(round_.delivered.items()):
        if audience.startswith(_RETIRED):
            story = _story(round_, await round_.entries(old.since, old.revision))
            await round_.edit(old, Post([story[-1] if story else "-# The game goes on in a later post."]))
            round_.clicked.forget(old.message_id)
            await round_.record(done=audience)
    for old in _superseded_calls(round_):
        await round_.delete(old)


def _superseded_calls(round_: Round) -> list[Delivery]:
    """The calls that a board or a later call has replaced. Until then, people play by a call's buttons."""
    board, calls = round_.last(BOARD), round_.calls
    return [
        old
        for old in calls
        if (board.message_id and board.revision >= old.revision)
        or any(other.revision > old.revision for other in calls)
    ]


async def pictures(
    tables: Tables, sitting: Sitting, *, now: bool = False, ask: bool = True
) -> list[Picture] | list[str]:
    """The board's pictures, or a note if drawing fails, so that the game goes on without them."""
    table = sitting.table
    line = history.standing(await tables.directory.log(table)) if sitting.over else []
    try:
        scene = partial(panel.scene, sitting, [entry.totals for entry in line], ask=ask)
        return await drawing.draw(tables, table, scene, now=now)
    except Exception as error:
        reference = incidents.report(log, f"Table {table.id} could not be drawn", error)
        return [
            f"-# I could not draw the board: press As text. The host can look up `{reference}` in the log."
        ]


async def _show(round_: Round, sitting: Sitting) -> None:
    table, last, digest = round_.table, round_.last(BOARD), await round_.run_rules(panel.digest, sitting)
    news = await round_.entries(last.revision, table.revision)
    untold = _story(round_, news)
    if last.message_id and digest == last.digest and not untold:
        # Only something private has changed, and even an edit would tell of it.
        await round_.record(replace(last, revision=table.revision))
        return
    last_ones = [
        Delivery(_LAST, since=n, revision=s.asked_at)
        for n, s in enumerate(table.seats)
        if s.last and s.person
    ]
    passed = _turn_has_passed(round_, sitting, news) or any(told != round_.last(_LAST) for told in last_ones)
    # Two sets of the same buttons would leave a player unsure which to use.
    ask = passed or not round_.asked_in_private
    attempt, drawn = await _clear_up(round_), await pictures(round_.tables, sitting, ask=ask)
    people = panel.people_to_move(sitting)
    since = await round_.tables.news(table, people[0], None) if people else []
    outcome = await round_.tables.outcome(table.id) if sitting.over else None
    if not passed:
        story = _story(round_, await round_.entries(last.since, table.revision))
        if len(story) <= 1 and await round_.edit_promptly(
            last, await round_.run_rules(panel.board, sitting, drawn, "".join(story), since=since, ask=ask)
        ):
            await round_.record(replace(last, revision=table.revision, digest=digest), done=_UNCERTAIN)
            return
    if not last.revision and _WELCOME not in round_.delivered:
        await round_.send(round_.place, panel.welcome(sitting), _WELCOME)
        await round_.record(Delivery(_WELCOME))
    *earlier, latest = untold or [""]
    await _tell_story(round_, earlier)

    def compose() -> tuple[Post, Post]:
        post = panel.board(
            sitting, drawn, latest, everyone=sitting.over, since=since, ask=ask, outcome=outcome
        )
        return call(sitting, post.pings), post

    posts = await round_.run_rules(compose)
    await round_.record(Delivery(_UNCERTAIN, round_.place, since=attempt))
    message_id = await round_.send_as(*posts, f"board {table.revision} {attempt}")
    shown = Delivery(BOARD, round_.place, message_id, last.revision, table.revision, digest)
    await round_.record(shown, *_retiring(last), *last_ones, done=_UNCERTAIN)


async def _tell_story(round_: Round, pages: list[str]) -> None:
    """Posts the pages that do not fit on the board, except those that went before a board that failed."""
    told, after = round_.last(_STORY), round_.last(BOARD).revision
    first = told.since if (told.channel_id, told.revision) == (round_.place, after) else 0
    for number, page in enumerate(pages[first:], first):
        await round_.send(round_.place, Post([page]), f"story {after} {number}")
        await round_.record(Delivery(_STORY, round_.place, since=number + 1, revision=after))


async def _clear_up(round_: Round) -> int:
    """Deletes a board that was posted although we never heard so, and returns the number of the next attempt.

    Without the channel's history, the attempt keeps its nonce, and Discord drops a double for a few minutes.
    """
    doubt, mine = round_.last(_UNCERTAIN), str(Control(Action.BOARD_TEXT, round_.table.id))
    if doubt.channel_id != round_.place:
        return 0
    known = {delivery.message_id for delivery in round_.delivered.values()}
    channel, deleted = round_.client.get_partial_messageable(round_.place), False
    try:
        for message in await patience.ask(_latest(channel)):
            rows = (row for row in message.components if isinstance(row, discord.ActionRow))
            ours = any(getattr(item, "custom_id", None) == mine for row in rows for item in row.children)
            if (
                ours
                and message.author == round_.client.user
                and message.id not in known
                and not message.flags.ephemeral
            ):
                await round_.record(replace(doubt, since=doubt.since + 1))
                await patience.ask(message.delete())
                deleted = True
    except (discord.Forbidden, discord.NotFound):
        pass
    return doubt.since + deleted


async def _latest(channel: discord.abc.Messageable) -> list[discord.Message]:
    return [message async for message in channel.history(limit=_LOOK_BACK)]


def _turn_has_passed(round_: Round, sitting: Sitting, news: list[Entry]) -> bool:
    """Whether there is news that an edit, which notifies nobody, would let someone miss."""
    if sitting.over or any(e.kind not in MOVES or any(event.headline for event in e.events) for e in news):
        return True
    movers, shown = {entry.seat for entry in news}, round_.last(BOARD).revision
    return any(
        seat.person and seat.awaited and seat.asked_at > shown and movers != {number}
        for number, seat in enumerate(round_.table.seats)
    )


def _story(round_: Round, entries: list[Entry]) -> list[str]:
    return text.paginate(text.event_lines(history.told(entries, None), round_.table), PAGE_LENGTH)
