"""What has happened since a player last moved, short enough to be in view above their question."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ui

from bot.panels import screen, text
from bot.panels.controls import Action, Control
from bot.panels.post import Part
from engines.core.events import Event
from engines.core.words import who
from engines.store.records import Table

_LEAST_ROOM, _MOST_ROOM = 6 * screen.LINE, 11 * screen.LINE
_LONGEST_LESSONS = 1400  # in characters


def above(question: Sequence[Part], events: Sequence[Event], table: Table, seat: int) -> list[Part]:
    """Every lesson, and as much else as the screen has room for. A button leads to the rest."""
    room = min(_MOST_ROOM, max(_LEAST_ROOM, screen.HEIGHT - screen.height(question)))
    lines = [_line(event, table) for event in events]
    kept, teaching, full = list[int](), 0, False
    for at in sorted(range(len(events)), key=lambda at: (_rank(events[at], seat), at), reverse=True):
        if events[at].lesson:
            teaching += len(lines[at])
            kept += [at] * (teaching <= _LONGEST_LESSONS)
        elif not full:
            # Once a line is left out, none that matters less takes its place. The first is always told.
            needed = screen.height([lines[at]])
            full = needed > room and any(not events[other].lesson for other in kept)
            room -= needed
            kept += [at] * (not full)
    if len(events) - len(kept) == 1:  # saying so would take as much room
        kept = [*range(len(events))]
    told, more = "\n".join(lines[at] for at in sorted(kept)), len(events) - len(kept)
    if not more:
        return [told]
    button = Control(Action.CATCH_UP, table.id, key="news").button("Read all")
    return [ui.Section(f"-# {count(more, 'line')} left out", accessory=button), told]


def _line(event: Event, table: Table) -> str:
    [line] = text.event_lines([replace(event, joined=False, headline=False)], table)
    return f"**{line}**" if event.headline and "**" not in line else line


def _by_weight(events: Sequence[Event], seat: int) -> list[int]:
    """The events' numbers: first those that touch the seat, and among equals the latest."""
    touching = [event.only_for is not None or event.headline or who(seat) in event.text for event in events]
    return sorted(range(len(events)), key=lambda at: (touching[at], at), reverse=True)
