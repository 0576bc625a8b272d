"""Deadlines and reminders, on a clock that stands still while the bot is away."""

import time
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from engines.core.words import who
from engines.store.notes import NoteStore
from engines.store.records import Person, Status, Table
from engines.tables import options
from engines.tables.sitting import Sitting

MINUTE, HOUR, DAY = 60, 3600, 86400
LOBBY_LIFE = 3 * DAY
_LOOK_AGAIN = 10 * MINUTE  # during someone's quiet hours


class Pace(NamedTuple):
    limit: int | None
    reminders: tuple[int, ...]  # the one at the limit is sent only if the table then keeps waiting


PACES = {
    "live": Pace(10 * MINUTE, (3 * MINUTE, 8 * MINUTE, 10 * MINUTE)),
    "daily": Pace(DAY, (8 * HOUR, 20 * HOUR, DAY)),
    "none": Pace(None, (3 * DAY,)),
}


class Clock:
    def __init__(self, notes: NoteStore, wall: Callable[[], float] | None = None) -> None:
        self.wall = wall or (lambda: time.time())
        self._notes = notes
        self._lost = 0.0

    def now(self) -> float:
        return self.wall() - self._lost

    async def beat(self) -> None:
        """Call it often while players can reach the bot."""
        await self._notes.set("clock", str(self.now()))

    async def resume(self) -> None:
        """Call it when they can again. The clock goes on from its last beat."""
        if last := await self._notes.get("clock"):
            self._lost = self.wall() - float(last)


def is_quiet(person: Person, wall: float) -> bool:
    if person.quiet is None:
        return False
    start, end = person.quiet
    return (datetime.fromtimestamp(wall, ZoneInfo(person.zone)).hour - start) % 24 < (end - start) % 24


def pace_of(table: Table) -> Pace:
    return PACES[options.chosen(table, options.PACE)]


def _enforced(table: Table) -> int | None:
    return pace_of(table).limit if options.chosen(table, options.TIMEOUT) == "computer" else None


def wind(table: Table, clock: Clock) -> None:
    """Starts the time of whoever is newly awaited, and settles when the table next needs a look."""
    now, pace, moments = clock.now(), pace_of(table), []
    for seat in table.seats:
        if not (seat.awaited and seat.person) or table.paused:
            seat.restart_clock()
            continue
        if seat.since is None:
            seat.since, seat.deadline = now, pace.limit and round(clock.wall() + pace.limit)
        if not seat.overdue:
            moments += [
                max(seat.since + wait, seat.hushed_until) for wait in pace.reminders[seat.reminders :]
            ]
            moments += [seat.since + limit] if (limit := _enforced(table)) else []
    table.wake_at = now + LOBBY_LIFE if table.status is Status.LOBBY else min(moments, default=None)


def tick(sitting: Sitting, clock: Clock, people: Mapping[int, Person]) -> None:
    """Reminders that fall due together, or in quiet hours, become one."""
    table, now = sitting.table, clock.now()
    for number, seat in enumerate(table.seats):
        if seat.since is None or seat.user_id is None or seat.overdue:
            continue
        due = sum(seat.since + wait <= now for wait in pace_of(table).reminders)
        if (limit := _enforced(table)) and seat.since + limit <= now:
            seat.overdue = True
            sitting.note(f"Time is up for {who(number)}.")
        elif due > seat.reminders and is_quiet(people[seat.user_id], clock.wall()):
            seat.hushed_until = now + _LOOK_AGAIN
        elif due > seat.reminders:
            seat.reminders = due
            table.revision += 1
