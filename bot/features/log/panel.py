"""The pages of the log, which has every step that the channel leaves out."""

from collections.abc import Sequence

from bot.features.log.controls import ShowLog
from bot.messages import text
from bot.messages.post import Post, paged
from bot.messages.writer import MarkdownWriter
from engines.core.events import Event
from engines.core.messages import Message

_ONE_SCREEN = 750  # characters


def log(say: MarkdownWriter, earlier: Sequence[Event], latest: Sequence[Event], control: ShowLog) -> Post:
    """A page of the log. It opens where the `latest` begin, with the reader's last move, or else at the end."""
    before, since = (text.event_lines(say, events) for events in (earlier, latest))
    longest = max([_ONE_SCREEN, *map(len, before), *map(len, since)])
    pages = text.paginate(before, longest)
    opens_at = len(pages) + bool(since)
    heading = say.bold(Message("Since your last move"))
    pages += [f"{heading}\n{page}" for page in text.paginate(since, longest)]
    return paged(say, pages or [say(Message("Nothing has happened yet."))], control, usual=max(1, opens_at))
