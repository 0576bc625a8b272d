"""When a league starts and ends, as a moderator types it. Any word that is not understood is refused."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from engines.core import zones
from engines.core.errors import Refusal
from engines.core.messages import Date, Joined, Message, Text
from engines.core.words import shorten

_LONGEST = 200
_SIGN_UP_DAYS, _USUAL_WEEKS = 3, 12
_EXAMPLE = "2027-03-01 18:00 to 2027-05-24"

_DATE = re.compile(r"(?<![0-9])([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])")
_OPENING = re.compile(r"(?:from|between)?", re.IGNORECASE)
_JOINING = re.compile(r"(?:\b(?:to|until|till|through|and)|[-–—~→,;/])$", re.IGNORECASE)
_BEFORE_TIME = re.compile(r"^(?:T(?=[0-9])|,? ?(?:at )?)", re.IGNORECASE)
_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h](?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2}))?)?(?![0-9:])"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?| ?(?P<unit>h)\b)?",
    re.IGNORECASE,
)
_NOON = re.compile(r"^(?:12 ?)?noon\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Typed:
    """A date, with the time of day and the zone if those were given."""

    day: date
    since_midnight: timedelta | None
    zone: str | None


def usual(zone: str, now: float) -> str:
    start = datetime.fromtimestamp(now, ZoneInfo(zone)) + timedelta(days=_SIGN_UP_DAYS)
    return f"{start:%Y-%m-%d} 18:00 to {start + timedelta(weeks=_USUAL_WEEKS):%Y-%m-%d} 18:00"


def read(typed: str, zone: str) -> tuple[datetime, datetime]:
    """The start and the end that the text names. Call it in a thread, as `zones.read` asks.

    Without an hour, a league starts at the beginning of its day and ends at the end of one. A zone that is typed
    after one date holds for both, in place of `zone`.

    >>> [str(shown(moment)) for moment in read("2027-03-01 6pm JST – 2027-03-02", "UTC")]
    ['Monday, 1 March 2027, 18:00 (Asia/Tokyo)', 'Tuesday, 2 March 2027, 23:59 (Asia/Tokyo)']
    """
    text = " ".join(unicodedata.normalize("NFKC", typed[: _LONGEST + 1]).split())
    found = list(_DATE.finditer(text))
    if len(found) != 2 or len(typed) > _LONGEST:
        raise Refusal(
            Message(
                "I need two dates, year first, such as “{example}”, not “{typed}”.",
                example=_EXAMPLE,
                typed=shorten(text, 60),
            )
        )
    first, second = found
    if not _OPENING.fullmatch(opening := text[: first.start()].strip()):
        raise Refusal(
            Message(
                "I do not understand “{typed}”. Begin with the date, as in “{example}”.",
                typed=shorten(opening, 40),
                example=_EXAMPLE,
            )
        )
    start = _read_one(first, _JOINING.sub("", text[first.end() : second.start()].strip()))
    end = _read_one(second, text[second.end() :])
    return (
        _moment(start, start.zone or end.zone or zone, time(0, 0)),
        _moment(end, end.zone or start.zone or zone, time(23, 59)),
    )


def shown(moment: datetime) -> Text:
    day, zone = Date(moment.date(), in_full=True), zones.shown(str(moment.tzinfo))
    return Message("{day}, {time} ({zone})", day=day, time=f"{moment:%H:%M}", zone=zone)


def _read_one(written: re.Match[str], after: str) -> _Typed:
    try:
        day = date(*map(int, written.groups()))
    except ValueError:
        raise Refusal(
            Message("The calendar has no {typed}. Dates are year-month-day.", typed=written[0])
        ) from None
    rest, since_midnight = _NOON.sub("12:00", _BEFORE_TIME.sub("", after.strip())), None
    if clock := _TIME.match(rest):
        rest, since_midnight = rest[clock.end() :], _time_of_day(clock)
    if not (rest := rest.strip(" ,.()")):
        return _Typed(day, since_midnight, None)
    try:
        return _Typed(day, since_midnight, zones.read(rest))
    except Refusal as refusal:
        expected = Message(
            "After {date} I can read a time, such as 18:00 or 6pm, and then a time zone.", date=written[0]
        )
        raise Refusal(Joined([expected, refusal.text])) from None


def _time_of_day(clock: re.Match[str]) -> timedelta:
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    if not (clock["minute"] or clock["half"] or clock["unit"]):
        raise Refusal(
            Message("“{typed}” alone is not clear as a time. Write it like 18:00 or 6pm.", typed=clock[0])
        )
    exists = 1 <= hour <= 12 if clock["half"] else (hour, minute, second) <= (24, 0, 0)
    if not exists or minute > 59 or second > 59:
        raise Refusal(Message("A day has no time “{typed}”. Write it like 18:00 or 6pm.", typed=clock[0]))
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"].lower() == "p" else 0)
    return timedelta(hours=hour, minutes=minute, seconds=second)


def _moment(typed: _Typed, zone: str, usual_time: time) -> datetime:
    """Refuses a typed time that a change of the clocks skips or repeats."""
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
