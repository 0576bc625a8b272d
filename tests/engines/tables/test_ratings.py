"""A loser cannot void a game, and a winner cannot farm one."""

from dataclasses import replace
from itertools import count
from random import Random
from threading import current_thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.results import Forfeit, places_by
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.database import StoreTrouble
from engines.store.models.results import Outcome, Placing, Rating
from engines.store.models.table import Seat, Table
from engines.tables import opening, options
from engines.tables.moderation import Moderator
from engines.tables.people import seats, voting
from engines.tables.play.ending import resign_seat, stop_game, void_game
from engines.tables.play.moves import play_move
from engines.tables.play.starting import start_game
from engines.tables.results import forfeits, rating
from engines.tables.results.placings import outcome_of
from engines.tables.services.scorekeeper import Scorekeeper
from engines.tables.timing.deadlines import DAY
from tests.engines.tables.support import move, play_a_while, started, take, wait

# Between two newcomers, by the Bradley-Terry update with openskill's usual parameters.
WON, LOST = 1138, 927
THREE_WINS = 1336  # in a row, over the same newcomer
SECOND_ACCOUNT = 987654321987654321
ORIGINS = map(str, count())


async def shown(tables):
    return {r.user_id: rating.shown(r) for r in await tables.directory.ratings(1)}


async def play_out(tables):
    while (await tables.directory.get(1)).status == "running":
        if not await tables.computer.play(1):
            await move(tables)


async def come_back(tables, user):
    async with tables.transaction(1) as sitting:
        seats.take_back(sitting, user, f"P{user}")


@given(st.lists(st.integers(0, 3), min_size=2, max_size=6), st.sets(st.integers(0, 5)))
def test_among_equals_a_better_place_never_rates_lower(scores, quitters):
    places = places_by([(0,) if n in quitters else (1, score) for n, score in enumerate(scores)])
    placings = tuple(
        Placing(
            n, "P", place, 0, Forfeit.RESIGNED if n in quitters else None, played=n not in quitters or n % 2
        )
        for n, place in enumerate(places)
    )
    rated = rating.Ladder().add(Outcome(1, 1, 1, "wroth", 0, placings, True, False, True)).placings
    now = [(p.place, rating.shown(p.after) if p.after else 1000) for p in rated]
    assert all(own >= theirs for place, own in now for other, theirs in now if place < other)


def test_two_who_share_a_win_rate_above_the_third():
    placings = tuple(Placing(n, "P", place, 0) for n, place in enumerate((1, 1, 3, 4)))
    rated = rating.Ladder().add(Outcome(1, 1, 1, "wroth", 0, placings, True, False, True)).placings
    first, second, third, last = (rating.shown(placing.after) for placing in rated)
    assert first == second > 1000 > third > last


async def test_stepping_away_and_back_neither_voids_the_game_nor_brings_hints(tables):
    await started(tables)
    await play_a_while(tables)
    await tables.moves.act(1, 1, seats.hand_to_computer)
    assert not options.has_hints(await tables.directory.get(1))
    await come_back(tables, 1)
    assert not options.has_hints(await tables.directory.get(1))
    await tables.moves.resign(1, 1)
    assert await shown(tables) == {0: WON, 1: LOST}


async def leave(tables, way):
    if way == "the computer":
        await tables.moves.act(1, 1, seats.hand_to_computer)
    elif way == "a substitute":
        await tables.moves.act(1, 1, seats.offer)
        await take(tables, 1, 9)
    elif way == "removal":
        await Moderator(tables, 1, 8).replace(1, 1, 0, None)
    elif way == "replacement":
        await Moderator(tables, 1, 8).replace(1, 1, 0, (9, "Sub"))
    else:
        await tables.privacy.forget(1)


@pytest.mark.parametrize("way", ["the computer", "a substitute", "removal", "replacement", "being forgotten"])
async def test_leaving_is_a_last_place_for_the_leaver_alone_however_the_seat_does(tables, way):
    await started(tables, level="normal")
    await play_a_while(tables)
    await leave(tables, way)
    await play_out(tables)
    assert await shown(tables) == ({0: WON} if way == "being forgotten" else {0: WON, 1: LOST})


async def test_one_time_out_changes_nothing(tables):
    await started(tables, timeout="computer", level="easy")
    await move(tables)
    await move(tables)
    await wait(tables, DAY)
    assert await tables.computer.play(1)
    await play_out(tables)
    outcome = await tables.finished.outcome(1)
    assert (outcome.rated, [placing.forfeit for placing in outcome.placings]) == (True, [None, None])


async def test_three_strikes_put_a_player_out(tables):
    await started(tables, timeout="strict", level="easy")
    while (table := await tables.directory.get(1)).status == "running":
        if table.seats[0].awaited:
            await move(tables)
        else:
            await wait(tables, DAY)
            await tables.computer.play(1)
    outcome = await tables.finished.outcome(1)
    assert (table.seats[1].missed, [(p.place, p.forfeit) for p in outcome.placings]) == (
        3,
        [(1, None), (2, "absent")],
    )


async def test_never_moving_again_loses(tables):
    await started(tables)
    await play_a_while(tables)
    [staller] = (await tables.loader.open(await tables.directory.get(1))).awaited
    await wait(tables, 30 * DAY)
    await wait(tables, 7 * DAY)
    assert await shown(tables) == {staller: LOST, 1 - staller: WON}


async def test_only_all_players_together_void_a_game(tables):
    await started(tables, people=3)
    await tables.moves.act(1, 2, seats.hand_to_computer)
    with pytest.raises(Refusal, match="seat 3 is away"):
        await tables.moves.act(1, 0, voting.ask_to_void)
    await come_back(tables, 2)
    for user in (0, 1):
        await tables.moves.act(1, user, voting.ask_to_void)
    await tables.moves.act(1, 2, seats.hand_to_computer)
    assert (options.is_rated(table := await tables.directory.get(1)), table.vote) == (True, None)
    await come_back(tables, 2)
    for user in range(3):
        await tables.moves.act(1, user, voting.ask_to_void)
    assert not options.is_rated(await tables.directory.get(1))


async def test_the_computer_agrees_to_no_undo_for_someone_whose_rating_is_at_stake(tables):
    sitting = await started(tables)
    [first] = sitting.awaited
    await move(tables)
    await move(tables)
    await tables.moves.act(1, 1 - first, seats.hand_to_computer)
    with pytest.raises(Refusal, match="is away"):
        await tables.moves.undo(1, first)


async def test_games_resigned_before_any_move_give_nothing_and_still_cost(tables):
    for number in range(1, 6):
        await started(tables)
        await tables.moves.resign(number, 1)
    [loser] = await tables.directory.ratings(1)
    assert (loser.user_id, loser.games, rating.shown(loser) < LOST) == (1, 5, True)


async def test_wins_beyond_a_lead_of_three_count_again_only_a_month_later(tables):
    counted = []
    for number in range(1, 6):
        await wait(tables, 31 * DAY * (number == 5))
        await started(tables)
        await play_a_while(tables, number)
        await tables.moves.resign(number, 1)
        counted.append([bool(placing.after) for placing in (await tables.finished.outcome(number)).placings])
    assert counted == [[True, True]] * 3 + [[False, True], [True, True]]


@pytest.mark.parametrize(("customers", "rated"), [("reported", False), ("simulated", True)])
async def test_a_game_in_which_the_host_reports_sales_is_unrated(tables, customers, rated):
    sitting = await started(tables, game=GAMES["playmobattle"], customers=customers)
    assert options.is_rated(sitting.table) is rated


async def test_a_moderator_takes_back_a_finished_game_once(tables):
    for number in (1, 2):
        await started(tables)
        await play_a_while(tables, number)
        await tables.moves.resign(number, 1)
    await Moderator(tables, 1, 8).void(2)
    assert not (await tables.finished.outcome(2)).rated
    with pytest.raises(Refusal, match="unrated already"):
        await Moderator(tables, 1, 8).void(2)
    assert await shown(tables) == {0: WON, 1: LOST}


async def test_a_result_that_could_not_be_recorded_with_its_move_is_recorded_later_and_once(
    tables, monkeypatch
):
    async def full(*_):
        raise StoreTrouble

    await started(tables)
    await play_a_while(tables)
    with monkeypatch.context() as broken:
        broken.setattr("engines.store.results.ResultStore.commit", full)
        await tables.moves.resign(1, 1)
    assert await shown(tables) == {}
    for _ in range(2):
        await tables.finished.outcome(1)
    assert await shown(tables) == {0: WON, 1: LOST}


async def test_a_forgotten_player_is_nameless_in_results(tables):
    await started(tables)
    await tables.moves.act(1, 1, seats.offer)
    await take(tables, 1, 9)
    await tables.moves.resign(1, 0)
    for user in (1, 9):
        await tables.privacy.forget(user)
    placing = (await tables.finished.outcome(1)).placings[1]
    assert (placing.user_id, placing.name, placing.substitute) == (None, "Former player", None)
    assert "P1" not in repr(await tables.directory.get(1))


async def beat(tables, winner=0, loser=1, *, by=None, **settings):
    """Plays a game that counts. `by` ends it in place of the loser's resignation."""
    table = await opening.start_arranged(
        tables,
        GAMES["peloponnes"],
        opening.ArrangedGame(next(ORIGINS), 1, 1, [(n, f"P{n}") for n in (winner, loser)], settings, ""),
    )
    await play_a_while(tables, table.id)
    await (by(loser) if by else tables.moves.resign(table.id, loser))
    tables.clock.wall.now += 1
    return table.id


async def assert_afresh(tables):
    results = tables.finished._results
    stored = list(await results.in_order(1, "peloponnes"))
    bare = [
        replace(
            o,
            placings=tuple(
                replace(p, counted=False, before=None, after=None, alias_before=None) for p in o.placings
            ),
        )
        for o in stored
    ]
    expected = rating.recalculate(bare, await results.starting_ratings(1, "peloponnes"))
    assert stored == expected.outcomes
    assert set(await results.ratings(1, "peloponnes")) == set(expected.ratings.values())


async def test_voiding_an_earlier_game_leaves_what_the_later_one_alone_would_give(tables):
    await beat(tables)
    await beat(tables)
    await Moderator(tables, 1, 8).void(1)
    assert await shown(tables) == {0: WON, 1: LOST}
    later = (await tables.finished.outcome(2)).placings
    assert [(rating.shown(p.before), rating.shown(p.after)) for p in later] == [(1000, WON), (1000, LOST)]


async def test_voiding_one_of_three_wins_lets_the_fourth_count(tables):
    for _ in range(4):
        await beat(tables)
    await Moderator(tables, 1, 8).void(1)
    assert ((await tables.finished.outcome(4)).placings[0].counted, (await shown(tables))[0]) == (
        True,
        THREE_WINS,
    )


@pytest.mark.parametrize("when", ["after each loss", "just before each end"])
async def test_a_second_account_that_forgets_itself_gives_three_wins_and_no_more(tables, when):
    async def leave_early(user):
        await tables.privacy.forget(user)
        [table] = await tables.directory.tables_in(1)
        async with tables.transaction(table.id) as sitting:
            stop_game(sitting, "Time is up.")

    for _ in range(5):
        await beat(tables, 0, SECOND_ACCOUNT, by=None if when == "after each loss" else leave_early)
        await tables.privacy.forget(SECOND_ACCOUNT)
    assert await shown(tables) == {0: THREE_WINS}
    await assert_afresh(tables)
    for part in ("results", "ratings", "aliases", "aliased_seats"):
        rows = await tables.finished._results._database.rows(f"SELECT * FROM {part}")
        assert str(SECOND_ACCOUNT) not in repr([tuple(row) for row in rows])


async def test_forgetting_changes_nobody_elses_rating_even_when_it_is_worked_out_again(tables):
    for winner, loser in ((2, 1), (0, 1), (0, 1), (3, 4)):
        await beat(tables, winner, loser)
    before = await shown(tables)
    await tables.privacy.forget(1)
    await Moderator(tables, 1, 8).void(4)
    assert await shown(tables) == {0: before[0], 2: WON}


async def test_someone_who_comes_back_starts_anew_and_is_a_stranger_after_thirty_days(tables):
    for _ in range(3):
        await beat(tables)
    await tables.privacy.forget(1)
    own = (await tables.finished.outcome(await beat(tables))).placings[1]
    assert (rating.shown(own.before), own.after.games, len(await tables.directory.games_of(1, 1))) == (
        1000,
        1,
        1,
    )
    await tables.privacy.forget(1)
    tables.clock.wall.now += 31 * DAY
    await Scorekeeper(tables.finished._results, tables.directory).catch_up(tables.clock.wall())
    assert await tables.finished._results.aliases.candidates(1, [1]) == []
    assert (await tables.finished.outcome(await beat(tables))).placings[1].alias is None


async def test_a_result_that_is_recorded_late_counts_where_it_ended(tables, monkeypatch):
    async def full(*_):
        raise StoreTrouble

    with monkeypatch.context() as broken:
        broken.setattr("engines.store.results.ResultStore.commit", full)
        await beat(tables, 0, 1)
    await beat(tables, 1, 0)
    await tables.privacy.forget(1)
    assert rating.shown((await tables.finished.outcome(1)).placings[0].after) == WON
    assert rating.shown((await tables.finished.outcome(2)).placings[1].before) == WON
    await assert_afresh(tables)


async def test_stored_ratings_equal_those_worked_out_afresh_whatever_happens(tables):
    chance, standing = Random(1), []
    for _ in range(24):
        match chance.choice(["game", "game", "game", "void", "forget", "wait"]):
            case "void" if standing:
                await Moderator(tables, 1, 8).void(standing.pop(chance.randrange(len(standing))))
            case "forget":
                await tables.privacy.forget(chance.randrange(3))
            case "wait":
                tables.clock.wall.now += chance.choice([-DAY, 20 * DAY])
            case _:
                standing.append(await beat(tables, *chance.sample(range(3), 2)))
        await assert_afresh(tables)


async def test_ratings_are_not_worked_out_again_on_the_event_loop(tables, monkeypatch):
    await beat(tables)
    threads, add = set(), rating.Ladder.add
    monkeypatch.setattr(rating.Ladder, "add", lambda *given: threads.add(current_thread()) or add(*given))
    await Moderator(tables, 1, 8).void(1)
    assert threads
    assert current_thread() not in threads


async def test_a_private_game_changes_no_rating_and_is_played_as_seriously(tables):
    table = await tables.directory.get(await beat(tables, access="private"))
    assert (await shown(tables), options.has_hints(table), forfeits.matter(table)) == ({}, False, True)


def test_equal_ratings_share_a_rank_and_provisional_ones_come_last():
    figures = [(40, 1), (30, 5), (30.001, 9), (20, 5)]
    ratings = [Rating(1, "wroth", n, mu, 5, games, 1) for n, (mu, games) in enumerate(figures)]
    assert [(rank, own.user_id) for rank, own in rating.ranked(ratings)] == [
        (1, 1),
        (1, 2),
        (3, 3),
        (None, 0),
    ]


@pytest.mark.parametrize("way", ["a rewind", "a void", "a restore"])
async def test_a_game_that_becomes_unrated_gets_no_aids(tables, way):
    await started(tables)
    await play_a_while(tables)
    moderator = Moderator(tables, 1, 8)
    if way == "a rewind":
        await moderator.rewind(1, (await moderator.moves(1))[-1].revision)
    elif way == "a void":
        await moderator.void(1)
    else:
        async with tables.transaction(1) as sitting:
            sitting.table.unrated = True
            sitting.note("Restored.")
    await tables.moves.act(1, 1, seats.hand_to_computer)
    table = await tables.directory.get(1)
    assert (options.is_rated(table), options.has_hints(table), forfeits.away(table)) == (False, False, [1])


async def test_a_game_against_the_computer_keeps_its_hints_after_a_rewind(tables):
    await started(tables, people=1, computers=1)
    async with tables.transaction(1) as sitting:
        void_game(sitting, "Rewound.")
    assert options.has_hints(await tables.directory.get(1))


@pytest.mark.parametrize("key", ["peloponnes", "rococo", "wroth", "empires", "playmobattle"])
@pytest.mark.parametrize(("round_", "gains"), [(1, False), (3, True)])
def test_a_win_by_resignation_counts_from_the_third_round(key, round_, gains):
    game, chance = GAMES[key], FastChance(1)
    table = Table(1, key, 1, 1, 2, "", bytes(32), seats=[Seat("P0", 0), Seat("P1", 1)])
    sitting = start_game(table, game, game.house_pack)
    while sitting.view(None).known.round < round_:
        seat = sitting.awaited[0]
        play_move(sitting, seat, random_move(sitting.question(seat), chance))
    resign_seat(sitting, 1)
    table.ended_at = 1
    outcome = outcome_of(table, game, sitting.result(), sitting.played.entries)
    assert (0 in rating.recalculate([outcome]).ratings) is gains
