"""The daily challenge: one solo game with the same draws for everyone in a server.

A day ends at midnight in the server's time zone, or later by the downtime since its challenge was set.
"""

import hmac
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from math import ceil
from typing import NamedTuple
from zoneinfo import ZoneInfo

from engines.core.chance import FastChance, SealedChance, new_seed
from engines.core.errors import OutOfDate, Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.messages import Date, Message, Text
from engines.core.packs import Pack
from engines.core.results import places_by
from engines.core.setup import Setup
from engines.players import AGENTS
from engines.store.dailies import Challenge as Challenge
from engines.store.dailies import DailyStore
from engines.store.models.table import Status, Table
from engines.store.packs import hash_of
from engines.tables import opening, options, packed_view
from engines.tables.opening import Requester
from engines.tables.play.ending import call_off_game
from engines.tables.service import Tables
from engines.tables.timing.deadlines import DAY, HOUR
from engines.workers.fair_queue import Owner

_PAR_SECONDS = 60
_FIRST_DAY = date(1970, 1, 1)
_EXCUSING = HOUR  # so much downtime may have cost someone their day
_OPTIONS = {options.PACE.key: "none", options.HINTS.key: "off", options.ACCESS.key: options.PRIVATE}


class Score(NamedTuple):
    place: int
    user_id: int
    name: str
    points: int


class Day(NamedTuple):
    number: int
    closes_at: int


class Offer(NamedTuple):
    title: str  # of the game
    aim: Text


def _aim(game: AnyGame, pack_text: str) -> Text:
    """The aim of the solo game. It is read from another deal than the day's, so it gives no draw away."""
    pack = packed_view.parsed(game, pack_text)
    return game.aim_in(game.start(pack, Setup(1), Referee(FastChance(0), silent=True)))


def par(seed: bytes, game: AnyGame, pack: Pack) -> int:
    """The expert's score, when it meets the day's draws one by one as everyone does."""
    referee, picks = Referee(SealedChance(seed), silent=True), FastChance("par")
    state = game.start(pack, Setup(1), referee)
    while game.due(state) and (menu := game.menu(state, 0)):
        game.play(state, AGENTS["expert"].choose(game, menu, partial(game.view, state, 0), picks), referee)
    return game.result(state).totals[0]


def closes_at(challenge: Challenge) -> int:
    return round((challenge.day + 1) * DAY if challenge.ends_at is None else challenge.ends_at)


def _date(day: int) -> date:
    return _FIRST_DAY + timedelta(days=day)


def title(challenge: Challenge) -> Text:
    return Message("Daily challenge of {day}", day=Date(_date(challenge.day)))


def counts(table: Table) -> bool:
    """Whether it was played to its end in time, by its player alone."""
    seat, in_time = table.seats[0], (table.ended_at or 0) < (table.closes_at or 0)
    spoilt = table.ending or table.voided or seat.resigned or seat.tenure or seat.missed
    return table.status is Status.FINISHED and in_time and not spoilt


class Daily:
    def __init__(self, tables: Tables, store: DailyStore) -> None:
        self._tables, self._store = tables, store

    def _current(self, challenge: Challenge) -> Challenge:
        """The challenge, with its end put off by downtime."""
        time = self._tables.clock.of(challenge.guild_id)
        ends_at = time.moved(closes_at(challenge), challenge.lost_time)
        return replace(challenge, ends_at=ends_at, lost_time=time.lost_time())

    def _is_open(self, challenge: Challenge) -> bool:
        return self._tables.clock.wall() < closes_at(self._current(challenge))

    async def today(self, guild_id: int) -> Day:
        """The day of the open challenge, or else of the next."""
        latest = await self._store.latest(guild_id)
        if latest and self._is_open(latest):
            return Day(latest.day, closes_at(self._current(latest)))
        zone = ZoneInfo((await self._tables.directory.server(guild_id)).zone)
        day = (datetime.fromtimestamp(self._tables.clock.wall(), zone).date() - _FIRST_DAY).days
        day = max(day, latest.day + 1) if latest else day  # a change of zone repeats no day
        return Day(day, round(datetime.combine(_date(day + 1), datetime.min.time(), zone).timestamp()))

    async def challenge(self, guild_id: int) -> Challenge | None:
        """Today's challenge, if anyone has begun it."""
        latest = await self._store.latest(guild_id)
        return self._current(latest) if latest and self._is_open(latest) else None

    async def attempt(self, challenge: Challenge, user_id: int) -> Table | None:
        return await self._tables.directory.table_for(_origin(challenge, user_id))

    async def begin(self, requester: Requester) -> Table:
        """The table of the person's one attempt at today's challenge. Being forgotten gives no second."""
        challenge = await self.challenge(requester.guild_id) or await self._set(requester)
        if table := await self.attempt(challenge, requester.user_id):
            return table
        await opening.check(self._tables, game := self._tables.loader.game(challenge.game), requester)
        arranged = opening.ArrangedGame(
            _origin(challenge, requester.user_id),
            requester.guild_id,
            requester.channel_id,
            [(requester.user_id, requester.name)],
            _OPTIONS,
            Message("{challenge}, par {par}", challenge=title(challenge), par=challenge.par),
            closes_at=closes_at(challenge),
            daily=(challenge.seed, challenge.pack_hash),
        )
        return await opening.start_arranged(self._tables, game, arranged)

    async def offer(self, requester: Requester) -> Offer:
        """What today's challenge is, or will be. It refuses if the person could not begin it."""
        tables, guild_id = self._tables, requester.guild_id
        game, challenge = await self.game_today(guild_id), await self.challenge(guild_id)
        await opening.check(tables, game, requester)
        text = await opening.pack_text(tables, game, guild_id, challenge.pack_hash if challenge else "")
        return Offer(game.title, await tables.run_rules(Owner(guild_id), _aim, game, text))

    async def game_today(self, guild_id: int) -> AnyGame:
        """The game of today's challenge, begun or not. It refuses if there is none to play."""
        if challenge := await self.challenge(guild_id):
            return self._tables.loader.game(challenge.game)
        return await self._game_of(guild_id, (await self.today(guild_id)).number)

    async def _game_of(self, guild_id: int, day: int) -> AnyGame:
        closed = (await self._tables.directory.server(guild_id)).closed_games
        if not (
            games := [game for game in self._tables.games.values() if game.daily and game.key not in closed]
        ):
            raise Refusal(
                Message("This server's moderators have switched off the games that have a daily challenge.")
            )
        return games[day % len(games)]

    async def _set(self, requester: Requester) -> Challenge:
        tables, (day, ends_at), seed = self._tables, await self.today(requester.guild_id), new_seed()
        lost_time = tables.clock.of(requester.guild_id).lost_time()
        await opening.check(tables, game := await self._game_of(requester.guild_id, day), requester)
        text = await opening.pack_text(tables, game, requester.guild_id)
        job = partial(packed_view.hand_pack_to, type(game), text, partial(par, seed))
        score = await tables.workers.run(_PAR_SECONDS, job, owner=Owner(requester.guild_id))
        await tables.servers.keep_pack(text)
        await self._store.add(
            Challenge(
                requester.guild_id,
                day,
                requester.channel_id,
                game.key,
                hash_of(text),
                score,
                seed,
                new_seed(),
                ends_at,
                lost_time,
            )
        )
        stored = await self._store.get(requester.guild_id, day)
        assert stored is not None
        return self._current(stored)

    async def _attempts(self, challenge: Challenge) -> list[Table]:
        return await self._tables.directory.tables_by_origin(f"daily {challenge.guild_id} {challenge.day} ")

    async def ranking(self, challenge: Challenge) -> list[Score]:
        finished = [
            (t.seats[0], t.result.totals[0])
            for t in await self._attempts(challenge)
            if counts(t) and t.result
        ]
        places = places_by([(points,) for _, points in finished])
        return sorted(
            Score(place, seat.user_id or 0, seat.name, points)
            for place, (seat, points) in zip(places, finished, strict=True)
        )

    async def streak(self, guild_id: int, user_id: int, day: int) -> int:
        """For how many days in a row, up to that one, the person has finished the challenge.

        Days that downtime may have cost them do not break the row.
        """
        own = await self._tables.directory.tables_by_origin(f"daily {guild_id} ", user_id)
        finished = {_day_of(table) for table in own if counts(table)}
        played = [
            each for each in await self._store.of_server(guild_id) if each.day in finished and each.day <= day
        ]
        streak, later_day, later_downtime = 0, day + 1, float(self._tables.clock.of(guild_id).downtime)
        for each in reversed(played):
            excused = ceil(max(0, later_downtime - each.lost_time.downtime - _EXCUSING) / DAY)
            if later_day - each.day - 1 > excused:
                break
            streak, later_day, later_downtime = streak + 1, each.day, each.lost_time.downtime
        return streak

    async def close_past_days(self) -> list[Challenge]:
        """Ends past days' unfinished attempts, and returns the challenges whose ranking has yet to be posted."""
        past = [each for each in await self._store.unposted() if not self._is_open(each)]
        for challenge in past:
            await self._end_attempts(
                challenge, Message("The day has closed, so this attempt does not count.")
            )
        return past

    async def call_off(self, why: Text) -> None:
        """Closes every challenge now, with no ranking. The next day's can begin at once."""
        for challenge in await self._store.unposted():
            await self._end_attempts(challenge, why)
            time = self._tables.clock.of(challenge.guild_id)
            left = closes_at(self._current(challenge)) - time.wall
            await self._store.mark_posted(replace(challenge, ends_at=closes_at(challenge) - max(0, left) - 1))

    async def _end_attempts(self, challenge: Challenge, why: Text) -> None:
        for table in await self._attempts(challenge):
            if table.status is Status.RUNNING:
                with suppress(OutOfDate):
                    async with self._tables.transaction(table.id) as sitting:
                        await self._tables.run_rules(table, call_off_game, sitting, why)

    async def posted(self, challenge: Challenge) -> None:
        await self._store.mark_posted(challenge)


def _origin(challenge: Challenge, user_id: int) -> str:
    mark = hmac.digest(challenge.key, str(user_id).encode(), "sha256").hex()[:16]
    return f"daily {challenge.guild_id} {challenge.day} {mark}"


def _day_of(attempt: Table) -> int:
    _, _, day, _ = (attempt.origin or "").split()
    return int(day)
