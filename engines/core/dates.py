"""Dates and times as people type them. Any word that is not understood is refused.

A time may be followed by a zone, so call what reads one in a thread, as `zones.read` asks.
"""

import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from math import ceil
from zoneinfo import ZoneInfo

from engines.core import zones
from engines.core.errors import Refusal
from engines.core.messages import Date, Joined, Message, Text
from engines.core.words import shorten

LONGEST = 200
EXAMPLE = Message("Friday 20:00")

DATE = re.compile(r"(?<![0-9])([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY_WORD = re.compile(
    r"\b(?:(?:on|this|(?P<next>next)) )?(?P<day>today|tonight|tomorrow"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)\b\.?",
    re.IGNORECASE,
)
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_MONTH = rf"(?P<month>{'|'.join(f'{name}|{name[:3]}' for name in _MONTHS)}|sept)\b\.?"
_NUMBER = r"(?<![0-9:])(?P<number>[0-9]{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (?P<year>20[0-9]{2})\b)?"
_WITH_A_MONTH = [
    re.compile(rf"(?:\bon )?(?:\b(?P<weekday>{'|'.join(_WEEKDAYS)})[a-z]*,? )?{order}{_YEAR}", re.IGNORECASE)
    for order in (rf"{_NUMBER}\.? (?:of )?{_MONTH}", rf"\b{_MONTH} {_NUMBER}\b(?![:.][0-9])")
]
_FROM_NOW = re.compile(
    r"in (?P<amount>[0-9]{1,4}|an?|half an?) ?(?P<unit>m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|days?)\.?",
    re.IGNORECASE,
)
_SECONDS_IN = {"m": 60, "h": 3600, "d": 86400}
_NIGHT_ENDS = timedelta(hours=4)
_BEFORE_TIME = re.compile(r"^(?:T(?=[0-9])|,? ?(?:at )?)", re.IGNORECASE)
_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h](?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2}))?)?(?![0-9:])"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?| ?(?P<unit>h)\b)?",
    re.IGNORECASE,
)
_NOON = re.compile(r"^(?:12 ?)?noon\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Typed:
    """A date, with the time of day and the zone if those were given."""

    day: date
    since_midnight: timedelta | None
    zone: str | None


def tidied(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed[: LONGEST + 1]).split())


def shown(moment: datetime) -> Text:
    day, zone = Date(moment.date(), in_full=True), zones.shown(str(moment.tzinfo))
    return Message("{day}, {time} ({zone})", day=day, time=f"{moment:%H:%M}", zone=zone)


def read_coming(typed: str, zone: str, now: float) -> datetime:
    """The moment that a day and a time name. A weekday, or a time alone, means the next such moment.

    >>> monday_noon = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()
    >>> [f"{read_coming(text, 'UTC', monday_noon):%d %H:%M}" for text in ("Friday 20:00", "9am", "mon 11:00")]
    ['05 20:00', '02 09:00', '08 11:00']
    """
    if ahead := _FROM_NOW.fullmatch(tidied(typed)):
        return datetime.fromtimestamp(ceil((now + _seconds(ahead)) / 60) * 60, ZoneInfo(zone))
    text = _year_first(tidied(typed), datetime.fromtimestamp(now, ZoneInfo(zone)).date())
    named = DATE.search(text) or _DAY_WORD.search(text)
    rest = f"{text[: named.start()]} {text[named.end() :]}" if named else text
    clock = _TIME.match(_from_the_time(rest))
    if clock is None or not (named or _is_clear(clock)):
        raise Refusal(
            Message(
                "I need a day and a time, such as “{example}”, “5 March 8pm” or “in 2 hours”, not “{typed}”.",
                example=EXAMPLE,
                typed=shorten(tidied(typed), 60),
            )
        )
    found = _read_time(date.min, named[0] if named else Message("the day"), rest)
    zone = found.zone or zone
    there = datetime.fromtimestamp(now, ZoneInfo(zone))
    if named and named.re is DATE:
        return moment_of(replace(found, day=_day(named)), zone, time())
    assert found.since_midnight is not None
    is_tonight = named is not None and named["day"].lower() == "tonight"
    of_day = _at_night(found.since_midnight, there) if is_tonight else found.since_midnight
    passed = of_day <= timedelta(hours=there.hour, minutes=there.minute)
    day = there.date() + timedelta(days=_days_ahead(named, there.weekday(), passed=passed))
    return moment_of(replace(found, day=day, since_midnight=of_day), zone, time())


def is_from_now(typed: str) -> bool:
    """Whether it is a time such as “in 2 hours”, which is the same moment in every zone."""
    return bool(_FROM_NOW.fullmatch(tidied(typed)))


def _seconds(ahead: re.Match[str]) -> float:
    amount = ahead["amount"].lower()
    number = int(amount) if amount.isdigit() else 0.5 if amount.startswith("half") else 1
    return number * _SECONDS_IN[ahead["unit"][0].lower()]


def _at_night(typed: timedelta, now: datetime) -> timedelta:
    """Tonight, 7:55 is in the evening, and 1:00 is after midnight."""
    if typed < _NIGHT_ENDS:
        return typed if timedelta(hours=now.hour) < _NIGHT_ENDS else typed + timedelta(days=1)
    return typed + timedelta(hours=12) if typed < timedelta(hours=13) else typed


def _year_first(text: str, today: date) -> str:
    """The text with a date such as “Friday 5 March” rewritten as `DATE` reads it. Without a year, it is the next."""
    found = next(filter(None, (pattern.search(text) for pattern in _WITH_A_MONTH)), None)
    if found is None:
        return text
    month = 1 + [name[:3] for name in _MONTHS].index(found["month"][:3].lower())
    has_passed = (month, int(found["number"])) < (today.month, today.day)
    written = DATE.match(f"{found['year'] or today.year + has_passed}-{month:02}-{found['number']:0>2}")
    assert written is not None
    if found["weekday"] and _WEEKDAYS[(day := _day(written)).weekday()] != found["weekday"].lower():
        raise Refusal(Message("That date is {day}. Check the weekday.", day=Date(day, in_full=True)))
    return f"{text[: found.start()]}{written[0]}{text[found.end() :]}"


def _days_ahead(named: re.Match[str] | None, weekday: int, *, passed: bool) -> int:
    """In how many days the named day is. `passed` says that the time of day is over for today."""
    if named is None:
        return 1 if passed else 0
    word = named["day"].lower()
    if word[:3] not in _WEEKDAYS:
        return 1 if word == "tomorrow" else 0
    ahead = (_WEEKDAYS.index(word[:3]) - weekday) % 7
    return 7 if not ahead and (passed or named["next"]) else ahead


def read_date(written: re.Match[str], after: str) -> Typed:
    """Reads a match of `DATE`, and the text that follows it."""
    return _read_time(_day(written), written[0], after)


def _day(written: re.Match[str]) -> date:
    try:
        return date(*map(int, written.groups()))
    except ValueError:
        raise Refusal(
            Message("The calendar has no {typed}. Dates are year-month-day.", typed=written[0])
        ) from None


def _from_the_time(text: str) -> str:
    return _NOON.sub("12:00", _BEFORE_TIME.sub("", text.strip()))


def _read_time(day: date, written: Text, after: str) -> Typed:
    rest, since_midnight = _from_the_time(after), None
    if clock := _TIME.match(rest):
        rest, since_midnight = rest[clock.end() :], _time_of_day(clock)
    if not (rest := rest.strip(" ,.()")):
        return Typed(day, since_midnight, None)
    try:
        return Typed(day, since_midnight, zones.read(rest))
    except Refusal as refusal:
        expected = Message(
            "After {date} I can read a time, such as 18:00 or 6pm, and then a time zone.", date=written
        )
        raise Refusal(Joined([expected, refusal.text])) from None


def _is_clear(clock: re.Match[str]) -> bool:
    """Whether it is more than a bare number."""
    return bool(clock["minute"] or clock["half"] or clock["unit"])


def _time_of_day(clock: re.Match[str]) -> timedelta:
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    if not _is_clear(clock):
        raise Refusal(
            Message("“{typed}” alone is not clear as a time. Write it like 18:00 or 6pm.", typed=clock[0])
        )
    exists = 1 <= hour <= 12 if clock["half"] else (hour, minute, second) <= (24, 0, 0)
    if not exists or minute > 59 or second > 59:
        raise Refusal(Message("A day has no time “{typed}”. Write it like 18:00 or 6pm.", typed=clock[0]))
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"].lower() == "p" else 0)
    return timedelta(hours=hour, minutes=minute, seconds=second)


def moment_of(typed: Typed, zone: str, usual_time: time) -> datetime:
    """The moment in that zone. Refuses a typed time that a change of the clocks skips or repeats."""
    if typed.since_midnight is None:
        return datetime.combine(typed.day, usual_time, ZoneInfo(zone))
    try:
        moment = datetime.combine(typed.day, time(), ZoneInfo(zone)) + typed.since_midnight
        earlier, later = (moment.replace(fold=fold).astimezone(UTC) for fold in (0, 1))
    except OverflowError:
        raise Refusal(Message("The year {year} is too far from now.", year=typed.day.year)) from None
    if earlier > later:
        raise Refusal(
            Message("The clocks go forward, so there is no {time}. Choose another time.", time=shown(moment))
        )
    if earlier < later:
        raise Refusal(
            Message("The clocks go back, so {time} comes twice. Choose another time.", time=shown(moment))
        )
    return moment
