"""A loser cannot void a game, and a winner cannot farm one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.errors import Refusal
from engines.core.results import places_by
from engines.games import GAMES
from engines.store.database import StoreTrouble
from engines.store.records import Forfeit
from engines.store.results import Outcome, Placing
from engines.tables import options, rating, seats, voting
from engines.tables.clock import DAY
from engines.tables.moderation import Moderator
from tests.engines.tables.support import move, play_a_while, started, take, wait

# Between two newcomers, by the Bradley-Terry update with openskill's usual parameters.
WON, LOST = 1138, 927


async def shown(tables):
    return {r.user_id: rating.shown(r) for r in await tables.directory.ratings(1)}


async def play_out(tables):
    while (await tables.get(1)).status == "running":
        if not await tables.play_computer(1):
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
    rated = rating.rate(Outcome(1, 1, 1, "wroth", 0, placings, True, False, True), {}).placings
    now = [(p.place, rating.shown(p.after) if p.after else 1000) for p in rated]
    assert all(own >= theirs for place, own in now for other, theirs in now if place < other)


def test_two_who_share_a_win_rate_above_the_third():
    placings = tuple(Placing(n, "P", place, 0) for n, place in enumerate((1, 1, 3, 4)))
    rated = rating.rate(Outcome(1, 1, 1, "wroth", 0, placings, True, False, True), {}).placings
    first, second, third, last = (rating.shown(placing.after) for placing in rated)
    assert first == second > 1000 > third > last


async def test_stepping_away_and_back_neither_voids_the_game_nor_brings_hints(tables):
    await started(tables)
    await play_a_while(tables)
    await tables.act(1, 1, seats.hand_to_computer)
    assert not options.has_hints(await tables.get(1))
    await come_back(tables, 1)
    assert not options.has_hints(await tables.get(1))
    await tables.resign(1, 1)
    assert await shown(tables) == {0: WON, 1: LOST}


async def leave(tables, way):
    if way == "the computer":
        await tables.act(1, 1, seats.hand_to_computer)
    elif way == "a substitute":
        await tables.act(1, 1, seats.offer)
        await take(tables, 1, 9)
    elif way == "removal":
        await Moderator(tables, 1, 8).replace(1, 1, 0, None)
    elif way == "replacement":
        await Moderator(tables, 1, 8).replace(1, 1, 0, (9, "Sub"))
    else:
        await tables.forget(1)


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
    assert await tables.play_computer(1)
    await play_out(tables)
    outcome = await tables.outcome(1)
    assert (outcome.rated, [placing.forfeit for placing in outcome.placings]) == (True, [None, None])


async def test_three_strikes_put_a_player_out(tables):
    await started(tables, timeout="strict", level="easy")
    while (table := await tables.get(1)).status == "running":
        if table.seats[0].awaited:
            await move(tables)
        else:
            await wait(tables, DAY)
            await tables.play_computer(1)
    outcome = await tables.outcome(1)
    assert (table.seats[1].missed, [(p.place, p.forfeit) for p in outcome.placings]) == (
        3,
        [(1, None), (2, "absent")],
    )


async def test_never_moving_again_loses(tables):
    await started(tables)
    await play_a_while(tables)
    [staller] = (await tables.open(await tables.get(1))).awaited
    await wait(tables, 30 * DAY)
    await wait(tables, 7 * DAY)
    assert await shown(tables) == {staller: LOST, 1 - staller: WON}


async def test_only_all_players_together_void_a_game(tables):
    await started(tables, people=3)
    await tables.act(1, 2, seats.hand_to_computer)
    with pytest.raises(Refusal, match="seat 3 is away"):
        await tables.act(1, 0, voting.ask_to_void)
    await come_back(tables, 2)
    for user in (0, 1):
        await tables.act(1, user, voting.ask_to_void)
    await tables.act(1, 2, seats.hand_to_computer)
    assert (options.is_rated(table := await tables.get(1)), table.vote) == (True, None)
    await come_back(tables, 2)
    for user in range(3):
        await tables.act(1, user, voting.ask_to_void)
    assert not options.is_rated(await tables.get(1))


async def test_the_computer_agrees_to_no_undo_for_someone_whose_rating_is_at_stake(tables):
    sitting = await started(tables)
    [first] = sitting.awaited
    await move(tables)
    await move(tables)
    await tables.act(1, 1 - first, seats.hand_to_computer)
    with pytest.raises(Refusal, match="is away"):
        await tables.undo(1, first)


async def test_games_resigned_before_any_move_give_nothing_and_still_cost(tables):
    for number in range(1, 6):
        await started(tables)
        await tables.resign(number, 1)
    [loser] = await tables.directory.ratings(1)
    assert (loser.user_id, loser.games, rating.shown(loser) < LOST) == (1, 5, True)


async def test_wins_beyond_a_lead_of_three_count_again_only_a_month_later(tables):
    counted = []
    for number in range(1, 6):
        await wait(tables, 31 * DAY * (number == 5))
        await started(tables)
        await play_a_while(tables, number)
        await tables.resign(number, 1)
        counted.append([bool(placing.after) for placing in (await tables.outcome(number)).placings])
    assert counted == [[True, True]] * 3 + [[False, True], [True, True]]


@pytest.mark.parametrize(("customers", "rated"), [("reported", False), ("simulated", True)])
async def test_a_game_in_which_the_host_reports_sales_is_unrated(tables, customers, rated):
    sitting = await started(tables, game=GAMES["playmobattle"], customers=customers)
    assert options.is_rated(sitting.table) is rated


async def test_a_moderator_takes_back_a_finished_game_once(tables):
    for number in (1, 2):
        await started(tables)
        await play_a_while(tables, number)
        await tables.resign(number, 1)
    await Moderator(tables, 1, 8).void(2)
    assert not (await tables.outcome(2)).rated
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
        broken.setattr("engines.store.results.ResultStore.settle", full)
        await tables.resign(1, 1)
    assert await shown(tables) == {}
    for _ in range(2):
        await tables.outcome(1)
    assert await shown(tables) == {0: WON, 1: LOST}


async def test_a_forgotten_player_is_nameless_in_results(tables):
    await started(tables)
    await tables.act(1, 1, seats.offer)
    await take(tables, 1, 9)
    await tables.resign(1, 0)
    for user in (1, 9):
        await tables.forget(user)
    placing = (await tables.outcome(1)).placings[1]
    assert (placing.user_id, placing.name, placing.substitute) == (None, "Former player", None)
    assert "P1" not in repr(await tables.get(1))
