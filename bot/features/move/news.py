"""What has happened since a player last moved, short enough to be in view in their private panel."""

from collections.abc import Sequence

from bot.messages import screen, text
from bot.messages.post import PAGE_LENGTH, Part
from bot.messages.writer import MarkdownWriter
from engines.core.events import Event
from engines.core.words import seats_in
from engines.tables import account

ROOM = screen.HEIGHT - screen.PRIVATE_FOOTER
_GAP = "-# …"


def latest_height(say: MarkdownWriter, events: Sequence[Event]) -> int:
    """The room that the latest of the news needs."""
    return screen.height(["\n".join(text.event_lines(say, account.latest(account.so_far(events))))])


def above(say: MarkdownWriter, below: Sequence[Part], events: Sequence[Event], seat: int) -> str:
    """The news in order. The latest line, secrets and vital ones always stand; others only where they are in view."""
    told = account.so_far(events)
    lines = [text.event_line(say, event) for event in told]
    needed = {at for at, event in enumerate(told) if event.vital or event.only_for is not None}
    kept = needed | set(range(len(told) - len(account.latest(told)), len(told)))
    room = ROOM - screen.height([*below, "\n".join(lines[at] for at in kept)])
    for at in sorted(
        set(range(len(told))) - kept, key=lambda at: (_touches(told[at], seat), at), reverse=True
    ):
        if (room := room - screen.lines_height(lines[at])) >= 0:
            kept.add(at)
    shown = [*([_GAP] if len(kept) < len(told) else []), *(lines[at] for at in sorted(kept))]
    return text.last_page(shown, PAGE_LENGTH)


def _touches(event: Event, seat: int) -> bool:
    return event.headline or seat in seats_in(event.text)
