"""Who is at which table just now, as far as their clicks and commands tell. Times are on the wall clock.

It is kept in memory alone. After a restart everyone counts as away, and so is called.
"""

from collections.abc import Callable
from typing import NamedTuple

from engines.store.models.table import Table
from engines.tables.timing import deadlines

# For how many seconds after a click someone counts as there. At a live table, people sit through the others' turns.
_STAY, _LIVE_STAY = 120, 300
# For how many seconds someone who is there may do nothing before they are called after all.
_PATIENCE, _LIVE_PATIENCE = 120, 60
_A_MOMENT, _REMEMBERED = 30, 600


class _Sighting(NamedTuple):
    table_id: int
    channel_id: int | None
    at: float


def patience(table: Table) -> float:
    """How long a call may be held back. It never takes more than a quarter of the time for a decision."""
    pace = deadlines.pace_of(table)
    return min(_LIVE_PATIENCE, pace.limit / 4) if pace.limit and pace.live else _PATIENCE


def _stay(table: Table) -> float:
    return _LIVE_STAY if deadlines.pace_of(table).live else _STAY


class Presence:
    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self._latest: dict[int, _Sighting] = {}  # by person, the oldest first

    def note(self, user_id: int, table_id: int, channel_id: int | None) -> None:
        """Notes that the person has done something about this table, in that channel. So they are at no other."""
        now = self._wall()
        self._latest.pop(user_id, None)
        self._latest[user_id] = _Sighting(table_id, channel_id, now)
        while (oldest := next(iter(self._latest.items())))[1].at < now - _REMEMBERED:
            del self._latest[oldest[0]]

    def is_following(self, user_id: int, table: Table) -> bool:
        """Whether the person has just done something about the table, from anywhere."""
        seen = self._latest.get(user_id)
        return seen is not None and seen.table_id == table.id and self._wall() - seen.at < _stay(table)

    def seen_at(self, user_id: int, table: Table, place: int | None) -> float:
        """When the person last did something, if that was about this table and in its place. Otherwise 0."""
        seen = self._latest.get(user_id)
        return seen.at if seen and (seen.table_id, seen.channel_id) == (table.id, place) else 0

    def is_looking(self, user_id: int, table: Table, place: int | None) -> bool:
        """Whether the person has done something there a moment ago, and so will see a post that makes no sound."""
        return self._wall() - self.seen_at(user_id, table, place) < _A_MOMENT

    def call_at(self, user_id: int, table: Table, place: int | None, asked: float) -> float:
        """When to call the person about what was asked at that time.

        That is at once, unless they were in the table's place. Then it is once they have done nothing for a while.
        """
        seen = self.seen_at(user_id, table, place)
        return max(asked, seen) + patience(table) if asked - seen < _stay(table) else asked
