"""What has happened at the table, in pages that each fit a post."""

from collections.abc import Callable, Sequence

from bot.delivery.table_update import TableUpdate
from bot.features.board.notes import StoryTold
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post
from engines.core.events import Event
from engines.store.models.log import Entry
from engines.tables import account, game_log


def pages(
    update: TableUpdate, entries: list[Entry], pick: Callable[[Sequence[Event]], list[Event]] = account.so_far
) -> list[str]:
    return text.paginate(text.event_lines(update.say, pick(game_log.events_for(entries, None))), PAGE_LENGTH)


async def tell(update: TableUpdate, earlier: list[str]) -> None:
    """Posts the pages that do not fit on the board, except those that went before a board that failed."""
    told, after = update.find(StoryTold), update.board.revision
    first = told.pages if told and (told.channel_id, told.after) == (update.place, after) else 0
    for number, page in enumerate(earlier[first:], first):
        await update.send(update.place, Post([page]), f"story {after} {number}", silent=True)
        await update.record(StoryTold(update.place, number + 1, after))
