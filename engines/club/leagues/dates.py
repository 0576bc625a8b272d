"""When a league starts and ends, as a moderator types it. Any word that is not understood is refused."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from engines.core.dates import DATE, LONGEST, moment_of, read_date, tidied
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.core.words import shorten

_SIGN_UP_DAYS, _USUAL_WEEKS = 3, 12
_EXAMPLE = "2027-03-01 18:00 to 2027-05-24"

_OPENING = re.compile(r"(?:from|between)?", re.IGNORECASE)
_JOINING = re.compile(r"(?:\b(?:to|until|till|through|and)|[-–—~→,;/])$", re.IGNORECASE)


def usual(zone: str, now: float) -> str:
    start = datetime.fromtimestamp(now, ZoneInfo(zone)) + timedelta(days=_SIGN_UP_DAYS)
    return f"{start:%Y-%m-%d} 18:00 to {start + timedelta(weeks=_USUAL_WEEKS):%Y-%m-%d} 18:00"


def read(typed: str, zone: str) -> tuple[datetime, datetime]:
    """The start and the end that the text names. Call it in a thread, as `zones.read` asks.

    Without an hour, a league starts at the beginning of its day and ends at the end of one. A zone that is typed
    after one date holds for both, in place of `zone`.

    >>> from engines.core.dates import shown
    >>> [str(shown(moment)) for moment in read("2027-03-01 6pm JST – 2027-03-02", "UTC")]
    ['Monday, 1 March 2027, 18:00 (Asia/Tokyo)', 'Tuesday, 2 March 2027, 23:59 (Asia/Tokyo)']
    """
    text = tidied(typed)
    found = list(DATE.finditer(text))
    if len(found) != 2 or len(typed) > LONGEST:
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
    start = read_date(first, _JOINING.sub("", text[first.end() : second.start()].strip()))
    end = read_date(second, text[second.end() :])
    return (
        moment_of(start, start.zone or end.zone or zone, time(0, 0)),
        moment_of(end, end.zone or start.zone or zone, time(23, 59)),
    )
