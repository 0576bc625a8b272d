"""When an inbox makes a sound. Times are on the wall clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engines.store.inboxes import Inbox, InboxState
from engines.store.models.settings import Calls, Person
from engines.store.models.table import Table
from engines.tables.people.waits import Wait, called_at_table
from engines.tables.timing import deadlines, time_off

VISIT_SECONDS = 120  # after their last click, someone counts as still there


@dataclass(frozen=True, slots=True)
class Cause:
    """Something to call a person about, once."""

    key: str
    urgent: bool = False  # even if they are still there, or an earlier call is unanswered
    known: bool = False  # to them already, so that only a digest repeats it
    waits: bool = True  # as against a game's end, which no digest repeats
    not_before: float = 0  # while they are at its table


@dataclass(frozen=True, slots=True)
class Call:
    sounds: bool
    shown: InboxState  # with the call, if there is one
    look_again: float | None


def causes_of(wait: Wait, person: Person, *, own_doing: bool, not_before: float = 0) -> list[Cause]:
    """The causes for a call about this wait.

    A decision that follows the person's own move needs no call, until a reminder is due.
    """
    table, seat, pace = wait.table, wait.seat, deadlines.pace_of(wait.table)
    if called_at_table(person, table):
        return []
    if wait.for_a_vote and table.vote:
        return [Cause(f"{table.id} vote {table.vote.opened}", urgent=pace.live, not_before=not_before)]
    key, enforced = f"{table.id} {seat.asked_at}", deadlines.is_enforced(table)
    # Where the computer will decide, the reminder before that is the last chance.
    late = bool(pace.limit) and seat.reminders >= len(pace.reminders) - enforced
    return [
        Cause(key, urgent=pace.live, known=own_doing, not_before=not_before),
        *([Cause(f"{key} last", not_before=not_before)] if seat.last else []),
        *([Cause(f"{key} reminder {seat.reminders}", urgent=late)] if seat.reminders else []),
        *([Cause(f"{key} idle", urgent=True)] if table.ends_at else []),
    ]


def causes_of_end(table: Table, person: Person) -> list[Cause]:
    return [Cause(f"{table.id} over", waits=False)] if not called_at_table(person, table) else []


def decide(inbox: Inbox, person: Person, causes: Sequence[Cause], wall: float, *, playing: bool) -> Call:
    """Decides whether to call the person. Between two visits there is one call at most, unless something is urgent."""
    held = [each for each in causes if each.not_before > wall and each.key not in inbox.shown.told]
    call = _decide(inbox, person, [each for each in causes if each not in held], wall, playing=playing)
    looks = [*(each.not_before for each in held if not each.known), call.look_again]
    return replace(call, look_again=min(filter(None, looks), default=None))


def _decide(inbox: Inbox, person: Person, causes: Sequence[Cause], wall: float, *, playing: bool) -> Call:
    shown, keys, digests = inbox.shown, tuple(cause.key for cause in causes), person.calls is Calls.DIGEST
    fresh = [cause for cause in causes if not (cause.known or cause.key in shown.told)]
    urgent, holiday = any(cause.urgent for cause in fresh), time_off.holiday(person, wall)
    digest_at = time_off.next_hour(person, person.digest_hour, wall) if digests and playing else 0
    held = replace(shown, told=tuple(key for key in keys if key in shown.told), digest_at=digest_at)
    call = Call(person.pings, replace(held, told=keys, called_at=wall), digest_at or None)
    no_call = Call(False, held, digest_at or None)
    if digests and 0 < shown.digest_at <= wall and not holiday:
        return call if fresh or any(cause.waits for cause in causes) else no_call
    if not fresh or (digests and not urgent):
        return no_call
    if rest := holiday or (time_off.night(person, wall) if time_off.is_quiet(person, wall) else None):
        return replace(no_call, look_again=min(rest.end, digest_at or rest.end))
    if urgent:
        return call
    if shown.called_at > inbox.seen_at:
        return replace(no_call, shown=replace(held, told=keys))
    if wall < inbox.seen_at + VISIT_SECONDS:
        return replace(no_call, look_again=inbox.seen_at + VISIT_SECONDS)
    return call
