"""How much is played: in a server by the week, and everywhere by the day. A game counts when it ends."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from math import inf
from typing import NamedTuple
from zoneinfo import ZoneInfo

from engines.store.activity import ActivityStore, Mark
from engines.store.activity import EndedGame as EndedGame
from engines.tables.lobby import NAMELESS
from engines.tables.service import Tables

WEEKS = 8
_DAY = 86400


def is_abandoned(game: EndedGame) -> bool:
    """Whether the game was ended from outside before its last move, or its people gave it up near the start.

    To resign a game that one has really played is to finish it. A game that goes on without someone is not abandoned.
    """
    outcome = game.outcome
    people = [each for each in outcome.placings if each.user_id is not None or each.name == NAMELESS]
    given_up = any(each.forfeit for each in people) and not any(each.played for each in people)
    return outcome.called_off or game.stopped or given_up


@dataclass(slots=True)
class Tally:
    games: int = 0
    abandoned: int = 0  # of those games
    players: set[int] = field(default_factory=set)  # substitutes too, but nobody who has been forgotten

    def add(self, game: EndedGame) -> None:
        self.games += 1
        self.abandoned += is_abandoned(game)
        for placing in game.outcome.placings:
            self.players.update(each for each in (placing.user_id, placing.substitute) if each is not None)


class Weeks(NamedTuple):
    by_monday: dict[date, Tally]  # the earliest first. The last is not over yet
    total: Tally


class Summary(NamedTuple):
    """All servers and direct messages over whole days in UTC: one day, unless the bot was down for longer."""

    first_day: date
    last_day: date
    started: int
    ended: Tally
    open_tables: int


class Activity:
    def __init__(self, tables: Tables, store: ActivityStore) -> None:
        self._tables, self._store = tables, store

    async def weeks(self, guild_id: int) -> Weeks:
        """The server's latest weeks, which begin on Mondays in its time zone."""
        zone = ZoneInfo((await self._tables.directory.server(guild_id)).zone)
        latest = _monday_of(self._tables.clock.wall(), zone)
        mondays = [latest - timedelta(weeks=ago) for ago in reversed(range(WEEKS))]
        since = datetime.combine(mondays[0], time(), zone).timestamp()
        return await asyncio.to_thread(_by_week, await self._store.ended(since, inf, guild_id), mondays, zone)

    async def take_summary(self) -> Summary | None:
        """The summary of the days that have ended since the last one, if any have. It is given out once."""
        midnight, last = int(self._tables.clock.wall() // _DAY * _DAY), await self._store.mark()
        if last and last.midnight >= midnight:
            return None
        mark = Mark(midnight, await self._store.last_event_id())
        summary = last and Summary(
            datetime.fromtimestamp(last.midnight, UTC).date(),
            datetime.fromtimestamp(midnight - _DAY, UTC).date(),
            await self._store.count_started(last, mark),
            await asyncio.to_thread(_tally, await self._store.ended(last.midnight, midnight)),
            await self._tables.directory.count_open(),
        )
        await self._store.set_mark(mark)
        return summary


def _monday_of(wall: float, zone: ZoneInfo) -> date:
    day = datetime.fromtimestamp(wall, zone).date()
    return day - timedelta(days=day.weekday())


def _by_week(games: Iterable[EndedGame], mondays: list[date], zone: ZoneInfo) -> Weeks:
    weeks = Weeks({monday: Tally() for monday in mondays}, Tally())
    for game in games:
        if week := weeks.by_monday.get(_monday_of(game.outcome.ended_at or 0, zone)):
            week.add(game)
            weeks.total.add(game)
    return weeks


def _tally(games: Iterable[EndedGame]) -> Tally:
    tally = Tally()
    for game in games:
        tally.add(game)
    return tally
