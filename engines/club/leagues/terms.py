"""Reading and checking what a moderator sets a league up with."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from engines.club.leagues import rounds
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.words import duration, shorten
from engines.store.league_records import Terms
from engines.store.records import Server
from engines.tables.clock import DAY, PACES

_MOMENT = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[\sT,]+(\d\d?):(\d\d))?")
_SIGN_UP_DAYS, _USUAL_WEEKS, _FURTHEST = 3, 12, 366 * DAY


def usual_dates(zone: str, now: float) -> str:
    start = datetime.fromtimestamp(now, ZoneInfo(zone)) + timedelta(days=_SIGN_UP_DAYS)
    return f"{start:%Y-%m-%d} 18:00 to {start + timedelta(weeks=_USUAL_WEEKS):%Y-%m-%d} 18:00"


def read_dates(typed: str, zone: str) -> tuple[float, float]:
    """The start and the end that the text names.

    Without an hour, a league starts at the beginning of its day and ends at the end of one.

    >>> start, end = read_dates("2027-03-01 – 2027-03-02", "UTC")
    >>> round((end - start) / 3600)
    48
    """
    found = _MOMENT.findall(typed)
    if len(found) != 2:
        raise Refusal(
            f"I need two dates, year first, such as “2027-03-01 18:00 to 2027-05-24”, not “{shorten(typed, 60)}”."
        )
    moments = []
    for last, (year, month, day, hour, minute) in enumerate(found):
        try:
            moment = datetime(
                int(year), int(month), int(day), int(hour or 0), int(minute or 0), tzinfo=ZoneInfo(zone)
            )
            moments.append((moment.replace(hour=23, minute=59) if last and not hour else moment).timestamp())
        except (ValueError, OverflowError):
            written = f"{year}-{month}-{day}" + f" {hour}:{minute}" * bool(hour)
            raise Refusal(f"The calendar has no {written}. Dates are year-month-day.") from None
    return moments[0], moments[1]


def check(terms: Terms, games: Mapping[str, AnyGame], server: Server, now: float) -> None:
    if not terms.games or terms.pace not in PACES or not PACES[terms.pace].limit:
        raise Refusal("A league needs a game, and a pace with a clock.")
    for game in (games[key] for key in terms.games):
        if game.key in server.closed_games:
            raise Refusal(f"{game.title} is switched off in this server. /gm game switches it on.")
        if terms.players not in game.players or terms.players < 2:
            raise Refusal(
                f"A league’s table of {game.title} has {max(2, game.players[0])} to {game.players[-1]} players, "
                f"not {terms.players}."
            )
    if terms.division < terms.players:
        raise Refusal(f"A division of {terms.division} cannot fill a table for {terms.players}.")
    if terms.starts_at <= now:
        today = datetime.fromtimestamp(now, UTC)
        raise Refusal(
            f"The start has passed: it is now {today:%Y-%m-%d %H:%M} UTC. Sign-up closes at the start."
        )
    if terms.ends_at - terms.starts_at < rounds.shortest(terms):
        raise Refusal(
            f"At that pace the end must be at least {duration(rounds.shortest(terms))} after the start."
        )
    if terms.ends_at - now > _FURTHEST:
        raise Refusal("A league must end within a year from now.")
