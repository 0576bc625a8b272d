"""Tables that are set for a time, the blitz pace, and a host's terms of entry."""

from datetime import UTC, datetime
from functools import partial

import pytest

from engines.club.leagues import terms as league_terms
from engines.core import dates
from engines.core.errors import Refusal
from engines.core.length import length_at
from engines.core.results import Forfeit
from engines.games import GAMES
from engines.store.models.results import Outcome, Placing, Rating
from engines.store.models.table import Stage, Status
from engines.tables import blitz, invitations, lobby, opening, options
from engines.tables.people import seats, voting
from engines.tables.timing import appointments
from tests.engines.tables.support import down, move, out_of_reach, started, take, wait

MINUTE, HOUR, DAY = 60, 3600, 86400
MONDAY_NOON = datetime(2027, 3, 1, 11, tzinfo=UTC).timestamp()  # in Berlin


@pytest.mark.parametrize(
    ("typed", "in_utc"),
    [
        ("Friday 20:00", "03-05 19:00"),
        ("on fri, at 8pm", "03-05 19:00"),
        ("8pm Friday", "03-05 19:00"),
        ("Friday 20:00 UTC", "03-05 20:00"),
        ("tonight 20h", "03-01 19:00"),
        ("tonight 7:55", "03-01 18:55"),
        ("tonight 12:30", "03-01 23:30"),
        ("tonight 1am", "03-02 00:00"),
        ("in half an hour", "03-01 11:30"),
        ("In 90 min", "03-01 12:30"),
        ("in 2 hours", "03-01 13:00"),
        ("tomorrow noon", "03-02 11:00"),
        ("20:00", "03-01 19:00"),
        ("11:30", "03-02 10:30"),
        ("Monday 11:30", "03-08 10:30"),
        ("next Monday 20:00", "03-08 19:00"),
        ("2027-03-28 20:00", "03-28 18:00"),
        ("5 March 20:00", "03-05 19:00"),
        ("Fri, Mar 5th at 8pm", "03-05 19:00"),
        ("20:00 on 5th of March 2027", "03-05 19:00"),
        ("20:00 March 5", "03-05 19:00"),
    ],
)
def test_a_time_is_read_in_the_hosts_zone(typed, in_utc):
    assert f"{dates.read_coming(typed, 'Europe/Berlin', MONDAY_NOON).astimezone(UTC):%m-%d %H:%M}" == in_utc


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Friday", "a day and a time"),
        ("soon", "a day and a time"),
        ("5 March", "a day and a time"),
        ("Thursday 5 March 20:00", "That date is Friday, 5 March 2027"),
        ("30 Feb 20:00", "calendar has no"),
        ("Friday 8", "alone is not clear"),
        ("Friday 25:00", "no time"),
        ("2027-02-30 20:00", "calendar has no"),
        ("2027-03-28 02:30", "clocks go forward"),
    ],
)
def test_an_unclear_time_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        dates.read_coming(typed, "Europe/Berlin", MONDAY_NOON)


async def opened(tables, people=1, game="peloponnes", **chosen):
    request = opening.TableRequest(options=chosen)
    await opening.create(tables, GAMES[game], opening.Requester(1, 1, 0, "P0"), request)
    for user in range(1, people):
        await join(tables, user)


async def join(tables, user):
    return await tables.lobby.change(1, partial(lobby.join, user_id=user, name=f"P{user}"))


async def set_for(tables, ahead, user=0):
    wall = tables.clock.wall()
    return await tables.lobby.change(
        1, lambda table: appointments.set_time(table, user, int(wall + ahead), wall)
    )


async def told(tables):
    """As delivery does once it has posted the stage's notice."""
    await tables.lobby.note_told(1, (await tables.directory.get(1)).appointment.since)


async def here(tables, *users):
    for user in users:
        await tables.lobby.change(1, partial(lobby.check_in, user_id=user))


async def checking_in(tables, people=3):
    """A lobby a quarter of an hour before its time."""
    await tables.clock.beat()
    await opened(tables, people)
    await set_for(tables, HOUR)
    await wait(tables, 45 * MINUTE)
    await told(tables)


async def state(tables):
    table = await tables.directory.get(1)
    return table.appointment.stage if table.appointment else table.status, table.names


async def test_it_outlives_three_days_and_starts_with_those_who_are_there(tables):
    await opened(tables, 5, autostart="off")
    await set_for(tables, 5 * DAY)
    await wait(tables, 5 * DAY - 16 * MINUTE)
    with pytest.raises(Refusal, match="set for a time"):
        await tables.lobby.start(1, 0)
    await wait(tables, MINUTE)
    await told(tables)
    await here(tables, 1, 3)
    await wait(tables, 14 * MINUTE)
    assert (await state(tables))[0] is Stage.CHECK_IN
    await wait(tables, MINUTE)
    assert await state(tables) == (Status.RUNNING, ["P1", "P3"])


async def test_a_full_table_waits_for_its_time_and_clearing_that_starts_nothing(tables):
    await opened(tables, 4, autostart="on")
    await set_for(tables, DAY)
    await join(tables, 4)
    await tables.lobby.change(1, partial(lobby.leave, user_id=0))
    await join(tables, 5)
    with pytest.raises(Refusal, match="the host"):
        await set_for(tables, 2 * DAY, user=5)
    await tables.lobby.change(1, partial(appointments.clear_time, user_id=1))
    assert (await state(tables))[0] is Status.LOBBY
    await wait(tables, 3 * DAY)
    assert (await tables.directory.get(1)).expired


@pytest.mark.parametrize(
    ("ahead", "cause"), [(-HOUR, "has passed"), (MINUTE, "10 minutes"), (31 * DAY, "30 days")]
)
async def test_a_time_must_be_neither_too_near_nor_too_far(tables, ahead, cause):
    await opened(tables)
    with pytest.raises(Refusal, match=cause):
        await set_for(tables, ahead)


@pytest.mark.parametrize("latecomer", [True, False])
async def test_too_few_wait_for_a_latecomer_and_then_it_closes(tables, latecomer):
    await checking_in(tables)
    await here(tables, 0)
    await wait(tables, 15 * MINUTE)
    await told(tables)
    await wait(tables, 14 * MINUTE)
    assert await state(tables) == (Stage.TOO_FEW, ["P0", "P1", "P2"])
    if latecomer:
        await join(tables, 7)
        assert await state(tables) == (Status.RUNNING, ["P0", "P7"])
    else:
        await wait(tables, MINUTE)
        table = await tables.directory.get(1)
        assert (table.status, table.wake_at) == (Status.CANCELLED, None)


@pytest.mark.parametrize("outage", [down, out_of_reach])
async def test_an_outage_puts_off_neither_the_time_nor_takes_from_the_time_to_answer(tables, outage):
    await tables.clock.beat()
    await opened(tables, 3)
    await set_for(tables, HOUR)
    await outage(tables, 30 * MINUTE)
    await wait(tables, 15 * MINUTE)
    await told(tables)
    await here(tables, 0, 1)
    await outage(tables, 10 * MINUTE)
    await wait(tables, 14 * MINUTE)
    assert await state(tables) == (Stage.CHECK_IN, ["P0", "P1", "P2"])
    await here(tables, 2)
    assert await state(tables) == (Status.RUNNING, ["P0", "P1", "P2"])


async def test_after_a_long_outage_all_are_asked_again_and_after_a_very_long_one_the_time_is_dropped(tables):
    await checking_in(tables)
    await here(tables, 0, 1, 2)
    await down(tables, HOUR)
    table = await tables.directory.get(1)
    assert (table.is_checking_in, len(lobby.not_here(table))) == (True, 3)
    await down(tables, 5 * HOUR)
    assert await state(tables) == (Status.LOBBY, ["P0", "P1", "P2"])


async def test_nobody_loses_a_seat_while_the_reminder_cannot_be_posted(tables):
    await opened(tables, 3)
    await set_for(tables, HOUR)
    await wait(tables, 45 * MINUTE)
    await here(tables, 0, 1)
    await wait(tables, HOUR)
    await told(tables)
    await wait(tables, 9 * MINUTE)
    assert await state(tables) == (Stage.CHECK_IN, ["P0", "P1", "P2"])


async def test_someone_who_is_forgotten_is_not_waited_for(tables):
    await checking_in(tables)
    await here(tables, 0, 1, 2)
    await tables.privacy.erase(0)
    await wait(tables, 15 * MINUTE)
    assert await state(tables) == (Status.RUNNING, ["P1", "P2"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_usual_blitz_game_fits_its_limit_even_if_all_use_all_their_time(game):
    for players in game.players:
        slowest = length_at(players, *game.lengths).decisions * 45 + players * 5 * MINUTE
        assert slowest <= blitz.time_limit(game, players) <= 4 * HOUR


async def test_in_blitz_the_computer_decides_once_the_bank_is_spent_after_one_reminder(tables):
    await started(tables, pace="blitz", timeout="wait", bank="6")

    async def awaited_after(seconds):
        await wait(tables, seconds)
        [seat] = [seat for seat in (await tables.directory.get(1)).seats if seat.awaited]
        return seat.reminders, seat.overdue

    assert [await awaited_after(seconds) for seconds in (89, 1, 254, 1)] == [
        (0, False),
        (1, False),
        (1, False),
        (1, True),
    ]


async def test_a_blitz_game_is_stopped_at_its_limit_which_pauses_and_downtime_put_off(tables):
    await tables.clock.beat()
    await opened(tables, 2, pace="blitz")
    await tables.lobby.change(1, lambda table: lobby.set_seats(table, 0, GAMES["peloponnes"], 2))
    await tables.lobby.start(1, 0)
    await move(tables)
    for pause in (voting.Pause.VOTE, None):
        async with tables.transaction(1) as sitting:
            voting.set_pause(sitting, pause, "")
        await (wait(tables, 2 * HOUR) if pause else down(tables, 2 * HOUR))
    await wait(tables, 59 * MINUTE)
    table = await tables.directory.get(1)
    assert "15 minutes are left" in str((await tables.directory.events(table, None))[-2].text)
    assert table.status is Status.RUNNING
    await wait(tables, MINUTE)
    table = await tables.directory.get(1)
    assert (table.status, table.stopped, table.wake_at) == (Status.FINISHED, True, None)


@pytest.fixture
def records(tables, monkeypatch):
    """P1 is new. P2 left one game of one, P3 two of two, and P4 two of twenty. P4 alone has a rating: 1,400."""

    async def games_of(guild_id, user_id):
        left, games = {2: (1, 1), 3: (2, 2), 4: (2, 20)}.get(user_id, (0, 0))
        placings = [Placing(user_id, "", 2, 0, Forfeit.ABSENT if n < left else None) for n in range(games)]
        return [Outcome(0, 1, 1, "peloponnes", 0, (each,), True, False, True) for each in placings]

    async def ratings(guild_id, *, game, user_id):
        return [Rating(1, game, 4, 25, 5, 20, 9)] if user_id == 4 else []

    monkeypatch.setattr(tables.directory, "games_of", games_of)
    monkeypatch.setattr(tables.directory, "ratings", ratings)


@pytest.mark.parametrize(
    ("terms", "admitted", "cause"),
    [
        ({"reliability": "90"}, [1, 2, 4], "not open to P3.* 90% of games finished, and 0 of the latest 2"),
        ({"rating-range": "1200-1400"}, [4], "newcomer’s rating of 1,?000 is outside"),
        ({"rating-range": "-1200"}, [1, 2, 3], "rating of 1,?400 is outside"),
    ],
)
async def test_lists_alerts_and_join_agree_on_the_terms(club, tables, records, terms, admitted, cause):
    await opened(tables, **terms)
    people = (1, 2, 3, 4)
    for user in people:
        await club.lobbies.set_alerts(1, user, ["peloponnes"])
    assert sorted(await club.lobbies.to_alert(await tables.directory.get(1))) == admitted
    assert [user for user in people if await club.lobbies.vacancies(1, user)] == admitted
    for user in people:
        if user in admitted:
            await join(tables, user)
        else:
            with pytest.raises(Refusal, match=cause):
                await join(tables, user)


async def test_the_terms_hold_for_substitutes_but_not_for_guests(club, tables, records):
    await opened(tables, access=options.OPEN, **{"rating-range": "1200-"})
    await tables.lobby.change(1, lambda table: invitations.invite(table, 0, GAMES["peloponnes"], 1, "P1"))
    await tables.lobby.change(1, partial(invitations.decline, user_id=1))
    await join(tables, 1)
    await tables.lobby.start(1, 0)
    async with tables.transaction(1) as sitting:
        seats.offer(sitting, 1)
    assert not await club.lobbies.vacancies(1, 2)
    with pytest.raises(Refusal, match="not open to P2"):
        await take(tables, 1, 2)
    await take(tables, 1, 4)
    async with tables.transaction(1) as sitting:
        seats.take_back(sitting, 1, "P1")
    assert (await tables.directory.get(1)).names == ["P0", "P1"]


def test_a_league_cannot_be_blitz():
    assert [each.key for each in league_terms.PACES_ALLOWED] == [
        "daily",
        "live",
        "hourly",
        "two-days",
        "three-days",
    ]
