"""A state machine that puts the club through outages, restores, bans, departures, forgetting and corrections.

It keeps its own account of the time in which each seat could play, and checks the club against it after every step.
"""

import logging
import os
import random
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial

import pytest

from engines.club import restoring
from engines.club.service import Club
from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store import backups
from engines.store.database import Database
from engines.store.models.league import OPEN, Format, Terms
from engines.store.models.table import Status
from engines.store.restores import RestoreStore
from engines.store.tickets import Ticket
from engines.tables.moderation import Moderator
from engines.tables.results import rating
from engines.tables.service import Tables
from engines.tables.timing.deadlines import DAY, HOUR, pace_of
from engines.tables.timing.timekeeping import BEAT
from tests.engines.tables.conftest import InProcess
from tests.support.database import everything_in
from tests.support.server import pass_time

SEEDS, STEPS = int(os.environ.get("CLUB_SEEDS", 5)), 90
SERVERS, MO, GAME = (1, 2), 99, "peloponnes"


@dataclass
class Account:
    """Seconds in which play was possible."""

    seats: Counter = field(default_factory=Counter)  # by table and seat, for the present decision
    tables: Counter = field(default_factory=Counter)
    granted: dict = field(default_factory=dict)  # to each league game, when it was opened


class Machine:
    def __init__(self, folder, wall, seed):
        self.folder, self.wall, self.whim = folder, wall, random.Random(seed)
        self.people = [7_000_000_000_000 + n for n in range(8)]
        self.forgotten, self.left, self.unreachable = set(), set(), set()
        self.account, self.backups, self.seen = Account(), [], Counter()

    async def start(self):
        self.database = Database(self.folder / "club.db")
        await self.database.open()
        await self.database.write("PRAGMA synchronous = OFF")
        await restoring.recover(self.database, GAMES, self.wall)
        await RestoreStore(self.database).update_witness()
        self.tables = Tables(self.database, wall=self.wall)
        self.tables.workers, self.tables.admission.has_left = InProcess(), self.has_left
        self.club = Club(self.tables, self.database)
        await self.tables.clock.load()
        await self.tables.clock.beat()

    async def stop(self):
        await self.tables.clock.beat()
        await RestoreStore(self.database).update_witness()
        await self.database.close()

    async def has_left(self, guild_id, user_id):
        return (guild_id, user_id) in self.left

    async def all_tables(self):
        return await self.tables.directory._select("1 = 1")

    async def running(self):
        return [table for guild_id in SERVERS for table in await self.tables.directory.tables_in(guild_id)]

    async def leagues(self):
        return [league for guild_id in SERVERS for league in await self.club.leagues.of_server(guild_id)]

    def pick(self, found):
        if not (found := list(found)):
            raise Refusal("There is nothing to do this to.")
        return self.whim.choice(found)

    def moderator(self, guild_id=None):
        return Moderator(self.tables, guild_id or self.pick(SERVERS), MO)

    async def sweep(self):
        """What the bot does every few seconds."""
        tables = self.tables
        await tables.clock.beat()
        await tables.clock.note_reach({n: n not in self.unreachable for n in SERVERS})
        for table_id in await tables.directory.due(tables.clock.now()):
            await tables.scheduler.tick(table_id)
        for table in await self.running():
            for number, seat in enumerate(table.seats):
                if seat.overdue:
                    self.seen["strike"] += 1
                    assert self.account.seats.pop((table.id, number), 0) >= pace_of(table).limit
            while await tables.computer.play(table.id):
                pass
        await self.club.record_results()
        await self.club.run_leagues()
        await self.club.queue.seat_all()
        for table in await self.all_tables():
            if table.league and table.status is Status.RUNNING:
                self.account.granted.setdefault(table.id, table.closes_at - self.wall.now)
            elif table.stopped and (granted := self.account.granted.pop(table.id, None)):
                self.seen["deadline"] += 1
                assert self.account.tables[table.id] >= granted - 1

    async def wait(self, seconds=None):
        seconds = seconds or self.pick([600, 1500, HOUR, 2 * HOUR])
        for table in await self.running():
            if not (table.paused or table.unshown or table.guild_id in self.unreachable):
                self.account.tables[table.id] += seconds
                self.account.seats.update(
                    {(table.id, n): seconds for n in table.people if table.seats[n].awaited}
                )
        pass_time(self.tables.clock, self.wall, seconds)

    async def go_down(self):
        await self.stop()
        self.wall.now += self.pick([300, 5 * HOUR, 2 * DAY])
        await self.start()

    async def lose_a_server(self):
        self.unreachable = {self.pick(SERVERS)}
        await self.wait(BEAT)
        await self.sweep()
        await self.wait(5 * HOUR)
        await self.sweep()
        self.unreachable = set()

    async def back_up(self):
        await backups.back_up(self.database, file := self.folder / f"{len(self.backups)}.db")
        self.backups.append((file, deepcopy(self.account)))

    async def restore(self):
        file, account = self.pick(self.backups)
        await self.stop()
        (self.folder / "club.db").write_bytes(file.read_bytes())
        self.account = replace(deepcopy(account), seats=Counter())
        await self.start()

    async def open_a_league(self):
        moderator, now = self.moderator(), self.wall.now
        terms = Terms(
            "Cup", self.pick(Format), (GAME,), self.pick([2, 2, 3]), "hourly", now + 60, now + 7 * HOUR
        )
        league = await self.club.leagues.create(moderator, 1, terms)
        for user_id in self.whim.sample(self.people, self.pick([3, 4, 5])):
            with suppress(Refusal):
                await self.club.leagues.sign_up(league.guild_id, league.id, user_id, f"N{user_id}")

    async def queue_up(self):
        guild_id = self.pick(SERVERS)
        for user_id in self.whim.sample(self.people, 2):
            await self.club.queue.join(Ticket(guild_id, user_id, f"N{user_id}", (GAME,), "hourly", 2, 1))

    async def play(self, resigning=False):
        table = self.pick(await self.running())
        for _ in range(self.pick([1, 10, 10])):
            table = await self.tables.directory.get(table.id)
            seat = self.pick(n for n in table.people if table.seats[n].awaited)
            move = partial(random_move, chance=FastChance(self.whim.random()))
            await self.tables.submit(table.id, table.seats[seat].user_id, move)
            self.account.seats.pop((table.id, seat), None)
        if resigning:
            await self.tables.moves.resign(table.id, table.seats[seat].user_id)

    async def resign(self):
        await self.play(resigning=True)

    async def pause(self):
        table = self.pick(await self.running())
        await self.moderator(table.guild_id).pause(table.id, paused=not table.paused)

    async def hide_a_board(self):
        table = self.pick(await self.running())
        await self.tables.scheduler.note_shown(table.id, shown=table.unshown)

    async def switch_the_game(self):
        await self.moderator().set_up("", lambda s: replace(s, closed_games=self.pick([(), (), (GAME,)])))

    async def ban(self):
        moderator = self.moderator()
        for ban in await self.club.exclusions.bans_in(moderator.guild_id):
            await self.club.exclusions.unban(moderator, ban.id)
        await self.club.exclusions.ban(moderator, user_id := self.pick(self.people), f"N{user_id}")

    async def leave(self):
        self.left = {(self.pick(SERVERS), self.pick(self.people))}

    async def forget(self):
        await self.tables.privacy.forget(user_id := self.pick(self.people))
        self.forgotten.add(user_id)
        self.people[self.people.index(user_id)] = max(self.people) + 1

    async def correct(self):
        league, match = self.pick(
            (league, match) for league in await self.leagues() for match in league.matches if match.table_id
        )
        user_id = league.entrants[self.pick(match.players)].user_id or 0
        await self.club.leagues.correct(
            self.moderator(league.guild_id), match.table_id, user_id, self.pick([1, 2])
        )

    async def void(self):
        table = self.pick(await self.all_tables())
        await self.moderator(table.guild_id).void(table.id)

    async def check(self):
        stored = await everything_in(self.database)
        assert [user_id for user_id in self.forgotten if str(user_id) in stored] == []
        for guild_id in SERVERS:
            outcomes = list(await self.tables.finished._results.in_order(guild_id, GAME))
            expected = rating.recalculate(outcomes)
            assert outcomes == expected.outcomes
            assert set(await self.tables.finished._results.ratings(guild_id, GAME)) == set(
                expected.ratings.values()
            )
            self.seen["rating"] += len(expected.ratings)


WEIGHTS = {
    Machine.wait: 10,
    Machine.play: 4,
    Machine.resign: 4,
    **dict.fromkeys((Machine.open_a_league, Machine.correct, Machine.void, Machine.queue_up), 2),
    **dict.fromkeys((Machine.go_down, Machine.lose_a_server, Machine.back_up, Machine.restore), 1.5),
    **dict.fromkeys((Machine.pause, Machine.hide_a_board, Machine.ban, Machine.leave, Machine.forget), 1),
    Machine.switch_the_game: 0.5,
}


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_in_any_order_nobody_is_wronged_and_every_league_ends(
    tmp_path, wall, seed, caplog, monkeypatch
):
    seeds = random.Random(seed)
    for module in ("engines.tables.opening", "engines.club.restoring"):
        monkeypatch.setattr(f"{module}.new_seed", partial(seeds.randbytes, 32))
    await (machine := Machine(tmp_path, wall, seed)).start()
    try:
        for step in (Machine.open_a_league, *machine.whim.choices(list(WEIGHTS), WEIGHTS.values(), k=STEPS)):
            with suppress(Refusal):
                await step(machine)
            await machine.sweep()
            await machine.check()
        for _ in range(30):
            if any(league.stage in OPEN for league in await machine.leagues()):
                await machine.wait(8 * DAY)
                await machine.sweep()
        await machine.check()
        assert [league.id for league in await machine.leagues() if league.stage in OPEN] == []
    finally:
        await machine.database.close()
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR] == []
    assert machine.seen["strike"], "the run checked nothing"
