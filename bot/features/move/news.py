"""What has happened since a player last moved, short enough to be in view above their question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from discord import ui

from bot.features.log.controls import CatchUp
from bot.messages import screen, text
from bot.messages.post import Part
from engines.core.events import Event
from engines.core.words import count, who
from engines.store.models.table import Table

# In characters. A step has 450, of which some go to emoji and to the line that leads to the rest.
_NEWS_AND_QUESTION, _LEAST_NEWS, _MOST_LESSONS = 410, 200, 1400


def above(question: Sequence[Part], events: Sequence[Event], table: Table, seat: int) -> list[Part]:
    """The lessons and the news, with others' routine events only where they are in view. A button has the rest."""
    lines, order = [_line(event, table) for event in events], _by_weight(events, seat)

    def length(at: int) -> int:
        return screen.characters([lines[at]])

    def height(at: int) -> int:
        return screen.height([lines[at]])

    lessons = _within([at for at in order if events[at].lesson], length, _MOST_LESSONS)
    others = [at for at in order if not events[at].lesson]
    news = (
        _within(others, length, max(_LEAST_NEWS, _NEWS_AND_QUESTION - screen.characters(question)))
        or others[:1]
    )
    room = screen.HEIGHT - screen.height(question) - sum(map(height, lessons))
    in_view = _within(news, height, room)
    kept = lessons + [
        at for at in news if at in in_view or not events[at].routine or _touches(events[at], seat)
    ]
    told, more = "\n".join(lines[at] for at in sorted(kept)), len(events) - len(kept)
    if not more:
        return [told]
    button = CatchUp(table.id, tag="news").button("Read all")
    return [ui.Section(f"-# {count(more, 'more line')}", accessory=button), told]


def _within(order: Sequence[int], size: Callable[[int], int], room: int) -> list[int]:
    """As many of the first numbers in `order` as fit the room."""
    return [at for at, total in zip(order, accumulate(map(size, order)), strict=True) if total <= room]


def _line(event: Event, table: Table) -> str:
    [line] = text.event_lines([replace(event, joined=False, headline=False)], table)
    return f"**{line}**" if event.headline and "**" not in line else line


def _by_weight(events: Sequence[Event], seat: int) -> list[int]:
    """The events' numbers: routine ones last; otherwise first those that touch the seat, and then the latest."""
    weights = [(not event.routine, _touches(event, seat), at) for at, event in enumerate(events)]
    return [at for *_, at in sorted(weights, reverse=True)]


def _touches(event: Event, seat: int) -> bool:
    return event.only_for is not None or event.headline or who(seat) in event.text
