"""The pages of the log."""

from collections.abc import Sequence

from bot.features.log.controls import CatchUp, ShowLog
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post, paged
from engines.core.events import Event
from engines.store.models.table import Table
from engines.tables.play.sitting import Sitting


def catch_up(sitting: Sitting, events: Sequence[Event], control: CatchUp, *, moved: bool) -> Post:
    """A page of what the person has missed. It opens at the start; for someone who has never moved, at the latest."""
    table = sitting.table
    heading = f"**{'Since your last move' if moved else 'So far'}** · {text.escape(sitting.status)}"
    pages = text.paginate(text.event_lines(events, table), PAGE_LENGTH) or ["Nothing has happened."]
    return paged([f"{heading}\n{page}" for page in pages], control, usual=1 if moved else len(pages))


def log(table: Table, events: Sequence[Event], control: ShowLog) -> Post:
    """A page of the table's log, which opens at the latest."""
    pages = text.paginate(text.event_lines(events, table), PAGE_LENGTH) or ["Nothing has happened yet."]
    return paged(pages, control, usual=len(pages))
