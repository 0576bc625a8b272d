"""Leagues, the queue and the daily count no time in which people could not play."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import pytest

from engines.club import daily
from engines.club.leagues import standings
from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.walking import random_move
from engines.store.models.league import Format
from engines.store.models.table import Status
from engines.tables.moderation import Moderator
from engines.tables.opening import Requester
from engines.tables.timing.deadlines import DAY, HOUR, MINUTE
from tests.engines.club.test_leagues import MO, begun, usual
from tests.engines.club.test_queue import ticket
from tests.engines.tables.support import down, out_of_reach, wait
from tests.support.server import pass_time

OUTAGES = pytest.mark.parametrize("outage", [down, out_of_reach])


async def paused(tables, seconds):
    await Moderator(tables, 1, MO).pause(1, paused=True)
    await wait(tables, seconds)
    await tables.run_leagues()
    await Moderator(tables, 1, MO).pause(1, paused=False)


async def unshown(tables, seconds):
    await tables.scheduler.note_shown(1, shown=False)
    await wait(tables, seconds)
    await tables.run_leagues()
    await tables.scheduler.note_shown(1, shown=True)


@pytest.mark.parametrize("outage", [down, out_of_reach, paused, unshown])
async def test_a_final_gets_its_two_hours_after_an_outage(club, wall, outage):
    club.tables.run_leagues = club.run_leagues
    await begun(club, 2, Format.KNOCK_OUT, pace="live", ends_at=wall.now + DAY + 2 * HOUR)
    await outage(club.tables, 3 * HOUR)
    stages = []
    for seconds in (0, 2 * HOUR - 1, 1):
        pass_time(club.tables.clock, wall, seconds)  # with no look at the players' own clocks
        await club.run_leagues()
        stages.append((await club.leagues.get(1, 1)).stage)
    assert stages == ["running", "running", "finished"]
    assert standings.winner(await club.leagues.get(1, 1)) is not None


@OUTAGES
async def test_the_start_moves_only_if_it_falls_into_an_outage(club, wall, outage):
    start = (await club.leagues.create(Moderator(club.tables, 1, MO), 1, usual(club))).terms.starts_at
    for seconds, expected in ((2 * HOUR, start), (DAY, start + DAY)):
        await outage(club.tables, seconds)
        await club.run_leagues()
        league = await club.leagues.get(1, 1)
        assert (league.stage, league.terms.starts_at) == ("sign-up", expected)
    assert league.terms.ends_at == start + 41 * DAY


@OUTAGES
async def test_a_ticket_outlasts_an_outage(club, outage):
    await club.queue.join(ticket(1, pace="live"))
    await outage(club.tables, 2 * HOUR)
    await wait(club.tables, 29 * MINUTE)
    await club.queue.seat_all()
    assert len(await club.queue.waiting(1)) == 1
    await wait(club.tables, MINUTE)
    await club.queue.seat_all()
    assert await club.stored_about(1) | {"queues": []} == await club.stored_about(1)


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    monkeypatch.setattr(daily, "par", lambda *_: 30)


async def attempt(club, user=1, *, finish=True):
    table, whims = await club.daily.begin(Requester(1, 1, user, f"P{user}")), FastChance(user)
    while finish and table.status is Status.RUNNING:
        table = (await club.tables.submit(table.id, user, partial(random_move, chance=whims)))[0].table
    return table


async def streak(club):
    return await club.daily.streak(1, 1, (await club.daily.today(1)).number)


@pytest.mark.sqlite_only
@OUTAGES
async def test_a_day_ends_later_by_its_outage_and_keeps_its_draws_secret_until_then(club, outage):
    early, late = await attempt(club, 1), await attempt(club, 2, finish=False)
    await wait(club.tables, 23 * HOUR)
    await outage(club.tables, 2 * HOUR)
    assert await club.daily.close_past_days() == []
    with pytest.raises(Refusal, match="give away"):
        await club.tables.finished.record(early.id)
    assert (await attempt(club, 2)).id == late.id
    await wait(club.tables, HOUR)
    [closed] = await club.daily.close_past_days()
    assert {score.user_id for score in await club.daily.ranking(closed)} == {1, 2}
    assert await club.tables.finished.record(early.id)


@pytest.mark.sqlite_only
async def test_days_of_downtime_break_no_streak_and_a_missed_day_does(club):
    await attempt(club)
    await wait(club.tables, DAY + HOUR)
    await down(club.tables, 2 * DAY)
    await attempt(club)
    assert await streak(club) == 2
    await wait(club.tables, 2 * DAY)
    await attempt(club)
    assert await streak(club) == 1


@pytest.mark.sqlite_only
async def test_the_day_turns_at_midnight_in_the_servers_zone(club, wall):
    await Moderator(club.tables, 1, MO).set_up("", lambda server: replace(server, zone="America/Los_Angeles"))
    await wait(club.tables, 23 * HOUR)  # 15:00 there
    first = await attempt(club)
    assert datetime.fromtimestamp(first.closes_at, UTC).hour == 8
    await wait(club.tables, 26 * HOUR)  # 17:00 on the next day there, which is two days later in UTC
    await attempt(club)
    assert await streak(club) == 2
