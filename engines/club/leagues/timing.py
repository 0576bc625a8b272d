"""A league's dates move by the time in which its entrants could not play."""

from dataclasses import replace

from engines.store.models.league import Hold, League, Stage
from engines.tables.timing.deadlines import DAY
from engines.tables.timing.timekeeping import DRIFT, ServerTime

LONGEST_HOLD_DAYS = 30


def give_back_downtime(league: League, time: ServerTime) -> bool:
    """Moves the dates by the server's downtime, and returns whether there was any. A hold's end does that itself."""
    if league.hold or abs(time.moved(0, league.lost_time)) < DRIFT:
        return False
    _put_off(league, sum(time.give_back(league.lost_time)), time)
    return True


def set_hold(league: League, hold: Hold | None, time: ServerTime) -> None:
    """Stops the league's dates for this reason, or with None lets them run again."""
    if not (league.hold and hold):
        _put_off(league, sum(time.give_back(league.lost_time, held=hold is not None)), time)
    league.hold = hold


def gives_up_at(league: League, time: ServerTime) -> float | None:
    """When a league that is on hold is cancelled, on the wall clock."""
    since = league.lost_time.held_since
    return None if since is None else time.wall + since + LONGEST_HOLD_DAYS * DAY - time.now


def _put_off(league: League, seconds: float, time: ServerTime) -> None:
    """People plan for the start, so it moves only if it fell into the lost time."""
    terms = league.terms
    if league.stage is Stage.RUNNING or terms.starts_at <= time.wall:
        league.terms = replace(terms, starts_at=terms.starts_at + seconds, ends_at=terms.ends_at + seconds)
    for each in league.rounds:
        each.opened_at, each.closes_at = each.opened_at + seconds, each.closes_at + seconds
