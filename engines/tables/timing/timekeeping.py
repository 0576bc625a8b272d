"""Time in which people could not play never counts. Tables, leagues, the queue and the daily all ask here.

The bot's clock stands still while the bot or its database is away. A server's clock follows it, and also stands still
while that server is out of reach.
"""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from engines.store.database import StoreTrouble
from engines.store.downtime import Beat, DowntimeStore, Outages
from engines.store.models.table import LostTime, Pause, Status, Table

BEAT, LONGEST_GAP = 15, 60  # seconds between beats: the usual, and the most that is not downtime
DRIFT = 60  # seconds, by which a deadline that is shown may be out


def is_held(table: Table) -> bool:
    """Whether the table is stopped by a moderator, or because its board cannot be posted."""
    return table.status is Status.RUNNING and (table.unshown or table.paused is Pause.MODERATOR)


class TimeBack(NamedTuple):
    """Seconds by which a deadline is to move."""

    downtime: float  # of the whole server
    held: float  # for which this table or league alone stood still


@dataclass(frozen=True, slots=True)
class ServerTime:
    """A reading of one server's clock."""

    wall: float
    now: float  # on the server's clock
    downtime: int  # all that the server has had, in seconds
    stopped: bool

    def lost_time(self) -> LostTime:
        """The record to keep beside a deadline that is set now."""
        return LostTime(self.downtime)

    def moved(self, deadline: float, lost: LostTime) -> float:
        """A deadline on the wall clock, put off by the time that has been lost since it was set."""
        held = 0 if lost.held_since is None else max(0, self.now - lost.held_since)
        return deadline + self.downtime - lost.downtime + held

    def give_back(self, lost: LostTime, *, held: bool = False) -> TimeBack:
        """Returns the time that is owed, and notes it as given. `held` says whether the owner stands still from now."""
        downtime = self.downtime - lost.downtime
        back = TimeBack(downtime, self.moved(0, lost) - downtime)
        lost.downtime, lost.held_since = self.downtime, self.now if held else None
        return back


class Clock:
    """The bot's clock. It follows the wall clock from each beat, and before the first.

    A long gap, or a wall clock that was set back, is downtime and counts as one beat. So late beats slow the clock,
    which costs no player any time, but cannot stop it.
    """

    def __init__(self, store: DowntimeStore, wall: Callable[[], float] | None = None) -> None:
        self.wall = wall or (lambda: time.time())
        self._store = store
        self._last_beat: Beat | None = None
        self._latest = 0.0  # the highest reading so far, so that a gap never sets the clock back
        self._halted = False  # until the next beat
        self._first_lag = 0.0  # behind the wall clock, when downtime began to be counted
        self._shown_lag: float | None = None  # the same, when the shown deadlines were last corrected
        self._outages: dict[int, Outages] = {}

    def now(self) -> float:
        return self._read().own

    def of(self, guild_id: int) -> ServerTime:
        (wall, own), outages = self._read(), self._outages.get(guild_id, Outages())
        now = (own if outages.since is None else outages.since) - outages.lost
        return ServerTime(wall, now, round(wall - now - self._first_lag), outages.since is not None)

    def _read(self) -> Beat:
        wall = self.wall()
        if self._last_beat is None:
            return Beat(wall, wall)
        if self._halted:
            return Beat(wall, self._last_beat.own)
        gap = wall - self._last_beat.wall
        self._latest = max(self._latest, self._last_beat.own + (gap if 0 <= gap <= LONGEST_GAP else BEAT))
        return Beat(wall, self._latest)

    async def load(self) -> None:
        """Sets the clock to where it was last stored. It stands there until the first beat."""
        if first := await self._store.first_beat():
            self._first_lag = first.wall - first.own
        self._last_beat, self._halted = await self._store.last_beat(), True
        self._outages = await self._store.outages()

    async def beat(self) -> None:
        """Stores the time, and notices downtime. Call it every `BEAT` seconds."""
        beat = self._read()
        with self._halting_on_trouble():
            await self._store.store_beat(beat)
        self._go_on_from(beat)
        lag = beat.wall - beat.own
        if self._shown_lag is None or abs(lag - self._shown_lag) > DRIFT:
            await self._store.wake_all()
            self._shown_lag = lag

    async def follow(self) -> None:
        """Takes over the last beat of another process. Call it in place of `beat`, where that one beats."""
        with self._halting_on_trouble():
            stored = await self._store.last_beat()
        if stored:  # that machine's wall clock may be ahead
            self._go_on_from(Beat(min(stored.wall, self.wall()), stored.own))

    def skip(self, seconds: float) -> None:
        """Counts a leap of the wall clock as time in which people could play, where it would pass for downtime."""
        if self._last_beat:
            self._last_beat = Beat(self._last_beat.wall + seconds, self._last_beat.own + seconds)

    def _go_on_from(self, beat: Beat) -> None:
        self._last_beat, self._latest, self._halted = beat, beat.own, False

    @contextmanager
    def _halting_on_trouble(self) -> Iterator[None]:
        """Nobody can move while the database is away, and it may have been since the last beat."""
        try:
            yield
        except StoreTrouble:
            self._halted = True
            raise

    async def watched_servers(self) -> set[int]:
        """The servers that have a deadline, or whose clock has been stopped."""
        stopped = {guild_id for guild_id, outages in self._outages.items() if outages.since is not None}
        return stopped | await self._store.servers_with_deadlines()

    async def note_reach(self, in_reach: Mapping[int, bool]) -> None:
        """Stops the clocks of servers that are out of reach, and starts those that are back. Call it with each beat."""
        now, outages = self.now(), await self._store.outages()
        stopped = {guild_id: each.since for guild_id, each in outages.items() if each.since is not None}
        gone = [guild_id for guild_id, reached in in_reach.items() if not (reached or guild_id in stopped)]
        back = [guild_id for guild_id in stopped if in_reach.get(guild_id)]
        await self._store.begin_outage(gone, now - BEAT)  # it began at some time after the last look
        await self._store.end_outage(back, now, waking=[n for n in back if now - stopped[n] > DRIFT])
        self._outages = await self._store.outages() if gone or back else outages
