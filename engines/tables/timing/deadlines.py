"""A table's deadlines and reminders. Times are on its server's clock, which `timekeeping` keeps."""

from collections.abc import Mapping
from typing import NamedTuple

from engines.core.messages import Message
from engines.core.words import who
from engines.store.models.settings import Person
from engines.store.models.table import Seat, Status, Table, TimeOff
from engines.tables import blitz, options
from engines.tables.play.sitting import Sitting
from engines.tables.timing import appointments, idleness, time_limit, time_off
from engines.tables.timing.timekeeping import DRIFT, ServerTime

MINUTE, HOUR, DAY = 60, 3600, 86400
LOBBY_LIFE = 3 * DAY
_LOOK_AGAIN = 10 * MINUTE  # during someone's quiet hours
LONGEST_NIGHT = 12 * HOUR  # for which quiet hours stop the clock of one decision


class Pace(NamedTuple):
    limit: int | None
    reminders: tuple[int, ...]  # the one at the limit is sent only if the table then keeps waiting

    @property
    def quick(self) -> bool:
        """Whether the pace is too quick for one visit a day."""
        return self.limit is not None and self.limit < DAY

    @property
    def live(self) -> bool:
        """Whether the pace is so quick that everyone stays at the table."""
        return self.limit is not None and self.limit < HOUR


PACES = {
    # Its first reminder comes well into the bank, so a player can get only a few in a whole game.
    options.BLITZ: Pace(blitz.DECISION, (2 * blitz.DECISION, blitz.DECISION)),
    options.LIVE: Pace(10 * MINUTE, (3 * MINUTE, 8 * MINUTE, 10 * MINUTE)),
    "hourly": Pace(HOUR, (20 * MINUTE, 50 * MINUTE, HOUR)),
    "daily": Pace(DAY, (8 * HOUR, 20 * HOUR, DAY)),
    "two-days": Pace(2 * DAY, (30 * HOUR, 44 * HOUR, 2 * DAY)),
    "three-days": Pace(3 * DAY, (2 * DAY, 68 * HOUR, 3 * DAY)),
    "none": Pace(None, (3 * DAY,)),
}


def pace_of(table: Table) -> Pace:
    return PACES[options.chosen(table, options.PACE)]


def late_seats(table: Table) -> list[int]:
    """The people whose time is up, who have been told so, and for whom the table keeps waiting."""
    pace = pace_of(table)
    return [
        number
        for number in table.people
        if pace.limit
        and (seat := table.seats[number]).awaited
        and not seat.overdue
        and seat.reminders >= len(pace.reminders)
    ]


def is_enforced(table: Table) -> bool:
    return options.chosen(table, options.TIMEOUT) != "wait"


def bank_left(table: Table, seat: Seat) -> float:
    """What is left of the seat's time bank, as of the start of its present wait."""
    chosen = int(options.chosen(table, options.BANK)) * (pace_of(table).limit or 0)
    return max(0, (blitz.BANK if options.is_blitz(table) else chosen) - seat.bank_spent)


def _start(seat: Seat) -> float:
    """The start of the seat's wait, put off by the time for which its clock stands still."""
    assert seat.since is not None
    return seat.since + seat.rested + (seat.rest.end - seat.rest.start if seat.rest else 0)


def time_up_at(table: Table, seat: Seat) -> float | None:
    limit = pace_of(table).limit
    return limit and _start(seat) + limit + bank_left(table, seat)


def _reminders(table: Table, seat: Seat) -> list[float]:
    """When the seat's reminders are due. The first comes as usual, and the others before the time bank runs out too."""
    first, *later = pace_of(table).reminders
    return [_start(seat) + first, *(_start(seat) + bank_left(table, seat) + wait for wait in later)]


def _next_time_off(pace: Pace, person: Person, wall: float) -> TimeOff | None:
    """A holiday stops a slow clock, and quiet hours an hourly one. Nothing stops a live one."""
    if pace.live:
        return None
    return time_off.night(person, wall) if pace.quick else time_off.holiday(person, wall)


def _update_time_off(table: Table, seat: Seat, person: Person, time: ServerTime) -> None:
    """Adds up the seat's time off so far, and schedules the next if it begins before the deadline."""
    now, wall = time.now, time.wall
    if seat.rest:
        seat.rested += max(0, min(now, seat.rest.end) - seat.rest.start)
    seat.rest = None
    rest = _next_time_off(pace_of(table), person, wall)
    if rest is None:
        return
    start, length, time_up = now + rest.start - wall, rest.end - rest.start, time_up_at(table, seat)
    length = length if rest.holiday else min(length, LONGEST_NIGHT - seat.rested)
    if length > 0 and (time_up is None or start < time_up):
        seat.rest = TimeOff(start, start + length, rest.holiday)


def _give_back_lost_time(table: Table, time: ServerTime) -> None:
    """Moves the table's end by the time that it has lost, and each seat's wait by the time for which it was held."""
    back = time.give_back(table.lost_time, held=time_limit.stands_still(table))
    if table.closes_at is not None:
        # A daily challenge closes for all its players at once, so only the server's downtime moves it.
        table.closes_at += back.downtime if table.daily else sum(back)
    for seat in table.seats:
        if seat.since is not None:
            seat.since += min(back.held, max(0, time.now - seat.since))


def schedule(table: Table, time: ServerTime, people: Mapping[int, Person] | None = None) -> None:
    """Starts the time of whoever is newly awaited, and sets when the table next needs a `tick`."""
    now, moments = time.now, list[float]()
    if table.ended_at is None:
        _give_back_lost_time(table, time)
    for seat in table.seats:
        if not (waiting := seat.awaited and seat.person and not table.paused):
            seat.restart_clock()
        if seat.since is None and seat.bank_from is not None:
            seat.bank_spent, seat.bank_from = seat.bank_spent + max(0, now - seat.bank_from), None
        if not waiting:
            continue
        if seat.since is None:
            seat.since = now
        if people and (person := people.get(seat.user_id or 0)):
            _update_time_off(table, seat, person, time)
        if time_up := time_up_at(table, seat):
            seat.bank_from = time_up - bank_left(table, seat)
            _show_deadline(table, seat, round(time.wall + time_up - now))
        if not (seat.overdue or table.unshown):
            moments += [max(at, seat.hushed_until) for at in _reminders(table, seat)[seat.reminders :]]
            if time_up and is_enforced(table):
                moments.append(time_up)
    moments += [
        at for at in (idleness.schedule(table, now), time_limit.schedule(table, time)) if at is not None
    ]
    if table.status is Status.LOBBY:
        appointments.show_deadline(table, time)
        moments = [
            appointments.next_moment(table.appointment, time) if table.appointment else now + LOBBY_LIFE
        ]
    table.wake_at = min(moments, default=None)


def _show_deadline(table: Table, seat: Seat, deadline: int) -> None:
    """Sets the deadline that the seat is shown, which downtime or time off may have moved.

    One that has been announced as past is left alone.
    """
    if seat.deadline is None:
        seat.deadline = deadline
    elif abs(deadline - seat.deadline) > DRIFT and seat.reminders < len(pace_of(table).reminders):
        seat.deadline = deadline
        table.revision += 1


def tick(
    sitting: Sitting,
    time: ServerTime,
    people: Mapping[int, Person],
    regulars: Mapping[int, float] | None = None,
) -> None:
    """Does what is due at the table: its idle count, reminders and time limits.

    Reminders that fall due together, or in quiet hours, become one.
    `regulars` are the people who come daily, each with the seconds for which their early reminders can wait.
    """
    table, now, pace = sitting.table, time.now, pace_of(sitting.table)
    idleness.tick(sitting, now)
    if sitting.over:
        return
    schedule(table, time, people)
    time_limit.tick(sitting, time)
    if table.unshown or sitting.over:
        return
    for number, seat in enumerate(table.seats):
        if seat.since is None or seat.user_id is None or seat.overdue:
            continue
        reminders, time_up = _reminders(table, seat), time_up_at(table, seat)
        due = sum(at <= now for at in reminders)
        if time_up and time_up <= now and is_enforced(table):
            seat.overdue = True
            sitting.note(Message("Time is up for {player}.", player=who(number)))
        elif due <= seat.reminders:
            continue
        elif not pace.live and time_off.is_quiet(people[seat.user_id], time.wall):
            seat.hushed_until = now + _LOOK_AGAIN
        elif due < len(reminders) and not pace.quick and (expected := (regulars or {}).get(seat.user_id)):
            seat.hushed_until = min(now + expected, reminders[-1])
        else:
            seat.reminders = due
            table.revision += 1
