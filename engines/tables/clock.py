"""Deadlines and reminders, on a clock that stands still while the bot is away."""

import time
from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from engines.core.words import who
from engines.store.notes import NoteStore
from engines.store.records import Person, Rest, Seat, Status, Table
from engines.tables import idleness, options, rests
from engines.tables.rests import is_quiet as is_quiet  # released under this module's name
from engines.tables.sitting import Sitting

MINUTE, HOUR, DAY = 60, 3600, 86400
LOBBY_LIFE = 3 * DAY
BEAT, LONGEST_GAP = 15, MINUTE  # between beats: the usual time, and the most that is not downtime
_DRIFT = MINUTE  # by which a deadline that is shown may be out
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
    "live": Pace(10 * MINUTE, (3 * MINUTE, 8 * MINUTE, 10 * MINUTE)),
    "hourly": Pace(HOUR, (20 * MINUTE, 50 * MINUTE, HOUR)),
    "daily": Pace(DAY, (8 * HOUR, 20 * HOUR, DAY)),
    "two-days": Pace(2 * DAY, (30 * HOUR, 44 * HOUR, 2 * DAY)),
    "three-days": Pace(3 * DAY, (2 * DAY, 68 * HOUR, 3 * DAY)),
    "none": Pace(None, (3 * DAY,)),
}


class Clock:
    """The tables' time. It follows the wall clock from each beat, and before the first. It never runs backwards.

    A long gap, or a wall clock that was set back, is downtime and counts as one beat. So late beats slow the clock,
    which costs no player any time, but cannot stop it.
    """

    def __init__(
        self,
        notes: NoteStore,
        wall: Callable[[], float] | None = None,
        after_downtime: Callable[[float], Awaitable[None]] | None = None,
    ) -> None:
        """Makes a clock whose first beat, and each that follows downtime, calls `after_downtime` with the time."""
        self.wall = wall or (lambda: time.time())
        self._notes = notes
        self._after_downtime = after_downtime
        self._last_beat: tuple[float, float] | None = None  # on the wall clock, and on this one
        self._latest = 0.0
        self._lag: float | None = None  # behind the wall clock, when downtime was last reported

    def now(self) -> float:
        if self._last_beat is None:
            return self.wall()
        wall, own = self._last_beat
        gap = self.wall() - wall
        self._latest = max(self._latest, own + (gap if 0 <= gap <= LONGEST_GAP else BEAT))
        return self._latest

    async def beat(self) -> None:
        """Stores the time, and notices downtime. Call it every `BEAT` seconds while players can reach the bot."""
        self._last_beat = wall, now = self.wall(), self.now()
        await self._notes.set("clock", str(now))
        await self._notes.set("beat", f"{wall} {now}")
        if self._after_downtime and (self._lag is None or abs(wall - now - self._lag) > _DRIFT):
            await self._after_downtime(now)
            self._lag = wall - now

    def skip(self, seconds: float) -> None:
        """Counts a leap of the wall clock as time in which people could play, where it would pass for downtime."""
        if self._last_beat:
            self._last_beat = self._last_beat[0] + seconds, self._last_beat[1] + seconds

    async def follow(self) -> None:
        """Takes over the last beat of another process. Call it in place of `beat`, where that one beats."""
        if stored := await self._notes.get("beat"):
            wall, own = map(float, stored.split())
            self._last_beat = min(wall, self.wall()), own  # that machine's wall clock may be ahead

    async def resume(self) -> None:
        """Restarts the clock from where it was last read, or last stored.

        Call it when players can reach the bot again.
        """
        stored = await self._notes.get("clock")
        if self._last_beat:
            self._last_beat = self.wall(), max(self._latest, self._last_beat[1])
        elif stored:
            self._last_beat = self.wall(), float(stored)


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
    return max(0, int(options.chosen(table, options.BANK)) * (pace_of(table).limit or 0) - seat.bank_spent)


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


def _rest(table: Table, seat: Seat, person: Person, clock: Clock) -> None:
    """Counts the rest that has been had, and settles the next. Once time is up, none helps."""
    now, wall = clock.now(), clock.wall()
    if seat.rest:
        seat.rested += max(0, min(now, seat.rest.end) - seat.rest.start)
    seat.rest = None
    rest = rests.holiday(person, wall) or (rests.night(person, wall) if pace_of(table).quick else None)
    if rest is None:
        return
    start, length, time_up = now + rest.start - wall, rest.end - rest.start, time_up_at(table, seat)
    length = length if rest.holiday else min(length, LONGEST_NIGHT - seat.rested)
    if length > 0 and (time_up is None or start < time_up):
        seat.rest = Rest(start, start + length, rest.holiday)


def schedule(table: Table, clock: Clock, people: Mapping[int, Person] | None = None) -> None:
    """Starts the time of whoever is newly awaited, and settles when the table next needs a look."""
    now, moments = clock.now(), list[float]()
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
            _rest(table, seat, person, clock)
        if time_up := time_up_at(table, seat):
            seat.bank_from = time_up - bank_left(table, seat)
            _show_deadline(table, seat, round(clock.wall() + time_up - now))
        if not seat.overdue:
            moments += [max(at, seat.hushed_until) for at in _reminders(table, seat)[seat.reminders :]]
            moments += [time_up] if time_up and is_enforced(table) else []
    moments += [] if (idle := idleness.schedule(table, now)) is None else [idle]
    table.wake_at = now + LOBBY_LIFE if table.status is Status.LOBBY else min(moments, default=None)


def _show_deadline(table: Table, seat: Seat, deadline: int) -> None:
    """Sets the deadline that the seat is shown, which downtime or a rest may have moved.

    One that has been announced as past is left alone.
    """
    if seat.deadline is None:
        seat.deadline = deadline
    elif abs(deadline - seat.deadline) > _DRIFT and seat.reminders < len(pace_of(table).reminders):
        seat.deadline = deadline
        table.revision += 1


def tick(
    sitting: Sitting, clock: Clock, people: Mapping[int, Person], regulars: Mapping[int, float] | None = None
) -> None:
    """Does what is due at the table: its idle count, reminders and time limits.

    Reminders that fall due together, or in quiet hours, become one.
    `regulars` come every day, and for so many seconds more need no reminder unless their time is up.
    """
    table, now, pace = sitting.table, clock.now(), pace_of(sitting.table)
    idleness.tick(sitting, now)
    if sitting.over:
        return
    schedule(table, clock, people)
    for number, seat in enumerate(table.seats):
        if seat.since is None or seat.user_id is None or seat.overdue:
            continue
        reminders, time_up = _reminders(table, seat), time_up_at(table, seat)
        due = sum(at <= now for at in reminders)
        if time_up and time_up <= now and is_enforced(table):
            seat.overdue = True
            sitting.note(f"Time is up for {who(number)}.")
        elif due <= seat.reminders:
            continue
        elif is_quiet(people[seat.user_id], clock.wall()):
            seat.hushed_until = now + _LOOK_AGAIN
        elif due < len(reminders) and not pace.quick and (expected := (regulars or {}).get(seat.user_id)):
            seat.hushed_until = min(now + expected, reminders[-1])
        else:
            seat.reminders = due
            table.revision += 1


# Deprecated names.
wind = schedule
