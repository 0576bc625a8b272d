"""What has happened since a player last moved, short enough to stand above their question."""

from collections.abc import Sequence
from dataclasses import replace

from bot.panels import text
from engines.core.events import Event
from engines.core.words import count, who, with_names
from engines.store.records import Table

_ROOM, _LONGEST_LESSONS = 280, 1400  # in characters


def lines(events: Sequence[Event], table: Table, seat: int) -> list[str]:
    """Lessons, and then as much as there is room for: first what touches the seat, and first the latest."""

    def rank(at: int) -> tuple[int, ...]:
        event = events[at]
        touches = event.only_for is not None or who(seat) in event.text[1:]
        return event.lesson, at == len(events) - 1, touches or event.headline, at

    room, kept = {False: _ROOM, True: _LONGEST_LESSONS}, []
    for at in sorted(range(len(events)), key=rank, reverse=True):
        if room[lesson := events[at].lesson] > 0:
            room[lesson] -= len(with_names(events[at].text, table.names))
            kept.append(at)
    shown = text.event_lines([replace(events[at], joined=False) for at in sorted(kept)], table)
    more = len(events) - len(kept)
    return [f"-# Catch up has {count(more, 'more line')}."] * bool(more) + shown
