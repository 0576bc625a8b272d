"""When a person is not expected to play: quiet hours and holidays. Times are on the wall clock."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from engines.core.errors import Refusal
from engines.core.messages import Duration, Message, Plural
from engines.store.models.settings import Person
from engines.store.models.table import TimeOff

LONGEST_HOLIDAY, HOLIDAYS_A_YEAR = 14, 30  # in days
_DAY = 86400
_YEAR = 365 * _DAY


def next_hour(person: Person, hour: int, wall: float) -> float:
    """When it next strikes that hour in the person's time zone."""
    now = datetime.fromtimestamp(wall, ZoneInfo(person.zone))
    today = now.replace(hour=hour, minute=0, second=0, microsecond=0)
    return (today if today.timestamp() > wall else today + timedelta(days=1)).timestamp()


def is_quiet(person: Person, wall: float) -> bool:
    if person.quiet is None:
        return False
    start, end = person.quiet
    return (datetime.fromtimestamp(wall, ZoneInfo(person.zone)).hour - start) % 24 < (end - start) % 24


def night(person: Person, wall: float) -> TimeOff | None:
    """What is left of the present quiet hours, or else the next."""
    if person.quiet is None:
        return None
    start = wall if is_quiet(person, wall) else next_hour(person, person.quiet[0], wall)
    return TimeOff(start, next_hour(person, person.quiet[1], start))


def holiday(person: Person, wall: float) -> TimeOff | None:
    """What is left of the person's holiday, if they are on one."""
    return next((TimeOff(wall, end, holiday=True) for _, end in person.holidays if end > wall), None)


def days_left(person: Person, wall: float) -> int:
    taken = sum(end - start for start, end in person.holidays if end > wall - _YEAR)
    return max(0, HOLIDAYS_A_YEAR - round(taken / _DAY))


def on_holiday(person: Person, days: int, wall: float) -> Person:
    """The person with a holiday from now, in place of one that is under way.

    Zero days end the present holiday, and its unused days are given back.
    """
    now = int(wall)
    past = tuple(
        (start, min(end, now)) for start, end in person.holidays if start < now and end > now - _YEAR
    )
    person = replace(person, holidays=past)
    if not 0 <= days <= LONGEST_HOLIDAY:
        raise Refusal(Message("A holiday is at most {time} long.", time=Duration(LONGEST_HOLIDAY * _DAY)))
    if days > (left := days_left(person, wall)):
        raise Refusal(
            Plural(
                "You have {n} day of holiday left, of {most} in any twelve months.",
                "You have {n} days of holiday left, of {most} in any twelve months.",
                left,
                most=HOLIDAYS_A_YEAR,
            )
        )
    return replace(person, holidays=(*past, (now, now + days * _DAY))) if days else person
