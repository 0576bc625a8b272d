"""The one account of what has happened: each outcome once, in order. The log keeps the steps that led to it."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core.events import Event, UndoneEvent
from engines.core.messages import Listing, Message, Text

_MOST_STEPS = 3


def outcomes(events: Sequence[Event]) -> list[Event]:
    """What stays in the channel. An undo announces itself, so what it took back is left out."""
    told: list[Event] = []
    for event in events:
        if event.routine or not _is_news(event):
            continue
        if told and (both := _merged(told[-1], event)):
            told[-1] = replace(told[-1], text=both)
        else:
            told.append(event)
    return told


def so_far(events: Sequence[Event]) -> list[Event]:
    """The outcomes, and the latest of the steps that no outcome has followed yet."""
    steps: list[Event] = []
    for event in filter(_is_news, events):
        steps = [*steps, event] if event.routine else []
    return [*outcomes(events), *steps[-_MOST_STEPS:]]


def latest(told: Sequence[Event]) -> Sequence[Event]:
    """The end of an account, which has to be in view: its last line, and what led to that if it is a headline."""
    return told[-2:] if told and told[-1].headline else told[-1:]


def lessons(events: Sequence[Event]) -> list[Text]:
    return [event.text for event in events if event.lesson]


def _is_news(event: Event) -> bool:
    return not (event.log_only or event.lesson or isinstance(event, UndoneEvent))


def _merged(first: Event, second: Event) -> Message | None:
    """One message for both, if they may be merged: the first, with each of its lists continued."""
    one, other = first.text, second.text
    if not (first.merges and second.merges and isinstance(one, Message) and isinstance(other, Message)):
        return None
    if one.template != other.template:
        return None
    lists, later = {}, dict(other.values)
    for name, value in one.values:
        if isinstance(value, Listing) and isinstance(more := later[name], Listing):
            lists[name] = Listing([*value.items, *more.items], value.style)
        elif value != later[name]:
            return None
    return one.with_values(**lists) if lists else None
