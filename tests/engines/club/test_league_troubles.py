"""What happens around a league neither stops it for good, nor wrongs its entrants or the server."""

from dataclasses import replace
from fractions import Fraction

import pytest

from engines.club.leagues import standings
from engines.club.leagues.tie_breaks import TieBreak, deciding_tie_break
from engines.core.errors import Refusal
from engines.games import GAMES
from engines.store.models.league import Format, Hold
from engines.tables import opening
from engines.tables.moderation import Moderator
from engines.tables.timing.deadlines import DAY
from tests.engines.club.test_leagues import MO, begun, favourites_win, points, usual, with_matches
from tests.engines.club.test_queue import ticket
from tests.engines.tables.support import wait


async def set_up(club, **changes):
    await Moderator(club.tables, 1, MO).set_up("", lambda server: replace(server, **changes))
    await club.run_leagues()


def leaves(club, *user_ids):
    async def has_left(guild_id, user_id):
        return user_id in user_ids

    club.tables.admission.has_left = has_left


async def running(club):
    return [(table.game, sorted(table.names)) for table in await club.tables.directory.tables_in(1)]


async def test_a_leagues_tables_use_up_nobodys_limit(club):
    await set_up(club, most_tables=2, most_each=1)
    await begun(club, 6)
    await opening.create(
        club.tables, GAMES["wroth"], opening.Requester(1, 1, 1, "P1"), opening.TableRequest()
    )
    assert [bool(await club.queue.join(ticket(user))) for user in (2, 3)] == [False, True]
    with pytest.raises(Refusal, match="limit of 2 open tables"):
        await opening.create(
            club.tables, GAMES["wroth"], opening.Requester(1, 1, 4, "P4"), opening.TableRequest()
        )


async def test_a_correction_does_not_bring_back_someone_who_is_banned(club):
    league, moderator = await begun(club, 6), Moderator(club.tables, 1, MO)
    for _ in range(2):
        league = await favourites_win(club)
    missed = [match for match in league.matches if 5 in match.players and match.places]
    for match in missed:
        match.no_shows = [5]
    await club.leagues._store.save(league)
    await club.exclusions.ban(moderator, 6, "P6")
    await club.leagues.correct(moderator, missed[0].table_id, 6, 1)
    for _ in range(3):
        league = await favourites_win(club)
    assert (league.stage, standings.out(league)) == ("finished", {5})


async def test_a_game_that_is_switched_off_gets_no_table(club):
    await begun(club, 4, games=("peloponnes", "wroth"))
    await set_up(club, closed_games=("wroth",))
    await favourites_win(club)
    assert {game for game, _ in await running(club)} == {"peloponnes"}
    await set_up(club, closed_games=("wroth", "peloponnes"))
    held = await favourites_win(club)
    assert (held.hold, await running(club)) == (Hold.GAMES_OFF, [])
    await wait(club.tables, 5 * DAY)
    await set_up(club, closed_games=())
    assert (await club.leagues.get(1, 1)).terms.ends_at == held.terms.ends_at + 5 * DAY
    assert (await favourites_win(club)).stage == "finished"


async def test_a_league_that_stays_on_hold_is_cancelled(club):
    await begun(club, 4)
    await club.leagues.channel_deleted(1, 1)
    await favourites_win(club)
    for days, stage in ((29, "running"), (1, "cancelled")):
        await wait(club.tables, days * DAY)
        await club.run_leagues()
        assert ((await club.leagues.get(1, 1)).stage, await running(club)) == (stage, [])


async def test_someone_who_has_left_the_server_is_neither_paired_nor_matched(club):
    leaves(club, 5)
    assert len((await begun(club, 5, Format.SWISS)).entrants) == 4
    leaves(club, 2)
    league = await favourites_win(club)
    assert (standings.out(league), [names for _, names in await running(club) if "P2" in names]) == ({1}, [])
    assert [await club.queue.join(ticket(user)) for user in (2, 7)] == [None, None]
    assert [each.user_id for each in await club.queue.waiting(1)] == [7]


def test_a_bye_counts_as_meeting_an_equal():
    """0 and 1 each have a win over someone with no point. 0 also has a bye, and 1 a win over someone with one."""
    league = with_matches({0: 1, 2: 2}, {0: 1}, {1: 1, 2: 2}, {1: 1, 3: 2}, {3: 1, 2: 2})
    assert points(league)[:2] == [(1, 2), (0, 2)], "a league that is over keeps its order"
    league.byes_break_ties = True
    assert [(row.number, row.opponents_points) for row in standings.table(league)[:2]] == [
        (0, 2),
        (1, Fraction(1)),
    ]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((0, 1000), (0, 1000), TieBreak.SIGN_UP),
        ((0, 1100), (0, 1000), TieBreak.RATING),
        ((0, 900), (1, 1000), TieBreak.LAST_SEASON),
        ((None, None), (None, None), TieBreak.SEED),
    ],
)
def test_a_tie_names_what_really_decided_it(first, second, expected):
    league = with_matches({0: 1, 1: 1})
    for entrant, seed in zip(league.entrants, (first, second), strict=True):
        entrant.earlier_rank, entrant.rating = seed
    assert deciding_tie_break(league, *standings.table(league)) is expected


async def test_starting_early_is_not_put_off_by_earlier_downtime(club, wall):
    await wait(club.tables, 0)
    await club.leagues.create(moderator := Moderator(club.tables, 1, MO), 1, usual(club))
    for user in (1, 2):
        await club.leagues.sign_up(1, 1, user, f"P{user}")
    wall.now += 7200
    await club.leagues.start_now(moderator, 1)
    await club.run_leagues()
    assert (await club.leagues.get(1, 1)).stage == "running"
