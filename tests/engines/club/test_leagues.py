from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import count

import pytest

from engines.club.leagues import results, standings
from engines.club.leagues.tie_breaks import TieBreak, deciding_tie_break
from engines.core.errors import Refusal
from engines.store.database import Database, StoreTrouble
from engines.store.models.league import Entrant, Format, League, Match, Round, Terms
from engines.tables.moderation import Moderator
from engines.tables.timing.deadlines import DAY
from tests.engines.tables.support import play_a_while, wait
from tests.support.server import pass_time

MO = 99


def usual(club, kind=Format.ROUND_ROBIN, **changes):
    now = club.tables.clock.wall()
    return replace(Terms("Cup", kind, ("peloponnes",), 2, "daily", now + DAY, now + 41 * DAY), **changes)


async def begun(club, people, kind=Format.ROUND_ROBIN, **changes):
    """Entrants are people 1 and up, and are seeded in that order."""
    await club.leagues.create(Moderator(club.tables, 1, MO), 1, usual(club, kind, **changes))
    for user in range(1, people + 1):
        await club.leagues.sign_up(1, 1, user, f"P{user}")
    await wait(club.tables, DAY)
    await club.run_leagues()
    return await club.leagues.get(1, 1)


async def favourites_win(club, league_id=1):
    """In each running game, all but the lowest id resign."""
    for table in await club.tables.directory.tables_in(1):
        for user in sorted(seat.user_id for seat in table.seats if not seat.resigned)[:0:-1]:
            await club.tables.moves.resign(table.id, user)
    await club.run_leagues()
    return await club.leagues.get(1, league_id)


def points(league):
    return [(league.entrants[row.number].user_id, row.points) for row in standings.table(league)]


async def test_twelve_play_all_sixty_six_games_in_two_games_by_turns(club):
    league = await begun(club, 12, games=("peloponnes", "wroth"))
    while league.stage == "running":
        league = await favourites_win(club)
    assert points(league) == [(user, 12 - user) for user in range(1, 13)]
    assert [(await club.tables.directory.get(n)).game for n in (1, 7, 66)] == [
        "peloponnes",
        "wroth",
        "peloponnes",
    ]


async def test_a_failure_at_any_write_opens_no_table_twice_and_loses_no_result(club, monkeypatch):
    """Every third transaction of the league's own work fails, as if the process had died before it."""
    calls, failures = count(1), []

    def failing(real):
        def write(*arguments, **named):
            if next(calls) % 3 == 0:
                failures.append(1)
                raise StoreTrouble
            return real(*arguments, **named)

        return write

    async def run_leagues():
        with monkeypatch.context() as broken:
            broken.setattr(Database, "transaction", failing(Database.transaction))
            broken.setattr(Database, "commit", failing(Database.commit))
            for _ in range(12):
                with suppress(StoreTrouble):
                    await run()

    run, club.run_leagues = club.run_leagues, run_leagues
    league = await begun(club, 5, Format.SWISS)
    while league.stage == "running":
        league = await favourites_win(club)
    assert sorted(match.table_id for match in league.matches if match.table_id) == [1, 2, 3, 4, 5, 6]
    assert (await club.tables.directory.table(7), points(league)[0], len(failures) > 5) == (
        None,
        (1, 3),
        True,
    )


async def test_a_slow_round_robin_has_opened_all_its_rounds_by_half_time(club):
    await begun(club, 4)
    for days, running in ((9, 2), (1, 4), (10, 6)):
        await wait(club.tables, days * DAY)
        await club.run_leagues()
        assert await club.tables.directory.count_open() == running


async def test_at_the_deadline_the_score_decides(club):
    await begun(club, 2)
    await play_a_while(club.tables)
    sitting = await club.tables.loader.open(await club.tables.directory.get(1))
    leader = sitting.table.seats[sitting.result().places.index(1)].user_id
    pass_time(club.tables.clock, club.tables.clock.wall, 40 * DAY)
    await club.run_leagues()
    league = await club.leagues.get(1, 1)
    assert (league.stage, points(league)[0], (await club.tables.finished.outcome(1)).rated) == (
        "finished",
        (leader, 1),
        True,
    )


async def test_whoever_blocks_an_opponent_whom_they_must_meet_forfeits(club):
    await club.exclusions.block(1, 2, "P2")
    league = await begun(club, 2, Format.KNOCK_OUT)
    assert (standings.winner(league), await club.tables.directory.table(1)) == (1, None)


@pytest.mark.parametrize("way", ["withdrawing", "a ban", "being forgotten"])
async def test_leaving_resigns_the_running_game_and_forfeits_the_rest(club, way):
    await begun(club, 4)
    if way == "withdrawing":
        await club.leagues.withdraw(1, 1, 1)
    elif way == "a ban":
        await club.exclusions.ban(Moderator(club.tables, 1, MO), 1, "P1")
    else:
        await club.tables.privacy.forget(1)
    await club.run_leagues()
    for _ in range(3):
        league = await favourites_win(club)
    assert points(league) == [(2, 3), (3, 2), (4, 1), (None if way == "being forgotten" else 1, 0)]
    assert ("P1" in repr(league)) is (way != "being forgotten")


async def test_a_correction_changes_who_plays_the_next_round_until_that_is_played(club):
    await begun(club, 4, Format.KNOCK_OUT)
    await favourites_win(club)
    moderator = Moderator(club.tables, 1, MO)
    with pytest.raises(Refusal, match="still running"):
        await club.leagues.correct(moderator, 3, 2, 1)
    await club.leagues.correct(moderator, 1, 4, 1)
    await club.run_leagues()
    assert [(t.id, sorted(t.names)) for t in await club.tables.directory.tables_in(1)] == [(4, ["P2", "P4"])]
    assert not (await club.tables.finished.outcome(3)).rated
    assert standings.winner(await favourites_win(club)) == 1
    with pytest.raises(Refusal, match="P4 has played on"):
        await club.leagues.correct(moderator, 1, 1, 1)
    assert standings.winner(await club.leagues.correct(moderator, 4, 4, 1)) == 3


def with_matches(*places, size=2):
    matches = [Match(list(each), "wroth", table_id=n, places=each) for n, each in enumerate(places, 1)]
    entrants = [Entrant(n, f"P{n}") for n in range(1 + max(map(max, places)))]
    wanted = Terms("L", Format.SWISS, ("wroth",), size, "daily", 0, 1)
    return League(1, 1, 1, wanted, entrants=entrants, rounds=[Round(matches, 0, 1)])


@pytest.mark.parametrize(
    ("player", "place", "shared", "expected"),
    [
        (3, 1, False, [2, 3, 3, 1]),
        (0, 4, False, [4, 1, 1, 3]),
        (3, 2, True, [1, 2, 2, 2]),
        (3, 3, False, [1, 2, 4, 3]),
    ],
)
def test_a_correction_gives_the_place_that_was_asked_for(player, place, shared, expected):
    league = with_matches({0: 1, 1: 2, 2: 2, 3: 4}, size=4)
    results.correct(league, 1, player, place, shared=shared)
    assert [league.matches[0].places[n] for n in range(4)] == expected


def test_points_are_the_share_of_opponents_beaten():
    league = with_matches({0: 1, 1: 2, 2: 2, 3: 4}, size=4)
    assert points(league) == [(0, 1), (1, Fraction(1, 2)), (2, Fraction(1, 2)), (3, 0)]


def test_ties_go_by_opponents_points_and_then_by_the_game_between_them():
    stronger_opponent = with_matches({0: 1, 3: 2}, {1: 1, 2: 2}, {2: 1, 3: 2})
    assert [user for user, _ in points(stronger_opponent)] == [1, 2, 0, 3]
    all_met = with_matches({1: 1, 0: 2}, {0: 1, 2: 2}, {0: 1, 3: 2}, {1: 1, 2: 2}, {3: 1, 1: 2}, {2: 1, 3: 2})
    assert [user for user, _ in points(all_met)] == [1, 0, 2, 3]
    assert deciding_tie_break(all_met, *standings.table(all_met)[:2]) is TieBreak.GAMES_BETWEEN


async def test_a_season_repeats_with_promotion_and_relegation(club):
    league = await begun(club, 8, repeats=True, division=4)
    while league.stage == "running":
        league = await favourites_win(club)
    await wait(club.tables, 7 * DAY)
    await club.run_leagues()
    second = await club.leagues.get(1, 2)
    assert (str(second.title), second.stage) == ("Cup, season 2", "running")
    assert [each.user_id for each in second.entrants if each.division == 0] == [1, 2, 3, 5]


async def test_a_league_that_nobody_enters_is_cancelled(club):
    assert str((await begun(club, 1)).ending) == "Fewer than 2 signed up."


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 6}, "2 to 5 players, not 6"),
        ({"starts_at": 0}, "start has passed"),
        ({"ends_at": 0}, "at least 3 days after the start"),
        ({"ends_at": 10**10}, "within a year"),
        ({"pace": "none"}, "pace with a clock"),
    ],
)
async def test_terms_that_cannot_work_are_refused(club, changes, cause):
    with pytest.raises(Refusal, match=cause):
        await club.leagues.create(Moderator(club.tables, 1, MO), 1, usual(club, **changes))
