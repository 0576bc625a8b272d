"""The tables that wait for a person, and where that person is called."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from engines.store.models.settings import Calls, Person
from engines.store.models.table import Seat, Status, Table
from engines.tables.people import voting
from engines.tables.timing import deadlines


@dataclass(frozen=True, slots=True)
class Wait:
    table: Table
    number: int  # of the person's seat
    for_a_vote: bool  # as against a move

    @property
    def seat(self) -> Seat:
        return self.table.seats[self.number]


def waits_for(user_id: int, tables: Iterable[Table]) -> list[Wait]:
    """What waits for the person at these tables: the nearest deadline first, and then the longest wait."""
    found = []
    for table in tables:
        number = table.seat_of(user_id)
        if number is None or table.status is not Status.RUNNING or not table.seats[number].person:
            continue
        if (vote := number in voting.unheard(table)) or (table.seats[number].awaited and not table.paused):
            found.append(Wait(table, number, vote))
    return sorted(
        found, key=lambda w: (w.seat.deadline or inf, w.table.direct, w.seat.since or 0, w.table.id)
    )


def called_at_table(person: Person, table: Table) -> bool:
    """Whether the person is called at the table, and not by their inbox.

    A digest would come too late for a quick pace.
    """
    too_quick = person.calls is Calls.DIGEST and deadlines.pace_of(table).quick
    return person.calls is Calls.THREAD or table.direct or too_quick
